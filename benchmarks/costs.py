"""Speed and memory through every interface. It prints the tables that docs/benchmarks.md shows.

It takes about half an hour, mostly in waiting for real time to pass. Run it on an idle machine.
"""

import os
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from corpus import Corpus, argument_parser
from costs_interfaces import INTERFACES, Inputs
from costs_live import Row, SoundServer, reply_delay, waiting
from long_recordings import batched_peer, sentences
from wake_cost import detect_peak_mb

import wakeful
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

SIZES = (1, 10)
_TURN_SENTENCES = 100  # eight minutes, which fill two of the peer's batches


def recordings(corpus: Corpus, folder: Path, count: int) -> Iterator[Row]:
    """Wakeful and its peer take turns, so that other work on the machine slows both alike."""
    clips = [samples for _, samples in sentences(corpus, "held-out", count)]
    yield "`detect` at its peak", f"{detect_peak_mb(np.concatenate(clips), folder):.0f} MB", ""
    own = wakeful.Transcriber("en", model="base").recordings
    engines, spent_s = (lambda samples: own.transcribe([samples]), batched_peer()), np.zeros(2)
    for first in range(0, count, _TURN_SENTENCES):
        for at, transcribe in enumerate(engines):
            started_s = time.process_time()
            transcribe(np.concatenate(clips[first : first + _TURN_SENTENCES]))
            spent_s[at] += time.process_time() - started_s
    length_s = sum(map(len, clips)) / SAMPLE_RATE_HZ
    measure = f"A recording of {length_s / 60:.0f} minutes"
    yield measure, f"{spent_s[0] / length_s:.3f} s for each second", f"{spent_s[0] / spent_s[1]:.2f} faster-whisper"


def interface_rows(corpus: Corpus, server: SoundServer, names: Iterable[str]) -> Iterator[Sequence[str]]:
    inputs = [Inputs(corpus, server, size) for size in SIZES]
    for name in names:
        usual_s, large_s = (dict(INTERFACES[name](one)) for one in inputs)
        yield from ((name, one, f"{1000 * usual_s[one]:,.0f}", f"{1000 * large_s[one]:,.0f}") for one in usual_s)


def print_markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    os.environ["WAKEFUL_THREADS"] = "1"
    parser, parts = argument_parser(__doc__), ["delay", "waiting", "recordings", *INTERFACES]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--orders", type=int, default=30, metavar="N")
    parser.add_argument("--talk", type=int, default=300, metavar="S", help="seconds of unbroken talk")
    parser.add_argument("--sentences", type=int, default=168, metavar="N", help="in the recording")
    arguments = parser.parse_args()
    shared = arguments.corpus
    with tempfile.TemporaryDirectory() as name, SoundServer(Path(name)) as sound_server:
        headlines = {
            "delay": reply_delay(shared, sound_server, arguments.orders),
            "waiting": waiting(shared, sound_server, arguments.talk),
            "recordings": recordings(shared, Path(name), arguments.sentences),
        }
        chosen = (row for part, rows in headlines.items() if part in arguments.only for row in rows)
        print_markdown(("Measure", "Wakeful", "÷ the peer"), chosen)
        chosen = interface_rows(shared, sound_server, (one for one in INTERFACES if one in arguments.only))
        print_markdown(("Interface", "Feature", "Usual input, CPU ms", "Ten times that"), chosen)
