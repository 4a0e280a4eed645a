"""Takes the page's connections, at a pace that leaves the processor to the audio whatever the network sends."""

import asyncio
import socket
import ssl
import weakref
from contextlib import suppress
from typing import NoReturn

from wakeful.config import PageConfig
from wakeful.daemon.system.http_server import HttpServer
from wakeful.errors import ServiceError

_BETWEEN_CONNECTIONS_S = 0.01
_MOST_CONNECTIONS, _MOST_FROM_ONE_ADDRESS = 256, 64
_STRANGER_TIMEOUT_S = 15


def tls_context(config: PageConfig) -> ssl.SSLContext | None:
    if not config.certificate:
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(config.certificate, config.key, password="")  # else OpenSSL would ask the terminal
    except OSError as error:
        cause = "they are no matching pair" if isinstance(error, ssl.SSLError) else error.strerror
        fix = "Set page.certificate and page.key to PEM files with no password."
        raise ServiceError(f"The page cannot use its certificate and key: {cause}. {fix}") from None
    return context


class Listener:
    def __init__(self, config: PageConfig) -> None:
        self.tls = tls_context(config)
        is_v6 = config.host.version == 6
        try:
            self._socket = socket.create_server(
                (str(config.host), config.port),
                family=socket.AF_INET6 if is_v6 else socket.AF_INET,
                dualstack_ipv6=is_v6 and config.host.is_unspecified,
            )
        except OSError as error:
            cause, fix = (
                str(error.strerror).partition(" (")[0],
                "Change page.host or page.port, and run `wakeful reload`.",
            )
            raise ServiceError(f"The page cannot use port {config.port} of {config.host}: {cause}. {fix}") from None
        self._socket.setblocking(False)
        self._addresses: dict[socket.socket, str] = {}
        self.trusted: set[tuple[str, int] | None] = set()  # paired devices' addresses and ports, which may stay open

    async def _attend(self, link: socket.socket, peer: tuple[str, int], server: HttpServer) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            timeout_s = _STRANGER_TIMEOUT_S if self.tls else None
            transport, _ = await loop.connect_accepted_socket(
                server.protocol, link, ssl=self.tls, ssl_handshake_timeout=timeout_s
            )
            watched = weakref.ref(transport)  # or a flood's closed connections would pile up until their time is over
            loop.call_later(_STRANGER_TIMEOUT_S, self._drop_stranger, watched, peer)

    def _drop_stranger(self, watched: "weakref.ref[asyncio.Transport]", peer: tuple[str, int]) -> None:
        if (transport := watched()) and peer not in self.trusted:
            transport.abort()

    def _has_room_for(self, address: str) -> bool:
        self._addresses = {link: one for link, one in self._addresses.items() if link.fileno() >= 0}
        addresses = [*self._addresses.values()]
        return len(addresses) < _MOST_CONNECTIONS and addresses.count(address) < _MOST_FROM_ONE_ADDRESS

    async def serve(self, server: HttpServer) -> NoReturn:
        """Hands each connection to the server, until it is cancelled."""
        try:
            async with asyncio.TaskGroup() as connections:
                while True:
                    await asyncio.sleep(_BETWEEN_CONNECTIONS_S)
                    with suppress(OSError):  # out of file handles, or the client has gone
                        link, (address, port, *_) = await asyncio.get_running_loop().sock_accept(self._socket)
                        if self._has_room_for(address):
                            self._addresses[link] = address
                            connections.create_task(self._attend(link, (address, port), server))
                        else:
                            link.close()
        finally:
            self._socket.close()
            server.close()
