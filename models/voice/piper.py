"""Piper's neural voices."""

import json
from pathlib import Path

import numpy as np
import soxr

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats
from wakeful.models.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.store.cache import fetch
from wakeful.models.store.session import open_session
from wakeful.models.voice.choices import voice_source


class PiperVoice:
    def __init__(self, voice: str = "ljspeech", threads: int | None = None) -> None:
        """`voice` is one of ours or of Piper's by name, or a Piper graph with its .onnx.json beside it."""
        if source := voice_source(voice):
            stored = fetch(source)
            graph, settings_file = (stored.path(Path(file).name) for file in source.files)
        else:
            graph, settings_file = Path(voice), Path(f"{voice}.json")
        self._session = open_session(graph, threads, "Fetch the voice again.")
        self._has_speakers = any(found.name == "sid" for found in self._session.get_inputs())
        try:
            settings = json.loads(settings_file.read_bytes())
            self._ids: dict[str, list[int]] = settings["phoneme_id_map"]
            self.rate_hz: int = settings["audio"]["sample_rate"]
            self.espeak_voice: str = settings["espeak"]["voice"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{settings_file} is missing or damaged. Fetch it with the voice.") from error

    def speak_ipa(self, ipa: str, slowness: float = 1.0, variation: float = 1.0) -> Floats:
        """One sentence of espeak's IPA, at `rate_hz`. `variation` scales the randomness of tone and timing."""
        ids = [
            token for symbol in f"^{ipa}" if symbol in self._ids for token in self._ids[symbol] + self._ids["_"]
        ] + self._ids["$"]
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([0.667 * variation, slowness, 0.8 * variation], np.float32),
        }
        if self._has_speakers:
            inputs["sid"] = np.array([0])
        return np.asarray(self._session.run(None, inputs)[0]).ravel()

    def as_heard(self, text: str) -> Floats:
        """A short text as the pipeline takes it, the same every time."""
        ipa = " ".join(espeak_sentences(text, self.espeak_voice))
        return to_pipeline_rate(self.speak_ipa(ipa, slowness=1.1, variation=0), self.rate_hz)


def to_pipeline_rate(samples: Floats, rate_hz: float) -> Floats:
    return np.asarray(soxr.resample(samples, rate_hz, SAMPLE_RATE_HZ), np.float32)
