"""Random faults against one daemon on a real sound server. Each must be told once, and be followed by an answer."""

import argparse
import queue
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import scene
from sound_faults import DEVICE_FAULTS, daemon_starved, loudspeaker_unplugged
from sound_server import RunningDaemon, SoundServer

TOLD_WITHIN_S, BACK_WITHIN_S = 10, 3


def suffer(server: SoundServer, daemon: RunningDaemon, fault: Any, lingers_s: float) -> tuple[float, float, bool]:
    """Seconds until it was told and until it heard again, and whether a request after that was answered aloud."""
    troubles, began_s = daemon.count("trouble"), time.monotonic()
    with fault(server, daemon):
        if fault is daemon_starved:
            time.sleep(6)
        else:
            daemon.next("trouble", 20)
        told_s = daemon.at_s - began_s
        time.sleep(lingers_s)
    ended_s = time.monotonic()
    if fault is daemon_starved:  # it can say nothing until it runs again
        daemon.next("trouble", 20)
        told_s = daemon.at_s - ended_s
        time.sleep(1.5)
    elif fault is not loudspeaker_unplugged:
        daemon.next("ready", 20)
    back_s = time.monotonic() - ended_s if fault is daemon_starved else max(daemon.at_s - ended_s, 0)
    with server.recording() as played:
        server.play(scene(0.1, "Jarvis, never mind.", 0.1))
        daemon.next("reply", 20)
        daemon.wait_for("waiting")
        is_aloud = np.abs(played()).max() > 0.3
    return told_s, back_s, bool(is_aloud) and daemon.count("trouble") == troubles + 1


def measure(server: SoundServer, daemon: RunningDaemon, count: int) -> None:
    rng, results, starved_s = random.Random(0), defaultdict(list), 0.0
    for _ in range(count):
        # Overloads that follow closely on each other are one fault.
        fault = rng.choice(DEVICE_FAULTS + [daemon_starved] * (time.monotonic() - starved_s > 40))
        starved_s = time.monotonic() if fault is daemon_starved else starved_s
        try:
            result = suffer(server, daemon, fault, rng.uniform(0, 1.5))
        except (queue.Empty, AssertionError):
            result = (np.inf, np.inf, False)
        results[fault.__name__].append(result)
        if not (result[0] <= TOLD_WITHIN_S and result[1] <= BACK_WITHIN_S and result[2]):
            print(f"Missed: {fault.__name__} {result}; last events: {daemon.seen[-6:]}", flush=True)
    for name, rows in results.items():
        told_s, back_s, is_right = np.array(rows).T
        print(
            f"{name}: {len(rows)} faults, {is_right.sum():.0f} told once and answered;"
            f" told within {told_s.max():.1f} s; heard again after {np.median(back_s):.2f} s, at worst "
            f"{back_s.max():.2f} s"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200, metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, SoundServer(Path(name)) as sound_server:
        Path(name, "config.yaml").touch()
        with RunningDaemon(Path(name, "config.yaml"), sound_server.env) as running:
            running.warm_up()
            measure(sound_server, running, arguments.faults)
