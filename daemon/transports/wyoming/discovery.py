"""Announces the server by zeroconf, on the interfaces where it listens and no others."""

import contextlib
import ipaddress
import socket
from collections.abc import AsyncIterator

import ifaddr
import zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from wakeful.daemon.transports.wyoming.address import Address
from wakeful.errors import InputError

SERVICE_TYPE = "_wyoming._tcp.local."


def _reachable_at(host: str) -> list[str]:
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        return [host]
    own = [
        ipaddress.ip_address(one.ip if isinstance(one.ip, str) else one.ip[0])
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
    ]
    return [str(one) for one in own if one.version == bound.version and not (one.is_loopback or one.is_link_local)]


@contextlib.asynccontextmanager
async def announced(address: Address, name: str) -> AsyncIterator[None]:
    """Without a `name`, it is called after the machine."""
    if address.port is None or not (hosts := _reachable_at(address.host)):
        raise InputError("--zeroconf needs a tcp:// address on a network that is up. Change --uri, or connect one.")
    name = name or f"wakeful-{socket.gethostname().partition('.')[0][:40]}-{address.port}"
    async with contextlib.AsyncExitStack() as stack:
        try:
            service = AsyncServiceInfo(SERVICE_TYPE, f"{name}.{SERVICE_TYPE}", address.port, parsed_addresses=hosts)
            announcer = await stack.enter_async_context(AsyncZeroconf(interfaces=hosts))
            await announcer.async_register_service(service)
        except (OSError, zeroconf.Error) as error:
            cause = "the name is taken" if isinstance(error, zeroconf.NonUniqueNameException) else error
            raise InputError(f"Cannot announce {name!r}: {cause}. Give --zeroconf another name, or drop it.") from error
        yield
