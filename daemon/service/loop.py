"""The daemon's main loop. All that can block happens on other threads, which post their results here."""

import queue
import threading
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol, get_args

from wakeful.config import Config
from wakeful.daemon.service import control_requests
from wakeful.daemon.service.background import Host, InOrder, Receipt
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.hooks import Hooks
from wakeful.daemon.service.hosted_room import HostedRoom
from wakeful.daemon.service.loader import Loader
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system import systemd
from wakeful.daemon.system.clock import Clock, now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.system.private_files import state_folder
from wakeful.daemon.transports.interface import Activity, Busy, RoomDevice
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.room_device import LocalDevice
from wakeful.errors import WakefulError
from wakeful.events import Event, Trouble
from wakeful.models.voice.speaking import Voice
from wakeful.rooms_config import room_named

if TYPE_CHECKING:
    from wakeful.daemon.service.calls import Calls
    from wakeful.daemon.service.satellite import Satellite

_SAVE_EVERY_S = 5  # for changes that come with no event, and for another try on a full disk
_LAST_SAVE_S = 2
_GIVE_BACK_EVERY_S = 10  # a reload, the page, a rejected wake or a reply that was cut short may have left memory behind
_TURN_S = 0.55  # at most, with no audio. It is longer than a microphone gathers its blocks.


class Reporter(Protocol):
    def report(self, event: Event) -> None: ...

    def warn(self, message: str) -> None: ...


