"""What a home's things are called: fetched from Home Assistant, and kept on disk for when it is away."""

import contextlib
import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, open_link, settings_of
from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.yaml_file import suggest

Entry = Mapping[str, Any]  # a row of one of Home Assistant's registries
_BARRIERS, _DIALS = ("alarm_control_panel", "cover", "lock"), ("climate", "light")


def values_of(slots: Mapping[str, Any], slot: str) -> set[str]:
    given = slots.get(slot) or []
    return {str(one).casefold() for one in (given if isinstance(given, list) else [given])}


def is_among(wanted: set[str], names: Sequence[str | None]) -> bool:
    """Whether one of the names is wanted. With nothing wanted, any name will do."""
    return not wanted or any(str(name).casefold() in wanted for name in names)


class Device(BaseModel):
    name: str
    area: str | None


class Target(BaseModel):
    """An entity, with all that a command may pick it by."""

    domain: str
    names: list[str] = []
    device_class: str | None = None
    places: list[str] = []  # its area and floor, with their aliases

    def fits(self, slots: Mapping[str, Any]) -> bool:
        own: dict[str, Sequence[str | None]] = {
            "name": self.names,
            "device_class": [self.device_class],
            "area": self.places,
            "floor": self.places,
        }
        return all(is_among(values_of(slots, slot), names) for slot, names in own.items())


class Names(BaseModel):
    version: Literal[1] = 1
    entities: dict[str, list[str]] = {}  # by domain, such as light
    areas: list[str] = []
    floors: list[str] = []
    devices: dict[str, Device] = {}  # by id
    barriers: dict[str, Target] = {}  # the locks, alarm panels and covers, by entity id
    dials: dict[str, Target] = {}  # the lights and thermostats
    triggers: list[str] = []  # the sentences that start automations

    def room_of(self, wanted: str | None) -> str | None:
        """The area of what `device_id` finds, if it finds any."""
        with contextlib.suppress(LinkError):
            return self.devices[self.device_id(wanted)].area if wanted else None
        return None

    def device_id(self, wanted: str) -> str:
        """The id of the device with this id or name.

        An area's name gives one of its devices, since only those tell the room.
        """
        key = wanted.casefold()
        named = [id_ for id_, device in self.devices.items() if key in (id_, device.name.casefold())]
        inside = [id_ for id_, device in self.devices.items() if key == (device.area or "").casefold()]
        if not inside and len({self.devices[id_].area for id_ in named}) > 1:
            raise LinkError(f"`home_assistant.device`: several rooms have a {wanted!r}. Give the area's name.")
        if not (found := inside or named):
            known = sorted({name for one in self.devices.values() for name in (one.name, one.area) if name})
            fault = f"Home Assistant has no device, and no area with one, called {wanted!r}."
            raise LinkError(f"`home_assistant.device`: {fault} {suggest(wanted, known)}")
        return found[0]


def _device_name(device: Entry) -> str:
    return device.get("name_by_user") or device.get("name") or ""


def _own_name(state: Entry, entry: Entry, devices: Mapping[str, Entry]) -> str:
    """An entity's name.

    Where the registry links the parts of a name, Assist goes by those and not by the friendly name.
    """
    if "next_name_part" not in entry:
        return str(state["attributes"].get("friendly_name") or state["entity_id"].partition(".")[2].replace("_", " "))
    device = devices.get(entry["device_id"], {}) if entry["next_name_part"] == "device" else {}
    parent = devices.get(device["parent_device_id"], {}) if device.get("next_name_part") == "parent_device" else {}
    own = entry["original_name"] if entry["name"] is None else entry["name"]
    return " ".join(filter(None, [_device_name(parent), _device_name(device), own]))


def _entity_names(state: Entry, entry: Entry, devices: Mapping[str, Entry]) -> list[str]:
    # Newer releases hold the entity's own name as a null alias, which its owner may remove.
    aliases = entry["aliases"] if "next_name_part" in entry else [None, *entry.get("aliases", [])]
    return [_own_name(state, entry, devices) if alias is None else alias for alias in aliases]


