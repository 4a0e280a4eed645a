"""Live text. The open utterance is decoded again and again, and a word is settled once two decodings agree on it."""

import itertools
import time
from collections.abc import Sequence
from dataclasses import replace

from wakeful.daemon.session.recordings import FEWEST_TELLING_WORDS, RecordingTranscriber, joint_for, timed_words
from wakeful.events import Event, Partial, Transcript, Word
from wakeful.models.frontend.features import STEP_S
from wakeful.models.frontend.frames import Frame
from wakeful.models.frontend.voice_activity import LIVE, Segment, Segmenter

_FIRST_STEPS = 20  # with the silence before the first word
_EVERY_STEPS = 8
_RARITY = 7  # each decoding takes the whole utterance, so a long one waits this share of its length
_UNFINISHED_S = 0.7  # what follows a word for this long may still change how it is heard


def _key(word: Word) -> str:
    return "".join(filter(str.isalnum, word.word.casefold()))


class Captions:
    def __init__(self, transcriber: RecordingTranscriber, has_partials: bool) -> None:
        self._transcriber, self._has_partials = transcriber, has_partials
        self._segmenter, self._quick = Segmenter(LIVE), replace(transcriber, engine=transcriber.engine.quick())
        self._language = transcriber.language
        self._begin_utterance()

    def _begin_utterance(self) -> None:
        self._settled: list[Word] = []
        self._tentative: list[Word] = []
        self._due_steps, self._compute_s = _FIRST_STEPS, 0.0

    @property
    def _may_change_language(self) -> bool:
        """Whether the language may still change. Settled words hold their utterance to their language."""
        return self._transcriber.follows_language and not self._settled

    def step(self, frame: Frame, is_hurried: bool = False) -> list[Event]:
        """A machine that has fallen behind gives no partials until it has caught up."""
        if segment := self._segmenter.step(frame):
            return self._end(segment)
        steps = self._segmenter.open_steps
        if is_hurried or not self._has_partials or steps < self._due_steps:
            return []
        self._due_steps, started_s = steps + max(_EVERY_STEPS, steps // _RARITY), time.perf_counter()
        events = self._settle(self._segmenter.so_far(), steps * STEP_S)
        self._compute_s += time.perf_counter() - started_s
        return events

    def finish(self) -> list[Event]:
        return self._end(segment) if (segment := self._segmenter.finish()) else []

    def _after_settled(self, words: Sequence[Word]) -> list[Word]:
        """A new decoding may spell or part the settled words otherwise, so they are told by their times."""
        if not self._settled:
            return list(words)
        last = self._settled[-1]
        same = (
            at for at, word in enumerate(words) if _key(word) == _key(last) and abs(word.start_s - last.start_s) < 0.3
        )
        if (at := next(same, None)) is not None:
            return list(words[at + 1 :])
        return [word for word in words if (word.start_s + word.end_s) / 2 > last.end_s]

    def _settle(self, segment: Segment, length_s: float) -> list[Event]:
        decoding = self._quick.decode(segment.audio, self._language, self._may_change_language)
        if not decoding.has_speech:
            return []
        recognition = decoding.recognize()
        words, earlier = self._after_settled(timed_words(recognition, segment.start_s)), self._tentative
        # The last word waits for the next, which decides its punctuation.
        whole = itertools.takewhile(lambda word: word.end_s < segment.start_s + length_s - _UNFINISHED_S, words[:-1])
        agreed = len(
            [*itertools.takewhile(lambda pair: _key(pair[0]) == _key(pair[1]), zip(whole, earlier, strict=False))]
        )
        if agreed and self._language and self._may_change_language:
            odds = decoding.language_odds
            if odds and max(odds, key=odds.__getitem__) != recognition.language:  # more speech may show a change
                agreed = 0
            else:
                self._language = recognition.language
        self._settled, self._tentative = self._settled + words[:agreed], words[agreed:]
        joint = joint_for(recognition.language)
        text, tentative = (joint.join(word.word for word in some) for some in (self._settled, self._tentative))
        return [Partial(text, tentative)] if agreed or words != earlier else []

    def _end(self, segment: Segment) -> list[Event]:
        heard = self._transcriber.read(
            self._transcriber.decodings([segment], self._language, self._may_change_language)
        )
        words = [*self._settled, *self._after_settled(heard.words)]
        text = joint_for(heard.language).join(word.word for word in words) if self._settled else heard.text
        compute_s, had_partial = round(self._compute_s + heard.compute_s, 3), bool(self._tentative)
        self._language = heard.language if len(heard.words) >= FEWEST_TELLING_WORDS else self._language
        self._begin_utterance()
        return [Transcript(text, heard.language, tuple(words), compute_s)] if text or had_partial else []
