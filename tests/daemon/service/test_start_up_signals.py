"""A signal that comes while a service is still importing its libraries."""

import json
import os
import subprocess
import sys

import pytest
from sound_server import RunningDaemon

# The signal lands in code that swallows every exception, as some imports do.
SIGNALLED = """
import os, signal, sys
def at_import(event, arguments):
    if event == "import" and arguments[0] == {module!r} and not sent:
        sent.append(True)
        try:
            {before}
            signal.raise_signal(signal.{name})
        except BaseException:
            pass
sent = []
sys.addaudithook(at_import)
from wakeful.cli import main
sys.exit(main())
"""
SERVE = ["serve", "--uri", "tcp://127.0.0.1:0"]


def signalled(name, module, before="pass"):
    return [sys.executable, "-P", "-c", SIGNALLED.format(name=name, module=module, before=before)]


@pytest.fixture
def no_devices(tmp_path, write):
    """No sound server, and no card that ALSA knows of."""
    own = {"XDG_RUNTIME_DIR": str(tmp_path), "XDG_STATE_HOME": str(tmp_path), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    return own | {"ALSA_CONFIG_PATH": str(write("", "alsa.conf"))}


@pytest.mark.parametrize("module", ["pydantic", "onnxruntime"])
@pytest.mark.parametrize("command", [["run"], SERVE], ids=["run", "serve"])
def test_sigterm_ends_it_quietly(command, module, no_devices, tmp_path):
    program = [*signalled("SIGTERM", module), *command]
    done = subprocess.run(program, env=os.environ | no_devices, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "wakeful/control").exists()


def test_sighup_before_the_config_is_read_does_not_end_it(write, no_devices):
    with RunningDaemon(write("audio: {input: nonesuch}"), no_devices, signalled("SIGHUP", "pydantic")) as daemon:
        assert "nonesuch" in daemon.next("trouble", 300)["message"]
    assert daemon.process.returncode == 0


@pytest.mark.parametrize(("command", "module"), [(["run"], "onnxruntime"), (SERVE, "piper")], ids=["run", "serve"])
def test_sighup_after_the_config_is_read_has_it_read_again(command, module, write, no_devices):
    config = write("")
    program = signalled("SIGHUP", module, f"open({str(config)!r}, 'w').write('wakke: 1')")
    arguments = [*program, *command, "--json", "--config", config]
    with subprocess.Popen(arguments, env=os.environ | no_devices, stdout=subprocess.PIPE) as process:
        try:
            assert any("Did you mean 'wake'" in json.loads(line).get("message", "") for line in process.stdout)
        finally:
            process.terminate()
    assert process.returncode == 0
