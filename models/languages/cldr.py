"""What Unicode's locale data, CLDR, knows of a language: the words for its numbers."""

from functools import cache

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import NoRuleForNumberError

_SOFT_HYPHEN = "\xad"


@cache
def _engine(code: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(code) if code in RbnfEngine.get_supported_languages() else None


def _spelled(code: str, number: float, kind: str) -> list[str]:
    """The number in words, in each gender and case."""
    if not (engine := _engine(code)):
        return []
    rulesets = sorted((name for name in engine.rulesets if name.startswith(f"spellout-{kind}")), key=len)
    try:
        forms = engine.format_number(number, ruleset_names=rulesets).text_by_ruleset.values() if rulesets else ()
    except NoRuleForNumberError:
        return []
    return list(dict.fromkeys(form.replace(_SOFT_HYPHEN, "") for form in forms))


@cache
def spoken_numbers(code: str, number: float) -> tuple[str, ...]:
    """The ways to say a number, the plainest first.

    Where CLDR lacks the language, the digits are left for espeak to read.
    """
    whole = int(number) if number == int(number) else number
    return tuple(dict.fromkeys([*_spelled(code, whole, "numbering")[:1], *_spelled(code, whole, "cardinal")])) or (
        f"{number:g}",
    )


def ordinals(code: str, number: int) -> list[str]:
    return _spelled(code, number, "ordinal")
