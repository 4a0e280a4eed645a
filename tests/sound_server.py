"""A private PulseAudio server with a microphone and a loudspeaker, and a daemon that runs on it."""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
from helpers import RATE, WAKEFUL

from wakeful.daemon.service.client import request

_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=60"]
DEVICES = {
    "room": "module-null-sink sink_name=room rate=44100 norewinds=1",
    "loudspeaker": "module-null-sink sink_name=loudspeaker rate=44100 norewinds=1",
    "microphone": "module-remap-source source_name=microphone master=room.monitor",
    "echo": "module-loopback source=loudspeaker.monitor sink=room latency_msec=40",
}


def wait_until(condition, timeout_s=40):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


class SoundServer:
    """`env` also gives a daemon a socket and a state of its own."""

    def __init__(self, folder):
        (folder / "alsa.conf").write_text("pcm.!default.type pulse\nctl.!default.type pulse\n")
        self.folder = folder
        self.env = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_STATE_HOME": str(folder / "state"),
        }
        self.start()

    def start(self):
        script = [f"load-module {DEVICES[name]}" for name in ("room", "loudspeaker", "microphone")]
        script += ["set-default-source microphone", "set-default-sink loudspeaker"]
        script += [f"load-module module-native-protocol-unix auth-anonymous=1 socket={self.folder}/socket"]
        (self.folder / "server.pa").write_text("\n".join(script))
        options = ["--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        own = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(self.folder))
        self.process = subprocess.Popen(
            ["pulseaudio", "-n", "-F", self.folder / "server.pa", *options],
            env=os.environ | own | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.control("info").returncode == 0)
        self._start_hiss()

    def _start_hiss(self):
        """As a real microphone does."""
        hiss = ["pacat", "--raw", "--device=room", "--volume=5000", "--latency-msec=400", "/dev/urandom"]
        self._hiss = subprocess.Popen(hiss, env=os.environ | self.env, stderr=subprocess.DEVNULL)

    def stop(self):
        for process in (self.process, self._hiss):
            process.kill()
            process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=os.environ | self.env, capture_output=True, text=True)

    def plug(self, name):
        assert self.control("load-module", *DEVICES[name].split()).returncode == 0
        if name == "loudspeaker":  # the room stood in for it, so the server has taken the hiss along
            self._hiss.kill()
            self._hiss.wait()
            self._start_hiss()

    def unplug(self, name):
        modules = [line.split() for line in self.control("list", "short", "modules").stdout.splitlines()]
        (index,) = (module[0] for module in modules if module[1:] == DEVICES[name].split())
        self.control("unload-module", index)

    def play(self, samples, device="room"):
        command = ["pacat", f"--device={device}", *_RAW]
        subprocess.run(command, input=samples.tobytes(), env=os.environ | self.env, check=True)

    @contextmanager
    def recording(self):
        """Gives a function that returns what the loudspeaker has played so far."""
        path = self.folder / "played.raw"
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["parec", "--device=loudspeaker.monitor", *_RAW], stdout=file, env=os.environ | self.env
            )
        try:
            wait_until(lambda: path.stat().st_size)
            yield lambda: np.fromfile(path, np.float32)
        finally:
            recorder.kill()
            recorder.wait()


def tell(env, command, **arguments):
    with mock.patch.dict(os.environ, env):
        return list(request(command, timeout_s=120, **arguments))


class RunningDaemon:
    def __init__(self, config, env):
        command = [*WAKEFUL, "run", "--json", "--config", str(config)]
        self.process, self.env = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | env), env
        self.seen, self._unread = [], queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._unread.put((json.loads(line), time.monotonic()))

    def next(self, kind, timeout_s=60):
        """`at_s` becomes the time at which it came."""
        while True:
            event, self.at_s = self._unread.get(timeout=timeout_s)
            self.seen.append(event)
            if event["event"] == kind:
                return event

    def count(self, kind):
        """Of all that it has printed so far, which is then read."""
        while not self._unread.empty():
            self.seen.append(self._unread.get()[0])
        return sum(event["event"] == kind for event in self.seen)

    def tell(self, command, **arguments):
        return tell(self.env, command, **arguments)

    def status(self):
        return self.tell("status")[0]

    def wait_for(self, *states):
        try:
            wait_until(lambda: self.status()["state"] in states)
        except AssertionError:
            raise AssertionError(f"never {states}, after {self.count('trouble')} troubles: {self.seen[-8:]}") from None

    def warm_up(self):
        """Until every model is loaded, the voice too."""
        self.next("ready")
        self.tell("say", text="Hi.")
        self.next("reply")
        self.wait_for("waiting")

    def children(self):
        """Each one's id, with its command line."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        pids = [int(pid) for listed in tasks.glob("*/children") for pid in listed.read_text().split()]
        return {pid: Path(f"/proc/{pid}/cmdline").read_text() for pid in pids}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
