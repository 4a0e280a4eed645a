"""Lets one room stop or snooze what rings in another, and never by accident."""

from dataclasses import replace

from wakeful.daemon.moves import Confirm, Response
from wakeful.daemon.session.rings import STOP_RINGING, Rings
from wakeful.daemon.skills.house import EVERY_ROOM
from wakeful.daemon.skills.interface import Command, RoomContext, Skill
from wakeful.daemon.skills.scheduling.places import Places, the_rooms
from wakeful.daemon.wording import Wording

_ABOUT_RINGS = (STOP_RINGING, "Snooze")


class HouseRings(Rings):
    """A request is about this room's own ring if there is one, unless it names another room."""

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._places = Places(room)
        self._every = room.house.shared("rings", dict[str | None, HouseRings])
        self._every[room.name] = self

    def tick(self) -> None:
        super().tick()
        is_reachable = self.room.is_reachable()
        own = (one for one in self.room.skills.values() if self._seen_ringing_at_s.get(one))
        self.room.house.stray_rings[self.room.name] = [
            one for one in own if not is_reachable or getattr(one, "rings_everywhere", False)
        ]

    def _skills(self) -> list[Skill]:
        return [*super()._skills(), *self.room.house.rings_lent_to(self.room.name)]

    def _named(self, command: Command) -> str | None:
        return self._places.named_in(command) or self._places.called(command.slots.get("name"))

    def _ringing_rooms(self) -> list["HouseRings"]:
        return [rings for name in self.room.house.names if (rings := self._every[name])._ringing()]

    def _is_about_its_ring(self, command: Command) -> bool:
        """Whether a request from elsewhere is. From there, "cancel the timer" is never about an alarm."""
        guess = replace(command, intent=command.intent or command.suggestion)
        if (skill := self._canceller(guess)) and not skill.is_ringing and skill.name != "alarms":
            return False
        if skill and not (skill.is_ringing or command.has("is_definite")):  # "my alarm" is the speaker's own
            return False
        return command.intent == "Snooze" or self._asks_for_silence(command)

    def reinterpret(self, command: Command) -> Command:
        named = self._named(command)
        if (named and named == self.room.name) or (not named and self._meant()):
            return super().reinterpret(command)
        is_stop = command.intent == "Stop" and bool(named or not self.room.was_sounding)
        rooms = [one for one in self._ringing_rooms() if named in (None, EVERY_ROOM, one.room.name)]
        rooms = [one for one in rooms if is_stop or one._is_about_its_ring(command)]
        if not (rooms or (is_stop and named)):
            return command
        # A bare "stop" may be meant for something else, and must not let a sleeper sleep on.
        wakes = any(skill.name == "alarms" for one in rooms for skill in one._ringing())
        values = {"rooms": [one.room.name for one in rooms], "asks": not named and (rooms[1:] or (is_stop and wakes))}
        if command.intent == "Snooze":
            return replace(command, values={**command.values, **values})
        slots = {"room": named or rooms[0].room.name} if named or not rooms[1:] else {}
        return Command(command.text, STOP_RINGING, slots, confidence=1.0, language=command.language, values=values)

    def _act_in(self, names: list[str], command: Command) -> Response:
        rooms = [self._every[name] for name in names if name in self.room.house.rooms]
        replies = [one.snooze(command) if command.intent == "Snooze" else one.silence(command) for one in rooms]
        return (
            replies[0]
            if command.intent == "Snooze" and replies
            else Wording("Stopped in {rooms}.", rooms=the_rooms(names))
        )

    def handle(self, command: Command) -> Response:
        if command.intent in _ABOUT_RINGS and (names := command.values.get("rooms")) is not None:
            if not names:
                return "Nothing is ringing."
            if not command.values["asks"]:
                return self._act_in(names, command)
            question = Wording("Do you mean the ringing in {rooms}?", rooms=the_rooms(names))
            return Confirm(question, lambda: self._act_in(names, command))
        if (named := self._named(command)) in (None, self.room.name):
            return super().handle(command)
        # Just after a ring, "turn off the alarm in the bedroom" must not delete tomorrow's without a question.
        other = self._every.get(named)
        if other and other._meant() and (skill := self._canceller(command)) and skill.target_of(command) == "ring":
            return skill.ask_to_cancel(command)
        return None