class Daemon:
    def __init__(
        self,
        registry: ModelRegistry,
        read_config: Callable[[], Config],
        inbox: Inbox,
        capture: Capture | None,
        control: ControlServer,
        reporter: Reporter,
    ) -> None:
        """The registry need not have loaded its models: audio waits in the queue while they load.

        `capture` is the microphone of a config with no `rooms`, if that has been opened ahead.
        """
        self.config, self.faults, self.post = registry.config, inbox.faults, inbox.post
        self._inbox, self._early_capture, self._control, self._reporter = inbox, capture, control, reporter
        self.counters, self.in_order = Counters(), InOrder(self.post)
        self.hooks = Hooks(self.config, self.faults, self._around_hook)
        self.state = SavedState(state_folder(), registry, Clock(), self.faults)
        self.loader = Loader(registry, read_config, self.faults, self._offer, self._offer_voice)
        self.is_loaded = threading.Event()
        self.activity: Activity = "starting"
        self.rooms: dict[str | None, HostedRoom] = {}  # replaced whole, so any thread may read it
        self._addresses: dict[str | None, object] = {}  # with which each room's device was opened
        self._offered: queue.SimpleQueue[Assistant] = queue.SimpleQueue()
        self._assistant: Assistant | None = None
        self._voice: Voice | None = None
        self._saved_at_s = self._gave_back_at_s = 0.0
        self._has_begun_loading = self._is_stopping = False
        self._watchdog = systemd.Watchdog()
        self.config_followers: list[Callable[[Config], object]] = []  # called on the loader's thread
        self.observers: list[Callable[[Event, Receipt | None], object]] = []  # of the rooms' events. Replace it whole
        self.page_address: str | None = None
        self.is_idle = inbox.is_idle
        self._arrange_rooms()
        self._satellite = self._new_satellite()

    def hosted(self, name: object = None) -> HostedRoom:
        """The room of that name, or else the first."""
        rooms = self.rooms
        return next(iter(rooms.values())) if name is None else rooms[room_named(name, [*filter(None, rooms)])]

    @property
    def phrases(self) -> list[str]:
        return [phrase.text for phrase in self.loader.registry.phrases]

    def meter(self) -> tuple[str | None, str, float | None, float]:
        """The name, activity, level and wake score of the room where something is going on, or else of the first."""
        hosted = min(self.rooms.values(), key=lambda one: one.activity not in get_args(Busy))
        return hosted.name, hosted.activity, hosted.device.level_db, hosted.room.wake_score if hosted.is_loaded else 0

    def is_muted_in(self, room: str | None) -> bool:
        return self.hosted(room).state.is_muted

    def reload(self) -> None:
        self.loader.reload()

    @cached_property
    def _calls(self) -> "Calls":
        from wakeful.daemon.service.calls import Calls

        return Calls()

    def _around_hook(self, name: str, run: Callable[[], None], room: str | None) -> None:
        self.rooms.get(room, self.hosted()).state.skills.around_hook(name, run)

    def _open_device(self, name: str | None, faults: Faults) -> RoomDevice:
        config = self.config.for_room(name)
        device: RoomDevice
        if name and config.rooms[name].esphome:
            from wakeful.daemon.transports.esphome.client.device import EsphomeDevice

            device = EsphomeDevice(config, faults, self._inbox.nudge)
        else:
            capture, self._early_capture = self._early_capture, None
            if not capture:
                (capture := Capture(config.audio, self._inbox, waits=True, faults=faults)).start()
            device = LocalDevice(config, capture, faults)
        if self._voice:
            device.sink.use(self._voice)
        return device

    def _new_room(self, name: str | None) -> HostedRoom:
        def tell(message: str) -> None:
            self.post(lambda: self.emit(Trouble(message, room=name)))

        faults = Faults(tell) if name else self.faults
        run_hook = partial(self.hooks.run, room=name) if name else self.hooks.run
        host = Host(self.post, self.in_order, self.emit, run_hook, faults, self.counters, self._observe)
        hosted = HostedRoom(
            self.state.rooms[name], self._open_device(name, faults), host, self._calls if name else None
        )
        hosted.offered = self._assistant
        return hosted

    def _address_of(self, name: str | None) -> object:
        room = self.config.rooms.get(name or "")
        return (room.esphome, room.key, room.reply_port) if room else None

    def _arrange_rooms(self) -> None:
        """Opens and closes devices to match the config. The other rooms notice nothing."""
        addresses = {name: self._address_of(name) for name in self.state.rooms}
        kept = {}
        for name, hosted in self.rooms.items():
            if name in addresses and addresses[name] == self._addresses[name] and not hosted.is_broken:
                kept[name] = hosted
            else:
                hosted.close(keeps_skills=name in addresses)
        self.rooms = {name: kept.get(name) or self._new_room(name) for name in addresses}
        self._addresses = addresses

    def _new_satellite(self) -> "Satellite | None":
        if not self.config.satellite:
            return None
        from wakeful.daemon.service.satellite import Satellite

        hosted = self.hosted()
        return Satellite(
            self.config, state_folder(), hosted.state, hosted.host, partial(self.set_muted, by_client=True)
        )

    def _drop_unfit_satellite(self) -> None:
        if self._satellite and not self._satellite.fits(self.config):
            self._satellite.close()
            self._satellite = None

    def _adopt_satellite(self) -> None:
        try:
            self._drop_unfit_satellite()
            self._satellite = self._satellite or self._new_satellite()
            if self._satellite:
                self._satellite.serve(self.hosted().room)
        except (WakefulError, OSError) as error:  # the room goes on without it
            self.faults.tell(str(error))

    def emit(self, event: Event) -> None:
        self.counters.count(event)
        self._reporter.report(event)
        self._control.publish(event)
        if isinstance(event, Trouble):
            self.hooks.run("trouble", message=event.message, **({"room": event.room} if event.room else {}))

    def _observe(self, event: Event, receipt: Receipt | None) -> None:
        for observe in self.observers:
            observe(event, receipt)

    def set_muted(self, is_muted: bool, by_client: bool = False, room: object = None) -> None:
        """Mutes or unmutes that room, or else all."""
        for hosted in self.rooms.values() if room is None else [self.hosted(room)]:
            hosted.set_muted(is_muted, by_client)
        self._save()

    def _save(self) -> None:
        self._saved_at_s = now_s()
        if write := self.state.pending_write():
            self.in_order.add(write, lambda done: done.result())

    def _offer(self, assistant: Assistant) -> None:
        self._offered.put(assistant)
        self._inbox.nudge()
        for follow in self.config_followers:
            follow(assistant.config)

    def _offer_voice(self, voice: Voice) -> None:
        def use() -> None:
            self._voice = voice
            for hosted in self.rooms.values():
                hosted.device.sink.use(voice)

        self.post(use)

    def adopt_offered(self) -> None:
        """Takes what the loader has made. Each room switches to it once that room is between two requests."""
        while not self._offered.empty():
            assistant = self._assistant = self._offered.get()
            self.config = self.hooks.config = assistant.config
            for warning in assistant.registry.phrase_warnings():
                self._reporter.warn(warning)
            self.state.arrange(assistant.registry)
            self._arrange_rooms()
            for hosted in self.rooms.values():
                hosted.offered = assistant
        if [hosted for hosted in self.rooms.values() if hosted.adopt_offered()]:
            self.is_loaded.set()
            self._adopt_satellite()

    def _begin_loading_if_due(self) -> None:
        """Loading would compete with opening the microphone."""
        is_decided = any(hosted.openings or hosted.faults.present for hosted in self.rooms.values())
        if is_decided or now_s() - self.counters.started_s > 2:
            self._has_begun_loading = True
            self.loader.start()

    def _show_activity(self) -> None:
        activities = [hosted.activity for hosted in self.rooms.values()]
        if (activity := next((one for one in activities if one != "waiting"), activities[0])) != self.activity:
            self.activity = activity
            systemd.notify(f"STATUS={activity}")

    def _turn(self) -> None:
        has_work = any(hosted.is_loaded and hosted.device.has_audio_waiting for hosted in self.rooms.values())
        is_deciding = any(hosted.is_loaded and hosted.room.is_contested for hosted in self.rooms.values())
        for message in self._inbox.handle(wait_s=0 if has_work else _TURN_S / 20 if is_deciding else _TURN_S):
            self.emit(Trouble(message))
        if self.loader.fatal:
            raise self.loader.fatal
        for hosted in self.rooms.values():
            hosted.follow_device()
        if any(hosted.is_broken for hosted in self.rooms.values()):
            self._arrange_rooms()
        if not self._has_begun_loading:
            self._begin_loading_if_due()
        self.adopt_offered()
        for hosted in self.rooms.values():
            hosted.turn()
            hosted.show_activity()
        if self._satellite and self.is_loaded.is_set():
            with self.faults.guarding("A timer or a reply"):
                self._satellite.settle()
        if now_s() - self._saved_at_s > _SAVE_EVERY_S:
            self._save()
        self._show_activity()
        if self.activity not in get_args(Busy) and now_s() - self._gave_back_at_s > _GIVE_BACK_EVERY_S:
            self._gave_back_at_s = now_s()
            give_back_memory()
        self._watchdog.feed()

    def stop(self) -> None:
        """A signal handler may call it."""
        self._is_stopping = True
        self._inbox.nudge()

    def run(self) -> None:
        """Runs the audio loop until `stop`, or a fault that waiting cannot mend."""
        for hosted in self.rooms.values():
            while hosted.device.source.read():  # from before anyone was told that it listens
                pass
        self._control.start(partial(control_requests.answer, self))
        systemd.notify("READY=1")
        try:
            while not self._is_stopping:
                self._turn()
        finally:
            systemd.notify("STOPPING=1")
            if self._satellite:
                self._satellite.close()
            for hosted in self.rooms.values():
                hosted.close()
            self._save()
            self.in_order.finish(_LAST_SAVE_S)
            for hosted in self.rooms.values():
                hosted.host.run_hook("state", state="stopped")
            self.hooks.close()
            self.loader.download.stop()
