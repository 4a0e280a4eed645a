"""Converts between units with Pint, which is loaded only at the first conversion."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from wakeful.daemon.skills.calculator.arithmetic import NoResultError
from wakeful.models.entities.quantities import TWO_SIZES, Quantity, measures

if TYPE_CHECKING:
    from pint import UnitRegistry

_OTHER_SCALE = {"degree_Celsius": "degree_Fahrenheit", "degree_Fahrenheit": "degree_Celsius"}
# The grams in a level US cup, as recipes commonly count them.
_DRY_G = {
    "flour": 125, "sugar": 200, "brown sugar": 220, "icing sugar": 120, "butter": 227, "rice": 185, "oats": 90,
    "cocoa": 85, "salt": 290, "honey": 340,
}  # fmt: skip
_LIQUID_G = {"water": 237, "milk": 244, "cream": 238, "oil": 218}


@cache
def _registry() -> "UnitRegistry[float]":
    from pint import UnitRegistry

    return UnitRegistry()


def unit_meant(unit: str, other: str, ingredient: str, is_imperial: bool) -> str:
    """Beside Celsius, a plain degree is Fahrenheit. Beside a volume, an ounce is fluid unless a cook would weigh it."""
    if unit == "degree":
        return _OTHER_SCALE.get(other, unit)
    if unit == "ounce" and measures(other) == "volume" and ingredient not in _DRY_G:
        unit = "fluid_ounce"
    return f"imperial_{unit}" if is_imperial and unit in TWO_SIZES else unit.removeprefix("US_")


def needs_ingredient(source: str, target: str) -> bool:
    return {measures(source), measures(target)} == {"mass", "volume"}


def convert(source: Quantity, target: str, ingredient: str = "") -> Fraction | None:
    """None where the units measure different things, and no ingredient links a weight to a volume."""
    from pint import DimensionalityError

    if (measures(source.unit) == "angle") != (measures(target) == "angle"):  # to Pint, bytes have no dimension either
        return None
    quantity = _registry().Quantity(float(source.amount), source.unit)
    if needs_ingredient(source.unit, target) and (grams := (_DRY_G | _LIQUID_G).get(ingredient)):
        quantity *= _registry().Quantity(grams, "gram / cup") ** (1 if measures(target) == "mass" else -1)
    try:
        value = quantity.to(target).magnitude
    except DimensionalityError:
        return None
    if quantity.check("[temperature]"):
        if quantity.to("kelvin").magnitude < -1e-9:
            raise NoResultError("Nothing is colder than absolute zero.")
        value = round(value, 9)  # the offset leaves an error that is not relative to the result
    return Fraction(f"{value:.13g}")
