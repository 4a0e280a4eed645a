"""The daemon's start, beside importing numpy and onnxruntime; and its waiting CPU and memory, beside Porcupine's."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from wake_peers import porcupine

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import RATE, scene
from sound_server import RunningDaemon, SoundServer

WAITING_S, STARTS = 60, 5


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds so far, and resident megabytes."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(sum(one.cpu_times()[:2]) for one in family), sum(one.memory_info().rss for one in family) / 1e6


def porcupine_share(samples: np.ndarray) -> float:
    engine, started_s = porcupine(["jarvis"], 0.5), time.process_time()
    list(engine(samples))
    return (time.process_time() - started_s) * RATE / len(samples)


def start_times_s(server: SoundServer, config: Path) -> tuple[float, float, float]:
    started_s = time.monotonic()
    subprocess.run([sys.executable, "-c", "import numpy, onnxruntime"], check=True)
    imported_s = time.monotonic()
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        daemon.tell("ask", text="stop")
        return imported_s - started_s, daemon.at_s - imported_s, time.monotonic() - imported_s


def measure_start(server: SoundServer, config: Path) -> None:
    times_s = zip(*(start_times_s(server, config) for _ in range(STARTS)), strict=True)
    import_s, ready_s, loaded_s = map(statistics.median, times_s)
    print(f"Ready after {ready_s:.2f} s, {ready_s / import_s:.1f} times the imports; it can act after {loaded_s:.1f} s")


def measure_waiting(server: SoundServer, config: Path) -> None:
    with RunningDaemon(config, server.env) as daemon:
        daemon.warm_up()
        for request in ("Jarvis, what time is it?", "Jarvis, I wonder whether it will rain on the hills tomorrow."):
            server.play(scene(0.5, request, 1.5))
            daemon.next("reply")
            daemon.wait_for("waiting")
        time.sleep(4)
        (before_s, _), started_s = usage(daemon.process.pid), time.monotonic()
        time.sleep(WAITING_S)
        after_s, megabytes = usage(daemon.process.pid)
        share = (after_s - before_s) / (time.monotonic() - started_s)
    peer = porcupine_share(scene(float(WAITING_S)))
    print(f"Waiting, after three replies: {share:.2%} of a core and {megabytes:.0f} MB, in all its processes")
    print(f"Porcupine on the same hiss, with no capture: {peer:.2%} of a core; ratio {share / peer:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, SoundServer(Path(name)) as sound_server:
        config_file = Path(name, "config.yaml")
        config_file.write_text(sys.argv[1] if len(sys.argv) > 1 else "")
        measure_start(sound_server, config_file)
        measure_waiting(sound_server, config_file)
