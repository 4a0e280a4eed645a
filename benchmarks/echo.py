"""With the microphone hearing the loudspeaker: does it wake itself, and can real people interrupt it?"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from corpus import argument_parser

from wakeful.models.arrays import Floats

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import RATE
from sound_server import RunningDaemon, SoundServer, wait_until

OPENINGS = ("{}.", "Say {}.", "My name is {}.", "{}, what time is it?", "Just call {} and ask.")
NAMES = ("Jarvis", "hey Jarvis", "JARVIS", "Jarvus", "Mister Jarvis")
STORIES = (
    "The forecast for the weekend is mostly dry with a light wind from the west, and on Monday the rain returns.",
    "There are five things on your shopping list: flour, apples, washing powder, candles and a bag of rice.",
    "The next train to the airport leaves from platform four in about twenty minutes, and it is running on time.",
)
_LOUDNESS_SAMPLES = 2048


def loudness(samples: Floats) -> float:
    frames = samples[: len(samples) // _LOUDNESS_SAMPLES * _LOUDNESS_SAMPLES].reshape(-1, _LOUDNESS_SAMPLES)
    return float(np.sqrt(np.square(frames).mean(axis=1).max()))


def self_wakes(daemon: RunningDaemon, replies: int) -> int:
    before = daemon.count("wake")
    for index in range(replies):
        daemon.tell("say", text=OPENINGS[index % len(OPENINGS)].format(NAMES[index // len(OPENINGS) % len(NAMES)]))
        daemon.wait_for("speaking")
        daemon.wait_for("waiting")
    time.sleep(2)
    return daemon.count("wake") - before


def interrupts(server: SoundServer, daemon: RunningDaemon, call: Floats, story: str, after_s: float) -> bool:
    before = daemon.count("wake")
    with server.recording() as played:
        daemon.tell("say", text=f"{story} {story}")
        wait_until(lambda: np.abs(played()).max() > 0.02)
        time.sleep(after_s)
        server.play((call * np.float32(loudness(played()) / loudness(call))).clip(-1, 1))
        until_s = time.monotonic() + 2
        wait_until(lambda: daemon.count("wake") > before or time.monotonic() > until_s)
    woke = daemon.count("wake") > before
    daemon.tell("ask", text="stop")
    daemon.wait_for("waiting")
    return woke


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth call")
    parser.add_argument("--replies", type=int, default=50, metavar="N")
    parser.add_argument("--cancel", choices=("true", "false"), nargs="+", default=("true", "false"))
    arguments = parser.parse_args()
    calls = [samples for clip, samples in arguments.corpus.load("wake") if clip.text == "jarvis"][:: arguments.every]
    for cancels in arguments.cancel:
        with tempfile.TemporaryDirectory() as name, SoundServer(Path(name)) as sound_server:
            sound_server.plug("echo")
            # Half volume leaves room for both voices.
            Path(name, "config.yaml").write_text(f"audio: {{echo_cancel: {cancels}, volume: 0.5}}")
            with RunningDaemon(Path(name, "config.yaml"), sound_server.env) as running:
                running.warm_up()
                woken = self_wakes(running, arguments.replies)
                print(f"echo_cancel {cancels}: {woken} of {arguments.replies} replies woke it", flush=True)
                rng = np.random.default_rng(0)
                heard = [
                    interrupts(sound_server, running, call[: 4 * RATE], STORIES[at % 3], rng.uniform(0.5, 1.5))
                    for at, call in enumerate(calls)
                ]
                print(f"echo_cancel {cancels}: {sum(heard)} of {len(heard)} real calls interrupted a reply", flush=True)
