"""One room's skills. An error in one of them costs only the request that met it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from wakeful.daemon.moves import Response, Ring, Run
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.rings import Rings
from wakeful.daemon.skills.house import House
from wakeful.daemon.skills.interface import Command, RoomContext, Skill
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.tracebacks import failure_message, log_traceback
from wakeful.errors import WakefulError
from wakeful.events import Trouble

APOLOGY = "Sorry, that didn't work."


def fault_of(what: str, error: Exception) -> str:
    """The message of its `trouble` event."""
    if isinstance(error, WakefulError):
        return str(error)
    log_traceback(error)
    return failure_message(what, error)


def guarded(what: str, respond: Callable[[], Response]) -> Response:
    try:
        return respond()
    except Exception as error:
        return [Trouble(fault_of(what, error)), APOLOGY]


class RoomSkills:
    def __init__(
        self,
        registry: ModelRegistry,
        clock: Clock,
        folder: Path | None = None,
        house: House | None = None,
        name: str | None = None,
    ) -> None:
        """It loads no model. `name` is one of the config's `rooms`."""
        config = registry.config.for_room(name)
        self.context = RoomContext(
            config, registry, clock, folder, config.audio.volume, name=name, house=house or House()
        )
        self.by_name = {skill.name: skill(self.context) for skill in registry.skills}
        self.context.skills = self.by_name
        self._rings = self._new_rings()
        self._all = sorted([*self.by_name.values(), self._rings], key=lambda skill: skill.rank)
        self._ticking = [skill for skill in self._all if type(skill).tick is not Skill.tick]

    def _new_rings(self) -> Rings:
        if not self.context.name:
            return Rings(self.context)
        from wakeful.daemon.session.house_rings import HouseRings

        return HouseRings(self.context)

    @property
    def _lent(self) -> list[Skill]:
        return self.context.house.rings_lent_to(self.context.name)

    @property
    def rings_elsewhere(self) -> bool:
        """Whether the other rooms must sound a ring of this one's."""
        return any(skill.is_ringing for skill in self.context.house.stray_rings.get(self.context.name, ()))

    def restart(self, name: str, state: Any) -> None:
        """Replaces a skill with a new one that has this saved state."""
        old = self.by_name[name]
        new = type(old)(self.context)
        if state is not None or new.is_shared:
            new.load(state)
        self.by_name[name] = new
        self._all, self._ticking = ([new if one is old else one for one in some] for some in (self._all, self._ticking))

    def situation(self) -> dict[str, Sequence[str]]:
        ringing: dict[str, Sequence[str]] = {f"{one.name}_ringing": () for one in self._may_ring if one.is_ringing}
        ringing |= {"rooms": self.context.house.names} if self.context.name else {}
        return ringing | {state: names for skill in self._all for state, names in skill.situation().items()}

    def taker_of(self, command: Command) -> Skill | None:
        return next((skill for skill in self._all if skill.understands(command)), None)

    def resolve(self, command: Command) -> Command:
        try:
            command = self.context.placed(command)
            command = self._rings.reinterpret(command)
            skill = self.taker_of(command)
            return skill.resolve(command) if skill else command
        except Exception as error:  # its handler will meet the same words, and apologize
            log_traceback(error)
            return command

    def _first(self, respond: Callable[[Skill], Response]) -> tuple[Skill | None, Response]:
        for skill in self._all:
            if (response := guarded(f"The skill {skill.name}", partial(respond, skill))) is not None:
                return skill, response
        return None, None

    def intercept(self, command: Command) -> Run | None:
        return next(filter(None, (skill.intercept(command) for skill in self._all)), None)

    def handle(self, command: Command) -> tuple[Skill | None, Response]:
        for skill in self._all:
            skill.notice(command)
        return self._first(lambda skill: skill.handle(command))

    def follow_up(self, handler: Skill, last: Command, text: str) -> Command | None:
        asked = (skill for skill in self._all if skill is handler or last.intent in skill.continues)
        return next(filter(None, (skill.follow_up(last, text) for skill in asked)), None)

    def around_hook(self, name: str, run: Callable[[], object]) -> None:
        for skill in self._all:
            run = partial(skill.around_hook, name, run)
        run()

    def fall_back(self, command: Command) -> Response:
        skill, response = self._first(lambda skill: skill.fall_back(command))
        return response if skill else self._rings.offer_to_stop(command)

    def tick(self) -> list[Response]:
        responses: list[Response] = []
        # The rings come last, so that they know of one that has just begun.
        for skill in sorted(self._ticking, key=lambda skill: skill is self._rings):
            try:
                responses += filter(None, [skill.tick()])
            except Exception as error:
                if log_traceback(error):  # else it was told within the last minute
                    responses.append(Trouble(failure_message(f"The skill {skill.name}", error)))
        return responses

    @property
    def _may_ring(self) -> list[Skill]:
        return [*self._ticking, *self._lent]

    @property
    def is_ringing(self) -> bool:
        return any(skill.is_ringing for skill in self._may_ring)

    @property
    def ring(self) -> Ring | None:
        rings = filter(None, (skill.ring for skill in self._may_ring))
        return min(rings, key=lambda ring: ring.is_background, default=None)

    @property
    def hears_stop(self) -> bool:
        """Whether a bare "stop" counts now. It does not during a radio alarm, whose own echo could pass for one."""
        return self.is_ringing and not ((ring := self.ring) and callable(ring.sound))

    def stop(self) -> None:
        for skill in (*self._all, *self._lent):
            skill.stop()

    def report_lost_rooms(self) -> list[str | None]:
        return [skill.report_lost_rooms() for skill in self._all]

    def status(self) -> Mapping[str, Any]:
        return {name: value for skill in self._all for name, value in skill.status().items()}
