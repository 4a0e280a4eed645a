from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import AwareDatetime, BaseModel

from wakeful.config import Config
from wakeful.daemon.moves import Answer, Ask, Due, Need, Outcome, Response, Run
from wakeful.daemon.skills.handover import Handover, Work
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.media.hook_guard import HookGuard
from wakeful.daemon.skills.media.library import (
    Choice,
    find_music,
    find_soundtrack,
    find_station,
    is_any_music,
    names_a_station,
)
from wakeful.daemon.skills.media.player import Control, Player, Status, UnreachableError
from wakeful.daemon.skills.media.players import Players
from wakeful.daemon.skills.media.settings import MediaSettings
from wakeful.daemon.skills.media.starting import play_choice, play_station
from wakeful.daemon.skills.scheduling.ends import end_in
from wakeful.daemon.skills.scheduling.ringing import LENGTH_SLOTS_S, TOO_LATE_S
from wakeful.daemon.wording import Duration, Listed, Wording

_NAMES = ("query", "artist", "song", "album", "genre", "playlist", "station")
_NO_PLAYER = "No music player is running: start one, or set skills, media, mpd in my config."
_NO_LIBRARY = "To play your music by name, install MPD and set skills, media, mpd in my config."
_NO_STATIONS = "To play the radio, name your stations under skills, media, stations in my config."
_NOTHING = "Nothing is playing."
_MOST_SPOKEN_STATIONS = 8
_LEAST_FOR_A_TITLE = 0.7  # of the trained model's confidence, with no "play": any odd words could be the name of a song


def _wanted(command: Command) -> str:
    """What to play, as one name that the library can look up."""
    slots = {name: str(value) for name, value in command.slots.items()}
    work = slots.get("song") or (slots.get("album") and f"album {slots['album']}")
    if work:
        return f"{work} by {slots['artist']}" if slots.get("artist") else work
    marked = (
        slots.get("artist") and f"music by {slots['artist']}",
        slots.get("playlist") and f"{slots['playlist']} playlist",
    )
    return next(filter(None, (*marked, *map(slots.get, _NAMES))), "")


class _Saved(BaseModel, defer_build=True):
    is_paused: bool = False
    stops_at: AwareDatetime | None = None


