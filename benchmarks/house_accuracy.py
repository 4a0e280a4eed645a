"""Whether a satellite's room understands as well as a local one, on the scenes of `living_room.py`.

Each scene is played twice: into a local `Room`, and into a satellite's `HubRelay`, whose messages go through the hub's
`Pipeline` into a `Room`. Only the socket is left out, so the scenes need not be played in real time. "Phrase withheld"
drops the audio before the wake phrase's end, as a Voice PE with today's firmware does.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np
from aioesphomeapi import VoiceAssistantFeature, VoiceAssistantWakeWordAudio
from aioesphomeapi import api_pb2 as api
from corpus import argument_parser
from living_room_scenes import ROOMS, Scene, Scenes

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from fakes import BLOCK_SAMPLES, FakeRoom, FakeSink, FakeSource

from wakeful import Assistant, Intent
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.service.hub_relay import HubRelay
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.esphome.client.connection import Facts
from wakeful.daemon.transports.esphome.client.encoding import Format
from wakeful.daemon.transports.esphome.client.pipeline import Pipeline
from wakeful.daemon.transports.interface import Block
from wakeful.models.frontend.features import STEP_S

WAYS = ("local", "satellite", "phrase withheld")


def sent_by_satellite(assistant: Assistant, scene: Scene, room: FakeRoom, folder: Path) -> list[Any]:
    """The messages of the first run. No hub ends it here, so it lasts as long as the scene."""
    messages, source = list[Any](), FakeSource()
    relay = HubRelay(source, FakeSink(room.clock), room.host, folder, lambda: False)
    relay.peer = SimpleNamespace(send=lambda *some: messages.extend(some))
    relay.use(assistant.detector, assistant.config)
    for at in range(0, len(scene.samples), BLOCK_SAMPLES):
        source.blocks.append(Block(scene.samples[at : at + BLOCK_SAMPLES], now_s()))
        relay.hear_next()
    return messages


async def play_to_hub(messages: list[Any], room: FakeRoom, has_phrase: bool) -> None:
    blocks, facts = list[Block](), Facts("", "", VoiceAssistantFeature(0), Format(), None, None)
    pipeline = Pipeline(mock.Mock(), facts, mock.Mock(), lambda _, block: blocks.append(block), print)
    if messages:
        start, pcm = messages[0], b"".join(one.data for one in messages if isinstance(one, api.VoiceAssistantAudio))
        lead = VoiceAssistantWakeWordAudio(start.wake_word_id, start.wake_word_audio_bytes)
        await pipeline._on_start("", start.flags, mock.Mock(), start.wake_word_phrase, lead if has_phrase else None)
        await pipeline._on_audio(pcm if has_phrase else pcm[lead.audio_bytes :])
    pipeline.end_run()
    room.source.hears_itself = True  # the hub looks for no wake phrase of its own
    for block in blocks:
        room.clock.advance(STEP_S)
        room.source.blocks.append(block._replace(heard_at_s=room.clock.now_s()))
        room.turn()


def verdicts(assistant: Assistant, scene: Scene, ways: list[str]) -> list[tuple[bool, bool]]:
    """For each way, whether it was right and whether it was wrong."""
    found, messages = [], None
    for way in ways:
        with tempfile.TemporaryDirectory() as name:
            room = FakeRoom(assistant, Path(name))
            if way == "local":
                room.play(scene.samples)
            else:
                messages = sent_by_satellite(assistant, scene, room, Path(name)) if messages is None else messages
                asyncio.run(play_to_hub(messages, room, has_phrase=way == "satellite"))
        commands = [(one.intent, one.slots) for one in room.events if isinstance(one, Intent) and one.intent]
        is_wrong = any(command != scene.meant for command in commands)
        found.append((bool(commands) and not is_wrong, is_wrong))
    return found


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--scenes", type=int, default=25, metavar="N", help="in each kind of room (default 25)")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    arguments = parser.parse_args()
    corpus, results = arguments.corpus, {kind: list[Any]() for kind in ROOMS}
    shared, scenes = (
        Assistant(Config(intents=[corpus.home, corpus.order_intents], speech={"model": "base"})),
        Scenes(corpus, "reporting"),
    )
    for index in range(arguments.scenes):
        for kind, some in results.items():
            some.append(verdicts(shared, scenes.scene(kind, index), arguments.ways))
            print(kind, index, some[-1], file=sys.stderr, flush=True)
    results["all"] = [one for some in results.values() for one in some]
    rows = [
        (kind, len(some), *(f"{right:.0%} right, {wrong:.0%} wrong" for right, wrong in np.mean(some, axis=0)))
        for kind, some in results.items()
    ]
    print_table(("room", "scenes", *arguments.ways), rows)
