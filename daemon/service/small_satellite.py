"""The daemon of a satellite that is only a hub's room. Of the models, it loads just the wake detector."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

from wakeful.config import Config
from wakeful.daemon.service.background import Host, InOrder
from wakeful.daemon.service.bare_satellite import BareSatellite
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.hooks import Hooks
from wakeful.daemon.service.hub_relay import HubRelay
from wakeful.daemon.service.state_file import StateFile, read_state, set_muted
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.daemon.system import systemd
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.daemon.transports.esphome import entities
from wakeful.daemon.transports.esphome.server import Peer
from wakeful.daemon.transports.interface import Activity, RoomView
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.room_device import LocalDevice
from wakeful.errors import InputError, ServiceError, WakefulError
from wakeful.events import Event, Ready, Status, Trouble
from wakeful.models.languages.interface import language

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Reporter

_TURN_S, _REQUEST_S = 0.4, 15
_RESTART = "This satellite reads its config only when it starts. Restart it: systemctl --user restart wakeful"
_NOT_CONNECTED = "No hub is connected. Name this satellite under `rooms` in the hub's config."


class _Server(BareSatellite):
    state: StateFile

    def _states(self) -> entities.States:
        return entities.States(
            "idle", False, self.state.is_muted, self._config.audio.volume, self._config.wake.sensitivity
        )

    def _subscribe(self, peer: Peer) -> None:
        assert self.hub_relay
        if peer.is_hub:
            self._unsubscribe(self.hub_relay.peer)
            self.hub_relay.peer = peer
        else:
            self._host.faults.tell("A client that is no Wakeful hub wants this satellite. For that, remove `hub_only`.")


class SmallSatellite:
    def __init__(
        self, config: Config, inbox: Inbox, capture: Capture, control: ControlServer, reporter: "Reporter"
    ) -> None:
        self._config, self._inbox, self._control, self._reporter = config, inbox, control, reporter
        self.faults, self.post, self._counters = inbox.faults, inbox.post, Counters()
        self._hooks, self._path = Hooks(config, self.faults), state_folder() / "state.json"
        self._host = Host(self.post, InOrder(self.post), self._emit, self._hooks.run, self.faults, self._counters)
        self._state, self._device = self._read_state(), LocalDevice(config, capture, self.faults)
        self._server = _Server(config, state_folder(), self._host, partial(self._set_muted, by_client=True))
        self._relay = HubRelay(
            self._device.source, self._device.sink, self._host, state_folder(), lambda: self.is_muted
        )
        self._server.state, self._server.hub_relay = self._state, self._relay
        registry = WakeRegistry(config)
        stop_words = [word for code in ("en", *config.language.heard) for word in language(code).all_of("ring_words")]
        self._relay.use(registry.lone_detector(stop_words), config)
        self.phrases = [phrase.text for phrase in registry.phrases]
        for warning in registry.phrase_warnings():
            reporter.warn(warning)
        self.activity: Activity = "starting"
        self._openings, self._is_ready, self._is_stopping = 0, False, False
        give_back_memory()

    @property
    def is_muted(self) -> bool:
        return self._state.is_muted

    def is_muted_in(self, room: str | None) -> bool:
        return self.is_muted

    def _read_state(self) -> StateFile:
        try:
            state = read_state(self._path)
        except (OSError, ValueError):
            raise InputError(f"{self._path} is damaged or from a newer Wakeful. Move it away.") from None
        if kinds := [name for name in ("timers", "alarms", "reminders") if state.skills.get(name)]:
            cause = f"This machine's own {' and '.join(kinds)} do not ring with `satellite.hub_only`."
            self.faults.tell(f"{cause} `wakeful show {kinds[0]}` lists them. Set them again through the hub.")
        return state

    def _emit(self, event: Event) -> None:
        self._counters.count(event)
        self._reporter.report(event)
        self._control.publish(event)
        if isinstance(event, Trouble):
            self._hooks.run("trouble", message=event.message)

    def _set_muted(self, is_muted: bool, by_client: bool = False) -> None:
        if fault := set_muted(self._state, is_muted, by_client):
            self.faults.tell(fault)
        self._relay.break_off()
        try:
            write_private(self._path, self._state.content())
        except OSError as error:
            self.faults.tell(
                f"Cannot write {self._path}: {error.strerror}. Free some space, or a restart loses the mute."
            )

    def meter(self) -> tuple[str | None, str, float | None, float]:
        return None, self.activity, self._device.level_db, 0

    def _status(self) -> Status:
        return Status(
            state=self.activity,
            muted=self.is_muted,
            device=self._device.microphone,
            output=self._device.loudspeaker,
            level_db=self._device.level_db,
            volume=self._config.audio.volume,
            phrases=tuple(self.phrases),
            timers=(),
            faults=(*self.faults.present.values(), *[_NOT_CONNECTED] * (not self._relay.peer)),
            counters=dict(self._counters.counts),
            timings={},
            uptime_s=round(now_s() - self._counters.started_s, 1),
            pid=os.getpid(),
        )

    def _in_loop(self, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                done.set_result(work())
            except WakefulError as error:
                done.set_exception(error)

        done = Future[object]()
        self.post(run)
        done.result(_REQUEST_S)

    def _answer(self, request: dict[str, Any]) -> Iterator[Event]:
        match command := request.get("command"):
            case "mute" | "unmute":
                self._in_loop(partial(self._set_muted, command == "mute"))
                yield self._status()
            case "status":
                yield self._status()
            case "talk":
                self._in_loop(self._relay.push_to_talk)
            case "reload":
                raise ServiceError(_RESTART)
            case _:
                raise ServiceError("This satellite has only status, events, mute, unmute and talk. Ask the hub.")

    def reload(self) -> None:
        self.faults.tell(_RESTART)

    def _turn(self) -> None:
        device, relay = self._device, self._relay
        for message in self._inbox.handle(0 if device.has_audio_waiting else _TURN_S):
            self._emit(Trouble(message))
        if (openings := device.follow()) != self._openings:
            self._openings = openings
            relay.break_off()
        can_hear = bool(openings) and "microphone" not in self.faults.present
        if can_hear and not self._is_ready:
            self._emit(Ready())
        self._is_ready = can_hear
        with self.faults.guarding("Listening"):
            relay.hear_next()
            self._server.settle()
        activity: Activity = relay.activity or ("muted" if self.is_muted else "waiting" if can_hear else "deaf")
        device.show(RoomView(activity, can_hear and not self.is_muted, relay.front_end.steps_to_gather))
        if activity != self.activity:
            self.activity = activity
            systemd.notify(f"STATUS={activity}")
            self._hooks.run("state", state=activity)
            if activity == "waiting":
                give_back_memory()

    def stop(self) -> None:
        """A signal handler may call it."""
        self._is_stopping = True
        self._inbox.nudge()

    def run(self) -> None:
        """Runs until `stop`, or a fault that waiting cannot mend."""
        self._device.set_muted(self.is_muted)  # this drops the audio from before it listened
        self._server.start()
        self._control.start(self._answer)
        systemd.notify("READY=1")
        watchdog = systemd.Watchdog()
        try:
            while not self._is_stopping:
                self._turn()
                watchdog.feed()
        finally:
            systemd.notify("STOPPING=1")
            self._server.close()
            self._device.close()
            self._hooks.run("state", state="stopped")
            self._hooks.close()
