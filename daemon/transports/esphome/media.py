"""Plays the audio that Home Assistant names by URL: a spoken answer as one clip, and music as a stream."""

import itertools
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

import av
import numpy as np
import soxr

from wakeful.daemon.transports.local.loudspeaker import Loudspeaker, Sound
from wakeful.errors import AudioFileError, WakefulError
from wakeful.models.arrays import Floats

RATE_HZ = 44_100
LONGEST_CLIP_S = 300  # Home Assistant waits no longer for an announcement
_TIMEOUT_S = 20
_DUCKED_GAIN = 0.12
# With any other protocol, a URL or a playlist could have FFmpeg read this machine's files.
_OPTIONS = {"protocol_whitelist": "http,https,tcp,tls,crypto"}


def decoded(url: str) -> Iterator[Floats]:
    """Mono, at `RATE_HZ`. No message quotes the URL, which may hold a token."""
    if not url.lower().startswith(("http://", "https://")):
        raise AudioFileError("Home Assistant named audio that is no http:// or https:// URL. Give it such a URL.")
    try:
        with av.open(url, options=_OPTIONS, timeout=_TIMEOUT_S, metadata_errors="ignore") as container:
            resampler = av.AudioResampler("flt", "mono", RATE_HZ, RATE_HZ // 10)
            for frame in itertools.chain(container.decode(audio=0), [None]):
                yield from (np.nan_to_num(one.to_ndarray()[0]).astype(np.float32) for one in resampler.resample(frame))
    except (av.FFmpegError, IndexError, ValueError) as error:
        cause = error.strerror if isinstance(error, av.FFmpegError) else "it is no audio of one steady format"
        fix = "Check that this machine can reach Home Assistant's local network URL."
        raise AudioFileError(f"Cannot play what Home Assistant sent: {cause}. {fix}") from None


def fetch_clip(urls: Sequence[str]) -> Floats:
    """One after another. The end of what is too long is cut off."""
    blocks = itertools.chain.from_iterable(map(decoded, filter(None, urls)))
    return np.concatenate([np.zeros(1, np.float32), *itertools.islice(blocks, 10 * LONGEST_CLIP_S)])


class _Track:
    def __init__(self, url: str) -> None:
        self.blocks, self.lock, self.has_ended = decoded(url), threading.Lock(), False


class MediaPlayer:
    """It has a stream of its own on the loudspeaker, so replies are spoken over it. Only the audio loop calls it."""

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
