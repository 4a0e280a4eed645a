"""Starts and stops the page's server as the config asks. Without `page`, it imports nothing of it."""

import threading
from typing import TYPE_CHECKING

from wakeful.config import Config, PageConfig
from wakeful.errors import ServiceError

if TYPE_CHECKING:
    from wakeful.daemon.page.server import PageServer
    from wakeful.daemon.service.loop import Daemon


RETRY_S = 15  # at boot, the machine may not have its address yet


class PageSwitch:
    def __init__(self, daemon: "Daemon") -> None:
        self._daemon, self._lock = daemon, threading.RLock()
        self._server: PageServer | None = None
        self._wanted: PageConfig | None = None

    def follow(self, config: Config) -> None:
        """Called on the loader's thread. A page that cannot be served is a fault, and the rooms go on without it."""
        with self._lock:
            self._daemon.faults.end("page")
            if self._server and self._server.config != config.page:
                self.close()
            self._wanted = config.page
            if config.page:
                self._serve(config.page)

    def _serve(self, page: PageConfig) -> None:
        daemon = self._daemon
        with self._lock, daemon.faults.guarding("The page"):
            from wakeful.daemon.page.server import PageServer

            if page is not self._wanted:
                return
            try:
                if self._server:
                    self._server.renew_certificate()
                else:
                    self._server, daemon.page_address = PageServer(daemon, page), page.address
                daemon.faults.end("page")
            except ServiceError as error:
                daemon.faults.begin("page", str(error))
                retry = threading.Timer(RETRY_S, self._serve, [page])
                retry.daemon = True
                retry.start()

    def close(self) -> None:
        with self._lock:
            if self._server:
                self._server.close()
            self._server = self._wanted = self._daemon.page_address = None
