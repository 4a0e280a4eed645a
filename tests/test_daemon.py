import json
import signal
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import COTTAGE, RATE, json_events, one_line_error, scene, wakeful
from sound_server import RunningDaemon, SoundServer, wait_until

CONFIG = f"""
intents: [{COTTAGE}]
actions:
  SwitchOn: {{run: [touch, "--", "{{device}}"], say: "The {{device}} is on."}}
  SwitchOff: {{run: [sh, -c, "echo $$ > stuck; exec sleep 300"], timeout_s: 200}}
  OpenGate: {{confirm: true, run: [touch, opened], say: "Jarvis has opened the gate."}}
hooks:
  wake: {{run: [touch, woke]}}
  done: {{run: [touch, done]}}
"""


@pytest.fixture
def server(tmp_path_factory):
    server = SoundServer(tmp_path_factory.mktemp("pa"))
    yield server
    server.stop()


def spoken_so_far(parts, played):
    return parts.transcriber("en").transcribe([played()]).text.lower()


def test_a_spoken_request_acts_and_is_answered_aloud(server, write, tmp_path, parts):
    with RunningDaemon(write(CONFIG), server.env) as daemon, server.recording() as played:
        daemon.next("ready")
        server.play(scene(0.5, "Jarvis, turn on the porch light.", 0.5))
        assert daemon.next("action") == {"event": "action", "intent": "SwitchOn", "ok": True}
        assert (tmp_path / "Porch Light").exists()
        assert daemon.next("reply")["text"] == "The Porch Light is on."
        wait_until((tmp_path / "done").exists)
        assert "light is on" in spoken_so_far(parts, played)
        assert (tmp_path / "woke").exists()
    assert daemon.process.returncode == 0


def test_a_stuck_action_blocks_nothing_and_ends_with_the_daemon(server, write, tmp_path):
    with RunningDaemon(write(CONFIG), server.env) as daemon:
        daemon.next("ready")
        server.play(scene(0.5, "Jarvis, turn off the radio.", 1.5, "Jarvis, what time is it?", 0.5))
        assert daemon.next("reply")["text"].startswith("It is ")
        children = Path(f"/proc/{daemon.process.pid}/task/{daemon.process.pid}/children").read_text().split()
        children.append((tmp_path / "stuck").read_text().strip())
    assert daemon.process.returncode == 0

    def is_running(pid):
        status = Path(f"/proc/{pid}/status")
        return status.exists() and "zombie" not in status.read_text()

    assert len(children) >= 2
    wait_until(lambda: not any(map(is_running, children)), 5)


def test_it_asks_first_and_does_not_hear_itself(server, write, tmp_path):
    server.control("load-module", "module-loopback", "source=loudspeaker.monitor", "sink=room", "latency_msec=40")
    with RunningDaemon(write(CONFIG), server.env) as daemon, server.recording() as played:

        def wait_for_the_reply_to_end():
            start = len(played()) + RATE // 2
            wait_until(lambda: np.abs(played()[start:]).max(initial=0) > 0.3 and np.abs(played()[-RATE:]).max() < 0.01)

        daemon.next("ready")
        server.play(scene(0.5, "Jarvis.", 0.8, "Open the garden gate.", 0.1))
        assert "are you sure" in daemon.next("reply")["text"]
        wait_for_the_reply_to_end()
        assert not (tmp_path / "opened").exists()
        server.play(scene(0.2, "Yes, do it.", 0.1))
        assert daemon.next("action")["ok"]
        wait_for_the_reply_to_end()
        server.play(scene(0.2, "Jarvis, what time is it?", 0.3))
        assert daemon.next("intent")["intent"] == "GetTime"
        assert [event["event"] for event in daemon.seen].count("wake") == 2


def test_a_timer_rings_until_it_is_stopped(server, write):
    with RunningDaemon(write(""), server.env) as daemon, server.recording() as played:
        daemon.next("ready")
        server.play(scene(0.5, "Jarvis, set a timer for three seconds.", 0.3))
        assert daemon.next("reply")["text"] == "Timer set for 3 seconds."
        assert daemon.next("reply")["text"] == "Your timer for 3 seconds is done."
        time.sleep(7)
        assert np.abs(played()[-3 * RATE :]).max() > 0.2
        server.play(scene(0.2, "Jarvis, stop.", 0.3))
        assert daemon.next("intent")["intent"] == "Stop"
        time.sleep(4)
        assert np.abs(played()[-3 * RATE :]).max() < 0.01


def test_a_frozen_server_is_reported_and_listening_resumes(server, write):
    with RunningDaemon(write("audio: {input: microphone, output: loudspeaker}"), server.env) as daemon:
        daemon.next("ready")
        server.process.send_signal(signal.SIGSTOP)
        assert "stopped" in daemon.next("trouble")["message"]
        server.process.send_signal(signal.SIGCONT)
        daemon.next("ready")
        server.play(scene(0.5, "Jarvis, what time is it?", 0.3))
        assert daemon.next("intent")["intent"] == "GetTime"


def test_devices_are_listed_and_unknown_ones_refused(server, write):
    names = {(device["kind"], device["name"]) for device in json_events("devices", env=server.env)}
    assert {("input", "microphone"), ("output", "loudspeaker")} <= names
    for key in ("input", "output"):
        message = one_line_error("run", "--config", write(f"audio: {{{key}: nonesuch}}"), env=server.env)
        assert "'nonesuch'" in message
        assert f"audio.{key}" in message


def test_say_reaches_the_loudspeaker(server, parts):
    with server.recording() as played:
        assert wakeful("say", "Good morning, everyone.", env=server.env).returncode == 0
        assert "good morning" in spoken_so_far(parts, played)


def test_without_portaudio_it_says_so_and_demonstrates(write, tmp_path):
    write("raise OSError('PortAudio library not found')", "sounddevice.py")
    env = {"PYTHONPATH": str(tmp_path), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    assert "libportaudio2" in one_line_error("run", env=env)
    events = json_events("run", "--or-demo", env=env)
    assert "libportaudio2" in events[0]["message"]
    assert [event["intent"] for event in events if event["event"] == "intent"] == ["GetTime"]


def test_a_server_with_only_loudspeakers_has_no_microphone(server):
    server.control("unload-module", "module-remap-source")
    done = wakeful("run", "--or-demo", "--json", env=server.env)
    assert "There is no microphone" in json.loads(done.stdout.splitlines()[0])["message"]
