"""Units, and amounts of them: "a quarter cup", "350°F", "5 foot 2". A unit's value is Pint's name for it.

Pints, quarts, gallons and fluid ounces start with "US_" or "imperial_" only where the speaker said which.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.entities.names import Names
from wakeful.models.languages.words import Word

_BY_CATEGORY = {
    "length": "millimeter centimeter decimeter meter kilometer inch foot yard mile nautical_mile light_year",
    "area": "square_inch square_foot square_yard square_mile acre hectare",
    "mass": "milligram gram kilogram ounce pound stone",
    "volume": "milliliter centiliter deciliter liter cubic_centimeter cubic_foot teaspoon tablespoon fluid_ounce cup "
    "pint quart gallon",
    "temperature": "kelvin",
    "angle": "degree radian",
    "duration": "millisecond second minute hour day week fortnight month year decade century",
    "speed": "kilometer_per_hour mile_per_hour meter_per_second knot",
    "energy": "joule kilojoule kilocalorie kilowatt_hour",
    "power": "watt kilowatt horsepower",
    "pressure": "bar millibar hectopascal kilopascal",
    "digital": "bit byte kilobyte megabyte gigabyte terabyte",
}
TWO_SIZES = ("pint", "quart", "gallon", "fluid_ounce")
# Each unit with CLDR's name for it.
UNITS = {
    **{unit: f"{kind}-{unit}".replace("_", "-") for kind, units in _BY_CATEGORY.items() for unit in units.split()},
    **{f"{unit} ** 2": f"area-square-{unit}" for unit in ("centimeter", "meter", "kilometer")},
    **{f"imperial_{unit}": f"volume-{unit}-imperial".replace("_", "-") for unit in TWO_SIZES},
    "meter ** 3": "volume-cubic-meter",
    "metric_ton": "mass-tonne",
    "short_ton": "mass-ton",
    "degree_Celsius": "temperature-celsius",
    "degree_Fahrenheit": "temperature-fahrenheit",
    "psi": "pressure-pound-force-per-square-inch",
}
_MISLEADING_IN_CLDR = ("short_ton", "quart")  # in several languages, those names mean a tonne and a quarter
# "Five feet ten" and "one metre eighty": the smaller unit, and how many of it make the larger.
_SUBDIVISIONS = {
    "foot": ("inch", 12),
    "pound": ("ounce", 16),
    "stone": ("pound", 14),
    "meter": ("centimeter", 100),
    "kilogram": ("gram", 1000),
    "hour": ("minute", 60),
    "minute": ("second", 60),
}


@dataclass(frozen=True)
class Quantity:
    amount: Fraction
    unit: str
    is_in_two_units: bool = False  # it was said as "5 feet 2 inches" is

    @property
    def parts(self) -> list[tuple[Fraction, str]]:
        """Each amount with its unit, as they were said."""
        if not self.is_in_two_units:
            return [(self.amount, self.unit)]
        (smaller, count), whole = _SUBDIVISIONS[self.unit], Fraction(int(self.amount))
        return [(whole, self.unit), (abs(self.amount - whole) * count, smaller)]


@cache
def _unit_names(code: str) -> Names[str]:
    from babel import Locale

    # Babel has no public way to list a name in each of its plural forms.
    patterns = Locale.parse(code)._data["unit_patterns"]
    forms = ((unit, patterns[name].get("long", {})) for unit, name in UNITS.items() if unit not in _MISLEADING_IN_CLDR)
    return Names(
        ((one[form].format(""), unit) for unit, one in forms for form in ("one", "other") if form in one), code
    )


@finds
def _units(_: str, words: Sequence[Word], setting: Setting) -> Iterator[Entity]:
    return (Entity("unit", start, stop, units[0]) for start, stop, units in _unit_names(setting.code).within(words))


@builds("unit")
def derived_unit(_: Setting, unit: str, forms: list[str], per: str = "") -> str | None:
    """The one of the `forms`, such as "square_{unit}", that is known."""
    return next((name for form in forms if (name := form.format(unit=unit, per=per)) in UNITS), None)


@builds("unit")
def american_unit(_: Setting, unit: str) -> str | None:
    return f"US_{unit}" if unit in TWO_SIZES else unit if unit in ("short_ton", "cup") else None


def measures(unit: str) -> str:
    """CLDR's category, such as "mass" or "volume"."""
    return UNITS[unit.removeprefix("US_")].partition("-")[0]


@builds("kitchen_unit")
def kitchen_unit(_: Setting, unit: str) -> str | None:
    """The unit, if an amount of food can be given in it. "Calories in a pound of butter" is no conversion."""
    return unit if measures(unit) in ("mass", "volume") else None


@builds("quantity")
def quantity(_: Setting, unit: str, amount: Fraction = Fraction(1), more: Fraction = Fraction(0)) -> Quantity | None:
    """An amount with its unit. `more` is the fraction in "a cup and a half"."""
    if more and amount.denominator != 1:
        return None
    return Quantity(amount - more if amount < 0 else amount + more, unit)


@builds("quantity")
def in_two_units(
    _: Setting, unit: str, rest: Fraction, amount: Fraction = Fraction(1), of: str = ""
) -> Quantity | None:
    """A quantity such as "5 foot 2". `of` is the smaller unit, which may go unsaid."""
    smaller, count = _SUBDIVISIONS.get(unit, ("", 0))
    # "Two metres five" may be 2.05 m or 2.5 m, and a bare fraction belongs to the larger unit.
    is_clear = of == smaller or (not of and rest >= (count // 10 if count >= 100 else 1))
    if not (is_clear and rest > 0 and amount > 0 and amount.denominator == 1 and (of or rest < count)):
        return None
    return Quantity(amount + rest / count, unit, is_in_two_units=rest < count)
