"""Oven settings. The table is Pinch of Nom's conversion guide, with the two lowest marks from Hints and Things."""

from fractions import Fraction

from wakeful.daemon.skills.calculator.wording import say_amount
from wakeful.daemon.wording import Wording

_SCALES = ("gas", "celsius", "fahrenheit")
_TABLE: tuple[tuple[Fraction | int, ...], ...] = (
    (Fraction(1, 4), 110, 225), (Fraction(1, 2), 120, 250), (1, 140, 275), (2, 150, 300), (3, 160, 325), (4, 180, 350),
    (5, 190, 375), (6, 200, 400), (7, 220, 425), (8, 230, 450), (9, 240, 475),
)  # fmt: skip
_FAN_LESS_C = 20
_MOST_OFF = {"gas": 0, "celsius": 10, "fahrenheit": 15}  # from a row of the table
_PATTERNS = {
    "gas": "gas mark {a}",
    "celsius": "{a} degrees Celsius",
    "fahrenheit": "{a} degrees Fahrenheit",
    "fan": "{a} degrees Celsius in a fan oven",
}


def likely_scale(degrees: Fraction) -> str:
    """Few ovens reach more than 250 °C, and few recipes go down to 250 °F."""
    return "fahrenheit" if degrees > 250 else "celsius"


def converted(value: Fraction, source: str, target: str) -> Fraction | None:
    """An oven's heat on another scale. None where the table has no such gas mark, or the heat lies beyond the marks."""
    if source == "fan":
        return converted(value + _FAN_LESS_C, "celsius", target)
    if target == "fan":
        celsius = converted(value, source, "celsius")
        return None if celsius is None else celsius - _FAN_LESS_C
    if source == target:
        return value
    row = min(_TABLE, key=lambda row: abs(row[_SCALES.index(source)] - value))
    off = abs(row[_SCALES.index(source)] - value)
    if not off or "gas" in (source, target):
        return Fraction(row[_SCALES.index(target)]) if off <= _MOST_OFF[source] else None
    exact = (value - 32) * Fraction(5, 9) if target == "celsius" else value * Fraction(9, 5) + 32
    return Fraction(5 * round(exact / 5))


def say_heat(value: Fraction, scale: str) -> Wording:
    return Wording(_PATTERNS[scale], a=say_amount(value))
