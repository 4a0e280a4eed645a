"""Gives Home Assistant's pipeline the requests that a satellite passes on, and plays its answers and announcements."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

import numpy as np
from aioesphomeapi import api_pb2 as api

from wakeful.daemon.moves import Say
from wakeful.daemon.service.background import Host
from wakeful.daemon.service.room import Room
from wakeful.daemon.session.room_skills import APOLOGY
from wakeful.daemon.skills.served import NOT_UNDERSTOOD
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.transports.esphome.media import RATE_HZ, fetch_clip
from wakeful.daemon.transports.esphome.server import Peer, PeerSender
from wakeful.daemon.transports.interface import Clip
from wakeful.errors import WakefulError
from wakeful.events import Reply, Trouble
from wakeful.models.arrays import Floats
from wakeful.models.frontend.frames import Frame

Stage = Literal["idle", "starting", "transcribing", "thinking", "fetching", "speaking"]
_IN_PIPELINE = ("starting", "transcribing", "thinking")
_TIMEOUTS_S: dict[Stage, float] = {"starting": 5, "transcribing": 30, "thinking": 120, "fetching": 120}
_MOST_TURNS = 8  # with no wake phrase, so that a television cannot keep the conversation going
_UNSURE = "Home Assistant didn't answer, so I don't know if that worked."
_UNREACHED = "Sorry, I can't reach Home Assistant."


class Relay(PeerSender):
    """Passes a satellite's requests to Home Assistant's pipeline, and plays its answers. Only the audio loop calls it.

    The room hears and understands each request first. Home Assistant gets none of the audio until the dialogue calls
    `pass_on`, and then gets it once.
    """

    def __init__(self, room: Room, host: Host, clock: Clock, can_hear: Callable[[], bool]) -> None:
        self._room, self._host, self._clock, self._can_hear = room, host, clock, can_hear
        self._awaits_the_end: Peer | None = None  # of what is being played
        self._stage: Stage = "idle"
        self._audio: list[Floats] = []  # of the latest spoken request
        self._phrase = self._conversation_id = self._speech = ""
        self._is_recording = self._is_answer = self._has_begun = self._goes_on = self.is_announcing = False
        self._owes_an_answer = False  # Home Assistant has asked, and waits without end for a run of its pipeline
        self._turns = self._changes = 0
        self._deadline_s = 0.0

    @property
    def is_busy(self) -> bool:
        return self._stage != "idle"

    @property
    def can_take_request(self) -> bool:
        return bool(self.peer and self._audio) and not (self._is_recording or self._stage in _IN_PIPELINE)

    def _enter(self, stage: Stage) -> None:
        self._stage, self._deadline_s = stage, self._clock.now_s() + _TIMEOUTS_S.get(stage, np.inf)
        self._changes += 1

    def begin(self, phrase: str, samples: Floats) -> None:
        self._turns = 0 if phrase else self._turns
        self._phrase, self._audio, self._is_recording, self._is_answer = phrase, [samples], True, False

    def hear(self, frame: Frame) -> None:
        if self._is_recording:
            self._audio.append(frame.samples)

    def end_request(self) -> bool:
        is_answer, self._is_recording, self._is_answer = self._is_answer, False, False
        return is_answer

    def break_off(self) -> None:
        self._audio, self._is_recording, self._is_answer = [], False, False

    def pass_on(self) -> None:
        self._end_playing()
        self._speech, self._has_begun, self._goes_on = "", False, False
        self._enter("starting")
        start = {"flags": api.VOICE_ASSISTANT_REQUEST_USE_VAD, "conversation_id": self._conversation_id}
        self._send(api.VoiceAssistantRequest(start=True, wake_word_phrase=self._phrase, **start))

    def _end_playing(self) -> None:
        if self._awaits_the_end:
            self._awaits_the_end.send(api.VoiceAssistantAnnounceFinished(success=True))
        self.is_announcing, self._awaits_the_end = False, None
        self._enter("idle")

    def _give_no_answer(self) -> None:
        """An empty run ends Home Assistant's wait. Else it would refuse announcements, and take the next request."""
        if self._owes_an_answer:
            self._send(api.VoiceAssistantRequest(start=True), api.VoiceAssistantAudio(end=True))
        self._owes_an_answer = self._is_answer = False

    def cancel(self) -> None:
        """Drops the pipeline's run, what is being played, and any question."""
        if self._stage in _IN_PIPELINE:
            self._send(api.VoiceAssistantRequest(start=False))
        self._end_playing()
        self._give_no_answer()

    def _fail(self, reply: str, cause: str) -> None:
        self.cancel()
        self._room.break_off()
        self._room.responder.publish([Trouble(cause), Say(reply)], None)

    def lose(self, cause: str = "The connection to Home Assistant was lost.") -> None:
        if self._stage == "starting":
            self._fail(_UNREACHED, cause)
        elif self._stage in _IN_PIPELINE:
            self._fail(_UNSURE, f"{cause} It may have carried out the request, which is not tried again.")

    def on_response(self, response: Any) -> None:
        if self._stage == "starting" and (response.error or not self._audio):
            self._fail(APOLOGY, "Home Assistant could not start its pipeline. Look in its log.")
        elif self._stage == "starting":
            self._enter("transcribing")
            self._send_audio(np.concatenate(self._audio))
            self._send(api.VoiceAssistantAudio(end=True))
            self._audio = []

    def on_event(self, event: Any) -> None:
        kind = api.VoiceAssistantEvent.DESCRIPTOR.values_by_number.get(event.event_type)
        name = kind.name.removeprefix("VOICE_ASSISTANT_") if kind else ""
        data = {one.name: one.value for one in event.data}
        if self._stage not in _IN_PIPELINE:
            return
        if name == "ERROR":
            self._on_error(data.get("code", "")[:60])
        elif name == "RUN_START" or (self._stage != "starting" and (self._has_begun or name != "RUN_END")):
            self._has_begun = True  # the other events may be the last of a pipeline that was cancelled
            self._on_progress(name, data)

    def _on_progress(self, name: str, data: dict[str, str]) -> None:
        if name in ("STT_END", "INTENT_START", "INTENT_END", "TTS_END", "RUN_END") and self._stage == "transcribing":
            self._enter("thinking")
            self._owes_an_answer = False
        if name == "INTENT_END":
            self._conversation_id, self._speech = data.get("conversation_id", ""), data.get("speech", "")
            self._goes_on = data.get("continue_conversation") == "1"
        elif name == "TTS_START":
            self._speech = data.get("text", "")
        elif name == "TTS_END" or (name == "RUN_END" and self._speech):
            self._awaits_the_end = self.peer
            self._play([data.get("url", "")], self._speech)
        elif name == "RUN_END":
            self._enter("idle")

    def _on_error(self, code: str) -> None:
        # Its own message may quote the request, which does not belong in a log.
        cause = f"Home Assistant's pipeline failed ({code}). Check the voice assistant in its settings."
        if code == "duplicate_wake_up_detected":  # another satellite has taken the request
            self._enter("idle")
        elif code == "stt-no-text-recognized":
            self._enter("idle")
            self._owes_an_answer = False
            self._room.responder.publish([Say(NOT_UNDERSTOOD)], None)
        elif self._speech:  # only its voice has failed
            self._host.faults.tell(cause)
            self._play([], self._speech)
        else:
            self._fail(APOLOGY, cause)

    def announce(self, urls: Sequence[str], text: str, is_question: bool, asker: Peer | None) -> None:
        """`asker` is told when it has been played."""
        self._goes_on, self._turns, self.is_announcing = is_question, 0, True
        self._owes_an_answer |= is_question
        self._play(urls, text)
        self._awaits_the_end = asker or self._awaits_the_end

    def _play(self, urls: Sequence[str], text: str) -> None:
        def fetch() -> None:
            reply = Reply(text, language)
            try:
                reply = Clip(text, language, fetch_clip(urls), RATE_HZ) if any(urls) else reply
            except WakefulError as error:
                self._host.faults.tell(str(error))
            self._host.post(partial(speak, reply))

        def speak(reply: Reply) -> None:
            """Where there is no clip, the text is spoken in Wakeful's own voice."""
            if changes == self._changes:
                self._enter("speaking")
                self._room.responder.publish([reply] if reply.text or isinstance(reply, Clip) else [], None)

        self._enter("fetching")
        changes, language = self._changes, self._room.assistant.config.language.all_replies[0]
        threading.Thread(target=fetch, name="satellite clip", daemon=True).start()

    def settle(self) -> None:
        if self._stage == "speaking" and not self._room.responder.has_more_to_say:
            self._end_playing()
            self._turns = self._turns + 1 if self._goes_on else 0
            if self._goes_on and self.peer and self._can_hear() and self._turns <= _MOST_TURNS:
                self._listen_again()
        elif not self.is_busy:
            if self._owes_an_answer and not self._room.is_handling_request:
                self._give_no_answer()
        elif self._clock.now_s() < self._deadline_s:
            return
        elif self._stage == "fetching":
            self._fail(APOLOGY, "Home Assistant's audio took too long to arrive. Check its text-to-speech service.")
        else:
            self.lose("Home Assistant took too long to answer.")

    def _listen_again(self) -> None:
        owes_an_answer, self._owes_an_answer = self._owes_an_answer, False  # a new request would drop the question
        self._room.push_to_talk()
        self._owes_an_answer, self._is_answer = owes_an_answer, True
