"""Where a room's audio comes from, and where its replies go. Times are those of the room's clock."""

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


class Block(NamedTuple):
    samples: Floats  # mono, at 16 kHz
    heard_at_s: float  # of its end
    has_overflowed: bool = False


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

    def set_ringing(self, ring: Ring | None) -> None:
        """Called all the time. It rings whenever there is nothing else to play."""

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
        """Its name, while it is open."""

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
        """By a switch of its own."""

    def configure(self, config: "Config") -> None:
        """With the room's config, once the models have loaded and after each reload."""

    def follow(self) -> int:
        """0 while it gives no audio. The number changes whenever the audio has been interrupted.

        It raises a fault that waiting cannot mend.
        """

    def show(self, activity: Activity, is_listened_to: bool, is_resting: bool) -> None:
        """Called all the time. The room `is_resting` while it hears only steady noise."""

    def set_muted(self, is_muted: bool) -> None: ...

    def close(self) -> None: ...
