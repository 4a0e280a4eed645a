"""An ESPHome voice device that finds its own wake word, as a Voice PE does, and that can be made to fail."""

import contextlib
import io
import threading
import time
from urllib.request import urlopen

import av
from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import VoiceAssistantFeature as Feature

from wakeful.daemon.audio.wav import as_pcm
from wakeful.daemon.transports.esphome.server import Limits, Server, listen

KEY = bytes(range(1, 33))
FEATURES = Feature.VOICE_ASSISTANT | Feature.API_AUDIO | Feature.ANNOUNCE | Feature.START_CONVERSATION
RING_S = 20  # only a ring is longer
_PLAYER, _MUTE = 1, 2


class StockDevice:
    """`played` has each clip's text, length in seconds and URL. Only a ring takes time to play."""

    def __init__(self, features=FEATURES):
        self.features, self.port, self._peer = features, 0, None
        self.played, self.events, self.streamed = [], [], b""
        self.is_frozen = self.is_firewalled = self.is_muted = False
        self.halted, self._text, self._goes_on, self._speech = threading.Event(), "", False, None
        self.plug_in()

    def plug_in(self):
        listener = listen("127.0.0.1", self.port)
        self.port, identity = listener.getsockname()[1], (KEY, "stock", "02:00:00:00:00:01")
        limits = Limits(messages_per_s=1000)
        self._server = Server(
            listener, *identity, lambda work: work(), self._on_message, contextlib.nullcontext(), limits
        )
        self._server.start()

    def unplug(self):
        self._peer = None
        self.halted.set()
        self._server.close()

    @property
    def is_connected(self):
        return self._peer is not None

    def _send(self, *messages):
        if peer := self._peer:
            peer.send(*messages)

    def wake(self, samples, ends=False):
        """It sends the samples when the hub has responded. With `ends`, it then ends the audio itself."""
        self._speech = samples, ends
        self._send(api.VoiceAssistantRequest(start=True, wake_word_phrase="Okay Nabu"))

    def answer_with(self, samples):
        self._speech = samples, False

    def _send_speech(self):
        if self._speech:
            (samples, ends), self._speech = self._speech, None
            blocks = (as_pcm(samples[at : at + 512]) for at in range(0, len(samples), 512))
            self._send(
                *(api.VoiceAssistantAudio(data=one) for one in blocks), *[api.VoiceAssistantAudio(end=True)] * ends
            )

    def _play(self, url, text, goes_on, halted):
        try:
            with urlopen(url) as response, av.open(io.BytesIO(response.read())) as file:
                length_s = sum(frame.samples / frame.rate for frame in file.decode())
        except (OSError, av.FFmpegError):  # the hub has gone, or has withdrawn it
            return
        self.played.append((text, length_s, url))
        time.sleep(0.02)
        halted.wait(0 if text else length_s * (length_s > RING_S))
        self._send(api.VoiceAssistantAnnounceFinished(success=True))
        if goes_on:  # ESPHome names the wake word again
            self._send(api.VoiceAssistantRequest(start=True, wake_word_phrase="Okay Nabu"))

    def _start_playing(self, url, text, goes_on):
        self.halted = threading.Event()
        if not (self.is_firewalled or Feature.SPEAKER in self.features):
            threading.Thread(target=self._play, args=(url, text, goes_on, self.halted), daemon=True).start()

    def _on_event(self, name, data):
        self.events.append(name)
        self._text = data.get("text", self._text)
        self._goes_on = data.get("continue_conversation", str(int(self._goes_on))) == "1"
        if name == "TTS_END":
            self._start_playing(data["url"], self._text, self._goes_on)

    def _on_message(self, peer, message):
        match None if self.is_frozen and message is not None else message:
            case None if message is None and peer is self._peer:
                self._peer = None
                self.halted.set()
            case api.DeviceInfoRequest():
                peer.send(api.DeviceInfoResponse(name="stock", voice_assistant_feature_flags=self.features))
            case api.ListEntitiesRequest():
                form = {"format": "flac", "sample_rate": 48_000, "num_channels": 1, "purpose": 1}
                peer.send(
                    api.ListEntitiesMediaPlayerResponse(key=_PLAYER, name="Media Player", supported_formats=[form]),
                    api.ListEntitiesSwitchResponse(key=_MUTE, name="Mute"),
                    api.ListEntitiesDoneResponse(),
                )
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self._peer = peer
            case api.SwitchCommandRequest():
                self.is_muted = message.state
                peer.send(api.SwitchStateResponse(key=_MUTE, state=message.state))
            case api.VoiceAssistantResponse():
                self._send_speech()
            case api.VoiceAssistantEventResponse():
                name = api.VoiceAssistantEvent.Name(message.event_type).removeprefix("VOICE_ASSISTANT_")
                self._on_event(name, {one.name: one.value for one in message.data})
            case api.VoiceAssistantAnnounceRequest():
                self._start_playing(message.media_id, message.text, message.start_conversation)
            case api.VoiceAssistantAudio():
                self.streamed += message.data
            case api.MediaPlayerCommandRequest(command=api.MEDIA_PLAYER_COMMAND_STOP):
                self.halted.set()
