"""A satellite's part as a room of a Wakeful hub. It finds the wake phrase, and passes every request on."""

import io
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from aioesphomeapi import api_pb2 as api

from wakeful.config import Config
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.session.stop_words import StopWords
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.system.web import open_url
from wakeful.daemon.transports.esphome.hub_protocol import AWAY_NOTICE, STOP_WORD_ID, read_pieces
from wakeful.daemon.transports.esphome.server import Peer, PeerSender
from wakeful.daemon.transports.interface import AudioSink, AudioSource, Busy
from wakeful.daemon.transports.local.loudspeaker import Sound
from wakeful.daemon.transports.local.playback_queue import Streamed
from wakeful.errors import AudioFileError, ServiceError
from wakeful.events import Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, STEP_SAMPLES
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.wake.detector import PhraseSpotter, Verification

if TYPE_CHECKING:
    from wakeful.daemon.service.background import Host

_RECENT_STEPS = 56  # 4.5 s: the phrase, and the room before it, by which the hub follows the talker
_RESPONSE_S, _LONGEST_RUN_S, _FETCH_S = 3, 660, 30
_STOP_AFTER_S = 2  # a bare "stop" still counts for so long after the hub's sound has ended
_STALE_AUDIO_S = 5
HUB_IS_AWAY = "The hub is not connected, so a request was not answered. See `wakeful status` on the hub."


class Stage(Enum):
    IDLE = auto()
    STARTING = auto()  # it sends audio, and the hub has not yet responded
    HEARING = auto()
    TRAILING = auto()  # the request seems over, but its speaker may go on
    WAITING = auto()  # for the reply, and it sends nothing


class _Playing(NamedTuple):
    peer: Peer
    reopens: bool
    earlier_failure: Exception | None


def _fetched(url: str, text: str) -> Iterator[Sound]:
    try:
        with closing(open_url(url, _FETCH_S, is_endless=True)) as response:
            yield from (Sound(*piece, text) for piece in read_pieces(io.BufferedReader(response)))
    except OSError as error:
        fix = "Let this machine reach the hub, and give the room a `reply_port` if a firewall is in the way."
        raise AudioFileError(f"Cannot fetch the hub's reply: {error.strerror}. {fix}") from None


