"""One connection's voice pipeline, as Home Assistant would run it. Only the network's thread may use it.

A *run* begins when the device asks for one, and lasts until its request has been answered.
"""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

import aioesphomeapi as esphome
from aioesphomeapi import VoiceAssistantFeature as Feature

from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.esphome.client.clips import Clip, ClipServer
from wakeful.daemon.transports.esphome.client.connection import Facts
from wakeful.daemon.transports.esphome.hub_protocol import STOP_WORD_ID, from_pcm
from wakeful.daemon.transports.interface import Block, Called, Cue, RoomView, Word
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_SAMPLES

_STEP_BYTES = 2 * STEP_SAMPLES
_AFTER_PHRASE_BYTES = 2 * _STEP_BYTES  # the phrase's reverberation tells how near its room is
_MOST_LEAD_BYTES = 2 * 10 * SAMPLE_RATE_HZ
_STALLED_AFTER_S = 4
CONNECTION_LOST = "The connection to the device was lost. Check its power and its network."


class Stage(Enum):
    IDLE = auto()
    WAKING = auto()  # the device streams all the time, and leaves the wake phrase to the hub
    LISTENING = auto()
    THINKING = auto()  # its microphone is off, and it waits for the reply


@dataclass(eq=False)
class Playing:
    """A clip, from when it is offered until the device has played it. The playback thread waits for its end."""

    clip: Clip
    text: str
    reopens: bool  # the microphone, for the answer to a question
    has_ended: threading.Event = field(default_factory=threading.Event)
    ended_at_s: float | None = None
    fault: str = ""


