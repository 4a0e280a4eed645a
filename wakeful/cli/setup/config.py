"""`wakeful config`: prints and changes settings."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wakeful.cli.options import add_common, checked_text
from wakeful.config import default_path, load_config
from wakeful.daemon.service.client import request
from wakeful.daemon.session.settings import change_settings, get_setting, location_of
from wakeful.daemon.skills.config_keys import settings_along
from wakeful.errors import ConfigError, InputError, NotRunningError, ServiceError
from wakeful.yaml_edit import written
from wakeful.yaml_file import YamlFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(dest="subject", metavar="ACTION", required=True)
    summaries = {
        "get": "print a setting's value, or all the settings",
        "set": "check a change, save it with the file's comments kept, and have the running assistant take it",
        "unset": "remove keys from the file, so that their defaults apply",
    }
    get, change, unset = (subjects.add_parser(name, help=text) for name, text in summaries.items())
    get.add_argument("key", nargs="?", default="", metavar="KEY", help="a key such as wake.sensitivity, or a section")
    pairs = "a key and its value, such as: wake.phrases '[jarvis, computer]'. Several pairs are checked together"
    change.add_argument("pairs", nargs="+", metavar="KEY VALUE", help=pairs)
    unset.add_argument("keys", nargs="+", metavar="KEY", help="a key or a whole section")
    for subject in (get, change, unset):
        add_common(subject)


def value_of(typed: str) -> Any:
    """A number, `true`, `false`, a [list] or a {key: value} mapping. All else is text, even `{env:NAME}`."""
    try:
        value = YamlFile(Path("the value"), f"- {checked_text(typed)}".encode()).content[0]
    except ConfigError:
        if typed.startswith("["):
            raise InputError(f"{typed} is no list. Write it as [one, two], with quotes round any {{slot}}.") from None
        return typed
    is_mapping = typed.startswith("{") and isinstance(value, dict) and None not in value.values()
    is_list = typed.startswith("[") and isinstance(value, list)
    return value if is_mapping or is_list or (isinstance(value, int | float) and len(typed.split()) == 1) else typed


def _rows(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            yield from _rows(f"{key}.{name}".lstrip("."), inner)
    elif value is not None:
        yield f"{key}: {written(value)}"


def _get(arguments: argparse.Namespace) -> None:
    key, along = arguments.key, settings_along(location_of(arguments.key))
    value = get_setting(load_config(arguments.config), key, shows_secrets=any(one.is_secret for one in along))
    if arguments.json:
        print(json.dumps({"event": "setting", "key": key, "value": value}))
    elif isinstance(value, dict) and value:
        print("\n".join(_rows(key, value)))
    elif value is not None:
        print(value if isinstance(value, str) else written(value))


def _has_reloaded() -> bool:
    try:
        list(request("reload", timeout_s=None))
    except NotRunningError:
        return False
    except ServiceError as error:
        raise ServiceError(f"The change is saved, but the running Wakeful has not taken it. {error}") from error
    return True


def run(arguments: argparse.Namespace) -> None:
    if arguments.subject == "get":
        return _get(arguments)
    if arguments.subject == "unset":
        changes = dict.fromkeys(arguments.keys)
    elif len(arguments.pairs) % 2:
        raise InputError("Give one value after each key, and put quotes round a value that has spaces.")
    else:
        changes = dict(zip(arguments.pairs[::2], map(value_of, arguments.pairs[1::2]), strict=True))
    path = change_settings(arguments.config or default_path(), changes).path
    has_reloaded = _has_reloaded()
    if arguments.json:
        print(json.dumps({"event": "saved", "file": str(path), "reloaded": has_reloaded}))
    else:
        print(f"Saved {path}." + " The running Wakeful has read its config again." * has_reloaded)
    return None
