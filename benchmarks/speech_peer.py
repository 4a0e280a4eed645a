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


class Peer:
    def __init__(self, intents: Path) -> None:
        source, folder = CATALOG["whisper-base"], cache_folder() / "peers/faster-whisper-base"
        if not folder.is_dir():
            converter = TransformersConverter(
                source.repository, copy_files=["tokenizer.json"], revision=source.revision
            )
            converter.convert(str(folder), quantization="int8")
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=default_threads())
        self._intents = hassil.Intents.from_files([intents])

    def transcribe(self, samples: Floats) -> str:
        return "".join(segment.text for segment in self._model.transcribe(samples, "en", beam_size=5)[0]).strip()

    def understand(self, samples: Floats) -> list[tuple[str, dict[str, Any]]]:
        found = hassil.recognize(self.transcribe(samples), self._intents)
        return [(found.intent.name, {one.name: one.value for one in found.entities_list})] if found else []
