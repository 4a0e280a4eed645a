import json
import os
import pty
import select
import signal
import socket
import stat
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import COTTAGE, RATE, WAKEFUL, json_events, one_line_error, scene, wakeful
from rapidfuzz import fuzz
from sound_server import RunningDaemon, SoundServer, on, wait_until
from sound_systems import BOTH_SERVERS

from wakeful.errors import ServiceError

pytestmark = pytest.mark.live

CONFIG = f"""
intents: [{COTTAGE}]
actions:
  SwitchOn: {{run: [touch, "--", "{{device}}"], say: "The {{device}} is on."}}
  SwitchOff: {{run: [sh, -c, "echo $$ > stuck; exec sleep 300"], timeout_s: 200}}
  OpenGate: {{confirm: true, run: [touch, opened], say: "Jarvis has opened the gate."}}
  GetDate: {{run: ["false"]}}
hooks:
  wake: {{run: [sh, -c, "echo woke >> hooks"]}}
  done: {{run: [sh, -c, "echo done >> hooks"]}}
  state: {{run: [sh, -c, 'echo "$1" >> states', sh, "{{state}}"]}}
"""
# None shares the PulseAudio room of the tests that are not marked.
on_both_servers = pytest.mark.parametrize(
    "shared_room", [None, "pipewire"], indirect=True, ids=BOTH_SERVERS, scope="module"
)
STORY = "The forecast for the weekend is mostly dry. On Monday the rain returns, and stays until the evening. " * 3


@pytest.fixture(scope="module")
def shared_room(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / "config.yaml").write_text(CONFIG)
    with (
        SoundServer(tmp_path_factory.mktemp("sound"), getattr(request, "param", None) or "pulseaudio") as server,
        RunningDaemon(folder / "config.yaml", server.env) as daemon,
    ):
        daemon.warm_up()
        yield server, daemon, folder


@pytest.fixture
def room(shared_room):
    _, daemon, folder = shared_room
    daemon.tell("unmute")
    daemon.tell("ask", text="stop")
    daemon.wait_for("waiting")
    wait_until(lambda: (folder / "states").read_text().endswith("waiting\n"))
    for name in ("hooks", "states"):
        (folder / name).write_text("waiting\n" * (name == "states"))
    daemon.count("any")
    daemon.seen.clear()
    return shared_room


@pytest.fixture
def echoing_room(room):
    room[0].plug("echo")
    yield room
    room[0].unplug("echo")


def spoken_so_far(registry, played):
    return registry.transcriber("en").transcribe([played()]).text.lower()


@on_both_servers
def test_a_spoken_request_acts_is_answered_aloud_and_leaves_nothing_behind(room, registry):
    server, daemon, folder = room
    with server.recording() as played:
        server.play(scene(0.5, "Jarvis, turn on the porch light.", 0.5))
        assert daemon.next("action") == {"event": "action", "intent": "SwitchOn", "ok": True}
        assert (folder / "Porch Light").exists()
        assert daemon.next("reply")["text"] == "The Porch Light is on."
        wait_until(lambda: (folder / "hooks").read_text() == "woke\ndone\n")
        assert fuzz.ratio("the porch light is on.", spoken_so_far(registry, played)) > 65  # Piper's voice varies
    assert (folder / "states").read_text().split() == ["waiting", "listening", "acting", "speaking", "waiting"]
    assert not list(server.folder.glob("state/wakeful/history/*"))


@on_both_servers
def test_it_asks_first_and_does_not_hear_itself(echoing_room):
    server, daemon, folder = echoing_room
    (folder / "opened").unlink(missing_ok=True)
    server.play(scene(0.5, "Jarvis.", 0.8, "Open the garden gate.", 0.1))
    assert "are you sure" in daemon.next("reply")["text"]
    daemon.wait_for("speaking")
    daemon.wait_for("listening")
    assert not (folder / "opened").exists()
    server.play(scene(0.2, "Yes, do it.", 0.1))
    assert daemon.next("action")["ok"]
    assert "Jarvis" in daemon.next("reply")["text"]
    daemon.wait_for("waiting")
    time.sleep(1)
    assert daemon.count("wake") == 1


@on_both_servers
def test_samples_that_are_no_sound_do_not_deafen_it(room):
    server, daemon, _ = room
    garbage = np.resize(np.array([np.nan, 5e34, -np.inf, 0.3], np.float32), 800)
    server.play(np.concatenate([garbage, scene(1.0, "Jarvis, what time is it?", 0.5)]))
    assert daemon.next("intent")["intent"] == "GetTime"


