"""What each address of the page serves, and to whom."""

import asyncio
import gzip
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from wakeful.config import PageConfig
from wakeful.daemon.page import pairing
from wakeful.daemon.page.assets import Assets

Visit = Callable[[web.Request, str], Awaitable[web.StreamResponse]]  # serves the WebSocket of the device with a token

_YEAR_S = 365 * 86_400
_MOST_BODY_BYTES = 200
_API = "/wakeful-api/"  # browsers send a cookie to every port of a host, so its path is one that no other server has
_HEADERS = {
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

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._screen], client_max_size=_MOST_BODY_BYTES)
        application.on_response_prepare.append(self._add_headers)
        application.add_routes(
            [
                web.get("/", self._file),
                web.get("/static/{build}/{path:.+}", self._file),
                web.post(f"{_API}pair", self._pair),
                web.post(f"{_API}session", self._session),
                web.get(f"{_API}live", self._live),
            ]
        )
        return application

    @staticmethod
    async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")

    def _is_own_host(self, host: str) -> bool:
        """DNS rebinding points a stranger's name at this machine, so only addresses and known names pass."""
        name = (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]).lower()
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        return name in self._names

    @web.middleware
    async def _screen(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        # A proxy may have taken the TLS off.
        own_origins = [f"https://{host}"] + [f"http://{host}"] * (not request.secure)
        response: web.StreamResponse
        if not self._is_own_host(host):
            response = web.Response(status=421, text=_UNKNOWN_NAME)
        elif request.path.startswith(_API) and request.headers.get("Origin") not in own_origins:
            response = web.Response(status=403, text="Only Wakeful's own page may ask this.")
        else:
            try:
                response = await handler(request)
            except web.HTTPException as refusal:
                response = web.Response(status=refusal.status, text=refusal.reason)
        response.force_close()  # so that the pace of connections is also that of requests
        return response

    async def _file(self, request: web.Request) -> web.Response:
        """The browser keeps even the first page, so that it opens away from home. Its script notices a new build."""
        if not (asset := self._assets.by_path.get(request.match_info.get("path", "index.html"))):
            raise web.HTTPNotFound
        headers = {"Content-Type": asset.content_type, "Vary": "Accept-Encoding"}
        if request.match_info.get("build", self._assets.build) == self._assets.build:
            headers["Cache-Control"] = f"private, max-age={_YEAR_S}"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=gzip.decompress(asset.gzipped), headers=headers)

    def _with_cookie(self, request: web.Request, token: str) -> web.Response:
        response, is_secure = web.Response(status=204), request.headers["Origin"].startswith("https:")
        response.set_cookie(
            self._cookie, token, max_age=_YEAR_S, path=_API, httponly=True, samesite="Strict", secure=is_secure
        )
        return response

    def _token(self, request: web.Request) -> str:
        if not pairing.device_of(token := request.cookies.get(self._cookie, "")):
            raise web.HTTPUnauthorized
        return token

    async def _pair(self, request: web.Request) -> web.Response:
        with suppress(web.HTTPUnauthorized):  # a browser that is paired leaves the link for another
            return self._with_cookie(request, self._token(request))
        code = (await request.read()).decode(errors="replace")
        try:
            token = await asyncio.to_thread(pairing.pair, code, request.headers.get("User-Agent", ""))
        except OSError:
            raise web.HTTPInsufficientStorage from None
        if not token:
            raise web.HTTPUnauthorized
        return self._with_cookie(request, token)

    async def _session(self, request: web.Request) -> web.Response:
        """Tells a browser whether it is paired, which a WebSocket's failure does not, and renews its cookie."""
        pairing.note_visit(token := self._token(request))
        return self._with_cookie(request, token)

    async def _live(self, request: web.Request) -> web.StreamResponse:
        return await self._visit(request, self._token(request))
