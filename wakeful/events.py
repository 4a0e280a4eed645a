"""Everything that Wakeful reports. `--json` prints these, one a line."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar


@dataclass(frozen=True, kw_only=True)
class Event:
    event: ClassVar[str]
    _null_is_meant: ClassVar[tuple[str, ...]] = ()

    file: str | None = None
    at_s: float | None = None  # when in the audio it was decided
    room: str | None = None  # where the config has `rooms`

    def to_json(self) -> str:
        given = {
            name: value for name, value in asdict(self).items() if value is not None or name in self._null_is_meant
        }
        return json.dumps({"event": self.event, **given}, default=str)


@dataclass(frozen=True)
class Ready(Event):
    event = "ready"


@dataclass(frozen=True)
class Wake(Event):
    event = "wake"

    phrase: str
    score: float


@dataclass(frozen=True)
class Partial(Event):
    event = "partial"

    text: str
    tentative: str | None = None  # in live text: the words after `text`, which may still change


@dataclass(frozen=True)
class Word:
    word: str
    start_s: float
    end_s: float


@dataclass(frozen=True)
class Reading:
    """One text that may be what was said."""

    text: str
    probability: float


@dataclass(frozen=True)
class Transcript(Event):
    event = "transcript"

    text: str
    language: str
    words: tuple[Word, ...] = ()
    compute_s: float = field(default=0.0, compare=False)
    readings: tuple[Reading, ...] | None = None  # of a request in English, the likeliest first


@dataclass(frozen=True)
class Intent(Event):
    event = "intent"
    _null_is_meant = ("intent",)

    intent: str | None
    slots: dict[str, Any]
    confidence: float
    text: str
    suggestion: str | None = None
    missing: tuple[str, ...] | None = None
    input: int | None = None
    replaces_last: bool | None = None  # true where the speaker went on, and the last intent was undone for this one


@dataclass(frozen=True)
class Action(Event):
    event = "action"

    intent: str
    ok: bool


@dataclass(frozen=True)
class Reply(Event):
    event = "reply"

    text: str
    language: str


@dataclass(frozen=True)
class Scored:
    text: str
    score: float


@dataclass(frozen=True)
class Translation(Event):
    event = "translation"

    text: str
    language: str
    best: tuple[Scored, ...] | None = None


@dataclass(frozen=True)
class Caption(Event):
    event = "caption"

    text: str
    language: str


@dataclass(frozen=True)
class Tone(Event):
    event = "tone"

    liked: bool
    score: float
    text: str
    input: int | None = None


@dataclass(frozen=True)
class Status(Event):
    event = "status"
    _null_is_meant = ("device", "level_db")

    state: str
    muted: bool
    device: str | None
    output: str
    level_db: float | None
    volume: float
    phrases: tuple[str, ...]
    timers: tuple[dict[str, Any], ...]
    faults: tuple[str, ...]
    counters: dict[str, int]
    timings: dict[str, float]
    uptime_s: float
    pid: int
    do_not_disturb: bool = False
    quiet_until: str | None = None  # in ISO 8601
    page: str | None = None  # the address that the web page listens on
    rooms: tuple[dict[str, Any], ...] | None = None


@dataclass(frozen=True)
class Trouble(Event):
    event = "trouble"

    message: str


def from_fields(fields: dict[str, Any]) -> Event:
    """The event that `to_json` wrote. Its lists and nested parts stay as JSON has them."""
    kind = next(kind for kind in Event.__subclasses__() if kind.event == fields["event"])
    return kind(**{name: value for name, value in fields.items() if name != "event"})
