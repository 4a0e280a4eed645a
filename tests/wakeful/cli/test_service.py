"""The unit, what systemd is told, and `doctor`."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time

import pytest
from helpers import ROOT, WAKEFUL, one_line_error, scene, wakeful, write_wav
from sound_server import on, tell, wait_until
from sound_systems import BOTH_SERVERS

from wakeful.cli import main
from wakeful.daemon.service import unit

pytestmark = pytest.mark.live
SYSTEMD = "/usr/lib/systemd/systemd"
# systemd refuses to run for a user unless it seems to have booted the machine, which a private /run can pretend.
IN_PRIVATE_RUN = [
    "unshare",
    "--mount",
    "sh",
    "-c",
    'mount -t tmpfs none /run && mkdir -p /run/systemd/system && exec "$@"',
    "sh",
]


def test_the_shipped_unit_is_the_one_that_is_installed():
    assert (ROOT / "systemd/wakeful.service").read_text().endswith(unit.unit_text("%h/.local/bin/wakeful run"))


def test_a_stuck_disk_does_not_starve_the_watchdog_and_the_journal_gets_no_words(server, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager, (tmp_path / "journal").open("w") as journal:
        manager.bind(str(server.folder / "notify"))
        manager.settimeout(60)
        found = os.fstat(journal.fileno())
        given = {
            "NOTIFY_SOCKET": str(server.folder / "notify"),
            "WATCHDOG_USEC": "800000",
            "JOURNAL_STREAM": f"{found.st_dev}:{found.st_ino}",
        }
        # Saving the state blocks on this pipe, as it would on a dead network disk.
        (server.folder / "state/wakeful").mkdir(parents=True)
        os.mkfifo(pipe := server.folder / "state/wakeful/.state.json.partial")

        def is_fed_within(seconds):
            until_s = time.monotonic() + seconds
            while (left_s := until_s - time.monotonic()) > 0:
                manager.settimeout(left_s)
                try:
                    if manager.recv(100) == b"WATCHDOG=1":
                        return True
                except TimeoutError:
                    break
            return False

        with subprocess.Popen([*WAKEFUL, "run"], stdout=journal, env=os.environ | server.env | given) as process:
            try:
                assert manager.recv(100) == b"READY=1"
                assert is_fed_within(30)
                assert tell(server.env, "ask", text="never mind")[-1]["text"] == "Okay."
                with socket.socket(socket.AF_UNIX) as client:
                    client.connect(str(server.folder / "wakeful/control"))
                    client.sendall(b'{"command": "mute"}\n')
                    wait_until(lambda: tell(server.env, "status")[0]["muted"])
                    assert all(is_fed_within(30) for _ in range(20))  # more than the socket can have queued
                    pipe.read_bytes()
                wait_until(lambda: "Cannot write" in (tmp_path / "journal").read_text())
            finally:
                process.terminate()
    lines = (tmp_path / "journal").read_text().splitlines()
    assert lines[0].startswith("<6>Listening")
    assert lines[-1].startswith("<4>trouble: Cannot write")
    assert not any(word in line.lower() for line in lines for word in ("never", "okay"))


@pytest.fixture
def user_manager(server, tmp_path):
    """A real `systemd --user`, whose units see the test's sound server."""
    env = server.env | {"XDG_CONFIG_HOME": str(tmp_path / "config")}
    if not (shutil.which(SYSTEMD) and shutil.which("unshare")):
        pytest.skip("systemd is not installed")
    (tmp_path / "units").mkdir()
    for name in ("default.target", "basic.target"):  # nothing else of the user's starts
        (tmp_path / "units" / name).write_text("[Unit]\n")
    own = {"SYSTEMD_UNIT_PATH": f"{tmp_path}/config/systemd/user:{tmp_path}/units"}
    manager = subprocess.Popen(
        [*IN_PRIVATE_RUN, SYSTEMD, "--user"], env=os.environ | env | own, stderr=subprocess.DEVNULL
    )

    def systemctl(*arguments):
        return subprocess.run(["systemctl", "--user", *arguments], env=os.environ | env, capture_output=True, text=True)

    try:
        wait_until(lambda: manager.poll() is not None or systemctl("show", "-p", "Version").returncode == 0)
        if manager.poll() is not None:
            pytest.skip("a user's systemd cannot run here: it needs a mount namespace and a writable cgroup")
        yield env, systemctl
    finally:
        systemctl("stop", "wakeful")
        manager.kill()
        manager.wait()


