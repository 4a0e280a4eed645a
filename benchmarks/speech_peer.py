"""What Home Assistant runs: faster-whisper with whisper-base in int8, then hassil."""

from pathlib import Path
from typing import Any

import hassil
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel

from wakeful.models.arrays import Floats
from wakeful.models.store.cache import cache_folder
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.session import default_threads

SILENCE_S = 0.7  # that Home Assistant waits for before it transcribes


def in_ctranslate2(name: str) -> str:
    """The folder of a catalogued model, converted to int8."""
    source, folder = CATALOG[name], cache_folder() / f"peers/faster-{name}"
    if not folder.is_dir():
        converter = TransformersConverter(source.repository, copy_files=["tokenizer.json"], revision=source.revision)
        converter.convert(str(folder), quantization="int8")
    return str(folder)


class FasterWhisper:
    def __init__(self, size: str) -> None:
        folder = in_ctranslate2(f"whisper-{size}")
        self._model = WhisperModel(folder, "cpu", compute_type="int8", cpu_threads=default_threads())

    def transcribe(self, samples: Floats, language: str = "en") -> str:
        return "".join(segment.text for segment in self._model.transcribe(samples, language, beam_size=5)[0]).strip()


class Peer(FasterWhisper):
    def __init__(self, *intents: Path) -> None:
        super().__init__("base")
        self._intents = hassil.Intents.from_files(intents)

    def understand(self, samples: Floats, language: str = "en") -> list[tuple[str, dict[str, Any]]]:
        found = hassil.recognize(self.transcribe(samples, language), self._intents)
        return [(found.intent.name, {one.name: one.value for one in found.entities_list})] if found else []
