"""What an entry of `cameras:` means. Nothing here takes a picture."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import quote, urlsplit

from wakeful.config import Config
from wakeful.daemon.actions.placeholders import Filler, is_secret, names_in
from wakeful.errors import ActionError

Kind = Literal["device", "file", "snapshot", "rtsp"]
_SCHEMES: dict[str, Kind] = {"http": "snapshot", "https": "snapshot", "rtsp": "rtsp", "rtsps": "rtsp"}
_ENTITY = re.compile(r"camera\.(?!(?:jpe?g|png|webp|gif|bmp|mp4|mkv)$)[a-z0-9_]+")  # camera.jpg is a file
_DEVICE = re.compile(r"/dev/(video\d+|v4l/.+)")


@dataclass(frozen=True)
class Camera:
    name: str
    kind: Kind
    address: str = field(repr=False)  # a URL may hold a password, so messages give the name
    token: str = field(default="", repr=False)
    fingerprint: str = ""  # the SHA-256 hash of the one certificate to trust, in hexadecimal


def _url(name: str, url: str) -> Camera:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in _SCHEMES and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable:
        raise ActionError(
            "write a URL as http://HOST/…, https://HOST/… or rtsp://HOST/…, with # and / in a password as %23 and %2F."
        )
    label, _, fingerprint = parts.fragment.lower().replace(":", "").partition("=")
    if label != "sha256":
        fingerprint = ""
    elif not (re.fullmatch("[0-9a-f]{64}", fingerprint) and parts.scheme in ("https", "rtsps")):
        raise ActionError("#sha256= needs an https:// or rtsps:// URL, and a fingerprint of 64 hexadecimal digits.")
    return Camera(name, _SCHEMES[parts.scheme], parts._replace(fragment="").geturl(), fingerprint=fingerprint)


def _camera(config: Config, name: str) -> Camera:
    given, filler = config.cameras[name].strip(), Filler({}, config.folder)
    if _ENTITY.fullmatch(given):
        if not (home := config.home_assistant):
            raise ActionError(f"{given} is a camera of Home Assistant. Add `home_assistant:` with its URL and a token.")
        return Camera(name, "snapshot", f"{home.url}/api/camera_proxy/{given}", filler.text(home.token).strip())
    if not all(map(is_secret, names_in(given))):
        raise ActionError("only {env:NAME} and {file:PATH} may stand in braces. Write other braces as %7B and %7D.")
    address = filler.text(given, lambda _, secret: quote(secret, safe="") if "://" in given else secret)
    if "://" in address:
        return _url(name, address)
    path = config.folder / Path(address).expanduser()
    return Camera(name, "device" if _DEVICE.fullmatch(str(path)) else "file", str(path))


def camera_named(config: Config, name: str) -> Camera:
    """The config's camera of this name, with its secrets filled in."""
    try:
        return _camera(config, name)
    except ActionError as error:
        raise config.error(("cameras", name), str(error)) from None
