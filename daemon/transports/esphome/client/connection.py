"""Connects to a room's device, and finds out what it can do."""

import asyncio
import base64
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import aioesphomeapi as esphome
from aioesphomeapi import VoiceAssistantFeature as Feature

from wakeful.config import Config
from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.transports.esphome.client.encoding import Format
from wakeful.daemon.transports.esphome.hub_protocol import HUB_NAME, SATELLITE_PROJECT
from wakeful.errors import ActionError, DeviceError
from wakeful.rooms_config import split_address

_CONNECT_S = 10
_PING_EVERY_S = 2  # the library gives a device up after four and a half of these
_KEY_BYTES = 32

logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL)  # each fault is told once, in plain words


@dataclass(frozen=True)
class Facts:
    name: str
    project: str
    features: Feature
    form: Format  # of its announcements
    player: int | None  # these two are the keys of its entities
    mute_switch: int | None

    @property
    def is_wakeful(self) -> bool:
        """Whether it is a Wakeful satellite that knows of hubs."""
        return self.project == SATELLITE_PROJECT and Feature.WAKE_WORD_AUDIO in self.features


def _key(config: Config) -> str | None:
    if not (given := config.rooms[str(config.room)].key):
        return None
    try:
        key = Filler({}, config.folder).text(given).strip()
        if len(base64.b64decode(key, validate=True)) == _KEY_BYTES:
            return key
    except ActionError as error:
        raise DeviceError(f"The device's key cannot be read: {error}") from None
    except ValueError:
        pass
    raise DeviceError("The room's `key` is not 32 bytes in base64. Copy it again from the device.")


def _fault(address: str, error: Exception) -> DeviceError:
    find_key = "`wakeful pair` shows a Wakeful satellite's, and an ESPHome device has it under `api: encryption`."
    match error:
        case esphome.RequiresEncryptionAPIError():
            return DeviceError(f"The device at {address} needs its key. Give it as the room's `key`. {find_key}")
        case esphome.InvalidEncryptionKeyAPIError():
            return DeviceError(f"The device at {address} has another key. Correct the room's `key`. {find_key}")
        case esphome.EncryptionPlaintextAPIError():
            return DeviceError(f"The device at {address} has no key. Give it one, or remove the room's `key`.")
        case esphome.ResolveAPIError():
            return DeviceError(
                f"The name in {address} is not known here. Switch the device on, or give its IP address."
            )
    return DeviceError(f"The device at {address} cannot be reached. Check its power and its network.")


async def _facts(client: esphome.APIClient) -> Facts:
    info, (entities, _) = await client.device_info(), await client.list_entities_services()
    players = [one for one in entities if isinstance(one, esphome.MediaPlayerInfo)]
    forms = (
        Format(one.format, one.sample_rate or Format().rate_hz, one.num_channels or 1)
        for player in players
        for one in player.supported_formats
        if one.purpose == esphome.MediaPlayerFormatPurpose.ANNOUNCEMENT
    )
    mutes = (one.key for one in entities if isinstance(one, esphome.SwitchInfo) and one.name.casefold() == "mute")
    return Facts(
        info.friendly_name or info.name,
        info.project_name,
        Feature(info.voice_assistant_feature_flags_compat(client.api_version or esphome.APIVersion())),
        next((form for form in forms if form.is_known), Format()),
        players[0].key if players else None,
        next(mutes, None),
    )


async def connect(
    config: Config, on_stop: Callable[[bool], Coroutine[Any, Any, None]] | None = None
) -> tuple[esphome.APIClient, Facts]:
    """Connects to the device of the config's `room`. It raises DeviceError, and disturbs no other client."""
    address = str(config.rooms[str(config.room)].esphome)
    options: dict[str, Any] = {"client_info": HUB_NAME, "keepalive": _PING_EVERY_S, "noise_psk": _key(config)}
    client = esphome.APIClient(*split_address(address), **options)
    try:
        async with asyncio.timeout(_CONNECT_S):
            await client.connect(on_stop, login=True, log_errors=False)
            facts = await _facts(client)
        if Feature.VOICE_ASSISTANT | Feature.API_AUDIO not in facts.features:
            raise DeviceError(f"The device at {address} has no voice assistant, or too old a one. Update its firmware.")
    except BaseException as error:
        await client.disconnect(force=True)
        if isinstance(error, esphome.APIConnectionError | OSError):
            raise _fault(address, error) from None
        raise
    return client, facts
