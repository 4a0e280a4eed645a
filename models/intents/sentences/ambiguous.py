"""Templates that can match one text in very many ways, such as "[a] [a] [a] …" or a row of wildcards.

hassil follows every way, which takes exponential time. Here it matches each single word and list, and ways that have
reached the same place in the text go on as one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from hassil import Intents, expression
from hassil.intents import IntentData, WildcardSlotList
from hassil.models import MatchEntity
from hassil.string_matcher import MatchContext, MatchSettings, match_expression
from hassil.util import check_excluded_context, check_required_context, normalize_text, remove_punctuation

from wakeful.models.intents.sentences.slot_types import TypedSlotList

_MOST_WILDCARDS, _MOST_CHOICES_OF_A_WORD = 2, 8
_WILDCARD, _TYPED = "{}", "{:}"


def _settings(intents: Intents, block: IntentData) -> MatchSettings:
    return MatchSettings(
        slot_lists=intents.slot_lists | block.slot_lists,
        expansion_rules=intents.expansion_rules | block.expansion_rules,
        ignore_whitespace=intents.settings.ignore_whitespace,
        language=intents.language,
    )


def _choices(
    part: expression.Expression, settings: MatchSettings, by_rule: dict[str, Counter[str]], is_choice: bool = False
) -> Counter[str]:
    """For each word or list, at how many places of one sentence it may or may not stand."""
    if isinstance(part, expression.TextChunk):
        return Counter(part.text.split()[:1] if is_choice else ())
    if isinstance(part, expression.ListReference):
        values = settings.slot_lists.get(part.list_name)
        kinds = [_WILDCARD, _TYPED] if isinstance(values, TypedSlotList) else [_WILDCARD]
        return Counter(kinds if isinstance(values, WildcardSlotList) else [f"{{{part.list_name}}}"])
    if isinstance(part, expression.RuleReference):
        if (name := part.rule_name) not in by_rule:
            by_rule[name] = _choices(settings.expansion_rules[name].expression, settings, by_rule, is_choice=True)
        return by_rule[name]
    assert isinstance(part, expression.Group)
    counts, is_alternative = Counter[str](), isinstance(part, expression.Alternative)
    for item in part.items:
        inner = _choices(item, settings, by_rule, is_choice or is_alternative)
        counts = counts | inner if is_alternative else counts + inner
    return counts


def ambiguous_sentences(intents: Intents, block: IntentData) -> list[int]:
    """The places in the block of the sentences that could match one text in very many ways."""
    settings, by_rule = _settings(intents, block), dict[str, Counter[str]]()
    counts = (_choices(sentence.expression, settings, by_rule) for sentence in block.sentences)
    return [
        at
        for at, count in enumerate(counts)
        # A typed slot needs every way of matching to be tried, which is still quick with one wildcard more.
        if count[_WILDCARD] > _MOST_WILDCARDS + bool(count[_TYPED])
        or max(count.values(), default=0) > _MOST_CHOICES_OF_A_WORD
    ]


def _merged(ways: Iterable[MatchContext]) -> list[MatchContext]:
    """Drops the partial matches that another one covers.

    Of the ways that are in a wildcard, the earliest can reach all that the others can.
    """
    kept: dict[tuple[int, bool, str], MatchContext] = {}
    for way in sorted(ways, key=lambda way: -len(way.text)):
        place = -1 if way.get_open_wildcard() else len(way.text.lstrip())
        kept.setdefault((place, way.is_start_of_word, repr(way.intent_context)), way)
    return list(kept.values())


def _follow(part: expression.Expression, ways: list[MatchContext], settings: MatchSettings) -> list[MatchContext]:
    if not ways:
        return []
    if isinstance(part, expression.RuleReference):
        return _follow(settings.expansion_rules[part.rule_name].expression, ways, settings)
    if isinstance(part, expression.Alternative):
        return _merged(way for item in part.items for way in _follow(item, ways, settings))
    if isinstance(part, expression.Permutation) and len(part.items) > 1:
        orders = (_follow(rest, _follow(item, ways, settings), settings) for item, rest in part.iterate_permutations())
        return _merged(way for order in orders for way in order)
    if isinstance(part, expression.Group):
        for item in part.items:
            ways = _follow(item, ways, settings)
        return ways
    # hassil closes a wildcard in place, so each way gets entities of its own.
    copies = (replace(way, entities=[*map(replace, way.entities)], close_wildcards=False) for way in ways)
    return _merged(onward for way in copies for onward in match_expression(settings, way, part))


def match_ambiguous(
    text: str, intents: Intents, block: IntentData, sentence: expression.Sentence
) -> list[MatchEntity] | None:
    """The slots of one way that the sentence matches the text, if there is any."""
    start = MatchContext(remove_punctuation(normalize_text(text)).strip() + " ", intent_data=block)
    for way in _follow(sentence.expression, [start], _settings(intents, block)):
        if (wildcard := way.get_open_wildcard()) and way.text.strip():
            wildcard.text, way.text = wildcard.text + way.text, ""
        context: Mapping[str, Any] = way.intent_context
        is_allowed = check_required_context(block.requires_context, dict(context)) and check_excluded_context(
            block.excludes_context, dict(context)
        )
        if way.is_match and is_allowed:
            said = [replace(one, value=one.text.strip()) if one.is_wildcard else one for one in way.entities]
            return [*(MatchEntity(name, value, "") for name, value in block.slots.items()), *said]
    return None
