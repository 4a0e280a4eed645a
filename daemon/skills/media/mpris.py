"""Players on the user's D-Bus session, through the MPRIS interface that nearly all Linux players and browsers have."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from jeepney import AuthenticationError, DBusAddress, DBusErrorResponse, Message, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from jeepney.wrappers import unwrap_msg

from wakeful.daemon.skills.media.player import TIMEOUT_S, Control, Player, PlayerError, State, Status

_PREFIX = "org.mpris.MediaPlayer2."
_PROXY = "playerctld"  # it repeats whichever player was used last
_STATES: dict[object, State] = {"Playing": "playing", "Paused": "paused"}
_ABILITIES: dict[Control, str] = {
    "pause": "CanPause",
    "play": "CanPlay",
    "next": "CanGoNext",
    "previous": "CanGoPrevious",
}


def _text(value: object) -> str:
    """The standard asks for a list of artists, and some players give one text."""
    return ", ".join(map(str, value)) if isinstance(value, list) else value if isinstance(value, str) else ""


def _values(variants: object) -> dict[str, Any]:
    return {key: value for key, (_, value) in variants.items()} if isinstance(variants, dict) else {}


class MprisPlayer(Player):
    def __init__(self, bus: DBusConnection, bus_name: str) -> None:
        self._bus, self.name = bus, bus_name.removeprefix(_PREFIX)
        self._address = DBusAddress("/org/mpris/MediaPlayer2", bus_name, f"{_PREFIX}Player")
        properties = _values(self._send(Properties(self._address).get_all())[0])
        track, volume = _values(properties.get("Metadata")), properties.get("Volume")
        self.status = Status(
            _STATES.get(_text(properties.get("PlaybackStatus")), "stopped"),
            title=_text(track.get("xesam:title")),
            artist=_text(track.get("xesam:artist")),
            album=_text(track.get("xesam:album")),
            url=_text(track.get("xesam:url")),
            volume=volume if isinstance(volume, float) and 0 <= volume < 100 else None,
            refuses=frozenset(control for control, name in _ABILITIES.items() if properties.get(name) is False),
        )

    def _send(self, message: Message) -> Any:
        try:
            return unwrap_msg(self._bus.send_and_get_reply(message, timeout=TIMEOUT_S))
        except DBusErrorResponse as error:
            raise PlayerError(
                f"The player {self.name} refused a request ({error.name}). Use its own controls."
            ) from None
        except OSError:
            raise PlayerError(f"The player {self.name} does not answer. Restart it.") from None

    def control(self, control: Control) -> None:
        is_live = control == "pause" and control in self.status.refuses  # a live stream may only be stopped
        self._send(new_method_call(self._address, "Stop" if is_live else control.capitalize()))

    def set_volume(self, volume: float) -> None:
        self._send(Properties(self._address).set("Volume", "d", float(volume)))

    def can_open(self, url: str) -> bool:
        """A browser opens none, and Spotify only its own."""
        root = Properties(self._address.with_interface(_PREFIX.rstrip(".")))
        schemes = _values(self._send(root.get_all())[0]).get("SupportedUriSchemes")
        return isinstance(schemes, list) and url.partition(":")[0].lower() in schemes

    def open_stream(self, url: str) -> None:
        self._send(new_method_call(self._address, "OpenUri", "s", (url,)))
        self.control("play")


@contextmanager
def mpris_players(bus_address: str) -> Iterator[list[MprisPlayer]]:
    """The MPRIS players that answer. A session with no bus has none."""
    try:
        bus = open_dbus_connection(bus_address, auth_timeout=TIMEOUT_S)
    except (OSError, RuntimeError, ValueError, AuthenticationError):  # RuntimeError: an address of another kind
        yield []
        return
    with bus:
        players = []
        with suppress(OSError, DBusErrorResponse):
            (names,) = unwrap_msg(bus.send_and_get_reply(message_bus.ListNames(), timeout=TIMEOUT_S))
            for name in sorted(names):
                if name.startswith(_PREFIX) and name != _PREFIX + _PROXY:
                    with suppress(PlayerError):  # one frozen browser must not block the others
                        players.append(MprisPlayer(bus, name))
        yield players
