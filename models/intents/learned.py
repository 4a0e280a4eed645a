"""Requests that no sentence fits, as the trained model reads them. Rules keep it from acting on what is no command."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import compress, pairwise

from wakeful.models import weights
from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.matcher import FrameMatcher
from wakeful.models.intents.glossed import in_english
from wakeful.models.intents.request import Request
from wakeful.models.intents.tagger import IntentTagger, Tagging, model_words
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import Language

# It is chosen on the tuning half of benchmarks/household.py, where it keeps actions on other requests under 1%.
LEAST_PROBABILITY = 0.5
DELETING_INTENTS = frozenset({"CancelAlarm", "CancelReminder", "CancelTimer", "ClearList", "RemoveFromList"})
# A request so near to one of the user's own sentences is about that, even where it does not fit. It is chosen on the
# tuning homes of benchmarks/wrong_actions.py.
_NEAR_OWN_COSINE = 0.45
_NEAR_OWN_MULTILINGUAL_COSINE = 0.8  # that encoder's cosines are higher. Chosen on MASSIVE's tuning half
_LEAST_FOR_A_TITLE = 0.7  # with no "play", since any odd words could be the name of a song
_ANY_WORDS = ("song", "album", "artist", "query")
_MUSIC_WORDS = frozenset({"song", "songs", "album", "music", "some", "by", "podcast", "playlist"})
_OF_SOUND = ("VolumeUp", "VolumeDown", "Mute", "Unmute", "PlayMedia")
_SOUND_WORDS = _MUSIC_WORDS | {"volume", "sound", "speaker", "voice", "radio", "track", "louder", "quieter", "mute"}
_MOST_WORDS = 40
_OPENING_WORDS = 4  # of a question. A later negation only colours it: "it's cold out, isn't it"
_KEPT_TAGGINGS = 32  # the readings of one spoken request are asked for more than once
# These only answer, so a condition or a time is a part of their question.
_QUESTIONS = frozenset(
    {"GetTime", "GetDate", "ConvertTime", "DaysUntil", "GetWeather", "Calculate", "ConvertUnits", "Spell", "Help"}
    | {"ReadList", "AlarmStatus", "ReminderStatus", "TimerStatus", "NowPlaying"}
)
# Any other would happen at once, whatever time the request names.
_WITH_A_TIME = frozenset({"SetAlarm", "CancelAlarm", "SetReminder", "CancelReminder", "CreateList"})
_WITH_A_DELAY = _WITH_A_TIME | {"StartTimer", "Snooze"}
_OF_A_NUMBER = ("SetVolume", "Calculate")  # "set it to 20" may as well speak of the heating
_NOT_FREE_TEXT = ("place", "to_place")  # "how warm is it in the study" asks about the home, and not about a town


def _without_idioms(language: Language, words: Sequence[str]) -> list[str]:
    """Less the phrases that only look like a negation or a condition, such as "don't let me forget"."""
    kept, at = [], 0
    while at < len(words):
        size = language.phrase_at(words, at, "harmless_idioms")
        kept += [] if size else [words[at]]
        at += size or 1
    return kept


def _word_objection(language: Language, intent: str, word: str, after: str) -> str:
    if language.has("negations", word):
        return f"it has the negation {word!r}"
    if intent in _QUESTIONS:
        return ""
    if language.has("conditions", word) and after:
        return f"{word!r} gives a condition or an exception"
    if language.has("doubts", word):
        return f"with {word!r} it may be no command"
    is_delay = after[:1].isdigit() and (word == "in" or (word == "at" and intent != "SetVolume"))
    if (is_delay and intent not in _WITH_A_DELAY) or (language.has("times", word) and intent not in _WITH_A_TIME):
        return f"it gives a time, which {intent} has no place for"
    if intent in ("Next", "Previous") and language.units.get(word) in ("second", "minute"):
        return "it asks to seek within a track"
    if word == "in" and after.isalpha() and not language.listed(after) and intent in DELETING_INTENTS:
        return f"{intent} has no place for {after!r}"
    return ""


def _lacks_its_subject(language: Language, tagging: Tagging, said: Sequence[str]) -> bool:
    """The multilingual model goes by a request's shape, and would take "lower your head" for the volume."""
    if tagging.intent == "Spell":
        return not any(word.startswith(("spel", "how", "what")) for word in said)
    if tagging.intent in ("AddToList", "RemoveFromList"):
        has_a_plain_verb = said[0] in ("put", "set") or not language.listed(said[0])
        return has_a_plain_verb and "list" not in said and "list" not in tagging.spans and said[1:2] == ["the"]
    is_of_a_thing = len(said) == 3 and said[1] in ("the", "your", "you") and said[2] not in _SOUND_WORDS
    return is_of_a_thing and tagging.intent in _OF_SOUND and not tagging.spans


