"""A private sound server with a microphone and a loudspeaker, and a daemon that runs on it."""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

import numpy as np
from helpers import RATE, WAKEFUL
from sound_systems import SYSTEMS

from wakeful.daemon.service.client import request

_LONGEST_WAIT_S = 150  # only a test that fails waits this long, so it can allow for a very busy machine
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=60"]
DEVICES = {
    "room": "module-null-sink sink_name=room rate=44100 norewinds=1",
    "loudspeaker": "module-null-sink sink_name=loudspeaker rate=44100 norewinds=1",
    "microphone": "module-remap-source source_name=microphone master=room.monitor",
    "echo": "module-loopback source=loudspeaker.monitor sink=room latency_msec=40",
}


def on(*kinds):
    """Runs a test once for each of these sound systems, as its `server`."""
    import pytest  # real_home_assistant/check.py runs without it

    return pytest.mark.parametrize("server", kinds, indirect=True)


def wait_until(condition, timeout_s=_LONGEST_WAIT_S):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


class SoundServer:
    """`env` also gives a daemon a socket and a state of its own. `kind` is a key of `sound_systems.SYSTEMS`."""

    def __init__(self, folder, kind="pulseaudio"):
        self.folder, self._kind, self._system = folder, kind, SYSTEMS[kind](folder)
        self.env = self._system.client_env | {"XDG_RUNTIME_DIR": str(folder), "XDG_STATE_HOME": str(folder / "state")}
        self.own_env = os.environ | self.env | {"PULSE_SERVER": f"unix:{self._system.socket}"}
        self.processes, self._hiss, self._modules = [], None, {}
        try:
            self.start()
        except BaseException:
            self.stop()
            raise

    def start(self):
        self._system.start(self.processes, wait_until)
        wait_until(lambda: self.control("info").returncode == 0)
        for name in ("room", "loudspeaker", "microphone"):
            self._load(name)
        self._start_hiss()
        self._system.open_to_clients()

    def _load(self, name):
        self._modules[name] = self.control("load-module", *DEVICES[name].split()).stdout.strip()
        assert self._modules[name]
        if noun := {"microphone": "source", "loudspeaker": "sink"}.get(name):
            wait_until(lambda: self.control(f"set-default-{noun}", name).returncode == 0)
            wait_until(lambda: self.control(f"get-default-{noun}").stdout.strip() == name)

    def _start_hiss(self):
        """As a real microphone does. The samples are faint themselves, since PipeWire applies a volume late."""

        def feed(pipe):
            with suppress(BrokenPipeError), pipe:
                while pipe.write(random.normal(0, 1.6e-4, RATE // 20).astype(np.float32).tobytes()):
                    pass

        command, random = ["pacat", "--device=room", *_RAW, "--latency-msec=400"], np.random.default_rng(0)
        self._hiss = subprocess.Popen(command, 0, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, env=self.own_env)
        threading.Thread(target=feed, args=(self._hiss.stdin,), daemon=True).start()

    def stop(self):
        for process in filter(None, [*reversed(self.processes), self._hiss]):
            process.kill()
            process.wait()
        self.processes.clear()
        self._system.close_to_clients()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.own_env, capture_output=True, text=True)

    def remember_volumes(self):
        """Gives a program's new stream its last volume, as a desktop's PulseAudio does. WirePlumber always does."""
        if self._kind == "pulseaudio":
            assert self.control("load-module", "module-stream-restore").returncode == 0

    def plug(self, name):
        self._load(name)
        if name == "loudspeaker":  # the room stood in for it, so the server has taken the hiss along
            self._hiss.kill()
            self._hiss.wait()
            self._start_hiss()

    def unplug(self, name):
        assert self.control("unload-module", self._modules.pop(name)).returncode == 0

    def play(self, samples, device="room"):
        """Returns when it has been played. A short buffer would run dry on a busy machine and tear the words."""
        command = ["pacat", f"--device={device}", *_RAW, "--latency-msec=1000"]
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
    def __init__(self, config, env, program=WAKEFUL, stderr=None):
        command, self.env = [*program, "run", "--json", "--config", str(config)], env
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, env=os.environ | env)
        self.seen, self._unread = [], queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._unread.put((json.loads(line), time.monotonic()))

    def next(self, kind, timeout_s=_LONGEST_WAIT_S):
        """`at_s` becomes the time at which it came."""
        while True:
            try:
                event, self.at_s = self._unread.get(timeout=timeout_s)
            except queue.Empty:
                raise AssertionError(f"no {kind}; exit status {self.process.poll()}; last {self.seen[-8:]}") from None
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
