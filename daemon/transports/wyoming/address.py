"""Where the server listens."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from wakeful.errors import InputError

DEFAULT_URI = "tcp://127.0.0.1:10900"


@dataclass(frozen=True)
class Address:
    host: str  # a Unix socket's path, where there is no port
    port: int | None

    @classmethod
    def parse(cls, uri: str) -> "Address":
        if uri.startswith("unix://") and (path := uri.removeprefix("unix://")):
            return cls(path, None)
        try:
            parts = urlsplit(uri)
            if parts.scheme == "tcp" and parts.hostname and parts.port is not None:
                return cls(parts.hostname, parts.port)
        except ValueError:
            pass
        raise InputError(f"{uri!r} is no address to serve at. Write it as {DEFAULT_URI} or unix://PATH.")

    @property
    def is_local(self) -> bool:
        """Whether only this machine can connect. The address must have been bound, so that its host is a number."""
        return self.port is None or ipaddress.ip_address(self.host).is_loopback

    def __str__(self) -> str:
        if self.port is None:
            return f"unix://{self.host}"
        return f"tcp://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}"
