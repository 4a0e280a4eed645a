"""The control socket. Each client has a thread and a bounded queue, so none can hold up the daemon."""

import contextlib
import fcntl
import json
import os
import queue
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from wakeful.daemon.service.socket_path import MAX_MESSAGE_BYTES, PROTOCOL_VERSION, opened_folder, runtime_folder
from wakeful.errors import InputError, ServiceError, WakefulError
from wakeful.events import Event

_MOST_CLIENTS, _MOST_FOLLOWERS = 128, 16
_MOST_UNREAD_EVENTS = 1000
_CLIENT_TIMEOUT_S = 5
_HANG_UP_CHECK_S = 2


def _send(link: socket.socket, line: str) -> None:
    link.sendall(line.encode() + b"\n")


def _read_request(link: socket.socket) -> dict[str, Any]:
    line, deadline_s = b"", time.monotonic() + _CLIENT_TIMEOUT_S
    while not line.endswith(b"\n") and len(line) < MAX_MESSAGE_BYTES and time.monotonic() < deadline_s:
        if not (more := link.recv(MAX_MESSAGE_BYTES)):
            break
        line += more
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise InputError('Send one short line of JSON, such as {"command": "status"}.')
    if request.pop("version", PROTOCOL_VERSION) != PROTOCOL_VERSION:
        raise InputError("The running Wakeful is of another version. Restart it.")
    return request


def _has_hung_up(link: socket.socket) -> bool:
    watch = select.poll()
    watch.register(link, select.POLLHUP)
    return bool(watch.poll(0))


class ControlServer:
    def __init__(self) -> None:
        """It takes the lock that refuses a second daemon. The kernel frees it however the first one ends."""
        runtime_folder().parent.mkdir(0o700, parents=True, exist_ok=True)
        runtime_folder().mkdir(0o700, exist_ok=True)
        with contextlib.ExitStack() as held:
            folder, address = held.enter_context(opened_folder())
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                fix = "See `wakeful status`, or stop it first: systemctl --user stop wakeful"
                raise ServiceError(f"Wakeful is already running. {fix}") from None
            with contextlib.suppress(FileNotFoundError):
                os.unlink("control", dir_fd=folder)
            self._listener = held.enter_context(socket.socket(socket.AF_UNIX))
            self._listener.bind(address)
            held.callback(os.unlink, "control", dir_fd=folder)
            os.chmod("control", 0o600, dir_fd=folder)
            self._listener.listen(_MOST_CLIENTS)
            self._held = held.pop_all()
        self._places = threading.Semaphore(_MOST_CLIENTS)
        self._followers: set[queue.SimpleQueue[Event]] = set()

    def start(self, answer: Callable[[dict[str, Any]], Iterator[Event]]) -> None:
        threading.Thread(target=self._accept, args=(answer,), name="control", daemon=True).start()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._held.close()

    def publish(self, event: Event) -> None:
        for unread in list(self._followers):
            if unread.qsize() < _MOST_UNREAD_EVENTS:
                unread.put(event)
            else:
                self._followers.discard(unread)

    def _accept(self, answer: Callable[[dict[str, Any]], Iterator[Event]]) -> None:
        while self._places.acquire():
            try:
                link, _ = self._listener.accept()
            except OSError:  # out of file handles, or closed
                self._places.release()
                time.sleep(1)
            else:
                threading.Thread(target=self._serve, args=(link, answer), name="client", daemon=True).start()

    def _follow(self, link: socket.socket) -> None:
        if len(self._followers) >= _MOST_FOLLOWERS:
            raise ServiceError(f"{_MOST_FOLLOWERS} clients follow the events already. End one of them.")
        self._followers.add(unread := queue.SimpleQueue[Event]())
        link.settimeout(None)  # one that stops reading is dropped when its queue is full
        try:
            while unread in self._followers and not _has_hung_up(link):
                if select.select([], [link], [], _HANG_UP_CHECK_S)[1]:
                    with contextlib.suppress(queue.Empty):
                        _send(link, unread.get(timeout=_HANG_UP_CHECK_S).to_json())
        finally:
            self._followers.discard(unread)

    def _serve(self, link: socket.socket, answer: Callable[[dict[str, Any]], Iterator[Event]]) -> None:
        with contextlib.ExitStack() as cleanup, link, contextlib.suppress(OSError):
            cleanup.callback(self._places.release)
            link.settimeout(_CLIENT_TIMEOUT_S)
            try:
                if (request := _read_request(link)).get("command") == "events":
                    self._follow(link)
                    return
                for event in answer(request):
                    _send(link, event.to_json())
                _send(link, '{"done": true}')
            except WakefulError as error:
                _send(link, json.dumps({"error": str(error)}))
