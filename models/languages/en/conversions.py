"""Reads "how many tablespoons in a quarter cup" as a conversion."""

import re
from dataclasses import dataclass
from fractions import Fraction

from wakeful.models.languages.en.exact_numbers import split_words
from wakeful.models.languages.en.quantities import Quantity, unit_mentions

_OTHER_SCALE = {"degree_Celsius": "degree_Fahrenheit", "degree_Fahrenheit": "degree_Celsius"}
_IMPERIAL = ("pint", "quart", "gallon", "fluid_ounce")
_LIQUID = re.compile(r"liter|spoon|cup|pint|quart|gallon")
_INGREDIENT = re.compile(r"(?i) of (?!an? |the )[a-z]+( [a-z]+)?(?=\W*$| (?:in|to|into) )(?<! in)(?<! to)")
_JOINTS = {"in", "into", "to", "as", "per", "many", "="}  # "what day of the week is it" has none
_IDLE = re.compile(
    r"what|what's|whats|is|are|does|do|would|be|the|an?|how|much|many|i|you|me|can|could|please|tell|give|convert|change"
    r"|in|into|to|from|as|there|makes?|up|equals?|equivalent|of|per|go|goes|fit|that|it|and|about|know|want|need|[?=.,!]"
)


@dataclass(frozen=True)
class Conversion:
    source: Quantity | None  # None where only the wanted unit was said: "and in miles?"
    target: str | None
    has_other_words: bool = False  # such as "days left in this year", which no table of units answers


def read_conversion(text: str, is_imperial: bool = False) -> Conversion | None:
    """`is_imperial` makes a plain "pint" or "gallon" the British one."""
    words = split_words(_INGREDIENT.sub("", text))
    found = list(unit_mentions(words))
    if not 1 <= len(found) <= 2:
        return None
    others = [word for at, word in enumerate(words) if not any(one.start <= at < one.stop for one in found)]
    # The wanted unit has no amount. Of two bare units, "how many" marks it, or else it is the later one.
    asks_first = "many" in words[: found[0].start] or "in" in words[found[0].stop : found[-1].start]
    ordered = sorted(reversed(found) if asks_first else found, key=lambda one: one.amount is None)
    units = [
        f"imperial_{one.unit}" if is_imperial and one.unit in _IMPERIAL and words[one.stop - 2] != "us" else one.unit
        for one in ordered
    ]
    # A recognizer often writes "and" for the "in" of "350 Fahrenheit in Celsius".
    is_joined = _JOINTS & {*others} or (found[0].amount is not None and found[-1].amount is None)
    has_other_words = not all(map(_IDLE.fullmatch, others)) or (len(found) > 1 and not is_joined)
    has_other_words |= "kilocalorie" in units and bool(_INGREDIENT.search(text))  # that is a fact about the food
    if len(found) == 1 and ordered[0].amount is None:
        return Conversion(None, units[0], has_other_words)
    source = Quantity(Fraction(1) if ordered[0].amount is None else ordered[0].amount, units[0])
    return Conversion(source, units[1] if len(units) > 1 else None, has_other_words)


def as_meant(source: Quantity, target: str, is_imperial: bool = False) -> tuple[Quantity, str]:
    """Beside a volume, an ounce is a fluid ounce. Beside Celsius, a plain degree is Fahrenheit."""

    def meant(unit: str, other: str) -> str:
        if unit == "ounce" and _LIQUID.search(other):
            return "imperial_fluid_ounce" if is_imperial else "fluid_ounce"
        return _OTHER_SCALE.get(other, unit) if unit == "degree" else unit

    return Quantity(source.amount, meant(source.unit, target)), meant(target, source.unit)