def test_a_timer_rings_until_it_is_stopped(room):
    server, daemon, _ = room
    with server.recording() as played:
        assert daemon.tell("ask", text="set a timer for one second")[-1]["text"] == "Timer set for 1 second."
        daemon.next("reply")
        assert daemon.next("reply")["text"] == "Your timer for 1 second is done."
        daemon.wait_for("ringing")
        start = len(played()) + RATE // 2
        wait_until(lambda: np.abs(played()[start:]).max(initial=0) > 0.2)
        daemon.tell("ask", text="stop")
        wait_until(lambda: np.abs(played()[-2 * RATE :]).max() < 0.01, 15)


def test_mute_and_push_to_talk_reach_the_room(room):
    server, daemon, _ = room
    assert wakeful("mute", env=server.env).stdout == "Muted.\n"
    daemon.wait_for("muted")
    assert wakeful("talk", env=server.env).returncode == 0
    assert daemon.next("transcript")["text"] == ""
    daemon.wait_for("muted")


def test_clients_see_the_status_and_follow_events(room):
    server, daemon, _ = room
    command = [*WAKEFUL, "events", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | server.env) as follower:
        wait_until(lambda: daemon.tell("ask", text="stop") and select.select([follower.stdout], [], [], 0.3)[0])
        assert json.loads(follower.stdout.readline())["event"] in ("transcript", "intent")
        follower.terminate()
    failed = wakeful("ask", "what's", "the", "date", env=server.env)
    assert failed.returncode == 1
    assert "reply: Sorry, that didn't work." in failed.stdout
    (status,) = json_events("status", env=server.env)
    assert (status["device"], status["pid"]) == ("microphone", daemon.process.pid)
    assert -90 < status["level_db"] < -50
    assert status["counters"]["failed_actions"] >= 1
    assert "microphone, at -" in wakeful("status", env=server.env).stdout


def test_say_goes_through_the_daemon(room):
    server, daemon, _ = room
    assert wakeful("say", "Hello.", env=server.env).returncode == 0
    assert daemon.next("reply")["text"] == "Hello."
    assert daemon.status()["state"] == "waiting"
    assert "no voice for the language" in one_line_error("say", "--language", "xx", "Hello.", env=server.env)


def test_the_state_has_changed_by_the_time_that_a_say_returns(room):
    _, daemon, _ = room
    for _ in range(3):
        daemon.tell("say", text="Hi.", wait=True)
        assert daemon.status()["state"] == "waiting"


