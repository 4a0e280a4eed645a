"""What Unicode's locale data, CLDR, knows of a language: its numbers, and its names for days, months and places."""

from functools import cache

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import NoRuleForNumberError

_NUMBERS, _ORDINALS = (*range(1001), *range(1100, 10_001, 100)), range(1, 32)
_SOFT_HYPHEN = "\xad"


@cache
def _engine(code: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(code) if code in RbnfEngine.get_supported_languages() else None


def _spelled(code: str, number: float, kind: str) -> list[str]:
    """In each gender and case."""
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
    """The plainest first. Where CLDR lacks the language, the digits are left for espeak to read."""
    whole = int(number) if number == int(number) else number
    return tuple(dict.fromkeys([*_spelled(code, whole, "numbering")[:1], *_spelled(code, whole, "cardinal")])) or (
        f"{number:g}",
    )


def ordinals(code: str, number: int) -> list[str]:
    return _spelled(code, number, "ordinal")


def number_words(code: str) -> dict[str, str]:
    """Each with its digits. An ordinal's end in "th"."""
    places = {said: f"{number}th" for number in _ORDINALS for said in ordinals(code, number)}
    return places | {said: str(number) for number in _NUMBERS for said in spoken_numbers(code, number)}


def names(code: str) -> dict[str, str]:
    """Of countries, of the cities that name time zones, and of weekdays and months, each with its English."""
    from babel import Locale

    own, english = Locale.parse(code), Locale.parse("en")
    found = {name: english.territories[key] for key, name in own.territories.items() if key in english.territories}
    cities = ((zone, one["city"]) for zone, one in own.time_zones.items() if "city" in one and "Etc" not in zone)
    found |= {city: zone.rpartition("/")[2].replace("_", " ") for zone, city in cities}
    for theirs, ours in ((own.days, english.days), (own.months, english.months)):
        found |= {name: ours["format"]["wide"][key] for key, name in theirs["format"]["wide"].items()}
    return found
