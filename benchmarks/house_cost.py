"""What a hub's rooms cost: the delay of a satellite beside that of a local room, and memory.

One hub has a local room and a real small satellite, each on a sound server of its own, and six more rooms on fake
ESPHome devices. The same synthesized request is played in the two real rooms in turn. The delay runs from the hub's
`transcript` event to the reply's first sound at the loudspeaker, and from the request's last sound to that event.
Memory is the resident size of the daemon, after requests have been answered.
"""

import argparse
import base64
import socket
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import RATE, scene
from sound_server import RunningDaemon, SoundServer, wait_until
from stock_device import KEY, StockDevice

from wakeful.cli.output import print_table

_KEY = base64.b64encode(KEY).decode()
_NO_CHIMES = "audio: {chimes: false}\n"
_LOUD = 0.02
_AFTER_REQUEST_S = 0.3


def memory_mb(daemon: RunningDaemon) -> tuple[float, float]:
    """Its own resident size, and the proportional size of the child processes that run its audio devices."""
    process = psutil.Process(daemon.process.pid)
    return process.memory_info().rss / 1e6, sum(one.memory_full_info().pss for one in process.children()) / 1e6


def delays_s(hub: RunningDaemon, server: SoundServer) -> tuple[float, float]:
    """To the transcript, and from there to the reply's first sound."""
    wait_until(lambda: all(room["state"] == "waiting" for room in hub.status()["rooms"]))
    hub.count("transcript")
    with server.recording() as played:
        server.play(scene(0.5, "Jarvis.", 0.4, "What time is it?", _AFTER_REQUEST_S))
        ended_s = time.monotonic() - _AFTER_REQUEST_S
        hub.next("transcript")
        heard_s = hub.at_s
        wait_until(lambda: np.abs(played()).max() > _LOUD)
        samples, now_s = played(), time.monotonic()
    return heard_s - ended_s, now_s - (len(samples) - np.argmax(np.abs(samples) > _LOUD)) / RATE - heard_s


def measure(folder: Path, stack: ExitStack, rounds: int) -> None:
    def start(name: str, config: str) -> RunningDaemon:
        (folder / f"{name}.yaml").write_text(_NO_CHIMES + config)
        return stack.enter_context(RunningDaemon(folder / f"{name}.yaml", servers[name].env))

    def with_rooms(ports: list[int]) -> str:
        remote = (f"Room {at}: {{esphome: '127.0.0.1:{one}', key: '{_KEY}'}}" for at, one in enumerate(ports))
        return f"rooms: {{Local: , {', '.join(remote)}}}"

    servers = {
        name: stack.enter_context(SoundServer(Path(tempfile.mkdtemp(dir=folder)))) for name in ("local", "satellite")
    }
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    satellite = start("satellite", f"satellite: {{port: {port}, key: '{_KEY}', hub_only: true}}")
    hub, devices = start("local", with_rooms([port])), [StockDevice() for _ in range(6)]
    hub.next("ready")
    for server in servers.values():
        delays_s(hub, server)
    sizes_mb = []
    for some in (devices[:1], devices):  # the first reload and the first such device load code that the others share
        (folder / "local.yaml").write_text(_NO_CHIMES + with_rooms([port, *(one.port for one in some)]))
        hub.tell("reload")
        for device in (one for one in some if not one.played):
            wait_until(lambda device=device: device.is_connected)
            device.wake(scene(0.3, "What time is it?", 1.5), ends=True)
            wait_until(lambda device=device: device.played)
            time.sleep(2)  # or the next would count as the same call
        sizes_mb.append(memory_mb(hub)[0])
    three_mb, eight_mb = sizes_mb
    print(f"The hub takes {three_mb:.0f} MB with 3 rooms, and {eight_mb:.0f} with 8.")
    print(f"That is {(eight_mb - three_mb) / 5:.1f} MB a room.", flush=True)
    times = np.array([[delays_s(hub, server) for server in servers.values()] for _ in range(rounds)])
    times = np.concatenate([times, times.sum(axis=2, keepdims=True)], axis=2)
    rows = [
        (name, *np.median(times[:, at], axis=0).round(2), times[:, at, 2].min().round(2))
        for at, name in enumerate(servers)
    ]
    print_table(("one of 8 rooms", "to transcript s", "to sound s", "both s", "least s"), rows)
    print(f"The satellite adds {np.median(times[:, 1, 2] - times[:, 0, 2]):+.2f} s in the median of {rounds} pairs.")
    print("The small satellite takes {:.0f} MB, and its audio devices {:.0f}.".format(*memory_mb(satellite)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, metavar="N")
    with tempfile.TemporaryDirectory() as name, ExitStack() as running:
        measure(Path(name), running, parser.parse_args().rounds)
