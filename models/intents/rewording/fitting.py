"""Aligns a request with one sample of a template. It fits only if every word of it is accounted for.

That is what makes rewordings safe: "not", "tomorrow", "by" or an unknown device is a word left over.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from hassil.intents import RangeSlotList, TextSlotList, TextSlotValue
from hassil.util import check_excluded_context, check_required_context

from wakeful.models.intents.rewording.free_text import free_text_span
from wakeful.models.intents.rewording.mentions import MentionFinder
from wakeful.models.intents.rewording.parts import Part
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.sentences.patterns import Pattern, Slot
from wakeful.models.intents.sentences.slot_types import TypedSlotList
from wakeful.models.intents.understanding import slot_value
from wakeful.models.languages.lexicon import VERY_LOOSE

_TIME_UNITS = {"hour": 3600, "minute": 60, "second": 1}
_WHEN_LIFTED = {"up": "open", "open": "up", "down": "close", "close": "down"}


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
    sets_a_level: bool = False  # as "to 20 degrees" does, which says more than any verb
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
        fit.sets_a_level |= fit.pattern.is_in("levels", slot.at - 1) and request.is_in("levels", mention.start - 1)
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


def _amounts(request: Request) -> Iterator[tuple[range, float, str | None]]:
    """The tokens of each number or level such as "half", with its value and unit."""
    language, words = request.language, [token.word for token in request.clause.tokens]
    for at, token in enumerate(request.clause.tokens):
        if token.number is not None:
            unit = language.units.get(request.word(at + 1))
            yield range(at, at + 1 + bool(unit)), token.number, unit
        elif size := language.phrase_at(words, at, "named_levels"):
            yield range(at, at + size), language.named_levels[tuple(words[at : at + size])], "percent"


def _fill_number(fit: Fit, slot: Slot, request: Request) -> bool:
    assert isinstance(slot.values, RangeSlotList)
    pattern, values = fit.pattern, slot.values
    own_unit = slot.unit or {"percentage": "percent", "temperature": "degree"}.get(values.type.value)
    own_change = pattern.clause.language.first_of("changes", pattern.clause.tokens)
    sets_a_level = pattern.is_in("levels", slot.at - 1)
    is_relative = own_change and not sets_a_level
    is_only_number = sum(one.kind == "number" for one in pattern.slots) == 1
    changes = [part for part in request.parts(request.named) if part.is_in("changes")]
    for places, number, unit in _amounts(request):
        before, is_named = places.start - 1, request.clause.tokens[places.start].number is None
        is_own_preposition = request.word(before) == slot.preposition
        is_level, is_offset = request.is_in("levels", before), request.is_in("offsets", before)
        if unit and own_unit and unit != own_unit and {unit, own_unit} <= {*_TIME_UNITS} and is_only_number:
            number, unit = number * _TIME_UNITS[unit] / _TIME_UNITS[own_unit], own_unit
            fit.looseness += 1
        # A bare number may be a level, but "a timer for five" could be anything, and "at seven" is a time.
        needs_unit = unit or own_unit in _TIME_UNITS or request.is_in("time_prepositions", before)
        if places.start in fit.hidden or (unit != own_unit and needs_unit) or (is_relative and (is_level or is_named)):
            continue
        if sets_a_level and request.is_in("purposes", before) and not is_level and not unit:
            continue  # "on for 20" is a length of time
        if is_offset and is_relative and unit not in _TIME_UNITS:
            places = range(before, places.stop)
        elif is_offset and not is_own_preposition and any(part.is_action for part in pattern.needed):
            continue
        if changes and not (is_level or is_relative):
            fit.objection = f"with {changes[0].text!r}, {number:g} is an amount of change, and not the new {slot.name}"
        elif is_named and number == 100 and any(part.senses & {"down", "dim"} for part in changes):
            fit.objection = f"{changes[0].text!r} and {request.word(places.start)!r} disagree"
        elif number not in values.get_numbers():
            fit.objection = f"{number:g} is outside {slot.name}'s range, {values.start} to {values.stop}"
        fit.slots[slot.name] = slot_value(number * (values.multiplier or 1))
        fit.hidden.update(places)
        may_be_a_time = needs_unit and not unit and number <= 24  # "put the heating on at 18"
        is_marked = is_level or is_named or request.is_in("destinations", before)
        fit.sets_a_level |= sets_a_level and is_marked and not may_be_a_time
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
        is_to_show = clause.mood == "inquiry" and "show" in pattern.senses
        return "it is a question, not a command" if (clause.is_question and not is_to_show) or asks_state else ""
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
    """Whether a verb is used as a noun.

    After another verb and a name, "lock" is a thing: "change the front door lock".
    """
    is_definite = request.is_in("articles", verb.at - 1) and not request.is_in("indefinite_articles", verb.at - 1)
    follows_name = verb.at - 1 in fit.hidden or is_definite
    has_other_verb = request.is_in("light_verbs", 0) or request.is_in("handling_verbs", 0)
    is_state = (
        verb.is_inflected or len(verb.words) > 1 or verb.is_in("changes") or request.is_in("resultatives", verb.at)
    )
    follows_name &= not (is_definite and request.is_in("destinations", verb.at - 2))  # "get him on the phone"
    return has_other_verb and follows_name and not is_state


def _part_of_a_value(fit: Fit, request: Request, finder: MentionFinder) -> str:
    """The reason to refuse a small word that may belong to a value, or an empty text.

    Where values differ by a small word, as "milk" and "some milk" do, that word before one is no filler.
    """
    for mention in request.mentions:
        word, is_loose = request.word(mention.start - 1), mention.start - 1 not in fit.hidden
        lists = [id(slot.values) for slot in fit.pattern.slots if id(slot.values) in mention.values]
        is_its_own = request.language.has("articles", word) or word in (one.word for one in fit.pattern.clause.tokens)
        if is_loose and not is_its_own and any(word in finder.openings_of_list[key] for key in lists):
            return f"{word!r} and the words after it are no known value"
    return ""


def _only_helps(part: Part, verbs: Sequence[Part], request: Request, fit: Fit) -> bool:
    """Whether it leaves the meaning to one of the `verbs`: "pull it shut", "close up", "start charging"."""
    is_handling = part.at == 0 and not part.is_inflected and request.is_in("handling_verbs", 0) and len(part.words) == 1
    has_result = any(verb.is_inflected or request.is_in("resultatives", verb.stop - 1) for verb in verbs)
    if is_handling and (has_result or (fit.sets_a_level and not part.is_action)):
        return True
    if part.senses & {"up", "down"} and fit.sets_a_level:
        return True  # "turn it down to 16"
    if fit.sets_a_level and (part.senses & {"on", "open"} or part.is_in("moving_verbs")) and not part.is_inflected:
        return True
    if part.is_in("completives"):
        return any(
            verb.at < part.at and not verb.is_in("light_verbs") and not verb.is_in("changes")
            for verb in verbs
            if "down" not in verb.meaning or "close" in verb.senses
        )
    return "start" in part.senses and not part.is_inflected and any(verb.at == part.stop for verb in verbs)


def _goes_without_saying(needed: Part, request: Request, fit: Fit) -> bool:
    """Whether the request's mood or its number says what this word of the template does."""
    language, mood = request.language, request.clause.mood
    is_inquiry = mood == "inquiry" or language.has("asking_state", request.word(0), request.word(1))
    if needed.senses & {"status", "show", "full"} and is_inquiry:
        return True
    if needed.at == 0 and not needed.is_action and fit.sets_a_level:
        return any(slot.kind == "number" and slot.name in fit.slots for slot in fit.pattern.slots)
    is_any_one = "activate" in needed.senses and request.is_in("indefinite_articles", 0)  # "I need a holiday"
    return bool(mood == "wish" and fit.slots and needed.senses & language.kinds["wished_for"]) and not is_any_one


