"""Device faults on real sound servers. No speech is recognized here, because a busy machine cannot do that in time."""

import time
from pathlib import Path

import numpy as np
import pytest
from helpers import RATE, scene
from sound_faults import DEVICE_FAULTS, daemon_starved, loudspeaker_unplugged, microphone_unplugged, server_frozen
from sound_server import RunningDaemon, on, wait_until
from sound_systems import BOTH_SERVERS

from wakeful.config import AudioConfig
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.local import server as sound_server
from wakeful.daemon.transports.local.capture import LOST_AUDIO, Capture
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue

pytestmark = pytest.mark.live

TONE = (0.3 * np.sin(np.arange(RATE) / 4)).astype(np.float32)


class Devices:
    """The daemon's microphone and loudspeaker, without the daemon and its models."""

    def __init__(self, server, **settings):
        config, inbox = AudioConfig(**settings), Inbox()
        self.told, self.faults, self._server = [], inbox.faults, server
        # A busy machine may really lose audio, and is right to say so.
        self.faults.tell = lambda message: message == LOST_AUDIO or self.told.append(message)
        self.capture, self.playback = Capture(config, inbox, waits=True), PlaybackQueue(config.output, self.faults)
        self.capture.start()

    def children(self):
        pid = self.capture.microphone.device.process.pid
        return {pid: Path(f"/proc/{pid}/cmdline").read_text()}

    @property
    def are_well(self):
        return self.capture.microphone and set(self.faults.present) <= {"overload"}

    def wait_until_silent(self):
        wait_until(lambda: not self.playback._pending())

    def check_both_work(self):
        wait_until(lambda: self.capture.microphone and "microphone" not in self.faults.present)
        self.capture.blocks.clear()
        self._server.play(TONE)
        wait_until(lambda: any(np.abs(block.samples).max(initial=0) > 0.1 for block in list(self.capture.blocks)))
        with self._server.recording() as played:
            self.playback.utter("failure")
            wait_until(lambda: np.abs(played()).max() > 0.05)
        self.wait_until_silent()
        wait_until(lambda: self.are_well)

    def close(self):
        self.playback.stop()
        self.capture.stop()
        self.capture._thread.join()  # so that it cannot ask another test's server


@pytest.fixture
def open_devices(server, monkeypatch):
    def open_with(**settings):
        opened.append(Devices(server, **settings))
        return opened[-1]

    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    opened = []
    yield open_with
    for devices in opened:
        devices.close()


@on(*BOTH_SERVERS)
@pytest.mark.parametrize("fault", DEVICE_FAULTS)
def test_a_fault_is_told_once_and_both_devices_work_again(server, open_devices, fault):
    devices = open_devices(zeros_s=3)
    wait_until(lambda: len(devices.capture.blocks) > 1)  # by then it has seen the loudspeaker too
    with fault(server, devices):
        wait_until(lambda: devices.told)
        time.sleep(1)  # time for it to be told again, if it were going to be
    assert ("loudspeaker" in devices.told[0]) == (fault is loudspeaker_unplugged)
    devices.check_both_work()
    assert len(devices.told) == 1, devices.told


@on(*BOTH_SERVERS)
def test_a_server_that_freezes_while_it_plays_is_one_fault(server, open_devices):
    devices = open_devices()
    wait_until(lambda: devices.are_well)
    with server.recording() as played:
        devices.playback.utter("ring")
        wait_until(lambda: np.abs(played()).max() > 0.05)
    with server_frozen(server, devices):
        wait_until(lambda: devices.told and devices.playback.last_failure)
        devices.wait_until_silent()
    devices.check_both_work()
    assert len(devices.told) == 1, devices.told


@on(*BOTH_SERVERS)
def test_named_devices_that_are_missing_at_the_start_are_waited_for(server, open_devices):
    server.unplug("microphone")
    server.unplug("loudspeaker")
    devices = open_devices(input="microphone", output="loudspeaker")
    devices.playback.check()
    wait_until(lambda: len(devices.told) == 2)
    assert {key for key in ("input", "output") for told in devices.told if f"audio.{key}" in told} == {
        "input",
        "output",
    }
    server.plug("loudspeaker")
    server.plug("microphone")
    devices.check_both_work()
    assert len(devices.told) == 2, devices.told


@on(*BOTH_SERVERS, "pipewire-alsa only", "pipewire-pulse only")
def test_it_does_not_follow_the_server_to_a_monitor(server, open_devices):
    devices = open_devices()
    wait_until(lambda: devices.are_well)
    with microphone_unplugged(server, devices):
        wait_until(lambda: devices.told)
        assert "'microphone' has gone" in devices.told[0]
        wait_until(lambda: server.control("get-default-source").stdout.strip().endswith(".monitor"))
        devices.capture.blocks.clear()
        server.play(np.tile(TONE, 2), "loudspeaker")  # for longer than it waits before it tries again
        assert not (devices.capture.blocks or devices.capture.microphone)
        wait_until(lambda: server.control("list", "short", "source-outputs").stdout == "")
    devices.check_both_work()
    assert len(devices.told) == 1, devices.told


@on("pipewire-alsa only")
def test_its_own_sound_is_not_taken_for_another_program_s(server, open_devices):
    devices = open_devices()
    with server.recording() as played:
        devices.playback.utter("ring")
        wait_until(lambda: np.abs(played()).max() > 0.05)
        assert [player.sink for player in sound_server.other_players()] == ["room"]  # the microphone's hiss


def test_the_daemon_is_deaf_without_a_microphone_and_drops_what_it_heard_too_late(server, write):
    def was_told(words):
        return daemon.count("trouble") and any(words in event.get("message", "") for event in daemon.seen)

    with RunningDaemon(write(""), server.env) as daemon:
        daemon.next("ready")
        daemon.wait_for("waiting")
        with daemon_starved(server, daemon):
            server.play(scene(0.2, "Jarvis, set a timer for ten minutes.", 6.0))
        wait_until(lambda: was_told("overloaded"))
        with microphone_unplugged(server, daemon):
            daemon.wait_for("deaf")
            wait_until(lambda: was_told("microphone"))
            assert daemon.status()["device"] is None
        daemon.next("ready")
        daemon.wait_for("waiting")
        assert (daemon.count("wake"), daemon.status()["timers"]) == (0, [])
