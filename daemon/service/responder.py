"""Carries out what a live room's dialogue has decided: it saves, translates, reports, speaks and starts actions."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from wakeful.daemon.moves import Outcome, Run, Say
from wakeful.daemon.service.background import Host, Receipt, Runs
from wakeful.daemon.service.deliveries import Deliveries
from wakeful.daemon.service.saved_state import RoomState
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.dialogue import Dialogue, Output
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.rings import STOP_RINGING
from wakeful.daemon.skills.scheduling.announcement import Announcement
from wakeful.daemon.transports.interface import MOST_WAITING, AudioSink, Utterance
from wakeful.events import Action, Event, Intent, Reply, Transcript

Result = TypeVar("Result")
_MOST_ACTIONS = 32
_UNSAVED = "I couldn't save that, so a restart would undo it."


def _drop(unspoken: Iterable[object]) -> None:
    for one in unspoken:
        if isinstance(one, Announcement):
            one.on_end("unheard")


class Responder:
    """Publishes a room's events, and speaks its replies.

    Only the audio loop calls it. A `receipt` belongs to a typed request, and a spoken one has None.
    """

    def __init__(self, sink: AudioSink, state: RoomState, host: Host, on_spoken_error: Callable[[], None]) -> None:
        self._sink, self._state, self._host, self._on_spoken_error = sink, state, host, on_spoken_error
        self._runs, self._held = Runs(host.post), deque[tuple[Utterance, object]]()  # each with what it was made from
        self._deliveries = Deliveries(sink, state.skills.context.clock, self._save)
        self._interruptions = self._unready_replies = 0
        self._hears_stop = self._has_cut_short = False
        self.active_at_s = 0.0  # of the latest event

    def use(self, assistant: Assistant, dialogue: Dialogue) -> None:
        self._assistant, self._dialogue = assistant, dialogue
        dialogue.skills.context.is_speaking = lambda: self._has_cut_short or self.has_more_to_say or self.is_acting

    @property
    def has_unspoken(self) -> bool:
        return bool(self._unready_replies or self._held)

    @property
    def has_more_to_say(self) -> bool:
        """Whether a reply is being spoken or is waiting. Any thread may ask."""
        return self.has_unspoken or self._sink.is_speaking or bool(self._deliveries.playing)

    @property
    def is_acting(self) -> bool:
        return bool(self._runs.under_way)

    @property
    def hears_stop(self) -> bool:
        """Whether a bare "stop" counts.

        It does from the start of a run that asks for it until the room is quiet again.
        """
        self._hears_stop = self._hears_stop and (self.is_acting or self.has_more_to_say)
        return self._hears_stop

    @property
    def is_swamped(self) -> bool:
        waiting = len(self._held) + self._host.in_order.waiting
        return len(self._runs.under_way) >= _MOST_ACTIONS or self._sink.is_full or waiting >= MOST_WAITING

    @contextmanager
    def guarding(self, receipt: Receipt | None) -> Iterator[None]:
        """An error inside costs only that request."""
        try:
            yield
        except Exception as error:
            failure = self._host.faults.unexpected("A request", error)
            if receipt:
                receipt.fail(failure)
            else:
                self._on_spoken_error()

    def callback(self, step: Callable[[Result], object], receipt: Receipt | None) -> Callable[[Result], None]:
        """A later step of a request. The request's client waits until it has been called."""

        def call(result: Result) -> None:
            with self.guarding(receipt):
                step(result)
            release()

        release = receipt.hold() if receipt else lambda: None
        return call

    def interrupt(self) -> None:
        """Ends what is being said, and keeps the replies that are on their way from being spoken."""
        self._interruptions += 1
        self._has_cut_short = self.has_more_to_say or self.is_acting
        self._runs.cancel()
        self._deliveries.settle(is_stopping=True)
        _drop(source for _, source in self._held)
        self._held.clear()
        self._sink.stop()
        self._sink.volume = self._state.skills.context.volume

    def speak(self) -> None:
        context = self._state.skills.context
        self._sink.volume = context.volume or (context.volume_before_mute if self._state.skills.is_ringing else 0)
        self._sink.slowness = context.slowness
        self._deliveries.settle()
        while self._held:
            utterance, source = self._held.popleft()
            if isinstance(source, Announcement):
                self._deliveries.begin(source)
            self._sink.utter(utterance)

    def prepare(self, heard: Heard) -> bool:
        """Has the sound of the likely reply made. The result is whether the request would change nothing."""
        words, only_answers = self._dialogue.foresee(heard)
        replies = self._assistant.replies_in(self._assistant.config.language.reply_to(heard.language))
        if words and replies.needs_no_model(words.text):
            self._sink.prepare(replies.reply(words.text, words.keep))
        return only_answers

    def _save(self) -> None:
        if write := self._state.pending_write():
            self._host.in_order.add(write, lambda done: done.result())

    def _has_failed(self, output: Sequence[Output]) -> bool:
        is_placed = self._dialogue.question or any(isinstance(one, Run) for one in output)
        return any(
            (isinstance(one, Action) and not one.ok)
            or (isinstance(one, Intent) and not (one.intent or one.suggestion or is_placed))
            for one in output
        )

    def publish(
        self,
        output: Sequence[Output],
        receipt: Receipt | None,
        at_s: float | None = None,
        is_unheard: bool = False,
        is_outcome: bool = False,
    ) -> None:
        if not output:
            return
        if any(isinstance(one, Intent) and one.intent in ("Stop", STOP_RINGING) for one in output):
            self.interrupt()
        self._has_cut_short &= not any(isinstance(one, Transcript) for one in output)
        assistant, told = self._assistant, [one for one in output if not isinstance(one, Run)]
        has_failed = self._state.skills.context.config.audio.chimes and (is_unheard or self._has_failed(output))
        replies = sum(isinstance(one, Say | Reply) for one in told)
        self.active_at_s, interruptions = self._state.skills.context.clock.now_s(), self._interruptions
        intents = [one.intent for one in told if isinstance(one, Intent) and not self._dialogue.question]
        write, is_saved = self._state.checked_write(intents)
        is_confirmation = replies and (is_outcome or any(isinstance(one, Transcript | Intent) for one in told))
        language = self._state.skills.context.reply_language

        def prepare() -> list[Event]:
            if write:
                write()  # before anyone is told that a timer is set
            return assistant.events([*told, Say(_UNSAVED)] if is_confirmation and not is_saved() else told, language)

        def emit(prepared: Future[list[Event]]) -> None:
            is_spoken = interruptions == self._interruptions and not prepared.exception()
            _drop([] if is_spoken else told)
            try:
                events = [replace(event, at_s=at_s, room=self._state.name) for event in prepared.result()]
                if is_spoken:
                    self._held.extend([("failure", None)] if has_failed else [])
                    self._held.extend(
                        (one, source) for one, source in zip_longest(events, told) if isinstance(one, Reply)
                    )
            finally:
                self._unready_replies -= replies
            for event in events:
                self._host.emit(event)
                self._host.observe(event, receipt)
                if receipt:
                    receipt.add(event)

        self._unready_replies += replies
        needs_no_model = assistant.replies_in(language).needs_no_model
        is_quick = not write and all(needs_no_model(one.text) for one in told if isinstance(one, Say))
        self._host.in_order.add(prepare, self.callback(emit, receipt), is_quick)
        for run in (one for one in output if isinstance(one, Run)):
            self._start(run, receipt)

    def _start(self, run: Run, receipt: Receipt | None) -> None:
        def say(text: str) -> None:
            self.publish(self._dialogue.say_for(run, text), receipt)

        def report(outcome: Outcome) -> None:
            self.publish(self._dialogue.report(run, outcome), receipt, is_outcome=True)

        self._hears_stop |= run.hears_stop
        self._runs.start(run, say, self.callback(report, receipt))
