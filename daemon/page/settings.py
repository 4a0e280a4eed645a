"""The only settings that the page may read and change.

None of them names a program, a file, an action's address or a secret, and none bears on a confirmation. A key that
is added to the config stays out of the page's reach until it is listed here.
"""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from wakeful.config import VOICES, AudioConfig, Config, LanguageConfig, WakeConfig, load_config
from wakeful.daemon.page import requests
from wakeful.daemon.page.assets import page_languages
from wakeful.daemon.page.messages import Refusal
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.skills.catalog import built_in_class, built_in_names
from wakeful.daemon.transports.local.devices import list_devices
from wakeful.errors import InputError
from wakeful.models.intents.context import Context
from wakeful.yaml_file import Section, YamlFile, as_list

Changes = dict[tuple[str, ...], Any]  # None removes a key

_KEYS: dict[str, type[Section]] = {
    "wake.sensitivity": WakeConfig,
    "language.heard": LanguageConfig,
    "audio.voice": AudioConfig,
    "audio.gain_db": AudioConfig,
    "audio.chimes": AudioConfig,
    "skills.weather.place": built_in_class("weather").Settings,
    "skills.weather.units": built_in_class("weather").Settings,
}
# Not those that run actions, or reach a camera, a language model or Home Assistant by themselves.
_SKILLS = (
    "alarms", "reminders", "timers", "stopwatch", "lists", "calendar", "clock", "weather", "media", "volume",
    "calculator", "kitchen", "homework", "games", "interpreter",
)  # fmt: skip
_MOST_PHRASES, _MOST_ROOMS = 10, 16


@cache
def _described(key: str) -> dict[str, Any]:
    """A setting's description and the JSON Schema of its value. A voice is a shipped one, and never a file."""
    field = _KEYS[key].model_json_schema()["properties"][key.rpartition(".")[2]]
    schema = field | next(iter(field.get("anyOf", ())), {})
    choices = {"audio.voice": [*VOICES], "language.heard": page_languages()}.get(key) or schema.get("enum")
    limits = {name: schema[name] for name in ("type", "minimum", "maximum") if name in schema}
    is_optional = {"type": "null"} in field.get("anyOf", ())
    return {
        "description": field["description"],
        "schema": limits | ({"enum": [None] * is_optional + choices} if choices else {}),
    }


def _of_skill(config: Config, skill: str) -> dict[str, Any]:
    given = config.skills.get(skill)
    return given if isinstance(given, dict) else {}


def _key_part(config: Config, key: str) -> dict[str, Any]:
    described, (section, *_, name) = _described(key), key.split(".")
    value = _of_skill(config, "weather").get(name) if section == "skills" else getattr(getattr(config, section), name)
    if key == "language.heard":
        value = ",".join(config.language.heard)
    elif key == "audio.voice":
        value = Path(config.audio.voice).name
    schema = described["schema"]
    if "enum" in schema and value not in schema["enum"]:  # the config has one that the page cannot choose
        schema = schema | {"enum": [*schema["enum"], value]}
    return described | {"value": value, "schema": schema}


def _stations(config: Config) -> dict[str, str]:
    return {str(name): str(url) for name, url in (_of_skill(config, "media").get("stations") or {}).items()}


def _taught(config: Config) -> dict[str, str]:
    """A wording of the family's own is a routine of one request."""
    return {wording: steps[0] for wording, steps in config.routines.items() if len(steps) == 1}


def _room_part(config: Config, name: str | None) -> dict[str, Any]:
    audio, is_local = config.for_room(name).audio, not (name and config.rooms[name].esphome)
    return {"name": name, "is_local": is_local, "input": audio.input, "output": audio.output}


def settings_part(config: Config) -> dict[str, Any]:
    """The settings as the page shows them.

    Of a station only the host is shown, since its address may hold a subscriber's key.
    """
    names: list[str | None] = [*config.rooms] or [None]
    return {
        "keys": {key: _key_part(config, key) for key in _KEYS},
        "phrases": [one.text for one in config.wake.phrases or ()] or ["jarvis"] * (not config.wake.models),
        "stations": [{"name": name, "host": urlsplit(url).hostname} for name, url in _stations(config).items()],
        "taught": [{"name": wording, "meaning": meaning} for wording, meaning in _taught(config).items()],
        "rooms": [_room_part(config, name) for name in names],
        "skills": [
            {"name": name, "is_on": config.skills.get(name) is not False, "is_fixed": bool(_of_skill(config, name))}
            for name in _SKILLS
            if name in built_in_names()
        ],
    }


def audio_devices() -> dict[str, list[str]]:
    found = [device for device in list_devices() if not device.is_monitor]
    return {kind: [device.name for device in found if device.kind == kind] for kind in ("input", "output")}


def _known_devices(**chosen: str) -> dict[str, str]:
    known = audio_devices()
    for kind, name in chosen.items():
        if name not in ("default", *known[kind]):
            raise Refusal("no_device", name=name)
    return chosen


