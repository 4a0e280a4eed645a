"""A Piper voice's graph and its settings."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from wakeful.errors import ModelError
from wakeful.models.store.cache import fetch
from wakeful.models.store.mapped import MappedModel
from wakeful.models.store.session import Session, open_session
from wakeful.models.voice.choices import split_speaker, voice_source

if TYPE_CHECKING:
    from piper.config import PiperConfig


def voice_file(voice: str, suffix: str = "") -> Path:
    """The graph, or the file beside it with that suffix. A voice that is named is downloaded first."""
    if source := voice_source(voice):
        return fetch(source).path(Path(source.files[0]).name + suffix)
    return Path(split_speaker(voice)[0] + suffix)


def open_voice(voice: str, threads: int | None) -> Session:
    if source := voice_source(voice):
        return MappedModel(fetch(source).folder).session(Path(source.files[0]).name, threads)
    return open_session(voice_file(voice), threads, "Fetch the voice again.")


def read_settings(voice: str) -> "PiperConfig":
    from piper.config import PhonemeType, PiperConfig

    path = voice_file(voice, ".json")
    try:
        given = json.loads(path.read_bytes())
        # Piper's own trainer has written "PhonemeType.ESPEAK".
        kind = str(given.get("phoneme_type", "espeak")).removeprefix("PhonemeType.").lower()
        if kind not in [known.value for known in PhonemeType]:
            raise ModelError(
                f"{path} has the unknown phoneme_type {kind[:40]!r}. Upgrade piper-tts, or use another voice."
            )
        language = (given.get("espeak") or {}).get("voice") or given["language"]["code"].partition("_")[0]
        filled = {"num_symbols": 0, "num_speakers": 1} | given | {"phoneme_type": kind, "espeak": {"voice": language}}
        return PiperConfig.from_dict(filled)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"{path} is missing or damaged. Fetch it with the voice.") from error
