"""A picture file, or one frame of a video, as an upright RGB image."""

import io
import sys
import warnings
from pathlib import Path
from typing import IO

import av
from av.container import InputContainer
from PIL import Image, ImageOps, UnidentifiedImageError

from wakeful.errors import InputError

MAX_PIXELS = 52_000_000  # admits the photograph of a 50-megapixel phone
MAX_PIPED_BYTES = 100_000_000
# Twice the encoder's side, so that shrinking in two steps loses nothing.
_KEPT_SIDE_PIXELS = 1024
_KEY_FRAME_GAP_S = 12  # encoders write one at least every 250 frames
_STILL_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_WANTED = "Give a JPEG, PNG or WebP picture, or a video."
# FFmpeg would also draw a text file, and follow a playlist to other files or to the network.
_VIDEO_OPTIONS = {"protocol_whitelist": "none", "format_whitelist": "mov,matroska,avi,mpegts,mpeg,flv,ogg,asf"}
DECODER_OPTIONS = {"max_pixels": str(MAX_PIXELS)}
# These pictures come in MP4's container, cut into tiles, and FFmpeg would decode one tile.
_TILED_BRANDS = ("heic", "heix", "mif1", "avif")


def _too_large(name: str) -> InputError:
    return InputError(f"{name} has over {MAX_PIXELS // 1_000_000} million pixels. Scale it down.")


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is cut off or damaged. Copy or save it again.")


def _as_rgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.has_transparency_data or picture.mode in ("1", "P"):
        picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
    if (factor := min(picture.size) // _KEPT_SIDE_PIXELS) > 1:
        picture = picture.reduce(factor)
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return picture.convert("RGB")


def _still(file: IO[bytes], name: str) -> Image.Image | None:
    """The file as a still picture, or None if it is in no known picture format."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a size that is refused below, or of broken EXIF data
            picture = Image.open(file, formats=_STILL_FORMATS)
            if picture.width * picture.height > MAX_PIXELS:
                raise _too_large(name)
            picture.draft(None, (_KEPT_SIDE_PIXELS, _KEPT_SIDE_PIXELS))
            ImageOps.exif_transpose(picture, in_place=True)
            return _as_rgb(picture)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises all three for damage
        raise _damaged(name) from error


def upright(frame: av.VideoFrame) -> Image.Image:
    """A phone stores its video as the sensor saw it, with a note on how to turn it."""
    return _as_rgb(frame.to_image().rotate(frame.rotation, expand=True))  # type: ignore[no-untyped-call]


def _frame(container: InputContainer, name: str, at_s: float | None) -> Image.Image:
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream) or container.metadata.get("major_brand") in _TILED_BRANDS:
        raise InputError(f"{name} holds no picture that can be read. {_WANTED}")
    if stream.codec_context is None or stream.width * stream.height > MAX_PIXELS:
        raise _too_large(name) if stream.codec_context else _damaged(name)
    stream.codec_context.options = dict(DECODER_OPTIONS)
    start_s, duration_s = (container.start_time or 0) / av.time_base, (container.duration or 0) / av.time_base
    if at_s is not None and duration_s and at_s > duration_s:
        raise InputError(f"{name} is only {duration_s:.1f} s long. Choose an earlier moment.")
    wanted_s = start_s + (duration_s / 2 if at_s is None else at_s)  # a video's first frame is often black
    # In MPEG-TS a seek lands on the next key frame, or on none, and not on the one before.
    for from_s in (wanted_s, wanted_s - _KEY_FRAME_GAP_S):
        container.seek(int(max(from_s, 0) * av.time_base))
        frames = container.decode(stream)
        frame = next(frames, None)
        if frame and (from_s < wanted_s or frame.pts is None or frame.time <= wanted_s):
            while frame.pts is not None and frame.time < wanted_s and (later := next(frames, None)):
                frame = later
            return upright(frame)
    raise _damaged(name)


def decode_picture(file: IO[bytes], name: str, at_s: float | None = None) -> Image.Image:
    """Decodes a picture, or a video's frame at `at_s`, which is by default the middle."""
    if picture := _still(file, name):
        return picture
    if not file.seek(0, io.SEEK_END):
        raise InputError(f"{name} is empty. {_WANTED}")
    file.seek(0)
    try:
        container = av.open(file, "r", None, DECODER_OPTIONS, _VIDEO_OPTIONS, metadata_errors="ignore")
    except (av.FFmpegError, OSError) as error:
        raise InputError(f"{name} is no picture, or its start is damaged. {_WANTED}") from error
    try:
        with container:
            return _frame(container, name, at_s)
    except av.FFmpegError as error:
        raise _damaged(name) from error


def read_picture(name: str, at_s: float | None = None) -> Image.Image:
    """The name `-` is standard input."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) if name == "-" else Path(name).open("rb") as file:
            if file.seekable():
                return decode_picture(file, name, at_s)
            piped = file.read(MAX_PIPED_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from error
    if len(piped) > MAX_PIPED_BYTES:
        raise InputError(f"A pipe may bring at most {MAX_PIPED_BYTES // 1_000_000} MB. Give the file by its name.")
    return decode_picture(io.BytesIO(piped), name, at_s)
