"""One room's pipeline for the library: it takes samples, returns events, and tells time by counting the samples."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

from wakeful.daemon.audio.samples import SampleConverter
from wakeful.daemon.moves import Outcome, Run, Say
from wakeful.daemon.session.dialogue import Dialogue, Output
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.listener import Listener
from wakeful.daemon.session.room_skills import APOLOGY, RoomSkills, fault_of
from wakeful.daemon.system.clock import Clock
from wakeful.events import Event, Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.frontend.frames import Frame

if TYPE_CHECKING:
    from wakeful.daemon.session.assistant import Assistant


class _AudioClock(Clock):
    def __init__(self, clock_s: Callable[[], float]) -> None:
        self._clock_s = clock_s

    def now_s(self) -> float:
        return self._clock_s()


class _GivenClock(_AudioClock):
    """A clock whose date is `start` at the first sample. With no zone, that is a time of the machine's own zone."""

    def __init__(self, clock_s: Callable[[], float], start: datetime) -> None:
        super().__init__(clock_s)
        self._start = start

    def now(self) -> datetime:
        return self.later(0)

    def later(self, seconds: float) -> datetime:
        return (self._start.astimezone(UTC) + timedelta(seconds=self.now_s() + seconds)).astimezone(self._start.tzinfo)

    def instant(self, wall_time: datetime) -> datetime:
        return wall_time.replace(tzinfo=self._start.tzinfo) if self._start.tzinfo else super().instant(wall_time)

    def zone_name(self) -> str:
        return str(self._start.tzinfo or super().zone_name())


def clock_from(start: datetime | None, clock_s: Callable[[], float]) -> Clock:
    """A clock that counts its seconds by `clock_s`. With no `start`, its date is the machine's."""
    return _GivenClock(clock_s, start) if start else _AudioClock(clock_s)


class Stream:
    def __init__(
        self,
        assistant: "Assistant",
        act: Callable[[Run], Outcome] | None = None,
        rate: float = SAMPLE_RATE_HZ,
        now: datetime | None = None,
    ) -> None:
        """`act` carries out an action. Without it, the reply is only rehearsed."""
        self._assistant, self._act = assistant, act
        self._listener = Listener(assistant, situation=lambda: self._dialogue.skills.situation())
        self._samples = SampleConverter(rate)
        skills = RoomSkills(assistant.registry, clock_from(now, lambda: self._listener.at_s))
        self._dialogue = Dialogue(skills, assistant.matcher, assistant.answers)

    def break_off(self) -> None:
        """Forgets the audio so far, with any request or question that was open."""
        self._listener.break_off()
        self._dialogue.question = None

    def listen(self) -> None:
        """Takes what comes next as a request, with no wake phrase."""
        self._listener.listen()

    def read(self, text: str) -> list[Event]:
        """A typed request, or the answer to a question."""
        self._listener.drop_request()
        return self._answer(self._listener.typed(text))

    def announce_timers(self) -> list[Event]:
        """The events of all that has fallen due. `feed` calls it by itself."""
        return self._events(self._dialogue.tick())

    def feed(self, samples: Any) -> list[Event]:
        """Mono samples, in blocks of any size: an array or list of int16 or of floats, or the bytes of 16-bit PCM."""
        return self._hear(self._samples.convert(samples))

    def _hear(self, samples: Floats | None) -> list[Event]:
        return [event for frame in self._listener.frames(samples) for event in self._step(frame)]

    def finish(self) -> list[Event]:
        """The audio has ended: decide what is pending."""
        events = self._hear(self._samples.rest())
        ended_s = self._listener.at_s
        events += self._hear(None)
        if transcript := self._listener.finish():
            events += self._answer(transcript)
        while self._dialogue.question:  # it is met with silence
            events += self._events(self._dialogue.hear(Heard("")))
        return [replace(event, at_s=ended_s) for event in events]

    def _step(self, frame: Frame) -> list[Event]:
        events = self.announce_timers()
        question = None if events else self._dialogue.question
        for event in self._listener.step(frame, question, is_ringing=self._dialogue.skills.hears_stop):
            if isinstance(event, Wake):
                self._dialogue.question = None
            events += self._answer(event) if isinstance(event, Transcript) else [event]
        self._listener.look_ahead(lambda heard: self._dialogue.foresee(heard).only_answers)
        return [replace(event, at_s=self._listener.at_s) for event in events]

    def _answer(self, transcript: Transcript) -> list[Event]:
        return [transcript, *self._events(self._dialogue.hear(self._listener.heard(transcript)))]

    def _perform(self, run: Run) -> list[Output]:
        try:
            if not self._act:
                return self._dialogue.rehearse(run)
            outcome = self._act(run)
        except Exception as error:
            outcome = Outcome(APOLOGY, fault_of(run.intent, error))
        return self._dialogue.report(run, outcome)

    def _performed(self, output: Iterable[Output]) -> Iterator[Event | Say]:
        for one in output:
            yield from self._performed(self._perform(one)) if isinstance(one, Run) else [one]

    def _events(self, output: Iterable[Output]) -> list[Event]:
        return self._assistant.events([*self._performed(output)], self._dialogue.skills.context.reply_language)
