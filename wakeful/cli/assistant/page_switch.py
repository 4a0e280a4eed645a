"""Starts and stops the page's server as the config asks. Without `page`, it imports nothing of it."""

from typing import TYPE_CHECKING

from wakeful.config import Config
from wakeful.errors import ServiceError

if TYPE_CHECKING:
    from wakeful.daemon.page.server import PageServer
    from wakeful.daemon.service.loop import Daemon


class PageSwitch:
    def __init__(self, daemon: "Daemon") -> None:
        self._daemon = daemon
        self._server: PageServer | None = None

    def follow(self, config: Config) -> None:
        """Called on the loader's thread. A page that cannot be served is a fault, and the rooms go on without it."""
        daemon = self._daemon
        daemon.faults.end("page")
        try:
            if self._server and self._server.config == config.page:
                self._server.renew_certificate()
                return
            self.close()
            if config.page:
                from wakeful.daemon.page.server import PageServer

                self._server, daemon.page_address = PageServer(daemon, config.page), config.page.address
        except ServiceError as error:
            daemon.faults.begin("page", str(error))

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = self._daemon.page_address = None
