"""The satellite's encryption key: 32 random bytes, written in base64."""

import base64
import secrets
from pathlib import Path

from wakeful.config import Config
from wakeful.daemon.actions.placeholders import Filler
from wakeful.errors import ActionError

_KEY_BYTES = 32


def new_key() -> str:
    return base64.b64encode(secrets.token_bytes(_KEY_BYTES)).decode()


def key_file(config: Config) -> Path | None:
    """Where the config gives the key as `{file:PATH}`."""
    given = config.satellite.key if config.satellite else None
    return config.folder / Path(given[6:-1]).expanduser() if given and given.startswith("{file:") else None


def read_key(config: Config) -> bytes | None:
    """None where the config has no key, which is allowed only on a loopback address."""
    assert config.satellite
    fix = "Run `wakeful pair`."
    if config.satellite.key is None:
        if config.satellite.host.is_loopback:
            return None
        raise config.error(("satellite", "host"), f"with no key, anyone on the network could listen to you. {fix}")
    try:
        key = base64.b64decode(Filler({}, config.folder).text(config.satellite.key).strip(), validate=True)
    except ActionError as error:
        raise config.error(
            ("satellite", "key"), f"the key cannot be read. {fix}" if key_file(config) else str(error)
        ) from None
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES or not any(key):  # ESPHome's clients take a key of zeros for "not set up yet"
        raise config.error(
            ("satellite", "key"), "this is no key of 32 bytes in base64. Remove it, and run `wakeful pair`."
        )
    return key
