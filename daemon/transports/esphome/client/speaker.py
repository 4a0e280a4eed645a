"""A device's loudspeaker, as the playback queue uses it."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
import soxr
from aioesphomeapi import VoiceAssistantFeature as Feature

from wakeful.daemon.audio.wav import as_pcm, as_wav
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.esphome.client.clips import Clip
from wakeful.daemon.transports.esphome.client.connection import Facts
from wakeful.daemon.transports.esphome.client.encoding import encoded
from wakeful.daemon.transports.esphome.client.link import IN_USE, Link
from wakeful.daemon.transports.esphome.client.pipeline import CONNECTION_LOST, Pipeline, Playing
from wakeful.daemon.transports.esphome.hub_protocol import AWAY_NOTICE
from wakeful.daemon.transports.interface import Utterance
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker, Sound
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue
from wakeful.errors import DeviceError
from wakeful.events import Reply
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_FETCH_S, _END_S = 5, 8  # how late a device may be in fetching a clip, and in ending it
_AHEAD_S = 4  # of the device, by which a stream is made
_RING_ROUND_S, _RING_GAP_S = 30, 1  # some devices hear no wake phrase while they play
# ESPHome reports an end after 2 s if it has not begun to play. Only a later one can be the user's doing.
_SURELY_BEGUN_S, _LEFT_UNPLAYED_S = 3, 1
_SPEAKER_BYTES, _SPEAKER_AHEAD_S = 1024, 0.35  # ESPHome's own speaker has a buffer of half a second
_POLL_S = 0.02
_SILENCE = Sound(np.zeros(SAMPLE_RATE_HZ // 10, np.float32), SAMPLE_RATE_HZ)


class AwayNotice(Reply):
    """What a Wakeful satellite is to say while its hub is away. It keeps the sound, and does not play it now."""


class _Delivery:
    """The delivery of one clip. Only the playback thread uses it."""

    def __init__(self, link: Link, playing: Playing, loudspeaker: Loudspeaker) -> None:
        self._link, self._playing, self._loudspeaker, self._pipeline = link, playing, loudspeaker, link.pipeline
        self._began_s, self._length_s = math.inf, 0.0

    @property
    def _elapsed_s(self) -> float:
        return now_s() - self._began_s

    @property
    def was_cut_short(self) -> bool:
        """Whether somebody in the room stopped the clip."""
        has_ended = self._playing.has_ended.is_set() and not self._loudspeaker.was_stopped
        played_s = (self._playing.ended_at_s or 0) - (self._playing.clip.fetched_at_s or math.inf)
        return has_ended and _SURELY_BEGUN_S < played_s < self._length_s - _LEFT_UNPLAYED_S

    def begin(self) -> None:
        if self._began_s == math.inf and not self._loudspeaker.was_stopped:
            self._began_s = now_s()
            self._link.do(lambda pipeline: pipeline.play(self._playing))

    def wait(self, until_s: float) -> bool:
        """False if the clip is over before it has played for so long."""
        playing = self._playing
        while not (playing.has_ended.is_set() or self._loudspeaker.was_stopped):
            if self._link.pipeline is not self._pipeline:
                raise DeviceError(CONNECTION_LOST)
            if self._elapsed_s > _FETCH_S and not playing.clip.fetched_at_s and self._pipeline:
                self._link.reconnect()
                port = self._pipeline.clips.port
                raise DeviceError(
                    f"The device did not fetch its audio. Let it reach this machine's port {port}. {IN_USE}"
                )
            if self._elapsed_s >= until_s:
                return True
            playing.has_ended.wait(_POLL_S)
        if playing.fault:
            raise DeviceError(playing.fault)
        return False

    def measured(self, sounds: Iterable[Sound], most_s: float) -> Iterator[Sound]:
        for sound in sounds:
            self._length_s += len(sound.samples) / sound.rate_hz
            yield sound
            if self._length_s >= most_s or (self._began_s < math.inf and not self.wait(self._length_s - _AHEAD_S)):
                return

    def send(self, parts: Iterable[bytes], is_stream: bool) -> None:
        clip = self._playing.clip
        for part in parts:
            self._link.do(partial(lambda part, _: clip.add(part), part))
            if is_stream:
                self.begin()
        self._link.do(lambda _: clip.add(b"", is_last=True))
        self.begin()
        if self.wait(max(self._length_s, self._elapsed_s) + _END_S):
            raise DeviceError("The device did not say that it had played its audio. Restart it.")

    def send_to_speaker(self, sounds: Iterable[Sound]) -> None:
        """For a device with no media player, which takes a reply over the connection itself."""
        pcm = b"".join(as_pcm(soxr.resample(one.samples, one.rate_hz, SAMPLE_RATE_HZ)) for one in sounds)
        self._playing.clip.fetched_at_s = now_s()
        self.begin()
        self._link.do(lambda pipeline: pipeline.send("TTS_STREAM_START"))
        for at in range(0, len(pcm), _SPEAKER_BYTES):
            if not self.wait(at / 2 / SAMPLE_RATE_HZ - _SPEAKER_AHEAD_S):
                break
            part = pcm[at : at + _SPEAKER_BYTES]
            self._link.do(partial(lambda part, pipeline: pipeline.client.send_voice_assistant_audio(part), part))
        self._link.do(lambda pipeline: pipeline.send("TTS_STREAM_END"))
        self.wait(len(pcm) / 2 / SAMPLE_RATE_HZ)
        self._playing.has_ended.set()

    def close(self) -> None:
        self._link.do(lambda pipeline: pipeline.stop_playing(self._playing))
        if self._loudspeaker.was_stopped and self._began_s < math.inf:
            self._playing.has_ended.wait(0.3)  # or the device's word of this end would pass for that of the next


class RemoteQueue(PlaybackQueue):
    """A room's `AudioSink` on an ESPHome device."""

    def __init__(self, link: Link, faults: Faults, on_cut: Callable[[], object]) -> None:
        """`on_cut` is called when somebody has stopped the sound on the device itself."""
        super().__init__("default", faults)
        self._link, self._on_cut = link, on_cut
        self.wants_answer = self.has_invited = False  # whether the microphone should open, and has been asked to

    def utter(self, utterance: Utterance) -> None:
        """A device that has woken makes its own sound."""
        if utterance != "wake":
            super().utter(utterance)

    def invite(self, with_chime: bool) -> None:
        """Has the device open its microphone, which it does only at the end of something that it has played."""
        self.has_invited = True
        super().utter("wake" if with_chime else "nothing")

    def _may_join(self, utterance: Utterance) -> bool:
        return utterance != "ring" and not any(isinstance(one, AwayNotice) for one in (utterance, *self._sounding))

    def _is_ring_streamed(self, facts: Facts) -> bool:
        """A station or noise comes only as fast as it plays."""
        return facts.is_wakeful or callable(self._ring.sound)

    def _deliver(self, pipeline: Pipeline, delivery: _Delivery, loudspeaker: Loudspeaker, is_ring: bool) -> None:
        facts, is_stream = pipeline.facts, is_ring and self._is_ring_streamed(pipeline.facts)
        made = itertools.chain(self._sounds(loudspeaker), [_SILENCE])
        sounds = delivery.measured(made, _RING_ROUND_S if is_ring and not is_stream else math.inf)
        if facts.is_wakeful:
            delivery.begin()  # it opens its loudspeaker while the first sentence is made
            delivery.send((as_wav(one.samples, one.rate_hz) for one in sounds), is_stream=True)
        elif Feature.SPEAKER in facts.features and pipeline.awaits_reply:
            delivery.send_to_speaker(sounds)
        else:
            delivery.send(encoded(sounds, facts.form, is_stream), is_stream)

    def _play(self, loudspeaker: Loudspeaker) -> None:
        if not (pipeline := self._link.pipeline):
            raise DeviceError(CONNECTION_LOST)
        first, *others = self._pending() or ["nothing"]
        joined = [first, *itertools.takewhile(self._may_join, others)]
        text = (
            AWAY_NOTICE
            if isinstance(first, AwayNotice)
            else " ".join(one.text for one in joined if isinstance(one, Reply))
        )
        reopens = self.wants_answer and text != AWAY_NOTICE
        self.has_invited |= reopens
        clip = Clip("wav" if pipeline.facts.is_wakeful else pipeline.facts.form.extension)
        delivery = _Delivery(self._link, Playing(clip, text, reopens), loudspeaker)
        try:
            self._deliver(pipeline, delivery, loudspeaker, first == "ring")
            if delivery.was_cut_short and not pipeline.facts.is_wakeful:
                self._on_cut()
        finally:
            delivery.close()
            self._ring_from_s = now_s() + _RING_GAP_S * (first == "ring")

    def _report(self, error: DeviceError, started_s: float) -> None:
        """A lost connection has been told already, and the room is reachable again as soon as it is back."""
        if str(error) == CONNECTION_LOST:
            self._ring_from_s = now_s() + _RING_GAP_S
        else:
            super()._report(error, started_s)
