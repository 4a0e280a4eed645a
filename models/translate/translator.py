"""Text of any length from one language into another. A model is loaded when a text first needs it."""

import heapq
import re
import threading
import time
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wakeful.errors import ModelError
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.catalog import CATALOG, Source
from wakeful.models.store.fetcher import Fetcher
from wakeful.models.store.mapped import MappedModel
from wakeful.models.translate import stand_ins
from wakeful.models.translate.model import TranslationModel
from wakeful.models.translate.pairs import T5_PAIRS, Leg, Pairs
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES, cut_to_fit, gap_in, split_sentences

_WORD = re.compile(r"[^\s.,!?]+(?:[.,!?]+[^\s.,!?]+)*")
_RESCUE_BEST = 6  # hypotheses to look through for one that has every code


@dataclass(frozen=True)
class Candidate:
    text: str
    score: float = 0.0  # log probability over length ** alpha, summed over the sentences
    left_as_is: tuple[str, ...] = ()  # sentences in which the model would have lost a name

    def then(self, gap: str, later: "Candidate") -> "Candidate":
        return Candidate(self.text + gap + later.text, self.score + later.score, self.left_as_is + later.left_as_is)


def best_sequels(earlier: Sequence[Candidate], gap: str, later: Sequence[Candidate], count: int) -> list[Candidate]:
    joined = (first.then(gap, second) for first in earlier for second in later)
    return heapq.nlargest(count, joined, key=lambda candidate: candidate.score)


class Translator:
    def __init__(
        self,
        pairs: Pairs | None = None,
        fetcher: Fetcher | None = None,
        after_unloading: Callable[[], None] = lambda: None,
        idle_s: float = 300,
    ) -> None:
        """After `idle_s` without work, the models leave memory again."""
        self.pairs, self._fetcher = pairs or Pairs(), fetcher or Fetcher()
        self._models: dict[Source, TranslationModel] = {}
        self._after_unloading, self._idle_s, self._used_at_s = after_unloading, idle_s, 0.0
        self._damaged: set[Source] = set()
        self._troubles: list[str] = []

    def prepare(self, source: str, target: str) -> None:
        """Downloads what the pair needs, and loads nothing."""
        for leg in self.pairs.route(source, target):
            try:
                self._fetcher.get(leg.model)
            except ModelError as error:
                if leg.model not in (*CATALOG.values(), *self.pairs.chosen.values()):
                    raise type(error)(f"{error} Without it there is {T5_PAIRS}, and speech to en.") from error
                raise

    def model(self, leg: Leg) -> TranslationModel:
        self._used_at_s = time.monotonic()
        if not (model := self._models.get(leg.model)):
            model = self._models[leg.model] = self._load(leg)
            threading.Thread(target=self._unload_when_idle, args=(leg.model,), daemon=True).start()
        return model

    def _load(self, leg: Leg) -> TranslationModel:
        stored = self._fetcher.get(leg.model)
        try:
            model = TranslationModel(MappedModel(stored.folder))
        except ModelError as error:
            if leg.model not in self._damaged:
                self._damaged.add(leg.model)
                self._troubles.append(f"Cannot translate {leg.source} to {leg.target}: {error}")
            raise
        self._damaged.discard(leg.model)
        return model

    def take_troubles(self) -> list[str]:
        """A message for each model newly found damaged. A dialogue goes on without it, so nothing else would tell."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def _unload_when_idle(self, source: Source) -> None:
        while (left_s := self._used_at_s + self._idle_s - time.monotonic()) > 0:
            time.sleep(left_s)
        self._models.pop(source, None)
        self._after_unloading()

    def translate(self, text: str, source: str, target: str, options: BeamOptions | None = None) -> str:
        return self.candidates(text, source, target, options or BeamOptions())[0].text

    def candidates(
        self, text: str, source: str, target: str, options: BeamOptions, keep: Sequence[str] = ()
    ) -> list[Candidate]:
        """Up to `options.best` translations, best first. Line breaks stay, and so do the words in `keep`."""
        self.prepare(source, target)
        text, kept = stand_ins.hide(text, keep)  # first of all, since a name may hold a full stop
        found, route = [Candidate(text)], self.pairs.route(source, target)
        for leg in route:
            lost = found[0].left_as_is
            found = self._text(found[0].text, leg, options if leg is route[-1] else replace(options, best=1))
            found = [replace(one, left_as_is=lost + one.left_as_is) for one in found]
        return [replace(one, text=stand_ins.reveal(one.text, kept)) for one in found]

    def _text(self, text: str, leg: Leg, options: BeamOptions) -> list[Candidate]:
        found, gap = [Candidate("")], ""
        for sentence, next_gap in split_sentences(text, leg.source):
            for part in cut_to_fit(sentence, self.model(leg).fits):
                found = best_sequels(found, gap, self._sentence(part, leg, options), options.best)
                gap = gap_in(leg.target, " ")
            gap = gap_in(leg.target, next_gap)
        return found

    def _sentence(self, sentence: str, leg: Leg, options: BeamOptions) -> list[Candidate]:
        model = self.model(leg)
        words = [] if leg.source in UNSPACED_LANGUAGES else _WORD.findall(sentence)
        unreadable = [word for word in words if not model.can_read(unicodedata.normalize("NFC", word))]
        plain, hidden = stand_ins.hide(sentence, unreadable)
        if not any(map(str.isalpha, stand_ins.CODE.sub("", plain))):
            return [Candidate(sentence)]
        start = model.start(plain, leg.source, leg.target)
        for attempt in (options, options.for_best(max(options.best + 1, _RESCUE_BEST))):
            scores: dict[str, float] = {}  # two ways to spell one text count once
            for one in model.search(start, attempt):
                if stand_ins.came_through(plain, text := model.vocabulary.text(one.tokens)):
                    score = options.normalized(one.log_probability, len(one.tokens))
                    scores.setdefault(stand_ins.reveal(text, hidden), score)
            if len(scores) >= options.best:
                break
        found = [Candidate(text, score) for text, score in scores.items()][: options.best]
        return found or [Candidate(sentence, left_as_is=(sentence,))]
