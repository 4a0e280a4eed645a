"""One stream of audio from a client, on its way to the wake service, to speech to text, or to both."""

import asyncio
from functools import partial

from wyoming.event import Event
from wyoming.wake import Detection

from wakeful.daemon.wyoming.pcm import PcmFormat, PcmStream
from wakeful.daemon.wyoming.peer import Peer
from wakeful.daemon.wyoming.transcription import Transcription
from wakeful.daemon.wyoming.waking import Waking
from wakeful.daemon.wyoming.workers import Workers
from wakeful.errors import InputError
from wakeful.models.features import STEP_S


class AudioStream:
    def __init__(
        self, peer: Peer, workers: Workers, waking: Waking | None, transcription: Transcription | None, most_s: float
    ) -> None:
        self._peer, self._workers, self._most_s = peer, workers, most_s
        self._waking, self._transcription = waking, transcription
        self._pcm: PcmStream | None = None
        self._timestamp_ms: int | None = None

    def _hear(self, pcm: PcmStream) -> list[Detection]:
        samples = pcm.take()
        if self._transcription:
            self._transcription.hear(samples)
        return self._waking.hear(samples, self._timestamp_ms) if self._waking else []

    async def _step(self, pcm: PcmStream) -> None:
        # Nothing more is read until this is done, so a client that is ahead is held back by its own socket.
        for detection in await self._workers.run(self._peer.account, partial(self._hear, pcm)):
            await self._peer.send(detection)
        if self._transcription and self._transcription.heard_s > self._most_s + STEP_S / 2:
            if not self._waking:
                raise InputError(f"A request's audio is at most {self._most_s:g} s. Split it, or raise --max-audio-s.")
            self._transcription = None

    async def add(self, chunk: Event) -> None:
        pcm = PcmFormat.of(chunk.data)
        if not self._pcm or self._pcm.format != pcm:
            if self._pcm:
                await self._step(self._pcm)
            self._pcm = PcmStream(pcm)
        self._timestamp_ms = chunk.data.get("timestamp")  # the client's own, and only handed back
        self._pcm.add(chunk.payload or b"")
        while self._pcm.has_step:
            await self._step(self._pcm)

    @property
    def has_audio(self) -> bool:
        return self._pcm is not None

    def look_while_idle(self) -> asyncio.Task[None] | None:
        """For partial results. The caller cancels it when the next message comes."""
        return asyncio.create_task(self._transcription.look()) if self._transcription and not self._waking else None

    async def finish(self) -> None:
        if self._pcm:
            await self._step(self._pcm)
        if self._waking:
            for verdict in await self._workers.run(
                self._peer.account, partial(self._waking.finish, self._timestamp_ms)
            ):
                await self._peer.send(verdict)
        if self._transcription:
            await self._transcription.finish()

    def close(self) -> None:
        if self._transcription:
            self._transcription.close()
