"""One client's requests, in the order of their messages."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

from wyoming.event import Event
from wyoming.ping import Pong
from wyoming.tts import SynthesizeStopped

from wakeful.config import language_code
from wakeful.daemon.transports.wyoming.limits import Limits
from wakeful.daemon.transports.wyoming.listening import AudioStream
from wakeful.daemon.transports.wyoming.nearest import NearestStream
from wakeful.daemon.transports.wyoming.pcm import PcmFormat
from wakeful.daemon.transports.wyoming.peer import Peer, optional
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.daemon.transports.wyoming.synthesis import Synthesis
from wakeful.daemon.transports.wyoming.transcription import Transcription
from wakeful.daemon.transports.wyoming.waking import Waking
from wakeful.daemon.transports.wyoming.workers import Lanes
from wakeful.errors import InputError

_MESSAGES_A_TURN = 16
_MOST_NAMES = 100


def _text(fields: dict[str, Any]) -> str:
    if not isinstance(text := fields.get("text"), str):
        raise InputError("The message has no text. Give it one.")
    return text.replace("\0", " ").encode(errors="replace").decode()


class Connection:
    def __init__(
        self,
        peer: Peer,
        services: Callable[[], Services],
        lanes: Lanes,
        limits: Limits,
        report: Callable[[str], None],
        nearest: NearestStream | None = None,
    ) -> None:
        """`services` is asked at each request, so one that is under way outlives a reload."""
        self.peer, self._services, self._lanes, self._limits, self._report = peer, services, lanes, limits, report
        self._nearest = nearest
        self._request: Event | None = None  # what audio is for, until the next `detect` or `transcribe`
        self._audio: AudioStream | None = None
        self._synthesis: Synthesis | None = None

    @property
    def is_streaming(self) -> bool:
        return bool(self._audio or self._synthesis)

    async def run(self) -> None:
        try:
            for count in itertools.count(1):
                lull = self._audio.look_while_idle() if self._audio else None
                try:
                    event = await self.peer.receive()
                finally:
                    if lull:
                        lull.cancel()
                if not event:
                    return
                await self._handle(event)
                if count % _MESSAGES_A_TURN == 0:  # reading what has already come lets no other client in
                    await asyncio.sleep(0)
        finally:
            self._drop_audio()

    async def _handle(self, event: Event) -> None:
        """The protocol asks servers to pass over messages that they do not know."""
        if self._audio and event.type != "audio-chunk":
            await self._audio.catch_up()
        match event.type:
            case "audio-chunk":
                self._audio = self._audio or self._open_audio()
                await self._audio.add(event)
            case "describe":
                await self.peer.send(self._services().description)
            case "ping":
                await self.peer.send(Pong(optional(event.data, "text", str)))
            case "detect" | "transcribe":
                self._drop_audio()
                self._request = event
                self._audio = self._open_audio()
            case "audio-start":
                PcmFormat.of(event.data)
                if not self._audio or self._audio.has_audio:
                    self._drop_audio()
                    self._audio = self._open_audio()
            case "audio-stop" if self._audio:
                await self._audio.finish()
                self._drop_audio()
            case "synthesize" if not self._synthesis:  # within a stream it repeats the text, for older servers
                synthesis = await self._open_synthesis(event.data)
                await synthesis.add(_text(event.data))
                await synthesis.finish()
            case "synthesize-start":
                self._synthesis = await self._open_synthesis(event.data)
            case "synthesize-chunk" if self._synthesis:
                await self._synthesis.add(_text(event.data))
            case "synthesize-stop" if self._synthesis:
                await self._synthesis.finish()
                self._synthesis = None
                await self.peer.send(SynthesizeStopped())
            case "transcript" | "recognize":
                await self._recognize(event.data)

    def _drop_audio(self) -> None:
        if self._audio:
            self._audio.close()
        self._audio = None

    def _open_audio(self) -> AudioStream:
        """Starts a stream of audio.

        Both `detect` and `transcribe` are optional, so audio that follows neither is answered as both.
        """
        kind, fields = (self._request.type, self._request.data) if self._request else (None, {})
        waking = None if kind == "transcribe" else self._open_waking(fields)
        transcription = None if kind == "detect" else self._open_transcription(fields)
        return AudioStream(self.peer, self._lanes.steps, waking, transcription, self._limits.audio_s, self._nearest)

    def _open_waking(self, fields: dict[str, Any]) -> Waking:
        models, names = self._services().wake, optional(fields, "names", list) or []
        detector = models.chosen(str(name)[:80] for name in names[:_MOST_NAMES]) if names else models.detector
        if not detector:
            wanted, offered = str(names[0])[:80], ", ".join(models.phrases)
            self._report(f"{self.peer.name} waits for the wake word {wanted!r} in vain. Choose one of: {offered}.")
        return Waking(detector, optional(fields, "context", dict))

    def _open_transcription(self, fields: dict[str, Any]) -> Transcription:
        services = self._services()
        language = language_code((optional(fields, "language", str) or services.config.language.first_heard)[:80])
        grammar = services.grammars.get(language, services.grammars["en"])
        transcriber = services.registry.transcriber(None if language == "auto" else language, grammar)
        return Transcription(transcriber, services.text_for, self.peer, self._lanes, optional(fields, "context", dict))

    async def _open_synthesis(self, fields: dict[str, Any]) -> Synthesis:
        if fields.get("text_format") not in (None, "text"):
            raise InputError("Only plain text can be spoken. Leave out text_format and the markup.")
        voices, wanted = self._services().voices, optional(fields, "voice", dict) or {}
        offer = voices.choose(optional(wanted, "name", str), optional(wanted, "language", str))
        speaker = optional(wanted, "speaker", str)
        voice = await self._lanes.voice.run(self.peer.account, lambda: voices.load(offer, speaker))
        return Synthesis(voice, offer.language, self.peer, self._lanes.voice)

    async def _recognize(self, fields: dict[str, Any]) -> None:
        services, text, context = self._services(), _text(fields), optional(fields, "context", dict)
        if not (recognition := services.recognition):
            raise InputError("Intents are not on offer. Start `wakeful serve` with --offer-intents.")
        for answer in await self._lanes.requests.run(self.peer.account, lambda: recognition.events(text, context)):
            await self.peer.send(answer)
