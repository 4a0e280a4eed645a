"""Orders, word errors, invented text and speed, against faster-whisper and hassil with the same threads.

An order counts if its intent and every slot are right; "noisy" is an even spread of 6 to 24 dB. The peer is
faster-whisper with whisper-base in int8 and beam 5, then hassil. Times are medians.
"""

import time
from collections.abc import Callable, Iterable
from typing import Any, Protocol

import numpy as np
from corpus import Corpus, add_speech_model, argument_parser, speech_end_s
from speech_peer import SILENCE_S, Peer

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.events import Transcript
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S
from wakeful.models.frontend.frames import FrontEnd
from wakeful.models.intents.interpretation import interpret
from wakeful.models.store.session import default_threads
from wakeful.train.data.manifest import Clip
from wakeful.train.evaluate.speech import count_errors
from wakeful.train.evaluate.spoken_intents import hear

Clips = Iterable[tuple[Clip, Floats]]
_NOISE_CLIPS = 20
_CUT_OFF_S = 0.1  # of speech still to come when a request is ended


class System(Protocol):
    def transcribe(self, samples: Floats) -> str: ...
    def understand(self, samples: Floats) -> list[tuple[str, dict[str, Any]]]: ...


class Wakeful:
    def __init__(self, corpus: Corpus, model: str = "base") -> None:
        self.registry = ModelRegistry(
            Config(intents=[corpus.order_intents], speech={"model": model}), built_in_intents=False
        )

    def transcribe(self, samples: Floats) -> str:
        return self.registry.transcriber("en").transcribe([samples]).text

    def understand(self, samples: Floats) -> list[tuple[str, dict[str, Any]]]:
        commands = map(self.registry.policy.decide, hear(self.registry, samples))
        return [(one.intent, one.slots) for one in commands if one.intent]

    def answer_time_s(self, samples: Floats) -> tuple[float, float]:
        """Where in the audio the request ends, and when its intent is ready if steps arrive in real time."""
        registry = self.registry
        steps = FrontEnd(registry.phoneme_model).feed_all([samples], silent_steps=50)
        listening = Listening(registry.recognizer, registry.grammar, "en", registry.config.speech)
        request, heard_s, clock_s = Endpointer(listening, 0, next(steps)), STEP_S, 0.0
        while True:
            started, heard_s = time.perf_counter(), heard_s + STEP_S
            ended = [event for event in request.step(next(steps)) if isinstance(event, Transcript)]
            if ended:
                interpret(ended[0].text, ended[0].readings, registry.matcher.understand)
            clock_s = max(clock_s, heard_s) + time.perf_counter() - started
            if ended:
                return heard_s, clock_s


def orders_right(system: System, orders: Clips) -> tuple[float, float]:
    """The share that is right in every slot, and the median seconds that one takes."""
    right, times_s = [], []
    for clip, samples in orders:
        started = time.perf_counter()
        right.append(system.understand(samples) == [(clip.fields["intent"], clip.fields["slots"])])
        times_s.append(time.perf_counter() - started)
    return float(np.mean(right)), float(np.median(times_s))


def word_errors(system: System, sentences: Clips) -> tuple[float, float]:
    counts, times_s = [], []
    for clip, samples in sentences:
        started = time.perf_counter()
        text = system.transcribe(samples)
        times_s.append(time.perf_counter() - started)
        counts.append(count_errors(clip.text or "", text, "en"))
    errors, words = np.sum(counts, axis=0)
    return errors / words, float(np.median(times_s))


def compare(corpus: Corpus, every: int, model: str) -> None:
    ours, peer = Wakeful(corpus, model), Peer(corpus.order_intents)
    orders, sentences = corpus.load("orders", every), corpus.load("speech-en", every)

    def both(measure: Callable[[System, Clips], tuple[float, float]], clips: Clips) -> list[tuple[float, float]]:
        return [measure(system, clips) for system in (ours, peer)]

    clean, noisy = both(orders_right, orders), both(orders_right, list(corpus.noisy(orders)))
    read, kitchen = both(word_errors, sentences), np.array_split(corpus.noises[0], _NOISE_CLIPS)
    invented = [sum(bool(system.transcribe(clip)) for clip in kitchen) for system in (ours, peer)]
    forced = sum(bool(ours.understand(samples)) for _, samples in sentences)
    live = np.array([np.array(ours.answer_time_s(samples)) - speech_end_s(samples) for _, samples in orders])
    seconds = {
        "an order to its intent, s": [time_s for _, time_s in clean],
        "a read sentence to text, s": [time_s for _, time_s in read],
        "last word to intent, live, s": [float(np.median(live[:, 1])), SILENCE_S + clean[1][1]],
    }
    shares = {"orders right, clean": clean, "orders right, noisy": noisy, "word errors": read}
    print_table(
        ("", "Wakeful", "peer", "ratio"),
        [
            *((name, *(f"{share:.1%}" for share, _ in pair), "") for name, pair in shares.items()),
            (f"of {_NOISE_CLIPS} kitchen clips, give text", *invented, ""),
            (f"of {len(sentences)} other sentences, orders", forced, "", ""),
            ("live requests cut off", f"{np.mean(live[:, 0] < -_CUT_OFF_S):.1%}", "", ""),
            *((name, f"{own:.3f}", f"{other:.3f}", f"{own / other:.2f}") for name, (own, other) in seconds.items()),
        ],
    )
    length_s = np.median([len(samples) for _, samples in orders]) / SAMPLE_RATE_HZ
    print(f"{len(orders)} orders of {length_s:.1f} s at the median; {default_threads()} threads")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth recording")
    add_speech_model(parser)
    arguments = parser.parse_args()
    compare(arguments.corpus, arguments.every, arguments.model)
