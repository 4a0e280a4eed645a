"""Takes all that the loudspeaker plays out of the microphone's sound, with the loudspeaker's monitor as reference.

A search proposes a delay between the two. A filter is then run over the last moments at that delay, and it takes over
only if it leaves less than the present one does. So a wrong guess, which repetitive music invites, does no harm.
"""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wakeful.daemon.transports.local.echo_delay import EARLY_SAMPLES, LATE_SAMPLES, find_in_monitor
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.daemon.transports.local.residual_echo import DELAY_SAMPLES, ResidualEchoSuppressor
from wakeful.daemon.transports.local.room_filter import BLOCK_SAMPLES, PARTITIONS, EchoPath, RoomFilter, emphasized
from wakeful.models.arrays import Floats

_KEPT_SAMPLES = 28 * BLOCK_SAMPLES  # a new filter first learns from this much of the past
_REDONE_SAMPLES = 5 * BLOCK_SAMPLES  # searched and filtered again when the room is known and only the delay is not
_COMPARED_BLOCKS = 3
_ECHO_LASTS_SAMPLES = LATE_SAMPLES + PARTITIONS * BLOCK_SAMPLES
_LONGEST_WAIT_SAMPLES = EARLY_SAMPLES + BLOCK_SAMPLES  # for the monitor to catch up with the microphone
_SEARCH_EVERY_SAMPLES, _SEARCH_LATER_EVERY_SAMPLES = 3 * BLOCK_SAMPLES, 36 * BLOCK_SAMPLES
_QUICK_SEARCHES = 20
_RELEARN_EVERY_SEARCHES = 7
_LEAD_SAMPLES = 560  # the direct sound may be too weak for the search to see
_SAME_DELAY_SAMPLES, _LARGE_CORRECTION_SAMPLES = 1.5, 0.1
# Shares of the microphone's power that a filter leaves.
_WORKING_SHARE, _BETTER_SHARE = 0.1, 0.7

