"""What a skill is, and what it is told about its room. `docs/reference/skills.md` shows how to write one."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

from hassil import Intents

from wakeful.config import Config
from wakeful.daemon.moves import Response, Ring, Run, Say
from wakeful.daemon.skills.house import House
from wakeful.daemon.skills.journal import Journal
from wakeful.daemon.system.clock import Clock
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import FOLDER as LANGUAGES_FOLDER
from wakeful.rooms_config import THIS_ROOM
from wakeful.yaml_file import Section

if TYPE_CHECKING:
    from wakeful.daemon.skills.guard import Guard
    from wakeful.models.intents.interpretation import Policy
    from wakeful.models.intents.matcher import IntentMatcher
    from wakeful.models.store.fetcher import Fetcher
    from wakeful.models.words.tone import ToneModel

Command = Understanding
Handler = TypeVar("Handler", bound=Callable[..., Response])
# For a Wyoming client: from a command and a device's id to the client's own intent, slots and reply.
ClientIntents = Callable[[Command, str], tuple[str, dict[str, Any], str | None]]


class Models(Protocol):
    """What all rooms share. Each part is loaded on first use, so a skill's constructor must not touch it."""

    @property
    def config(self) -> Config: ...
    @property
    def slots(self) -> Mapping[str, Sequence[str]]: ...
    @property
    def skills(self) -> Sequence["type[Skill]"]: ...
    @property
    def libraries(self) -> Sequence[Intents]: ...
    @property
    def own_libraries(self) -> Sequence[Intents]: ...
    @property
    def policy(self) -> "Policy": ...
    @property
    def own_intents(self) -> frozenset[str]: ...
    @property
    def matcher(self) -> "IntentMatcher": ...
    @property
    def tone(self) -> "ToneModel": ...
    @property
    def fetcher(self) -> "Fetcher": ...


@dataclass
class RoomContext:
    config: Config
    models: Models
    clock: Clock
    folder: Path | None  # for a skill's own files. None in a stream, which stores nothing
    volume: float  # of everything that the room plays, from 0 to 1
    last_reply: str = ""
    end_ducking: Callable[[], bool] = lambda: False  # lets other programs' music up, and says if it may have been down
    volume_before_mute: float = 0  # at which an alarm still rings while the volume is 0
    language: str = ""  # of the latest request
    skills: "Mapping[str, Skill]" = field(default_factory=dict)  # the room's, by name
    # Gives the request to a satellite's pipeline, if the guard allows. None means that it was not passed on.
    pass_on: Callable[[Command], Response] = lambda _: None
    slowness: float = 1  # of the voice. Above 1 it speaks more slowly
    is_speaking: Callable[[], bool] = lambda: False  # also if the wake phrase has just cut a reply short
    was_sounding: bool = False  # whether the latest request came during a ring, a reply or a question
    name: str | None = None  # the room's, where the config has `rooms`
    house: House = field(default_factory=House)
    is_reachable: Callable[[], bool] = lambda: True  # whether its loudspeaker can be expected to work
    say: Callable[[Say], object] = lambda _: None  # speaks in the room, outside any request of its own

    def __post_init__(self) -> None:
        self.house.rooms[self.name] = self
        self.language = self.language or self.config.language.first_heard

    @property
    def reply_language(self) -> str:
        return self.config.language.reply_to(self.language)

    def hold_back(self, announcement: str) -> bool:
        """Ask before you say what nobody in this room has asked for. True means that a skill will say it later."""
        return any(skill.hold_back(announcement) for skill in self.skills.values())

    @cached_property
    def journal(self) -> Journal:
        return Journal(self)

    def placed(self, command: Command) -> Command:
        """The command with this room as the area of a sentence such as "lights on", since a hub's rooms share their
        sentences.
        """
        if not self.name or THIS_ROOM not in command.slots.values():
            return command
        slots = {slot: self.name if value == THIS_ROOM else value for slot, value in command.slots.items()}
        return replace(command, slots=slots)

    @cached_property
    def guard(self) -> "Guard":
        from wakeful.daemon.skills.guard import Guard

        return Guard(self.models)


def handles(intent: str, slots: Iterable[str] = ()) -> Callable[[Handler], Handler]:
    """Marks a skill's method as the handler of an intent. It never gets a command that has any other slot."""

    def mark(method: Handler) -> Handler:
        vars(method).setdefault("intents", {})[intent] = frozenset(slots)
        return method

    return mark


