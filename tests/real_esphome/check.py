"""A real hub against ESPHome's own API server and voice assistant, built for Linux by `build.sh`.

The device listens on every interface, so run it in a network of its own:

    unshare -rn sh -c 'ip link set lo up && python tests/real_esphome/check.py FOLDER/device'
"""

import io
import queue
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from urllib.request import urlopen

import av

sys.path.append(str(Path(__file__).parent.parent / "support"))
from helpers import scene
from sound_server import RunningDaemon, wait_until

from wakeful.daemon.audio.wav import as_pcm


class Device:
    """The firmware, and the media player that it expects beside it."""

    def __init__(self, program, folder):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process, self._folder = subprocess.Popen([program], text=True, bufsize=1, **pipes), folder
        self.played, self.halted, self.is_listening = queue.SimpleQueue(), threading.Event(), False
        threading.Thread(target=self._read, daemon=True).start()

    def tell(self, line):
        print(line, file=self.process.stdin)

    def say(self, *parts):
        (file := self._folder / f"{time.monotonic()}.raw").write_bytes(as_pcm(scene(0.3, *parts, 8)))
        self.tell(f"say {file}")

    def _play(self, url):
        with urlopen(url) as response, av.open(io.BytesIO(response.read())) as file:
            assert (file.format.name, file.streams.audio[0].rate) == ("flac", 48_000)
            length_s = sum(frame.samples for frame in file.decode()) / 48_000
        self.halted.clear()
        self.tell("playing")
        self.played.put(length_s)
        self.halted.wait(length_s)
        if self.process.poll() is None:
            self.tell("idle")

    def _read(self):
        for line in self.process.stdout:
            match line.split():
                case ["play", url]:
                    threading.Thread(target=self._play, args=(url,), daemon=True).start()
                case ["halt"]:
                    self.halted.set()
                case ["microphone", state]:
                    self.is_listening = state == "1"


def check(program, folder):
    def expect(step, start):
        reply, length_s = hub.next("reply")["text"], device.played.get(timeout=60)
        assert reply.startswith(start) and length_s > 0.5, (step, length_s, hub.seen[-8:])
        print(f"ok  {step}: {reply}", flush=True)

    def start_hub():
        started = RunningDaemon(config, {"XDG_RUNTIME_DIR": str(folder), "XDG_STATE_HOME": str(folder)})
        started.next("ready")
        started.wait_for("waiting")
        return started

    def request(*parts):
        hub.wait_for("waiting")
        time.sleep(0.5)
        device.say(*parts)
        device.tell("wake")

    (config := folder / "config.yaml").write_text("rooms: {Desk: {esphome: '127.0.0.1:16053'}}")
    device = Device(program, folder)
    hub = start_hub()
    try:
        request("Set a timer for ten minutes.")
        expect("a spoken request", "Timer set for 10 minutes.")
        request("Set an alarm.")
        expect("a question", "For when?")
        device.say("Seven o'clock tomorrow morning.")
        expect("its answer, with no wake phrase", "Alarm set for 7:00")
        request("Stop.")
        wait_until(lambda: device.is_listening)
        wait_until(lambda: not device.is_listening)
        hub.wait_for("waiting")
        hub.tell("announce", text="Dinner is ready.")
        expect("a request with no reply, and then an announcement", "Dinner is ready.")

        hub.tell("ask", text="set a timer for four seconds")
        expect("a typed request", "Timer set")
        expect("a timer's end", "Your timer")
        assert device.played.get(timeout=60) > 20
        time.sleep(4)
        device.halted.set()
        assert hub.next("intent")["intent"] == "Stop"
        print("ok  a ring that is stopped on the device", flush=True)

        hub.wait_for("waiting")
        device.say("What time is it?")
        hub.tell("talk")
        assert device.played.get(timeout=60) < 0.5
        expect("push to talk", "It")

        device.process.kill()
        assert hub.next("trouble")["room"] == "Desk"
        device = Device(program, folder)
        hub.next("ready")
        hub.process.kill()
        hub = start_hub()
        request("How much time is left on the timer?")
        expect("a restart of each side", "The timer for 10 minutes has")

        hub.wait_for("waiting")
        device.say(1, "Jarvis.", 0.3, "What time is it?")
        device.tell("stream")
        expect("a device that leaves the wake phrase to the hub", "It")
        wait_until(lambda: device.is_listening)
        assert not hub.count("trouble"), hub.seen
    finally:
        device.process.kill()
        hub.process.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check(sys.argv[1], Path(name))
