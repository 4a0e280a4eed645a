"""Whisper's encoder on a window only as long as the speech. The CTC head and the decoder both read it."""

from dataclasses import dataclass
from pathlib import Path

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.loudness import relative_loudness
from wakeful.models.speech.whisper.padding import (
    FRAMES_PER_STATE,
    FULL_WINDOW_STATES,
    PADDING_FILE,
    Padding,
    whisper_input,
)
from wakeful.models.store.cache import StoredModel, folder_source
from wakeful.models.store.catalog import CATALOG, WHISPER_CONVERTER, WHISPER_FILES, Source
from wakeful.models.store.session import Session

# Silence after the audio, so that the window ends as Whisper's own do.
TAIL_STATES = 8


def whisper_source(model: str) -> Source:
    """The model for `tiny`, `base`, `small` or a folder."""
    if f"whisper-{model}" in CATALOG:
        return CATALOG[f"whisper-{model}"]
    if not Path(model).is_dir():
        raise ModelError(f"There is no speech model {model!r}. Use parakeet, tiny, base, small or a Whisper folder.")
    return folder_source(Path(model), "speech to text", WHISPER_FILES, WHISPER_CONVERTER)


def whisper_session(stored: StoredModel, name: str, threads: int | None = None) -> Session:
    """Opens a graph. A conversion from an earlier release has weights that need the slower int8 product."""
    return stored.session(name, threads, pairs_fit=stored.settings(PADDING_FILE).get("pairs_fit", False))


@dataclass(frozen=True)
class Encoding:
    """[states, width] at 50 states a second, from two thirds of the way up and from the top."""

    middle: Floats
    states: Floats
    mel_power: Floats  # what was encoded

    @property
    def loudness(self) -> Floats:
        return relative_loudness(self.mel_power, len(self.states))


class SpeechEncoder:
    def __init__(self, stored: StoredModel, threads: int | None = None) -> None:
        self._session, self._padding = whisper_session(stored, "encoder.onnx", threads), Padding(stored)

    def encode(self, mel_power: Floats) -> Encoding:
        """Encodes at most 30 s of frames."""
        states = min(-(-len(mel_power) // FRAMES_PER_STATE) + TAIL_STATES, FULL_WINDOW_STATES)
        padding, bias = self._padding.after(states)
        inputs = {"mel": whisper_input(mel_power, states * FRAMES_PER_STATE), "padding": padding, "bias": bias}
        middle, top = self._session.run(["middle", "states"], inputs)
        return Encoding(middle[0], top[0], mel_power)