def test_the_unit_runs_restarts_and_is_removed_under_real_systemd(user_manager, write):
    env, systemctl = user_manager
    done = wakeful(
        "service", "install", "--config", write("wake: {phrases: [alexa]}", "my $5 100% config.yaml"), env=env
    )
    assert done.returncode == 0, done.stderr
    assert systemctl("is-enabled", "wakeful").stdout == "enabled\n"
    assert tell(env, "ask", text="never mind")[-1]["text"] == "Okay."
    (status,) = tell(env, "status")
    assert (status["phrases"], status["device"]) == (["alexa"], "microphone")
    assert systemctl("reload", "wakeful").returncode == 0
    os.kill(status["pid"], signal.SIGKILL)
    wait_until(
        lambda: systemctl("show", "wakeful", "-p", "NRestarts,SubState").stdout == "NRestarts=1\nSubState=running\n"
    )
    assert wakeful("service", "uninstall", env=env).returncode == 0
    assert "not running" in one_line_error("status", env=env)
    assert "wakeful" not in systemctl("list-unit-files").stdout


def doctor(capsys, config):
    status = main(["doctor", "--json", "--config", str(config)])
    found = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    return status, {one["check"] for one in found}, {one["check"]: one["message"] for one in found if not one["ok"]}


def test_doctor_names_the_fix_for_each_fault(server, write, monkeypatch, capsys, tmp_path):
    for name, value in (server.env | {"XDG_CACHE_HOME": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    config = write("audio: {gain_db: 60, output: nonesuch}\nactions: {GetTime: {run: [no-such-clock]}}")
    server.control("set-source-volume", "microphone", "200%")
    status, _, faults = doctor(capsys, config)
    assert status == 1
    fixes = {
        "microphone": "Lower audio.gain_db",
        "loudspeaker": "audio.output",
        "models": "--download",
        "actions": "Install",
    }
    assert {check: fixes[check] in message for check, message in faults.items()} == dict.fromkeys(fixes, True)
    server.control("set-source-mute", "microphone", "1")
    server.control("set-source-mute", "loudspeaker.monitor", "1")
    _, _, faults = doctor(capsys, write("audio: {inptu: x}"))
    assert "loudspeaker.monitor 0" in faults["music"]
    assert "input" in faults["config"]
    assert "Unmute" in faults["microphone"]


@on(*BOTH_SERVERS)
def test_doctor_passes_a_sound_machine(server, write, monkeypatch, capsys):
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    _, checks, faults = doctor(capsys, write(""))
    assert checks >= {"portaudio", "microphone", "loudspeaker", "models", "config", "actions", "unit", "speed"}
    assert set(faults) <= {"speed"}  # which other tests may spoil


def test_the_readmes_config_passes_doctor_and_works(server, write, monkeypatch, capsys):
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    config = write((ROOT / "README.md").read_text().split("```yaml\n")[1].split("```")[0])
    assert set(doctor(capsys, config)[2]) <= {"speed"}
    request = write_wav(config.with_name("request.wav"), scene(0.5, "Okay Barnaby, what is the date?", 0.5))
    assert main(["listen", "--act", "--config", str(config), str(request)]) == 0
    assert ", in week " in capsys.readouterr().out


@on("pipewire with no plugin")
def test_doctor_finds_a_default_that_bypasses_the_server(server, write, monkeypatch, capsys, tmp_path):
    for name, value in (server.env | {"XDG_CACHE_HOME": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    assert main(["doctor", "--config", str(write(""))]) == 1
    faults = [line.split()[1] for line in capsys.readouterr().out.splitlines() if "libasound2-plugins" in line]
    assert faults == ["microphone", "loudspeaker"]