class MediaSkill(Skill):
    Settings = MediaSettings
    rank = 49  # before the skill that takes a bare "stop" in silence

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        if (players := Players(config)).settings.mpd:
            with players.library():
                yield f"MPD answers at {players.mpd}."

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, self._players = Handover(room), Players(room.config)
        self._guard = HookGuard(self._players, room.config.hooks)
        self._last_names: list[str] = []  # of the players that were last paused or resumed
        self._stops_at: datetime | None = None  # the sleep timer

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def situation(self) -> dict[str, list[str]]:
        stations = {"stations": [*self.settings.stations]} if self.settings.stations else {}
        return stations | ({"sleep_timer": []} if self._stops_at else {})

    def resolve(self, command: Command) -> Command:
        if command.intent != "PlayMedia" or command.intent in self.room.models.own_intents:
            return command
        if command.has("no_music"):
            return Command(command.text, language=command.language, reason="what it asks to play is no music")
        is_asked_for = command.has("play") or command.has("title") or command.confidence >= _LEAST_FOR_A_TITLE
        if command.is_learned and not is_asked_for:
            return Command(command.text, language=command.language, reason="it is only a name")
        return command

    def _run(self, command: Command, work: Work, rehearsed: str | None = None) -> Response:
        if not self._players.may_exist:
            return self._handover.not_set_up(command, _NO_PLAYER)
        return self._handover.run(command, work, rehearsed)

    def _current(self, players: list[Player]) -> Player | None:
        """The one that plays, else the one that was paused by voice, else any that has something to play."""
        able = [one for one in players if one.status.state != "stopped" or "play" not in one.status.refuses]
        return min(
            able, key=lambda one: (one.status.state != "playing", one.name not in self._last_names), default=None
        )

    def _pause_all(self) -> list[Player]:
        """Pauses all that play, and returns every player as it was before."""
        with self._players.connected() as players:
            playing = [player for player in players if player.status.state == "playing"]
            for player in playing:
                player.control("pause")
        self._last_names = [player.name for player in playing] or self._last_names
        return players

    def _pause_in_silence(self, command: Command) -> Response:
        def work() -> Outcome:
            with suppress(UnreachableError):  # a player that is not there plays nothing
                self._pause_all()
            return Outcome(None)

        self._guard.notice("Pause")
        return self._handover.run(command, work, asks_home=False) if self._players.may_exist else ""

    @handles("Stop")
    def stop_music(self, command: Command) -> Response:
        """A bare "stop" is for a ring or a reply first."""
        return None if self.room.was_sounding or not self._players.may_exist else self._pause_in_silence(command)

    def _set_sleep_timer(self, stops_at: datetime | None) -> str:
        self._stops_at = stops_at
        if not stops_at:
            return "The sleep timer is off."
        return Wording(
            "The music stops in {length}.", length=Duration((stops_at - self.room.clock.now()).total_seconds())
        )

    def _change_sleep_timer(self, stops_at: datetime | None) -> str:
        self.room.journal.latest.add_undo(self.name, partial(self._set_sleep_timer, self._stops_at))
        return self._set_sleep_timer(stops_at)

    @handles("SetSleepTimer", LENGTH_SLOTS_S)
    def set_sleep_timer(self, command: Command) -> Response:
        stops_at = end_in(command, self.room.clock)
        return self._change_sleep_timer(stops_at) if stops_at else Need("length", "For how long?")

    @handles("CancelSleepTimer")
    def cancel_sleep_timer(self, command: Command) -> str:
        return self._change_sleep_timer(None)

    @handles("SleepTimerStatus")
    def report_sleep_timer(self, command: Command) -> str:
        return self._set_sleep_timer(self._stops_at)

    def tick(self) -> Response:
        if not self._stops_at or (late_s := (self.room.clock.now() - self._stops_at).total_seconds()) < 0:
            return None
        self._stops_at = None
        return Due(Command("", "Pause", confidence=1.0, values={"in_silence": True})) if late_s < TOO_LATE_S else None

    @handles("Pause")
    def pause(self, command: Command) -> Response:
        if command.has("in_silence"):
            return self._pause_in_silence(command)

        def work() -> Outcome:
            if not (players := self._pause_all()):
                return self._handover.instead(command, _NO_PLAYER)
            return Outcome(_NOTHING if players[0].status.state == "stopped" else "Paused.")  # a hook may have paused it

        return self._run(command, work, "Paused.")

    def _control(self, command: Command, control: Control) -> Outcome:
        with self._players.connected() as players:
            if player := self._current(players):
                if control != "play" and control in player.status.refuses:
                    return Outcome("There is no next track." if control == "next" else "There is no previous track.")
                player.control(control)
                self._last_names = [player.name]
                return Outcome(None)
        if not players:
            return self._handover.instead(command, _NO_PLAYER)
        return Outcome("There is nothing to resume." if control == "play" else _NOTHING)

    @handles("Resume")
    @handles("Next")
    @handles("Previous")
    def control(self, command: Command) -> Response:
        controls: dict[str | None, Control] = {"Resume": "play", "Next": "next", "Previous": "previous"}
        return self._run(command, lambda: self._control(command, controls[command.intent]))

    def _describe(self, status: Status, asks_for_album: bool) -> str:
        station = next((name for name, url in self.settings.stations.items() if url == status.url), status.station)
        title = "" if status.url.endswith(status.title) and station else status.title  # a player may show the address
        if status.album and asks_for_album:
            return Wording("The album is {album}.", album=status.album)
        if title and status.artist:
            return Wording("This is {name} by {artist}.", name=title, artist=status.artist)
        if title and station:
            return Wording("This is {name}, on {station}.", name=title, station=station)
        return (
            Wording("This is {name}.", name=title or station)
            if title or station
            else "The player doesn't say what this is."
        )

    @handles("NowPlaying", _NAMES)
    def now_playing(self, command: Command) -> Response:
        def work() -> Outcome:
            with self._players.connected() as players:
                player = self._current([one for one in players if one.status.state != "stopped"])
            if not players:
                return self._handover.instead(command, _NO_PLAYER)
            return Outcome(self._describe(player.status, command.has("album")) if player else _NOTHING)

        return self._run(command, work)

    def _station(self, command: Command, name: str, asks_home: bool = True) -> Response:
        rehearsed = Wording("Playing {name}.", name=name)
        return self._handover.run(command, lambda: Outcome(play_station(self._players, name)), rehearsed, asks_home)

    def _which_station(self, command: Command) -> Ask:
        names = [*self.settings.stations]

        def on_answer(answer: Answer) -> Response:
            name = find_station(answer.as_heard.strip(" .!?"), names)
            return self._station(command, name, asks_home=False) if name else None

        few = len(names) <= _MOST_SPOKEN_STATIONS
        return Ask(
            Wording("I know {stations}. Which station?", stations=Listed(names)) if few else "Which station?", on_answer
        )

    def _anything(self, command: Command, shuffles: bool) -> Outcome:
        """What was paused goes on. Otherwise the whole library is shuffled."""
        with self._players.connected() as players:
            resumes = self._current(players) is not None and not shuffles
        if resumes or not self._players.mpd:
            return self._control(command, "play")
        with self._players.library() as mpd:
            if not (files := mpd.all_files()):
                return Outcome("MPD's library is empty.")
            return Outcome(play_choice(self._players, mpd, Choice("library", "", files=tuple(files)), shuffles))

    def _from_library(self, command: Command, said: str, shuffles: bool) -> Outcome:
        with self._players.library() as mpd:
            soundtrack = find_soundtrack(mpd, str(command.slots["album"])) if command.has("is_soundtrack") else None
            if choice := soundtrack or find_music(mpd, said):
                return Outcome(play_choice(self._players, mpd, choice, shuffles))
        return self._handover.instead(command, Wording("I couldn't find {name} in your music.", name=said))

    @handles("PlayMedia", _NAMES)
    def play(self, command: Command) -> Response:
        response, stops_at = self._play(command), end_in(command, self.room.clock)
        return [response, self._set_sleep_timer(stops_at)] if stops_at and isinstance(response, Run) else response

    def _play(self, command: Command) -> Response:
        said, stations = _wanted(command), [*self.settings.stations]
        shuffles, is_any_radio = command.has("shuffle"), command.has("radio") and not said
        is_radio = is_any_radio or "station" in command.slots or names_a_station(said)
        if name := stations[0] if is_any_radio and len(stations) == 1 else find_station(said, stations):
            return self._station(command, name)
        if is_radio and (is_any_radio or "station" in command.slots or not self._players.mpd):
            if not stations:
                return self._handover.not_set_up(command, _NO_STATIONS)
            return self._handover.compute(command, lambda: Outcome(None, then=self._which_station(command)))
        if is_any_music(said):
            return self._run(command, lambda: self._anything(command, shuffles))
        if not self._players.mpd:
            return self._handover.not_set_up(command, _NO_LIBRARY)
        return self._handover.run(command, lambda: self._from_library(command, said, shuffles))

    def notice(self, command: Command) -> None:
        self._guard.notice(command.intent)

    def around_hook(self, name: str, run: Callable[[], object]) -> None:
        self._guard.around(name, run)

    def save(self) -> dict[str, Any] | None:
        saved = _Saved(is_paused=self._guard.is_held, stops_at=self._stops_at)
        return saved.model_dump(mode="json", exclude_defaults=True) or None

    def load(self, state: Any) -> None:
        saved = _Saved.model_validate(state)
        self._guard.is_held, self._stops_at = saved.is_paused, saved.stops_at
