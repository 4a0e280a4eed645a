"""Reads amounts with units out of English: "a quarter cup", "350 Fahrenheit", "five feet ten inches"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wakeful.models.languages.en.exact_numbers import read_number, split_words, written_fraction

# By Pint's name for the unit: its singular, its plural, and other ways to say or write it. Cups, spoons, pints and
# gallons are those of the US, unless "imperial" is said.
_NAMES = {
    "millimeter": "millimeter, millimeters, mm",
    "centimeter": "centimeter, centimeters, cm",
    "meter": "meter, meters, m",
    "kilometer": "kilometer, kilometers, km",
    "inch": "inch, inches",
    "foot": "foot, feet, ft",
    "yard": "yard, yards, yd",
    "mile": "mile, miles, mi",
    "nautical_mile": "nautical mile, nautical miles",
    "light_year": "light year, light years",
    "centimeter ** 2": "square centimeter, square centimeters",
    "meter ** 2": "square meter, square meters, m squared",
    "kilometer ** 2": "square kilometer, square kilometers, km squared",
    "square_inch": "square inch, square inches",
    "square_foot": "square foot, square feet, sq ft",
    "square_yard": "square yard, square yards",
    "square_mile": "square mile, square miles",
    "acre": "acre, acres",
    "hectare": "hectare, hectares",
    "milligram": "milligram, milligrams, mg",
    "gram": "gram, grams, g, gramme, grammes",
    "kilogram": "kilogram, kilograms, kg, kilo, kilos",
    "metric_ton": "tonne, tonnes, metric ton, metric tons",
    "ounce": "ounce, ounces, oz",
    "pound": "pound, pounds, lb, lbs",
    "stone": "stone, stone, stones",
    "short_ton": "US ton, US tons, ton, tons",
    "milliliter": "milliliter, milliliters, ml, mils",
    "centiliter": "centiliter, centiliters, cl",
    "deciliter": "deciliter, deciliters, dl",
    "liter": "liter, liters, l",
    "meter ** 3": "cubic meter, cubic meters, m cubed",
    "cubic_centimeter": "cubic centimeter, cubic centimeters, cc",
    "cubic_foot": "cubic foot, cubic feet",
    "teaspoon": "teaspoon, teaspoons, tsp, tea spoon, tea spoons",
    "tablespoon": "tablespoon, tablespoons, tbsp, table spoon, table spoons",
    "fluid_ounce": "fluid ounce, fluid ounces, fl oz",
    "cup": "cup, cups",
    "pint": "US pint, US pints, pint, pints",
    "quart": "US quart, US quarts, quart, quarts",
    "gallon": "US gallon, US gallons, gallon, gallons, gal",
    "imperial_fluid_ounce": "imperial fluid ounce, imperial fluid ounces",
    "imperial_pint": "imperial pint, imperial pints, UK pint, UK pints, British pint, British pints",
    "imperial_quart": "imperial quart, imperial quarts, UK quart, UK quarts",
    "imperial_gallon": "imperial gallon, imperial gallons, UK gallon, UK gallons, British gallon, British gallons",
    "degree_Celsius": "degree Celsius, degrees Celsius, Celsius, centigrade, degrees centigrade, degrees C, °C, C",
    "degree_Fahrenheit": "degree Fahrenheit, degrees Fahrenheit, Fahrenheit, degrees F, °F, F",
    "kelvin": "kelvin, kelvins, degrees kelvin",
    "degree": "degree, degrees, °",
    "radian": "radian, radians",
    "millisecond": "millisecond, milliseconds",
    "second": "second, seconds, sec, secs",
    "minute": "minute, minutes, min, mins",
    "hour": "hour, hours, hr, hrs",
    "day": "day, days",
    "week": "week, weeks",
    "fortnight": "fortnight, fortnights",
    "month": "month, months",
    "year": "year, years",
    "decade": "decade, decades",
    "century": "century, centuries",
    "kilometer_per_hour": "kilometer per hour, kilometers per hour, kilometers an hour, km/h, kph, kmh, km per hour",
    "mile_per_hour": "mile per hour, miles per hour, miles an hour, mph",
    "meter_per_second": "meter per second, meters per second, meters a second, m/s",
    "knot": "knot, knots",
    "joule": "joule, joules",
    "kilojoule": "kilojoule, kilojoules, kJ",
    "kilocalorie": "kilocalorie, kilocalories, calorie, calories, kcal",  # as on a food label
    "kilowatt_hour": "kilowatt hour, kilowatt hours, kWh",
    "watt": "watt, watts",
    "kilowatt": "kilowatt, kilowatts, kW",
    "horsepower": "horsepower, horsepower",
    "bar": "bar, bar, bars",
    "millibar": "millibar, millibars",
    "hectopascal": "hectopascal, hectopascals, hPa",
    "kilopascal": "kilopascal, kilopascals, kPa",
    "psi": "pound per square inch, pounds per square inch, psi",
    "bit": "bit, bits",
    "byte": "byte, bytes",
    "kilobyte": "kilobyte, kilobytes, kB",
    "megabyte": "megabyte, megabytes, MB",
    "gigabyte": "gigabyte, gigabytes, GB",
    "terabyte": "terabyte, terabytes, TB",
}
# "Five feet ten" and "two pounds four ounces": the smaller unit, and how many of it make the larger.
_SUBDIVISIONS = {
    "foot": ("inch", 12),
    "pound": ("ounce", 16),
    "stone": ("pound", 14),
    "hour": ("minute", 60),
    "minute": ("second", 60),
}
_LONGEST_NAME_WORDS = 4


@dataclass(frozen=True)
class Quantity:
    amount: Fraction
    unit: str  # as Pint names it


@dataclass(frozen=True)
class Mention:
    """A unit in `words[start:stop]`, with its amount if one was said."""

    unit: str
    amount: Fraction | None
    start: int
    stop: int


def unit_names() -> dict[str, list[str]]:
    """By unit: its singular, its plural, then its other names."""
    return {unit: names.split(", ") for unit, names in _NAMES.items()}


@cache
def _units_by_words() -> dict[tuple[str, ...], str]:
    return {tuple(split_words(name)): unit for unit, names in unit_names().items() for name in names}


def read_unit(words: Sequence[str], at: int) -> tuple[str, int] | None:
    """The unit that starts at `words[at]`, and the place of the first word after it."""
    ahead = [word.replace("metre", "meter").replace("litre", "liter") for word in words[at : at + _LONGEST_NAME_WORDS]]
    if ahead[:1] in (["degree"], ["°"]) and ahead[1:2] in (["celsius"], ["fahrenheit"], ["c"], ["f"], ["centigrade"]):
        ahead[0] = "degrees"
    for size in range(len(ahead), 0, -1):
        if unit := _units_by_words().get(tuple(ahead[:size])):
            return unit, at + size
    return None


def _with_amount(words: Sequence[str], start: int) -> Mention | None:
    sign = -1 if words[start] in ("minus", "negative", "-") else 1
    at = start + (sign < 0)
    is_article = tuple(words[at : at + 1]) in (("a",), ("an",))
    found = written_fraction(words, at) or read_number(words, at) or ((Fraction(1), at + 1) if is_article else None)
    if not found:
        return None
    amount, at = found
    for joint in (("of",), ("a", "an")):  # "three quarters of a cup"
        at += at < len(words) and words[at] in joint and amount < 1
    if not (named := read_unit(words, at)):
        return None
    unit, at = named
    after_and = at + (tuple(words[at : at + 1]) == ("and",))
    if rest := read_number(words, after_and):
        smaller, count = _SUBDIVISIONS.get(unit, ("", 0))
        rest_unit = read_unit(words, rest[1])
        if rest_unit and rest_unit[0] == smaller:
            amount, at = amount + rest[0] / count, rest_unit[1]
        elif not rest_unit and after_and > at and rest[0] < 1:  # "a cup and a half"
            amount, at = amount + rest[0], rest[1]
        elif not rest_unit and rest[0] < count:
            amount, at = amount + rest[0] / count, rest[1]
    return Mention(unit, sign * amount, start, at)


def unit_mentions(words: Sequence[str]) -> Iterator[Mention]:
    """`words` come from `split_words`."""
    at = 0
    while at < len(words):
        found = _with_amount(words, at)
        if not found and (named := read_unit(words, at)):
            found = Mention(named[0], None, at, named[1])
        if found:
            yield found
        at = found.stop if found else at + 1


def read_quantity(text: str) -> Quantity | None:
    """None unless the whole text is one amount with its unit."""
    words = split_words(text.strip(" .,!?"))
    found = _with_amount(words, 0) if words else None
    return (
        Quantity(found.amount, found.unit) if found and found.amount is not None and found.stop == len(words) else None
    )
