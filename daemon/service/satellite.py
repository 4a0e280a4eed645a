"""A room as a device in Home Assistant: its entities, its wake words and its timers."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aioesphomeapi import api_pb2 as api

from wakeful.config import Config
from wakeful.daemon.service.background import Host
from wakeful.daemon.service.bare_satellite import BareSatellite
from wakeful.daemon.service.relay import Relay
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import RoomState
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.transports.esphome import entities
from wakeful.daemon.transports.esphome.choices import Choices, wake_words
from wakeful.daemon.transports.esphome.key import read_key
from wakeful.daemon.transports.esphome.media import MediaPlayer
from wakeful.daemon.transports.esphome.server import Peer

_VOLUME_STEP = 0.1


class Satellite(BareSatellite):
    """Only the audio loop calls it."""

    def __init__(
        self, config: Config, folder: Path, state: RoomState, host: Host, set_muted: Callable[[bool], object]
    ) -> None:
        """It takes the port at once. Clients wait there until `serve` is given a room."""
        super().__init__(config, folder, host, set_muted)
        self._state = state
        self._player = MediaPlayer(lambda: self._config.audio.output, host.faults.tell)

    def fits(self, config: Config) -> bool:
        """Whether it can go on after a reload. If the new key cannot be read, it raises, and the old one stays."""
        if config.satellite:
            self._tell_of_new_key(config)
        return config.satellite is not None and read_key(config) == self._key and config.satellite == self.settings

    def serve(self, room: Room) -> None:
        """Call it again after a reload."""
        self._room, self._config = room, room.assistant.config
        self._apply_choices()
        if not self._server:
            self._relay = room.relay = Relay(room, self._host, self._state.skills.context.clock, lambda: room.can_hear)
            self.start()

    def close(self) -> None:
        self._player.stop()
        if self._server:
            self._relay.lose("The satellite was closed.")
            self._room.relay = self._room.hub_relay = None
        super().close()

    def _apply_choices(self) -> None:
        room = self._room
        room.wake_on(self._choices.active(room.assistant.registry.phrases, self._config.wake.sensitivity))
        if not self._choices.has_hub:
            self.hub_relay = room.hub_relay = None
            return
        from wakeful.daemon.service.hub_relay import HubRelay

        self.hub_relay = room.hub_relay = self.hub_relay or HubRelay(
            room.source, room.sink, self._host, self._path.parent, lambda: self._state.is_muted
        )
        self.hub_relay.use(room.assistant.detector, self._config)

    def _choose(self, choices: Choices) -> None:
        if choices != self._choices:
            super()._choose(choices)
            self._apply_choices()

    def _states(self) -> entities.States:
        # The protocol has a state for announcing, but Home Assistant fails on it.
        player = "playing" if self._relay.is_announcing else self._player.state
        sensitivity = self._choices.sensitivity_with(self._config.wake.sensitivity)
        volume = self._state.skills.context.volume
        return entities.States(player, self._player.is_muted, self._state.is_muted, volume, sensitivity)

    def settle(self) -> None:
        self._player.volume, self._player.is_ducked = self._state.skills.context.volume, bool(self._room.activity)
        super().settle()

    def _subscribe(self, peer: Peer) -> None:
        self._unsubscribe(self._relay.peer)
        self._unsubscribe(self.hub_relay.peer if self.hub_relay else None)
        self._choose(self._choices.model_copy(update={"has_hub": peer.is_hub}))
        (self.hub_relay or self._relay).peer = peer

    def _on_other_message(self, peer: Peer, message: Any) -> None:
        match message:
            case api.VoiceAssistantResponse() if peer is self._relay.peer:
                self._relay.on_response(message)
            case api.VoiceAssistantEventResponse() if peer is self._relay.peer:
                self._relay.on_event(message)
            case api.VoiceAssistantAnnounceRequest():
                urls = [message.preannounce_media_id, message.media_id]
                self._relay.announce(urls, message.text, message.start_conversation, peer)
            case api.VoiceAssistantTimerEventResponse():
                self._on_timer(message)
            case api.VoiceAssistantConfigurationRequest():
                peer.send(self._wake_words())
            case api.VoiceAssistantSetConfiguration():
                self._choose(self._choices.selecting(message.active_wake_words, self._room.assistant.registry.phrases))
            case api.NumberCommandRequest(key=entities.VOLUME):
                self._set_volume(message.state / 100)
            case api.NumberCommandRequest(key=entities.SENSITIVITY) if 0 <= message.state <= 1:
                changes = {
                    "sensitivity": round(message.state, 3),
                    "configured_sensitivity": self._config.wake.sensitivity,
                }
                self._choose(self._choices.model_copy(update=changes))
            case api.MediaPlayerCommandRequest(key=entities.MEDIA_PLAYER):
                self._on_player_command(message)

    def _unsubscribe(self, peer: Peer | None) -> None:
        super()._unsubscribe(peer)
        if peer and peer is self._relay.peer:
            self._relay.lose()
            self._relay.peer = None

    def _wake_words(self) -> Any:
        phrases = self._room.assistant.registry.phrases
        texts, shown = wake_words(phrases), self._choices.shown(phrases)
        self._choose(self._choices.model_copy(update={"selected": shown}))  # its selects now hold these
        return api.VoiceAssistantConfigurationResponse(
            available_wake_words=[
                {"id": one, "wake_word": text, "trained_languages": ["en"]} for one, text in texts.items()
            ],
            active_wake_words=shown,
            max_active_wake_words=len(texts),
        )

    def _on_timer(self, event: Any) -> None:
        change = {api.VOICE_ASSISTANT_TIMER_CANCELLED: "cancelled", api.VOICE_ASSISTANT_TIMER_FINISHED: "finished"}
        state = change.get(event.event_type, "running" if event.is_active else "paused")
        slots = {
            "id": event.timer_id,
            "name": event.name,
            "length_s": event.total_seconds,
            "left_s": event.seconds_left,
        }
        self._state.skills.handle(Command("", "SharedTimerChanged", slots | {"state": state}))

    def _set_volume(self, volume: float) -> None:
        if math.isfinite(volume):
            self._state.skills.context.volume = round(min(max(volume, 0), 1), 3)

    def _on_player_command(self, request: Any) -> None:
        player, volume = self._player, self._state.skills.context.volume
        if request.has_volume:
            self._set_volume(request.volume)
        if request.has_media_url and request.announcement:
            self._relay.announce([request.media_url], "", False, None)
        elif request.has_media_url:
            player.play(request.media_url)
        match request.command if request.has_command else None:
            case api.MEDIA_PLAYER_COMMAND_PLAY:
                player.resume()
            case api.MEDIA_PLAYER_COMMAND_PAUSE:
                player.pause()
            case api.MEDIA_PLAYER_COMMAND_TOGGLE:
                (player.pause if player.state == "playing" else player.resume)()
            case api.MEDIA_PLAYER_COMMAND_STOP if self._relay.is_announcing:
                self._relay.cancel()
                self._room.responder.interrupt()
            case api.MEDIA_PLAYER_COMMAND_STOP:
                player.stop()
            case api.MEDIA_PLAYER_COMMAND_MUTE | api.MEDIA_PLAYER_COMMAND_UNMUTE:
                player.is_muted = request.command == api.MEDIA_PLAYER_COMMAND_MUTE
            case api.MEDIA_PLAYER_COMMAND_VOLUME_UP | api.MEDIA_PLAYER_COMMAND_VOLUME_DOWN:
                self._set_volume(
                    volume + _VOLUME_STEP * (1 if request.command == api.MEDIA_PLAYER_COMMAND_VOLUME_UP else -1)
                )
