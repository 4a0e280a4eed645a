import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from fractions import Fraction
from functools import partial
from typing import Any

from pydantic import AwareDatetime, BaseModel

from wakeful.config import Share
from wakeful.daemon.moves import Need, Outcome, Response
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.media.hook_guard import only_resumes
from wakeful.daemon.skills.media.player import Player, UnreachableError
from wakeful.daemon.skills.media.players import Players
from wakeful.daemon.wording import Wording
from wakeful.models.entities.durations import Duration

_STEPS = {"small": 0.07, None: 0.15, "large": 0.3}
_QUIETEST_STEP = 0.05  # "quieter" never makes it inaudible
_AFTER_UNKNOWN_MUTE = 0.5
_LONGEST_MUTE_S = 7 * 86_400
_RESTORING_POLLS, _POLL_S = 6, 0.1  # a player with a volume of its own shows no change, and is waited for in full
_VOICE = ""  # the assistant's own name among the players' names

Change = Callable[[float, float | None], float]  # from the present volume, and that before a mute


def _level(command: Command) -> float | None:
    """The volume that was asked for, from 0 to 1, or beyond if one of the user's sentences allows that."""
    said, tenths = command.slots.get("volume", command.values.get("volume")), command.value("tenths", int)
    return said / 100 if isinstance(said, int | float) else tenths / 10 if tenths else None


def _to_level(command: Command, level: float) -> Change:
    """The change that sets this volume. "Down to ten" never makes it louder. It then means ten percent."""
    is_down = command.intent == "VolumeDown" or command.has("down") or command.has("quieter")
    return lambda now, _: level / 10 if is_down and command.has("tenths") and level >= now else level


def _step(command: Command) -> float:
    said = command.slots.get("step")
    return said / 100 if isinstance(said, int | float) and said else _STEPS[command.value("size", str)]


class _Saved(BaseModel, defer_build=True):
    volume: Share
    configured_volume: float
    before_mute: dict[str, Share] = {}
    muted_until: AwareDatetime | None = None