class Skill:
    """Each room has its own instance. Its methods run on the audio loop, so all that may block belongs in a `Run`.

    Beside the class's file lie `sentences/LANGUAGE.yaml` and `replies.yaml`, both optional.
    """

    name: ClassVar[str]  # its folder's or its entry point's
    rank: ClassVar[int] = 50  # skills with a lower rank are offered a command first
    Settings: ClassVar[type[Section]] = Section  # the keys under `skills: NAME:` in the config
    has_own_word_lists: ClassVar[bool] = False  # else the built-in skills share their lists, rules and skip words
    continues: ClassVar[tuple[str, ...]] = ()  # other skills' intents, after which its `follow_up` is asked too
    risky_intents: ClassVar[tuple[str, ...]] = ()  # the user is asked first, unless the config has `confirm: false`
    can_undo: ClassVar[bool] = False  # it has `undo`, or tells the room's journal how to undo each change
    is_shared: ClassVar[bool] = False  # all rooms' instances have one state, which is saved and loaded only once
    is_rehearsed: ClassVar[bool] = False  # a copy of it may handle a command ahead, since that changes only the copy
    _handlers: ClassVar[dict[str, tuple[str, frozenset[str]]]] = {}

    def __init_subclass__(cls) -> None:
        marked = ((name, getattr(member, "intents", {})) for name, member in vars(cls).items() if callable(member))
        cls._handlers = cls._handlers | {one: (name, slots) for name, some in marked for one, slots in some.items()}

    @classmethod
    def intents(cls) -> dict[str, frozenset[str]]:
        """The intents that it has handlers for, each with the slots that it takes."""
        return {intent: slots for intent, (_, slots) in cls._handlers.items()}

    @classmethod
    def undoes_by_state(cls) -> bool:
        return cls.undo is not Skill.undo

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def is_built_in(cls) -> bool:
        return cls.__module__.startswith(f"{__package__}.")

    @classmethod
    def language_file(cls, kind: str, code: str) -> Path | None:
        """The file of its "sentences" or "phrases": the skill's own, or else the one in the language's folder."""
        files = cls.folder() / kind / f"{code}.yaml", LANGUAGES_FOLDER / code / kind / f"{cls.name}.yaml"
        return next(filter(Path.is_file, files), None)

    @classmethod
    def sentence_file(cls, code: str) -> Path | None:
        return cls.language_file("sentences", code)

    @classmethod
    def settings_in(cls, config: Config) -> Any:
        given = config.skills.get(cls.name)
        return config.validate_at(("skills", cls.name), given if isinstance(given, dict) else {}, cls.Settings)

    @classmethod
    def extend_sentences(cls, config: Config, own: list[Intents]) -> list[Intents]:
        """The user's sentences, with what this skill can only know at run time."""
        return own

    @classmethod
    def last_resort(cls, config: Config) -> Sequence[Intents]:
        """Sentences that count only word for word, and only for a request that nothing else understands."""
        return ()

    @classmethod
    def check(cls, models: Models) -> None:
        """Raises a fault of the config at the start. It loads no large model."""

    @classmethod
    def prepare(cls, models: Models) -> None:
        """Loads what the first request should not wait for."""

    @classmethod
    def diagnose(cls, config: Config) -> Iterable[str]:
        """For `wakeful doctor`: yields what works, and raises a `WakefulError` for what does not."""
        return ()

    @classmethod
    def watch(
        cls, config: Config, on_change: Callable[[], object], on_trouble: Callable[[str], object]
    ) -> Callable[[], object] | None:
        """Starts work that calls `on_change` whenever its sentences change, and returns the way to end that work."""
        return None

    @classmethod
    def client_intents(
        cls, config: Config, own: Sequence[Intents], last_resort: Sequence[Intents]
    ) -> ClientIntents | None:
        """How `wakeful serve` names intents to its clients, if this skill knows them."""
        return None

    def __init__(self, room: RoomContext) -> None:
        self.room, self.settings = room, self.settings_in(room.config)
        self._plain_ring = Ring(self.name)

    def understands(self, command: Command) -> bool:
        known = self._handlers.get(command.intent or "")
        return known is not None and command.slots.keys() <= known[1]

    def situation(self) -> Mapping[str, Sequence[str]]:
        """What holds now, for frames that count only `during` it, each with the names that a request may then use."""
        return {}

    def resolve(self, command: Command) -> Command:
        """A command that it `understands`, with the slots that its `intent` event and its handler should see."""
        return command

    def intercept(self, command: Command) -> Run | None:
        """Work that may serve the command in its skill's place. If the outcome `is_declined`, that skill gets it."""
        return None

    def handle(self, command: Command) -> Response:
        """It is offered every command that no skill of lower rank took, even one with no intent."""
        if not self.understands(command):
            return None
        response: Response = getattr(self, self._handlers[command.intent or ""][0])(command)
        return response

    def follow_up(self, last: Command, text: str) -> Command | None:
        """What words such as "and in London?" mean soon after this skill handled `last`."""
        return None

    def fall_back(self, command: Command) -> Response:
        """May answer a command that no skill handled. The command has no intent unless it was understood."""
        return None

    def notice(self, command: Command) -> None:
        """It is told of every command that is carried out, whichever skill takes it."""

    def undo(self, before: Any, after: Any) -> Response:
        """Reverses a request, and says what it did. The arguments are what `save` gave before and after it."""
        return None

    def briefing(self) -> str | None:
        """An English request whose answer belongs in the reply to "good morning", if it has anything to tell."""
        return None

    def hold_back(self, announcement: str) -> bool:
        """True if it keeps the announcement for later, so that the room must not say it now."""
        return False

    def around_hook(self, name: str, run: Callable[[], object]) -> None:
        """Calls `run`, unless the user's hook of that name would undo a request. It is on the hooks' own thread."""
        run()

    def tick(self) -> Response:
        """Called several times a second, for what follows from the time."""
        return None

    @property
    def is_ringing(self) -> bool:
        return False

    @property
    def ring(self) -> Ring | None:
        """How it rings, and None while it does not."""
        return self._plain_ring if self.is_ringing else None

    def stop(self) -> None:
        """The user has said "stop" or "never mind"."""

    def close(self) -> None:
        """The daemon is ending."""

    def save(self) -> Any:
        """Plain JSON values to keep through a restart. They must not change merely because time has passed."""
        return None

    def load(self, state: Any) -> str | None:
        """Takes back what `save` gave. It may return a message for a `trouble` event, or raise ValueError."""
        return None

    def report_lost_rooms(self) -> str | None:
        """A message for a `trouble` event, if it holds something for a room that has left the config."""
        return None

    def status(self) -> Mapping[str, Any]:
        """The skill's fields of the `status` event. Any thread may ask."""
        return {}

    def show(self) -> Iterable[dict[str, Any]]:
        """The rows that `wakeful show NAME` prints. Each has a `text` for people, beside its fields for programs."""
        return ()
