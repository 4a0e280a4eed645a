"""Requests with a pause after words that are already a whole command, and the same commands when they are over."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from corpus import Corpus, argument_parser, speech_span
from living_room_scenes import PARTS

from wakeful import Assistant, Intent
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.sound.living_room import in_room
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.synthetic.voices import PiperSpeakers

_KINDS = ("timers", "clock", "orders")
_PAUSES_S = (0.45, 0.6, 1.0, 1.5)
_CORRECTABLE = (
    ("Wake me at seven", "on Saturday"),
    ("What time is it", "in London"),
    ("Set a timer for ten minutes", "and thirty seconds"),
    ("What time is it", "in New York"),
    ("Set an alarm for eight", "on the last day of the month"),
    ("What day is it", "tomorrow"),
    ("What is the date", "next Friday"),
)
_FADE = np.linspace(0, 1, 240, dtype=np.float32)


@dataclass(frozen=True)
class Request:
    kind: str
    pieces: list[Floats]  # a pause goes between them
    meant: tuple[str, dict[str, Any]]


def trimmed(samples: Floats) -> Floats:
    words = levelled(samples[max(speech_span(samples).start - 320, 0) : speech_span(samples).stop + 640])
    words[: len(_FADE)] *= _FADE
    words[-len(_FADE) :] *= _FADE[::-1]
    return words


def _meaning(intent: Intent) -> tuple[str, dict[str, Any]]:
    """Without the slot that only quotes the words, which has digits when they are spoken."""
    return str(intent.intent), {name: one for name, one in intent.slots.items() if name != "when"}


class Requests:
    def __init__(self, corpus: Corpus, assistant: Assistant, part: str) -> None:
        self._corpus, self._assistant, self._part = corpus, assistant, PARTS.index(part)
        self._transcriber = assistant.registry.transcriber("en", assistant.registry.grammar)
        self._speakers = PiperSpeakers()

    def _spoken(self, text: str, voice: int) -> Floats:
        path = cache_folder() / f"benchmarks/pauses-piper-{self._part}-{voice}-{text}.npy"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            ipa = " ".join(espeak_sentences(text))
            np.save(path, self._speakers.speak(ipa, np.random.default_rng([self._part, voice])))
        return trimmed(np.load(path))

    def _cut_before(self, word: str, samples: Floats, words_later: int = 0) -> list[Floats]:
        """Splits the audio at the quietest 10 ms near the word's start. It gives nothing if the word was not heard."""
        words = self._transcriber.transcribe([samples]).words
        starts_s = [later.start_s for one, later in zip(words, words[words_later:], strict=False) if one.word == word]
        if not starts_s:
            return []
        first = int((starts_s[0] - 0.08) * SAMPLE_RATE_HZ)
        at = first + 160 * int(samples[first : first + 1600].reshape(-1, 160).var(axis=1).argmin())
        return [trimmed(samples[:at]), trimmed(samples[at:])]

    def timers(self, count: int) -> Iterator[Request]:
        for voice in range(count):
            hours, minutes = 2 + voice % 4, 5 * (2 + voice % 9)
            first, rest = (
                f"Set a timer for {spoken_numbers(hours)[0]} hours",
                f"and {spoken_numbers(minutes)[0]} minutes.",
            )
            whole = ("StartTimer", {"hours": hours, "minutes": minutes})
            yield Request("timer, over", [self._spoken(f"{first}.", voice)], ("StartTimer", {"hours": hours}))
            yield Request("timer, with a comma", [self._spoken(f"{first},", voice), self._spoken(rest, voice)], whole)
            if pieces := self._cut_before("and", self._spoken(f"{first}, {rest}", voice)):
                yield Request("timer, cut", pieces, whole)

    def clock(self, count: int) -> Iterator[Request]:
        """Questions, which are answered sooner, and commands that can be corrected. They mean what they would typed."""
        for voice in range(count):
            first, rest = _CORRECTABLE[voice % len(_CORRECTABLE)]
            short, whole = (self._typed(text) for text in (first, f"{first} {rest}"))
            yield Request("clock, over", [self._spoken(f"{first}.", voice)], short)
            yield Request("clock, in two", [self._spoken(f"{first}.", voice), self._spoken(f"{rest}.", voice)], whole)
            if pieces := self._cut_before(rest.split()[0], self._spoken(f"{first} {rest}.", voice)):
                yield Request("clock, cut", pieces, whole)

    def _typed(self, text: str) -> tuple[str, dict[str, Any]]:
        return next(_meaning(one) for one in self._assistant.stream().read(text) if isinstance(one, Intent))

    def orders(self, count: int) -> Iterator[Request]:
        for clip, samples in load_clips(self._corpus.clips("orders")[self._part :: 2][:count]):
            meant = clip.fields["intent"], clip.fields["slots"]
            yield Request("real order, over", [trimmed(samples)], meant)
            if pieces := self._cut_before("with", trimmed(samples)):
                yield Request("real order, cut", pieces, meant)
            if pieces := self._cut_before("and", trimmed(samples), 1) or self._cut_before("with", trimmed(samples), 1):
                yield Request("real order, cut in a phrase", pieces, meant)


def scene(call: Floats, request: Request, pause_s: float) -> tuple[Floats, float]:
    """The call and the paused request in a quiet room, and the second at which the last word ends."""
    first, *rest = request.pieces
    paused = [np.pad(one, (int(pause_s * SAMPLE_RATE_HZ), 0)) for one in rest]
    speech = np.concatenate([np.pad(trimmed(call), (SAMPLE_RATE_HZ, SAMPLE_RATE_HZ // 4)), first, *paused])
    samples = in_room(np.pad(speech, (0, 3 * SAMPLE_RATE_HZ)), None, None, np.random.default_rng(0))
    return samples, speech_span(speech).stop / SAMPLE_RATE_HZ


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--count", type=int, default=20, metavar="N", help="voices, and real orders (default 20)")
    parser.add_argument("--pauses", type=float, nargs="+", default=_PAUSES_S, metavar="S")
    parser.add_argument("--kinds", nargs="+", choices=_KINDS, default=_KINDS)
    arguments = parser.parse_args()
    corpus: Corpus = arguments.corpus
    assistant = Assistant(Config(intents=[corpus.home, corpus.order_intents]))
    requests = Requests(corpus, assistant, arguments.part)
    calls = [one for _, one in load_clips([clip for clip in corpus.clips("wake") if clip.text == "jarvis"][:12])]
    results: dict[tuple[str, float], list[tuple[bool, bool, float]]] = {}
    for index, request in enumerate(
        one for kind in arguments.kinds for one in getattr(requests, kind)(arguments.count)
    ):
        for pause_s in arguments.pauses if len(request.pieces) > 1 else [0]:
            samples, end_s = scene(calls[index % len(calls)], request, pause_s)
            intents = [one for one in assistant.stream().feed(samples) if isinstance(one, Intent) and one.intent]
            done = [*map(_meaning, intents)]
            delay_s = (intents[-1].at_s or 0) - end_s if done[-1:] == [request.meant] else np.nan
            outcome = done == [request.meant], done[-1:] == [request.meant], delay_s
            results.setdefault((request.kind, pause_s), []).append(outcome)
    print_table(
        ("request", "pause s", "count", "right at once", "right in the end", "median delay s"),
        [
            (
                kind,
                pause_s or "",
                len(some),
                *np.sum(some, axis=0)[:2].astype(int),
                f"{np.nanmedian(some, axis=0)[2]:.2f}",
            )
            for (kind, pause_s), some in sorted(results.items())
        ],
    )


if __name__ == "__main__":
    main()
