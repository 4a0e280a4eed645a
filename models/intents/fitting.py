"""Aligns a request with one sample of a template. It fits only if every word of it is accounted for.

That is what makes rewordings safe: "not", "tomorrow", "by" or an unknown device is a word left over.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from hassil.intents import RangeSlotList, TextSlotList, TextSlotValue
from hassil.util import check_excluded_context, check_required_context

from wakeful.models.intents.free_text import free_text_span
from wakeful.models.intents.mentions import MentionFinder
from wakeful.models.intents.parts import Part
from wakeful.models.intents.patterns import Pattern, Slot
from wakeful.models.intents.request import Request
from wakeful.models.intents.slot_types import TypedSlotList
from wakeful.models.intents.understanding import slot_value
from wakeful.models.languages.lexicon import VERY_LOOSE


@dataclass
class Fit:
    pattern: Pattern
    slots: dict[str, Any] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    hidden: set[int] = field(default_factory=set)  # the tokens that went into slots
    free_text: str = ""
    lead_up: int = 0  # how many tokens before the free text stand for the template's own
    left_over: list[Part] = field(default_factory=list)
    unsaid: list[Part] = field(default_factory=list)  # what the template cannot do without
    looseness: float = 0
    objection: str = ""  # a reason that rules out even a suggestion

    @property
    def is_sound(self) -> bool:
        return not (self.objection or self.left_over or self.unsaid)


def _allowed(value: TextSlotValue, pattern: Pattern) -> bool:
    context, block = value.context or {}, pattern.block
    required = check_required_context(block.requires_context, context, allow_missing_keys=True)
    return required and check_excluded_context(block.excludes_context, context)


def _fill_text(fit: Fit, slot: Slot, request: Request, context: dict[str, Any]) -> bool:
    has_twin = sum(other.values is slot.values for other in fit.pattern.slots) > 1
    for mention in request.mentions:
        values = [value for value in mention.values.get(id(slot.values), ()) if _allowed(value, fit.pattern)]
        lead = {request.word(mention.start - 1), request.word(mention.start - 2)}
        if not values or mention.start in fit.hidden or (has_twin and slot.preposition not in lead):
            continue
        if any(value.value_out != values[0].value_out for value in values):
            fit.objection = f"that could be more than one {slot.name}"
        said = request.said(mention.start, mention.stop)
        fit.slots[slot.name] = said if values[0].value_out is None else slot_value(values[0].value_out)
        fit.hidden.update(range(mention.start, mention.stop))
        context.update(values[0].context or {})
        return True
    return False


def _fill_from_pronoun(fit: Fit, slot: Slot, request: Request, context: dict[str, Any]) -> bool:
    assert isinstance(slot.values, TextSlotList)
    meant = request.recent_slots.get("") or request.recent_slots.get(slot.name)  # the first is from an aside
    words = [*(token.word for token in request.clause.tokens), f"{request.clause.tokens[-1].word}$"]
    if meant is None or not any(request.language.has("pronouns", word) for word in words):
        return False
    for value in slot.values.values:
        if value.value_out == meant and _allowed(value, fit.pattern):
            fit.slots[slot.name] = slot_value(value.value_out)
            context.update(value.context or {})
            return True
    return False


def _change(pattern: Pattern, slot: Slot, request: Request) -> str | None:
    """The word that makes "raise it 10 percent" relative, if the template is not so itself."""
    has_own = pattern.clause.language.first_of("changes", pattern.clause.tokens)
    if has_own and not pattern.is_in("levels", slot.at - 1):
        return None
    return next((part.text for part in request.parts(request.named) if part.is_in("changes")), None)


def _fill_number(fit: Fit, slot: Slot, request: Request) -> bool:
    assert isinstance(slot.values, RangeSlotList)
    for at, token in enumerate(request.clause.tokens):
        if token.number is None or at in fit.hidden:
            continue
        unit, preposition = request.language.units.get(request.word(at + 1)), request.word(at - 1)
        own_unit = slot.unit or {"percentage": "percent", "temperature": "degree"}.get(slot.values.type.value)
        # A bare number may be a level, but "a timer for five" could be anything, and "at seven" is a time.
        if unit != own_unit and (
            unit or own_unit in ("hour", "minute", "second") or request.is_in("time_prepositions", at - 1)
        ):
            continue
        if (
            request.is_in("offsets", at - 1)
            and preposition != slot.preposition
            and any(part.is_action for part in fit.pattern.needed)
        ):
            continue
        if not request.is_in("levels", at - 1) and (change := _change(fit.pattern, slot, request)):
            fit.objection = f"with {change!r}, {token.word} is an amount of change, and not the new {slot.name}"
        elif token.number not in slot.values.get_numbers():
            fit.objection = f"{token.word} is outside {slot.name}'s range, {slot.values.start} to {slot.values.stop}"
        fit.slots[slot.name] = slot_value(token.number * (slot.values.multiplier or 1))
        fit.hidden.update(range(at, at + 1 + bool(unit)))
        return True
    return False


def _fill_free_text(fit: Fit, slot: Slot, request: Request) -> bool:
    if not (span := free_text_span(fit.pattern, slot, request, fit.hidden)):
        return False
    tokens = request.clause.tokens
    said = request.said(span[0], span[-1] + 1)
    if request.language.is_denied(said) or not (
        slots := slot.values.read(slot.name, said) if isinstance(slot.values, TypedSlotList) else {slot.name: said}
    ):
        return False
    fit.free_text, fit.lead_up = said, span[0]
    fit.slots.update(slots)
    fit.hidden.update(span)
    if isinstance(slot.values, TypedSlotList):
        return True
    if span[-1] == len(tokens) - 1 and (rest := request.unread_words()):  # "note that you can" ends in no politeness
        fit.free_text = fit.slots[slot.name] = fit.free_text + rest
    return True


def _fill_slots(fit: Fit, request: Request) -> None:
    context: dict[str, Any] = {}
    for slot in sorted(fit.pattern.slots, key=lambda slot: ("text", "number", "free").index(slot.kind)):
        if slot.kind == "text":
            filled = _fill_text(fit, slot, request, context) or _fill_from_pronoun(fit, slot, request, context)
        elif slot.kind == "number":
            filled = _fill_number(fit, slot, request)
        else:
            filled = not fit.free_text and _fill_free_text(fit, slot, request)
        if not filled:
            fit.missing.append(slot.name)
    if not fit.missing and not check_required_context(fit.pattern.block.requires_context, context):
        fit.objection = "this sentence needs a context that was not given"


def _mood_objection(pattern: Pattern, request: Request, parts: Sequence[Part]) -> str:
    clause, language = request.clause, request.language
    asks_state = any("status" in part.senses for part in parts)
    if not pattern.is_question:
        return "it is a question, not a command" if clause.is_question or asks_state else ""
    if any(language.phrase_at([token.word for token in clause.tokens], part.at, "how_to") for part in parts):
        return "it asks how to do something"
    if pattern.clause.mood == "yes-no question" and clause.mood == "open question" and not asks_state:
        return "it is another kind of question"
    if clause.is_question or (clause.may_be_question and not request.is_in("first_person", 0)):
        return ""
    verb = request.word(0)  # "set a timer" has the words of "what timers are set"
    if language.has("light_verbs", verb) and any(token.word == verb for token in pattern.clause.tokens[1:]):
        return "it is a command, not a question"
    is_sentence = any(part.is_in("auxiliaries") or part.is_in("subjects") for part in parts)
    needs_asking = pattern.clause.mood in ("yes-no question", "inquiry") and not asks_state
    return "it is not a question" if is_sentence or needs_asking else ""


def _is_action(part: Part, pattern: Pattern) -> bool:
    return part.is_action or (part.at == 0 and not pattern.is_question and len(pattern.needed + pattern.slots) > 1)


def _is_noun(verb: Part, request: Request, fit: Fit) -> bool:
    """After another verb and a name, "lock" is a thing: "change the front door lock"."""
    is_definite = request.is_in("articles", verb.at - 1) and not request.is_in("indefinite_articles", verb.at - 1)
    follows_name = verb.at - 1 in fit.hidden or is_definite
    has_other_verb = request.is_in("light_verbs", 0) or request.is_in("handling_verbs", 0)
    is_state = verb.is_inflected or len(verb.words) > 1 or request.is_in("resultatives", verb.at)
    follows_name &= not (is_definite and request.is_in("destinations", verb.at - 2))  # "get him on the phone"
    return verb.is_action and has_other_verb and follows_name and not is_state


def _part_of_a_value(fit: Fit, request: Request, finder: MentionFinder) -> str:
    """Where values differ by a small word, as "milk" and "some milk" do, that word before one is no filler."""
    for mention in request.mentions:
        word, is_loose = request.word(mention.start - 1), mention.start - 1 not in fit.hidden
        lists = [id(slot.values) for slot in fit.pattern.slots if id(slot.values) in mention.values]
        is_its_own = request.language.has("articles", word) or word in (one.word for one in fit.pattern.clause.tokens)
        if is_loose and not is_its_own and any(word in finder.openings_of_list[key] for key in lists):
            return f"{word!r} and the words after it are no known value"
    return ""


def _only_helps(part: Part, verbs: Sequence[Part], request: Request) -> bool:
    """Whether it leaves the meaning to one of the `verbs`: "pull it shut", "close up", "start charging"."""
    if part.at == 0 and not part.is_inflected and part.is_in("handling_verbs"):
        return any(verb.is_inflected or request.is_in("resultatives", verb.stop - 1) for verb in verbs)
    if part.is_in("completives"):
        return any(
            verb.at < part.at and not verb.is_in("light_verbs") and not verb.is_in("changes")
            for verb in verbs
            if "down" not in verb.meaning or "close" in verb.senses
        )
    return "start" in part.senses and not part.is_inflected and any(verb.at == part.stop for verb in verbs)


def _account_for_words(fit: Fit, request: Request, parts: Sequence[Part], finder: MentionFinder) -> None:
    pattern, language = fit.pattern, request.language
    covering, verbs, loosest = set(), [], 0
    for needed in pattern.needed:
        offers = [
            (part.meaning[sense], part.at, part) for part in parts for sense in needed.senses & part.meaning.keys()
        ]
        if offers:
            looseness, at, part = min(offers, key=lambda offer: offer[:2])
            fit.looseness, loosest = fit.looseness + looseness, max(loosest, looseness)
            covering.add(at)
            verbs += [part] if _is_action(needed, pattern) and not needed.is_inflected else []
        elif "status" in needed.senses and (
            request.clause.mood == "inquiry" or language.has("asking_state", request.word(0), request.word(1))
        ):
            fit.looseness += 1
        else:
            fit.unsaid.append(needed)
    slot_words = {word for slot in pattern.slots for word in slot.name.lower().split("_")}
    slot_words |= {*map(language.stem, slot_words)}
    slot_words.update(
        language.stem(word)
        for slot in pattern.slots
        if slot.name in fit.missing
        for word in finder.words_of_list.get(id(slot.values), ())
    )
    has_action = any(_is_action(needed, pattern) for needed in pattern.needed)
    things, agreeing = pattern.senses - language.actions, len(covering) + len(fit.slots)
    if not pattern.is_question and (noun := next((verb for verb in verbs if _is_noun(verb, request, fit)), None)):
        fit.objection = f"{noun.text!r} names a thing there, and no action"
    makes_one = not pattern.is_question and any(
        pattern.is_in(kind, slot.at - 1) for slot in pattern.slots for kind in ("purposes", "indefinite_articles")
    )
    if makes_one and language.has("alterations", request.word(0)) and request.word(0) != pattern.clause.tokens[0].word:
        fit.objection = f"it changes one that there is, and {pattern.intent} makes a new one"
    fit.objection = fit.objection or _part_of_a_value(fit, request, finder)
    helpers = [part for part in parts if part.at not in covering and _only_helps(part, verbs, request)]
    if any(request.is_in("levels", at - 1) for at in fit.hidden):
        helpers += [part for part in parts if part.senses & {"up", "down"}]  # "turn it down to 16"
    for part in parts:
        if part.at in covering or part in helpers:
            continue
        if part.is_filler(pattern.is_question) or part.at < fit.lead_up:
            verbs += [part] if part.is_in("light_verbs") else []
        elif (
            part.senses & pattern.senses
            or things & part.meaning.keys()
            or part.senses & slot_words
            or language.stem(part.text) in slot_words
            or (pattern.clause.mood == "open question" and part.is_in("remainders"))
        ):
            agreeing += 1
        elif has_action or pattern.is_question or not part.senses & {"start", "activate"} or part.is_inflected:
            fit.left_over.append(part)
    may_inflect = pattern.is_question or request.clause.mood == "wish" or request.is_in("causatives", 0)
    may_inflect |= any(part.at == 0 for part in helpers) or (request.clause.is_polite and 0 in fit.hidden)
    if not may_inflect and any(verb.is_inflected for verb in verbs):
        fit.objection = "it is a statement, not a command"
    if loosest == VERY_LOOSE and agreeing < 2:
        fit.unsaid += pattern.needed[:1]
    # A noun may go unsaid where the slots, or the noun that it describes, leave no doubt.
    head_is_said = (
        bool(pattern.needed) and pattern.needed[-1] not in fit.unsaid and not _is_action(pattern.needed[-1], pattern)
    )
    if (fit.slots and agreeing >= 2 and not fit.free_text) or head_is_said:
        nouns = [needed for needed in fit.unsaid if not _is_action(needed, pattern)]
        fit.unsaid = [needed for needed in fit.unsaid if needed not in nouns]
        fit.looseness += len(nouns)
    if not agreeing:
        fit.objection = fit.objection or "nothing in it fits"


def fit_pattern(pattern: Pattern, request: Request, finder: MentionFinder) -> Fit:
    fit = Fit(pattern)
    _fill_slots(fit, request)
    parts = request.parts(frozenset(fit.hidden))
    _account_for_words(fit, request, parts, finder)
    # Where "all" is a list's value, the sentence with a place for it beats one that takes it for a filler.
    unused = [request.word(one.start) for one in request.mentions if one.start not in fit.hidden]
    fit.looseness += sum(request.language.has("fillers", word) for word in unused) / 2
    fit.objection = _mood_objection(pattern, request, parts) or fit.objection
    return fit
