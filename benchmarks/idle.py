"""CPU and memory of `wakeful run` and its children on a virtual microphone, beside Porcupine's CPU."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from wake_peers import porcupine

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from helpers import RATE, scene
from sound_server import RunningDaemon, SoundServer

WAITING_S = 60


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds so far, and resident megabytes."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(sum(one.cpu_times()[:2]) for one in family), sum(one.memory_info().rss for one in family) / 1e6


def porcupine_share(samples: np.ndarray) -> float:
    engine, started_s = porcupine(["jarvis"], 0.5), time.process_time()
    list(engine(samples))
    return (time.process_time() - started_s) * RATE / len(samples)


def measure(server: SoundServer, config: Path) -> None:
    quiet_room = scene(float(WAITING_S))
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        for request in ("Jarvis, what time is it?", "Jarvis, I wonder whether it will rain on the hills tomorrow."):
            server.play(scene(0.5, request, 1.5))
            daemon.next("reply")
            time.sleep(4)
        (before_s, _), started_s = usage(daemon.process.pid), time.monotonic()
        server.play(quiet_room)
        after_s, megabytes = usage(daemon.process.pid)
        share = (after_s - before_s) / (time.monotonic() - started_s)
    peer = porcupine_share(quiet_room)
    print(f"Waiting, after two requests: {share:.2%} of a core and {megabytes:.0f} MB, capture included")
    print(f"Porcupine on the same samples, with no capture: {peer:.2%} of a core; ratio {share / peer:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sound_server, config_file = SoundServer(Path(name)), Path(name, "config.yaml")
        config_file.write_text(sys.argv[1] if len(sys.argv) > 1 else "")
        try:
            measure(sound_server, config_file)
        finally:
            sound_server.stop()
