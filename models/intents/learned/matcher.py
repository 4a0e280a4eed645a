"""Requests that no frame covers. The trained model proposes an intent, and the coverage check decides."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

from wakeful.models import weights
from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.coverage import SMALL_ROLES
from wakeful.models.intents.frames.matcher import FrameMatcher
from wakeful.models.intents.learned.tagger import IntentTagger, Tagging, model_words
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.understanding import Understanding

# It is chosen on the tuning half of benchmarks/household.py, where it keeps actions on other requests under 1%.
LEAST_PROBABILITY = 0.5
# A request so near to one of the user's own sentences is about that, even where it does not fit. It is chosen on the
# tuning homes of benchmarks/wrong_actions.py.
_NEAR_OWN_COSINE = 0.45
_NEAR_OWN_MULTILINGUAL_COSINE = 0.8  # that encoder's cosines are higher. Chosen on MASSIVE's tuning half
# Where the model is this sure of a lenient question, a few words may be new to it, as in "is it dry enough for a jog".
_SURE_PROBABILITY, _MOST_NEW_WORDS = 0.9, 3
_MOST_WORDS = 40
_KEPT_TAGGINGS = 32  # the readings of one spoken request are asked for more than once


@cache
def _wording(code: str) -> dict[str, frozenset[str]]:
    """For each intent, the words with which the training requests say it."""
    listed = json.loads(weights.WORDING.read_bytes()).get(code, {})
    return {intent: frozenset(words.split()) for intent, words in listed.items()}


def _own_names(request: Request) -> Iterator[str]:
    """The user's own values that it names, such as devices. Only free text may hold one, and then all of it."""
    tokens = request.clause.tokens
    for one in request.mentions:
        words = [token.word for token in tokens[one.start : one.stop]]
        if not all(word.isdigit() or request.language.listed(word) for word in words):
            yield request.text[tokens[one.start].start : tokens[one.stop - 1].stop]


class LearnedMatcher:
    def __init__(
        self,
        tagger: IntentTagger,
        frames: FrameMatcher,
        threshold: float,
        own_intents: Collection[str],
        with_actions: Collection[str],
    ) -> None:
        """It gives no intent that has the user's own sentences or action, which may need other slots."""
        self._own_intents, self._frames = own_intents, frames
        self.intents = frozenset(frames.open_frames.keys() & tagger.slots.keys()).difference(own_intents, with_actions)
        self._questions = {intent for intent, frame in frames.open_frames.items() if frame.effect == "answers"}
        self._tagger, self._least_probability = tagger, max(threshold, LEAST_PROBABILITY)
        self._tag = lru_cache(_KEPT_TAGGINGS)(self._tagging)

    def _tagging(self, text: str, code: str) -> Tagging | None:
        words = model_words(text, code)
        return self._tagger.tag(words, text, code) if 0 < len(words) <= _MOST_WORDS else None

    def match(self, request: Request, context: Context, nearest: Iterable[tuple[str, float]]) -> Understanding | None:
        """The intent that the trained model finds, or None. If words are left over, the result has no intent.

        `nearest` has the intents whose sentences are most like the request, each with its cosine.
        """
        language = request.language
        near = _NEAR_OWN_COSINE if language.code == "en" else _NEAR_OWN_MULTILINGUAL_COSINE
        if any(intent in self._own_intents and cosine >= near for intent, cosine in nearest):
            return None
        tagging = self._tag(request.text, language.code) if request.clause.tokens else None
        if not tagging or tagging.intent not in self.intents or tagging.probability < self._least_probability:
            return None
        is_asked = request.clause.may_be_question and not request.clause.is_question  # as in "radio on?"
        if is_asked and tagging.intent not in self._questions:
            return None
        # A question changes nothing, so it may have the words of any other question too.
        alike = self._questions if tagging.intent in self._questions else [tagging.intent]
        wording = frozenset[str]().union(*(_wording(language.code).get(intent, ()) for intent in alike))
        is_lenient = self._frames.open_frames[tagging.intent].is_lenient and tagging.probability >= _SURE_PROBABILITY
        new_words = _MOST_NEW_WORDS * is_lenient
        found = self._frames.proposed(request.text, context, tagging.intent, tagging.spans, wording, new_words)
        if not all(name in found.free_text for name in _own_names(request)):
            return None
        is_only_a_title = found.free_text and all(role.name in (*SMALL_ROLES, *tagging.spans) for role in found.roles)
        if is_only_a_title and any(part.senses & {"on", "off"} for part in request.parts()):
            return None  # what is turned on is a device, unless some phrase shows it to be music
        return replace(found, confidence=found.confidence * tagging.probability, is_learned=True)
