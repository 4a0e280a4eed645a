from dataclasses import replace

from wakeful.daemon.moves import Need, Response
from wakeful.daemon.skills.announcing import announce
from wakeful.daemon.skills.house import EVERY_ROOM
from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.skills.scheduling.places import the_rooms
from wakeful.daemon.wording import Wording

_ROOM_SLOTS = ("room", "second_room", "third_room")


class AnnouncementsSkill(Skill):
    """Speaks a message in the other rooms."""

    def resolve(self, command: Command) -> Command:
        """The event always names where it goes."""
        return replace(command, slots={"room": EVERY_ROOM} | command.slots)

    def _words(self, command: Command, message: str) -> Wording:
        """The message keeps its place in a clause, since some languages put the verb last there."""
        parts = {"room": the_rooms([self.room.name or ""]), "message": message}
        if command.has("is_clause"):
            return Wording("{room} says that {message}.", **parts).as_sentence()
        if command.has("is_order"):
            return Wording("{room} asks you to {message}.", **parts).as_sentence()
        return Wording("From {room}: {message}.", **parts)

    @handles("Announce", ("message", *_ROOM_SLOTS))
    def tell(self, command: Command) -> Response:
        if command.has("when"):
            return "I can only announce something now. For later, ask me to remind that room."
        if not (message := str(command.slots.get("message", "")).strip(" .,!?")):
            return Need("message", "What shall I announce?")
        house, named = self.room.house, {command.slots.get(slot) for slot in _ROOM_SLOTS}
        others = set(house.rooms) - {self.room.name, command.values.get("spared")} if EVERY_ROOM in named else set()
        if not (rooms := [room for name, room in house.rooms.items() if name in named | others]):
            return "There is no other room."
        for room in rooms:
            room.language = self.room.language
        return announce(self._words(command, message), rooms)
