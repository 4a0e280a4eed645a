import argparse
import base64
import json
import sys

from wakeful.cli.options import add_common, config_from
from wakeful.config import SatelliteConfig, default_path
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.transports.esphome.key import key_file, new_key, read_key
from wakeful.terminal import printable

_FILE_NAME = "satellite-key"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    config, advice = config_from(arguments), ""
    if not (config.satellite and config.satellite.key):
        folder = config.folder if config.folder.is_absolute() else default_path().parent
        config = config.model_copy(update={"satellite": SatelliteConfig(key=f"{{file:{folder / _FILE_NAME}}}")})
        advice = f'Add `key: "{{file:{_FILE_NAME}}}"` to the `satellite` section of the config. '
    if (file := key_file(config)) and not file.exists():
        write_private(file, f"{new_key()}\n".encode())
    key = base64.b64encode(read_key(config) or b"").decode()
    print(json.dumps({"event": "key", "key": key}) if arguments.json else key)
    print(printable(f"{advice}Home Assistant asks for this key when you add the satellite."), file=sys.stderr)
