"""Wyoming services as child processes, and a client that streams to them as Home Assistant does."""

import asyncio
import contextlib
import io
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import psutil
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, Eventable, async_read_event, write_event
from wyoming.ping import Ping

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

CHUNK_SAMPLES = 160  # Home Assistant's 10 ms
_BURST_CHUNKS = 4  # written together, to leave the server the processor
_PING_CHUNKS = 100


@dataclass(frozen=True)
class Service:
    port: int
    process: psutil.Process

    @property
    def memory_mb(self) -> float:
        return float(self.process.memory_info().rss) / 1e6

    @property
    def cpu_s(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextlib.contextmanager
def started(*command: object) -> Iterator[Service]:
    """The command's last word ends in the port, and it prints a line when it is ready."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*map(str, command[:-1]), f"{command[-1]}{port}"], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout and process.stdout.readline(), f"{command} did not start"
            yield Service(port, psutil.Process(process.pid))
        finally:
            process.terminate()


def encoded(*messages: Eventable) -> bytes:
    buffer = io.BytesIO()
    for message in messages:
        write_event(message.event(), buffer)
    return buffer.getvalue()


def as_chunks(samples: Floats) -> list[bytes]:
    pcm = (samples.clip(-1, 1) * 32767).astype("<i2")
    starts = range(0, len(pcm), CHUNK_SAMPLES)
    return [encoded(AudioChunk(SAMPLE_RATE_HZ, 2, 1, pcm[at : at + CHUNK_SAMPLES].tobytes())) for at in starts]


@dataclass
class Answers:
    events: list[Event] = field(default_factory=list)
    lags_s: list[float] = field(default_factory=list)  # from when audio was due until it had been heard
    after_end_s: float = 0.0  # from the stream's end to its transcript, or to the last answer

    def of(self, kind: str) -> list[dict[str, object]]:
        return [event.data for event in self.events if event.type == kind]


async def stream(service: Service, request: Eventable, chunks: Sequence[bytes] = (), is_live: bool = False) -> Answers:
    """Messages are handled in order, so a pong tells that all before its ping is done."""
    reader, writer = await asyncio.open_connection("127.0.0.1", service.port)
    answers, due_s, started_s = Answers(), list[float](), time.monotonic()

    async def write() -> None:
        writer.write(encoded(request, AudioStart(SAMPLE_RATE_HZ, 2, 1)) if chunks else encoded(request))
        for at in range(0, len(chunks), _BURST_CHUNKS):
            spoken_s = started_s + (at + _BURST_CHUNKS) * CHUNK_SAMPLES / SAMPLE_RATE_HZ
            if is_live:
                await asyncio.sleep(spoken_s - time.monotonic())
            writer.write(b"".join(chunks[at : at + _BURST_CHUNKS]))
            if is_live and (at + _BURST_CHUNKS) % _PING_CHUNKS == 0:
                due_s.append(spoken_s)
                writer.write(encoded(Ping()))
            await writer.drain()
        due_s.append(time.monotonic())
        writer.write(encoded(AudioStop(), Ping()) if chunks else encoded(Ping()))

    writing = asyncio.create_task(write())
    while not (writing.done() and len(answers.lags_s) == len(due_s)):
        event = await async_read_event(reader)
        assert event and event.type != "error", event
        if event.type == "pong":
            answers.lags_s.append(time.monotonic() - due_s[len(answers.lags_s)])
        answers.events.append(event)
    writer.close()
    answers.after_end_s = answers.lags_s.pop()
    return answers
