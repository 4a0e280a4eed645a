"""The stream that each part of the library gives: samples go in, and events come out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, Protocol

from wakeful.daemon.audio.samples import SampleConverter
from wakeful.events import Event
from wakeful.models.frontend.features import STEP_S
from wakeful.models.frontend.frames import Frame, FrontEnd

File = str | PathLike[str]


class _Stage(Protocol):
    def step(self, frame: Frame, is_hurried: bool) -> list[Event]: ...

    def finish(self) -> list[Event]: ...


class PartStream:
    """One source of audio. Its events are the same whatever the size of the blocks."""

    def __init__(
        self,
        front_end: FrontEnd,
        stage: _Stage,
        rate: float,
        closing_steps: int = 1,
        fewest_steps: Callable[[], int] = lambda: 1,
    ) -> None:
        """`fewest_steps` says how much audio may gather before it is heard."""
        self._samples, self._front_end, self._stage = SampleConverter(rate), front_end, stage
        self._closing_steps, self._steps = closing_steps, 0
        self._next_fewest_steps, self._fewest_steps = fewest_steps, 1
        self.is_behind = False  # a caller that cannot keep up sets it, and partial events are then left out

    def _events(self, frames: Iterable[Frame]) -> list[Event]:
        events, steps_before = [], self._steps
        for frame in frames:
            self._steps += 1
            if found := self._stage.step(frame, self.is_behind):
                events += self._timed(found)
        if self._steps > steps_before:
            self._fewest_steps = self._next_fewest_steps()
        return events

    def _timed(self, events: list[Event]) -> list[Event]:
        return [replace(event, at_s=round(self._steps * STEP_S, 2)) for event in events]

    def feed(self, samples: Any) -> list[Event]:
        """Mono samples: an array or list of int16 or of floats, or the bytes of 16-bit PCM."""
        return self._events(self._front_end.feed(self._samples.convert(samples), self._fewest_steps))

    def feed_all(self, blocks: Iterable[Any]) -> Iterator[Event]:
        """Feeds each block as it comes, and finishes after the last."""
        for block in blocks:
            yield from self.feed(block)
        yield from self.finish()

    def finish(self) -> list[Event]:
        """The audio has ended: decide what is pending."""
        events = self._events(self._front_end.feed_all([self._samples.rest()], self._closing_steps))
        return events + self._timed(self._stage.finish())


def listed(given: File | Sequence[Any]) -> list[Any]:
    return [given] if isinstance(given, str | PathLike) else list(given)
