"""A private PulseAudio server with a microphone and a loudspeaker, and a daemon that runs on it."""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import contextmanager

import numpy as np
from helpers import RATE, WAKEFUL

_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=60"]


def wait_until(condition, timeout_s=20):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


class SoundServer:
    def __init__(self, folder):
        (folder / "alsa.conf").write_text("pcm.!default.type pulse\nctl.!default.type pulse\n")
        self.folder = folder
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
        modules = [
            f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
            "module-null-sink sink_name=loudspeaker rate=44100 norewinds=1",
            "module-null-sink sink_name=room rate=44100 norewinds=1",
            "module-remap-source source_name=microphone master=room.monitor",
        ]
        command = [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            *(f"--load={one}" for one in modules),
        ]
        own = {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        self.process = subprocess.Popen(command, env=os.environ | own, stderr=subprocess.DEVNULL)
        wait_until(lambda: self.control("set-default-source", "microphone").returncode == 0)
        self.control("set-default-sink", "loudspeaker")

    def control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=os.environ | self.env, capture_output=True)

    def play(self, samples):
        subprocess.run(
            ["pacat", "--device=room", *_RAW], input=samples.tobytes(), env=os.environ | self.env, check=True
        )

    @contextmanager
    def recording(self):
        """Gives a function that returns what the loudspeaker has played so far."""
        path = self.folder / "played.raw"
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["parec", "--device=loudspeaker.monitor", *_RAW], stdout=file, env=os.environ | self.env
            )
        try:
            yield lambda: np.fromfile(path, np.float32)
        finally:
            recorder.kill()
            recorder.wait()

    def stop(self):
        self.process.kill()
        self.process.wait()


class RunningDaemon:
    def __init__(self, config, env):
        command = [*WAKEFUL, "run", "--json", "--config", str(config)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | env)
        self.seen, self._lines = [], queue.SimpleQueue()
        threading.Thread(target=lambda: [*map(self._lines.put, self.process.stdout)], daemon=True).start()

    def next(self, kind, timeout_s=40):
        while True:
            self.seen.append(json.loads(self._lines.get(timeout=timeout_s)))
            if self.seen[-1]["event"] == kind:
                return self.seen[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.process.kill()
