"""Numbers as English words, and back."""

import re
from functools import cache

from unicode_rbnf import RbnfEngine


@cache
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language("en")


@cache
def spoken_numbers(number: float) -> tuple[str, ...]:
    """The ways people say it, the plainest first."""
    if number != int(number):
        whole, fraction = f"{number:g}".split(".")
        digits = " ".join(spoken_numbers(int(digit))[0] for digit in fraction)
        return (f"{spoken_numbers(int(whole))[0]} point {digits}",)
    plain = _engine().format_number(int(number), ruleset_names=["spellout-cardinal"]).text.replace("-", " ")
    forms = [plain, re.sub(r"hundred (?!thousand)", "hundred and ", plain)]
    forms += [re.sub(r"^one (?=hundred|thousand)", start, form) for form in forms for start in ("a ", "")]
    return tuple(dict.fromkeys(forms))


def spoken_ordinal(number: int) -> str:
    return _engine().format_number(number, ruleset_names=["spellout-ordinal"]).text.replace("-", " ")
