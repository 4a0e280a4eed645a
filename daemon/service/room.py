"""The exchange with the person in the room: what is heard, done, said and sounded, and in what order."""

import threading
import weakref
from collections import deque
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from wakeful.daemon.actions.runner import ActionRunner, Outcome, Task
from wakeful.daemon.service import history
from wakeful.daemon.service.live_stream import LiveStream
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.languages import to_english
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.system.tracebacks import failure_message, log_traceback
from wakeful.daemon.system.worker import Worker
from wakeful.daemon.transports.local.echo import EchoCanceller
from wakeful.daemon.transports.local.microphone import Block
from wakeful.daemon.transports.local.playback_queue import MOST_WAITING, Utterance
from wakeful.errors import ServiceError
from wakeful.events import Action, Event, Intent, Reply, Transcript, Wake
from wakeful.models.arrays import Floats

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Daemon

SWAMPED = "Wakeful has too much to do or say. Try again in a moment, or ask it to stop."
_APOLOGY = "Sorry, that didn't work."
_TURN_WAIT_S = 1  # how long an action may hold up the next of the same request
_MOST_ACTIONS = 32
_UNHEARD_QUESTION_S = 30  # how long a question waits for a typed answer


class Room:
    """Only the main loop calls it."""

    def __init__(self, daemon: "Daemon", assistant: Assistant) -> None:
        self._daemon, self._playback_queue = daemon, daemon.playback_queue
        self._echo, self._recorder = EchoCanceller(), history.Recorder()
        self._writer = Worker("history write", daemon.faults)
        self._held: deque[Utterance] = deque()
        self._outcomes: list[Future[list[Event]]] = []
        self._runners = weakref.WeakSet[ActionRunner]()  # an action may outlive a reload
        self._last_action: threading.Thread | None = None
        self._is_in_exchange = self._is_pushed = self._has_acted = False
        self._active_at_s = 0.0
        self.use(assistant)

    def use(self, assistant: Assistant) -> None:
        """Between requests, since a new stream knows nothing of the last one's."""
        self.assistant, state = assistant, self._daemon.state
        self.stream = LiveStream(assistant, self._start_action, self._playback_queue.playbacks)
        self._runners.add(assistant.runner)
        self._recorder.forget()
        self._built_ins = self.stream.conversation.built_ins
        self._built_ins.timers.running, self._built_ins.volume = state.timers, state.volume

    @property
    def is_busy(self) -> bool:
        return self.stream.is_listening or self._built_ins.timers.is_ringing

    @property
    def activity(self) -> str | None:
        """None where nothing is going on."""
        if self.stream.is_hearing_request:
            return "listening"
        if self._playback_queue.is_speaking:
            return "speaking"
        if self.stream.is_listening:
            return "listening"
        return "acting" if self._outcomes else "ringing" if self._built_ins.timers.is_ringing else None

    def _start_action(self, task: Task) -> None:
        def perform(previous: threading.Thread | None) -> None:
            if previous:
                previous.join(_TURN_WAIT_S)
            try:
                outcome = runner.perform(task)
            except Exception as error:  # else the exchange would never end
                log_traceback(error)
                outcome = Outcome(_APOLOGY, failure_message(task.intent, error))
            self._daemon.post(lambda: finish(outcome))

        def finish(outcome: Outcome) -> None:
            self._outcomes.remove(reported)
            try:
                reported.set_result(self._respond(self.stream.report(task, outcome)))
            except Exception as error:  # a client may be waiting
                reported.set_exception(self._daemon.faults.unexpected("A reply", error))

        runner, reported = self.assistant.runner, Future[list[Event]]()
        self._outcomes.append(reported)
        self._has_acted = True
        self._last_action = threading.Thread(target=perform, args=(self._last_action,), name="action", daemon=True)
        self._last_action.start()

    def _begin_exchange(self, phrase: str) -> None:
        self._held.clear()
        self._playback_queue.stop()
        self._playback_queue.volume = self._built_ins.volume
        if self.assistant.config.audio.chimes:
            self._playback_queue.utter("wake")
        self._is_in_exchange = True
        self._daemon.hooks.run("wake", phrase=phrase)

    def _is_failure(self, event: Event, is_alone: bool) -> bool:
        match event:
            case Action():
                return not event.ok
            case Intent(intent=None, suggestion=None):
                return not (self._has_acted or self.stream.conversation.question)
            case Transcript(text=""):
                return is_alone
        return False

    def _keep_history(self, text: str) -> None:
        def write(entry: history.Entry, samples: Floats) -> None:
            try:
                history.keep(entry, samples, most_bytes)
                faults.end("history")
            except OSError as error:
                fix = "Free some space there, or turn history off."
                faults.begin("history", f"Cannot write to {history.history_folder()}: {error.strerror}. {fix}")

        faults, most_bytes = self._daemon.faults, self.assistant.config.history.max_mb * 1e6
        if recorded := self._recorder.end(text):
            self._writer.add(partial(write, *recorded))

    def _respond(self, events: list[Event]) -> list[Event]:
        if not events:
            return events
        self._active_at_s, state = now_s(), self._daemon.state
        state.timers, state.volume = self._built_ins.timers.running, self._built_ins.volume
        with self._daemon.faults.guarding("Saving the state"):
            self._daemon.keeper.save_if_changed()  # before anyone is told that a timer is set
        if self.assistant.config.audio.chimes and any(self._is_failure(event, len(events) == 1) for event in events):
            self._held.append("failure")
        for event in events:
            if isinstance(event, Reply):
                self._held.append(event)
            elif isinstance(event, Wake):
                self._begin_exchange(event.phrase)
                self._recorder.begin(event)
            elif isinstance(event, Transcript):
                self._keep_history(event.text)
            elif isinstance(event, Intent) and event.intent == "Stop":
                self._held.clear()
                self._playback_queue.stop()
            self._daemon.emit(event)
        self._has_acted = False
        return events

    def hear(self, block: Block, due_at_s: float) -> None:
        if self._daemon.state.is_muted and not self._is_pushed:
            return
        config, stream, samples = self.assistant.config, self.stream, block.samples
        if config.audio.echo_cancel:
            playbacks = self._playback_queue.playbacks
            samples = self._echo.feed(samples, block.heard_at_s, playbacks[-1] if playbacks else None)
        if config.history.enabled:
            self._recorder.hear(samples)
        stream.heard_at_s, stream.due_at_s = block.heard_at_s, due_at_s
        stream.is_speaking = bool(self._held) or self._playback_queue.was_speaking_at(block.heard_at_s)
        try:
            self._respond(stream.feed(samples))
        except Exception as error:
            self._daemon.faults.unexpected("A request", error)
            self._give_up()
        if stream.was_too_late:
            stream.was_too_late = False
            self._daemon.capture.report_loss()

    def _give_up(self) -> None:
        """After an error the stream's state is in doubt, and somebody may be waiting for an answer."""
        was_listening = self.stream.is_listening or self._is_in_exchange
        self.break_off()
        if was_listening and not self.has_more_to_say:
            self._respond([self.assistant.replies.reply(_APOLOGY)])

    def break_off(self) -> None:
        """Audio has been lost or withheld, so whatever was half heard must not be finished by what comes next."""
        self.stream.break_off()
        self._recorder.forget()
        self._echo, self._is_pushed = EchoCanceller(), False

    def push_to_talk(self) -> None:
        if not self._daemon.capture.microphone:
            raise ServiceError(self._daemon.faults.present.get("microphone", "There is no audio yet. Try again."))
        self.break_off()
        self._begin_exchange("")
        self._is_pushed = True
        self.stream.listen()

    @property
    def has_more_to_say(self) -> bool:
        """Any thread may ask."""
        return bool(self._held) or self._playback_queue.is_speaking

    @property
    def _is_swamped(self) -> bool:
        return len(self._outcomes) >= _MOST_ACTIONS or self._playback_queue.is_full or len(self._held) >= MOST_WAITING

    def _means_stop(self, text: str) -> bool:
        language = self.assistant.config.language.heard
        heard = Heard(text, language, to_english(self.assistant.registry.translator, language, text))
        return any(command.intent == "Stop" for command in heard.commands(self.assistant.matcher.understand))

    def say(self, reply: Reply) -> None:
        if self._is_swamped:
            raise ServiceError(SWAMPED)
        self._respond([reply])

    def ask(self, text: str) -> tuple[list[Event], list[Future[list[Event]]]]:
        """A typed request's events, and those that its actions will give."""
        if self._is_swamped and not self._means_stop(text):
            raise ServiceError(SWAMPED)
        earlier = len(self._outcomes)
        self._recorder.forget()
        return self._respond(self.stream.read(text)), self._outcomes[earlier:]

    def settle(self, can_hear: bool) -> None:
        """All that follows from the time, and not from the audio."""
        stream, timers = self.stream, self._built_ins.timers
        if timers.running:
            self._respond(stream.announce_timers())
        if not (self._active_at_s or self._is_in_exchange):
            return
        self._is_pushed = self._is_pushed and stream.is_listening
        if (
            stream.is_listening
            and not (can_hear or self._is_pushed)
            and now_s() - self._active_at_s > _UNHEARD_QUESTION_S
        ):
            self.break_off()
        self._playback_queue.volume = self._built_ins.volume
        while self._held and not stream.is_hearing_request:  # else the reply would become part of the request
            self._playback_queue.utter(self._held[0])
            self._held.popleft()
        self._playback_queue.set_ringing(timers.is_ringing and not stream.is_listening)
        if self._is_in_exchange and self.activity in (None, "ringing"):
            self._is_in_exchange = False
            self._daemon.hooks.run("done")
        if self._active_at_s and not self.activity:
            self._active_at_s = 0
            give_back_memory()

    def close(self) -> None:
        for runner in list(self._runners):
            runner.stop()
        if self._is_in_exchange:
            self._daemon.hooks.run("done")
        self._writer.finish(1)
