import time

import numpy as np
import pytest
from helpers import scene
from sound_faults import DEVICE_FAULTS, daemon_starved, loudspeaker_unplugged, microphone_unplugged, server_frozen
from sound_server import RunningDaemon, SoundServer, on, wait_until
from sound_systems import BOTH_SERVERS

pytestmark = pytest.mark.live


@pytest.fixture(scope="module", params=BOTH_SERVERS)
def room(request, tmp_path_factory):
    config = tmp_path_factory.mktemp("config") / "config.yaml"
    config.write_text("audio: {zeros_s: 3}")
    with (
        SoundServer(tmp_path_factory.mktemp("sound"), request.param) as server,
        RunningDaemon(config, server.env) as daemon,
    ):
        daemon.warm_up()
        yield server, daemon


def is_answered_aloud(server, daemon):
    with server.recording() as played:
        server.play(scene(0.3, "Jarvis, never mind.", 0.2))
        reply = daemon.next("reply")
        daemon.wait_for("waiting")
        return reply["text"] == "Okay." and np.abs(played()).max() > 0.3


@pytest.mark.parametrize("fault", DEVICE_FAULTS)
def test_a_fault_is_told_once_and_the_same_process_answers_again(room, fault):
    server, daemon = room
    troubles = daemon.count("trouble")
    with fault(server, daemon):
        message = daemon.next("trouble")["message"]
        time.sleep(1)
    assert ("loudspeaker" in message) == (fault is loudspeaker_unplugged)
    if fault is not loudspeaker_unplugged:
        daemon.next("ready")
    assert is_answered_aloud(server, daemon)
    assert daemon.count("trouble") == troubles + 1
    assert daemon.status()["faults"] == []


def test_a_server_that_freezes_in_mid_reply_is_one_fault(room):
    server, daemon = room
    troubles = daemon.count("trouble")
    daemon.tell("say", text="This reply will be cut off somewhere in the middle.")
    with server_frozen(server, daemon):
        daemon.next("trouble")
        daemon.wait_for("deaf")
    daemon.next("ready")
    assert daemon.count("trouble") == troubles + 1


def test_it_does_not_follow_the_server_to_a_monitor(room):
    server, daemon = room
    wakes = daemon.count("wake")
    with microphone_unplugged(server, daemon):
        daemon.next("trouble")
        assert server.control("get-default-source").stdout.strip().endswith(".monitor")
        server.play(scene(0.3, "Jarvis.", 1.0), "loudspeaker")
        assert server.control("list", "short", "source-outputs").stdout == ""
        assert daemon.status()["device"] is None
    daemon.next("ready")
    assert daemon.count("wake") == wakes


def test_a_command_that_has_gone_stale_is_dropped(room):
    server, daemon = room
    troubles = daemon.count("trouble")
    with daemon_starved(server, daemon):
        server.play(scene(0.2, "Jarvis, set a timer for ten minutes.", 4.0))
    assert "overloaded" in daemon.next("trouble")["message"]
    wait_until(lambda: daemon.status()["device"])
    time.sleep(1)
    assert is_answered_aloud(server, daemon)
    assert daemon.status()["timers"] == []
    assert daemon.count("trouble") == troubles + 1


@on(*BOTH_SERVERS)
def test_named_devices_that_are_missing_at_the_start_are_waited_for(server, write):
    server.unplug("microphone")
    server.unplug("loudspeaker")
    with RunningDaemon(write("audio: {input: microphone, output: loudspeaker}"), server.env) as daemon:
        for key in ("input", "output"):
            assert f"audio.{key}" in daemon.next("trouble")["message"]
        server.plug("loudspeaker")
        server.plug("microphone")
        daemon.next("ready")
        assert is_answered_aloud(server, daemon)
        assert daemon.count("trouble") == 2


@on("pipewire-alsa only", "pipewire-pulse only")
def test_either_alsa_plugin_alone_reaches_pipewire_and_never_a_monitor(server, write):
    with RunningDaemon(write(""), server.env) as daemon:
        daemon.warm_up()
        assert is_answered_aloud(server, daemon)
        with microphone_unplugged(server, daemon):
            assert "'microphone' has gone" in daemon.next("trouble")["message"]
            server.play(scene(0.3, "Jarvis.", 1.0), "loudspeaker")
            assert daemon.status()["state"] == "deaf"
        daemon.next("ready")
        assert (daemon.count("wake"), daemon.count("trouble")) == (1, 1)
