"""Where a room's audio comes from, and where its replies go. Times are those of the room's clock."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from wakeful.daemon.moves import Ring
from wakeful.events import Reply
from wakeful.models.arrays import Floats

if TYPE_CHECKING:
    from wakeful.config import Config
    from wakeful.models.voice.speaking import Voice
    from wakeful.models.wake.detector import PhraseSpotter
    from wakeful.models.wake.phrases import Phrase

Utterance = Reply | Literal["wake", "failure", "ring", "nothing"]  # a reply to speak, a chime, or the ring
Busy = Literal["listening", "acting", "speaking", "ringing"]
Activity = Busy | Literal["starting", "waiting", "muted", "deaf"]
MOST_WAITING = 16


@dataclass(frozen=True, eq=False)
class Clip(Reply):
    """A reply that comes with its own sound."""

    samples: Floats
    rate_hz: int

    def to_json(self) -> str:
        return Reply(self.text, self.language, room=self.room).to_json()


class Called(NamedTuple):
    """A device has woken, or has opened its microphone with no phrase. The block has what it kept of the phrase."""

    phrase: str
    score: float
    after_samples: int = 0  # at the block's end, which came after the phrase


class Word(NamedTuple):
    """A device has heard a bare "stop" or "snooze"."""

    text: str


Cue = Called | Word | Literal["ended", "broken off"]  # the last two are the ways in which a device's audio stops


class RoomView(NamedTuple):
    """What a device may need to know of its room."""

    activity: Activity
    is_listened_to: bool
    steps_to_gather: int  # of 80 ms, which may come as one block while it waits
    is_hearing: bool = False  # a request or an answer
    may_go_on: bool = False  # the request has ended, but its speaker may have only paused
    is_contested: bool = False  # a nearer room may yet take the request
    has_question: bool = False
    heard: str = ""  # the latest request


class Block(NamedTuple):
    samples: Floats  # mono, at 16 kHz
    heard_at_s: float  # of its end
    has_overflowed: bool = False
    cue: Cue | None = None  # from a device that finds the wake phrase itself


class AudioSource(Protocol):
    @property
    def is_open(self) -> bool: ...

    def read(self) -> Block | None:
        """The oldest block that is waiting. It never blocks."""

    def without_echo(self, block: Block) -> Floats: ...

    def is_own_voice(self, detector: "PhraseSpotter", phrase: "Phrase", start_s: float, end_s: float) -> bool:
        """Whether the wake phrase that was heard then came from the room's own loudspeaker."""

    def break_off(self) -> None:
        """The next block does not follow on from the last."""

    def report_loss(self) -> None:
        """The room has dropped audio that it could not keep up with."""


class AudioSink(Protocol):
    volume: float
    slowness: float  # of the voice, where 1 is its own pace

    @property
    def is_speaking(self) -> bool: ...

    @property
    def last_failure(self) -> Exception | None:
        """A new object each time that something could not be played. It is set before `is_speaking` turns false."""

    @property
    def is_full(self) -> bool:
        """Whether `MOST_WAITING` utterances are waiting."""

    def was_speaking_at(self, at_s: float) -> bool: ...

    def utter(self, utterance: Utterance) -> None:
        """Queues it, and never blocks."""

    def prepare(self, reply: Reply) -> None:
        """The reply is likely to come soon. Nothing is played, and it never blocks."""

    def set_ringing(self, ring: Ring | None) -> None:
        """Starts or ends the ring, which sounds whenever there is nothing else to play. It is called all the time."""

    def stop(self) -> None:
        """Cuts short what is playing, and drops what is waiting."""

    def use(self, voice: "Voice") -> None:
        """Sets the voice. Replies wait in the queue until there is one."""

    def set_in_exchange(self, is_in_exchange: bool) -> None:
        """An exchange lasts from the wake phrase to the end of the last reply."""


class RoomDevice(Protocol):
    """A room's source and sink together, with what the daemon needs to run them and to report on them."""

    @property
    def source(self) -> AudioSource: ...

    @property
    def sink(self) -> AudioSink: ...

    @property
    def microphone(self) -> str | None:
        """The microphone's name, while it is open."""

    @property
    def loudspeaker(self) -> str: ...

    @property
    def level_db(self) -> float | None: ...

    @property
    def has_audio_waiting(self) -> bool: ...

    @property
    def is_reachable(self) -> bool:
        """Whether a ring can be expected to be heard there."""

    @property
    def is_muted(self) -> bool:
        """Whether the device is muted by a switch of its own."""

    def configure(self, config: "Config", in_own_words: Callable[[str], Reply]) -> None:
        """Takes a config, once the models have loaded and after each reload.

        `in_own_words` translates a built-in reply.
        """

    def follow(self) -> int:
        """0 while it gives no audio. The number changes whenever the audio has been interrupted.

        It raises a fault that waiting cannot mend.
        """

    def show(self, view: RoomView) -> None:
        """Shows the room's state on the device. It is called all the time."""

    def set_muted(self, is_muted: bool) -> None: ...

    def close(self) -> None: ...
