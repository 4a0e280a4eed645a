"""Accepts ESPHome clients on a thread of its own, and hands their messages to the audio loop one at a time."""

import asyncio
import contextlib
import math
import os
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from aioesphomeapi import api_pb2 as api
from google.protobuf.message import Message

from wakeful.daemon.audio.wav import as_pcm
from wakeful.daemon.transports.esphome.framing import NoiseLink, ProtocolError
from wakeful.daemon.transports.esphome.hub_protocol import HUB_NAME
from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_SAMPLES

API_VERSION = {"api_version_major": 1, "api_version_minor": 10}


@dataclass(frozen=True)
class Limits:
    connections: int = 8
    hello_s: float = 10
    idle_s: float = 150  # a client pings after 20 s of quiet
    unsent_bytes: int = 1_000_000  # half a minute of audio
    messages_per_s: float = 50
    burst: int = 100


class Peer:
    """One client. Any thread may send to it."""

    def __init__(self, link: NoiseLink, writer: asyncio.StreamWriter, limits: Limits) -> None:
        self.link, self._writer, self._limits, self._loop = link, writer, limits, asyncio.get_running_loop()
        self.is_greeted = self.is_hub = False

    def send(self, *messages: Message) -> None:
        with contextlib.suppress(RuntimeError):  # the server has closed
            self._loop.call_soon_threadsafe(self.write, *messages)

    def write(self, *messages: Message) -> None:
        """Only on the server's thread."""
        if self._writer.transport.get_write_buffer_size() > self._limits.unsent_bytes:
            self.drop()
        for message in () if self._writer.is_closing() else messages:
            self.link.write(message)

    def drop(self) -> None:
        self._writer.transport.abort()


class PeerSender:
    """Sends to the client that takes the satellite's requests. While there is none, it sends nothing."""

    peer: Peer | None = None
    message_samples = STEP_SAMPLES

    def _send(self, *messages: Message) -> None:
        if self.peer:
            self.peer.send(*messages)

    def _send_audio(self, samples: Floats) -> None:
        parts = (samples[at : at + self.message_samples] for at in range(0, len(samples), self.message_samples))
        self._send(*(api.VoiceAssistantAudio(data=as_pcm(part)) for part in parts))


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        fix = "Change `satellite.host` or `satellite.port`, or stop what uses that port."
        raise InputError(f"The satellite cannot listen at {host} port {port}: {cause}. {fix}") from error


@dataclass
class Server:
    listener: socket.socket
    key: bytes
    name: str
    mac: str
    post: Callable[[Callable[[], object]], object]
    on_message: Callable[[Peer, Message | None], object]  # on the audio loop. None means that the peer has gone
    beside: contextlib.AbstractAsyncContextManager[None]  # entered for as long as the server runs
    limits: Limits

    def start(self) -> None:
        self._peers: list[Peer] = []
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="satellite", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """The port is free when it returns."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(1)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._accept_all())

    async def _accept_all(self) -> None:
        accepting = await asyncio.start_server(self._serve, sock=self.listener)
        async with self.beside:
            await self._closing.wait()
            accepting.close()
            for peer in self._peers:
                peer.drop()

    def _admit(self, peer: Peer) -> bool:
        """Clients that have not yet shown the key cannot keep out one that has it."""
        if len(self._peers) >= self.limits.connections:
            if not (silent := next((one for one in self._peers if not one.is_greeted), None)):
                return False
            self._peers.remove(silent)
            silent.drop()
        self._peers.append(peer)
        return True

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        hello = f"{self.name}\0{self.mac.replace(':', '').lower()}\0".encode()
        peer = Peer(NoiseLink(reader, writer, self.key, hello), writer, self.limits)
        try:
            if self._admit(peer):
                await self._greet(peer)
                await self._converse(peer)
        except (ProtocolError, OSError, EOFError, asyncio.CancelledError):
            pass
        finally:
            writer.close()
            self._loop.call_later(1, peer.drop)  # a peer that reads nothing would keep it open
            self._peers = [one for one in self._peers if one is not peer]
            if peer.is_greeted:
                self.post(partial(self.on_message, peer, None))

    async def _greet(self, peer: Peer) -> None:
        async with asyncio.timeout(self.limits.hello_s):
            await peer.link.open()
            if not isinstance(hello := await peer.link.read(), api.HelloRequest):
                raise ProtocolError
        peer.is_greeted, peer.is_hub = True, hello.client_info == HUB_NAME
        peer.write(api.HelloResponse(**API_VERSION, server_info="Wakeful", name=self.name))

    async def _converse(self, peer: Peer) -> None:
        limits, due_s = self.limits, -math.inf
        while True:
            # A flood is slowed, and then held back by its own socket.
            now_s = self._loop.time()
            due_s = max(due_s, now_s - limits.burst / limits.messages_per_s) + 1 / limits.messages_per_s
            await asyncio.sleep(due_s - now_s)
            async with asyncio.timeout(limits.idle_s):
                message = await peer.link.read()
            if isinstance(message, api.PingRequest):
                peer.write(api.PingResponse())
            elif isinstance(message, api.AuthenticationRequest):
                peer.write(api.AuthenticationResponse())
            elif isinstance(message, api.DisconnectRequest):
                peer.write(api.DisconnectResponse())
                return
            elif message is not None:
                await self._hand_over(peer, message)

    async def _hand_over(self, peer: Peer, message: Message) -> None:
        def handle() -> None:
            with contextlib.suppress(RuntimeError):  # the server has closed
                self._loop.call_soon_threadsafe(taken.set)
            self.on_message(peer, message)

        taken = asyncio.Event()
        self.post(handle)
        await taken.wait()
