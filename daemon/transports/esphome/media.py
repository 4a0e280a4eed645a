"""Plays the audio that Home Assistant names by URL: a spoken answer as one clip, and music as a stream."""

import io
import itertools
import ssl
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import IO, Any, Literal, cast

import av
import numpy as np
import soxr
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from wakeful.daemon.transports.esphome.web_file import TIMEOUT_S, WebFile
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker, Sound
from wakeful.errors import AudioFileError, WakefulError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import without_garbage

RATE_HZ = 44_100
LONGEST_CLIP_S = 300  # Home Assistant waits no longer for an announcement
_MOST_PART_BYTES = 64 << 20
_DUCKED_GAIN = 0.12
# FFmpeg may open nothing by itself: neither this machine's files, nor a server whose certificate is not verified.
_OPTIONS = {"protocol_whitelist": "none", "http_persistent": "0", "http_multiple": "0"}
_FETCH_ERRORS = (OSError, ValueError)


def _playlist_part(url: str, options: dict[str, str]) -> WebFile | io.BytesIO:
    """Opens one part of a playlist.

    `options` are FFmpeg's. They give the part's range of bytes, and its AES key if the playlist has one.
    """
    stop = int(options["end_offset"]) if "end_offset" in options else None
    part = WebFile(url.removeprefix("crypto+"), int(options.get("offset", 0)), stop)
    if not url.startswith("crypto+"):
        return part
    with closing(part):
        secret = b"".join(itertools.islice(iter(lambda: part.read(4096), b""), _MOST_PART_BYTES // 4096))
    cipher = Cipher(algorithms.AES(bytes.fromhex(options["key"])), modes.CBC(bytes.fromhex(options["iv"])))
    padded = cipher.decryptor().update(secret)
    return io.BytesIO(padded[: -padded[-1]] if padded else b"")


def _fault(error: Exception) -> AudioFileError:
    cause = getattr(error, "strerror", None) or "it is no audio of one steady format"
    fix = "Check that this machine can reach Home Assistant's local network URL."
    if isinstance(error, ssl.SSLCertVerificationError):
        cause = f"its server's certificate is not trusted ({error.verify_message.rstrip('.')})"
        fix = "If the server is yours, add its certificate to this system's, or name that file in SSL_CERT_FILE."
    elif isinstance(error, TimeoutError):
        cause = f"its server sent nothing for {TIMEOUT_S} s"
    return AudioFileError(f"Cannot play what Home Assistant sent: {cause}. {fix}")


def decoded(url: str) -> Iterator[Floats]:
    """Decodes a URL's audio to mono at `RATE_HZ`. No message quotes the URL, which may hold a token."""
    if not url.lower().startswith(("http://", "https://")):
        raise AudioFileError("Home Assistant named audio that is no http:// or https:// URL. Give it such a URL.")
    failure: Exception | None = None

    def open_part(url: str, _flags: int, options: dict[str, str]) -> Any:
        """A station goes on after a part that is lost."""
        nonlocal failure
        try:
            return _playlist_part(url, options)
        except _FETCH_ERRORS as error:
            failure = failure or error
            return io.BytesIO()

    try:
        with (
            closing(WebFile(url)) as file,
            av.open(
                cast(IO[bytes], file),
                "r",
                "hls" if file.is_playlist else None,
                container_options=_OPTIONS,
                timeout=TIMEOUT_S,
                metadata_errors="ignore",
                io_open=open_part,
            ) as container,
        ):
            resampler = av.AudioResampler("flt", "mono", RATE_HZ, RATE_HZ // 10)
            for frame in itertools.chain(container.decode(audio=0), [None]):
                yield from (without_garbage(one.to_ndarray()[0]) for one in resampler.resample(frame))
    except (av.FFmpegError, IndexError, *_FETCH_ERRORS) as error:
        failure = failure or error
    if failure:
        raise _fault(failure) from None


def fetch_clip(urls: Sequence[str]) -> Floats:
    """The audio of these URLs, one after another. The end of what is too long is cut off."""
    blocks = itertools.chain.from_iterable(map(decoded, filter(None, urls)))
    return np.concatenate([np.zeros(1, np.float32), *itertools.islice(blocks, 10 * LONGEST_CLIP_S)])


class _Track:
    def __init__(self, url: str) -> None:
        self.blocks, self.lock, self.has_ended = decoded(url), threading.Lock(), False


class MediaPlayer:
    """Plays Home Assistant's media.

    It has a stream of its own on the loudspeaker, so replies are spoken over it. Only the audio loop calls it.
    """

    def __init__(self, output: Callable[[], str], on_trouble: Callable[[str], object]) -> None:
        self._output, self._on_trouble = output, on_trouble
        self.volume, self.is_muted, self.is_ducked = 1.0, False, False
        self._track: _Track | None = None
        self._loudspeaker: Loudspeaker | None = None

    @property
    def state(self) -> Literal["idle", "playing", "paused"]:
        return "idle" if not self._track or self._track.has_ended else "playing" if self._loudspeaker else "paused"

    def play(self, url: str) -> None:
        self.stop()
        self._track = _Track(url)
        self.resume()

    def resume(self) -> None:
        if self.state == "paused":
            self._loudspeaker = Loudspeaker(self._output())
            threading.Thread(target=self._run, args=(self._track, self._loudspeaker), name="media", daemon=True).start()

    def pause(self) -> None:
        if self._loudspeaker:
            self._loudspeaker.stop()
        self._loudspeaker = None

    def stop(self) -> None:
        self.pause()
        self._track = None

    def _sounds(self, track: _Track, loudspeaker: Loudspeaker) -> Iterator[Sound]:
        # The loudspeaker resamples each sound by itself, which would click. Its rate is known after the first sound.
        yield Sound(np.zeros(1, np.float32), RATE_HZ)
        resampler, gain = soxr.ResampleStream(RATE_HZ, loudspeaker.rate_hz, 1), 0.0
        for block in track.blocks:
            earlier, gain = gain, 0 if self.is_muted else self.volume * (_DUCKED_GAIN if self.is_ducked else 1)
            faded = block * np.linspace(earlier, gain, len(block), dtype=np.float32)
            yield Sound(resampler.resample_chunk(faded), loudspeaker.rate_hz)

    def _run(self, track: _Track, loudspeaker: Loudspeaker) -> None:
        with track.lock:  # the thread from before a pause may still be reading
            try:
                if not loudspeaker.was_stopped:
                    loudspeaker.play_sounds(self._sounds(track, loudspeaker))
            except WakefulError as error:
                self._on_trouble(str(error))
            finally:
                track.has_ended |= not loudspeaker.was_stopped
