"""Many rooms on one `wakeful serve`, against faster-whisper, openWakeWord and Piper as three processes.

It streams a minute to one `wakeful serve` from each room, in Home Assistant's 10 ms chunks, with four phrases. It is a
hard minute: every room has unbroken talk, 52 wakes fall in it, and each stream starts with its rate limiter at its most
lenient. A flood is a client that streams as fast as it can. Lag runs from when audio was spoken until it had been
heard.
"""

import asyncio
import contextlib
import json
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from corpus import Corpus, argument_parser, speech_end_s
from rooms_client import CHUNK_SAMPLES, Answers, Service, as_chunks, started, stream
from speech_peer import SILENCE_S, in_ctranslate2
from wyoming.asr import Transcribe
from wyoming.info import Describe
from wyoming.tts import Synthesize
from wyoming.wake import Detect

from wakeful.cli.output import print_table
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.train.data.sound.mixing import with_noise

Chunks = Sequence[bytes]
PHRASES = ["jarvis", "alexa", "computer", "smart mirror"]
_FLOODERS = 4
_SETTLING_S = 11  # until the server has given back what the earlier work left


def room_sounds(corpus: Corpus, rooms: int, seconds: int) -> list[Chunks]:
    """Unbroken talk in a kitchen at 20 dB, with a real call after every few sentences. No two rooms are alike."""
    talk, calls, rng = corpus.load("speech-en", 2), corpus.load("wake", 5), np.random.default_rng(0)
    sounds = []
    for _ in range(rooms):
        pieces: list[np.ndarray] = []
        while sum(map(len, pieces)) < seconds * SAMPLE_RATE_HZ:
            sentences = [talk[at][1] for at in rng.integers(len(talk), size=rng.integers(1, 5))]
            pieces += [*sentences, np.pad(calls[rng.integers(len(calls))][1], SAMPLE_RATE_HZ // 2)]
        speech = np.concatenate(pieces)[: seconds * SAMPLE_RATE_HZ]
        sounds.append(as_chunks(with_noise(speech, corpus.noises[0], 20, rng)))
    return sounds


@dataclass
class Load:
    rooms: list[Answers]
    describe_s: list[float]
    memory_mb: list[float]
    cpu_s: float


async def under_load(service: Service, sounds: Sequence[Chunks], flooders: int = 0, describes: bool = True) -> Load:
    async def flood() -> None:
        while True:
            await stream(service, Detect(), sounds[0])

    cpu_s, describe_s, memory_mb = service.cpu_s, [], []
    floods = [asyncio.create_task(flood()) for _ in range(flooders)]
    rooms = asyncio.gather(*(stream(service, Detect(), chunks, is_live=True) for chunks in sounds))
    while not rooms.done():
        memory_mb.append(service.memory_mb)
        asked_s = time.monotonic()
        if describes:
            assert (await stream(service, Describe())).of("info")
            describe_s.append(time.monotonic() - asked_s)
        await asyncio.wait([rooms], timeout=0.25)
    for task in floods:
        task.cancel()
    return Load(await rooms, describe_s, memory_mb, service.cpu_s - cpu_s)


async def report_rooms(wakeful: Service, sounds: Sequence[Chunks]) -> float:
    """The memory with all rooms streaming."""
    alone = [(await stream(wakeful, Detect(), chunks)).of("detection") for chunks in sounds]
    await asyncio.sleep(_SETTLING_S)
    one, every = await under_load(wakeful, sounds[:1]), await under_load(wakeful, sounds)
    flooded = await under_load(wakeful, sounds, _FLOODERS)
    rows = []
    for name, load in (("1", one), (f"{len(sounds)}", every), (f"{len(sounds)} and {_FLOODERS} floods", flooded)):
        same = sum(room.of("detection") == own for room, own in zip(load.rooms, alone, strict=False))
        lags_s = [lag_s for room in load.rooms for lag_s in room.lags_s]
        rows.append(
            (
                name,
                f"{same} of {len(load.rooms)}, {sum(len(room.of('detection')) for room in load.rooms)} wakes",
                f"{median(lags_s):.3f}, {max(lags_s):.2f}",
                f"{median(load.describe_s):.3f}, {max(load.describe_s):.3f}",
                f"{median(load.memory_mb):.1f}, {max(load.memory_mb):.1f}",
                f"{load.cpu_s * SAMPLE_RATE_HZ / CHUNK_SAMPLES / len(sounds[0]):.2f}",
            )
        )
    print_table(("rooms", "detect as alone", "lag s: median, most", "describe s", "MB", "CPU ÷ audio"), rows)
    for name, summary in (("median", median), ("peak", max)):
        print(
            f"A further room, {name}: {(summary(every.memory_mb) - summary(one.memory_mb)) / (len(sounds) - 1):.2f} MB"
        )
    return median(every.memory_mb)


async def report_transcripts(wakeful: Service, peer: Service, corpus: Corpus, count: int) -> None:
    rows = []
    for folder in ("orders", "speech-en"):
        requests = [
            as_chunks(np.pad(samples, (0, SAMPLE_RATE_HZ))[: int((speech_end_s(samples) + SILENCE_S) * SAMPLE_RATE_HZ)])
            for _, samples in corpus.load(folder, len(corpus.clips(folder)) // count)[:count]
        ]
        live, at_once, theirs = [], [], []
        for chunks in requests:  # by turns. The peer does nothing before the end, so it need not be kept waiting.
            live.append(await stream(wakeful, Transcribe(language="en"), chunks, is_live=True))
            at_once.append(await stream(wakeful, Transcribe(language="en"), chunks))
            theirs.append(await stream(peer, Transcribe(language="en"), chunks))
        same = sum(one.of("transcript") == other.of("transcript") for one, other in zip(live, at_once, strict=True))
        print(f"{folder}: {same} of {count} transcripts are the same at both speeds")
        peer_s = median(answers.after_end_s for answers in theirs)
        for pace, ours in (("live", live), ("sent at once", at_once)):
            ours_s = median(answers.after_end_s for answers in ours)
            rows.append((f"{folder}, {pace}", f"{ours_s:.2f}", f"{peer_s:.2f}", f"{ours_s / peer_s:.2f}"))
    print_table(("end of the request to its transcript, s", "Wakeful", "faster-whisper", "ratio"), rows)


async def main(corpus: Corpus, rooms: int, seconds: int, requests: int, folder: Path) -> None:
    config, sounds = folder / "config.yaml", room_sounds(corpus, rooms, seconds)
    config.write_text(json.dumps({"wake": {"phrases": PHRASES}, "intents": [str(corpus.order_intents.absolute())]}))
    models = {
        "faster-whisper": in_ctranslate2("whisper-base"),
        "openWakeWord": "alexa",
        "Piper": fetch(CATALOG["piper-ljspeech"]).path("en_US-ljspeech-medium.onnx"),
    }
    with contextlib.ExitStack() as stack:
        serve = sys.executable, "-P", "-m", "wakeful", "serve", "--config", config, "--uri", "tcp://127.0.0.1:"
        wakeful, script = stack.enter_context(started(*serve)), Path(__file__).with_name("rooms_peers.py")
        if not requests:
            await report_rooms(wakeful, sounds)
            return
        peers = [stack.enter_context(started(sys.executable, script, *model, "")) for model in models.items()]
        whisper, wake_word, piper = peers
        await report_transcripts(wakeful, whisper, corpus, requests)
        for voice in (wakeful, piper):
            await stream(voice, Synthesize("Turned on the light in the kitchen."))
        ours_mb = await report_rooms(wakeful, sounds)
        one, every = [
            await under_load(wake_word, [chunks[:500] for chunks in some], describes=False)
            for some in (sounds[:1], sounds)
        ]
        theirs_mb = [whisper.memory_mb, median(every.memory_mb), piper.memory_mb]
    print(f"openWakeWord: {(median(every.memory_mb) - median(one.memory_mb)) / (rooms - 1):.2f} MB a further room")
    print_table(
        (f"MB with {rooms} rooms: Wakeful", *models, "together", "ratio"),
        [(*(f"{mb:.0f}" for mb in (ours_mb, *theirs_mb, sum(theirs_mb))), f"{ours_mb / sum(theirs_mb):.2f}")],
    )


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--rooms", type=int, default=16)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--requests", type=int, default=10, help="of each kind; 0 leaves out the peers")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(given.corpus, given.rooms, given.seconds, given.requests, Path(name)))
