"""All that a page may ask, as types. What does not fit one of them is refused before any other code sees it."""

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, TypeAdapter, ValidationError

from wakeful.daemon.wording import one_line
from wakeful.errors import InputError


def _filled_line(text: str) -> str:
    if not (kept := one_line(text)):
        raise ValueError("it is empty")
    return kept


def _no_placeholder(text: str) -> str:
    if "{" in text or "}" in text:  # in the config, {file:PATH} may stand for a file's content
        raise ValueError("leave out the braces")
    return text


Line = Annotated[str, StringConstraints(max_length=1000), AfterValidator(_filled_line)]
ConfigText = Annotated[Line, AfterValidator(_no_placeholder)]
Name = Annotated[ConfigText, Field(max_length=200)]
Kind = Literal["alarms", "reminders"]


class _Request(BaseModel, extra="forbid", defer_build=True, allow_inf_nan=False):
    id: int


class _InRoom(_Request):
    room: str | None = None


class Plain(_Request):
    do: Literal["ping", "examples", "audio_devices", "checkup"]


class Meter(_Request):
    do: Literal["meter"]
    is_on: bool


class Speak(_InRoom):
    do: Literal["ask", "announce", "sample"]
    text: Line


class Mute(_InRoom):
    do: Literal["mute"]
    muted: bool


class Volume(_InRoom):
    do: Literal["volume"]
    percent: int = Field(ge=0, le=100)


class Ring(_InRoom):
    do: Literal["ring"]
    press: Literal["stop", "snooze"]


class PressTimer(_Request):
    do: Literal["timer"]
    timer: str
    press: Literal["pause", "resume", "cancel"]


class EditItem(_Request):
    do: Literal["list"]
    list: Line
    edit: Literal["add", "tick", "rename"]
    item: str = Field(min_length=1, max_length=10_000)  # as the list has it, however it got there
    to: Line | None = None


class EditList(_Request):
    do: Literal["whole_list"]
    list: Line
    edit: Literal["create", "clear", "delete"]


class SetEntry(_InRoom):
    do: Literal["set_entry"]
    kind: Kind
    entry: int | None = None  # the one that it replaces
    time: datetime.time
    date: datetime.date | None = Field(default=None, lt=datetime.date(2200, 1, 1))
    label: Line | None = None
    repeat: Literal["once", "week", "month", "year", "kept"] = "once"
    weekdays: frozenset[Annotated[int, Field(ge=0, le=6)]] = frozenset()


class PressEntry(_Request):
    do: Literal["entry"]
    kind: Kind
    entry: int
    press: Literal["on", "off", "skip", "delete"]


class FollowUp(_Request):
    do: Literal["confirm", "undo"]
    earlier: int  # the id of the request that asked, or that is to be undone


class FalseWake(_Request):
    do: Literal["false_wake"]
    exchange: str


class Unpair(_Request):
    do: Literal["unpair"]
    device: str


class SetKey(_Request):
    do: Literal["setting"]
    key: str
    value: bool | int | float | Name | None


class SetPhrase(_Request):
    do: Literal["phrase"]
    text: Name
    is_wanted: bool


class SetDevice(_InRoom):
    do: Literal["audio_device"]
    kind: Literal["input", "output"]
    device: str


class SetSkill(_Request):
    do: Literal["skill"]
    name: str
    is_on: bool


class AddStation(_Request):
    do: Literal["station"]
    name: Name
    url: ConfigText


class AddRoom(_Request):
    do: Literal["room"]
    name: Name
    input: str
    output: str
    first_name: Name | None = None  # for the room that there was, if it has no name yet


class Teach(_Request):
    do: Literal["teach"]
    wording: Name
    meaning: Name


class Remove(_Request):
    do: Literal["remove"]
    kind: Literal["station", "room", "wording"]
    name: str


Press = Volume | Ring | PressTimer | EditItem | EditList | SetEntry | PressEntry  # each becomes a skill's command
Change = SetKey | SetPhrase | SetDevice | SetSkill | AddStation | AddRoom | Teach | Remove  # of the config
Request = Press | Change | Plain | Meter | Speak | Mute | FollowUp | FalseWake | Unpair
_REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])


def read_request(fields: object) -> Request:
    try:
        return _REQUEST.validate_python(fields)
    except ValidationError as failure:
        fault = failure.errors()[0]
        cause = next((one["ctx"]["error"] for one in failure.errors() if "error" in one.get("ctx", {})), fault["msg"])
        field = f"The {fault['loc'][1]}" if fault["loc"][1:] else "The request"
        raise InputError(f"{field} is not valid: {str(cause)[:200]}.") from None
