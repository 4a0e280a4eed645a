"""One live room. It hears from an audio source, answers through an audio sink, and never blocks."""

import weakref
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol

import numpy as np

from wakeful.daemon.moves import Ring, Say
from wakeful.daemon.service.background import Host, Receipt
from wakeful.daemon.service.history import Recorder
from wakeful.daemon.service.responder import Responder
from wakeful.daemon.service.saved_state import RoomState
from wakeful.daemon.service.stand_ins import StandIns
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.dialogue import Dialogue, Pipeline
from wakeful.daemon.session.listener import Listener
from wakeful.daemon.session.room_skills import APOLOGY
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.transports.interface import Activity, AudioSink, AudioSource, Block, Busy, Called, RoomView, Word
from wakeful.errors import ServiceError
from wakeful.events import Event, Intent, Partial, Reply, Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import Frame
from wakeful.models.wake.detector import Verification
from wakeful.models.wake.phrases import Phrase

if TYPE_CHECKING:
    from wakeful.daemon.service.calls import Call, Calls
    from wakeful.daemon.service.hub_relay import HubRelay

SWAMPED = "Wakeful has too much to do or say. Try again in a moment, or ask it to stop."
_STALE_AUDIO_S, _FRESH_AUDIO_S = 5, 0.5
_STALE_REQUEST_S = 8
_HURRY_AFTER_S = 0.8
_UNHEARD_QUESTION_S = 30  # how long a question waits for a typed answer
_SHOW_SCORE_S = 3
_PARTIALS_TO_COMPARE = 2


class Exchange(Enum):
    """How far a room is between a wake phrase and the end of its last reply. A typed request is no exchange."""

    NONE = auto()
    CONTESTED = auto()  # it hears the request, but shows no sign of it until no nearer room has woken
    OPEN = auto()
    PUSHED = auto()  # by push to talk. Until the request is over, it listens even if it is muted


class RequestRelay(Pipeline, Protocol):
    """Keeps each spoken request's audio, in case the dialogue passes it on to Home Assistant."""

    @property
    def is_busy(self) -> bool: ...

    def begin(self, phrase: str, samples: Floats) -> None:
        """A request begins with these samples."""

    def hear(self, frame: Frame) -> None: ...

    def end_request(self) -> bool:
        """Whether it was the answer to a question of Home Assistant's."""

    def break_off(self) -> None: ...

    def cancel(self) -> None: ...

    def settle(self) -> None: ...


