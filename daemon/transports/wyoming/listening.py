"""One stream of audio from a client, on its way to the wake service, to speech to text, or to both."""

import asyncio
import time
from functools import partial

import numpy as np
from wyoming.event import Event
from wyoming.wake import NotDetected

from wakeful.daemon.transports.wyoming.nearest import NearestStream
from wakeful.daemon.transports.wyoming.pcm import PcmFormat, PcmStream
from wakeful.daemon.transports.wyoming.peer import Peer
from wakeful.daemon.transports.wyoming.transcription import Transcription
from wakeful.daemon.transports.wyoming.waking import Detected, Waking
from wakeful.daemon.transports.wyoming.workers import AudioClock, Workers
from wakeful.errors import InputError
from wakeful.models.frontend.features import STEP_S

_STEPS_A_TURN = 6  # for a stream that has fallen behind: the change of threads costs half as much as a step
_FASTEST_LIVE_PACE = 2  # seconds of audio a second
_LONGEST_RUSH_S = 0.25


class AudioStream:
    def __init__(
        self,
        peer: Peer,
        workers: Workers,
        waking: Waking | None,
        transcription: Transcription | None,
        most_s: float,
        nearest: NearestStream | None,
    ) -> None:
        self._peer, self._workers, self._most_s = peer, workers, most_s
        self._waking, self._transcription = waking, transcription
        self._nearest, self._has_woken = nearest, False
        if nearest and waking:
            nearest.streams.add(peer)
        self._clock = AudioClock()
        self._pcm: PcmStream | None = None
        self._timestamp_ms: int | None = None
        self._due: list[int | None] = []  # the timestamp of each step that waits
        self._rush_ends_s = self._added_s = 0.0

    @property
    def _steps_to_gather(self) -> int:
        """Rooms that contest a wake must not lag behind each other."""
        return self._waking.steps_to_gather if self._waking and not self._nearest else 1

    def _hear(self, pcm: PcmStream, timestamps_ms: list[int | None]) -> list[Detected]:
        wakes, heard = [], 0
        while left := len(timestamps_ms) - heard:
            heard += (steps := min(self._steps_to_gather, left) if self._waking else left)
            samples = np.concatenate([pcm.take() for _ in range(steps)])
            if self._transcription:
                self._transcription.hear(samples)
            wakes += self._waking.hear(samples, timestamps_ms[heard - 1]) if self._waking else []
        if self._nearest and self._waking:
            wakes += self._waking.candidates(timestamps_ms[-1])
        return wakes

    async def _tell(self, wakes: list[Detected]) -> None:
        for woken in wakes:
            if not self._nearest or await self._nearest.wins(self._peer, woken):
                self._has_woken = True
                await self._peer.send(woken.detection)

    async def catch_up(self, least_steps: int = 1) -> None:
        """Nothing more is read meanwhile, so a client that is far ahead is held back by its own socket."""
        while self._pcm and len(self._due) >= least_steps:
            work = partial(self._hear, self._pcm, self._due[:_STEPS_A_TURN])
            self._clock.advance(min(len(self._due), _STEPS_A_TURN) * STEP_S)
            del self._due[:_STEPS_A_TURN]
            await self._tell(await self._workers.run(self._clock, work))
            if self._transcription and self._transcription.heard_s > self._most_s + STEP_S / 2:
                if not self._waking:
                    raise InputError(
                        f"A request's audio is at most {self._most_s:g} s. Split it, or raise --max-audio-s."
                    )
                self._transcription = None

    async def _end_format(self) -> None:
        if self._pcm:
            self._due.append(self._timestamp_ms)  # for what is less than a step
            await self.catch_up()

    async def add(self, chunk: Event) -> None:
        pcm = PcmFormat.of(chunk.data)
        if not self._pcm or self._pcm.format != pcm:
            await self._end_format()
            self._pcm = PcmStream(pcm)
        self._timestamp_ms = chunk.data.get("timestamp")  # the client's own, and only handed back
        self._pcm.add(chunk.payload or b"")
        self._note_pace(steps := self._pcm.steps - len(self._due))
        self._due += [self._timestamp_ms] * steps
        await self.catch_up(_STEPS_A_TURN if self._peer.is_ahead else self._steps_to_gather)

    def _note_pace(self, new_steps: int) -> None:
        """A client that sends audio faster than it can be spoken is sending a file, and its gaps are no lulls."""
        now_s = time.monotonic()
        self._rush_ends_s = min(self._rush_ends_s + self._added_s / _FASTEST_LIVE_PACE, now_s + _LONGEST_RUSH_S)
        self._rush_ends_s, self._added_s = max(self._rush_ends_s, now_s), new_steps * STEP_S

    @property
    def has_audio(self) -> bool:
        return self._pcm is not None

    def look_while_idle(self) -> asyncio.Task[None] | None:
        """Starts work on a partial result. The caller cancels it when the next message comes."""
        if self._waking or self._peer.is_ahead or not self._transcription:
            return None
        return asyncio.create_task(self._transcription.look(self._rush_ends_s - time.monotonic()))

    async def finish(self) -> None:
        await self._end_format()
        if self._waking:
            await self._tell(await self._workers.run(self._clock, partial(self._waking.finish, self._timestamp_ms)))
            if not self._has_woken:
                await self._peer.send(NotDetected(self._waking.context))
        if self._transcription:
            await self._transcription.finish()

    def close(self) -> None:
        if self._nearest:
            self._nearest.streams.discard(self._peer)
        if self._transcription:
            self._transcription.close()
