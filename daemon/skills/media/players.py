"""Finds the players of this room. It connects afresh for each request, so nothing is held while Wakeful waits."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from wakeful.config import Config
from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.skills.media.player import Player, PlayerError
from wakeful.daemon.skills.media.settings import MediaSettings, mpd_address

if TYPE_CHECKING:
    from wakeful.daemon.skills.media.mpd_player import MpdPlayer
    from wakeful.daemon.skills.media.mpris import MprisPlayer


def _runtime_socket(name: str) -> str | None:
    folder = os.environ.get("XDG_RUNTIME_DIR")
    return str(Path(folder, name)) if folder and Path(folder, name).is_socket() else None


def _bus_address() -> str | None:
    socket = _runtime_socket("bus")
    return os.environ.get("DBUS_SESSION_BUS_ADDRESS") or (socket and f"unix:path={socket}")


class Players:
    def __init__(self, config: Config) -> None:
        given = config.skills.get("media")
        self._is_on, self._folder = given is not False, config.folder
        self._config = config
        self.settings = config.validate_at(("skills", "media"), given if isinstance(given, dict) else {}, MediaSettings)

    @property
    def mpd(self) -> str | None:
        """The config's address, or else the socket of the user's own MPD."""
        return self.settings.mpd or _runtime_socket("mpd/socket")

    @property
    def _has_home(self) -> bool:
        """Whether Home Assistant can tell which of its players are in this room."""
        home = self._config.home_assistant
        return bool(home and (self._config.room or home.device))

    @property
    def are_heard_here(self) -> bool:
        """Whether this machine's players sound in this room, and not in another of a hub's."""
        room = self._config.rooms.get(self._config.room or "")
        return not room or not (room.esphome or (room.output and self._config.room != next(iter(self._config.rooms))))

    @property
    def may_exist(self) -> bool:
        return self._is_on and bool(self.mpd or _bus_address() or self._has_home)

    @contextmanager
    def library(self) -> Iterator["MpdPlayer"]:
        from wakeful.daemon.skills.media.mpd_player import mpd_player

        host, port = mpd_address(str(self.mpd))
        password = self.settings.mpd_password and Filler({}, self._folder).text(self.settings.mpd_password)
        with mpd_player(str(Path(host).expanduser()), port, password) as player:
            yield player

    @contextmanager
    def on_the_bus(self) -> Iterator[list["MprisPlayer"]]:
        if not (address := _bus_address()):
            yield []
            return
        from wakeful.daemon.skills.media.mpris import mpris_players

        with mpris_players(address) as found:
            # mpDris2 and mpd-mpris show MPD a second time.
            yield [player for player in found if not (self.mpd and player.name.partition(".")[0] == "mpd")]

    @contextmanager
    def in_the_home(self) -> Iterator[list[Player]]:
        if not self._has_home:
            yield []
            return
        from wakeful.daemon.skills.media.home_players import home_players

        with home_players(self._config) as found:
            yield found

    @contextmanager
    def connected(self, is_local: bool = False) -> Iterator[list[Player]]:
        """The players that can be reached: first those that play, then those that are paused.

        `is_local` leaves out Home Assistant's.

        An absent MPD or Home Assistant is a fault only if no other player is found.
        """
        with ExitStack() as stack:
            players: list[Player] = [*stack.enter_context(self.on_the_bus())]
            faults = []
            try:
                players += [stack.enter_context(self.library())] if self.mpd else []
            except PlayerError as error:
                faults.append(error)
            try:
                players += [] if is_local else stack.enter_context(self.in_the_home())
            except PlayerError as error:
                faults.append(error)
            if faults and not players:
                raise faults[0]
            yield sorted(players, key=lambda player: ("playing", "paused", "stopped").index(player.status.state))
