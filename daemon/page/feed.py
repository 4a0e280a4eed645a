"""Keeps every open page up to date. The state is a few named parts, and a page gets only those that have changed."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NoReturn

from starlette.websockets import WebSocket

from wakeful.daemon.page.views import Parts

_LOOK_EVERY_S, _METER_EVERY_S = 0.5, 0.15  # for what changes with no event
_LEAST_GAP_S = 0.05
_SIGN_OF_LIFE_S = 5


def _encoded(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


async def _take(event: asyncio.Event, timeout_s: float | None) -> None:
    """Waits for it or for the timeout, and clears it."""
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout_s):  # before Python 3.12, `wait_for` may swallow a cancellation
            await event.wait()
    event.clear()


class Follower:
    """One open page. A slow one misses the states between, so nothing piles up for it."""

    def __init__(self, socket: WebSocket, device_id: str) -> None:
        self.socket, self.device_id, self.wants_meter = socket, device_id, False
        self.answers: list[dict[str, Any]] = []
        self.has_news = asyncio.Event()

    def answer(self, fields: dict[str, Any]) -> None:
        self.answers.append(fields)
        self.has_news.set()


class Feed:
    def __init__(self, look: Callable[[], Awaitable[Parts]], now_s: Callable[[], float]) -> None:
        """`look` gives the present parts. It is not called while no page is open."""
        self._look, self._now_s = look, now_s
        self._parts: Parts = {}
        self._texts: dict[str, str] = {}  # each part as JSON, made once for all pages
        self._looking = asyncio.Lock()
        self.followers: set[Follower] = set()
        self.may_have_changed = asyncio.Event()

    async def refresh(self) -> None:
        async with self._looking:
            parts, old = await self._look(), self._parts
            texts = {name: self._texts[name] if old.get(name) == one else _encoded(one) for name, one in parts.items()}
            changed = {name for name in texts | self._texts if texts.get(name) is not self._texts.get(name)}
            self._parts, self._texts = parts, texts
        for follower in self.followers:
            if changed - {"meter"} or (changed and follower.wants_meter):
                follower.has_news.set()

    async def run(self) -> NoReturn:
        while True:
            every_s = _METER_EVERY_S if any(one.wants_meter for one in self.followers) else _LOOK_EVERY_S
            await _take(self.may_have_changed, every_s if self.followers else None)
            if self.followers:
                await self.refresh()
                await asyncio.sleep(_LEAST_GAP_S)

    async def send_to(self, follower: Follower) -> None:
        """Sends changes until the page has gone, or its device is no longer paired."""
        sent: dict[str, str] = {}
        own_part = {"device": _encoded(follower.device_id)}
        while True:
            await _take(follower.has_news, _SIGN_OF_LIFE_S)
            if all(device["id"] != follower.device_id for device in self._parts["devices"]):
                return
            texts = {name: text for name, text in self._texts.items() if name != "meter" or follower.wants_meter}
            texts |= own_part
            changed = {name: text for name, text in texts.items() if sent.get(name) != text}
            changed |= dict.fromkeys(sent.keys() - texts, "null")
            answers, follower.answers = follower.answers, []
            parts = ",".join(f"{_encoded(name)}:{text}" for name, text in changed.items())
            rest = _encoded({"is_whole": not sent, "now_s": self._now_s(), "answers": answers})
            sent = texts
            await follower.socket.send_text(f'{{"parts":{{{parts}}},{rest[1:]}')
