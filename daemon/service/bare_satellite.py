"""What every satellite has: its identity, its server, its mute switch, and the relay to a Wakeful hub."""

import contextlib
import re
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aioesphomeapi import api_pb2 as api

from wakeful.config import Config
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.transports.esphome import entities
from wakeful.daemon.transports.esphome.choices import Choices
from wakeful.daemon.transports.esphome.hub_protocol import SATELLITE_PROJECT
from wakeful.daemon.transports.esphome.key import make_missing_key, read_key
from wakeful.daemon.transports.esphome.server import Limits, Peer, Server, listen
from wakeful.errors import WakefulError

if TYPE_CHECKING:
    from wakeful.daemon.service.background import Host
    from wakeful.daemon.service.hub_relay import HubRelay


class BareSatellite:
    """Only the audio loop calls it."""

    def __init__(self, config: Config, folder: Path, host: "Host", set_muted: Callable[[bool], object]) -> None:
        """It takes the port at once. Clients wait there until `start`."""
        assert config.satellite
        self.settings, self._config, self._host, self._set_muted = config.satellite, config, host, set_muted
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
        self._followers: set[Peer] = set()
        self._shown: entities.States | None = None
        self._server: Server | None = None
        self.limits = Limits()
        self.hub_relay: HubRelay | None = None  # while it is a hub's room, even if that hub is away

    def _tell_of_new_key(self, config: Config) -> None:
        if file := make_missing_key(config):
            fix = "Run `wakeful pair` to see it, and give it to Home Assistant or the hub."
            self._host.faults.tell(f"The satellite had no key, so one was made in {file}. {fix}")

    def start(self) -> None:
        identity = self._key, self._name, self._choices.mac
        self._server = Server(
            self._listener, *identity, self._host.post, self._on_message, self._announced(), self.limits
        )
        self._server.start()

    def close(self) -> None:
        if server := self._server:
            self._server = None
            server.close()
        self._listener.close()

    @contextlib.asynccontextmanager
    async def _announced(self) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            if self.settings.discovery:
                from wakeful.daemon.transports.discovery import announced

                facts = {"mac": self._choices.mac.replace(":", "").lower(), "friendly_name": self._title}
                facts |= {"project_name": SATELLITE_PROJECT, "api_encryption": "Noise_NNpsk0_25519_ChaChaPoly_SHA256"}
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

    def _choose(self, choices: Choices) -> None:
        if choices != self._choices:
            self._choices = choices
            self._host.in_order.add(partial(self._write, choices), lambda done: done.result())

    def _states(self) -> entities.States:
        raise NotImplementedError

    def _subscribe(self, peer: Peer) -> None:
        """The latest client wins: after a power cut, its old connection still looks open."""
        raise NotImplementedError

    def _unsubscribe(self, peer: Peer | None) -> None:
        if peer and self.hub_relay and peer is self.hub_relay.peer:
            self.hub_relay.lose()
            self.hub_relay.peer = None

    def _on_other_message(self, peer: Peer, message: Any) -> None:
        """One that only Home Assistant sends."""

    def settle(self) -> None:
        if self.hub_relay:
            self.hub_relay.settle()
        if self._followers and (states := self._states()) != self._shown:
            self._shown = states
            for peer in self._followers:
                peer.send(*states.messages())

    def _on_message(self, peer: Peer, message: Any) -> None:
        relay = self.hub_relay
        if not self._server or (relay and peer is relay.peer and relay.on_message(peer, message)):
            return
        match message:
            case None:
                self._followers.discard(peer)
                self._unsubscribe(peer)
            case api.DeviceInfoRequest():
                area = self._config.room or ""
                peer.send(entities.device_info(self._name, self._title, self._choices.mac, area, peer.is_hub))
            case api.ListEntitiesRequest():
                peer.send(*entities.entity_list())
            case api.SubscribeStatesRequest():
                self._followers.add(peer)
                peer.send(*self._states().messages())
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self._subscribe(peer)
            case api.SubscribeVoiceAssistantRequest():
                self._unsubscribe(peer)
            case api.SwitchCommandRequest(key=entities.MUTE):
                self._set_muted(message.state)
            case _:
                self._on_other_message(peer, message)
