"""Home Assistant's media players in this room, as far as they are exposed to Assist."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, open_link, settings_of
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.skills.media.player import Control, Player, State, Status, UnreachableError

_STATES: dict[object, State] = {"playing": "playing", "buffering": "playing", "paused": "paused"}
# Each service, with the bit that offers it in a player's `supported_features`.
_SERVICES: dict[Control, tuple[str, int]] = {
    "pause": ("media_pause", 1),
    "previous": ("media_previous_track", 16),
    "next": ("media_next_track", 32),
    "play": ("media_play", 16_384),
}
_CAN_SET_VOLUME, _CAN_STEP_VOLUME = 4, 1024


class HomeUnreachableError(UnreachableError):
    spoken = "Sorry, I can't reach Home Assistant."


class HomePlayer(Player):
    is_local = False

    def __init__(self, link: Link, state: Mapping[str, Any]) -> None:
        self._link, self.name, attributes = link, state["entity_id"], state["attributes"]
        features, playback = attributes.get("supported_features", 0), _STATES.get(state["state"], "stopped")
        self._is_muted = attributes.get("is_volume_muted")
        self.status = Status(
            playback,
            title=attributes.get("media_title") or "",
            artist=attributes.get("media_artist") or "",
            album=attributes.get("media_album_name") or "",
            station=attributes.get("media_channel") or "",
            url=str(attributes.get("media_content_id") or ""),
            volume=attributes.get("volume_level") if features & _CAN_SET_VOLUME else None,
            has_volume_keys=bool(features & _CAN_STEP_VOLUME),
            # "Play some music" must not wake a television that is off.
            refuses=frozenset(
                one for one, (_, bit) in _SERVICES.items() if playback == "stopped" or not features & bit
            ),
        )

    def _call(self, service: str, **fields: object) -> None:
        target = {"entity_id": self.name}
        self._link.ask("call_service", domain="media_player", service=service, service_data=fields, target=target)

    def control(self, control: Control) -> None:
        is_live = control == "pause" and control in self.status.refuses  # a live stream may only be stopped
        self._call("media_stop" if is_live else _SERVICES[control][0])

    def set_volume(self, volume: float) -> None:
        self._call("volume_set", volume_level=round(volume, 2))
        if volume and self._is_muted:
            self._call("volume_mute", is_volume_muted=False)

    def press_volume_key(self, is_up: bool) -> None:
        self._call("volume_up" if is_up else "volume_down")


def _ask_players(link: Link, room: str) -> list[Player]:
    areas = {
        area["area_id"]
        for area in link.ask("config/area_registry/list")
        if room.casefold() in (name.casefold() for name in (area["name"], *area.get("aliases", ())))
    }
    exposure = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
    ids = [id_ for id_, to in exposure.items() if id_.startswith("media_player.") and to.get("conversation")]
    entries = link.ask("config/entity_registry/get_entries", entity_ids=ids)
    devices = {device["id"]: device for device in link.ask("config/device_registry/list")}

    def area_of(entry: Mapping[str, Any]) -> object:
        device = devices.get(entry.get("device_id"), {})
        parent = devices.get(device.get("parent_device_id"), {})
        return entry.get("area_id") or device.get("area_id") or parent.get("area_id")

    here = {id_ for id_ in ids if area_of(entries.get(id_) or {}) in areas}
    states = link.ask("get_states") if here else []
    return [HomePlayer(link, state) for state in states if state["entity_id"] in here]


@contextmanager
def home_players(config: Config) -> Iterator[list[Player]]:
    """The room is the config's `room`, or else that of `home_assistant.device`. A home with no player is not asked."""
    names = kept_names(config) or Names()
    room = config.room or names.room_of(settings_of(config).device)
    with ExitStack() as stack:
        try:
            has_players = names.entities.get("media_player")
            players = _ask_players(stack.enter_context(open_link(config)), room) if room and has_players else []
        except LinkError as error:
            raise HomeUnreachableError(str(error)) from None
        except (LookupError, TypeError, AttributeError):
            raise LinkError(
                "Home Assistant gave its players in a form that is unknown here. Upgrade Wakeful."
            ) from None
        yield players
