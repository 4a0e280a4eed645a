"""Whether two utterances come from one person in one place, by their level and their long-term spectrum.

The spectrum holds the voice, and the room's response between that place and the microphone. This keeps most other
voices out of a conversation. It is far too weak to identify anyone.
"""

from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats

_SPEECH_RANGE_DB = 25  # quieter frames hold more of the background than of the speaker
_FIRST_CEPSTRUM = 4  # the lower ones change more with the words than with the speaker
# Each limit lets about 95% of a speaker's own utterances pass in `benchmarks/chat_follow_ups.py --tune`.
_MAX_LEVEL_CHANGE_DB = 8.0
_MAX_DISTANCE_DB, _TUNED_FRAMES = 3.6, 140


@dataclass(frozen=True)
class VoicePrint:
    level_db: float
    cepstrum_db: Floats
    frames: int

    @classmethod
    def of(cls, mel: Floats) -> "VoicePrint":
        """The voice print of an utterance, from the mel power of its frames."""
        levels_db, bands = 10 * np.log10(mel.sum(axis=1) + 1e-20), mel.shape[1]
        level_db = float(np.percentile(levels_db, 90))
        spectra_db = 10 * np.log10(mel[levels_db > level_db - _SPEECH_RANGE_DB] + 1e-20)
        cosines = np.cos(np.pi * np.outer(np.arange(_FIRST_CEPSTRUM, bands), np.arange(bands) + 0.5) / bands)
        return cls(level_db, cosines @ spectra_db.mean(axis=0) * np.sqrt(2) / bands, len(spectra_db))

    def is_like(self, other: "VoicePrint") -> bool:
        """A short utterance's spectrum depends more on its words, so it may lie further off."""
        slack = max((_TUNED_FRAMES / self.frames + _TUNED_FRAMES / other.frames) / 2, 1) ** 0.35
        is_near = np.linalg.norm(self.cepstrum_db - other.cepstrum_db) <= _MAX_DISTANCE_DB * slack
        return bool(is_near) and abs(self.level_db - other.level_db) <= _MAX_LEVEL_CHANGE_DB
