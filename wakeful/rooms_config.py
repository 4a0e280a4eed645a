"""The config's `rooms`: where each room's microphone and loudspeaker are."""

from collections.abc import Collection
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from wakeful.errors import InputError
from wakeful.yaml_file import BadKeyError, Section, Text, suggest

MAX_ROOMS = 32
THIS_ROOM = "this room"  # the area in a hub's sentences, until a room puts its own name there
_ESPHOME_PORT = 6053
_LONGEST_NAME = 60
_OF_A_LOCAL_ROOM = {"input", "output", "channel", "gain_db", "echo_cancel", "duck_db", "zeros_s"}


def split_address(address: str) -> tuple[str, int]:
    """An ESPHome device's host and port."""
    fault = ValueError("write it as HOST or HOST:PORT, such as bedroom.local:6053.")
    try:
        parts = urlsplit(f"//{address.strip()}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise fault from None
    if not host or port == 0 or parts.path or parts.query or "@" in parts.netloc or " " in host:
        raise fault
    return host, port or _ESPHOME_PORT


class RoomConfig(Section):
    esphome: Text | None = Field(
        default=None, description="The address of the room's ESPHome voice device, as HOST or HOST:PORT."
    )
    key: Text | None = Field(
        default=None,
        repr=False,
        description="That device's encryption key, if it has one. Write it out, or give `{env:NAME}` or `{file:PATH}`.",
    )
    reply_port: int | None = Field(
        default=None,
        ge=1,
        le=65_535,
        description="The port from which that device fetches replies, if it must be fixed.",
    )
    input: Text | None = Field(default=None, description="The room's microphone on this machine, as in `audio.input`.")
    output: Text | None = Field(
        default=None, description="The room's loudspeaker on this machine, as in `audio.output`."
    )
    channel: int | None = Field(default=None, ge=0, le=63, description="Replaces `audio.channel` in this room.")
    gain_db: float | None = Field(default=None, ge=-60, le=60, description="Replaces `audio.gain_db` in this room.")
    volume: float | None = Field(default=None, ge=0, le=1, description="Replaces `audio.volume` in this room.")
    echo_cancel: bool | None = Field(default=None, description="Replaces `audio.echo_cancel` in this room.")
    duck_db: float | None = Field(default=None, ge=0, le=60, description="Replaces `audio.duck_db` in this room.")
    chimes: bool | None = Field(default=None, description="Replaces `audio.chimes` in this room.")
    zeros_s: float | None = Field(default=None, ge=0, le=86_400, description="Replaces `audio.zeros_s` in this room.")

    @field_validator("esphome")
    @classmethod
    def _address(cls, address: str) -> str:
        split_address(address)
        return address.strip()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.key and not self.esphome:
            raise BadKeyError("key", "a key belongs to a device. Add `esphome` with its address, or remove this.")
        if self.esphome and (local := sorted(self.model_fields_set & _OF_A_LOCAL_ROOM)):
            raise BadKeyError(local[0], "a room with `esphome` has that device's own audio. Remove this.")
        return self

    @property
    def audio_keys(self) -> dict[str, Any]:
        return self.model_dump(exclude={"esphome", "key", "reply_port"}, exclude_none=True)


def with_checked_names(given: Any) -> Any:
    """Checks the rooms' names. `Kitchen:` with nothing after it is a room with the defaults."""
    if not isinstance(given, dict):
        return given
    if len(given) > MAX_ROOMS:
        raise ValueError(f"there may be {MAX_ROOMS} rooms at most.")
    seen = set()
    for name in map(str, given):
        if not (any(map(str.isalnum, name)) and name.isprintable()) or len(name) > _LONGEST_NAME:
            raise BadKeyError(name, f"a room's name is a few words, of at most {_LONGEST_NAME} characters.")
        if room_key(name) in seen:
            raise BadKeyError(name, "another room has this name. Rename one of them.")
        seen.add(room_key(name))
    return {name: {} if room is None else room for name, room in given.items()}


def room_key(name: str) -> str:
    """The same for every way to write one name."""
    return " ".join(name.replace("_", " ").replace("’", "'").casefold().split())


def room_named(name: object, names: Collection[str]) -> str:
    """The room's name as the config has it."""
    if found := next((one for one in names if room_key(one) == room_key(str(name))), None):
        return found
    if not names:
        raise InputError("The config has no `rooms`, so there is only one room. Leave the room's name out.")
    raise InputError(f"There is no room called {str(name)[:_LONGEST_NAME]!r}. {suggest(str(name), list(names))}")
