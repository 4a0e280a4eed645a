"""Training scenes made by convolution: a near talker, heard in a room over a television, a song or noise."""

from dataclasses import dataclass

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ, mel_power
from wakeful.train.data.acoustics import from_db, peak_loudness
from wakeful.train.data.mixing import peak_energy
from wakeful.train.data.room_bank import RESPONSE_SAMPLES, Backgrounds, ClipSource, Responses, at_speed, varied
from wakeful.train.data.scenes import Surroundings

_LEAD_FRAMES = 40  # made and then dropped, so that a window may open on the reverberation of a wake phrase
_FADE = np.linspace(0, 1, 400, dtype=np.float32)
# The wanted part of a response: its first 20 ms whole, and then a fall of 60 dB in 0.15 s.
_EARLY_WINDOW = 10 ** (-3 * np.maximum(np.arange(RESPONSE_SAMPLES, dtype=np.float32) / SAMPLE_RATE_HZ - 0.02, 0) / 0.15)
_KEPT_NOISE_DB, _KEPT_VOICES_DB = -22, -32  # of what is removed; a target of true silence invites cutting into speech
_HIGH_VOICE_SHARE, _BANG_SHARE, _NO_TALKER_SHARE = 0.08, 0.08, 0.015


@dataclass(frozen=True)
class RoomScene:
    heard: Floats  # mel power at the microphone
    wanted: Floats  # the near talker alone, with little reverberation


class RoomSceneMaker:
    def __init__(
        self, speech: ClipSource, responses: Responses, backgrounds: Backgrounds, rng: np.random.Generator
    ) -> None:
        self._speech, self._responses, self._backgrounds, self.rng = speech, responses, backgrounds, rng
        self._surroundings = Surroundings(backgrounds.television, backgrounds.noise, rng)
        self._acoustics = self._surroundings.acoustics

    def _utterance(self, most_samples: int) -> Floats:
        rng = self.rng
        while True:
            clip = self._speech.draw()
            start = rng.integers(max(len(clip) - most_samples, 1)) if rng.random() < 0.6 else 0
            piece = clip[start : start + most_samples]
            if len(piece) > 4 * len(_FADE) and peak_energy(piece) > 0.15:
                break
        if rng.random() < _HIGH_VOICE_SHARE:
            piece = at_speed(piece, rng.uniform(1.15, 1.6))
        elif rng.random() < 0.6:
            piece = at_speed(piece, rng.uniform(0.86, 1.15))[:most_samples]
        piece[: len(_FADE)] *= _FADE
        piece[-len(_FADE) :] *= _FADE[::-1]
        return piece

    def _talk(self, samples: int) -> Floats:
        """One or more utterances with pauses between them, and often a long silence after the last."""
        rng, talk = self.rng, np.zeros(samples, np.float32)
        lead = _LEAD_FRAMES * HOP_SAMPLES
        at = int(rng.uniform(0, 2 * lead) if rng.random() < 0.85 else rng.uniform(lead, samples / 2))
        end = samples if rng.random() < 0.3 else int(at + (samples - at) * rng.uniform(0.45, 1))
        while not talk.any() or at < end - SAMPLE_RATE_HZ // 2:
            piece = self._utterance(max(end - at, SAMPLE_RATE_HZ // 2))[: samples - at]
            talk[at : at + len(piece)] = piece * 10 ** (rng.normal(0, 1.5) / 20)
            at += len(piece) + int(rng.uniform(0, 0.7) * SAMPLE_RATE_HZ)
        if rng.random() < 0.2:  # the talker turns away, or trails off
            gains_db = np.interp(np.linspace(0, 3, samples), range(4), rng.normal(0, 4, 4))
            talk *= 10 ** (gains_db.astype(np.float32) / 20)
        return talk

    def _bang(self, frames: int, loudness: float) -> Floats:
        """A knock, a bark or a chime that is louder than the talker, who must not be taken for a far voice."""
        rng, acoustics = self.rng, self._acoustics
        noise = acoustics.clatter(frames) if rng.random() < 0.5 else acoustics.excerpt(self._backgrounds.noise, frames)
        since_start = np.arange(frames, dtype=np.float32) - noise.sum(axis=1).argmax()
        bang = noise * ((since_start >= -1) * np.exp(-np.abs(since_start) / rng.uniform(2, 8)))[:, None]
        return np.asarray(bang * (loudness / peak_loudness(bang) * from_db(rng.uniform(-3, 18))), np.float32)

    def _in_room(self, talk: Floats) -> tuple[Floats, Floats]:
        """The mel power of all that arrives, and of its early part."""
        response, size = varied(self._responses.talker, self.rng), next_fast_len(len(talk) + RESPONSE_SAMPLES, True)
        both = irfft(rfft(talk, size) * rfft(np.stack([response, response * _EARLY_WINDOW]), size), size)
        return mel_power(both[0, : len(talk)]), mel_power(both[1, : len(talk)])

    def _background(self, frames: int, loudness: float) -> tuple[Floats, float] | None:
        """Its mel power, and the share of it that the target keeps."""
        rng, acoustics, kind = self.rng, self._acoustics, self.rng.random()
        if kind < 0.55:
            source = self._backgrounds.television if kind < 0.38 else self._backgrounds.songs
            mel, below_db = acoustics.equalize(acoustics.excerpt(source, frames), 3), rng.triangular(5, 10, 25)
            mel = acoustics.band_limit(mel) if rng.random() < 0.2 else mel
        elif kind < 0.8:
            mel, below_db = self._surroundings.noise(frames), rng.triangular(2, 9, 28)
        else:
            return None
        kept = from_db(_KEPT_VOICES_DB if kind < 0.55 else _KEPT_NOISE_DB)
        return mel * (loudness / peak_loudness(mel) * from_db(-below_db)), kept

    def scene(self, frames: int) -> RoomScene:
        rng, acoustics = self.rng, self._acoustics
        if rng.random() < _NO_TALKER_SHARE:
            return RoomScene(*[acoustics.excerpt(self._backgrounds.noise, frames) + 1e-12] * 2)
        talk = self._talk((frames + _LEAD_FRAMES) * HOP_SAMPLES)
        heard, wanted = self._in_room(talk) if rng.random() < 0.72 else [mel_power(talk)] * 2
        colour = acoustics.equalize(np.ones(heard.shape[1], np.float32), 2.5)
        colour = acoustics.band_limit(colour) if rng.random() < 0.15 else colour
        heard, wanted = heard[_LEAD_FRAMES:] * colour, wanted[_LEAD_FRAMES:] * colour
        wanted, loudness = wanted + heard * from_db(_KEPT_NOISE_DB), peak_loudness(heard)
        if background := self._background(frames, loudness):
            heard, wanted = acoustics.mix(heard, background[0]), wanted + background[0] * background[1]
        if rng.random() < _BANG_SHARE:
            bang = self._bang(frames, loudness)
            heard, wanted = heard + bang, wanted + bang * from_db(_KEPT_VOICES_DB)
        if rng.random() < 0.85:  # the microphone's own hiss does no harm, and covers what is left of the rest
            hiss = acoustics.steady_noise(frames)
            hiss *= loudness / peak_loudness(hiss) * from_db(-rng.uniform(30, 55))
            heard, wanted = heard + hiss, wanted + hiss
        return RoomScene(heard, np.minimum(wanted, heard))
