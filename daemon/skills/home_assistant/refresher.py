"""Keeps the stored names up to date, on a thread of its own."""

import threading
from collections.abc import Callable

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.link import LinkError, TokenError, read_token, settings_of
from wakeful.daemon.skills.home_assistant.names import fetch_names, keep_names, kept_names

_RETRY_S = 15


class NameRefresher:
    def __init__(self, config: Config, on_change: Callable[[], object], on_trouble: Callable[[str], object]) -> None:
        """Both are called on its thread: `on_change` once new names are stored, `on_trouble` once for each fault."""
        self._config, self._on_change, self._on_trouble = config, on_change, on_trouble
        self._names = kept_names(config)
        self._trouble: str | None = None
        self._refused_token: str | None = None
        self._stopping = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="home assistant names", daemon=True).start()

    def stop(self) -> None:
        """Returns at once. A fetch that is under way reports nothing."""
        self._stopping.set()

    def _run(self) -> None:
        refresh_s = settings_of(self._config).refresh_s
        while not self._stopping.is_set():
            self.refresh()
            self._stopping.wait(min(refresh_s, _RETRY_S) if self._trouble else refresh_s)

    def refresh(self) -> None:
        token = None
        try:
            # Home Assistant may ban an address that keeps offering a wrong token.
            if (token := read_token(self._config)) != self._refused_token:
                self._update()
                self._trouble = self._refused_token = None
        except LinkError as error:
            self._refused_token = token if isinstance(error, TokenError) else None
            if str(error) != self._trouble and not self._stopping.is_set():
                self._on_trouble(str(error))
            self._trouble = str(error)

    def _update(self) -> None:
        names = fetch_names(self._config)
        if names != self._names and not self._stopping.is_set():
            keep_names(self._config, names)
            self._names = names
            self._on_change()
        if device := settings_of(self._config).device:
            names.device_id(device)