def _is_new(name: str, known: dict[str, Any]) -> None:
    if name.casefold() in map(str.casefold, known):
        raise Refusal("taken", name=name)


def _set_key(request: requests.SetKey, config: Config) -> Changes:
    key, value = request.key, request.value
    if key not in _KEYS or value not in _described(key)["schema"].get("enum", [value]):
        raise InputError("The page cannot set that. Use `wakeful config set`.")
    if key.startswith("skills.") and config.skills.get("weather") is False:
        raise InputError("The skill weather is off. Turn it on first.")
    changes: Changes = {tuple(key.split(".")): value}
    if key == "language.heard":
        changes["language", "reply"] = value
    if key == "skills.weather.place":  # they would outrank it
        changes |= {("skills", "weather", name): None for name in ("latitude", "longitude")}
    return changes


def _set_phrase(request: requests.SetPhrase, config: Config) -> Changes:
    """The other phrases stay as they are written, with their sounds."""
    texts = settings_part(config)["phrases"]
    if not any(map(str.isalnum, request.text)):
        raise Refusal("no_words")
    written = as_list(YamlFile(config.path).content["wake"]["phrases"]) if config.wake.phrases else texts
    assert isinstance(written, list)
    others = [one for one, text in zip(written, texts, strict=True) if text.casefold() != request.text.casefold()]
    if request.is_wanted:
        _is_new(request.text, dict.fromkeys(texts))
        if len(others) >= _MOST_PHRASES:
            raise Refusal("full", count=len(others))
    elif not (others or config.wake.models):
        raise InputError("Wakeful needs a wake phrase. Add another before you remove this one.")
    return {("wake", "phrases"): others + [request.text] * request.is_wanted}


def _add_room(request: requests.AddRoom, config: Config) -> Changes:
    if not (config.rooms or request.first_name):
        raise InputError("Give the present room a name too.")
    first: dict[str, Any] = {} if config.rooms else {str(request.first_name): {}}
    _is_new(request.name, config.rooms or first)
    if len(config.rooms) >= _MOST_ROOMS:
        raise Refusal("full", count=_MOST_ROOMS)
    if any(room["is_local"] and room["input"] == request.input for room in settings_part(config)["rooms"]):
        raise Refusal("microphone_taken")
    rooms = first | {request.name: _known_devices(input=request.input, output=request.output)}
    return {("rooms", name): devices for name, devices in rooms.items()}


def _teach(request: requests.Teach, assistant: Assistant) -> Changes:
    def is_understood(text: str) -> bool:
        code = assistant.matcher.language_of(text, assistant.config.language.heard_and_english)
        return all(command.intent for command in assistant.matcher.understand(text, Context(), code))

    wording = request.wording.strip(" .,!?¿¡")
    if not any(map(str.isalpha, wording)):
        raise Refusal("no_words")
    if not is_understood(request.meaning):
        raise Refusal("not_understood", words=request.meaning)
    if is_understood(wording):
        raise Refusal("has_meaning", words=wording)
    _is_new(wording, assistant.config.routines)
    return {("routines", wording): [request.meaning]}


def _remove(request: requests.Remove, config: Config) -> Changes:
    """A device on the network stays, since the page could not put its key back."""
    local_rooms = [name for name, room in config.rooms.items() if not room.esphome and len(config.rooms) > 1]
    section, names = {
        "station": (("skills", "media", "stations"), [*_stations(config)]),
        "wording": (("routines",), [*_taught(config)]),
        "room": (("rooms",), local_rooms),
    }[request.kind]
    if request.name not in names:
        raise InputError(f"The page cannot remove that {request.kind}. Use `wakeful config unset`.")
    return {(*section, request.name): None}


def changes_for(request: requests.Change, assistant: Assistant) -> Changes:
    """The config keys that a request changes, with their values.

    It goes by the file, which may have been edited since it was loaded. It blocks.
    """
    config = load_config(assistant.config.path)
    match request:
        case requests.SetKey():
            return _set_key(request, config)
        case requests.SetPhrase():
            return _set_phrase(request, config)
        case requests.SetDevice():
            if not any(one["is_local"] and one["name"] == request.room for one in settings_part(config)["rooms"]):
                raise InputError("That room has no devices on this machine.")
            section = ("rooms", request.room) if request.room else ("audio",)
            return {(*section, request.kind): _known_devices(**{request.kind: request.device})[request.kind]}
        case requests.SetSkill():
            if request.name not in _SKILLS or _of_skill(config, request.name):  # `false` would replace its settings
                raise InputError("The page cannot switch that skill. Use `wakeful config set`.")
            return {("skills", request.name): None if request.is_on else False}
        case requests.AddStation():
            _is_new(request.name, _stations(config))
            if not request.url.startswith(("http://", "https://")):  # a player may open files and programs too
                raise Refusal("stream")
            return {("skills", "media", "stations", request.name): request.url}
        case requests.AddRoom():
            return _add_room(request, config)
        case requests.Teach():
            return _teach(request, assistant)
        case requests.Remove():
            return _remove(request, config)
