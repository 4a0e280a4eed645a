"""The trained intent and slot model: a small int8 network on MiniLM's word vectors, for the built-in skills."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wakeful.errors import ModelError
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities
from wakeful.models.intents.encoders.embeddings import PieceEmbedder
from wakeful.models.languages.interface import Token, language
from wakeful.models.store.session import open_session

FORMAT_VERSION = 1
WORD_BUCKETS = 4096
OTHER_LANGUAGES = ("de", "fr", "es")  # those that the multilingual model was trained on
OTHER = "other"  # every class whose name starts so is a kind of request that no skill serves
_SYMBOLS = {"+": "plus", "*": "times", "×": "times", "/": "over", "÷": "over", "-": "minus", "^": "power", "&": "and"}
_SYMBOL = re.compile(r"[+*×÷^&]|(?<=\s)[/-](?=\s)")
_ANY_NUMBER = "7"
# A word that joins the one before it, and the word that both become.
_JOINED = {("a", "m"): "am", ("p", "m"): "pm", ("f", "m"): "fm"} | {
    (number, ending): "third" for number in ("1", _ANY_NUMBER) for ending in ("st", "nd", "rd", "th")
}


def model_words(text: str, code: str = "en") -> list[Token]:
    """The words that the model reads. "7:30 p.m." and "seven thirty p. m." give the same, as typing and speech must."""
    symbols = [Token(_SYMBOLS[found[0]], *found.span()) for found in _SYMBOL.finditer(text)]
    words: list[Token] = []
    for token in sorted([*language(code).tokenize(text), *symbols], key=lambda token: token.start):
        word = _ANY_NUMBER if token.word[-1].isdigit() and token.word not in ("0", "1") else token.word
        last = words[-1].word if words else ""
        if joined := _ANY_NUMBER if word.isdigit() and last.isdigit() else _JOINED.get((last, word)):
            words[-1] = replace(words[-1], word=joined, stop=token.stop)
        elif word not in ",?":
            words.append(replace(token, word=word))
    return words


def word_features(text: str, tokens: Sequence[Token], code: str) -> list[str]:
    """The key of each word in the model's own word table.

    In another language, a word of a time counts as its entity's kind, and a word of the lexicon as its sense.

    The languages then share what was learned of each.
    """
    if code == "en":
        return [token.word for token in tokens]
    sentence, own = read_entities(text, Setting(code, date.today())), language(code)
    timed = [one for one in sentence.entities if one.kind in ("when", "duration")]

    def feature(token: Token) -> str:
        kinds = (
            one.kind
            for one in timed
            if sentence.words[one.start].start <= token.start < sentence.words[one.stop - 1].stop
        )
        meanings = (meaning for phrase, meaning in own.listed(token.word) if phrase == (token.word,))
        senses = (sense for meaning in meanings for sense, looseness in meaning.items() if not looseness)
        return max(kinds, default="") or min(senses, default=token.word)

    return [*map(feature, tokens)]


def word_buckets(words: Sequence[str]) -> NDArray[np.int64]:
    """Rows of the model's own word table, which tells "up" from "down" better than MiniLM. Row 0 is the sentence's."""
    return np.array([0, *(1 + zlib.crc32(word.encode()) % (WORD_BUCKETS - 1) for word in words)])


@dataclass(frozen=True)
class Tagging:
    intent: str  # the likeliest of the skills' intents, even where another kind of request is likelier
    probability: float
    spans: Mapping[str, tuple[int, int]]  # where each slot's words are in the text


def _best_run(log_odds: Floats) -> tuple[int, int] | None:
    """The first and the last place of the run with the greatest sum, if that is above zero."""
    sums = np.concatenate([[0], np.cumsum(log_odds)])
    gains = np.triu(sums[None] - sums[:, None])
    start, stop = np.unravel_index(gains.argmax(), gains.shape)
    return (int(start), int(stop) - 1) if gains.max() > 0 else None


class IntentTagger:
    def __init__(self, embedder: PieceEmbedder, graph: Path | bytes = weights.INTENT_TAGGER) -> None:
        self._embedder, self._session = embedder, open_session(graph, 1, inputs=("vectors", "words"))
        metadata = self._session.get_modelmeta().custom_metadata_map
        if metadata.get("version") != str(FORMAT_VERSION):
            raise ModelError(f"This wakeful reads intent models of version {FORMAT_VERSION}. Reinstall wakeful.")
        self.slots: dict[str, list[str]] = json.loads(metadata["slots"])  # for each class, in the model's order
        self._classes, self._tags = list(self.slots), json.loads(metadata["tags"])
        self._is_other = np.array([name.startswith(OTHER) for name in self._classes])

    def tag(self, tokens: Sequence[Token], text: str = "", code: str = "en") -> Tagging:
        """Finds the intent and marks the slots.

        `tokens` come from `model_words`, and there is at least one. Only another language needs the `text`.
        """
        vectors = self._embedder.sentence_and_word_vectors([token.word for token in tokens])
        inputs = {"vectors": vectors, "words": word_buckets(word_features(text, tokens, code))}
        (probabilities,), tag_logits = self._session.run(None, inputs)
        best = int(np.where(self._is_other, -1, probabilities).argmax())
        slots = self.slots[self._classes[best]]
        logits = tag_logits[:, [0, *map(self._tags.index, slots)]]  # the first tag is that of a word in no slot
        spans = {}
        for column, slot in enumerate(slots, 1):
            if run := _best_run(logits[:, column] - np.delete(logits, column, axis=1).max(axis=1)):
                spans[slot] = tokens[run[0]].start, tokens[run[1]].stop
                logits[run[0] : run[1] + 1, 0] = 1e4  # no other slot may have these words
        return Tagging(self._classes[best], float(probabilities[best]), spans)
