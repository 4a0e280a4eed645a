"""A room's latest requests, each with the ways to undo what it changed. It is kept only in memory."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from wakeful.daemon.moves import Response
from wakeful.models.intents.context import Context
from wakeful.models.intents.understanding import Understanding

if TYPE_CHECKING:
    from wakeful.daemon.skills.interface import RoomContext

TOO_LATE_TO_UNDO = "It's too late to undo that."
_MOST_REQUESTS = 20


@dataclass(eq=False)
class Request:
    """All that followed from one request, with the answers to its questions and the steps that it led to."""

    at_s: float = 0
    heard: str = ""  # the latest words, which may be an answer
    context: Context = field(default_factory=Context)  # in which those words were understood
    commands: list[Understanding] = field(default_factory=list)  # those that were offered to the skills
    undos: list[tuple[str, Callable[[], Response]]] = field(default_factory=list)  # each with its skill's name
    has_undone: bool = False  # it took another request back

    def add_undo(self, skill: str, undo: Callable[[], Response]) -> None:
        """Any thread may add one. `undo` is called as a handler is, and says what it did."""
        self.undos.append((skill, undo))


class Journal:
    def __init__(self, room: "RoomContext") -> None:
        self._room = room
        self.requests = deque[Request](maxlen=_MOST_REQUESTS)
        self._states: dict[str, Any] = {}  # from `watch` until `settle`

    @property
    def latest(self) -> Request:
        """While a handler runs, this is the request that it serves."""
        return self.requests[-1] if self.requests else Request()

    def _saved_states(self) -> dict[str, Any]:
        states = {}
        for name, skill in self._room.skills.items():
            if skill.undoes_by_state():
                with suppress(Exception):  # the daemon reports a skill that cannot save
                    states[name] = deepcopy(skill.save())
        return states

    def begin(self) -> None:
        self.requests.append(Request(self._room.clock.now_s()))
        self.watch()

    def watch(self) -> None:
        """What the skills change from now until `settle` belongs to the latest request."""
        self._states = self._saved_states()

    def settle(self) -> None:
        before, self._states = self._states, {}
        for name, after in self._saved_states().items() if before else ():
            if before.get(name, after) != after:
                self.latest.add_undo(name, partial(self._undo_by_state, name, before[name], after))

    def _undo_by_state(self, name: str, before: Any, after: Any) -> Response:
        """The skill is looked up only now, since it may have been restarted."""
        return self._room.skills[name].undo(before, after)

    def take_back(self, request: Request, skill: str = "") -> list[Response]:
        """Undoes what the request changed, or only what it changed in one skill. This is itself no change to undo."""
        chosen = [one for one in request.undos if skill in ("", one[0])]
        request.undos = [one for one in request.undos if one not in chosen]
        if not request.undos:
            self.requests.remove(request)
        self._states, self.latest.has_undone = {}, True
        return [undo() for _, undo in reversed(chosen)]
