"""The format of `state.json`."""

import json
from pathlib import Path
from typing import Any, Literal, Protocol

from pydantic import BaseModel, Field

_IF_DAMAGED = {"is_muted": True, "is_muted_by_client": False}  # so that damage never opens the microphone


class SavedRoom(BaseModel, defer_build=True):
    is_muted: bool = False
    is_muted_by_client: bool = False  # and not on this machine
    skills: dict[str, Any] = {}


class Mutable(Protocol):
    is_muted: bool
    is_muted_by_client: bool


def set_muted(room: Mutable, is_muted: bool, by_client: bool) -> str | None:
    """A satellite's client can neither undo nor take over a mute that was made here. The result is then a trouble."""
    if by_client and room.is_muted and not room.is_muted_by_client:
        return (
            None if is_muted else "A hub or Home Assistant cannot undo a mute that was made here. Run `wakeful unmute`."
        )
    room.is_muted, room.is_muted_by_client = is_muted, is_muted and by_client
    return None


class StateFile(SavedRoom):
    """Its top level is the room that came first. That also holds the state of the skills that all rooms share."""

    version: Literal[2] = 2
    room: str | None = None  # that room's name, once the config has had `rooms`
    rooms: dict[str, SavedRoom] = {}  # the others, with those that have left the config
    damaged: dict[str, Any] = Field(default={}, exclude=True)  # the fields that were replaced when it was read

    def content(self) -> bytes:
        return self.model_dump_json(indent=1, exclude=None if self.room else {"room", "rooms"}).encode()


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    moment = {"boot": old["boot"], "at_boot_s": old["saved_at_boot_s"], "at_unix_s": old["saved_at_unix_s"]}
    volume = {key: old[key] for key in ("volume", "configured_volume")}
    skills = {"volume": volume, "timers": [timer | moment for timer in old["timers"]]}
    return {"version": 2, "is_muted": old["is_muted"], "skills": skills}


def _sound_rooms(rooms: dict[str, Any], damaged: dict[str, Any]) -> dict[str, SavedRoom]:
    """One room's damage must not cost the house its alarms."""
    sound = {}
    for name, saved in rooms.items():
        try:
            sound[name] = SavedRoom.model_validate(saved, strict=True)
        except ValueError:
            sound[name], damaged[f"room {name}"] = SavedRoom(is_muted=True), saved
    return sound


def read_state(path: Path) -> StateFile:
    """It raises OSError or ValueError for a file that cannot be used."""
    try:
        content = json.loads(path.read_bytes())
        content = _from_version_1(content) if content["version"] == 1 else content
        damaged = {name: content[name] for name in _IF_DAMAGED if not isinstance(content.get(name, False), bool)}
        content |= {name: _IF_DAMAGED[name] for name in damaged}
        rooms = _sound_rooms(content.get("rooms", {}), damaged)
        return StateFile.model_validate(content | {"rooms": rooms, "damaged": damaged})
    except (FileNotFoundError, NotADirectoryError):
        return StateFile()
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError from error
