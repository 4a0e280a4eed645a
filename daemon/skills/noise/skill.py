from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import AwareDatetime, BaseModel

from wakeful.daemon.moves import Need, Response, Ring
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.noise.sounds import Kind, noise
from wakeful.daemon.skills.scheduling.ends import end_in, has_end, moment_of
from wakeful.daemon.skills.scheduling.ringing import LENGTH_SLOTS_S
from wakeful.daemon.wording import Wording

_LONGEST_S = 12 * 3600  # where no end was said
_RESUME_S = 900  # a later "resume" is for the music player
_TITLES = {"white": "white noise", "pink": "pink noise", "brown": "brown noise", "rain": "rain", "waves": "waves"}
_FOR_THE_PLAYER = ("Stop", "Pause", "NowPlaying")  # these are its own only while it plays


class _Playing(BaseModel, defer_build=True):
    kind: Kind
    ends_at: AwareDatetime


class NoiseSkill(Skill):
    rank, can_undo = 48, True  # before the music player

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._playing: _Playing | None = None
        self._stopped: _Playing | None = None  # for "resume", until other music is asked for
        self._stopped_at_s = 0.0
        self._ring: Ring | None = None

    def _play(self, playing: _Playing | None) -> None:
        if not playing:
            self._ring = None
        elif not (self._playing and playing.kind == self._playing.kind):
            self._ring = Ring(self.name, playing.kind, partial(noise, playing.kind), is_background=True)
        self._playing = playing

    @property
    def ring(self) -> Ring | None:
        return self._ring

    def situation(self) -> Mapping[str, Sequence[str]]:
        return {"noise": ()} if self._playing else {}

    def understands(self, command: Command) -> bool:
        if command.intent == "Resume":
            is_recent = self.room.clock.now_s() - self._stopped_at_s < _RESUME_S
            return bool(self._stopped and is_recent) and super().understands(command)
        return super().understands(command) and bool(self._playing or command.intent not in _FOR_THE_PLAYER)

    def notice(self, command: Command) -> None:
        if command.intent == "PlayMedia":
            self._stopped = None
            self._play(None)

    def _start(self, kind: Any, ends_at: datetime | None) -> Wording:
        self._play(playing := _Playing(kind=kind, ends_at=ends_at or self.room.clock.later(_LONGEST_S)))
        name, self._stopped = Wording(_TITLES[playing.kind]), None
        if ends_at:
            return Wording("Playing {name} until {moment}.", name=name, moment=moment_of(ends_at, self.room.clock))
        return Wording("Playing {name}.", name=name)

    @handles("PlayNoise", ("kind", *LENGTH_SLOTS_S))
    def play(self, command: Command) -> Response:
        if not (ends_at := end_in(command, self.room.clock)) and has_end(command):
            return Need("length", "For how long?")
        kind = command.slots.get("kind")
        return self._start(kind if kind in _TITLES else self._playing.kind if self._playing else "white", ends_at)

    @handles("Resume")
    def resume(self, command: Command) -> Response:
        return self._start(self._stopped.kind, None) if self._stopped else None

    @handles("StopNoise", LENGTH_SLOTS_S)
    def end(self, command: Command) -> Response:
        if not self._playing:
            return "Nothing is playing."
        if has_end(command):
            ends_at = end_in(command, self.room.clock)
            return self._start(self._playing.kind, ends_at) if ends_at else Need("length", "For how long?")
        self._stopped, self._stopped_at_s = self._playing, self.room.clock.now_s()
        self._play(None)
        return ""

    @handles("Stop")
    @handles("Pause")
    def stop_as_music(self, command: Command) -> Response:
        """The player is offered the command too where it says nothing about it."""
        if command.intent == "Stop" and self.room.was_sounding:
            return None
        self.end(Command(command.text))
        return "" if command.intent == "Pause" and not command.has("in_silence") else None

    @handles("NowPlaying")
    def name_it(self, command: Command) -> Response:
        return Wording("This is {name}.", name=Wording(_TITLES[self._playing.kind])) if self._playing else None

    def tick(self) -> None:
        """An alarm ends it, since the night is then over."""
        if self._playing:
            alarms = self.room.skills.get("alarms")
            if self.room.clock.now() >= self._playing.ends_at or (alarms and alarms.is_ringing):
                self._play(None)

    def undo(self, before: Any, after: Any) -> str:
        self.load(before)
        return "Undone."

    def save(self) -> Any:
        return self._playing and self._playing.model_dump(mode="json")

    def load(self, state: Any) -> None:
        self._play(_Playing.model_validate(state) if state else None)
