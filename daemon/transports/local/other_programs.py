"""Follows what other programs play on Wakeful's loudspeaker, on a thread that sleeps until the server has news.

While one plays, the loudspeaker's monitor is recorded for the echo canceller. During an exchange they are turned down.
"""

import os
import select
import threading
from contextlib import closing, suppress

from wakeful.config import AudioConfig
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.ducking import Ducker, journal_path
from wakeful.daemon.transports.local.monitor import Monitor
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.errors import DeviceError

_LINGER_S = 3  # the monitor stays open through the gap between two tracks, and until their echo has died away
_POLL_S = 1
_FIRST_RETRY_S, _LAST_RETRY_S = 0.5, 120
_CLOSING_S = 2


class OtherPrograms:
    def __init__(self, config: AudioConfig, faults: Faults) -> None:
        self._config, self._faults, self._ducker = config, faults, Ducker()
        self._monitor: Monitor | None = None
        self._is_listening = self._is_ducking = self._is_closing = self._is_lingering = self._has_told = False
        self._is_subscribed = False
        self._wake_up = os.eventfd(0)
        self._thread: threading.Thread | None = None
        self.configure(config)

    @property
    def history(self) -> MonitorHistory | None:
        """What the loudspeaker has played lately. It is None while no other program plays."""
        return monitor.history if (monitor := self._monitor) else None

    def _notify(self) -> None:
        if not self._is_closing:
            os.eventfd_write(self._wake_up, 1)

    def configure(self, config: AudioConfig) -> None:
        self._config = config
        if not self._thread and (config.echo_cancel or config.duck_db or self._ducker.waiting_programs):
            self._thread = threading.Thread(target=self._run, name="other programs", daemon=True)
            self._thread.start()
        self._notify()

    def set_listening(self, is_listening: bool) -> None:
        """The monitor is recorded only while a microphone is listened to."""
        if is_listening != self._is_listening:
            self._is_listening = is_listening
            self._notify()

    def set_ducking(self, is_ducking: bool) -> None:
        if is_ducking != self._is_ducking:
            self._is_ducking = is_ducking
            self._notify()

    def close(self) -> None:
        """Restores every volume. If the server does not answer in time, the ducker's guard does that later."""
        if not self._is_closing:
            self._is_closing = True
            os.eventfd_write(self._wake_up, 1)
            if self._thread:
                self._thread.join(_CLOSING_S)
            if not (self._thread and self._thread.is_alive()):
                os.close(self._wake_up)

    def _close_monitor(self) -> None:
        if monitor := self._monitor:
            self._monitor = None
            monitor.close()

    def _lower(self, players: list[server.Player]) -> None:
        try:
            self._ducker.lower(players, self._config.duck_db)
        except OSError as error:
            if not self._has_told:
                self._has_told = True
                cause = f"Other programs are not turned down, because {journal_path()} cannot be written"
                self._faults.tell(f"{cause}: {error.strerror}. Free some space there, or set audio.duck_db to 0.")

    def _update(self) -> None:
        config, players = self._config, server.other_players()
        found = server.find("output", config.output, server.devices("output")) if players or self._monitor else None
        sink = found.name if found else None
        playing = [player for player in players if player.sink == sink and player.is_playing]
        if self._is_ducking and config.duck_db and not self._is_closing:
            self._lower(playing)
        else:
            self._ducker.restore(players)
        is_wanted = config.echo_cancel and self._is_listening and not self._is_closing
        if monitor := self._monitor:
            is_over = not playing and monitor.silent_s > _LINGER_S
            if is_over or not (is_wanted and monitor.sink == sink and monitor.is_recording()):
                self._close_monitor()
        if is_wanted and sink and playing and not self._monitor:
            self._monitor = Monitor(sink)
        self._is_lingering = bool(self._monitor) and not playing

    def _follow(self, changes: server.Changes) -> None:
        """Follows the server's news until closing.

        It polls until the first news, which shows that the subscription has begun.
        """
        is_due = True
        while not self._is_closing:
            if is_due:
                self._update()
            timeout_s = _POLL_S if self._is_lingering or not self._is_subscribed else None
            readable = select.select([changes.fileno(), self._wake_up], [], [], timeout_s)[0]
            is_due = readable != [changes.fileno()] or not self._is_subscribed
            if self._wake_up in readable:
                os.eventfd_read(self._wake_up)
            if changes.fileno() in readable:
                is_due |= changes.concern_devices_or_players()
                self._is_subscribed = True

    def _run(self) -> None:
        retry_s = _FIRST_RETRY_S
        while not self._is_closing:
            self._is_subscribed = False
            # There may be no pactl or no server. The microphone's own watch tells the user of a server that fails.
            with (
                self._faults.guarding("Following other programs' sound"),
                suppress(DeviceError, FileNotFoundError),
                closing(server.Changes()) as changes,
            ):
                self._follow(changes)
            # The monitor stays open, since a server that was slow to answer may well be playing on.
            retry_s = _FIRST_RETRY_S if self._is_subscribed else min(2 * retry_s, _LAST_RETRY_S)
            if not self._is_closing and select.select([self._wake_up], [], [], retry_s)[0]:
                os.eventfd_read(self._wake_up)
        self._close_monitor()
        if self._ducker.waiting_programs:
            with suppress(DeviceError):
                self._ducker.restore(server.other_players())