def _objection(request: Request, tagging: Tagging) -> str:
    """The words in a slot are not checked, since a song may be called "Don't Stop"."""
    language, tokens = request.language, request.clause.tokens
    said = [token.word for token in tokens]
    spans = [span for slot, span in tagging.spans.items() if slot not in _NOT_FREE_TEXT]
    outside = [not any(start <= token.start < stop for start, stop in spans) for token in tokens]
    for start, stop in (span for slot, span in tagging.spans.items() if slot != "song"):
        if language.is_denied(request.text[start:stop]):
            return f"{request.text[start:stop]!r} begins or ends with a negation"
    if (name := tagging.spans.get("name")) and request.text[: name[0]].endswith(" in "):
        return "it names a place, and no timer or alarm"
    is_question, is_bare_word = tagging.intent in _QUESTIONS, len(tokens) == 1 and tagging.intent == "PlayMedia"
    # What is turned on is a device, unless something else shows it to be music.
    is_switched = said[0] in ("turn", "switch") and bool(tagging.spans.keys() & _ANY_WORDS)
    is_doubtful = tagging.probability < _LEAST_FOR_A_TITLE or (is_switched and _MUSIC_WORDS.isdisjoint(said))
    is_unasked = tagging.intent == "PlayMedia" and "play" not in said and is_doubtful
    if is_bare_word or is_unasked or not (is_question or any(outside)):
        return "it is only a name"
    if language.code != "en" and _lacks_its_subject(language, tagging, said):
        return f"nothing shows that it is about {tagging.intent}"
    outside[0] |= language.has("negations", tokens[0].word)
    for mention in request.mentions:
        named = [tokens[at].word for at in range(mention.start, mention.stop) if outside[at]]
        if not all(word.isdigit() or language.listed(word) for word in named):
            return f"it names {' '.join(named)!r}, which is one of your own values"
    if (
        tagging.intent in _OF_A_NUMBER
        and "it" in said
        and all(word.isdigit() or word == said[0] or word in ("it", "to", "at", "please") for word in said)
    ):
        return "it does not say what the number is for"
    words = _without_idioms(language, [token.word for token in compress(tokens, outside)])
    for word, after in pairwise([*(words[:_OPENING_WORDS] if is_question else words), ""]):
        if objection := _word_objection(language, tagging.intent, word, after):
            return objection
    if is_question:
        return ""
    if language.has("other_people", tokens[0].word):
        return "it is about someone else"
    return "it is a question, not a command" * language.has("asking_about", tokens[0].word)


def _with_whole_item(request: Request, spans: Mapping[str, tuple[int, int]]) -> dict[str, tuple[int, int]]:
    """The model sometimes ends an item early, as in "tent" for "tent pegs". It goes on to the next common word."""
    if "item" not in spans:
        return dict(spans)
    start, stop = spans["item"]
    for token in (token for token in request.clause.tokens if token.start >= stop):
        is_taken = any(first <= token.start < last for first, last in spans.values())
        if is_taken or request.language.listed(token.word) or token.word in ("list", "added", "too"):
            break
        stop = token.stop
    return {**spans, "item": (start, stop)}


@cache
def _wording(code: str) -> dict[str, frozenset[str]]:
    """For each intent, the words with which the training requests say it."""
    listed = json.loads(weights.WORDING.read_bytes()).get(code, {})
    return {intent: frozenset(words.split()) for intent, words in listed.items()}


class LearnedMatcher:
    def __init__(
        self,
        tagger: IntentTagger,
        slots: Mapping[str, Collection[str]],
        threshold: float,
        own_intents: Collection[str] = (),
        frames: FrameMatcher | None = None,
    ) -> None:
        """`slots` has the intents that it may give, each with the slots that its skill takes."""
        self._own_intents, self._frames = own_intents, frames
        self.intents, self._slots = frozenset(slots.keys() & tagger.slots.keys()), slots
        self._tagger, self._least_probability = tagger, max(threshold, LEAST_PROBABILITY)
        self._tag = lru_cache(_KEPT_TAGGINGS)(self._tagging)

    def _tagging(self, text: str, code: str) -> Tagging | None:
        words = model_words(text, code)
        return self._tagger.tag(words, text, code) if 0 < len(words) <= _MOST_WORDS else None

    def match(self, request: Request, context: Context, nearest: Iterable[tuple[str, float]]) -> Understanding | None:
        """None unless the model takes it for one of the intents. With an objection, it has a reason and no intent.

        `nearest` has the intents whose sentences are most like the request, each with its cosine.
        """
        near = _NEAR_OWN_COSINE if request.language.code == "en" else _NEAR_OWN_MULTILINGUAL_COSINE
        if any(intent in self._own_intents and cosine >= near for intent, cosine in nearest):
            return None
        text, tagging = request.text, self._tag(request.text, request.language.code) if request.clause.tokens else None
        if not tagging or tagging.intent not in self.intents or tagging.probability < self._least_probability:
            return None
        if self._frames and tagging.intent in self._frames.open_frames:
            wording = _wording(request.language.code).get(tagging.intent, frozenset())
            named = {request.word(at) for at in request.named if not request.language.listed(request.word(at))}
            found = self._frames.proposed(text, context, tagging.intent, tagging.spans, wording - named)
            return replace(found, confidence=found.confidence * tagging.probability, is_learned=True)
        if objection := _objection(request := in_english(request), tagging):
            return Understanding(text, reason=objection)
        spans = sorted(_with_whole_item(request, tagging.spans).items(), key=lambda one: one[1])
        slots = {slot: text[start:stop] for slot, (start, stop) in spans if slot in self._slots[tagging.intent]}
        free_text = " ".join(slots.values())
        return Understanding(text, tagging.intent, slots, tagging.probability, free_text=free_text, is_learned=True)
