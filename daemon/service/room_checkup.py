"""The checks of `wakeful doctor` for a room on an ESPHome device."""

import asyncio

from aioesphomeapi import VoiceAssistantFeature as Feature

from wakeful.config import Config
from wakeful.daemon.service.checkup import Finding, Findings
from wakeful.daemon.transports.esphome.client.connection import Facts, connect


async def _facts(config: Config) -> Facts:
    client, facts = await connect(config)
    await client.disconnect(force=True)
    return facts


def check_device(config: Config) -> Findings:
    """Of the config's `room`. It only asks, so a running hub keeps the device."""
    facts = asyncio.run(_facts(config))
    yield Finding(
        "ok", f"{facts.name!r} answers, and is a {'Wakeful satellite' if facts.is_wakeful else 'voice device'}."
    )
    if not config.rooms[str(config.room)].key:
        yield Finding(
            "warning", "It has no key, so its audio crosses the network in the clear. Give it one if it can have one."
        )
    if Feature.ANNOUNCE not in facts.features:
        yield Finding(
            "warning", "It plays only answers, so its rings sound in the other rooms. Give it a media player."
        )
