"""faster-whisper, openWakeWord or Piper behind the least Wyoming server that will do: NAME MODEL PORT."""

import asyncio
import sys
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event, Eventable
from wyoming.ping import Pong
from wyoming.server import AsyncEventHandler, AsyncTcpServer
from wyoming.wake import Detection, NotDetected

Service = Callable[[Event], Iterable[Eventable]]  # one for each connection
_OPEN_WAKE_WORD_THRESHOLD = 0.5


def faster_whisper(folder: str) -> Callable[[], Service]:
    # ctranslate2 imports these where it finds them. Its own service has neither, so they must not count as its memory.
    sys.modules.update(dict.fromkeys(["torch", "transformers"]))  # type: ignore[arg-type]
    from faster_whisper import WhisperModel

    model = WhisperModel(folder, "cpu", compute_type="int8")

    def serve(audio: bytearray, event: Event) -> Iterable[Eventable]:
        audio += event.payload or b""
        if event.type == "audio-stop":
            segments, _ = model.transcribe(np.frombuffer(audio, "<i2") / np.float32(32768), "en", beam_size=5)
            yield Transcript("".join(segment.text for segment in segments))

    return lambda: partial(serve, bytearray())


def open_wake_word(name: str) -> Callable[[], Service]:
    from pyopen_wakeword import Model, OpenWakeWord, OpenWakeWordFeatures

    def serve(features: OpenWakeWordFeatures, model: OpenWakeWord, event: Event) -> Iterable[Eventable]:
        for embedding in features.process_streaming(event.payload) if event.payload else ():
            if any(score > _OPEN_WAKE_WORD_THRESHOLD for score in model.process_streaming(embedding)):
                yield Detection(name)
        if event.type == "audio-stop":
            yield NotDetected()

    # Its objects hold a stream's state, so each room needs its own.
    return lambda: partial(serve, OpenWakeWordFeatures.from_builtin(), OpenWakeWord.from_builtin(Model(name)))


def piper(graph: str) -> Callable[[], Service]:
    from piper import PiperVoice

    voice = PiperVoice.load(graph)

    def serve(event: Event) -> Iterable[Eventable]:
        if event.type == "synthesize":
            for chunk in voice.synthesize(event.data["text"]):
                yield AudioChunk(chunk.sample_rate, 2, 1, chunk.audio_int16_bytes)
            yield AudioStop()

    return lambda: serve


class Handler(AsyncEventHandler):
    def __init__(self, open_service: Callable[[], Service], reader: asyncio.StreamReader, writer: asyncio.StreamWriter):
        super().__init__(reader, writer)
        self._service = open_service()

    async def handle_event(self, event: Event) -> bool:
        for answer in [Pong()] if event.type == "ping" else self._service(event):
            await self.write_event(answer.event())
        return True


async def main(name: str, model: str, port: str) -> None:
    open_service = {"faster-whisper": faster_whisper, "openWakeWord": open_wake_word, "Piper": piper}[name](model)
    await AsyncTcpServer("127.0.0.1", int(port)).start(partial(Handler, open_service))
    print("ready", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