class Room:
    """One live room, from its audio to its replies. Only the audio loop calls it."""

    def __init__(
        self,
        assistant: Assistant,
        source: AudioSource,
        sink: AudioSink,
        state: RoomState,
        host: Host,
        calls: "Calls | None" = None,
    ) -> None:
        """`calls` decides between the rooms of a hub."""
        self.source, self.sink, self._state, self._host = source, sink, state, host
        self.hub_relay: HubRelay | None = None  # it hears in the room's place, while that is a hub's satellite
        self._clock, self._recorder = state.skills.context.clock, Recorder(host.faults, state.skills.context.clock)
        self.responder = Responder(sink, state, host, self._give_up)
        self._skills = weakref.WeakSet[Skill]()  # an action may outlive a reload
        self._exchange, self._calls = Exchange.NONE, calls
        self._call: Call | None = None  # of the request that is being heard
        self._wake, self._request_text = Wake("", 0), ""  # the latest
        self._requests_in_translation = self._partials = 0
        self.relay: RequestRelay | None = None
        self._verification: Verification | None = None  # of the latest wake phrase
        self._ring: Ring | None = None
        self._stand_ins = StandIns()
        self._started_s = self._clock.now_s()
        self._heard_at_s = self._score = self._scored_at_s = 0.0
        self.use(assistant)

    def use(self, assistant: Assistant) -> None:
        """Call it between requests, since the new listener knows nothing of the last one's."""
        self._state.use(assistant.registry)
        self.assistant, self._listener = assistant, Listener(assistant, self._is_meant, self._state.skills.situation)
        self._dialogue = Dialogue(self._state.skills, assistant.matcher, assistant.answers)
        self.responder.use(assistant, self._dialogue)
        self._state.skills.context.end_ducking = self._end_ducking
        self._state.skills.context.say = lambda words: self.responder.publish([words], Receipt())
        self._skills.update(self._state.skills.by_name.values())
        self._recorder.forget()

    @property
    def _is_listening(self) -> bool:
        return bool(self._listener.is_hearing_request or self._requests_in_translation or self._dialogue.question)

    @property
    def _is_in_exchange(self) -> bool:
        return self._exchange in (Exchange.OPEN, Exchange.PUSHED)

    @property
    def is_contested(self) -> bool:
        return self._exchange is Exchange.CONTESTED

    @property
    def is_busy(self) -> bool:
        return self._is_listening or self._state.skills.is_ringing or bool(self.relay and self.relay.is_busy)

    @property
    def is_handling_request(self) -> bool:
        return self._is_listening or self.responder.is_acting

    @property
    def can_hear(self) -> bool:
        return self.source.is_open and not self._state.is_muted

    def view(self, activity: Activity) -> RoomView:
        listener, is_open = self._listener, self.is_busy or not self._state.is_muted
        return RoomView(
            activity,
            self.source.is_open and is_open,
            (self.hub_relay.front_end if self.hub_relay else listener).steps_to_gather,
            listener.is_hearing_request,
            listener.may_go_on,
            self.is_contested,
            bool(self._dialogue.question) and not self._state.is_muted,
            self._request_text,
        )

    @property
    def wake_score(self) -> float:
        """The verifier's latest, for long enough to be read."""
        return self._score if self._clock.now_s() - self._scored_at_s < _SHOW_SCORE_S else 0.0

    @property
    def activity(self) -> Busy | None:
        """What the room is busy with, or None."""
        if self.hub_relay and (relayed := self.hub_relay.activity):
            return relayed
        if self.responder.has_more_to_say and not self._listener.is_hearing_request:
            return "speaking"
        if self._is_listening:
            return "listening"
        is_acting = self.responder.is_acting or (self.relay and self.relay.is_busy)
        return "acting" if is_acting else "ringing" if self._state.skills.is_ringing else None

    def hear_next(self) -> None:
        """Takes one block from the source, if one is waiting."""
        if self.hub_relay and not self.is_busy:  # a ring of its own can only be stopped here
            self.hub_relay.hear_next()
            return
        if not (block := self.source.read()):
            return
        counters, started_s = self._host.counters, self._clock.now_s()
        if started_s - max(block.heard_at_s, self._started_s) > _STALE_AUDIO_S:
            while (later := self.source.read()) and self._clock.now_s() - later.heard_at_s > _FRESH_AUDIO_S:
                pass
            counters.counts["dropped_s"] += round(started_s - block.heard_at_s - _FRESH_AUDIO_S)
            self.source.report_loss()
            self.break_off()
            return
        if self._exchange is Exchange.PUSHED or not self._state.is_muted:
            with self.responder.guarding(None):
                self._hear(block)
        counters.behind_s.append(started_s - block.heard_at_s)
        counters.block_s.append(self._clock.now_s() - started_s)

    def _hear(self, block: Block) -> None:
        listener, samples, self._heard_at_s = self._listener, self.source.without_echo(block), block.heard_at_s
        if self.assistant.config.history.enabled:
            self._recorder.hear(samples)
        if self._call and not isinstance(block.cue, Called):
            self._call.hear(samples, block.heard_at_s)
        match block.cue:
            case Called() as called:
                self._on_called(called, samples)
            case Word(text) if not listener.is_hearing_request and (self._hears_stop or self._state.skills.ring):
                self._on_heard(listener.typed(text))
            case "broken off":
                self.break_off()
            case "ended":
                self._step_through(listener.frames(samples))
                self._step_through(listener.frames(None))
                if transcript := listener.finish():
                    self._on_heard(replace(transcript, at_s=listener.at_s))
                listener.drop_request()
            case None:
                self._step_through(listener.frames(samples))

    def _on_called(self, called: Called, samples: Floats) -> None:
        """A device's microphone has opened. With no phrase, that may be for an answer or for push to talk."""
        if not called.phrase and (self._dialogue.question or self._exchange is Exchange.PUSHED):
            self._listener.listen(keeps_talker=True)
            return
        has_phrase = self._listener.wake_from(samples, called.after_samples, called.phrase)
        wake = Wake(called.phrase, called.score, at_s=self._listener.at_s)
        self._on_wake(wake, called.after_samples if has_phrase else None)

    @property
    def _hears_stop(self) -> bool:
        return self._state.skills.hears_stop or self.responder.hears_stop

    def _step_through(self, frames: Iterable[Frame]) -> None:
        listener, was_speaking = self._listener, self.sink.was_speaking_at(self._heard_at_s)
        for frame in frames:
            if self.relay:
                self.relay.hear(frame)
            # An answer can only begin once its question has been spoken.
            is_too_soon = was_speaking or self.responder.has_unspoken or self._requests_in_translation
            is_hurried = self._clock.now_s() - self._heard_at_s > _HURRY_AFTER_S
            question = None if is_too_soon else self._dialogue.question
            for event in listener.step(frame, question, is_hurried, self._hears_stop):
                self._on_heard(replace(event, at_s=listener.at_s))
            listener.look_ahead(self.responder.prepare)
            if listener.wake.verifications:
                self._score, self._scored_at_s = listener.wake.verifications[0].score, self._clock.now_s()

    def _is_meant(self, verification: Verification) -> bool:
        self._verification = verification
        start_s, end_s = (
            self._heard_at_s - (self._listener.wake.frames - frame) / FRAMES_PER_S
            for frame in (verification.start_frame, verification.end_frame)
        )
        return not self.source.is_own_voice(self.assistant.detector, verification.phrase, start_s, end_s)

    def _on_heard(self, event: Event) -> None:
        if self._call and isinstance(event, Partial | Transcript):
            self._call.text = event.text
        if isinstance(event, Wake):
            self._on_wake(event, len(self._verification.after.samples) if self._verification else None)
        elif not isinstance(event, Transcript):
            self._compare_rooms()
            self.responder.publish([] if self.is_contested else [event], None, event.at_s)
        elif not self._may_answer(event):
            self._give_way()
        elif self._clock.now_s() - max(self._heard_at_s, self._started_s) > _STALE_REQUEST_S:
            self._dialogue.question = None  # whoever spoke has given up, and would be surprised by an action now
            self.source.report_loss()
            if self.relay:
                self.relay.break_off()
        else:
            self._request_text = event.text
            self._recorder.keep(event, self.assistant.config.history.max_mb)
            self._answer(event, None)

    def _on_wake(self, wake: Wake, after_samples: int | None) -> None:
        """`after_samples` have been heard since the phrase's end. It is None if the phrase itself was not heard."""
        self._wake, self._partials, skills = wake, 0, self._state.skills
        if self._calls and len(skills.context.house.rooms) > 1:
            if skills.context.house.is_saying(wake.phrase, but=None if after_samples is None else skills.context):
                self._give_way()
                return
            self._forget_call()
            heard = None if after_samples is None else (self._listener.recent_samples, after_samples)
            # Whoever calls a room that rings or has asked something means that room, even if another is nearer.
            insists = bool(skills.is_ringing or self._dialogue.question)
            self._call = self._calls.begin(self._state.name, wake.phrase, heard, self._clock.now_s(), insists)
        self._recorder.begin(wake)
        is_free = self._exchange is Exchange.NONE and not (self.responder.has_more_to_say or self._dialogue.question)
        if self._call and is_free:
            self._exchange = Exchange.CONTESTED
        else:
            self._show_wake()

    def _show_wake(self) -> None:
        self._begin_exchange(self._wake.phrase)
        self.responder.publish([self._wake], None, self._wake.at_s)

    def _follow_call(self) -> None:
        if self._call and self._call.is_lost:
            self._give_way()
        elif self._call and self.is_contested and self._call.may_chime(self._clock.now_s()):
            self._show_wake()

    def _compare_rooms(self) -> None:
        """Once, when about a second of the request has been heard, so that the farther rooms stop decoding it."""
        self._partials += 1
        if self._calls and self._call and self._partials == _PARTIALS_TO_COMPARE:
            self._calls.compare(self._call)

    def _may_answer(self, transcript: Transcript) -> bool:
        call = self._call
        if self._calls and call and not ((transcript.text or call.leads) and self._calls.may_answer(call)):
            return False
        self._call = None
        if self.is_contested:
            self._show_wake()
        return True

    def _forget_call(self) -> None:
        if self._call:
            self._call.is_lost = True
        self._call = None
        self._exchange = Exchange.NONE if self.is_contested else self._exchange

    def _give_way(self) -> None:
        """Drops the present request for a nearer room's, or for a typed one."""
        self._forget_call()
        self._listener.drop_request()
        self._recorder.forget()

    def _begin_exchange(self, phrase: str) -> None:
        self._dialogue.question, self._exchange = None, Exchange.OPEN
        self.responder.interrupt()
        if self._state.skills.context.config.audio.chimes:
            self.sink.utter("wake")
        self.sink.set_in_exchange(True)
        self._host.run_hook("wake", phrase=phrase)
        if self.relay:
            self.relay.cancel()
            heard = self._verification if phrase else None
            self.relay.begin(phrase, heard.after.samples if heard else np.zeros(0, np.float32))

    def wake_on(self, phrases: Sequence[Phrase]) -> None:
        if list(phrases) != list(self.assistant.phrases):
            self.assistant.wake_on(phrases)
            self.break_off()

    def _end_ducking(self) -> bool:
        """Any thread may call it."""
        if is_in_exchange := self._is_in_exchange:
            self._host.post(lambda: self.sink.set_in_exchange(False))
        return is_in_exchange

    def _end_exchange(self) -> None:
        if self._is_in_exchange:
            self._exchange = Exchange.NONE
            self.sink.set_in_exchange(False)
            self._host.run_hook("done")

    def _answer(self, transcript: Transcript, receipt: Receipt | None) -> None:
        heard = self._listener.heard(transcript)
        takes_only_stop = receipt and self.responder.is_swamped
        # While something rings the words are the room's own, since only it can stop that.
        is_for_pipeline = self.relay and self.relay.end_request() and heard.text and not self._state.skills.is_ringing

        def answer() -> None:
            if receipt and takes_only_stop and all(one.intent != "Stop" for one in self._dialogue.commands(heard)):
                receipt.fail(ServiceError(SWAMPED))
                return
            is_unheard = not (transcript.text or self._dialogue.question)
            self._dialogue.pipeline = self.relay
            output = self._dialogue.hear_for_pipeline(heard) if is_for_pipeline else self._dialogue.hear(heard)
            self._recorder.note([one for one in output if isinstance(one, Intent)])
            self.responder.publish([transcript, *output], receipt, transcript.at_s, is_unheard)

        def translate() -> object:
            """`heard` keeps the translation, so the dialogue will not wait for it."""
            return heard.in_english if self._dialogue.question else heard.text and self._dialogue.commands(heard)

        def on_translated(done: Future[object]) -> None:
            self._requests_in_translation -= 1
            done.result()
            answer()

        if not heard.translate:
            answer()
        else:
            self._requests_in_translation += 1
            self._host.in_order.add(translate, self.responder.callback(on_translated, receipt))

    def _give_up(self) -> None:
        """Drops the request and apologizes.

        After an error the listener's state is in doubt, and somebody may be waiting for an answer.
        """
        is_awaited = self._is_listening or self._is_in_exchange
        self.break_off()
        if is_awaited and not self.responder.has_more_to_say:
            self.responder.publish([Say(APOLOGY)], Receipt())

    def break_off(self) -> None:
        """Audio has been lost or withheld, so whatever was half heard must not be finished by what comes next."""
        if self.relay:
            self.relay.break_off()
        if self.hub_relay:
            self.hub_relay.break_off()
        self._listener.break_off()
        self.source.break_off()
        self._recorder.forget()
        self._forget_call()
        self._dialogue.question = None
        self._exchange = Exchange.OPEN if self._is_in_exchange else Exchange.NONE

    def push_to_talk(self) -> None:
        if not self.source.is_open:
            faults = self._host.faults.present
            raise ServiceError(faults.get("microphone") or faults.get("device") or "There is no audio yet. Try again.")
        if self.hub_relay:
            self.hub_relay.push_to_talk()
            return
        self.break_off()
        self._begin_exchange("")
        self._exchange = Exchange.PUSHED
        self._listener.listen()

    def say(self, reply: Reply) -> None:
        if self.responder.is_swamped:
            raise ServiceError(SWAMPED)
        self.responder.publish([reply], Receipt())

    def ask(self, text: str) -> Receipt:
        """A typed request, or the answer to a question."""

        def read(_: None) -> None:
            if self.relay:
                self.relay.cancel()
                if not self._dialogue.question:  # a typed yes may confirm a spoken request
                    self.relay.break_off()
            self._give_way()
            self._answer(self._listener.typed(text), receipt)

        self.responder.callback(read, receipt := Receipt())(None)
        return receipt

    def settle(self) -> None:
        """Does all that follows from the time, and not from the audio."""
        responder = self.responder
        if self.relay:
            self.relay.settle()
        self._follow_call()
        due = self._dialogue.tick()
        responder.publish(self._stand_ins.shared_out(due, self._state.skills) if self._calls else due, Receipt())
        ring = self._state.skills.ring
        if not (responder.active_at_s or self._is_in_exchange or ring or self._ring):
            return
        if self._exchange is Exchange.PUSHED and not self._is_listening:
            self._exchange = Exchange.OPEN
        can_hear = self._exchange is Exchange.PUSHED or self.can_hear
        if self._is_listening and not can_hear and self._clock.now_s() - responder.active_at_s > _UNHEARD_QUESTION_S:
            self.break_off()
        if not self._listener.is_hearing_request:  # else the reply would become part of the request
            responder.speak()
        if ring and ring is not self._ring and not ring.is_background:
            self._host.run_hook("ring", skill=ring.skill, name=ring.name)
        self._ring = ring
        self.sink.set_ringing(None if self._is_listening else ring)
        if self._state.skills.is_ringing and not responder.active_at_s:  # another room's, which has come with no words
            responder.active_at_s = self._clock.now_s()
        if self.activity in (None, "ringing"):
            self._end_exchange()
        if responder.active_at_s and not self.activity:
            responder.active_at_s = 0
            give_back_memory()

    def close(self, keeps_skills: bool = False) -> None:
        self._forget_call()
        self.responder.interrupt()
        for skill in [] if keeps_skills else list(self._skills):
            with self._host.faults.guarding(f"The skill {skill.name}"):
                skill.close()
        self._end_exchange()
        self._recorder.close()
