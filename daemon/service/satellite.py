"""A room as a device in Home Assistant: its entities, its wake words and its timers."""

import contextlib
import math
import re
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import Any

from aioesphomeapi import api_pb2 as api

from wakeful.config import Config
from wakeful.daemon.service.background import Host
from wakeful.daemon.service.relay import Relay
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import RoomState
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.transports.esphome import entities
from wakeful.daemon.transports.esphome.choices import Choices, wake_words
from wakeful.daemon.transports.esphome.key import make_missing_key, read_key
from wakeful.daemon.transports.esphome.media import MediaPlayer
from wakeful.daemon.transports.esphome.server import Limits, Peer, Server, listen
from wakeful.errors import WakefulError

_VOLUME_STEP = 0.1


class Satellite:
    """Makes a room a voice satellite of Home Assistant. Only the audio loop calls it."""

    def __init__(
        self, config: Config, folder: Path, state: RoomState, host: Host, set_muted: Callable[[bool], object]
    ) -> None:
        """It takes the port at once. Clients wait there until `serve` is given a room."""
        assert config.satellite
        self.settings, self._state, self._host, self._set_muted = config.satellite, state, host, set_muted
        self._tell_of_new_key(config)
        self._key, self._path = read_key(config), folder / "satellite.json"
        self._choices = Choices.read(self._path)
        if not self._path.exists():
            self._write(self._choices)
        self._title = self.settings.name or config.room or "Wakeful"
        words = re.findall("[a-z0-9]+", self._title.lower().removeprefix("wakeful"))
        self._name = (
            "-".join(["wakeful", *words])[:24].rstrip("-") + "-" + self._choices.mac[-8:].replace(":", "").lower()
        )
        self._listener = listen(str(self.settings.host), self.settings.port)
        self.port: int = self._listener.getsockname()[1]
        self._player = MediaPlayer(lambda: self._config.audio.output, host.faults.tell)
        self._followers: set[Peer] = set()
        self._shown: entities.States | None = None
        self._server: Server | None = None
        self.limits = Limits()

    @property
    def _config(self) -> Config:
        return self._room.assistant.config

    def _tell_of_new_key(self, config: Config) -> None:
        if file := make_missing_key(config):
            fix = "Run `wakeful pair` to see it, and give it to Home Assistant."
            self._host.faults.tell(f"The satellite had no key, so one was made in {file}. {fix}")

    def fits(self, config: Config) -> bool:
        """Whether it can go on after a reload. If the new key cannot be read, it raises, and the old one stays."""
        if config.satellite:
            self._tell_of_new_key(config)
        return config.satellite is not None and read_key(config) == self._key and config.satellite == self.settings

    def serve(self, room: Room) -> None:
        """Starts to serve a room. Call it again after a reload."""
        self._room = room
        self._apply_choices()
        if not self._server:
            self._relay = room.relay = Relay(room, self._host, self._state.skills.context.clock, lambda: room.can_hear)
            identity = self._key, self._name, self._choices.mac
            self._server = Server(
                self._listener, *identity, self._host.post, self._on_message, self._announced(), self.limits
            )
            self._server.start()

    def close(self) -> None:
        self._player.stop()
        if self._server:
            self._relay.lose("The satellite was closed.")
            self._room.relay, server, self._server = None, self._server, None
            server.close()
        self._listener.close()

    @contextlib.asynccontextmanager
    async def _announced(self) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            if self.settings.discovery:
                from wakeful.daemon.transports.discovery import announced

                facts = {"mac": self._choices.mac.replace(":", "").lower(), "friendly_name": self._title}
                facts |= {"api_encryption": "Noise_NNpsk0_25519_ChaChaPoly_SHA256"}
                where = str(self.settings.host), self.port
                try:
                    await stack.enter_async_context(announced("_esphomelib", self._name, *where, facts))
                except WakefulError as error:
                    self._host.faults.tell(f"{error} Add the satellite to Home Assistant by its address.")
            yield

    def _write(self, choices: Choices) -> None:
        try:
            write_private(self._path, choices.model_dump_json(indent=1).encode())
        except OSError as error:
            fix = "Free some space there, or a restart loses the satellite's settings."
            self._host.faults.tell(f"Cannot write {self._path}: {error.strerror}. {fix}")

    def _apply_choices(self) -> None:
        phrases = self._choices.active(self._room.assistant.registry.phrases, self._config.wake.sensitivity)
        self._room.wake_on(phrases)

    def _choose(self, choices: Choices) -> None:
        if choices != self._choices:
            self._choices = choices
            self._apply_choices()
            self._host.in_order.add(partial(self._write, choices), lambda done: done.result())

    def _states(self) -> entities.States:
        # The protocol has a state for announcing, but Home Assistant fails on it.
        player = "playing" if self._relay.is_announcing else self._player.state
        sensitivity = self._choices.sensitivity_with(self._config.wake.sensitivity)
        volume = self._state.skills.context.volume
        return entities.States(player, self._player.is_muted, self._state.is_muted, volume, sensitivity)

    def settle(self) -> None:
        self._player.volume, self._player.is_ducked = self._state.skills.context.volume, bool(self._room.activity)
        if self._followers and (states := self._states()) != self._shown:
            self._shown = states
            for peer in self._followers:
                peer.send(*states.messages())

    def _on_message(self, peer: Peer, message: Any) -> None:
        if not self._server:
            return
        match message:
            case None:
                self._followers.discard(peer)
                self._unsubscribe(peer)
            case api.DeviceInfoRequest():
                area = self._config.room or ""
                peer.send(entities.device_info(self._name, self._title, self._choices.mac, area))
            case api.ListEntitiesRequest():
                peer.send(*entities.entity_list())
            case api.SubscribeStatesRequest():
                self._followers.add(peer)
                peer.send(*self._states().messages())
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                # The latest client wins: after a power cut, Home Assistant's old connection still looks open.
                self._unsubscribe(self._relay.peer)
                self._relay.peer = peer
            case api.SubscribeVoiceAssistantRequest():
                self._unsubscribe(peer)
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
            case api.SwitchCommandRequest(key=entities.MUTE):
                self._set_muted(message.state)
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
