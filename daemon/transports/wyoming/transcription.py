"""The speech-to-text service: one request of one client.

The transcript is that of the whole recording, however fast it came. A live client waits out a silence before it ends
the request, so the transcript is begun at each pause, and is used if nothing more is said.
"""

import asyncio
import contextlib
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from wyoming import asr

from wakeful.daemon.session.recordings import RecordingTranscriber
from wakeful.daemon.transports.wyoming.peer import Peer
from wakeful.daemon.transports.wyoming.workers import Lanes
from wakeful.errors import WakefulError
from wakeful.events import Transcript
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_S
from wakeful.models.frontend.frames import FrontEnd
from wakeful.models.frontend.voice_activity import MARGIN_STEPS, SPEECH_THRESHOLD

_LONGEST_REQUEST_S = 20  # beyond this it is a recording, which gets no early looks and waits in a lane of its own
_PARTIAL_EVERY_STEPS = 6
_LULL_S = 0.002  # with no message for this long, the client is not ahead of us


class Transcription:
    def __init__(
        self,
        transcriber: RecordingTranscriber,
        text_for: Callable[[Transcript], str],
        peer: Peer,
        lanes: Lanes,
        context: dict[str, Any] | None,
    ) -> None:
        """`text_for` gives what the client is told of a transcript."""
        self._text_for = text_for
        self._transcriber, self._peer, self._lanes, self._context = transcriber, peer, lanes, context
        self._front_end = FrontEnd(transcriber.phoneme_model)
        self._blocks: list[Floats] = []
        self._steps = self._looked_step = 0
        self._first_speech_step = self._last_speech_step = 0  # counted from 1
        self._partial: asyncio.Task[None] | None = None
        self._early: asyncio.Future[str] | None = None
        self._early_speech_step = 0
        self._shown: str | None = None
        self._is_closed = False

    @property
    def heard_s(self) -> float:
        return self._steps * STEP_S

    def hear(self, samples: Floats) -> None:
        """Takes the next audio. It runs on a worker's thread."""
        self._blocks.append(samples)
        for frame in self._front_end.feed(samples):
            self._steps += 1
            if frame.speech.max() > SPEECH_THRESHOLD:
                self._first_speech_step, self._last_speech_step = self._first_speech_step or self._steps, self._steps

    def _read(self, reading: Callable[[Iterable[Floats]], str]) -> "asyncio.Future[str]":
        blocks = itertools.takewhile(lambda _: not self._is_closed, list(self._blocks))
        workers = self._lanes.requests if self.heard_s <= _LONGEST_REQUEST_S else self._lanes.recordings
        return workers.run(self._peer.account, lambda: reading(blocks))

    def _whole_text(self, blocks: Iterable[Floats]) -> str:
        return self._text_for(self._transcriber.transcribe(blocks))

    def _text_so_far(self, blocks: Iterable[Floats]) -> str:
        return " ".join(filter(None, (window.text_so_far() for _, window in self._transcriber.windows(blocks))))

    async def _show(self, text: str) -> None:
        before, self._shown = self._shown, text
        if before is None:
            await self._peer.send(asr.TranscriptStart(self._context, self._transcriber.language))
        if text != before:
            await self._peer.send(asr.TranscriptChunk(text))

    async def _show_when_read(self, reading: "asyncio.Future[str]") -> None:
        with contextlib.suppress(OSError, WakefulError):  # the connection's own task will meet it too
            if text := await reading:
                await self._show(text)

    async def _wait_for_room(self) -> None:
        while not self._lanes.requests.has_room:
            await asyncio.sleep(STEP_S)

    async def look(self, wait_s: float) -> None:
        """Looks are a bonus: they wait until the client has no more audio, and the workers have nothing better."""
        if self._last_speech_step == self._early_speech_step or self.heard_s > _LONGEST_REQUEST_S:
            return
        await asyncio.sleep(max(wait_s, _LULL_S))
        quiet_steps, spoken_steps = self._steps - self._last_speech_step, self._steps - self._first_speech_step
        since_look = self._steps - max(self._looked_step, self._first_speech_step)
        if quiet_steps >= MARGIN_STEPS:  # more silence than this changes nothing
            await self._wait_for_room()
            self._stop_looking()
            self._early, self._early_speech_step = self._read(self._whole_text), self._last_speech_step
            reading = asyncio.shield(self._early)
        # Each look encodes the whole request, so they grow rarer as it grows longer.
        elif since_look >= max(_PARTIAL_EVERY_STEPS, spoken_steps // 4):
            if quiet_steps:  # it would be in the way of the transcript, if this is the end and the audio goes on
                await asyncio.sleep(MARGIN_STEPS * STEP_S)
            if self._partial:
                await asyncio.wait([self._partial])
            await self._wait_for_room()
            reading = self._read(self._text_so_far)
        else:
            return
        self._looked_step, self._partial = self._steps, asyncio.create_task(self._show_when_read(reading))

    def _stop_looking(self) -> None:
        if self._partial:
            self._partial.cancel()

    async def finish(self) -> None:
        self._stop_looking()
        is_read = self._early_speech_step == self._last_speech_step
        text = await (self._early if self._early and is_read else self._read(self._whole_text))
        await self._show(text)
        await self._peer.send(asr.Transcript(text, self._context, self._transcriber.language))
        await self._peer.send(asr.TranscriptStop())

    def close(self) -> None:
        self._is_closed = True
        self._stop_looking()
