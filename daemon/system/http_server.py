"""Serves an ASGI application on connections that its owner accepts."""

import asyncio
import logging
from typing import Any

from starlette.types import ASGIApp
from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

logging.getLogger("uvicorn.error").disabled = True  # each malformed request would put a line in the journal


class HttpServer:
    """Stands in for uvicorn's own `Server`, which takes connections at any pace and wakes ten times a second."""

    def __init__(self, application: ASGIApp, **settings: Any) -> None:
        """The `settings` are those of uvicorn's `Config`."""
        unlogged: dict[str, Any] = {"log_config": None, "access_log": False}
        self._config = Config(application, http="h11", interface="asgi3", proxy_headers=False, **unlogged, **settings)
        self._config.load()
        self._state = ServerState()

    def protocol(self) -> asyncio.Protocol:
        """Makes the protocol that serves one connection."""
        return H11Protocol(self._config, self._state, {})

    def close(self) -> None:
        for connection in [*self._state.connections]:
            connection.transport.abort()
