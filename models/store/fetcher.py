"""Models that are first wanted in the middle of a run, when the network may be slow or gone."""

import contextlib
import threading
import time

from wakeful.errors import ModelError
from wakeful.models.store.cache import StoredModel, fetch, location
from wakeful.models.store.catalog import Source

_RETRY_AFTER_S = 3600


class StillFetchingError(ModelError):
    """The model is on its way."""


class Fetcher:
    def __init__(self) -> None:
        # The daemon turns this off, since it must go on listening through a download.
        self.waits = True
        self._failures: dict[Source, tuple[float, str]] = {}
        self._downloads: dict[Source, threading.Thread] = {}

    def _fetch(self, source: Source) -> StoredModel:
        try:
            return fetch(source)
        except ModelError as error:
            self._failures[source] = time.monotonic() + _RETRY_AFTER_S, str(error)
            raise

    def _fetch_quietly(self, source: Source) -> None:
        with contextlib.suppress(ModelError):
            self._fetch(source)

    def get(self, source: Source) -> StoredModel:
        """A failure is remembered for a while, so that each request does not wait for it again."""
        if location(source).is_dir():
            return StoredModel(location(source))
        retry_at_s, fault = self._failures.get(source, (0.0, ""))
        if time.monotonic() < retry_at_s:
            raise ModelError(fault)
        if self.waits:
            return self._fetch(source)
        if not (source in self._downloads and self._downloads[source].is_alive()):
            self._downloads[source] = threading.Thread(target=self._fetch_quietly, args=(source,), daemon=True)
            self._downloads[source].start()
        raise StillFetchingError(f"{source.name} is being downloaded. Try again in a few minutes.")
