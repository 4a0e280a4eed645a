"""Training scenes made by convolution: a near talker, heard in a room over a television, a song or noise."""

from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ, mel_power
from wakeful.train.data.sound.acoustics import from_db, peak_loudness
from wakeful.train.data.sound.room_bank import Backgrounds, Responses, at_speed, varied
from wakeful.train.data.sound.rooms import heard_through
from wakeful.train.data.sound.scenes import Surroundings
from wakeful.train.data.speech.utterances import UtteranceSource

_CALL_FRAMES = 50  # made and then dropped, so that a scene may open on the reverberation of a wake phrase
_SHORT_SAMPLES = 2 * SAMPLE_RATE_HZ
_ROOM_SHARE, _BANG_SHARE, _NO_TALKER_SHARE = 0.72, 0.05, 0.03
_BACKGROUND_SHARES = {"television": 0.36, "song": 0.17, "noise": 0.27, "none": 0.2}


@dataclass(frozen=True)
class RoomScene:
    heard: Floats  # mel power at the microphone
    phonemes: Ints  # of the near talker


def _to_length(mel: Floats, frames: int) -> Floats:
    return mel.take((np.arange(frames) * (len(mel) / frames)).astype(int), axis=0)


class RoomSceneMaker:
    def __init__(
        self,
        speech: UtteranceSource,
        responses: Responses,
        backgrounds: Backgrounds,
        high_voice_share: float,
        rng: np.random.Generator,
    ) -> None:
        self._speech, self._responses, self._backgrounds, self.rng = speech, responses, backgrounds, rng
        self._high_voice_share = high_voice_share
        self._surroundings = Surroundings(backgrounds.television, backgrounds.noise, rng)
        self._acoustics = self._surroundings.acoustics

    def _silence(self, shortest_s: float, longest_s: float) -> Floats:
        return np.zeros(int(self.rng.uniform(shortest_s, longest_s) * SAMPLE_RATE_HZ), np.float32)

    def _talk(self) -> tuple[Floats, Ints]:
        """The end of a call or else silence, then an utterance or two, and the wait for the endpointer."""
        rng, call = self.rng, np.zeros(_CALL_FRAMES * HOP_SAMPLES, np.float32)
        if rng.random() < 0.3:
            words = self._speech.draw()[0][: len(call)]
            call[-len(words) :] = words * np.minimum(np.arange(len(words))[::-1] / 800, 1)
        samples, phonemes = self._speech.draw()
        if len(samples) < _SHORT_SAMPLES and rng.random() < 0.4:
            more, more_phonemes = self._speech.draw()
            samples = np.r_[samples, self._silence(0, 0.5), more * np.float32(10 ** (rng.normal(0, 2) / 20))]
            phonemes = np.r_[phonemes, more_phonemes]
        if rng.random() < 0.2:  # the talker turns away, or trails off
            gains_db = np.interp(np.linspace(0, 2, len(samples)), range(3), rng.normal(0, 4, 3))
            samples *= 10 ** (gains_db.astype(np.float32) / 20)
        before = self._silence(0, 0.3 if rng.random() < 0.85 else 1.5)
        after = self._silence(0, 0.6 if rng.random() < 0.75 else 2.2)
        return np.r_[call, before, samples, after], phonemes

    def _background(self, frames: int, loudness: float) -> Floats | None:
        rng, acoustics = self.rng, self._acoustics
        kind = rng.choice(list(_BACKGROUND_SHARES), p=list(_BACKGROUND_SHARES.values()))
        if kind == "none":
            return None
        if kind == "noise":
            mel, below_db = self._surroundings.noise(frames), rng.triangular(1, 8, 28)
        else:
            source = self._backgrounds.television if kind == "television" else self._backgrounds.songs
            mel, below_db = acoustics.equalize(acoustics.excerpt(source, frames), 3), rng.triangular(6, 10, 24)
            mel = acoustics.band_limit(mel) if rng.random() < 0.2 else mel
        return mel * (loudness / peak_loudness(mel) * from_db(-below_db))

    def _bang(self, frames: int, loudness: float) -> Floats:
        """A knock, a bark or a chime that is louder than the talker, who must not be taken for a far voice."""
        rng, acoustics = self.rng, self._acoustics
        noise = acoustics.clatter(frames) if rng.random() < 0.5 else acoustics.excerpt(self._backgrounds.noise, frames)
        since_start = np.arange(frames, dtype=np.float32) - int(noise.sum(axis=1).argmax())
        bang = noise * ((since_start >= -1) * np.exp(-np.abs(since_start) / rng.uniform(2, 6)))[:, None]
        return np.asarray(bang * (loudness / peak_loudness(bang) * from_db(rng.uniform(-3, 18))), np.float32)

    def scene(self) -> RoomScene:
        rng, acoustics = self.rng, self._acoustics
        if rng.random() < _NO_TALKER_SHARE:
            noise = self._surroundings.noise(int(rng.integers(100, 300)))
            return RoomScene(noise, np.zeros(0, np.int64))
        talk, phonemes = self._talk()
        is_high = rng.random() < self._high_voice_share
        voice = at_speed(talk, rng.uniform(1.2, 1.8) if is_high else rng.triangular(0.84, 1, 1.18))
        if rng.random() < (_ROOM_SHARE / 2 if is_high else _ROOM_SHARE):
            voice = heard_through(varied(self._responses.talker, rng), voice)
        pace = np.exp(rng.uniform(-0.2, 0.15))
        # Going by the first length undoes the change of pace that came with the change of pitch.
        heard = _to_length(mel_power(voice), round(len(talk) // HOP_SAMPLES / pace))[round(_CALL_FRAMES / pace) :]
        heard = acoustics.equalize(acoustics.band_limit(heard) if rng.random() < 0.15 else heard, 2.5)
        frames, loudness = len(heard), peak_loudness(heard)
        if (background := self._background(frames, loudness)) is not None:
            heard = acoustics.mix(heard, background)
        if rng.random() < _BANG_SHARE:
            heard = heard + self._bang(frames, loudness)
        if rng.random() < 0.85:
            heard = acoustics.add_noise(heard, acoustics.steady_noise(frames), rng.uniform(28, 55))
        return RoomScene(heard, phonemes)
