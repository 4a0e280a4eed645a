"""The page's server, on a thread of its own. The audio loop never waits for it."""

import asyncio
import json
import selectors
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket

from wakeful.config import PageConfig
from wakeful.daemon.page import pairing, requests
from wakeful.daemon.page.answers import Answer, Answers, Touches
from wakeful.daemon.page.assets import Assets
from wakeful.daemon.page.checkup import run_doctor
from wakeful.daemon.page.feed import Feed, Follower
from wakeful.daemon.page.listener import Listener, tls_context
from wakeful.daemon.page.messages import Refusal, without_secrets
from wakeful.daemon.page.routes import Routes
from wakeful.daemon.page.views import Parts
from wakeful.daemon.service.background import Receipt
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.service.room import SWAMPED
from wakeful.daemon.system.http_server import HttpServer
from wakeful.errors import ServiceError, WakefulError
from wakeful.events import Event, Partial

_MOST_MESSAGE_BYTES = 64_000
_MOST_REQUESTS = 16  # under way, of all pages
_BETWEEN_REQUESTS_S = 0.02  # of one page
_PING_EVERY_S = 30
_STOP_TIMEOUT_S = 5
_LONGEST_YIELD_S = 0.5


class _YieldingSelector(selectors.DefaultSelector):
    """Holds the server still while the audio loop works, since the two would take turns at the interpreter's lock."""

    def __init__(self, is_idle: threading.Event) -> None:
        super().__init__()
        self._is_idle = is_idle

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = super().select(timeout)
        self._is_idle.wait(_LONGEST_YIELD_S)
        return ready


class PageServer:
    def __init__(self, daemon: Daemon, config: PageConfig) -> None:
        """It raises if the address or the certificate cannot be used."""
        self.config, self._daemon, self._listener, assets = config, daemon, Listener(config), Assets()
        self._answers, routes = Answers(daemon, assets.build), Routes(config, assets, self._visit)
        self._http = HttpServer(
            routes.serve,
            ws="websockets-sansio",
            ws_max_size=_MOST_MESSAGE_BYTES,
            ws_ping_interval=_PING_EVERY_S,
            ws_per_message_deflate=False,
        )
        self._feed = Feed(self._look, daemon.hosted().state.skills.context.clock.now_s)
        self._parts: Parts = {}
        self._under_way: set[asyncio.Task[None]] = set()
        self._checkup: asyncio.Task[Any] | None = None
        self._loop, self._is_stopping = asyncio.SelectorEventLoop(_YieldingSelector(daemon.is_idle)), asyncio.Event()
        self._loop.set_default_executor(ThreadPoolExecutor(_MOST_REQUESTS + 2, "page work"))
        self._thread = threading.Thread(target=self._run, name="page", daemon=True)
        self._thread.start()
        daemon.observers = [*daemon.observers, self._observe]

    def renew_certificate(self) -> None:
        """Reads the certificate's files again, for the connections that follow."""
        self._listener.tls = tls_context(self.config)

    def close(self) -> None:
        self._daemon.observers = [one for one in self._daemon.observers if one != self._observe]
        self._loop.call_soon_threadsafe(self._is_stopping.set)
        self._thread.join(_STOP_TIMEOUT_S)

    def _run(self) -> None:
        with self._daemon.faults.guarding("The page"), asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [*map(group.create_task, [self._listener.serve(self._http), self._feed.run()])]
            await self._is_stopping.wait()
            for task in tasks:
                task.cancel()

    def _observe(self, event: Event, receipt: Receipt | None) -> None:
        with self._daemon.faults.guarding("The page"):
            self._answers.observe(event, receipt)
            if self._feed.followers and not isinstance(event, Partial):
                self._loop.call_soon_threadsafe(self._feed.may_have_changed.set)

    async def _look(self) -> Parts:
        with self._daemon.faults.guarding("The page"), suppress(ServiceError):  # the audio loop may be too busy
            self._parts = await asyncio.to_thread(self._answers.parts)
        return self._parts

    async def _answer(self, fields: dict[str, Any], follower: Follower, touches: Touches) -> Answer:
        match request := requests.read_request(fields):
            case requests.Plain(do="ping"):
                return {}
            case requests.Meter():
                follower.wants_meter = request.is_on
                return {}
            case requests.Plain(do="checkup"):
                if not self._checkup or self._checkup.done():  # else it joins the one that runs
                    self._checkup = asyncio.create_task(run_doctor(self._daemon.config.path))
                return {"checks": await asyncio.shield(self._checkup)}
        return await asyncio.to_thread(self._answers.answer, request, touches)

    async def _attend(self, fields: dict[str, Any], follower: Follower, touches: Touches) -> None:
        try:
            answer = await self._answer(fields, follower, touches)
        except Refusal as refusal:
            answer = {"error": str(refusal), "values": refusal.values}
        except Exception as error:
            told = error if isinstance(error, WakefulError) else self._daemon.faults.unexpected("The page", error)
            answer = {"error": without_secrets(str(told))}
        await self._feed.refresh()  # so that the page has what the request changed before it has the answer
        follower.answer(answer | {"id": fields["id"]})

    async def _receive(self, follower: Follower, token: str) -> None:
        """Takes a page's requests until it has gone, sends what no page would, or is no longer paired."""
        touches: Touches = {}
        while True:
            message, fields = await follower.socket.receive(), None
            with suppress(ValueError, RecursionError):
                fields = json.loads(message.get("text") or "")
            if not (isinstance(fields, dict) and isinstance(fields.get("id"), int) and pairing.device_of(token)):
                return
            if len(self._under_way) >= _MOST_REQUESTS:
                follower.answer({"id": fields["id"], "error": SWAMPED})
            else:
                self._under_way.add(task := asyncio.create_task(self._attend(fields, follower, touches)))
                task.add_done_callback(self._under_way.discard)
            await asyncio.sleep(_BETWEEN_REQUESTS_S)

    async def _visit(self, socket: WebSocket, token: str) -> None:
        await self._feed.refresh()
        if not ((device := pairing.device_of(token)) and self._parts):
            raise HTTPException(503)
        await socket.accept()
        follower = Follower(socket, device.id)
        self._listener.trusted.add(socket.client)
        self._feed.followers.add(follower)
        follower.has_news.set()
        self._feed.may_have_changed.set()
        tasks = [*map(asyncio.create_task, [self._receive(follower, token), self._feed.send_to(follower)])]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._feed.followers.discard(follower)
            self._listener.trusted.discard(socket.client)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
