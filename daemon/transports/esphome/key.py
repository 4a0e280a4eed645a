"""The satellite's encryption key: 32 random bytes, written in base64."""

import base64
import os
import secrets
from pathlib import Path

from wakeful.config import Config, default_path
from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.errors import ActionError

_KEY_BYTES = 32
_FILE_NAME = "satellite-key"


def new_key() -> str:
    return base64.b64encode(secrets.token_bytes(_KEY_BYTES)).decode()


def _key_files(config: Config) -> list[Path]:
    """Where the key may lie, the best place first. There is none if the config gives it in another way."""
    given = config.satellite.key if config.satellite else None
    if given:
        is_file = given.startswith("{file:") and given.endswith("}")
        return [config.folder / Path(given[6:-1]).expanduser()] if is_file else []
    beside_config = config.folder if config.folder.is_absolute() else default_path().parent
    return [beside_config / _FILE_NAME, state_folder() / _FILE_NAME]  # a container's config may be read-only


def make_missing_key(config: Config) -> Path | None:
    """The file that it made, if there was none."""
    files = _key_files(config)
    if any(map(os.path.lexists, files)):
        return None
    for file in files:
        try:
            write_private(file, f"{new_key()}\n".encode())
        except OSError as error:
            if file is files[-1]:
                fault = f"cannot write a new key to {file}: {error.strerror}. Name a file that you can write."
                raise config.error(("satellite", "key"), fault) from None
        else:
            return file
    return None


def read_key(config: Config) -> bytes:
    """A satellite always has a key. If its file is missing, one is made."""
    make_missing_key(config)
    file, where = next(filter(os.path.lexists, _key_files(config)), None), ("satellite", "key")
    given = config.satellite.key if config.satellite else None
    try:
        text = file.read_text() if file else Filler({}, config.folder).text(given or "")
        key = base64.b64decode(text.strip(), validate=True)
    except ActionError as error:
        raise config.error(where, str(error)) from None
    except OSError as error:
        raise config.error(where, f"cannot read {file}: {error.strerror}. Check its owner and mode.") from None
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES or not any(key):  # ESPHome's clients take a key of zeros for "not set up yet"
        fault = f"{f'{file} holds' if file else 'this is'} no key of 32 bytes in base64."
        raise config.error(where, f"{fault} Remove it, and run `wakeful pair`.")
    return key