_TAPS, _PHASES = 32, 256
_TAP_TIMES = np.arange(1 - _TAPS // 2, 1 + _TAPS // 2) - np.linspace(0, 1, _PHASES + 1)[:, None]
_INTERPOLATORS = (np.sinc(_TAP_TIMES) * np.cos(np.pi * _TAP_TIMES / _TAPS) ** 2).astype(np.float32)


def _resampled_block(history: MonitorHistory, middle: float, drift_samples: float) -> Floats:
    """Resamples the monitor's sound.

    One block of both channels on the microphone's clock, centred on a position between two samples.
    """
    positions = middle + (np.arange(BLOCK_SAMPLES) - BLOCK_SAMPLES // 2) * (1 - drift_samples / BLOCK_SAMPLES)
    whole = np.floor(positions).astype(int)
    source = history.samples(int(whole[0]) + 1 - _TAPS // 2, int(whole[-1]) + 1 + _TAPS // 2)
    interpolators = _INTERPOLATORS[np.rint((positions - whole) * _PHASES).astype(int)]
    windows = sliding_window_view(source, _TAPS, axis=1)[:, whole - whole[0]]
    return np.asarray(np.einsum("cnk,nk->cn", windows, interpolators))


class _AlignedFilter:
    """A room filter and its suppressor, at one offset from the microphone's positions to the monitor's."""

    def __init__(self, history: MonitorHistory, path: EchoPath, offset: int, start: int) -> None:
        self.room, self._suppressor = RoomFilter(path), ResidualEchoSuppressor()
        self._history, self._first_offset, self._filtered = history, offset, start
        self._powers: deque[tuple[float, float]] = deque(maxlen=_COMPARED_BLOCKS)
        self._cleaned: Floats = np.zeros(0, np.float32)
        self._add_played(PARTITIONS + 1, until=0)

    def _add_played(self, blocks: int, until: int) -> None:
        """Gives the filter what was played.

        `until` is 0 to stop before the next block that is to be filtered, and 1 to include it.
        """
        drift = self.room.path.drift_samples_a_block
        for block in range(until - blocks, until):
            self.room.add_played(_resampled_block(self._history, self._middle + block * (BLOCK_SAMPLES - drift), drift))

    @property
    def offset(self) -> float:
        return self._first_offset - self.room.delay_samples

    @property
    def _middle(self) -> float:
        return self._filtered + self.offset + BLOCK_SAMPLES // 2

    @property
    def share_left(self) -> float:
        """The share of the microphone's power that the filter has left in the last blocks."""
        return (sum(rest for _, rest in self._powers) + 1e-12) / (sum(heard for heard, _ in self._powers) + 1e-12)

    def catch_up(self, heard: Floats, end: int) -> None:
        """Filters every whole block that the monitor has reached too. `end` is the position after `heard`."""
        while (waiting := end - self._filtered) >= BLOCK_SAMPLES:
            if self._history.end < self._middle + BLOCK_SAMPLES // 2 + _TAPS and waiting < _LONGEST_WAIT_SAMPLES:
                return
            block = heard[-waiting:][:BLOCK_SAMPLES]
            self._add_played(1, until=1)
            expected_delay = self.room.delay_samples + self.room.path.drift_samples_a_block
            echo = self.room.echo_in(block)
            self._powers.append((self.room.heard_power, self.room.rest_power))
            self._cleaned = np.concatenate([self._cleaned, self._suppressor.step(block - echo, echo)])
            self._filtered += BLOCK_SAMPLES
            # A correction must reach the blocks that still ring in the room too, or the delay would overshoot.
            if abs(self.room.delay_samples - expected_delay) > _LARGE_CORRECTION_SAMPLES:
                self._add_played(PARTITIONS + 1, until=0)

    def take_from(self, position: int) -> Floats:
        """The cleaned samples from a position on. Earlier ones are dropped."""
        cleaned, self._cleaned = self._cleaned, self._cleaned[:0]
        return cleaned[max(len(cleaned) - (self._filtered - DELAY_SAMPLES - position), 0) :]


class MonitorEchoCanceller:
    """A position counts the microphone's samples. What has been learned of the room outlasts a pause in the music."""

    def __init__(self) -> None:
        self._heard: Floats = np.zeros(0, np.float32)
        self._end = self._given = self._search_at = self._searches = 0
        self._history: MonitorHistory | None = None
        self._filter: _AlignedFilter | None = None
        self._working_filter: _AlignedFilter | None = None
        self._working_path: EchoPath | None = None  # the latest that removed most of what was heard

    @property
    def is_cancelling(self) -> bool:
        """Whether the present filter has shown that it works."""
        return self._filter is not None and self._filter is self._working_filter

    def _try(self, history: MonitorHistory, path: EchoPath, offset: int, past_samples: int) -> None:
        start = max(min(self._end - past_samples, self._given - DELAY_SAMPLES), self._end - len(self._heard))
        rival = _AlignedFilter(history, path, offset, start)
        rival.catch_up(self._heard, self._end)
        if rival.share_left < _BETTER_SHARE * min(self._filter.share_left if self._filter else 1, 1):
            self._filter = rival

    def _search(self, history: MonitorHistory, near: int) -> None:
        """Runs while no filter works: at first, and after a buffer has run dry or the loudspeaker has been moved."""
        self._searches += 1
        is_quick = self._searches < _QUICK_SEARCHES  # with headphones there is never an echo to find
        self._search_at = self._end + (_SEARCH_EVERY_SAMPLES if is_quick else _SEARCH_LATER_EVERY_SAMPLES)
        if path := self._working_path:
            found = find_in_monitor(self._heard[-_REDONE_SAMPLES:], history, near, path.impulse_responses())
            if found and not (self._filter and abs(found - self._end - self._filter.offset) < _SAME_DELAY_SAMPLES):
                self._try(history, path.after_jump(), found - self._end, _REDONE_SAMPLES)
        if self._filter and self._searches % _RELEARN_EVERY_SEARCHES:
            return
        heard = self._heard[-_KEPT_SAMPLES:]
        if found := find_in_monitor(heard, history, near):
            played = emphasized(history.samples(found - len(heard), found).mean(axis=0))
            gain = float(emphasized(heard).std() / (played.std() + 1e-6))
            self._try(history, EchoPath.unknown(gain), found - self._end + _LEAD_SAMPLES, _KEPT_SAMPLES)

    def _release(self) -> Floats:
        held = self._heard[len(self._heard) - (self._end - self._given) :]
        self._given = self._end
        return held

    def feed(self, samples: Floats, heard_at_s: float, history: MonitorHistory | None) -> Floats:
        """Every sample comes out once, though some a little later. Without an echo they come out unchanged."""
        near = history.position(heard_at_s) if history else 0
        if history and not (history.sound_until and near - history.sound_until < _ECHO_LASTS_SAMPLES):
            history = None  # many programs keep a stream open and play silence
        if not history:
            if self._history:
                samples = np.concatenate([self._release(), samples])
                self._heard, self._history, self._filter, self._working_filter = self._heard[:0], None, None, None
            return samples
        self._heard = np.concatenate([self._heard[-_KEPT_SAMPLES:], np.nan_to_num(samples, posinf=0, neginf=0)])
        self._end += len(samples)
        if history is not self._history:
            self._history, self._filter, self._searches = history, None, 0
            self._search_at = self._end + _SEARCH_EVERY_SAMPLES
        if self._filter:
            self._filter.catch_up(self._heard, self._end)
        if self._filter and self._filter.share_left < _WORKING_SHARE:
            self._working_filter, self._working_path, self._searches = self._filter, self._filter.room.path, 0
            self._search_at = self._end + _SEARCH_EVERY_SAMPLES
        elif self._end >= self._search_at:
            self._search(history, near)
        if not self._filter:
            return self._release()
        cleaned = self._filter.take_from(self._given)
        self._given += len(cleaned)
        return cleaned
