"""What each address of the page serves, and to whom."""

import asyncio
import gzip
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from wakeful.config import PageConfig
from wakeful.daemon.page import pairing
from wakeful.daemon.page.assets import Assets

Visit = Callable[[WebSocket, str], Awaitable[None]]  # serves the WebSocket of the device with a token

_YEAR_S = 365 * 86_400
_MOST_BODY_BYTES = 200
_API = "/wakeful-api/"  # browsers send a cookie to every port of a host, so its path is one that no other server has
_HEADERS = {
    "Connection": "close",  # so that the pace of connections is also that of requests
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Wakeful",
}
_UNKNOWN_NAME = "Wakeful does not answer to this name. Use its IP address, or add the name to page.names in its config."


class Routes:
    def __init__(self, config: PageConfig, assets: Assets, visit: Visit) -> None:
        self._assets, self._visit, self._cookie = assets, visit, f"wakeful-{config.port}"
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local", *config.names}

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The page as an ASGI application."""
        try:
            self._screen(HTTPConnection(scope))
            if scope["type"] == "websocket":
                return await self._live(WebSocket(scope, receive, send))
            response = await self._respond(Request(scope, receive))
        except HTTPException as refusal:
            response = PlainTextResponse(refusal.detail, refusal.status_code)
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return await response(scope, receive, send)

    def _is_own_host(self, host: str) -> bool:
        """DNS rebinding points a stranger's name at this machine, so only addresses and known names pass."""
        name = (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]).lower()
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        return name in self._names

    def _screen(self, request: HTTPConnection) -> None:
        host = request.headers.get("Host", "")
        # A proxy may have taken the TLS off.
        own_origins = [f"https://{host}"] + [f"http://{host}"] * (request.scope["scheme"] in ("http", "ws"))
        if not self._is_own_host(host):
            raise HTTPException(421, _UNKNOWN_NAME)
        if request.scope["path"].startswith(_API) and request.headers.get("Origin") not in own_origins:
            raise HTTPException(403, "Only Wakeful's own page may ask this.")

    async def _respond(self, request: Request) -> Response:
        path = request.scope["path"]
        if request.method == "POST" and path == f"{_API}pair":
            return await self._pair(request)
        if request.method == "POST" and path == f"{_API}session":
            return self._session(request)
        match request.method, path.split("/", 3):
            case "GET" | "HEAD", ["", ""]:
                return self._file(request, self._assets.build, "index.html")
            case "GET" | "HEAD", ["", "static", build, name]:
                return self._file(request, build, name)
        raise HTTPException(404)

    def _file(self, request: Request, build: str, name: str) -> Response:
        """The browser keeps even the first page, so that it opens away from home. Its script notices a new build."""
        if not (asset := self._assets.by_path.get(name)):
            raise HTTPException(404)
        headers = {"Content-Type": asset.content_type, "Vary": "Accept-Encoding"}
        if build == self._assets.build:
            headers["Cache-Control"] = f"private, max-age={_YEAR_S}"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return Response(gzip.decompress(asset.gzipped), headers=headers)

    def _with_cookie(self, request: Request, token: str) -> Response:
        response, is_secure = Response(status_code=204), request.headers["Origin"].startswith("https:")
        response.set_cookie(self._cookie, token, _YEAR_S, path=_API, secure=is_secure, httponly=True, samesite="Strict")  # type: ignore[arg-type]
        return response

    def _token(self, request: HTTPConnection) -> str:
        if not pairing.device_of(token := request.cookies.get(self._cookie, "")):
            raise HTTPException(401)
        return token

    async def _pair(self, request: Request) -> Response:
        with suppress(HTTPException):  # a browser that is paired leaves the link for another
            return self._with_cookie(request, self._token(request))
        body = b""
        async for part in request.stream():
            if len(body := body + part) > _MOST_BODY_BYTES:
                raise HTTPException(413)
        code = body.decode(errors="replace")
        try:
            token = await asyncio.to_thread(pairing.pair, code, request.headers.get("User-Agent", ""))
        except OSError:
            raise HTTPException(507) from None
        if not token:
            raise HTTPException(401)
        return self._with_cookie(request, token)

    def _session(self, request: Request) -> Response:
        """Tells a browser whether it is paired, which a WebSocket's failure does not, and renews its cookie."""
        pairing.note_visit(token := self._token(request))
        return self._with_cookie(request, token)

    async def _live(self, socket: WebSocket) -> None:
        if socket.scope["path"] != f"{_API}live":
            raise HTTPException(404)
        await self._visit(socket, self._token(socket))