class Pipeline:
    def __init__(
        self,
        client: esphome.APIClient,
        facts: Facts,
        clips: ClipServer,
        on_block: Callable[[object, Block], object],
        on_trouble: Callable[[str], object],
    ) -> None:
        """`on_block` gets each block of audio with the run that it belongs to."""
        self.client, self.facts, self.clips = client, facts, clips
        self._on_block, self._on_trouble = on_block, on_trouble
        self.stage, self._run = Stage.IDLE, object()
        self.is_muted = False  # by the hub
        self._pcm = b""
        self._call: Called | None = None  # until the audio of its wake phrase has come
        self._lead_bytes, self._has_won, self._heard = 0, False, ""
        self._playing: Playing | None = None
        self._has_reopened = False  # it has asked the device to start the next run by itself
        self._watch: asyncio.TimerHandle | None = None

    def subscribe(self) -> None:
        self.client.subscribe_voice_assistant(
            handle_start=self._on_start,
            handle_stop=self._on_stop,
            handle_audio=self._on_audio,
            handle_announcement_finished=self._on_finished,
            wake_word_audio=Feature.WAKE_WORD_AUDIO in self.facts.features,
        )

    def send(self, event: str, **data: str) -> None:
        self.client.send_voice_assistant_event(esphome.VoiceAssistantEventType[f"VOICE_ASSISTANT_{event}"], data)

    def _give(self, pcm: bytes = b"", cue: Cue | None = None) -> None:
        self._on_block(self._run, Block(from_pcm(pcm), now_s(), cue=cue))

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        if self._watch:
            self._watch.cancel()
        if stage is Stage.LISTENING:
            self._watch = asyncio.get_running_loop().call_later(_STALLED_AFTER_S, self._on_stall)

    def _on_stall(self) -> None:
        self._on_trouble(
            "The device's audio stopped in the middle of a request, so nothing was done. Check its network."
        )
        self._give(cue="broken off")
        self.end_run()

    async def _on_start(
        self,
        _conversation: str,
        flags: int,
        _settings: esphome.VoiceAssistantAudioSettings,
        phrase: str | None,
        lead: esphome.VoiceAssistantWakeWordAudio | None = None,
    ) -> int:
        if lead and lead.wake_word_id == STOP_WORD_ID:
            self._give(cue=Word(str(phrase)[:50]))
        else:
            self._enter(Stage.IDLE)
            self._run, self._pcm, self._has_won, self._heard = object(), b"", False, ""
            self._lead_bytes = min(lead.audio_bytes, _MOST_LEAD_BYTES) // 2 * 2 if lead else 0
            # When ESPHome opens its microphone for an answer, it names the wake word of the request before.
            name = "" if self._has_reopened and not lead else phrase or (lead.wake_word_id if lead else "")
            self._has_reopened = False
            self._call = Called(name[:100], round(lead.probability, 3) if lead and lead.probability else 1.0)
            is_waking = flags & esphome.VoiceAssistantCommandFlag.USE_WAKE_WORD
            self._enter(Stage.WAKING if is_waking else Stage.LISTENING)
            # The library sends the response first, and the device must have that before any event.
            asyncio.get_running_loop().call_later(0.001, self._begin, self._run)
            self._call = None if is_waking else self._call
        return 0  # the port for audio over UDP, which is not used

    def _begin(self, run: object) -> None:
        if run is not self._run or self.stage is Stage.IDLE or not self.client.is_connected:
            return
        self.send("RUN_START")
        if self.stage is Stage.WAKING:
            self.send("WAKE_WORD_START")
        elif self.is_muted:
            self.end_run()
        elif not self.facts.is_wakeful:
            self.send("STT_START")

    async def _on_audio(self, data: bytes, _second_channel: bytes | None = None) -> None:
        if self.is_muted or self.stage not in (Stage.WAKING, Stage.LISTENING):
            return
        self._enter(self.stage)
        self._pcm += data
        if self._call and len(self._pcm) >= (due := self._lead_bytes and self._lead_bytes + _AFTER_PHRASE_BYTES):
            start = self._lead_bytes % _STEP_BYTES
            self._give(self._pcm[start:due], self._call._replace(after_samples=(due - self._lead_bytes) // 2))
            self._call, self._pcm = None, self._pcm[due:]
        while not self._call and len(self._pcm) >= _STEP_BYTES:
            self._give(self._pcm[:_STEP_BYTES])
            self._pcm = self._pcm[_STEP_BYTES:]

    async def _on_stop(self, is_aborted: bool) -> None:
        if is_aborted or self._call or self.stage is Stage.WAKING:
            if self.stage in (Stage.LISTENING, Stage.WAKING):
                self._give(cue="broken off")
            self.end_run()
        elif self.stage is Stage.LISTENING:
            self._give(self._pcm, "ended")
            self._enter(Stage.THINKING)

    def _close_microphone(self) -> None:
        if self.stage is Stage.LISTENING:
            self.send("STT_VAD_END")
            self._enter(Stage.THINKING)

    def end_run(self) -> None:
        if self.stage is not Stage.IDLE:
            self._enter(Stage.IDLE)
            self.send("RUN_END")

    def follow(self, run: object, view: RoomView) -> None:
        """The room's state, once it has taken the start of that run."""
        if run is not self._run:
            return
        self._heard = view.heard
        if self.stage is Stage.WAKING:
            if view.is_hearing and not view.is_contested:
                self.send("WAKE_WORD_END")
                self.send("STT_START")
                self._enter(Stage.LISTENING)
        elif self.facts.is_wakeful:
            self._follow_on_satellite(view)
        elif not view.is_hearing and view.activity in ("acting", "speaking", "listening"):
            self._close_microphone()
        elif not view.is_hearing:
            self.end_run()

    def _follow_on_satellite(self, view: RoomView) -> None:
        """It chimes once no nearer room has woken. It goes on sending for as long as the speaker may go on."""
        if self.stage is Stage.IDLE:
            return
        if view.is_hearing and not (view.is_contested or self._has_won):
            self._has_won = True
            self.send("STT_START")
        if not view.is_hearing:
            self.send("STT_VAD_END")
        if not (view.is_hearing or view.may_go_on or view.activity in ("acting", "speaking")):
            self.end_run()
        elif not (view.is_hearing or view.may_go_on):
            self.send("STT_END", text=view.heard)
            self._enter(Stage.THINKING)

    @property
    def awaits_reply(self) -> bool:
        return self.stage in (Stage.LISTENING, Stage.THINKING) and not self.facts.is_wakeful

    def play(self, playing: Playing) -> None:
        """Plays a clip as the reply of the present run, or else as an announcement."""
        self._playing, url = playing, self.clips.offer(playing.clip)
        self._has_reopened = playing.reopens
        if self.awaits_reply:
            self._close_microphone()
            self.send("STT_END", text=self._heard)
            self.send("INTENT_START")
            self.send("INTENT_END", continue_conversation=str(int(playing.reopens)), speech=playing.text)
            self.send("TTS_START", text=playing.text or "…")
            self.send("TTS_END", url=url)
            self.end_run()
        elif Feature.ANNOUNCE in self.facts.features:
            self._announcing = asyncio.create_task(self._announce(url, playing))
        else:
            self._end(playing, "This device plays only answers, so its rings sound in the other rooms.")

    async def _announce(self, url: str, playing: Playing) -> None:
        """The library waits for the end, but that comes through `_on_finished`."""
        with contextlib.suppress(esphome.APIConnectionError):
            announce = self.client.send_voice_assistant_announcement_await_response
            await announce(url, 1, playing.text, start_conversation=playing.reopens)

    def _end(self, playing: Playing, fault: str = "") -> None:
        playing.fault, playing.ended_at_s = playing.fault or fault, playing.ended_at_s or now_s()
        playing.has_ended.set()

    async def _on_finished(self, finished: esphome.VoiceAssistantAnnounceFinished) -> None:
        # An end that comes before the fetch belongs to something earlier. Only Wakeful says whether it worked.
        if playing := self._playing:
            if self.facts.is_wakeful and not finished.success:
                self._end(playing, "The satellite could not play. Run `wakeful doctor` on it.")
            elif playing.clip.fetched_at_s:
                self._end(playing)

    def stop_playing(self, playing: Playing) -> None:
        """Call it after every clip."""
        self.clips.withdraw(playing.clip)
        if not playing.has_ended.is_set() and self.facts.player is not None:
            stop = esphome.MediaPlayerCommand.STOP
            self.client.media_player_command(self.facts.player, command=stop, announcement=True)

    def lose(self) -> None:
        """The connection has ended."""
        self._enter(Stage.IDLE)
        if self._playing:
            self.clips.withdraw(self._playing.clip)
            self._end(self._playing, CONNECTION_LOST)
