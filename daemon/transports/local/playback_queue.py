"""Plays the daemon's replies, chimes and rings in order, on a thread of its own."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from wakeful.daemon.moves import Ring
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import MOST_WAITING, Activity, Clip, Utterance
from wakeful.daemon.transports.local import tones
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker, Sound
from wakeful.daemon.transports.local.playback import Playback
from wakeful.daemon.transports.local.ring_sound import ring_rounds
from wakeful.errors import DeviceError, WakefulError
from wakeful.events import Reply
from wakeful.models.arrays import Floats
from wakeful.models.translate.sentences import split_sentences
from wakeful.models.voice.markup import without_markup
from wakeful.models.voice.piper import to_pipeline_rate
from wakeful.models.voice.speaking import Voice

_ECHO_S = 0.25  # a room, and the microphone's own buffer, carry the voice for this long
_ECHO_AFTER_CUT_S = 0.12
_BLAME_WAIT_S = 0.5  # for the microphone to show whether the whole server has gone
_RING_RETRY_S = 1
_FAILED_FOR_S = 10  # longer than the wait before a ring or a reminder is tried again
_BEFORE_A_REPLY = ("listening", "acting")
_CHIMES = {"wake": tones.wake_chime, "failure": tones.failure_chime}


@dataclass(frozen=True, eq=False)
class Streamed(Reply):
    """A reply whose sound is fetched while it plays."""

    sounds: Callable[[], Iterator[Sound]]


def _sentences(reply: Reply) -> list[str]:
    return [sentence for sentence, _ in split_sentences(without_markup(reply.text), reply.language)]


class PlaybackQueue:
    def __init__(self, output: str, faults: Faults) -> None:
        self.output, self.volume, self._faults = output, 1.0, faults
        self.slowness = 1.0
        self.playbacks: deque[Playback] = deque(maxlen=2)
        self.last_failure: WakefulError | None = None
        self.on_exchange: Callable[[bool], None] = lambda _: None
        self._voice: Voice | None = None
        self._waiting: deque[Utterance] = deque()  # the room refuses requests while it `is_full`
        self._change = threading.Condition()
        self._loudspeaker: Loudspeaker | None = None
        self._sounding: list[Utterance] = []
        self._quiet_from_s = self._ring_from_s = 0.0
        self._ring = Ring("")
        self._activity: Activity = "starting"
        self._failed_until_s, self._is_closed = 0.0, False
        self._preparer = ThreadPoolExecutor(1, "likely reply")
        self._prepared: dict[tuple[Voice, str, str, float], Future[list[Floats]]] = {}  # of one sentence at most
        threading.Thread(target=self._run, name="playback queue", daemon=True).start()

    def use(self, voice: Voice) -> None:
        """Sets the voice. Replies wait in the queue until there is one."""
        with self._change:
            self._voice, self._prepared = voice, {}
            self._change.notify_all()

    def _pending(self) -> list[Utterance]:
        with self._change:
            return [*self._sounding, *self._waiting]

    def was_speaking_at(self, at_s: float) -> bool:
        """Whether the microphone could hear a reply at that time, which must be a recent one."""
        return any(isinstance(one, Reply) for one in self._pending()) or at_s < self._quiet_from_s

    @property
    def is_speaking(self) -> bool:
        return self.was_speaking_at(now_s())

    @property
    def has_just_failed(self) -> bool:
        return now_s() < self._failed_until_s

    @property
    def is_full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    def utter(self, utterance: Utterance) -> None:
        if "ring" in self._pending():
            self.stop()
        with self._change:
            self._waiting.append(utterance)
            self._change.notify_all()

    def prepare(self, reply: Reply) -> None:
        """Makes the sound of its first sentence on another thread, so that a wrong guess holds up no other reply."""
        if not ((voice := self._voice) and (sentences := _sentences(reply))):
            return
        key = voice, sentences[0], reply.language, self.slowness
        if key not in self._prepared:
            self._prepared = {key: self._preparer.submit(list, voice.speak(*key[1:]))}

    def _spoken(self, voice: Voice, sentence: str, language: str) -> Iterable[Floats]:
        prepared = self._prepared.pop((voice, sentence, language, self.slowness), None)
        return prepared.result() if prepared else voice.speak(sentence, language, self.slowness)

    def check(self) -> None:
        """Opens a named loudspeaker and plays nothing, so that a wrong name does not wait for the first reply."""
        if self.output != "default":
            self.utter("nothing")

    def set_ringing(self, ring: Ring | None) -> None:
        has_ended = not ring or ring.sound != self._ring.sound
        pending, self._ring = self._pending(), ring or self._ring
        if ring and not pending and now_s() >= self._ring_from_s:
            self.utter("ring")
        elif has_ended and "ring" in pending:
            self.stop()

    def follow(self, activity: Activity) -> None:
        """Opening the device takes about 0.2 s, so that is done while a request is still being heard or carried out."""
        if activity != self._activity:
            with self._change:
                self._activity = activity
                self._change.notify_all()

    def set_in_exchange(self, is_in_exchange: bool) -> None:
        self.on_exchange(is_in_exchange)

    def stop(self) -> None:
        with self._change:
            self._waiting.clear()
            self._sounding = []
            if self._loudspeaker:
                self._loudspeaker.stop()
            self._change.notify_all()

    def close(self) -> None:
        """Its thread ends."""
        self._is_closed = True
        self._preparer.shutdown(wait=False, cancel_futures=True)
        self.stop()

    def _sounds_of(self, utterance: Utterance, loudspeaker: Loudspeaker) -> Iterator[Sound]:
        if isinstance(utterance, Clip):
            yield Sound(utterance.samples, utterance.rate_hz, utterance.text)
        elif isinstance(utterance, Streamed):
            yield from utterance.sounds()
        elif isinstance(utterance, Reply):
            with self._change:
                self._change.wait_for(lambda: self._voice or loudspeaker.was_stopped)
            for sentence in _sentences(utterance):
                if (voice := self._voice) and not loudspeaker.was_stopped:
                    pieces = self._spoken(voice, sentence, utterance.language)
                    yield from (Sound(one, voice.rate_hz, sentence) for one in pieces)
        elif utterance == "ring":
            yield from (Sound(one, tones.TONE_RATE_HZ) for one in ring_rounds(self._ring.sound, self._faults.tell))
        elif utterance in _CHIMES:
            yield Sound(_CHIMES[utterance](), tones.TONE_RATE_HZ)

    def _may_join(self, utterance: Utterance) -> bool:
        """Whether it can be played in one go with what is playing."""
        return True

    def _sounds(self, loudspeaker: Loudspeaker) -> Iterator[Sound]:
        """Gives the sounds of every utterance that is waiting, so that the device is opened only once for them."""
        while True:
            for utterance in self._sounding[-1:]:
                for sound in self._sounds_of(utterance, loudspeaker):
                    volume = max(self.volume, self._ring.least_volume if utterance == "ring" else 0)
                    yield sound._replace(samples=sound.samples * np.float32(volume))
            with self._change:
                if loudspeaker.was_stopped or not (self._waiting and self._may_join(self._waiting[0])):
                    return
                self._sounding = [*self._sounding[-MOST_WAITING:], self._waiting.popleft()]

    def _play(self, loudspeaker: Loudspeaker) -> None:
        playback: Playback | None = None

        def record(sound: Sound) -> None:
            nonlocal playback
            # A chime is left uncancelled: it is over at once, and the request beneath it must not be touched.
            if playback is None and self._sounding[-1:] != ["wake"]:
                self.playbacks.append(playback := Playback(now_s()))
            if playback:
                playback.add(to_pipeline_rate(sound.samples, sound.rate_hz), sound.text, now_s())

        try:
            loudspeaker.play_sounds(self._sounds(loudspeaker), record)
        finally:
            if playback:
                playback.heard_until_s = now_s() + (_ECHO_AFTER_CUT_S if loudspeaker.was_stopped else 2 * _ECHO_S)
                self._quiet_from_s = 0 if loudspeaker.was_stopped else now_s() + _ECHO_S

    def _report(self, error: DeviceError, started_s: float) -> None:
        self._failed_until_s = now_s() + _FAILED_FOR_S
        self._ring_from_s = now_s() + _BLAME_WAIT_S + _RING_RETRY_S
        time.sleep(_BLAME_WAIT_S)
        if self._faults.server_lost_at_s < started_s - 1:
            self._faults.begin("loudspeaker", str(error))

    def _next_loudspeaker(self) -> Loudspeaker | None:
        """Waits for something to play. None if the queue has been closed."""

        def is_due() -> bool:
            return bool(self._waiting or self._is_closed)

        while True:
            with self._change:
                self._sounding = []
                self._change.wait_for(lambda: is_due() or self._activity in _BEFORE_A_REPLY)
            loudspeaker = Loudspeaker(self.output)
            if not is_due():
                with contextlib.suppress(DeviceError, OSError):  # the reply will meet the fault, and report it
                    loudspeaker.open()
                if self._voice and not is_due():
                    with contextlib.suppress(Exception):  # likewise
                        self._voice.warm_up()
            with self._change:
                self._change.wait_for(lambda: is_due() or self._activity not in (*_BEFORE_A_REPLY, "speaking"))
                if self._is_closed or not (self._waiting and loudspeaker.is_open_on(self.output)):
                    loudspeaker.close()
                    loudspeaker = Loudspeaker(self.output)
                if self._is_closed:
                    return None
                if self._waiting:
                    self._sounding, self._loudspeaker = [self._waiting.popleft()], loudspeaker
                    return loudspeaker

    def _run(self) -> None:
        has_failed = False
        while loudspeaker := self._next_loudspeaker():
            started_s = now_s()
            try:
                self._play(loudspeaker)
                if has_failed and not loudspeaker.was_stopped:
                    has_failed, self._failed_until_s = False, 0
                    self._faults.end("loudspeaker")
            except DeviceError as error:
                has_failed, self.last_failure = True, error
                self._report(error, started_s)
            except WakefulError as error:
                self.last_failure = error
                self._faults.tell(str(error))
            except Exception as error:  # onnxruntime's errors share no narrower base
                self.last_failure = self._faults.unexpected("The voice", error)