@pytest.mark.parametrize(("command", "text", "pitch_hz"), [("talk", "", 880), ("ask", "purple monkeys dance", 494)])
def test_a_chime_marks_a_wake_and_a_failure(room, command, text, pitch_hz):
    server, daemon, _ = room
    with server.recording() as played:
        daemon.tell(command, text=text)
        wait_until(lambda: np.abs(played()[: -RATE // 10]).max(initial=0) > 0.05)
        first_note = played()[np.argmax(np.abs(played()) > 0.02) :][: RATE // 25]
    assert np.abs(np.fft.rfft(first_note, RATE)).argmax() == pytest.approx(pitch_hz, abs=30)
    daemon.tell("ask", text="stop")


def test_the_socket_is_private_and_rude_clients_stall_nothing(room):
    server, daemon, _ = room
    path = server.folder / "wakeful/control"
    assert [stat.S_IMODE(one.stat().st_mode) for one in (path, path.parent)] == [0o600, 0o700]
    clients = [socket.socket(socket.AF_UNIX) for _ in range(4)]
    for client, sent in zip(
        clients, [b'{"command": "events"}\n', b"", b"\xff[[[\n", b'{"command": []}\n'], strict=True
    ):
        client.connect(str(path))
        client.sendall(sent)
    assert all(b"error" in client.recv(1000) for client in clients[2:])
    for _ in range(800):  # more events than the first one's socket and queue hold
        daemon.tell("ask", text="stop")
    with clients[0].makefile("rb") as lines:
        assert 0 < len(lines.readlines()) < 1600
    for client in clients:
        client.close()
    with pytest.raises(ServiceError, match="at most 500"):
        daemon.tell("ask", text="stop " * 200)
    assert "already running" in one_line_error("run", env=server.env)


def test_a_reload_takes_good_files_and_refuses_bad_ones(echoing_room):
    _, daemon, folder = echoing_room
    config = folder / "config.yaml"
    daemon.tell("ask", text="set a timer for two hours")
    config.write_text(CONFIG + "wake: {phrases: [jarvis], sensitivty: 1}")
    daemon.process.send_signal(signal.SIGHUP)
    assert "sensitivity" in daemon.next("trouble")["message"]
    assert daemon.tell("ask", text="turn on the radio")[-1]["text"] == "The Radio is on."
    (folder / "more.yaml").write_text("language: en\nintents: {Nevermind: {data: [{sentences: [blue banana]}]}}")
    config.write_text(CONFIG.replace("]\n", ", more.yaml]\n", 1) + "audio: {echo_cancel: false}\nhistory: true")
    daemon.process.send_signal(signal.SIGHUP)
    daemon.next("ready")
    assert daemon.tell("ask", text="blue banana")[1]["intent"] == "Nevermind"
    assert daemon.status()["timers"]
    assert not daemon.status()["faults"]

    daemon.tell("say", text="Jarvis. Say Jarvis, and I will listen.")
    daemon.wait_for("waiting")
    time.sleep(1)
    assert daemon.count("wake") == 0


def test_config_set_changes_the_running_daemon(room):
    server, daemon, folder = room
    before, config = daemon.status()["phrases"], ("--config", folder / "config.yaml")
    for change, phrases in ((["set", "wake.phrases", "computer"], ["computer"]), (["unset", "wake"], before)):
        assert json_events("config", *change, *config, env=server.env)[0]["reloaded"]
        wait_until(lambda phrases=phrases: daemon.status()["phrases"] == phrases)


def test_history_keeps_a_wake_for_explain_and_training_until_erased(room, tmp_path):
    server, daemon, folder = room
    (folder / "config.yaml").write_text(CONFIG + "history: true")
    daemon.tell("reload")
    server.play(scene(0.5, "Jarvis, never mind.", 0.3))
    wait_until(lambda: list(server.folder.glob("state/wakeful/history/*.json")))
    (kept,) = json_events("history", env=server.env)
    assert (kept["phrase"], kept["text"][:5].lower()) == ("jarvis", "never")
    assert stat.S_IMODE(Path(kept["file"]).stat().st_mode) == 0o600
    assert json_events("explain", "--last", env=server.env, cwd=tmp_path)[0]["phrase"] == "jarvis"
    (copied,) = json_events("history", "--false-wake", tmp_path / "false", env=server.env)
    assert 0 < Path(copied["file"]).stat().st_size < Path(kept["file"]).stat().st_size
    assert json_events("history", "--erase", env=server.env) == [{"event": "erased", "wakes": 1}]
    assert not list(Path(kept["file"]).parent.iterdir())


def test_a_stuck_action_blocks_nothing_and_state_outlasts_a_kill(server, write, tmp_path):
    config = write(CONFIG)
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        for text in ("set a pasta timer for nine minutes", "volume to 40"):
            daemon.tell("ask", text=text)
        daemon.tell("mute")
        daemon.process.kill()
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        status = daemon.status()
        assert (status["muted"], status["volume"], status["timers"][0]["name"]) == (True, 0.4, "pasta")
        assert 400 < status["timers"][0]["left_s"] < 540
        with socket.socket(socket.AF_UNIX) as client:  # it would wait for the action
            client.connect(str(server.folder / "wakeful/control"))
            client.sendall(b'{"command": "ask", "text": "turn off the radio"}\n')
            wait_until(lambda: (tmp_path / "stuck").exists() and (tmp_path / "stuck").read_text())
        assert daemon.tell("ask", text="what time is it")[-1]["text"].startswith("It is ")
        daemon.wait_for("acting")
        children = list(daemon.children())
    assert daemon.process.returncode == 0

    def is_running(pid):
        status = Path(f"/proc/{pid}/status")
        return status.exists() and "zombie" not in status.read_text()

    assert int((tmp_path / "stuck").read_text()) in children
    wait_until(lambda: not any(map(is_running, children)), 5)


def test_a_terminal_shows_the_level_and_the_wake_score(server):
    ours, theirs = pty.openpty()
    shown = b""
    environment = os.environ | server.env | {"TERM": "xterm"}
    with subprocess.Popen([*WAKEFUL, "run"], stdout=theirs, stderr=theirs, env=environment) as process:
        try:
            while b"dBFS  wake 0.00" not in shown:
                assert select.select([ours], [], [], 60)[0]
                shown += os.read(ours, 4096)
        finally:
            process.terminate()
    assert process.returncode == 0


@on(*BOTH_SERVERS)
def test_devices_are_listed(server):
    names = {(device["kind"], device["name"]) for device in json_events("devices", env=server.env)}
    assert {("input", "microphone"), ("output", "loudspeaker")} <= names


@on(*BOTH_SERVERS)
def test_say_reaches_the_loudspeaker(server, registry):
    with server.recording() as played:
        assert wakeful("say", "Good morning, everyone.", env=server.env).returncode == 0
        assert "good morning" in spoken_so_far(registry, played)


def test_without_portaudio_it_says_so(write, tmp_path):
    write("raise OSError('PortAudio library not found')", "sounddevice.py")
    env = {"PYTHONPATH": str(tmp_path), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    assert "libportaudio2" in one_line_error("run", env=env)


@on(*BOTH_SERVERS)
def test_a_server_with_only_loudspeakers_has_no_microphone_so_it_demonstrates(server):
    server.unplug("microphone")
    events = json_events("run", "--or-demo", env=server.env)
    assert "There is no microphone" in events[0]["message"]
    assert [event["intent"] for event in events if event["event"] == "intent"] == ["GetTime"]
