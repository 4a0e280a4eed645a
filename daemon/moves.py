"""What a skill can do about a command. The skill returns these moves, and the dialogue carries them out."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from hassil import Intents

from wakeful.daemon.wording import joined
from wakeful.events import Trouble
from wakeful.models.arrays import Floats
from wakeful.models.intents.understanding import Understanding

# A file, or a function that gives blocks of mono samples at the rate in Hz that it gets. It runs on the playing thread.
RingSound: TypeAlias = Path | Callable[[int], Iterator[Floats]]


@dataclass(frozen=True)
class Say:
    text: str
    keep: tuple[str, ...] = ()  # names that translation must leave alone


@dataclass(frozen=True)
class Ring:
    """What a skill's `ring` gives while it rings. A new object starts the `ring` hook again."""

    skill: str
    name: str = ""  # of the timer or alarm
    sound: RingSound | None = None  # or else the built-in tones, which also follow an `AudioFileError`
    least_volume: float = 0
    is_background: bool = False  # it calls for nobody's attention, so it starts no hook and gives way to any other


@dataclass(frozen=True)
class Answer:
    text: str  # in the language of the command that was asked about. Empty if there is no translation to trust
    as_heard: str
    command: Understanding  # what the words would mean as a new request


@dataclass(frozen=True)
class Ask:
    """A question. If `on_answer` returns None, it declines the words, and they are taken as a new request.

    The dialogue deals with silence, "no", "stop" and "never mind" itself. With an empty prompt the room only listens
    for a while, silence gets no reply, and "no" goes to `on_answer` like any other words.
    """

    prompt: str
    on_answer: "Callable[[Answer], Response]"
    sentences: Intents | None = None  # likely answers, for the recognizer to follow


@dataclass(frozen=True)
class Need:
    """Asks for a slot. The command then comes again, with the answer's words in that slot and after its text."""

    slot: str
    prompt: str


@dataclass(frozen=True)
class Confirm:
    """A question that only a clearly heard yes answers."""

    prompt: str
    on_yes: "Callable[[], Response]"
    on_no: "Callable[[], Response] | None" = None  # for a bare "no". Silence and "never mind" call neither


@dataclass(frozen=True)
class Outcome:
    reply: str | None
    fault: str | None = None  # becomes a `trouble` event, so it must not quote what was heard
    is_declined: bool = False  # nothing was done, and a skill's `fall_back` may have the request
    then: Ask | Confirm | None = None
    goes_on: "Callable[[], Response] | None" = None  # the work came to nothing, and this is called in its place
    about: Understanding | None = None  # the command that a question from `goes_on` belongs to


@dataclass(frozen=True)
class Progress:
    say: Callable[[str], object]  # speaks before the work has ended
    is_cancelled: threading.Event = field(default_factory=threading.Event)  # set by the wake phrase or "stop"


@dataclass(frozen=True)
class Run:
    """Work that may block or that acts on the world. It runs on a thread of its own, and gives an `action` event."""

    intent: str
    perform: Callable[[Progress], Outcome]
    rehearse: Callable[[], str | None] = lambda: None  # the reply where nothing may be run, as in `wakeful listen`
    keep: tuple[str, ...] = ()
    hears_stop: bool = False  # a bare "stop" ends it and its speech, with no wake phrase

    def perform_now(self) -> Outcome:
        """Performs the run on the caller's thread. What it says on the way becomes part of the reply."""
        said: list[str] = []
        outcome = self.perform(Progress(said.append))
        return replace(outcome, reply=joined([*said, *filter(None, [outcome.reply])])) if said else outcome


@dataclass(frozen=True)
class Due:
    """A command that was given earlier, and whose time has come. It is offered to the skills as any other is."""

    command: Understanding
    is_confirmed: bool = False  # the user said yes when it was given


@dataclass(frozen=True)
class Requests:
    """Further requests. Each is understood and guarded in its turn, once the work and questions before it are over.

    A new request from the user drops those that are left.
    """

    steps: Sequence[str | Understanding]


Move: TypeAlias = Say | Ask | Need | Confirm | Run | Due | Requests | Trouble
# A text is said, and an empty one is a quiet success. None leaves the command to the next skill.
Response: TypeAlias = str | Move | Sequence[str | Move] | None


def moves_in(*responses: Response) -> list[str | Move]:
    """The responses as one flat list."""
    series = (one if isinstance(one, Sequence) and not isinstance(one, str) else [one] for one in responses)
    return [move for some in series for move in some if move is not None]
