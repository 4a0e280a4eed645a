"""Serves each reply's audio over HTTP, at an address that cannot be guessed and that soon expires."""

import asyncio
import secrets
import socket
from collections import deque
from collections.abc import AsyncIterator
from typing import ClassVar, Self

from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.http_server import HttpServer

EXPIRES_AFTER_S = 30  # a fetch that has begun by then may go on
_MEDIA_TYPES = {"wav": "audio/wav", "flac": "audio/flac", "mp3": "audio/mpeg"}


class Clip:
    """Only the network's thread may change it. Its end may be made while its start is being fetched."""

    def __init__(self, extension: str) -> None:
        self.name, self._media_type = f"{secrets.token_urlsafe(24)}.{extension}", _MEDIA_TYPES[extension]
        self._parts, self._has_more = deque[bytes](), asyncio.Event()
        self.fetched_at_s: float | None = None
        self._is_whole = self._is_streamed = False

    def add(self, content: bytes, is_last: bool = False) -> None:
        self._parts.append(content)
        self._is_whole |= is_last
        self._has_more.set()

    def withdraw(self) -> None:
        self._parts.clear()
        self.add(b"", is_last=True)

    async def _stream(self) -> AsyncIterator[bytes]:
        while self._parts or not self._is_whole:
            await self._has_more.wait()
            self._has_more.clear()
            while self._parts:
                yield self._parts.popleft()

    def response(self) -> Response:
        if self._is_streamed:  # what was sent has not been kept
            return Response(status_code=404)
        headers = {"Content-Type": self._media_type, "Cache-Control": "no-store"}
        self.fetched_at_s, self._is_streamed = self.fetched_at_s or now_s(), not self._is_whole
        if self._is_whole:
            return Response(b"".join(self._parts), headers=headers)
        return StreamingResponse(self._stream(), headers=headers)


class ClipServer:
    """It listens only at the address by which this machine reaches a device. Use it on the network's thread."""

    _running: ClassVar[dict[tuple[str, int], Self]] = {}

    def __init__(self, host: str, port: int) -> None:
        self._clips: dict[str, Clip] = {}
        self._socket = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        self.port: int = self._socket.getsockname()[1]
        self._root = f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @classmethod
    async def facing(cls, device_address: str, port: int) -> Self:
        """Port 0 takes any free one. It raises OSError."""
        with socket.socket(socket.AF_INET6 if ":" in device_address else socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((device_address, 9))  # this sends nothing, and only asks the kernel for the route
            where = probe.getsockname()[0], port
        if where not in cls._running:
            server = cls._running[where] = cls(*where)
            http = HttpServer(server._respond, ws="none")
            await asyncio.get_running_loop().create_server(http.protocol, sock=server._socket)
        return cls._running[where]

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        clip = self._clips.get(scope["path"][1:]) if scope["method"] == "GET" else None
        await (clip.response() if clip else Response(status_code=404))(scope, receive, send)

    def offer(self, clip: Clip) -> str:
        """Makes a clip available, and returns its URL."""
        self._clips[clip.name] = clip
        asyncio.get_running_loop().call_later(EXPIRES_AFTER_S, self._clips.pop, clip.name, None)
        return f"{self._root}/{clip.name}"

    def withdraw(self, clip: Clip) -> None:
        self._clips.pop(clip.name, None)
        clip.withdraw()
