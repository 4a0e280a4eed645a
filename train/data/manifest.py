"""Clips listed in a NeMo-style manifest, or simply lying in a folder."""

import contextlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from wakeful.daemon.audio.files import AUDIO_SUFFIXES, read_audio
from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

MANIFEST_FILE = "manifest.jsonl"
_LONGEST_S = 1e7


@dataclass(frozen=True)
class Clip:
    path: Path
    offset_s: float | None = None
    duration_s: float | None = None
    text: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)
    origin: str = ""  # its manifest and line

    @property
    def name(self) -> str:
        return str(self.path) if self.offset_s is None else f"{self.path} at {self.offset_s:g} s"


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def _seconds(row: dict[str, Any], key: str, origin: str) -> float | None:
    if (given := row.get(key)) is None:
        return None
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        if not isinstance(given, bool) and 0 <= float(given) < _LONGEST_S:
            return float(given)
    raise InputError(f"{origin}: the {key} {json.dumps(given)[:40]} is no time. Give seconds from 0 up, such as 2.5.")


def _read_manifest(path: Path) -> Iterator[Clip]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        origin = f"{path}, line {number}"
        try:
            row = json.loads(line)
            offset_s, duration_s = (_seconds(row, key, origin) for key in ("offset", "duration"))
            text = None if row.get("text") is None else str(row["text"])
            yield Clip(path.parent / row["audio_filepath"], offset_s, duration_s, text, row, origin)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            example = '{"audio_filepath": "a.wav", "text": "hello"}'
            raise InputError(f"{origin}: not a manifest row. Write it like {example}") from error


def _read_folder(folder: Path) -> Iterator[Clip]:
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in AUDIO_SUFFIXES and not path.name.startswith("."):
            transcript = path.with_suffix(".txt")
            yield Clip(path, text=" ".join(read_text(transcript).split()) if transcript.is_file() else None)


def list_clips(*sources: Path) -> list[Clip]:
    """Lists the clips of some sources.

    Each source is a manifest, a folder with one, a recording, or a folder of recordings.

    In a plain folder, `name.txt` holds the words of `name.wav`.
    """
    clips: list[Clip] = []
    for source in sources:
        if not source.exists():
            raise InputError(f"{source} does not exist. Give a manifest or a folder of recordings.")
        manifest = source / MANIFEST_FILE if source.is_dir() else source
        if source.suffix.lower() in AUDIO_SUFFIXES:
            found = [Clip(source)]
        else:
            found = list(_read_manifest(manifest) if manifest.exists() else _read_folder(source))
        if not found:
            raise InputError(f"{source} holds no recordings. Add files ending in {', '.join(AUDIO_SUFFIXES)}.")
        clips += found
    return clips


def load_clips(clips: Iterable[Clip]) -> Iterator[tuple[Clip, Floats]]:
    """Neighbours that share a file decode it once."""
    path, samples = None, np.zeros(0, np.float32)
    for clip in clips:
        if clip.path != path:
            path, samples = clip.path, read_audio(clip.path)
        if clip.offset_s is None:
            yield clip, samples
        else:
            start = round(clip.offset_s * SAMPLE_RATE_HZ)
            stop = start + round(clip.duration_s * SAMPLE_RATE_HZ) if clip.duration_s else None
            if not len(cut := samples[start:stop]):
                length = f"{clip.path.name} is {len(samples) / SAMPLE_RATE_HZ:.2f} s long"
                raise InputError(f"{clip.origin}: its offset and duration hold no sound; {length}. Correct them.")
            yield clip, cut
