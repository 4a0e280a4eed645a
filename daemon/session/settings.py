"""Reads and changes single settings of the config file, for the command line and the page."""

import fcntl
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wakeful.config import MAX_TEXT_CHARACTERS, Config, config_in
from wakeful.daemon.session.assistant import check_config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.config_keys import ANY_NAME, all_settings, places_for, settings_along
from wakeful.daemon.system.private_files import write_private
from wakeful.errors import ConfigError
from wakeful.whole_files import write_whole
from wakeful.yaml_edit import edited
from wakeful.yaml_file import YamlFile, as_text, suggest

HIDDEN = "(hidden)"
Key = str | tuple[str, ...]


def location_of(key: Key) -> tuple[str, ...]:
    """The parts of a dotted key. Under a key that maps names to values, as `cameras` does, a name may hold dots."""
    if not isinstance(key, str):
        return tuple(key)
    parts = key.split(".") if key else []
    for setting in settings_along(parts):
        depth = len(setting.parts)
        if len(parts) > depth and setting.schema.get("additionalProperties") == {"type": "string"}:
            return (*parts[:depth], ".".join(parts[depth:]))
    return tuple(parts)


def _shown(value: Any, location: tuple[str, ...], secrets: set[str]) -> Any:
    if value and isinstance(value, dict):
        return {name: _shown(one, (*location, name), secrets) for name, one in value.items()}
    return HIDDEN if value and any(one.key in secrets for one in settings_along(location)) else value


def _unknown(location: tuple[str, ...]) -> ConfigError | None:
    """The error for a key that the schema lacks."""
    along = settings_along(location)
    depth = len(along[-1].parts) if along else 0
    if along and any(one.key.startswith(f"{along[-1].key}.{ANY_NAME}.") for one in all_settings()):
        depth += 1
    known = [one.parts[-1] for one in all_settings() if settings_along(one.parts)[:-1] == along]
    if depth >= len(location) or (along and not known and along[-1].schema.get("type", "object") == "object"):
        return None
    name = ".".join(location[: depth + 1])
    if not known:
        return ConfigError(f"{name}: unknown key. `{along[-1].key}` has one value, and no keys.")
    places = " or ".join(f"`{one}`" for one in places_for(location[: depth + 1]))
    hint = f"Did you mean {places}?" if places else suggest(location[depth], known)
    return ConfigError(f"{name}: unknown key. {hint}")


def get_setting(config: Config, key: Key, shows_secrets: bool = False) -> Any:
    """The value in effect, as JSON, or None if there is none. A skill that is off gives False."""
    location = location_of(key)
    if error := _unknown(location):
        raise error
    value: Any = config.model_dump(mode="json", by_alias=True)
    for skill in (one for one in all_settings() if one.parts[:-1] == ["skills"] and one.section):
        name, given = skill.parts[-1], config.skills.get(skill.parts[-1])
        assert skill.section
        settings = config.validate_at(skill.parts, given if isinstance(given, dict) else {}, skill.section)
        value["skills"][name] = given is not False and (settings.model_dump(mode="json", by_alias=True) or True)
    for part in location:
        value = value.get(part) if isinstance(value, dict) else None
    return _shown(value, location, set() if shows_secrets else {one.key for one in all_settings() if one.is_secret})


def _with_value(content: Any, location: tuple[str, ...], value: Any, above: tuple[str, ...] = ()) -> Any:
    """A copy of the content in which the key has this value, or is absent if the value is None."""
    if not location:
        return value
    if not isinstance(content, dict):
        if above == ("history",) and content is not None:  # `history: true` is short for this
            content = {"enabled": content}
        elif value is None:
            return content
        else:
            content = {}
    copy, name = {as_text(key): one for key, one in content.items()}, location[0]
    if (inner := _with_value(copy.get(name), location[1:], value, (*above, name))) is not None:
        copy[name] = inner
    elif len(location) == 1:
        copy.pop(name, None)
    return copy  # even if it is empty, since `satellite: {}` turns the satellite on


def _checked(key: Key, value: Any) -> tuple[str, ...]:
    """The key's location. An unknown key may be removed, since that is how a misplaced one is put right."""
    if not (location := location_of(key)) or "" in location:
        raise ConfigError("Give a key, such as wake.sensitivity. `wakeful config get` lists them.")
    if value is not None and (error := _unknown(location)):
        raise error
    try:
        size = len(json.dumps([location, value], allow_nan=False, ensure_ascii=False).encode().decode())
    except (ValueError, RecursionError):
        raise ConfigError(f"{'.'.join(location)}: give UTF-8 text or a finite number.") from None
    if size > MAX_TEXT_CHARACTERS:
        raise ConfigError(f"{'.'.join(location)}: a value has at most {MAX_TEXT_CHARACTERS:,} characters. Shorten it.")
    if any(one.schema.get("type") == "array" for one in settings_along(location[:-1])):
        raise ConfigError(f"{'.'.join(location)}: one item of a list cannot be changed alone. Set the whole list.")
    return location


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps two writers from losing each other's change. The lock is on the folder, since saving replaces the file."""
    (folder := Path(os.path.realpath(path)).parent).mkdir(0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def change_settings(path: Path, changes: Mapping[Any, Any]) -> Config:
    """Gives each key its value, or removes it for None. The file is saved only if Wakeful could start with the result.

    It returns the new config, and blocks while the checks run.
    """
    values = {_checked(key, value): value for key, value in changes.items()}
    try:
        with _locked(path):
            file = YamlFile(path, None if (exists := path.exists()) else b"")
            content = file.content
            if not isinstance(content, dict):
                config_in(file)  # it raises, and names the fault
            for location, value in values.items():
                content = _with_value(content, location, value)
            config = config_in(changed := edited(file, content))
            check_config(ModelRegistry(config))
            if changed.raw != file.raw:
                (write_whole if exists else write_private)(path, changed.raw)
    except OSError as error:
        raise ConfigError(f"Cannot save {path}: {error.strerror}. Check its permissions and the disk.") from error
    return config
