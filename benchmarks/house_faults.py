"""Random faults against a real hub with three fake ESPHome devices: whether an alarm is lost, or anything done twice.

Each round sets an alarm that is due in three seconds, and has a device speak a request for a timer. At a random moment
in the next four seconds, a fault hits the alarm's room or the hub. The alarm counts as rung once a device has fetched
the whole of its ring. It is then stopped from that room. It must not ring again, and the timer must exist once at most.
"""

import argparse
import base64
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import scene
from sound_server import RunningDaemon, wait_until
from stock_device import KEY, RING_S, StockDevice

from wakeful.cli.output import print_table

ROOMS = ("Kitchen", "Study", "Bedroom")
# With how often each is drawn. A restart of the hub costs the most time.
FAULTS = {"unplugged": 6, "restarted": 6, "frozen": 2, "firewalled": 2, "renamed": 1, "hub paused": 2, "hub killed": 1}
_QUICK_VOICE = "language: {voices: {en: espeak-ng}}"
_LOST_AFTER_S = 90
_SPOKEN_EVERY = 4  # rounds


class House:
    def __init__(self, folder: Path) -> None:
        self._folder, self.devices = folder, {name: StockDevice() for name in ROOMS}
        self._write_config()
        self._start_hub()

    def _write_config(self) -> None:
        key = base64.b64encode(KEY).decode()
        rooms = (f"  {name}: {{esphome: '127.0.0.1:{one.port}', key: '{key}'}}" for name, one in self.devices.items())
        (self._folder / "config.yaml").write_text("\n".join([_QUICK_VOICE, "rooms:", *rooms]))

    def _start_hub(self) -> None:
        env = dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_STATE_HOME"), str(self._folder))
        self.hub = RunningDaemon(self._folder / "config.yaml", env)
        self.hub.next("ready")
        wait_until(lambda: self.hub.status()["rooms"][0]["state"] != "starting")

    def ask(self, room: str, text: str) -> str:
        return " ".join(one["text"] for one in self.hub.tell("ask", room=room, text=text) if one["event"] == "reply")

    def state_of(self, room: str) -> str:
        return next(one["state"] for one in self.hub.status()["rooms"] if one["name"] == room)

    def wait_until_calm(self) -> None:
        wait_until(lambda: all(one["reachable"] and one["state"] == "waiting" for one in self.hub.status()["rooms"]))

    def begin(self, fault: str, room: str) -> None:
        device = self.devices[room]
        device.is_frozen, device.is_firewalled = fault == "frozen", fault == "firewalled"
        if fault in ("unplugged", "restarted"):
            device.unplug()
        if fault == "restarted":
            device.plug_in()
        elif fault == "renamed":
            renamed = room.removesuffix("s") if room.endswith("s") else f"{room}s"
            self.devices = {renamed if name == room else name: one for name, one in self.devices.items()}
            self._write_config()
            self.hub.tell("reload")
        elif fault == "hub paused":
            self.hub.process.send_signal(signal.SIGSTOP)
            time.sleep(3)
            self.hub.process.send_signal(signal.SIGCONT)
        elif fault == "hub killed":
            self.hub.process.kill()
            self.hub.process.wait()
            self._start_hub()

    def ringing(self) -> list[str]:
        """The rooms whose device is playing a ring now."""
        playing = ((name, one) for name, one in self.devices.items() if one.played and not one.halted.is_set())
        return [name for name, one in playing if one.played[-1][1] > RING_S and not one.is_frozen]


def play_round(house: House, fault: str, rng: random.Random, is_spoken: bool) -> tuple[float | None, bool]:
    """How late the alarm rang, or None if it was lost, and whether something was done twice."""
    house.wait_until_calm()
    device = house.devices[room := rng.choice([*house.devices])]
    for one in house.devices.values():
        one.played.clear()
    assert house.ask(room, "set an alarm in three seconds").startswith("Alarm set")
    due_s = time.monotonic() + 3
    if is_spoken:
        device.wake(scene(0.3, "Set a timer for ten minutes.", 2))
    time.sleep(rng.uniform(0, 4))
    house.begin(fault, room)
    struck_s = time.monotonic()
    while not (ringing := house.ringing()) and time.monotonic() < struck_s + _LOST_AFTER_S:
        time.sleep(0.05)
    late_s = time.monotonic() - due_s if ringing else None
    room = next(name for name, one in house.devices.items() if one is device)  # it may have been renamed
    house.ask(stopped_in := ringing[0] if ringing else room, "stop")
    if stopped_in != room and house.state_of(room) in ("ringing", "speaking"):  # its device has taken the ring back
        house.ask(room, "stop")
    device.is_frozen = device.is_firewalled = False
    if fault == "unplugged":
        device.plug_in()
    house.wait_until_calm()
    is_twice = "no alarms" not in house.ask(next(iter(house.devices)), "what alarms are there")
    if timers := house.hub.status()["timers"]:
        house.ask(next(iter(house.devices)), "cancel all timers")
    return late_s, is_twice or len(timers) > 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    draws, late, lost, twice = random.Random(arguments.seed), {kind: [] for kind in FAULTS}, Counter(), Counter()
    with tempfile.TemporaryDirectory() as name:
        home = House(Path(name))
        try:
            for at, kind in enumerate(draws.choices([*FAULTS], [*FAULTS.values()], k=arguments.faults)):
                delay_s, was_twice = play_round(home, kind, draws, at % _SPOKEN_EVERY == 0)
                late[kind] += [] if delay_s is None else [delay_s]
                lost[kind] += delay_s is None
                twice[kind] += was_twice
                print(at, kind, delay_s and round(delay_s, 1), "TWICE" * was_twice, file=sys.stderr, flush=True)
        finally:
            home.hub.process.kill()
            home.hub.process.wait()
    rows = [
        (kind, len(some) + lost[kind], lost[kind], twice[kind], *np.percentile(some or [np.nan], (50, 100)).round(1))
        for kind, some in late.items()
    ]
    print_table(("fault", "rounds", "lost", "twice", "median late s", "latest s"), rows)
