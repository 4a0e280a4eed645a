"""The text-to-speech service: one text of one client."""

from collections.abc import Iterator

from sentence_stream import SentenceBoundaryDetector
from wyoming.audio import AudioChunk, AudioStart, AudioStop

from wakeful.config import MAX_TEXT_CHARACTERS
from wakeful.daemon.transports.wyoming.peer import Peer
from wakeful.daemon.transports.wyoming.workers import Workers
from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.voice.speaking import Voice

_CHUNK_SAMPLES = 2048


class Synthesis:
    """Text goes in piece by piece, and each sentence is sent as soon as it is whole."""

    def __init__(self, voice: Voice, language: str, peer: Peer, workers: Workers) -> None:
        self._voice, self._language, self._peer, self._workers = voice, language, peer, workers
        self._sentences, self._characters = SentenceBoundaryDetector(), 0
        self._has_started = False

    async def _start(self) -> None:
        if not self._has_started:
            self._has_started = True
            await self._peer.send(AudioStart(self._voice.rate_hz, 2, 1))

    async def _send(self, pieces: Iterator[Floats]) -> None:
        while (samples := await self._workers.run(self._peer.account, lambda: next(pieces, None))) is not None:
            await self._start()
            pcm = (samples.clip(-1, 1) * 32767).astype("<i2")
            for at in range(0, len(pcm), _CHUNK_SAMPLES):
                await self._peer.send(AudioChunk(self._voice.rate_hz, 2, 1, pcm[at : at + _CHUNK_SAMPLES].tobytes()))

    async def _say(self, sentence: str) -> None:
        if any(map(str.isalnum, sentence)):
            await self._send(self._voice.speak(sentence, self._language))

    async def add(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > MAX_TEXT_CHARACTERS:
            raise InputError(f"A text is at most {MAX_TEXT_CHARACTERS:,} characters long. Split it.")
        for sentence in self._sentences.add_chunk(text):
            await self._say(sentence)

    async def finish(self) -> None:
        await self._say(self._sentences.finish())
        if not self._has_started:  # Home Assistant cannot make a WAV file from no chunk at all
            await self._start()
            await self._peer.send(AudioChunk(self._voice.rate_hz, 2, 1, bytes(2 * _CHUNK_SAMPLES)))
        await self._peer.send(AudioStop())
