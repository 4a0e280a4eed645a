"""A server on a thread of this process, and what the tests do with wyoming's own client."""

import asyncio
import contextlib
import threading

import numpy as np
from helpers import RATE
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient

from wakeful.daemon.transports.wyoming.address import Address
from wakeful.daemon.transports.wyoming.limits import Limits
from wakeful.daemon.transports.wyoming.server import Server

PATIENCE_S = 180


@contextlib.contextmanager
def serving(services, uri="tcp://127.0.0.1:0", nearest_room=False, **limits):
    """The server, with its `uri`, and `reports` for what it would have logged."""
    loop, reports = asyncio.new_event_loop(), []
    loop.set_exception_handler(lambda _, context: reports.append(f"Please report this: {context}"))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    running = Server(services, Limits(**{"idle_s": PATIENCE_S} | limits), reports.append, nearest_room).running(
        Address.parse(uri)
    )
    try:
        server = asyncio.run_coroutine_threadsafe(running.__aenter__(), loop).result()
        server.uri, server.reports, server.loop = str(server.address), reports, loop
        try:
            yield server
        finally:
            asyncio.run_coroutine_threadsafe(running.__aexit__(None, None, None), loop).result()
        assert not [report for report in reports if "Please report this" in report]
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def as_pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def audio(pcm, chunk_bytes=2048, rate=RATE, width=2, channels=1):
    pcm = pcm if isinstance(pcm, bytes) else as_pcm(pcm)
    chunks = [AudioChunk(rate, width, channels, pcm[at : at + chunk_bytes]) for at in range(0, len(pcm), chunk_bytes)]
    return [AudioStart(rate, width, channels), *chunks, AudioStop()]


async def send(client, messages):
    for message in messages:
        await client.write_event(message.event() if hasattr(message, "event") else message)


async def read_until(client, *kinds):
    """Events up to the first of those types, an error, or the connection's end."""
    events = []
    while event := await asyncio.wait_for(client.read_event(), PATIENCE_S):
        events.append(event)
        if event.type in (*kinds, "error"):
            break
    return events


async def exchange(server, messages, *until):
    async with AsyncClient.from_uri(server.uri) as client:
        await send(client, messages)
        return await read_until(client, *until)


def ask(server, messages, *until):
    return asyncio.run(exchange(server, messages, *until))


def kinds(events):
    return [event.type for event in events]
