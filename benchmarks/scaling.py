"""How cost grows with the intents file, and with the length of a recording."""

import subprocess
import sys
import tempfile
import time
import timeit
import wave
from pathlib import Path

import numpy as np
from corpus import Corpus, argument_parser
from homes import write_home

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import word_phonemes
from wakeful.models.voice.piper import PiperVoice


def home_costs(intents: Path) -> dict[str, float]:
    command, registry = PiperVoice().as_heard("Turn on the porch light."), ModelRegistry(Config(intents=[intents]))
    registry.transcriber("en").transcribe([command])  # so that loading the models is not counted
    word_phonemes.cache_clear()
    started = time.perf_counter()
    transcriber = registry.transcriber("en", registry.grammar)
    text = transcriber.transcribe([command]).text
    loading_s = time.perf_counter() - started
    assert text == "turn on the Porch Light", text
    decoding_s = min(timeit.repeat(lambda: transcriber.transcribe([command]), number=1, repeat=7))
    return {"loading and the first command, s": loading_s, "decoding a command, s": decoding_s}


def recording_costs(corpus: Corpus, folder: Path, repeats: int) -> dict[str, float]:
    speech, path = np.concatenate([samples for _, samples in corpus.load("speech-en", 28)]), folder / "talk.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
        for _ in range(repeats):
            file.writeframes((speech.clip(-1, 1) * 32767).astype("<i2").tobytes())
    # The peak is read by the child itself: one that the kernel reports to a parent starts at the parent's own.
    program = (
        "import sys, contextlib, io; from wakeful.cli import main\n"
        "with contextlib.redirect_stdout(io.StringIO()): main(sys.argv[1:])\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    started = time.perf_counter()
    peak_kb = subprocess.check_output([sys.executable, "-P", "-c", program, "transcribe", path])
    return {"transcribing, s": time.perf_counter() - started, "transcribing, MB": int(peak_kb) / 1e3}


if __name__ == "__main__":
    shared = argument_parser(__doc__).parse_args().corpus
    with tempfile.TemporaryDirectory() as name:
        small, large = (
            home_costs(write_home(Path(name), 200 * size, 50 * size)) | recording_costs(shared, Path(name), size)
            for size in (1, 10)
        )
    print_table(
        ("", "200 names, 50 templates, a minute", "ten times that", "ratio"),
        [(cost, f"{small[cost]:.3f}", f"{large[cost]:.3f}", f"{large[cost] / small[cost]:.1f}") for cost in small],
    )
