"""The add-on's start, against a fake Supervisor on loopback, and the unit of `serve`. No image is built here."""

import http.server
import json
import runpy
import shlex
import subprocess
import threading
import tomllib

import yaml
from helpers import ROOT

from wakeful.cli import main
from wakeful.config import VOICES, load_config
from wakeful.daemon.service import unit

ADDON = ROOT / "containers/addon"
MANIFEST = yaml.safe_load((ADDON / "config.yaml").read_text())
START = runpy.run_path(str(ADDON / "start.py"))


def test_the_addons_files_agree_with_each_other_and_with_the_package():
    described = yaml.safe_load((ADDON / "translations/en.yaml").read_text())["configuration"]
    assert MANIFEST["options"].keys() == MANIFEST["schema"].keys() == described.keys()
    assert MANIFEST["version"] == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert MANIFEST["schema"]["voice"] == f"list({'|'.join(VOICES)})"


def test_the_addons_options_become_a_config_unless_the_user_has_one(tmp_path):
    options = MANIFEST["options"] | {"wake_phrases": ['hey "Zoë": #1'], "nearest_room": True}
    (tmp_path / "options.json").write_text(json.dumps(options))
    (sentences := tmp_path / "own/sentences").mkdir(parents=True)
    (sentences / "pond.yaml").touch()
    *_, file, intents_flag, flag = START["serve_command"](tmp_path, sentences.parent, "http://127.0.0.1:9")
    config = load_config(file)
    assert intents_flag == "--offer-intents"
    assert (flag, config.wake.phrases[0].text) == ("--nearest-room", 'hey "Zoë": #1')
    assert (config.intents, config.home_assistant.url) == ([sentences / "pond.yaml"], "http://127.0.0.1:9/core")
    (own := sentences.parent / "wakeful.yaml").touch()
    assert str(own) in START["serve_command"](tmp_path, sentences.parent, "http://127.0.0.1:9") and not own.read_text()


def test_the_addon_announces_itself_and_starts_even_if_that_fails(monkeypatch, capsys):
    monkeypatch.setenv("SUPERVISOR_TOKEN", "the-token")
    monkeypatch.setenv("no_proxy", "*")
    received, statuses = [], [200, 403]

    class Supervisor(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            received.append(
                (self.path, self.headers["Authorization"], message["service"], message["config"]["uri"][-6:])
            )
            self.send_response_only(statuses.pop(0))
            self.end_headers()

    with http.server.HTTPServer(("127.0.0.1", 0), Supervisor) as server:
        for is_refused in (False, True):
            threading.Thread(target=server.handle_request, daemon=True).start()
            START["announce"](f"http://127.0.0.1:{server.server_port}")
            assert ("Add Wyoming Protocol yourself" in capsys.readouterr().err) == is_refused
    assert received[0] == ("/discovery", "Bearer the-token", "wyoming", ":10900")


def test_the_containers_offer_the_agent_that_can_ask_first():
    default = json.loads((ROOT / "Containerfile").read_text().rpartition("\nCMD ")[2])
    composed = yaml.safe_load((ROOT / "containers/compose.yaml").read_text())["services"]["wakeful"]["command"]
    assert "--offer-intents" in default and "--offer-intents" in composed


def test_the_shipped_unit_of_serve_is_the_one_that_is_installed():
    text = unit.unit_text("%h/.local/bin/wakeful serve", name=unit.SERVE_UNIT_NAME)
    assert (ROOT / "systemd/wakeful-serve.service").read_text().endswith(text)


def test_the_unit_of_serve_is_installed_and_removed_beside_the_other(tmp_path, monkeypatch, write):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    calls = []
    monkeypatch.setattr(unit, "systemctl", lambda *words: calls.append(words) or subprocess.CompletedProcess(words, 0))
    (folder := unit.unit_path().parent).mkdir(parents=True)
    unit.unit_path().write_text("the other unit")
    assert not main(["service", "install", "--serve", "--config", str(config := write("room: Den"))])
    (line,) = (one for one in (folder / unit.SERVE_UNIT_NAME).read_text().splitlines() if one.startswith("ExecStart="))
    assert shlex.split(line)[-4:] == ["serve", "--config", str(config), "$WAKEFUL_SERVE"]
    assert calls[-2:] == [("enable", unit.SERVE_UNIT_NAME), ("restart", unit.SERVE_UNIT_NAME)]
    assert not main(["service", "uninstall", "--serve"])
    assert ("disable", "--now", unit.SERVE_UNIT_NAME) in calls and [*folder.iterdir()] == [unit.unit_path()]
