"""Which browsers may use the page.

Each open link and each paired device is a file that is named by the hash of its secret. So `wakeful page` and the
daemon share them with no lock, and the files give nobody a way in.
"""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, ValidationError

from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.errors import InputError

LINK_LIFE = timedelta(minutes=10)
_ID_CHARACTERS = 8
# The first that a User-Agent holds counts, since every browser also names those that it descends from.
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "ChromeOS", "Windows": "Windows"}
_SYSTEMS |= {"Macintosh": "Mac", "Linux": "Linux"}
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Samsung": "Samsung", "Chrom|CriOS": "Chrome"}
_BROWSERS |= {"Safari": "Safari"}


class _Link(BaseModel, defer_build=True):
    version: Literal[1] = 1
    made: AwareDatetime
    name: str | None  # for the device that opens it


class Device(BaseModel, defer_build=True):
    version: Literal[1] = 1
    id: str
    name: str
    paired: AwareDatetime
    seen: AwareDatetime


Stored = TypeVar("Stored", _Link, Device)


def _read(file: Path, kind: type[Stored]) -> Stored | None:
    with suppress(OSError, ValidationError):
        return kind.model_validate_json(file.read_bytes())
    return None


def _file(kind: str, secret: str) -> Path:
    return state_folder() / "page" / kind / f"{hashlib.sha256(secret.encode(errors='replace')).hexdigest()}.json"


def _all(kind: str) -> list[Path]:
    return sorted((state_folder() / "page" / kind).glob("*.json"))


def _is_fresh(link: _Link | None) -> bool:
    """A clock that was set back does not make a link last longer."""
    return link is not None and abs(datetime.now(UTC) - link.made) < LINK_LIFE


def _name_of(user_agent: str) -> str:
    found = (next((one[key] for key in one if re.search(key, user_agent)), "") for one in (_SYSTEMS, _BROWSERS))
    return ", ".join(filter(None, found)) or "Browser"


def new_code(device_name: str | None = None) -> str:
    """The secret of a pairing link."""
    for file in _all("links"):
        if not _is_fresh(_read(file, _Link)):
            file.unlink(missing_ok=True)
    code = secrets.token_urlsafe(16)
    write_private(_file("links", code), _Link(made=datetime.now(UTC), name=device_name).model_dump_json().encode())
    return code


def pair(code: str, user_agent: str) -> str | None:
    """Uses up a link, and gives the new device's token. None if the link is unknown, used or too old."""
    link = _read(file := _file("links", code), _Link)
    try:
        file.unlink()  # of two browsers that race, only one succeeds here
    except FileNotFoundError:
        return None
    if not (link and _is_fresh(link)):
        return None
    token, now = secrets.token_urlsafe(32), datetime.now(UTC)
    device = Device(
        id=secrets.token_hex(_ID_CHARACTERS // 2), name=link.name or _name_of(user_agent), paired=now, seen=now
    )
    write_private(_file("devices", token), device.model_dump_json().encode())
    return token


def device_of(token: str) -> Device | None:
    return _read(_file("devices", token), Device)


def note_visit(token: str) -> None:
    """Records a visit in the file's time, since writing the file again could bring back a device that has just been
    removed.
    """
    with suppress(OSError):
        os.utime(_file("devices", token))


def _devices() -> dict[Path, Device]:
    found = {}
    for file in _all("devices"):
        with suppress(OSError):
            if device := _read(file, Device):
                found[file] = device.model_copy(update={"seen": datetime.fromtimestamp(file.stat().st_mtime, UTC)})
    return found


def devices() -> list[Device]:
    return sorted(_devices().values(), key=lambda device: device.paired)


def remove(device_id: str) -> Device:
    for file, device in _devices().items():
        if device.id == device_id:
            file.unlink(missing_ok=True)
            return device
    raise InputError(f"No paired device has the id {device_id!r}. See `wakeful page --devices`.")
