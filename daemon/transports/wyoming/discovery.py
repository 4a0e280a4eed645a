"""Announces the Wyoming server by zeroconf."""

import contextlib
import socket
from collections.abc import AsyncIterator

from wakeful.daemon.transports import discovery
from wakeful.daemon.transports.wyoming.address import Address
from wakeful.errors import InputError


@contextlib.asynccontextmanager
async def announced(address: Address, name: str) -> AsyncIterator[None]:
    """Announces the server by zeroconf while the block runs. Without a `name`, it is called after the machine."""
    if address.port is None:
        raise InputError("--zeroconf needs a tcp:// address on a network that is up. Change --uri, or connect one.")
    name = name or f"wakeful-{socket.gethostname().partition('.')[0][:40]}-{address.port}"
    async with contextlib.AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(discovery.announced("_wyoming", name, address.host, address.port))
        except InputError as error:
            raise InputError(f"{error} Give --zeroconf another name, or drop it.") from error
        yield
