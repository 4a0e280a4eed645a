"""A radio station's sound, for an alarm. It is watched, since a station that is silent would wake nobody."""

import contextlib
import queue
import threading
from collections.abc import Callable, Iterator
from typing import IO, cast
from urllib.parse import urljoin, urlsplit

import av
import numpy as np

from wakeful.daemon.audio.files import to_mono
from wakeful.daemon.system.web import Response, open_url
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats

LONGEST_SILENCE_S = 8.0  # from the start, or from the last sound
_QUIETEST_RMS = 0.003  # 50 dB below full scale
_WAIT_S, _BLOCK_SAMPLES, _MOST_BLOCKS = 0.1, 4096, 100
_MOST_PLAYLIST_BYTES, _MOST_SERVERS = 65_536, 5
# FFmpeg opens nothing by itself. It asks `_Download` for each part of an HLS stream.
_OPTIONS = {"protocol_whitelist": "none", "http_persistent": "0", "analyzeduration": "500000"}


class _Download:
    """What FFmpeg reads from. To it, a fault is the end of the data."""

    def __init__(self, url: str, *_: object) -> None:
        self.name, self.fault = url, "it gives no sound"
        self._response: Response | None = None
        try:
            self._response = open_url(url, LONGEST_SILENCE_S, most_redirects=5, is_endless=True)
            self.name = self._response.url
            if self._response.status != 200:
                raise OSError(0, f"it answered with status {self._response.status}")
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        self.fault = str(error.strerror)
        self.close()

    def read(self, most_bytes: int) -> bytes:
        try:
            return (self._response.read(most_bytes) or b"") if self._response else b""
        except OSError as error:
            self._fail(error)
            return b""

    def close(self) -> None:
        response, self._response = self._response, None
        if response:
            response.close()


def _servers(playlist: _Download) -> list[str]:
    """The stream addresses in an M3U or a PLS file."""
    content = b""
    while len(content) < _MOST_PLAYLIST_BYTES and (more := playlist.read(_MOST_PLAYLIST_BYTES)):
        content += more
    lines = [line.strip() for line in content.decode("utf-8-sig", "replace").splitlines()]
    listed = [line.partition("=")[2].strip() for line in lines if line.lower().startswith("file")]
    listed = listed or [line for line in lines if line and not line.startswith("#")]
    return [urljoin(playlist.name, one) for one in listed[:_MOST_SERVERS]]


def _decoded(url: str, rate_hz: int, on_fault: Callable[[str], object], is_listed: bool = False) -> Iterator[Floats]:
    with contextlib.closing(_Download(url)) as download:
        if not is_listed and urlsplit(download.name).path.lower().endswith((".m3u", ".pls")):
            for server in _servers(download):
                yield from _decoded(server, rate_hz, on_fault, is_listed=True)
        else:
            file, io_open = cast(IO[bytes], download), cast(Callable[..., IO[bytes]], _Download)
            with (
                contextlib.suppress(av.FFmpegError),
                av.open(file, "r", container_options=_OPTIONS, metadata_errors="ignore", io_open=io_open) as container,
            ):
                yield from to_mono(_frames(container), rate_hz, _BLOCK_SAMPLES)
        on_fault(download.fault)


def _frames(container: av.container.InputContainer) -> Iterator[av.AudioFrame]:
    """A live stream may begin in the middle of a packet."""
    for packet in container.demux(container.streams.audio[0]) if container.streams.audio else ():
        with contextlib.suppress(av.FFmpegError):
            yield from packet.decode()


def station_sound(name: str, url: str, rate_hz: int) -> Iterator[Floats]:
    """A radio station's audio.

    It never waits long for a block, and gives silence in its place. It raises once the station has failed.
    """
    blocks, faults, is_over = queue.Queue[Floats | None](_MOST_BLOCKS), list[str](), threading.Event()

    def hand_over(block: Floats | None) -> bool:
        while not is_over.is_set():
            with contextlib.suppress(queue.Full):
                blocks.put(block, timeout=_WAIT_S)
                return True
        return False

    def receive() -> None:
        try:
            all(map(hand_over, _decoded(url, rate_hz, faults.append)))
        finally:
            hand_over(None)

    threading.Thread(target=receive, name="station", daemon=True).start()
    silent_s = 0.0
    try:
        while silent_s < LONGEST_SILENCE_S:
            try:
                if (block := blocks.get(timeout=_WAIT_S)) is None:
                    break
            except queue.Empty:
                block = np.zeros(round(_WAIT_S * rate_hz), np.float32)
            is_audible = len(block) and block.std() > _QUIETEST_RMS
            silent_s = 0 if is_audible else silent_s + len(block) / rate_hz
            yield block
    finally:
        is_over.set()
    cause = faults[0] if faults else "it gives no sound"
    raise AudioFileError(f"The station {name} cannot be played: {cause}. Check it in `skills.media.stations`.")