def _tidy(names: list[str]) -> list[str]:
    return sorted({name.strip() for name in names if any(map(str.isalnum, name))})


def _with_aliases(entries: list[Entry]) -> list[str]:
    return _tidy([name for entry in entries for name in (entry["name"], *entry.get("aliases", []))])


def _ask_names(link: Link) -> Names:
    link.ask("conversation/prepare")  # a new entity counts as exposed only once the agent has looked at it
    exposure = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
    states = [state for state in link.ask("get_states") if exposure.get(state["entity_id"], {}).get("conversation")]
    entries = link.ask("config/entity_registry/get_entries", entity_ids=[state["entity_id"] for state in states])
    devices = {device["id"]: device for device in link.ask("config/device_registry/list")}
    areas = link.ask("config/area_registry/list")
    floors = link.ask("config/floor_registry/list")

    def areas_of(entry: Entry) -> list[Entry]:
        """The entry's area, as a list of none or one.

        An entity or device with no area is in that of its device or parent.
        """
        if not entry.get("area_id") and (owner := devices.get(entry.get("device_id") or entry.get("parent_device_id"))):
            return areas_of(owner)
        return [area for area in areas if area["area_id"] == entry.get("area_id")]

    entities: dict[str, list[str]] = {}
    targets: dict[str, Target] = {}
    for state in states:
        entry, domain = entries.get(state["entity_id"]) or {}, state["entity_id"].partition(".")[0]
        entities.setdefault(domain, []).extend(names := _entity_names(state, entry, devices))
        if domain in (*_BARRIERS, *_DIALS):
            own = areas_of(entry)
            above = [one for one in floors for area in own if area.get("floor_id") == one.get("floor_id", "")]
            targets[state["entity_id"]] = Target(
                domain=domain,
                names=_tidy(names),
                device_class=state["attributes"].get("device_class"),
                places=_with_aliases([*own, *above]),
            )
    return Names(
        entities={domain: _tidy(names) for domain, names in entities.items()},
        areas=_with_aliases(areas),
        floors=_with_aliases(floors),
        devices={
            id_: Device(name=_device_name(one), area=next((area["name"] for area in areas_of(one)), None))
            for id_, one in sorted(devices.items())
        },
        barriers={id_: one for id_, one in targets.items() if one.domain in _BARRIERS},
        dials={id_: one for id_, one in targets.items() if one.domain in _DIALS},
        triggers=sorted({*link.ask("conversation/sentences/list")["trigger_sentences"]}),
    )


def fetch_names(config: Config) -> Names:
    try:
        with open_link(config) as link:
            return _ask_names(link)
    except (LookupError, TypeError, AttributeError, ValidationError):
        raise LinkError("Home Assistant gave its names in a form that is unknown here. Upgrade Wakeful.") from None


def names_file(config: Config) -> Path:
    home = hashlib.sha256(settings_of(config).url.encode()).hexdigest()[:12]
    return state_folder() / f"home-assistant-{home}.json"


def kept_names(config: Config) -> Names | None:
    """The names that were stored.

    None if the file is missing, damaged or of a later version, so that they are fetched again.
    """
    with contextlib.suppress(OSError, ValidationError):
        return Names.model_validate_json(names_file(config).read_bytes())
    return None


def keep_names(config: Config, names: Names) -> None:
    path = names_file(config)
    try:
        write_private(path, names.model_dump_json().encode(), has_other_writers=True)  # `run` and `serve`
    except OSError as error:
        raise LinkError(f"Cannot keep Home Assistant's names in {path}: {error.strerror}. Check the disk.") from None


def current_names(config: Config) -> Names:
    """The kept names, at once. Only where there are none does this wait for Home Assistant."""
    if names := kept_names(config):
        return names
    names = Names()
    try:
        keep_names(config, names := fetch_names(config))
    except LinkError as error:
        logging.getLogger(__name__).warning("wakeful: warning: %s", error)
    return names
