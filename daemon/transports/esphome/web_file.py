"""A URL as a file for FFmpeg to read.

FFmpeg does not fetch it itself, because it verifies no certificate for the parts of a playlist, even when told to.
"""

import os
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wakeful.daemon.system.web import Response

TIMEOUT_S = 20
_MOST_REDIRECTS = 8


def _allow_icy(stream: Any) -> None:
    """An old SHOUTcast station calls its protocol ICY, in the first bytes of what is otherwise an HTTP answer."""
    read = stream.read

    def read_first(*arguments: Any, **options: Any) -> Any:
        del stream.read
        block = read(*arguments, **options)
        return b"HTTP/1.0" + block[3:] if block.startswith(b"ICY ") else block

    stream.read = read_first


class WebFile:
    """A file on a web server, for FFmpeg to read. It raises OSError, whose text never quotes the URL."""

    def __init__(self, url: str, start: int = 0, stop: int | None = None) -> None:
        """`name` is the URL after redirects, against which FFmpeg resolves a playlist's entries."""
        self.name, self._stop, self._position = url, stop, start
        self._response = response = self._open()
        self.is_playlist = "mpegurl" in response.content_type
        has_ranges = response.headers.get("Accept-Ranges") == "bytes" and not start and stop is None
        self._size = int(length) if has_ranges and (length := response.headers.get("Content-Length")) else None

    def _open(self) -> "Response":
        from wakeful.daemon.system.web import open_url

        is_part = self._position or self._stop
        headers = {"Range": f"bytes={self._position}-{self._stop - 1 if self._stop else ''}"} if is_part else {}
        headers["User-Agent"] = "Wakeful"
        response = open_url(
            self.name,
            TIMEOUT_S,
            headers=headers,
            most_redirects=_MOST_REDIRECTS,
            is_endless=True,
            on_connect=_allow_icy,
        )
        if response.status == HTTPStatus.PARTIAL_CONTENT or (response.status == HTTPStatus.OK and not self._position):
            self.name, self._response_at = response.url, self._position
            return response
        response.close()
        raise OSError(0, f"its server answered with status {response.status}")

    def read(self, most_bytes: int) -> bytes:
        """Returns as many bytes as have arrived, up to `most_bytes`."""
        if self._size is not None and self._position >= self._size:
            return b""
        if self._position != self._response_at:
            self._response.close()
            self._response = self._open()
        block = self._response.read(most_bytes) or b""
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
