"""Measurements such as 3.2 kWh, with the unit's name and plural from CLDR."""

from functools import lru_cache

import regex
from babel import Locale
from babel.units import format_compound_unit, format_unit

from wakeful.models.voice.number_words import NUMBER, PLAIN_DIGITS, value_of

# CLDR's units that a home has, each with the symbols that are used beside the language's own.
_SYMBOLS = {
    "temperature-celsius": "°C ℃ ºC", "temperature-fahrenheit": "°F ℉ ºF", "angle-degree": "°",
    "energy-kilowatt-hour": "kWh kwh KWh kW·h", "energy-kilocalorie": "kcal", "energy-kilojoule": "kJ",
    "power-watt": "W", "power-kilowatt": "kW", "power-megawatt": "MW", "power-milliwatt": "mW",
    "electric-volt": "V", "electric-ampere": "A", "electric-milliampere": "mA", "electric-ohm": "Ω",
    "speed-kilometer-per-hour": "km/h kmh kph", "speed-meter-per-second": "m/s", "speed-mile-per-hour": "mph",
    "speed-knot": "kn", "length-kilometer": "km", "length-meter": "m", "length-centimeter": "cm",
    "length-millimeter": "mm", "length-micrometer": "µm μm", "length-mile": "mi", "length-foot": "ft",
    "length-yard": "yd", "area-square-meter": "m² m2", "area-square-kilometer": "km²", "area-square-foot": "ft²",
    "volume-cubic-meter": "m³ m3", "volume-cubic-foot": "ft³", "volume-liter": "l L", "volume-milliliter": "ml mL",
    "volume-centiliter": "cl", "volume-deciliter": "dl", "volume-gallon": "gal", "volume-tablespoon": "tbsp",
    "volume-teaspoon": "tsp", "volume-fluid-ounce": "", "mass-kilogram": "kg", "mass-gram": "g", "mass-milligram": "mg",
    "mass-microgram": "µg μg mcg", "mass-pound": "lb lbs", "mass-ounce": "oz", "pressure-hectopascal": "hPa",
    "pressure-kilopascal": "kPa", "pressure-millibar": "mbar", "pressure-pound-force-per-square-inch": "psi",
    "pressure-millimeter-ofhg": "mmHg", "pressure-inch-ofhg": "inHg", "light-lux": "lx", "light-lumen": "lm",
    "frequency-hertz": "Hz", "frequency-kilohertz": "kHz", "frequency-megahertz": "MHz", "frequency-gigahertz": "GHz",
    "digital-kilobyte": "kB KB", "digital-megabyte": "MB", "digital-gigabyte": "GB", "digital-terabyte": "TB",
    "digital-megabit": "Mbit Mb", "digital-gigabit": "Gbit Gb", "duration-hour": "h hr hrs",
    "duration-minute": "min mins", "duration-second": "s sec secs", "duration-millisecond": "ms",
}  # fmt: skip
_SAME_AS = {"Mbps": "Mbit/s", "Gbps": "Gbit/s"}
# "The 1990s", "seat 12A" and "3 A.M." are no measurements.
_LOOKALIKES = regex.compile(r"\d[sAL]|\d A(?=\.M| \w)")
_SHORT_DURATION = regex.compile(r"\b(?:(\d+)h ?)?(?:(\d+)m ?)?(?:(\d+)s)?(?<=\d[hms] ?\d+[ms])\b")


@lru_cache(maxsize=4)
def _units_by_symbol(locale: Locale) -> dict[str, str]:
    """A language's own symbols of one letter are left out, since they are often words too."""
    own = {
        " ".join(format_unit("", unit, "short", locale=locale).split()).rstrip("."): unit
        for unit in _SYMBOLS
        if unit != "angle-degree"
    }
    common = {symbol: unit for unit, symbols in _SYMBOLS.items() for symbol in symbols.split()}
    return {symbol: unit for symbol, unit in own.items() if len(symbol) > 1} | common


@lru_cache(maxsize=4)
def _patterns(locale: Locale) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    """The patterns for a measurement, and for the "/h" that may follow one or a price."""
    symbols = "|".join(map(regex.escape, sorted(_units_by_symbol(locale), key=len, reverse=True)))
    unit = rf"(?P<symbol>{symbols})(?![\p{{Latin}}\p{{Cyrillic}}\p{{Greek}}\p{{Arabic}}\p{{N}}'’])"
    return regex.compile(rf"(?P<number>{NUMBER})\p{{Zs}}?{unit}"), regex.compile(
        rf"(?P<amount>\d[\w ,.-]{{0,40}}?)/{unit}"
    )


def _duration(found: regex.Match[str]) -> str:
    return " ".join(
        f"{count} {symbol}" for count, symbol in zip(found.groups(), ("h", "min", "s"), strict=True) if count
    )


def with_unit_names(text: str, locale: Locale) -> str:
    text = regex.sub(r"(?<=\d ?°) (?=[CF]\b)", "", _SHORT_DURATION.sub(_duration, text))
    text = regex.sub(r"\b[MG]bps\b", lambda found: _SAME_AS[found[0]], text)
    units, (measurement, rate) = _units_by_symbol(locale), _patterns(locale)

    def named(found: regex.Match[str]) -> str:
        if _LOOKALIKES.match(found.string, found.end("number") - 1):
            return found[0]
        value = value_of(found["number"], locale)
        return " ".join(format_unit(value, units[found["symbol"]], format=PLAIN_DIGITS, locale=locale).split())

    def per_unit(found: regex.Match[str]) -> str:
        return format_compound_unit(found["amount"], denominator_unit=units[found["symbol"]], locale=locale) or found[0]

    return rate.sub(per_unit, measurement.sub(named, text))
