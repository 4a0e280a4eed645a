"""The "phrasing" part of the calibration: how people put things, learned from MASSIVE's English requests."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel
from sklearn.linear_model import LogisticRegression

from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.languages.interface import language
from wakeful.models.languages.lexicon import Lexicon
from wakeful.train.data.json_lines import read_rows
from wakeful.yaml_file import YamlFile

# The sense of our lexicon that each of these MASSIVE intents asks for.
_INTENTS_OF_A_SENSE = {
    "on": ("iot_hue_lighton", "iot_wemo_on"),
    "off": ("iot_hue_lightoff", "iot_wemo_off"),
    "up": ("iot_hue_lightup", "audio_volume_up"),
    "down": ("iot_hue_lightdim", "audio_volume_down"),
    "mute": ("audio_volume_mute",),
    "add": ("lists_createoradd",),
    "remove": ("lists_remove", "calendar_remove", "alarm_remove"),
    "play": ("play_music", "play_radio", "play_podcasts", "play_audiobook"),
    "start": ("iot_coffee", "iot_cleaning"),
}
_SENSES = {intent: sense for sense, intents in _INTENTS_OF_A_SENSE.items() for intent in intents}
_SLOT, _SLOT_WORD = re.compile(r"\[(\w+) : (.*?)\]"), "slot"
_OBJECT_OPENINGS = ("the", "my", "a", "an", "some", "this", "all", "to", _SLOT_WORD)
_NEVER_LEARNED = ("negations", "conditions", "times", "subjects", "auxiliaries", "question_words", "fillers")
_PURITY, _SURE_COUNT = 0.75, 5
_LEAST_VERB_COSINE = 0.62  # a rarer verb must also embed like one that is known to have the sense
_LEAST_OPENING_SCENARIOS = 3


class Request(BaseModel):
    text: str
    intent: str
    slots: str = ""

    @property
    def words(self) -> list[str]:
        return language("en").words(_SLOT.sub(_SLOT_WORD, self.slots))


def read_requests(path: Path) -> list[Request]:
    return read_rows(path, Request, "a request", '{"text": "play jazz", "intent": "play_music"}')


def _after_openings(words: Sequence[str], openings: set[tuple[str, ...]]) -> Sequence[str]:
    while size := next((size for size in range(len(words) - 1, 0, -1) if tuple(words[:size]) in openings), 0):
        words = words[size:]
    return words


def _is_plain_word(word: str, lexicon: Lexicon) -> bool:
    is_known = lexicon.listed(word) or any(lexicon.has(kind, word) for kind in _NEVER_LEARNED)
    return word.isalpha() and word != _SLOT_WORD and not is_known


def learn_addresses(requests: Sequence[Request], lexicon: Lexicon) -> list[str]:
    """Words that come before a whole request, whatever it is about. They are names for the assistant."""
    openings = {*lexicon.classes["openings"]}
    bare = [(_after_openings(request.words, openings), request.intent) for request in requests]
    starts = Counter(tuple(words[:2]) for words, _ in bare)
    scenarios, count, followed = defaultdict(set), Counter[str](), Counter[str]()
    for words, intent in bare:
        if len(words) > 2 and _is_plain_word(words[0], lexicon):
            count[words[0]] += 1
            rest = _after_openings(words[1:], openings)
            # "Tell me the time" is no opening before "me the time", since no request starts so.
            if starts[tuple(rest[:2])] >= _SURE_COUNT and not lexicon.has("fillers", rest[0]) and rest[0] != _SLOT_WORD:
                followed[words[0]] += 1
                scenarios[words[0]].add(intent.partition("_")[0])
    return sorted(
        word
        for word, seen in scenarios.items()
        if len(seen) >= _LEAST_OPENING_SCENARIOS and followed[word] >= max(count[word] / 2, _SURE_COUNT)
    )


def learn_verbs(
    requests: Sequence[Request], lexicon: Lexicon, openings: Sequence[str], embedder: Embedder
) -> dict[str, list[str]]:
    """By sense: the verbs, unknown to the lexicon, that open requests for that sense and hardly any other."""
    uses: dict[str, Counter[str | None]] = defaultdict(Counter)
    before = {*lexicon.classes["openings"], *((word,) for word in openings)}
    intents: dict[str, set[str]] = defaultdict(set)
    for request in requests:
        verb, following = [*_after_openings(request.words, before), "", ""][:2]
        if _is_plain_word(verb, lexicon) and following in _OBJECT_OPENINGS:
            uses[verb][_SENSES.get(request.intent)] += 1
            intents[verb].add(request.intent)

    def likeness(verb: str, sense: str) -> float:
        known = [phrase[0] for some in lexicon.phrases.values() for phrase, meant in some if meant.get(sense) == 0]
        return max(float(embedder.embed(f"{verb} it") @ embedder.embed(f"{other} it")) for other in set(known))

    verbs: dict[str, list[str]] = defaultdict(list)
    for verb, counts in sorted(uses.items()):
        ((sense, count),) = counts.most_common(1)
        if sense and count >= _PURITY * counts.total():
            to_beat = max([_LEAST_VERB_COSINE, *(likeness(verb, other) for other in lexicon.opposites.get(sense, ()))])
            carries_over = (
                count >= _SURE_COUNT and len(intents[verb] & {*_INTENTS_OF_A_SENSE[sense]}) > 1
            )  # "clean" starts a vacuum cleaner only
            verbs[sense] += [verb] if carries_over or likeness(verb, sense) > to_beat else []
    return {sense: some for sense, some in sorted(verbs.items()) if some}


def aside_examples(requests: Sequence[Request], written: Path) -> tuple[list[str], list[bool]]:
    """MASSIVE's remarks that stand for a request, as "it's too dark" does, are harmless too."""
    lists = {kind: [one.strip() for one in text.split(",")] for kind, text in YamlFile(written).content.items()}
    remark = re.compile(r"(it is|it's|i can't|i cannot|i am feeling|too) (?!time)[\w' ]{3,30}")
    about_home = [one.text for one in requests if one.intent.startswith(("iot", "audio"))]
    remarks = sorted({text for text in about_home if remark.fullmatch(text)})
    harmless, harmful = lists["harmless"] + remarks, lists["harmful"]
    return harmless + harmful, [True] * len(harmless) + [False] * len(harmful)


def aside_model() -> LogisticRegression:
    return LogisticRegression(C=300, max_iter=1000)


def fit_phrasing(data: Path, written_asides: Path, embedder: Embedder) -> dict[str, Any]:
    requests, lexicon = read_requests(data / "text/massive-en-train.jsonl"), Lexicon("en")
    texts, is_harmless = aside_examples(requests, written_asides)
    model = aside_model().fit([embedder.embed(text.lower()) for text in texts], is_harmless)
    openings = learn_addresses(requests, lexicon)
    return {
        "addresses": openings,
        "verbs": learn_verbs(requests, lexicon, openings, embedder),
        "asides": {"weights": np.round(model.coef_[0], 3).tolist(), "bias": round(float(model.intercept_[0]), 3)},
    }
