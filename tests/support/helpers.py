import json
import os
import socket
import subprocess
import sys
import wave
from functools import cache
from pathlib import Path

import numpy as np

from wakeful.models.voice.piper import PiperVoice, to_pipeline_rate
from wakeful.train.data.synthetic.voices import in_british_symbols

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
COTTAGE = EXAMPLES / "cottage.yaml"
SHARED = ROOT.parent / "shared"
WAKEFUL = [sys.executable, "-P", "-m", "wakeful"]
RATE = 16_000

_voice = cache(PiperVoice)


def __getattr__(name):
    """The mark `needs_shared`. It is made on demand, since `real_home_assistant/check.py` runs without pytest."""
    if name != "needs_shared":
        raise AttributeError(name)
    import pytest

    return pytest.mark.skipif(not SHARED.is_dir(), reason="needs the real recordings in ../shared")


@cache
def speak(text, voice="john"):
    """The same samples every time, with no silence around them. Text between slashes is IPA."""
    piper = _voice(voice)
    if text.startswith("/"):
        samples = to_pipeline_rate(piper.speak_ipa(in_british_symbols(text.strip("/")), 1.1, 0), piper.rate_hz)
    else:
        samples = piper.as_heard(text)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[loud[0] : loud[-1]] * np.float32(0.5 / np.abs(samples).max())


def scene(*parts, voice="john"):
    """Texts are spoken, numbers are seconds of quiet, and arrays are taken as they are. All lie over a faint hiss."""
    pieces = [
        speak(part, voice)
        if isinstance(part, str)
        else part
        if isinstance(part, np.ndarray)
        else np.zeros(int(part * RATE))
        for part in parts
    ]
    joined = np.concatenate(pieces)
    return (joined + np.random.default_rng(0).normal(0, 3e-4, len(joined))).astype(np.float32)


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())
    return path


def wakeful(*arguments, stdin=b"", env=None, cwd=None):
    done = subprocess.run(
        [*WAKEFUL, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=600,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def json_events(*arguments, **options):
    done = wakeful(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def one_line_error(*arguments, **options):
    done = wakeful(*arguments, **options)
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def hear(assistant, samples):
    stream = assistant.stream()
    return stream.feed(samples) + stream.finish()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
