"""Accepts clients, and keeps each one's faults its own."""

import asyncio
import contextlib
import os
import socket
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path

from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.speech_download import BackgroundDownload
from wakeful.daemon.skills.catalog import Watchers
from wakeful.daemon.system.tracebacks import failure_message, log_traceback
from wakeful.daemon.transports.wyoming.address import Address
from wakeful.daemon.transports.wyoming.connection import Connection
from wakeful.daemon.transports.wyoming.limits import Limits
from wakeful.daemon.transports.wyoming.nearest import NearestStream
from wakeful.daemon.transports.wyoming.peer import Peer
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.daemon.transports.wyoming.workers import Account, Lanes
from wakeful.errors import InputError, WakefulError

_STALLED_S = 2  # a stream this quiet gives up its place when all are taken
_MOST_PARTING = 64  # refused clients that are still being told why
_REPORTS_A_MINUTE = 10


def _unix_socket(path: str) -> socket.socket:
    """A socket file that nobody answers at is left from a crash."""
    with socket.socket(socket.AF_UNIX) as probe:
        if Path(path).is_socket() and probe.connect_ex(path):
            Path(path).unlink()
    return socket.create_server(path, family=socket.AF_UNIX)


def _bind(address: Address) -> tuple[socket.socket, Address]:
    try:
        if address.port is None:
            return _unix_socket(address.host), address
        found = socket.getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
        family, *_, where = min(found, key=lambda one: one[0] != socket.AF_INET)
        listener = socket.create_server(where, family=family)
    except (OSError, UnicodeError) as error:
        cause = os.strerror(number) if (number := getattr(error, "errno", 0) or 0) > 0 else error
        raise InputError(f"Cannot serve at {address}: {cause}. Give another --uri, or stop what uses it.") from error
    return listener, Address(*listener.getsockname()[:2])


class Server:
    address: Address  # once it is running
    _download: BackgroundDownload

    def __init__(
        self, services: Services, limits: Limits, report: Callable[[str], None], nearest_room: bool = False
    ) -> None:
        self._nearest = NearestStream() if nearest_room else None
        self.services, self._limits, self._report = services, limits, report
        self._lanes = Lanes()
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._watchers = Watchers()
        self._reloading = asyncio.Lock()
        self._minute, self._reported = 0, set[str]()

    def _report_client(self, message: str) -> None:
        """A client must not be able to fill the log."""
        if (minute := int(time.monotonic() / 60)) != self._minute:
            self._minute, self._reported = minute, set()
        if message not in self._reported and len(self._reported) < _REPORTS_A_MINUTE:
            self._reported.add(message)
            self._report(message)

    def _make_room(self) -> bool:
        """Clients that only hold a place must not lock out one that has work."""
        now_s = time.monotonic()
        idle = {
            one: (one.is_streaming, since_s)
            for one in self._connections
            if (since_s := one.peer.awaited_since_s) and (not one.is_streaming or now_s - since_s > _STALLED_S)
        }
        if idle:
            self._connections.pop(min(idle, key=idle.__getitem__)).cancel()
        return bool(idle)

    async def _serve(self, connection: Connection) -> None:
        peer = connection.peer
        try:
            if connection not in self._connections:
                most = self._limits.connections
                raise InputError(f"All {most} connections are in use. Try again, or raise --max-connections.")
            await connection.run()
            await peer.flush()
        except WakefulError as error:
            self._report_client(f"{peer.name}: {error}")
            code = "bad-request" if self._connections.pop(connection, None) else "busy"
            if len(self._tasks) < self._limits.connections + _MOST_PARTING:
                await peer.refuse(str(error), code)
        except OSError:
            pass  # it has gone
        except Exception as error:
            log_traceback(error)
            self._report_client(failure_message(f"A request of {peer.name}", error))
            await peer.refuse(f"Wakeful failed with {type(error).__name__}.", "internal")

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer = Peer(reader, writer, self._limits.idle_s)
        connection = Connection(
            peer, lambda: self.services, self._lanes, self._limits, self._report_client, self._nearest
        )
        task = self._keep(asyncio.create_task(self._serve(connection)))
        if len(self._connections) < self._limits.connections or self._make_room():
            self._connections[connection] = task

        def forget(_: object) -> None:
            self._connections.pop(connection, None)
            peer.close()

        task.add_done_callback(forget)

    def _keep(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _refresher(self) -> Callable[[], object]:
        """A function by which another thread has all but the config read again."""
        return partial(asyncio.get_running_loop().call_soon_threadsafe, self.reload, lambda: self.services.config)

    def _watch(self, registry: ModelRegistry) -> None:
        self._watchers.start(registry.skills, registry.config, self._refresher(), self._report)
        self._download.follow(registry)

    async def _reload(self, read_config: Callable[[], Config]) -> None:
        async with self._reloading:
            old = self.services
            try:
                self.services = await self._lanes.loading.run(Account(), lambda: old.reloaded(read_config()))
            except (WakefulError, OSError) as error:
                self._report(f"{error} The former settings stay in use.")
            except Exception as error:
                log_traceback(error)
                self._report(f"{failure_message('The reload', error)} The former settings stay in use.")
            if self.services.config is not old.config:
                self._watch(self.services.registry)

    def reload(self, read_config: Callable[[], Config]) -> None:
        """Reads the config again in the background, while clients are served as before."""
        self._keep(asyncio.create_task(self._reload(read_config)))

    @contextlib.asynccontextmanager
    async def running(self, address: Address, zeroconf_name: str | None = None) -> AsyncIterator["Server"]:
        async with contextlib.AsyncExitStack() as stack:
            stack.callback(self._lanes.close)
            listener, self.address = _bind(address)
            if address.port is None:
                stack.callback(Path(address.host).unlink, missing_ok=True)
            start = asyncio.start_unix_server if address.port is None else asyncio.start_server
            accepting = await start(self._accept, sock=listener)
            stack.push_async_callback(self._end_tasks)
            stack.callback(accepting.close)
            if zeroconf_name is not None:
                from wakeful.daemon.transports.wyoming.discovery import announced

                await stack.enter_async_context(announced(self.address, zeroconf_name))
            self._download = BackgroundDownload(self._refresher())
            stack.callback(self._download.stop)
            self._watch(self.services.registry)
            stack.callback(self._watchers.stop)
            yield self

    async def _end_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
