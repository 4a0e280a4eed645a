"""The CPU of one and of six typed phrases in unbroken talk, beside Porcupine's, and the peak memory of `detect`.

It feeds 67 minutes of speech to a `WakeDetector` in blocks of 80 ms, with the verifier included. Wakeful and Porcupine
take turns, a minute each. The first minutes of talk cost more, until the rate limiter has settled. The ratio of times
moves by about 0.05 between runs, and by more between processors.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from corpus import Corpus, argument_parser

import wakeful
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_SAMPLES
from wakeful.models.wake.phrases import typed_phrase

PHRASES = {1: ["jarvis"], 6: ["alexa", "computer", "jarvis", "smart mirror", "snowboy", "view glass"]}
_TURN_S, _SNR_DB = 60, 10
# The count of the shorter run is taken off that of the longer. It holds the loading, and the lenient start.
_COUNTED_S = (300, 900)


def listener(engine: str, count: int):
    """A function that feeds audio to the engine in blocks of 80 ms, as a microphone would.

    It keeps its state between calls.
    """
    if engine == "Porcupine":
        import wake_peers

        detect = wake_peers.porcupine(PHRASES[count], 0.5)
        return lambda samples: list(detect(samples))
    stream = wakeful.WakeDetector(registry=typed(PHRASES[count])).stream()
    return lambda samples: [stream.feed(block) for block in samples.reshape(-1, STEP_SAMPLES)]


def typed(texts: list[str]):
    """A registry in which no shipped model takes a typed phrase's place."""
    registry = WakeRegistry(Config())
    registry.phrases = [*map(typed_phrase, texts)]
    return registry


def core_shares(talk: Floats, count: int) -> list[float]:
    """The engines take turns, so that other work on the machine slows both alike."""
    listeners, spent_s = [listener(engine, count) for engine in ("Wakeful", "Porcupine")], np.zeros(2)
    turns = talk[: len(talk) - len(talk) % (_TURN_S * SAMPLE_RATE_HZ)].reshape(-1, _TURN_S * SAMPLE_RATE_HZ)
    for turn in turns:
        for at, listen in enumerate(listeners):
            started_s = time.process_time()
            listen(turn)
            spent_s[at] += time.process_time() - started_s
    return list(spent_s / (len(turns) * _TURN_S))


def waits_s(corpus: Corpus, every: int) -> list[float]:
    """How much audio had been fed beyond each wake of a real call, because steps were being gathered."""
    from wakeful.train.data.wake.wake_clips import noisy_positives

    detector, waits = wakeful.WakeDetector(registry=typed(PHRASES[6])), []
    for _, samples in noisy_positives(corpus.clips("wake")[1::every], corpus.noises, _SNR_DB):
        stream = detector.stream()
        for stop in range(STEP_SAMPLES, len(samples), STEP_SAMPLES):
            waits += [stop / SAMPLE_RATE_HZ - wake.at_s for wake in stream.feed(samples[stop - STEP_SAMPLES : stop])]
    return waits


def instructions_a_second(talk_file: Path, engine: str) -> float:
    """The engine's instructions for a second of audio, counted by valgrind, which offers AVX2 and nothing newer."""
    counts = []
    for seconds in _COUNTED_S:
        talk = f"numpy.load({str(talk_file)!r})[:{seconds * SAMPLE_RATE_HZ}]"
        code = f"import numpy, wake_cost; wake_cost.listener({engine!r}, 1)({talk})"
        tool = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={os.devnull}"]
        done = subprocess.run(
            [*tool, sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parent, check=True
        )
        counts.append(int(re.search(r"I\s+refs:\s+([\d,]+)", done.stderr)[1].replace(",", "")))
    return float(np.diff(counts)[0] / np.diff(_COUNTED_S)[0])


def detect_peak_mb(talk: Floats, folder: Path) -> float:
    (folder / "talk.wav").write_bytes(as_wav(talk[: 300 * SAMPLE_RATE_HZ], SAMPLE_RATE_HZ))
    # A child's own peak, since `getrusage` would count this process's memory before the exec.
    code = "import sys, wakeful.cli; wakeful.cli.main(sys.argv[1:]); print(open('/proc/self/status').read())"
    command = [sys.executable, "-P", "-c", code, "detect", folder / "talk.wav", "--phrase", "hey computer"]
    return int(re.search(r"VmHWM:\s+(\d+)", subprocess.check_output(command, text=True))[1]) / 1024


if __name__ == "__main__":
    from wakeful.train.data.wake.verifier_negatives import negative_clips
    from wakeful.train.data.wake.wake_clips import noisy_negatives

    os.environ["WAKEFUL_THREADS"] = "1"
    parser = argument_parser(__doc__)
    parser.add_argument("--every", type=int, default=3, metavar="N", help="use every Nth recording")
    parser.add_argument("--instructions", action="store_true", help="count them too, with valgrind")
    arguments = parser.parse_args()
    clips = negative_clips(arguments.corpus.eval)[:: arguments.every]
    speech = np.concatenate([samples for _, samples in noisy_negatives(clips, arguments.corpus.noises)])
    shares = {count: core_shares(speech, count) for count in PHRASES}
    rows = [(count, f"{ours:.2%}", f"{peer:.2%}", f"{ours / peer:.2f}") for count, (ours, peer) in shares.items()]
    print_table(("phrases", "Wakeful", "Porcupine", "ratio"), rows)
    waits = np.round(waits_s(arguments.corpus, 2 * arguments.every), 2)
    print(f"{np.count_nonzero(waits)} of {len(waits)} wakes waited for gathered steps, {waits.max()} s at most")
    with tempfile.TemporaryDirectory() as name:
        peak_mb = detect_peak_mb(speech, Path(name))
        print(f"{len(speech) / SAMPLE_RATE_HZ / 60:.0f} minutes; detect peaks at {peak_mb:.0f} MB", flush=True)
        if arguments.instructions:
            np.save(file := Path(name, "talk.npy"), speech[: _COUNTED_S[-1] * SAMPLE_RATE_HZ])
            ours, peer = (instructions_a_second(file, engine) / 1e6 for engine in ("Wakeful", "Porcupine"))
            print(f"million instructions a second of audio: {ours:.0f} against {peer:.0f}, or {ours / peer:.2f}")