class HubRelay(PeerSender):
    """Sends each request to the hub, and plays its replies. Only the audio loop calls it."""

    message_samples = 16 * STEP_SAMPLES

    def __init__(
        self, source: AudioSource, sink: AudioSink, host: "Host", folder: Path, is_muted: Callable[[], bool]
    ) -> None:
        self._source, self._sink, self._host, self._is_muted = source, sink, host, is_muted
        self._notice_path = folder / "hub-is-away.wav"
        self._stage, self._deadline_s = Stage.IDLE, np.inf
        self._playing: _Playing | None = None
        self._is_in_exchange = False
        self._wake: Wake | None = None  # of the present run
        self._heard_at_s = self._played_at_s = 0.0

    def use(self, spotter: PhraseSpotter, config: Config) -> None:
        self._spotter, self._config = spotter, config
        self._stop_words = StopWords(spotter.verifier, self._is_meant, config.language.heard)
        self.break_off()

    def break_off(self) -> None:
        """Forgets the audio so far. The hub drops a request that was half heard."""
        self.front_end, self._stream = FrontEnd(self._spotter.phoneme_model, rests=True), self._spotter.stream()
        self._recent = deque[Floats](maxlen=_RECENT_STEPS)
        self._stop_words.rest()
        if self._is_sending:
            self._send(api.VoiceAssistantRequest(start=False))
            self._enter(Stage.IDLE)

    @property
    def _is_sending(self) -> bool:
        return self._stage in (Stage.STARTING, Stage.HEARING, Stage.TRAILING)

    @property
    def activity(self) -> Busy | None:
        if self._stage in (Stage.STARTING, Stage.HEARING):
            return "listening"
        return "speaking" if self._sink.is_speaking else None if self._stage is Stage.IDLE else "acting"

    def _enter(self, stage: Stage) -> None:
        wait_s = {Stage.IDLE: np.inf, Stage.STARTING: _RESPONSE_S}.get(stage, _LONGEST_RUN_S)
        self._stage, self._deadline_s = stage, now_s() + wait_s

    def hear_next(self) -> None:
        if not (block := self._source.read()) or self._is_muted():
            return
        if now_s() - block.heard_at_s > _STALE_AUDIO_S:  # from while the models loaded, or the machine slept
            self.break_off()
            return
        self._heard_at_s = block.heard_at_s
        for frame in self.front_end.feed(self._source.without_echo(block)):
            self._step(frame)

    def _is_meant(self, heard: Verification) -> bool:
        frames = heard.start_frame, heard.end_frame
        start_s, end_s = (self._heard_at_s - (self._stream.frames - frame) / FRAMES_PER_S for frame in frames)
        return not self._source.is_own_voice(self._spotter, heard.phrase, start_s, end_s)

    def _step(self, frame: Frame) -> None:
        self._recent.append(frame.samples)
        is_hearing = self._stage in (Stage.STARTING, Stage.HEARING)
        if wakes := [*filter(self._is_meant, self._stream.step(frame, is_deaf=is_hearing and bool(self._wake)))]:
            self._on_wake(wakes[-1])
            return
        if self._is_sending:
            self._send_audio(frame.samples)
        if is_hearing or now_s() - self._played_at_s > _STOP_AFTER_S:
            self._stop_words.rest()
        elif word := self._stop_words.step(frame, self._stream.frames):
            self._send(
                api.VoiceAssistantRequest(start=True, wake_word_id=STOP_WORD_ID, wake_word_phrase=word.phrase.text)
            )

    def _on_wake(self, heard: Verification) -> None:
        recent, text = np.concatenate(self._recent), heard.phrase.text
        self._end_playing(is_cut=True)
        self._start(
            Wake(text, heard.score),
            wake_word_id=text,
            wake_word_phrase=text,
            wake_word_probability=heard.score,
            wake_word_audio_bytes=2 * (len(recent) - len(heard.after.samples)),
        )
        self._send_audio(recent)

    def _start(self, wake: Wake | None, **fields: Any) -> None:
        self._wake = wake
        self._enter(Stage.STARTING)
        self._send(api.VoiceAssistantRequest(start=True, flags=api.VOICE_ASSISTANT_REQUEST_USE_VAD, **fields))
        if not self.peer:
            self.lose()

    def push_to_talk(self) -> None:
        if self._is_muted():
            raise ServiceError("This room is muted, so the hub would hear nothing. Run `wakeful unmute`.")
        self._end_playing(is_cut=True)
        self._start(None)
        self._sink.utter("wake")

    def _show_wake(self) -> None:
        """No nearer room has woken."""
        if not self._is_in_exchange:
            self._is_in_exchange = True
            self._sink.set_in_exchange(True)
        if self._wake:
            self._sink.volume = self._config.audio.volume
            if self._config.audio.chimes:
                self._sink.utter("wake")
            self._host.emit(self._wake)
            self._host.run_hook("wake", phrase=self._wake.phrase)

    def lose(self) -> None:
        """The hub has gone, or does not answer. Somebody who is waiting for it is told so."""
        is_awaited = self._stage is not Stage.IDLE and not (self._stage is Stage.TRAILING and self._playing)
        self._end_playing(is_cut=True)
        self._send(api.VoiceAssistantRequest(start=False))
        self._enter(Stage.IDLE)
        if is_awaited:
            self._host.faults.tell(HUB_IS_AWAY)
            self._sink.volume = self._config.audio.volume
            self._sink.utter("failure")
            self._sink.utter(Streamed("", "", self._notice))

    def _notice(self) -> Iterator[Sound]:
        """There is none before the hub has connected for the first time."""
        with suppress(OSError), self._notice_path.open("rb") as file:
            yield from (Sound(*piece) for piece in read_pieces(file))

    def _keep_notice(self, url: str) -> Iterator[Sound]:
        """It runs in the place of a reply, and plays nothing."""
        content = b"".join(as_wav(sound.samples, sound.rate_hz) for sound in _fetched(url, ""))
        with suppress(OSError):  # the chime and the trouble remain
            write_private(self._notice_path, content)
        yield from ()

    def _end_playing(self, is_cut: bool) -> None:
        if not (playing := self._playing):
            return
        self._playing, has_worked = None, self._sink.last_failure is playing.earlier_failure
        playing.peer.send(api.VoiceAssistantAnnounceFinished(success=has_worked))
        if is_cut:
            self._sink.stop()
        elif playing.reopens and has_worked and not self._is_muted():
            self._start(None)

    def _play(self, peer: Peer, request: Any) -> None:
        if self._playing:
            self._sink.stop()
        self._playing = _Playing(peer, request.start_conversation, self._sink.last_failure)
        self._sink.volume, url = self._config.audio.volume, request.media_id
        is_notice = request.text == AWAY_NOTICE
        sounds = partial(self._keep_notice, url) if is_notice else partial(_fetched, url, request.text)
        self._sink.utter(Streamed(request.text, "", sounds))

    def _on_event(self, kind: int) -> None:
        if kind == api.VOICE_ASSISTANT_STT_START and self._stage is Stage.HEARING:
            self._show_wake()
        elif kind == api.VOICE_ASSISTANT_STT_VAD_END and self._stage is Stage.HEARING:
            self._enter(Stage.TRAILING)
        elif kind == api.VOICE_ASSISTANT_STT_END and self._stage is Stage.TRAILING:
            self._enter(Stage.WAITING)
        elif kind == api.VOICE_ASSISTANT_RUN_END and self._stage is not Stage.STARTING:  # else it is an earlier run's
            self._enter(Stage.IDLE)

    def on_message(self, peer: Peer, message: Any) -> bool:
        """Whether it was one for the relay."""
        match message:
            case api.VoiceAssistantResponse():
                if self._stage is Stage.STARTING:
                    self._enter(Stage.HEARING)
            case api.VoiceAssistantEventResponse():
                self._on_event(message.event_type)
            case api.VoiceAssistantAnnounceRequest():
                self._play(peer, message)
            case api.MediaPlayerCommandRequest(announcement=True, command=api.MEDIA_PLAYER_COMMAND_STOP):
                self._end_playing(is_cut=True)
            case _:
                return False
        return True

    def settle(self) -> None:
        """Does all that follows from the time, and not from the audio."""
        if self._playing:
            self._played_at_s = now_s()
            if not self._sink.is_speaking:
                self._end_playing(is_cut=False)
        if now_s() > self._deadline_s:
            self.lose()
        if self._is_in_exchange and not self.activity:
            self._is_in_exchange = False
            self._sink.set_in_exchange(False)
            self._host.run_hook("done")