def _account_for_words(fit: Fit, request: Request, parts: Sequence[Part], finder: MentionFinder) -> None:
    pattern, language = fit.pattern, request.language
    covering, verbs, loosest, is_guessed = set(), [], 0, False
    is_lifted = any(part.senses & language.kinds["lifted"] for part in request.parts())
    for needed in pattern.needed:
        senses = needed.senses | {_WHEN_LIFTED.get(sense, sense) for sense in needed.senses if is_lifted}
        offers = [(part.meaning[sense], part.at, part) for part in parts for sense in senses & part.meaning.keys()]
        if offers:
            looseness, at, part = min(offers, key=lambda offer: offer[:2])
            fit.looseness, loosest = fit.looseness + looseness, max(loosest, looseness)
            covering.add(at)
            verbs += [part] if _is_action(needed, pattern) and not needed.is_inflected else []
        elif _goes_without_saying(needed, request, fit):
            fit.looseness, is_guessed = fit.looseness + 1.5, "status" not in needed.senses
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
    # With no action of its own, a sentence may be started in any words: "run the vacuum", "put the news on".
    has_action = any(
        needed.is_action or (_is_action(needed, pattern) and needed in fit.unsaid) for needed in pattern.needed
    )
    takes_any_start = bool(fit.slots) and not pattern.needed
    things, agreeing = pattern.senses - language.actions, len(covering) + len(fit.slots)
    if not pattern.is_question and (noun := next((verb for verb in verbs if _is_noun(verb, request, fit)), None)):
        fit.objection = f"{noun.text!r} names a thing there, and no action"
    makes_one = not pattern.is_question and any(
        pattern.is_in(kind, slot.at - 1) for slot in pattern.slots for kind in ("purposes", "indefinite_articles")
    )
    if makes_one and language.has("alterations", request.word(0)) and request.word(0) != pattern.clause.tokens[0].word:
        fit.objection = f"it changes one that there is, and {pattern.intent} makes a new one"
    fit.objection = fit.objection or _part_of_a_value(fit, request, finder)
    helpers = [part for part in parts if part.at not in covering and _only_helps(part, verbs, request, fit)]
    for part in parts:
        if part.at in covering or part in helpers:
            continue
        if part.is_filler(pattern.is_question) or part.at < fit.lead_up:
            verbs += [part] if part.is_in("light_verbs") else []
        elif (
            part.senses & pattern.senses
            or things & part.meaning.keys()
            or (fit.sets_a_level and slot_words & part.meaning.keys())
            or part.senses & slot_words
            or language.stem(part.text) in slot_words
            or (pattern.clause.mood == "open question" and part.is_in("remainders"))
        ):
            agreeing += 1
        else:
            starts = part.senses & {"start", "activate"} or (takes_any_start and "play" in part.meaning)
            fit.left_over += [part] * (has_action or pattern.is_question or part.is_inflected or not starts)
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
    is_plain = not (is_guessed or loosest == VERY_LOOSE or fit.free_text)
    if (fit.slots and agreeing >= 2 and is_plain) or head_is_said:
        nouns = [needed for needed in fit.unsaid if not _is_action(needed, pattern)]
        fit.unsaid = [needed for needed in fit.unsaid if needed not in nouns]
        fit.looseness += len(nouns)
    if not agreeing:
        fit.objection = fit.objection or "nothing in it fits"


def fit_pattern(pattern: Pattern, request: Request, finder: MentionFinder) -> Fit:
    fit = Fit(pattern)
    _fill_slots(fit, request)
    parts = request.parts(frozenset(fit.hidden), pattern.senses)
    _account_for_words(fit, request, parts, finder)
    # Where "all" is a list's value, the sentence with a place for it beats one that takes it for a filler.
    unused = [request.word(one.start) for one in request.mentions if one.start not in fit.hidden]
    fit.looseness += sum(request.language.has("fillers", word) for word in unused) / 2
    fit.looseness += (pattern.is_question and not request.clause.is_question) / 4
    fit.objection = _mood_objection(pattern, request, parts) or fit.objection
    return fit
