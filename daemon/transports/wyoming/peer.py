"""One client's socket: whole messages in and out, each within the limits."""

import asyncio
import contextlib
import json
import time
from typing import Any, cast

from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, async_write_event

from wakeful.daemon.transports.wyoming.limits import MAX_DATA_BYTES, MAX_HEADER_BYTES, MAX_PAYLOAD_BYTES
from wakeful.daemon.transports.wyoming.workers import Account
from wakeful.errors import InputError

_PARTING_S = 5
_NOT_WYOMING = (
    f"That is no Wyoming message. Send one line of JSON of at most {MAX_HEADER_BYTES // 1024} KiB, with a type."
)


def optional(fields: dict[str, Any], name: str, kind: type[Any]) -> Any:
    """A message's optional field, with its type checked, since wyoming's own classes take whatever the JSON held."""
    if (value := fields.get(name)) is not None and not isinstance(value, kind):
        raise InputError(f"The message's {name} must be a {kind.__name__}.")
    return value


class _BoundedReader:
    """Limits the size and the wait for wyoming's reader, which would believe any length in a header, and wait for it
    for ever.
    """

    def __init__(self, reader: asyncio.StreamReader, idle_s: float) -> None:
        self._reader, self._idle_s, self._deadline_s = reader, idle_s, 0.0
        self.unread = bytearray()

    async def _read_more(self) -> None:
        async with asyncio.timeout(self._deadline_s - time.monotonic()):
            if not (more := await self._reader.read(MAX_HEADER_BYTES)):
                raise EOFError
        self.unread += more

    async def readexactly(self, size: int) -> bytes:
        while len(self.unread) < size:
            await self._read_more()
        taken = bytes(self.unread[:size])
        del self.unread[:size]
        return taken

    async def readline(self) -> bytes:
        """A header, with which a message's time starts."""
        self._deadline_s = time.monotonic() + self._idle_s
        while (end := self.unread.find(b"\n", 0, MAX_HEADER_BYTES)) < 0:
            if len(self.unread) >= MAX_HEADER_BYTES:
                raise InputError(_NOT_WYOMING)
            await self._read_more()
        header = json.loads(line := await self.readexactly(end + 1))
        for name, most in (("data_length", MAX_DATA_BYTES), ("payload_length", MAX_PAYLOAD_BYTES)):
            if (header.get(name) or 0) > most:
                raise InputError(f"A message's {name} is at most {most:,} bytes. Send it in smaller chunks.")
        return line


class Peer:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, idle_s: float) -> None:
        self._reader, self._writer, self._idle_s = reader, writer, idle_s
        self._bounded = _BoundedReader(reader, idle_s)
        self.account = Account()
        self.name = str((writer.get_extra_info("peername") or ["a local client"])[0])
        self.awaited_since_s: float | None = time.monotonic()  # None while it is we who have work to do

    @property
    def is_ahead(self) -> bool:
        """Whether the client's next message has already come."""
        return bool(self._bounded.unread)

    async def receive(self) -> Event | None:
        """The client's next message, or None once it has gone."""
        self.awaited_since_s = time.monotonic()
        try:
            event = await async_read_event(cast(asyncio.StreamReader, self._bounded))
        except TimeoutError:
            raise InputError(f"No whole message came for {self._idle_s:g} s. Send one, or raise --idle-s.") from None
        except EOFError:
            return None
        except (LookupError, TypeError, AttributeError, RecursionError):
            raise InputError(_NOT_WYOMING) from None
        self.awaited_since_s = None
        if event is None or not isinstance(event.type, str) or not isinstance(event.data or {}, dict):
            raise InputError(_NOT_WYOMING)
        return Event(event.type, event.data or {}, event.payload)

    async def send(self, message: Eventable | Event) -> None:
        was_awaited = self.awaited_since_s is not None  # a partial result goes out while a message is awaited
        self.awaited_since_s = self.awaited_since_s or time.monotonic()
        try:
            async with asyncio.timeout(self._idle_s):
                await async_write_event(message if isinstance(message, Event) else message.event(), self._writer)
        except TimeoutError:
            raise InputError(f"No answer was read for {self._idle_s:g} s. Read them, or raise --idle-s.") from None
        except UnicodeEncodeError:
            raise InputError("A text of the request is not UTF-8. Convert it.") from None
        if not was_awaited:
            self.awaited_since_s = None

    async def refuse(self, reason: str, code: str) -> None:
        """Sends an error, and then reads to the end.

        To close with input unread would reset the connection, and the client would lose the reason.
        """
        with contextlib.suppress(OSError, InputError):
            async with asyncio.timeout(_PARTING_S):
                await self.send(Error(reason, code))
                self._writer.write_eof()
                while await self._reader.read(MAX_HEADER_BYTES):
                    pass

    async def flush(self) -> None:
        self.awaited_since_s = time.monotonic()
        self._writer.close()
        await asyncio.wait_for(self._writer.wait_closed(), self._idle_s)

    def close(self) -> None:
        self._writer.transport.abort()
