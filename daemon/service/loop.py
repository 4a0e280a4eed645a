"""The daemon's main loop. All that can block happens on other threads, which post their results here."""

import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from wakeful.config import Config
from wakeful.daemon.service import control_requests
from wakeful.daemon.service.background import Host, InOrder
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.hooks import Hooks
from wakeful.daemon.service.loader import Loader
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system import systemd
from wakeful.daemon.system.clock import Clock, now_s
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.system.private_files import state_folder
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue
from wakeful.daemon.transports.local.room_audio import LocalSource
from wakeful.daemon.transports.local.stall import StallWatch
from wakeful.errors import WakefulError
from wakeful.events import Event, Ready, Trouble

if TYPE_CHECKING:
    from wakeful.daemon.service.satellite import Satellite

_SAVE_EVERY_S = 5  # for changes that come with no event, and for another try on a full disk
_LAST_SAVE_S = 2
_TURN_S = 0.4  # at most, with no audio
_CALM_S = 15  # without a loss, after which an overload is over


class Reporter(Protocol):
    def report(self, event: Event) -> None: ...

    def warn(self, message: str) -> None: ...


class Daemon:
    room: Room  # once it `is_loaded`

    def __init__(
        self,
        registry: ModelRegistry,
        read_config: Callable[[], Config],
        inbox: Inbox,
        capture: Capture,
        control: ControlServer,
        reporter: Reporter,
    ) -> None:
        """The registry need not have loaded its models: audio waits in the queue while they load."""
        self.config, self.capture, self.faults, self.post = registry.config, capture, inbox.faults, inbox.post
        self._inbox, self._control, self._reporter = inbox, control, reporter
        self.counters = Counters()
        self.hooks = Hooks(self.config, self.faults, lambda name, run: self.state.skills.around_hook(name, run))
        self.state, self.in_order = SavedState(state_folder(), registry, Clock(), self.faults), InOrder(self.post)
        self.playback_queue = PlaybackQueue(self.config.audio.output, self.faults)
        self._source = LocalSource(self.config.audio, capture, self.playback_queue, self.faults)
        self.loader = Loader(registry, read_config, self.faults, self._offer, self.playback_queue.use)
        self.is_loaded = threading.Event()
        self.activity = "starting"
        self._offered: queue.SimpleQueue[Assistant] = queue.SimpleQueue()
        self._saved_at_s = self._fed_at_s = 0.0
        self._openings, self._is_ready, self._has_begun_loading = 0, False, False
        self._is_stopping = False
        self._stall = StallWatch(self.faults)
        self._watchdog_s = systemd.watchdog_s()
        self._host = Host(self.post, self.in_order, self.emit, self.hooks.run, self.faults, self.counters)
        self._satellite = self._new_satellite()

    def _new_satellite(self) -> "Satellite | None":
        if not self.config.satellite:
            return None
        from wakeful.daemon.service.satellite import Satellite

        return Satellite(self.config, state_folder(), self.state, self._host, partial(self.set_muted, by_client=True))

    def _adopt_satellite(self) -> None:
        if self._satellite and not self._satellite.fits(self.config):
            self._satellite.close()
            self._satellite = None
        self._satellite = self._satellite or self._new_satellite()
        if self._satellite:
            self._satellite.serve(self.room)

    def emit(self, event: Event) -> None:
        self.counters.count(event)
        self._reporter.report(event)
        self._control.publish(event)
        if isinstance(event, Trouble):
            self.hooks.run("trouble", message=event.message)

    def set_muted(self, is_muted: bool, by_client: bool = False) -> None:
        """A satellite's client can neither undo nor take over a mute that was made on this machine."""
        state, was_muted = self.state, self.state.is_muted
        if by_client and was_muted and not state.is_muted_by_client:
            if not is_muted:
                self.faults.tell("Home Assistant cannot undo a mute that was made here. Run `wakeful unmute`.")
            return
        state.is_muted, state.is_muted_by_client = is_muted, is_muted and by_client
        self._save()
        if is_muted != was_muted:
            self.capture.blocks.clear()
            if self.is_loaded.is_set():
                self.room.break_off()
            self._show_activity()

    def _save(self) -> None:
        self._saved_at_s = now_s()
        if write := self.state.pending_write():
            self.in_order.add(write, lambda done: done.result())

    def _offer(self, assistant: Assistant) -> None:
        self._offered.put(assistant)
        self._inbox.nudge()

    def _adopt(self, assistant: Assistant) -> None:
        config = self.config = self.hooks.config = assistant.config
        self._source.configure(config.audio)
        for warning in assistant.registry.phrase_warnings():
            self._reporter.warn(warning)
        if self.is_loaded.is_set():
            self.room.use(assistant)
            self._is_ready = False
        else:
            self.room = Room(assistant, self._source, self.playback_queue, self.state, self._host)
            self.playback_queue.check()
            self.is_loaded.set()
        try:
            self._adopt_satellite()
        except (WakefulError, OSError) as error:  # the room goes on without it
            self.faults.tell(str(error))

    def _follow_microphone(self) -> bool:
        """Whether it gives audio."""
        capture = self.capture
        if fatal := capture.fatal or self.loader.fatal:
            raise fatal
        self._stall.check(capture.latest if capture.microphone else None, now_s())
        openings = capture.openings if capture.microphone else 0
        if openings != self._openings:
            if self.is_loaded.is_set():
                self.room.break_off()
            self._openings = openings
        can_hear = bool(openings) and "microphone" not in self.faults.present
        if can_hear and not self._is_ready:
            self.emit(Ready())
        self._is_ready = can_hear
        if "overload" in self.faults.present and now_s() - capture.lost_at_s > _CALM_S:
            self.faults.end("overload")
        return bool(openings)

    def _present_activity(self) -> str:
        if self.is_loaded.is_set() and (in_room := self.room.activity):
            return in_room
        if self.state.is_muted:
            return "muted"
        if "microphone" in self.faults.present:
            return "deaf"
        return "waiting" if self.is_loaded.is_set() else "starting"

    def _show_activity(self) -> None:
        if (activity := self._present_activity()) != self.activity:
            self.activity = activity
            systemd.notify(f"STATUS={activity}")
            self.hooks.run("state", state=activity)

    def _turn(self) -> None:
        is_loaded = self.is_loaded.is_set()
        for message in self._inbox.handle(wait_s=0 if is_loaded and self.capture.blocks else _TURN_S):
            self.emit(Trouble(message))
        has_audio = self._follow_microphone()
        # Loading would compete with opening the microphone.
        if not self._has_begun_loading and (has_audio or self.faults.present or now_s() - self.counters.started_s > 2):
            self._has_begun_loading = True
            self.loader.start()
        if not self._offered.empty() and not (is_loaded and self.room.is_busy):
            self._adopt(self._offered.get())
        if is_loaded:
            with self.faults.guarding("Listening"):
                self.room.hear_next()
            with self.faults.guarding("A timer or a reply"):
                self.room.settle()
                if self._satellite:
                    self._satellite.settle()
            self._source.other_programs.set_listening(has_audio and (self.room.is_busy or not self.state.is_muted))
            self._inbox.is_batching = self.room.is_resting and self.activity == "waiting"
        if now_s() - self._saved_at_s > _SAVE_EVERY_S:
            self._save()
        self._show_activity()
        if self._watchdog_s and now_s() - self._fed_at_s > self._watchdog_s / 8:
            self._fed_at_s = now_s()
            systemd.notify("WATCHDOG=1")

    def stop(self) -> None:
        """A signal handler may call it."""
        self._is_stopping = True
        self._inbox.nudge()

    def run(self) -> None:
        """Until `stop`, or a fault that waiting cannot mend."""
        self.capture.blocks.clear()  # from before anyone was told that it listens
        self._control.start(partial(control_requests.answer, self))
        systemd.notify("READY=1")
        try:
            while not self._is_stopping:
                self._turn()
        finally:
            systemd.notify("STOPPING=1")
            self.playback_queue.stop()
            if self._satellite:
                self._satellite.close()
            if self.is_loaded.is_set():
                self.room.close()
            self._source.other_programs.close()
            self._save()
            self.in_order.finish(_LAST_SAVE_S)
            self.hooks.run("state", state="stopped")
            self.hooks.close()
            self.loader.download.stop()
