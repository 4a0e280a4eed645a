"""Finds the players of this machine. It connects afresh for each request, so nothing is held while Wakeful waits."""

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
        self.settings = config.validate_at(("skills", "media"), given if isinstance(given, dict) else {}, MediaSettings)

    @property
    def mpd(self) -> str | None:
        """The config's address, or else the socket of the user's own MPD."""
        return self.settings.mpd or _runtime_socket("mpd/socket")

    @property
    def may_exist(self) -> bool:
        return self._is_on and bool(self.mpd or _bus_address())

    @contextmanager
    def library(self) -> Iterator["MpdPlayer"]:
        from wakeful.daemon.skills.media.mpd_player import mpd_player

        host, port = mpd_address(str(self.mpd))
        password = self.settings.mpd_password and Filler({}, self._folder).text(self.settings.mpd_password)
        with mpd_player(str(Path(host).expanduser()), port, password) as player:
            yield player

    @contextmanager
    def on_the_bus(self) -> Iterator[list[Player]]:
        if not (address := _bus_address()):
            yield []
            return
        from wakeful.daemon.skills.media.mpris import mpris_players

        with mpris_players(address) as found:
            # mpDris2 and mpd-mpris show MPD a second time.
            yield [player for player in found if not (self.mpd and player.name.partition(".")[0] == "mpd")]

    @contextmanager
    def connected(self) -> Iterator[list[Player]]:
        """Those that play come first, and then those that are paused. An absent MPD is a fault only if it is alone."""
        with ExitStack() as stack:
            players = stack.enter_context(self.on_the_bus())
            try:
                players += [stack.enter_context(self.library())] if self.mpd else []
            except PlayerError:
                if not players:
                    raise
            yield sorted(players, key=lambda player: ("playing", "paused", "stopped").index(player.status.state))
