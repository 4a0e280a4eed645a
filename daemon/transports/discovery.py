"""Announces a server by zeroconf, on the interfaces where it listens and no others, and finds others' servers."""

import asyncio
import contextlib
import ipaddress
from collections.abc import AsyncIterator, Mapping

import ifaddr
import zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from wakeful.errors import InputError


def reachable_at(host: str) -> list[str]:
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
async def announced(
    protocol: str, name: str, host: str, port: int, facts: Mapping[str, str] | None = None
) -> AsyncIterator[None]:
    """The message of its InputError gives only the cause."""
    if not (hosts := reachable_at(host)):
        raise InputError(f"Cannot announce {name!r}: no network is up.")
    kind, server = f"{protocol}._tcp.local.", f"{name}.local." if facts else None
    async with contextlib.AsyncExitStack() as stack:
        try:
            service = AsyncServiceInfo(
                kind, f"{name}.{kind}", port, properties=dict(facts or {}), server=server, parsed_addresses=hosts
            )
            announcer = await stack.enter_async_context(AsyncZeroconf(interfaces=hosts))
            await announcer.async_register_service(service)
        except (OSError, zeroconf.Error) as error:
            cause = "the name is taken" if isinstance(error, zeroconf.NonUniqueNameException) else error
            raise InputError(f"Cannot announce {name!r}: {cause}.") from error
        yield


async def find(protocol: str, host: str, wait_s: float) -> list[AsyncServiceInfo]:
    """The servers that answer within that time, on the interface with that address. 0.0.0.0 means all."""
    if not (hosts := reachable_at(host)):
        raise InputError("No network is up. Connect this machine to one.")
    kind, names = f"{protocol}._tcp.local.", set[str]()
    try:
        async with AsyncZeroconf(interfaces=hosts) as finder:
            async with AsyncServiceBrowser(finder.zeroconf, kind, handlers=[lambda name, **_: names.add(name)]):
                await asyncio.sleep(wait_s)
            found = [AsyncServiceInfo(kind, name) for name in sorted(names)]
            are_whole = await asyncio.gather(*(one.async_request(finder.zeroconf, 1000 * wait_s) for one in found))
    except (OSError, zeroconf.Error) as error:
        raise InputError(f"Cannot search the network from {host}: {error}. Give an address of this machine.") from error
    return [one for one, is_whole in zip(found, are_whole, strict=True) if is_whole]
