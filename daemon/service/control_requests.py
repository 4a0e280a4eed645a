"""What each request on the control socket does. These run on the client's thread, and hand work to the main loop."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from wakeful.config import MAX_TEXT_CHARACTERS, language_code
from wakeful.daemon.moves import Say
from wakeful.daemon.service.room import SWAMPED
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.wording import Versions
from wakeful.errors import InputError, ServiceError, WakefulError
from wakeful.events import Event, Reply, Status
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Daemon

Result = TypeVar("Result")
_LOADING_TIMEOUT_S = 120
_RELOAD_TIMEOUT_S = 1800  # it may have to download a model
_STALE_AFTER_S = 15
# With the followers and the actions, they leave the socket room for a client that says "stop".
_places_to_wait = threading.Semaphore(48)


def _rooms_of(daemon: "Daemon") -> tuple[dict[str, Any], ...] | None:
    rows = (
        {
            "name": one.name,
            **one.status(),
            "reachable": one.device.is_reachable,
            "faults": [*one.faults.present.values()],
        }
        for one in daemon.rooms.values()
        if one.name
    )
    return tuple(rows) or None


def status_of(daemon: "Daemon", room: object = None) -> Status:
    """The `status` event, with the fields of that room, or else of the first."""
    hosted, rooms = daemon.hosted(room), _rooms_of(daemon)
    in_rooms = (f"{row['name']}: {fault}" for row in rooms or () for fault in row["faults"])
    return Status(
        **hosted.status(),
        room=hosted.name,
        rooms=rooms,
        phrases=tuple(phrase.text for phrase in daemon.loader.registry.phrases),
        faults=(*daemon.faults.present.values(), *in_rooms),
        counters=dict(daemon.counters.counts),
        timings=daemon.counters.timings(),
        uptime_s=round(now_s() - daemon.counters.started_s, 1),
        pid=os.getpid(),
        page=daemon.page_address,
        **{"timers": (), **hosted.state.skills.status()},
    )


def _text(request: dict[str, Any], most_characters: int) -> str:
    text = request.get("text")
    if not isinstance(text, str) or not any(map(str.isalnum, text)):
        raise InputError("There are no words in that. Give some.")
    if len(text) > most_characters:
        raise InputError(f"That may be at most {most_characters:,} characters long. Shorten it.")
    if any("\ud800" <= letter <= "\udfff" for letter in text):
        raise InputError("The text is not UTF-8. Save or convert it as UTF-8.")
    return text.strip()


def in_loop(daemon: "Daemon", work: Callable[[], Result], needs_models: bool = True) -> Result:
    if needs_models and not daemon.is_loaded.wait(_LOADING_TIMEOUT_S):
        raise ServiceError("Wakeful is still loading its models. Try again in a minute.")
    result: Future[Result] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:  # it is the client's to hear of, and the loop goes on
                result.set_exception(error)

    daemon.post(run)
    try:
        return result.result(_STALE_AFTER_S)
    except TimeoutError:
        if result.cancel():
            raise ServiceError("Wakeful was too busy, so nothing was done. Try again.") from None
        return result.result()


@contextmanager
def _waiting_long() -> Iterator[None]:
    if not _places_to_wait.acquire(blocking=False):
        raise ServiceError(SWAMPED)
    try:
        yield
    finally:
        _places_to_wait.release()


def _say(daemon: "Daemon", request: dict[str, Any]) -> Reply:
    reply = Reply(_text(request, MAX_TEXT_CHARACTERS), language_code(str(request.get("language", "en"))))
    hosted = daemon.hosted(request.get("room"))
    sink, earlier_failure = hosted.device.sink, hosted.device.sink.last_failure
    with _waiting_long() if request.get("wait") else nullcontext():
        in_loop(daemon, lambda: hosted.room.say(reply))
        # The state that `status` shows follows a turn of the loop later.
        while request.get("wait") and (hosted.room.responder.has_more_to_say or hosted.activity == "speaking"):
            time.sleep(0.05)
    if (failure := sink.last_failure) is not earlier_failure:
        raise ServiceError(str(failure))
    return replace(reply, room=hosted.name)


def _announce(daemon: "Daemon", text: str, room: object) -> list[Event]:
    """Makes an announcement in that room, or else in all. The reply says where it was spoken."""
    from wakeful.daemon.skills.announcing import announce

    def deliver() -> str:
        rooms = daemon.rooms.values() if room is None else [daemon.hosted(room)]
        if any(one.room.responder.is_swamped for one in rooms):
            raise ServiceError(SWAMPED)
        return announce(
            Versions(text, dict.fromkeys(daemon.config.language.all_replies, text)),
            [one.state.skills.context for one in rooms],
        )

    told = in_loop(daemon, deliver)
    return daemon.hosted().room.assistant.events([Say(told)])


def answer(daemon: "Daemon", request: dict[str, Any]) -> Iterator[Event]:
    try:
        yield from _answer(daemon, request)
    except WakefulError:
        raise
    except Exception as error:
        raise daemon.faults.unexpected("A request", error) from error


def _answer(daemon: "Daemon", request: dict[str, Any]) -> Iterator[Event]:
    room = request.get("room")
    match command := request.get("command"):
        case "status":
            yield status_of(daemon, room)
        case "mute" | "unmute":
            in_loop(daemon, lambda: daemon.set_muted(command == "mute", room=room), needs_models=False)
            daemon.in_order.finish(_STALE_AFTER_S)  # it is saved before the client is told
            yield status_of(daemon, room)
        case "talk":
            in_loop(daemon, lambda: daemon.hosted(room).push_to_talk())
        case "say":
            yield _say(daemon, request)
        case "announce":
            yield from _announce(daemon, _text(request, MAX_REQUEST_CHARACTERS), room)
        case "ask":
            text = _text(request, MAX_REQUEST_CHARACTERS)
            yield from in_loop(daemon, lambda: daemon.hosted(room).room.ask(text))
        case "reload":
            with _waiting_long():
                daemon.loader.reload().result(_RELOAD_TIMEOUT_S)
            in_loop(daemon, daemon.adopt_offered)
            yield status_of(daemon)
        case _:
            raise InputError("The commands are status, events, mute, unmute, talk, say, announce, ask and reload.")
