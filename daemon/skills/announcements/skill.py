from dataclasses import replace

from wakeful.daemon.moves import Confirm, Need, Requests, Response, moves_in
from wakeful.daemon.skills.announcing import announce
from wakeful.daemon.skills.house import EVERY_ROOM
from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.skills.scheduling.places import the_rooms
from wakeful.daemon.wording import Wording
from wakeful.models.intents.context import Context
from wakeful.models.intents.utterance.asides import is_courtesy
from wakeful.models.intents.utterance.clauses import CLAUSE_CONFIDENCE
from wakeful.models.languages.interface import language

_ROOM_SLOTS = ("room", "second_room", "third_room")
_MOST_JOINTS = 4  # each costs a reading of the words after it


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

    def _closing_request(self, message: str, code: str) -> tuple[str, str] | None:
        """The message split before a request at its end, as in "dinner's ready and set a timer"."""
        own, clock = language(code), self.room.clock
        situation = {key: names for skill in self.room.skills.values() for key, names in skill.situation().items()}
        context = Context(clock.now().date(), clock.zone_name(), situation=situation | {"rooms": self.room.house.names})
        for joint in [*own.joint.finditer(message)][-_MOST_JOINTS:]:
            before, rest = message[: joint.start()], message[joint.end() :]
            if before and rest and not is_courtesy(own, rest):
                found = self.room.models.matcher.understand(rest, context, code)
                if all(one.intent and one.confidence >= CLAUSE_CONFIDENCE for one in found):
                    return before, rest
        return None

    @handles("Announce", ("message", *_ROOM_SLOTS))
    def tell(self, command: Command) -> Response:
        if command.has("when"):
            return "I can only announce something now. For later, ask me to remind that room."
        if not (message := str(command.slots.get("message", "")).strip(" .,!?")):
            return Need("message", "What shall I announce?")
        if command.is_answer or not (parts := self._closing_request(message, command.language)):
            return self._send(command, message)
        # Nothing in the words tells who is to "turn off the lights", the hearers or Wakeful.
        before, request = parts
        return Confirm(
            Wording("Is “{words}” part of the message?", words=request),
            on_yes=lambda: self._send(command, message),
            on_no=lambda: moves_in(self._send(command, before), Requests([request])),
        )

    def _send(self, command: Command, message: str) -> str:
        house, named = self.room.house, {command.slots.get(slot) for slot in _ROOM_SLOTS}
        others = set(house.rooms) - {self.room.name, command.values.get("spared")} if EVERY_ROOM in named else set()
        if not (rooms := [room for name, room in house.rooms.items() if name in named | others]):
            return "There is no other room."
        for room in rooms:
            room.language = self.room.language
        return announce(self._words(command, message), rooms)
