"""Takes a reply or a ring out of the microphone's sound, with the samples that Wakeful itself played as reference.

It needs no sound server, and settles within a word or two. While another program plays, `monitor_echo` does its work.
"""

import numpy as np
import pywebrtc_audio

from wakeful.daemon.transports.local.echo_filter import DELAY_SAMPLES, HOP_SAMPLES, EchoFilter
from wakeful.daemon.transports.local.playback import LONGEST_ECHO_DELAY_S, Playback
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_HISTORY_SAMPLES = 50 * HOP_SAMPLES
_ALIGN_EVERY_SAMPLES = 12 * HOP_SAMPLES
_EARLY_SAMPLES = SAMPLE_RATE_HZ // 4  # a late report can put the echo before its sound
_LATE_SAMPLES = int(LONGEST_ECHO_DELAY_S * SAMPLE_RATE_HZ)
_CLEAR_PEAK = 15  # times the correlation's spread; unrelated voices reach 13
_SAME_PATH_SAMPLES = 160
_LEAD_SAMPLES = 160
_ECHO_LEFT = np.float32(0.1)  # by the linear filter. If WebRTC expected it all, it would mute the user too


def _best_shift(heard: Floats, played: Floats) -> tuple[int, float] | None:
    """Where in `played` what was heard begins, by correlation of the phases alone, and how much louder it is."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard * np.hanning(len(heard)) ** 0.25, size).conj()
    cross[size // 4 :] = 0  # drift between the clocks smears the high frequencies
    fits = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9), size))
    shift = int(fits[: len(played) - len(heard)].argmax())
    source = played[shift : shift + len(heard)]
    if fits[shift] <= _CLEAR_PEAK * np.sqrt(np.square(fits).mean()) or not source.any():
        return None
    return shift, float(np.linalg.norm(heard) / np.linalg.norm(source))


class EchoCanceller:
    """Positions count the microphone's samples."""

    def __init__(self) -> None:
        self._heard: Floats = np.zeros(0, np.float32)
        self._end = self._given = self._filtered = self._aligned_at = 0
        self._playback: Playback | None = None
        self._offset = 0  # from a position to the playback's
        self._stages: tuple[EchoFilter, pywebrtc_audio.EchoCanceller] | None = None

    def _heard_from(self, position: int) -> Floats:
        return self._heard[max(len(self._heard) - (self._end - position), 0) :]

    def _align(self, playback: Playback, heard_at_s: float) -> None:
        """The delay differs with every reply and jumps when a buffer runs dry, so it is measured all along."""
        self._aligned_at, heard = self._end, self._heard[-_HISTORY_SAMPLES:]
        now = playback.position(heard_at_s)
        first = now - len(heard) - _LATE_SAMPLES
        if not (found := _best_shift(heard, playback.samples(first, now + _EARLY_SAMPLES))):
            return
        offset = first + found[0] + len(heard) - self._end + _LEAD_SAMPLES
        if not self._stages or abs(offset - self._offset) > _SAME_PATH_SAMPLES:
            self._stages = EchoFilter(found[1]), pywebrtc_audio.EchoCanceller(SAMPLE_RATE_HZ)
            self._offset, self._filtered = offset, self._end - len(self._heard)  # they learn from the past first

    def _cancelled(self, playback: Playback) -> Floats:
        assert self._stages
        (linear, webrtc), cleaned = self._stages, [np.zeros(0, np.float32)]
        while self._filtered + HOP_SAMPLES <= self._end:
            source = self._filtered + self._offset
            played = playback.samples(source - DELAY_SAMPLES, source + HOP_SAMPLES)
            rest = linear.step(self._heard_from(self._filtered)[:HOP_SAMPLES], played[DELAY_SAMPLES:])
            rest = webrtc.process(rest.clip(-1, 1), played[:HOP_SAMPLES] * _ECHO_LEFT)
            self._filtered += HOP_SAMPLES
            if (fresh := self._filtered - DELAY_SAMPLES - self._given) > 0:
                cleaned.append(rest[-fresh:])
                self._given += fresh
        return np.concatenate(cleaned)

    def feed(self, samples: Floats, heard_at_s: float, playback: Playback | None) -> Floats:
        """Every sample comes out once, though some a little later."""
        if playback and not playback.started_s < heard_at_s < playback.heard_until_s:
            playback = None
        if not (playback or self._playback):
            return samples
        self._heard = np.concatenate([self._heard[-_HISTORY_SAMPLES:], samples])
        self._end += len(samples)
        if playback is not self._playback:
            self._playback, self._stages, self._aligned_at = playback, None, self._end
        if playback and self._end - self._aligned_at >= _ALIGN_EVERY_SAMPLES:
            self._align(playback, heard_at_s)
        if playback and self._stages:
            return self._cancelled(playback)
        held, self._given = self._heard_from(self._given), self._end
        if not playback:
            self._heard = self._heard[:0]
        return held
