"""Takes one picture from a camera, into memory."""

import contextlib
import io
import ssl
import string
import time
from collections.abc import Iterator
from urllib.parse import quote, unquote, urlsplit

import av
from PIL import Image

from wakeful.daemon.pictures import tls
from wakeful.daemon.pictures.authentication import authorization
from wakeful.daemon.pictures.cameras import Camera
from wakeful.daemon.pictures.decoding import DECODER_OPTIONS, decode_picture, read_picture, upright
from wakeful.daemon.system.web import Response, open_url
from wakeful.errors import DeviceError, InputError

CAPTURE_TIMEOUT_S = 12.0  # some cameras send a key frame only every few seconds
MAX_SNAPSHOT_BYTES = 30_000_000
_EXPOSURE_S = 0.8  # a webcam's first frames are dark, until it has set its exposure
_RTSP_OPTIONS = {
    "rtsp_transport": "tcp",
    "allowed_media_types": "video",
    "analyzeduration": "100000",
    "protocol_whitelist": "tcp",  # after a redirect, FFmpeg would speak TLS to a server that nobody has verified
}
_TLS_PORTS = {"https": 443, "rtsps": 322}
_CHECK_PASSWORD = "Check its user name and password, or its token."


def _fault(camera: Camera, cause: str, fix: str = "Check the camera and its entry in `cameras`.") -> DeviceError:
    return DeviceError(f"No picture from the camera {camera.name!r}: {cause}. {fix}")


def _tls_address(camera: Camera) -> tls.Address:
    parts = urlsplit(camera.address)
    return str(parts.hostname), parts.port or _TLS_PORTS[parts.scheme]


def _untrusted(camera: Camera, error: ssl.SSLCertVerificationError, timeout_s: float) -> DeviceError:
    reason = getattr(error, "verify_message", "it is not the one that the config names").rstrip(".")
    fix = "Add its authority to this system's certificates."
    with contextlib.suppress(OSError):
        if not camera.token:  # Home Assistant's camera has no URL in the config
            fingerprint = tls.fingerprint_at(_tls_address(camera), timeout_s)
            fix = f"If the camera's own certificate has this fingerprint, end its URL with #sha256={fingerprint}"
    return _fault(camera, f"its certificate is not trusted ({reason})", fix)


def _request(camera: Camera, timeout_s: float) -> Response:
    """The password is sent only in the form that the camera asks for, and no redirect is followed."""
    parts = urlsplit(camera.address)
    url = quote(parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl(), safe=string.punctuation)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    trust = tls.context_for(camera.fingerprint) if camera.fingerprint else None
    headers = {"Authorization": f"Bearer {camera.token}"} if camera.token else {}
    response = open_url(url, timeout_s, headers=headers, trust=trust)
    if response.status != 401 or not user:
        return response
    response.close()
    if not (proof := authorization(response.url, user, password, response.headers.get_list("WWW-Authenticate"))):
        raise _fault(camera, "its kind of Digest authentication is unknown", "Set it to SHA-256 or MD5.")
    return open_url(url, timeout_s, headers={"Authorization": proof}, trust=trust)


def _body(camera: Camera, response: Response) -> bytes:
    """The answer's picture, which for a Motion JPEG stream is the first one."""
    body, boundary = bytearray(), response.boundary.strip("-").encode()
    while block := response.read(1 << 16):
        body += block
        if boundary and body.count(boundary) > 1:
            break
        if len(body) > MAX_SNAPSHOT_BYTES:
            raise _fault(camera, f"it sends over {MAX_SNAPSHOT_BYTES // 1_000_000} MB", "Use its snapshot URL.")
    return bytes(body.partition(b"\r\n\r\n")[2] if boundary else body)


def _snapshot(camera: Camera, timeout_s: float) -> Image.Image:
    with _request(camera, timeout_s) as response:
        if response.status >= 300:
            is_refused = response.status in (401, 403)
            fix = _CHECK_PASSWORD if is_refused else "Check its entry in `cameras`. No redirect is followed."
            raise _fault(camera, f"it answered with status {response.status}", fix)
        body = _body(camera, response)
    return decode_picture(io.BytesIO(body), "its answer")


def _settled(frames: Iterator[av.VideoFrame], is_device: bool, deadline_s: float) -> av.VideoFrame:
    """A stream's frames are grey smears until its first key frame."""
    settled_at_s = None
    for frame in frames:
        settled_at_s = settled_at_s or time.monotonic() + _EXPOSURE_S
        if time.monotonic() >= settled_at_s if is_device else frame.key_frame:
            return frame
        if time.monotonic() > deadline_s:
            raise TimeoutError
    raise ConnectionError(0, "its video ended")


@contextlib.contextmanager
def _for_ffmpeg(camera: Camera, timeout_s: float) -> Iterator[str]:
    if not camera.address.startswith("rtsps://"):
        yield camera.address
        return
    parts = urlsplit(camera.address)
    with tls.tunnel(_tls_address(camera), tls.context_for(camera.fingerprint), timeout_s) as port:
        login = "".join(parts.netloc.rpartition("@")[:2])
        yield parts._replace(scheme="rtsp", netloc=f"{login}127.0.0.1:{port}").geturl()


def _live_frame(camera: Camera, timeout_s: float) -> Image.Image:
    is_device, deadline_s = camera.kind == "device", time.monotonic() + timeout_s
    kind, options = ("v4l2", {}) if is_device else ("rtsp", _RTSP_OPTIONS)
    try:
        with (
            _for_ffmpeg(camera, timeout_s) as address,
            av.open(address, "r", kind, DECODER_OPTIONS, options, timeout=timeout_s) as container,
        ):
            if not container.streams.video:
                raise _fault(camera, "it sends no video")
            return upright(_settled(container.decode(video=0), is_device, deadline_s))
    except (av.HTTPUnauthorizedError, av.HTTPForbiddenError):
        raise _fault(camera, "it refused to let us in", _CHECK_PASSWORD) from None
    except PermissionError:
        raise _fault(camera, "this user may not open it", "Add the user to the group `video`.") from None


def take_picture(camera: Camera, timeout_s: float = CAPTURE_TIMEOUT_S) -> Image.Image:
    deadline_s = time.monotonic() + timeout_s
    try:
        if camera.kind == "file":
            return read_picture(camera.address)
        return (_snapshot if camera.kind == "snapshot" else _live_frame)(camera, timeout_s)
    except InputError as error:
        raise DeviceError(f"No picture from the camera {camera.name!r}: {error}") from None
    except (OSError, ValueError, av.FFmpegError) as error:
        if isinstance(error, ssl.SSLCertVerificationError):
            raise _untrusted(camera, error, timeout_s) from None
        if time.monotonic() >= deadline_s:  # FFmpeg reports a timeout under several names
            raise _fault(camera, f"none came within {timeout_s:g} s") from None
        # Only the kind of error, since its text may quote the URL.
        raise _fault(camera, getattr(error, "strerror", None) or type(error).__name__) from None
