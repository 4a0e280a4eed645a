"""Many speakers from few voices: pitch and pace are drawn for every clip, and Kokoro's voices are blended."""

import io
import re
from pathlib import Path
from typing import Protocol

import av
import numpy as np

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.voice.piper import PiperVoice, to_pipeline_rate

_OPUS_RATE_HZ = 48_000
_KOKORO_RATE_HZ = 24_000
_KOKORO_STYLE_SIZE = 256
_NO_VOWEL_NEXT = "(?![ˈˌ]?[aæɑɐeɛəiɪoɔuʊʌɜ])"
# Our Piper voices learned espeak's British symbols, whatever their accent. American ones come out as silence or slurs.
_BRITISH_SYMBOLS = (
    ("ɚ", "ə"), ("ɾ", "t"), ("ʔ", "t"), ("n\u0329", "ən"), ("ᵻ", "ɪ"), ("æ", "a"), ("oʊ", "əʊ"), ("ɑː?(?![ːɹ])", "ɒ"),
    (f"ɑː?ɹ{_NO_VOWEL_NEXT}", "ɑː"), (f"[oɔ]ː?ɹ{_NO_VOWEL_NEXT}", "ɔː"), (f"ɪɹ{_NO_VOWEL_NEXT}", "iə"),
    (f"ɛɹ{_NO_VOWEL_NEXT}", "eə"), (f"ʊɹ{_NO_VOWEL_NEXT}", "ʊə"), ("oː", "ɔː"),
)  # fmt: skip


def in_british_symbols(ipa: str) -> str:
    for american, british in _BRITISH_SYMBOLS:
        ipa = re.sub(american, british, ipa)
    return ipa


class Speakers(Protocol):
    def speak(self, ipa: str, rng: np.random.Generator) -> Floats:
        """American IPA in a newly drawn voice, at 16 kHz."""


class PiperSpeakers:
    # Cori takes six times as long as the others.
    _SHARES = (("ljspeech", 0.44), ("john", 0.5), ("cori", 0.06))

    def __init__(self) -> None:
        self._voices = [PiperVoice(name, threads=1) for name, _ in self._SHARES]

    def speak(self, ipa: str, rng: np.random.Generator) -> Floats:
        voice = self._voices[rng.choice(len(self._voices), p=[share for _, share in self._SHARES])]
        pitch = rng.uniform(0.84, 1.2)
        samples = voice.speak_ipa(in_british_symbols(ipa), pitch * rng.uniform(0.8, 1.3), rng.uniform(0.7, 1.3))
        return to_pipeline_rate(samples, round(voice.rate_hz * pitch))


class KokoroSpeakers:
    def __init__(self, voices_folder: Path) -> None:
        arrays = [np.load(path) for path in sorted(voices_folder.glob("*.npy"))]
        arrays += [np.fromfile(path, np.float32) for path in sorted(voices_folder.glob("*.bin"))]
        if not arrays or any(array.size % _KOKORO_STYLE_SIZE for array in arrays):
            raise InputError(f"{voices_folder} holds no Kokoro voices. Give a folder of its .bin or .npy styles.")
        self._styles = [array.reshape(-1, _KOKORO_STYLE_SIZE).astype(np.float32) for array in arrays]
        stored = fetch(CATALOG["kokoro"])
        self._session = stored.session("model.onnx", threads=1)
        self._ids: dict[str, int] = stored.settings("tokenizer.json")["model"]["vocab"]

    def speak(self, ipa: str, rng: np.random.Generator) -> Floats:
        ids = [self._ids[symbol] for symbol in ipa if symbol in self._ids]
        pair = [self._styles[index] for index in rng.integers(len(self._styles), size=2)]
        first, second = (style[min(len(ids), len(style) - 1)] for style in pair)
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": (first + np.float32(rng.uniform(-0.15, 0.5)) * (second - first))[None],
            "speed": np.array([rng.uniform(0.85, 1.25)], np.float32),
        }
        samples = np.asarray(self._session.run(None, inputs)[0]).ravel()
        return to_pipeline_rate(samples, round(_KOKORO_RATE_HZ * rng.uniform(0.93, 1.07)))


def as_opus(samples: Floats, bits_per_s: int) -> bytes:
    """Encodes the samples as Opus.

    Recorded corpora have been through a codec. Without one, a model could tell synthesis by its absence.
    """
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="ogg") as container:
        stream = container.add_stream("libopus", SAMPLE_RATE_HZ, {"compression_level": "3"}, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = bits_per_s
        levelled = samples * np.float32(0.7 / max(float(np.abs(samples).max()), 1e-6))
        frame = av.AudioFrame.from_ndarray(levelled[None], format="flt", layout="mono")
        frame.sample_rate = SAMPLE_RATE_HZ
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()


def through_opus(samples: Floats, bits_per_s: int) -> Floats:
    with av.open(io.BytesIO(as_opus(samples, bits_per_s)), "r") as container:
        decoded = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)], dtype=np.float32)
    return to_pipeline_rate(decoded, _OPUS_RATE_HZ)
