"""A URL as a file for FFmpeg to read.

FFmpeg does not fetch it itself, because it verifies no certificate for the parts of a playlist, even when told to.
"""

import http.client
import io
import os
import string
from base64 import b64encode
from typing import Any
from urllib.parse import quote, unquote, urljoin, urlsplit

TIMEOUT_S = 20
_MOST_REDIRECTS = 8
_REDIRECTS = (301, 302, 303, 307, 308)


class _Lines(io.BufferedReader):
    def readline(self, size: int | None = -1) -> bytes:
        """An old SHOUTcast station calls its protocol ICY."""
        line = super().readline(size)
        return b"HTTP/1.0" + line[3:] if line.startswith(b"ICY 200") else line


class _Response(http.client.HTTPResponse):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fp = _Lines(self.fp.detach())


def _get(url: str, byte_range: str) -> http.client.HTTPResponse:
    """The certificate and its host name are verified before anything is sent."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        raise OSError(0, "it leads to something that is no http:// or https:// URL")
    headers = {"User-Agent": "Wakeful", "Connection": "close"} | ({"Range": byte_range} if byte_range else {})
    if parts.username:
        login = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
        headers["Authorization"] = f"Basic {b64encode(login.encode()).decode()}"
    connect = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    connection = connect(parts.netloc.rpartition("@")[2], timeout=TIMEOUT_S)
    connection.response_class = _Response
    target = (parts.path or "/") + (parts.query and f"?{parts.query}")
    try:
        connection.request("GET", quote(target, safe=string.punctuation), headers=headers)
        return connection.getresponse()
    finally:
        if connection.sock:
            connection.sock.close()  # the response keeps it open for as long as it is read


class WebFile:
    """It raises OSError, ValueError or HTTPException. Only their `strerror` is sure not to quote the URL."""

    def __init__(self, url: str, start: int = 0, stop: int | None = None) -> None:
        """`name` is the URL after redirects, against which FFmpeg resolves a playlist's entries."""
        self.name, self._stop, self._position = url, stop, start
        self._response = response = self._open()
        self.is_playlist = "mpegurl" in response.headers.get_content_type()
        has_ranges = response.headers["Accept-Ranges"] == "bytes" and not start and stop is None
        self._size = response.length if has_ranges else None

    def _open(self) -> http.client.HTTPResponse:
        is_part = self._position or self._stop
        byte_range = f"bytes={self._position}-{self._stop - 1 if self._stop else ''}" if is_part else ""
        for _ in range(_MOST_REDIRECTS + 1):
            response = _get(self.name, byte_range)
            if response.status == http.HTTPStatus.PARTIAL_CONTENT or (response.status == 200 and not self._position):
                self._response_at = self._position
                return response
            response.close()
            if response.status not in _REDIRECTS:
                break
            self.name = urljoin(self.name, response.headers["Location"])
        raise OSError(0, f"its server answered with status {response.status}")

    def read(self, most_bytes: int) -> bytes:
        """As much as has arrived."""
        if self._size is not None and self._position >= self._size:
            return b""
        if self._position != self._response_at:
            self._response.close()
            self._response = self._open()
        block = self._response.read1(most_bytes)
        self._position = self._response_at = self._position + len(block)
        return block

    def seekable(self) -> bool:
        """An MP4 file may keep its index at its end."""
        return self._size is not None

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + {os.SEEK_CUR: self._position, os.SEEK_END: self._size or 0}.get(whence, 0)
        return self._position

    def tell(self) -> int:
        return self._position

    def close(self) -> None:
        self._response.close()