class VolumeSkill(Skill):
    can_undo = True

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, self._players = Handover(room), Players(room.config)
        self._before_mute: dict[str, float] = {}  # by name. It is replaced and never changed, since threads share it
        self._muted_until: datetime | None = None

    def understands(self, command: Command) -> bool:
        is_for_home = command.intent in ("Mute", "Unmute") and self._handover.is_for_home_assistant(command)
        return super().understands(command) and not is_for_home

    def resolve(self, command: Command) -> Command:
        """A follow-up keeps the target of the request before it."""
        is_about_sound = any(map(command.has, ("sound", "music", "voice", "up", "down")))
        if command.intent == "SetVolume" and command.is_learned and not is_about_sound:  # it may be the heating
            return Command(command.text, language=command.language, reason="it does not say what the number is for")
        if share := command.value("volume", Fraction):  # "three quarters"
            command = replace(command, slots=command.slots | {"volume": round(100 * share if share < 1 else share)})
        for slot, name in (("volume", "tenths"), ("step", "step_tenths")):  # "volume five" is half
            if (tenths := command.value(name, int)) and slot in self.intents().get(str(command.intent), ()):
                command = replace(command, slots=command.slots | {slot: 10 * tenths})
        target = command.previous and command.previous.value("target", str)
        return replace(command, values={"target": target, **command.values}) if target else command

    def _changed(self, name: str, volume: float, change: Change, ceiling: float = 1) -> float:
        new = min(max(change(volume, self._before_mute.get(name)), 0), ceiling)
        if new:
            self._before_mute = {key: level for key, level in self._before_mute.items() if key != name}
        elif volume:
            self._before_mute = self._before_mute | {name: min(volume, 1)}
        return new

    def _on_voice(self, change: Change) -> str:
        self.room.volume = self._changed(_VOICE, self.room.volume, change)
        self.room.volume_before_mute = self._before_mute.get(_VOICE, 0)
        return Wording("Volume {level} percent.", level=round(100 * self.room.volume))

    def _on_players(self, players: list[Player], change: Change, key_is_up: bool | None = None) -> str:
        """Changes the players' volume.

        `key_is_up` is the volume key to press on a player that takes no level, if the request is for a step.
        """
        levels, is_pressed = [], False
        for player in players:
            if (volume := player.status.volume) is not None:
                levels.append(self._changed(player.name, volume, change, max(volume, 1)))  # some go past 100 percent
                player.set_volume(levels[-1])
            elif player.status.has_volume_keys and key_is_up is not None:
                player.press_volume_key(key_is_up)
                is_pressed = True
        if not levels:
            return "Done." if is_pressed else "I can't change that player's volume."
        return Wording("Music volume {level} percent.", level=round(100 * levels[0]))

    def _undo_on_voice(self, level: float) -> str:
        self._muted_until = None
        return self._on_voice(lambda *_: level)

    def _undo_on_players(self, levels: dict[str, float | None]) -> Response:
        def work() -> Outcome:
            self._await_true_volumes(command)
            with self._players.connected() as players:
                known = [(one, level) for one in players if (level := levels.get(one.name)) is not None]
                told = [self._on_players([one], _to_level(command, level)) for one, level in known]
            return Outcome(told[0] if told else "I can't undo that.")

        command, self._muted_until = Command("", "Undo", values={"target": "player"}), None
        return self._handover.run(command, work, asks_home=False)

    def _meant(self, players: list[Player], command: Command) -> list[Player]:
        is_named = command.value("target", str) == "player"
        if not (is_named or self._players.are_heard_here):  # "louder" is about the speaker's own room
            players = [one for one in players if not one.is_local]
        if command.intent == "Unmute" and (muted := [one for one in players if one.name in self._before_mute]):
            return muted
        # With such a hook, the music is paused only for this exchange.
        states = ("playing", "paused") if is_named or only_resumes(self.room.config.hooks.done) else ("playing",)
        state = next((one.status.state for one in players if one.status.state in states), None)
        meant = [one for one in players if one.status.state == state]
        return [one for one in meant if is_named or one.status.volume is not None or one.status.has_volume_keys]

    def _await_true_volumes(self, command: Command) -> None:
        """Some players give their stream's volume at the sound server, which is lowered while Wakeful listens."""

        def volumes() -> list[float | None]:
            with suppress(UnreachableError), self._players.connected(is_local=True) as players:
                return [player.status.volume for player in self._meant(players, command)]
            return []

        if (lowered := volumes()) and self.room.end_ducking():
            for _ in range(_RESTORING_POLLS):
                time.sleep(_POLL_S)
                if volumes() != lowered:
                    break

    def _apply(
        self, command: Command, change: Change, reply: str | None = None, key_is_up: bool | None = None
    ) -> Response:
        """Changes the volume of the player while one plays, and otherwise of the voice."""
        target, request = command.value("target", str), self.room.journal.latest
        is_noise_playing = any(skill.ring for skill in self.room.skills.values())  # it has the room's own volume
        unmutes_voice = command.intent == "Unmute" and target != "player" and not self.room.volume

        def on_players() -> str | None:
            self._await_true_volumes(command)
            with self._players.connected() as players:
                if not (meant := self._meant(players, command)):
                    return None
                levels = {one.name: one.status.volume for one in meant}
                request.add_undo(self.name, partial(self._undo_on_players, levels))
                return self._on_players(meant, change, key_is_up)

        def work() -> Outcome:
            said = None
            try:
                said = on_players() if may_be_player else None
            except UnreachableError:
                if target == "player":
                    raise
            if target == "player" and (said or not is_noise_playing):
                return Outcome(said or "Nothing is playing.")
            if unmutes_voice or not said:
                request.add_undo(self.name, partial(self._undo_on_voice, self.room.volume))
                said = self._on_voice(change)
                return Outcome(reply or said)
            return Outcome(said)

        may_be_player = target != "voice" and bool(self.room.folder) and self._players.may_exist
        is_new = target == "player" or command.intent in ("Mute", "Unmute")  # the rest never went to Home Assistant
        return self._handover.compute(command, work, is_slow=may_be_player, asks_home=is_new)

    @handles("SetVolume", slots=("volume",))
    def set_volume(self, command: Command) -> Response:
        if (level := _level(command)) is None:
            return None if command.intent in self.room.models.own_intents else Need("volume", "How many percent?")
        return self._apply(command, _to_level(command, level))

    @handles("VolumeUp", slots=("step",))
    def louder(self, command: Command) -> Response:
        if (level := _level(command)) is not None:
            return self._apply(command, _to_level(command, level))
        step = _step(command)
        return self._apply(command, lambda now, before: before if before and not now else now + step, key_is_up=True)

    @handles("VolumeDown", slots=("step",))
    def quieter(self, command: Command) -> Response:
        if (level := _level(command)) is not None:
            return self._apply(command, _to_level(command, level))
        step = _step(command)
        return self._apply(command, lambda now, _: max(now - step, min(now, _QUIETEST_STEP)), key_is_up=False)

    @handles("Mute", slots=("length",))
    def mute(self, command: Command) -> Response:
        if command.has("microphone"):
            return "I can only mute the sound. To stop me listening, run wakeful mute."
        length = command.value("length", Duration)
        length_s = min(length.seconds, _LONGEST_MUTE_S) if length else 0
        self._muted_until = self.room.clock.now() + timedelta(seconds=length_s) if length_s else None
        return self._apply(command, lambda *_: 0, "Muted.")

    @staticmethod
    def _unmuted(now: float, before: float | None) -> float:
        return now or before or _AFTER_UNKNOWN_MUTE

    @handles("Unmute")
    def unmute(self, command: Command) -> Response:
        self._muted_until = None
        return self._apply(command, self._unmuted)

    def _unmute_players(self) -> Outcome:
        with self._players.connected() as players:
            self._on_players([one for one in players if one.name in self._before_mute], self._unmuted)
        return Outcome(None)

    def tick(self) -> Response:
        if not self._muted_until or self.room.clock.now() < self._muted_until:
            return None
        self._muted_until = None
        if _VOICE in self._before_mute:
            self._on_voice(self._unmuted)
        return (
            self._handover.run(Command("", "Unmute"), self._unmute_players, asks_home=False)
            if self._before_mute
            else None
        )

    def save(self) -> dict[str, Any] | None:
        configured = self.room.config.audio.volume
        if self.room.volume == configured and not self._before_mute:
            return None
        saved = _Saved(
            volume=self.room.volume,
            configured_volume=configured,
            before_mute=self._before_mute,
            muted_until=self._muted_until,
        )
        return saved.model_dump(mode="json", exclude_defaults=True)

    def load(self, state: Any) -> None:
        saved = _Saved.model_validate(state)
        self._before_mute, self._muted_until = saved.before_mute, saved.muted_until
        self.room.volume_before_mute = saved.before_mute.get(_VOICE, 0)
        if saved.configured_volume == self.room.config.audio.volume:  # an edit to the config outranks what was said
            self.room.volume = saved.volume
