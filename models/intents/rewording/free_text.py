"""Finds a wildcard's text in a rewording: what lies between the template's words before the slot and those after it."""

import itertools
from collections.abc import Collection

from wakeful.models.intents.rewording.parts import NEVER_OPEN_FREE_TEXT, read_parts
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.sentences.patterns import Pattern, Slot
from wakeful.models.languages.lexicon import VERY_LOOSE


def _start(pattern: Pattern, slot: Slot, request: Request, hidden: Collection[int], stop: int) -> int | None:
    """Where the free text starts, after the words that stand for the template's own, in their order.

    None if the request opens with any other.
    """
    language = request.language
    before = [part.senses for part in pattern.needed if part.at < slot.at]
    # A light verb is not needed elsewhere, but here it marks where the text begins.
    light = [
        part
        for part in read_parts(pattern.clause.language, pattern.clause.tokens[: slot.at])
        if part.is_in("light_verbs")
    ]
    needs_verb = bool(light) and not before
    verb_senses = {sense for part in light for sense, looseness in part.meaning.items() if looseness < VERY_LOOSE}
    start, last = 0, ""
    leading = language.all_of("quoting") if pattern.is_in("quoting", slot.at - 1) else [slot.preposition]
    parts = request.parts(frozenset(hidden), pattern.senses)
    own = itertools.takewhile(lambda one: one.is_filler(False) or pattern.senses & one.meaning.keys(), parts)
    ends = (
        (one.at for one in own if request.is_in("quoting", one.at) or one.stop in hidden)
        if len(pattern.slots) > 1
        else ()
    )
    lead_up_stop = max((at + (not request.is_in("quoting", at)) for at in ends), default=0)
    for part in parts:
        word = request.word(part.at)
        is_light = part.is_in("light_verbs") and not (part.is_inflected or part.is_in("auxiliaries"))
        if part.at >= stop:
            break
        if before and before[0] & part.meaning.keys():
            del before[0]
        elif needs_verb and (is_light or (verb_senses & part.meaning.keys() and not part.is_inflected)):
            needs_verb = False
        elif before or needs_verb:
            makes_a_noun = not start and language.is_any(word, "pointers", "articles")  # "that log is wet"
            if makes_a_noun or not part.is_filler(pattern.is_question):
                return None
        elif part.at < lead_up_stop:
            pass  # "send a message to Ines that"
        elif (last in leading and last not in ("", *(part.text for part in light))) or not (
            word in leading
            or language.is_any(word, "loose_particles", "recipients")
            or (pattern.is_in("articles", slot.at - 1) and language.has("articles", word))
        ):
            break
        # "Put milk down": only the words that stand together lead up to the text.
        size = sum(at not in hidden for at in range(part.at, part.stop))
        start = part.stop if size == len(part.text.replace("* ", "").split()) else part.at + 1
        last = word
    return None if before or needs_verb else start


def _stop(pattern: Pattern, slot: Slot, request: Request, hidden: Collection[int]) -> int | None:
    parts = request.parts(frozenset(hidden), pattern.senses)
    before = {sense for part in pattern.needed if part.at < slot.at for sense in part.senses}
    after = {sense for part in pattern.needed if part.at > slot.at for sense in part.senses}
    ends_in_slot = bool(hidden) and any(other.at > slot.at for other in pattern.slots)
    stop = len(request.clause.tokens)
    for part in reversed(parts if after or ends_in_slot else []):
        is_destination = request.language.has("destinations", part.text)
        is_idle = is_destination or (part.is_filler(pattern.is_question) and not part.is_in("light_verbs"))
        if not (part.senses & after or is_idle) or part.senses & before:
            break
        stop = part.at
        leads_on = any(later.senses & after for later in parts if later.at > part.at)
        if is_destination and (leads_on or (ends_in_slot and max(hidden) > part.at)):
            return stop
    return None if pattern.is_in("destinations", slot.at + 1) else stop


def free_text_span(pattern: Pattern, slot: Slot, request: Request, hidden: Collection[int]) -> list[int]:
    """The places of its tokens, or none. Those that are `hidden` have gone into other slots."""
    stop = _stop(pattern, slot, request, hidden)
    start = None if stop is None else _start(pattern, slot, request, hidden, stop)
    if start is None or stop is None:
        return []
    span = list(
        itertools.takewhile(lambda at: at not in hidden, itertools.dropwhile(hidden.__contains__, range(start, stop)))
    )
    if len(span) > 1 and stop < len(request.clause.tokens) and request.is_in("loose_particles", span[-1]):
        span.pop()
    tokens = [request.clause.tokens[at] for at in span]
    # A name stands before its noun, as in "a pasta timer".
    is_name = slot.at + 1 < len(pattern.clause.tokens) and not pattern.is_in("fillers", slot.at + 1)
    is_clause = any(request.language.first_of(kind, tokens[:2]) for kind in NEVER_OPEN_FREE_TEXT)
    if (is_name and any(token.number is not None for token in tokens)) or (is_clause and (is_name or not start)):
        return []
    return span
