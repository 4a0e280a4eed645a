"""A real Home Assistant with its demo devices, on loopback."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from helpers import free_port
from websockets.sync.client import connect

RELEASE = "2026.12.2"
INTEGRATIONS = ("api", "assist_pipeline", "automation", "config", "demo", "media_source", "websocket_api")
_NOT_LOADED = ("frontend",)
_IN_OWN_NETWORK = "WAKEFUL_CHECK_HAS_OWN_NETWORK"


def _requirements(components, domain, seen):
    if domain in seen or domain in _NOT_LOADED:
        return []
    seen.add(domain)
    manifest = json.loads((components / domain / "manifest.json").read_bytes())
    needs = manifest.get("dependencies", []) + manifest.get("after_dependencies", [])
    return manifest.get("requirements", []) + [one for need in needs for one in _requirements(components, need, seen)]


def install(folder, release):
    """Python and ffmpeg from conda-forge, and the rest from PyPI."""
    tools, venv, mark = folder / "py", folder / "venv", folder / f"installed-{release}"
    if mark.exists():
        return
    subprocess.run(
        [
            "micromamba",
            "create",
            "-qy",
            "-p",
            tools,
            "-c",
            "conda-forge",
            "python=3.14",
            "uv",
            "ffmpeg",
        ],
        check=True,
    )
    subprocess.run([tools / "bin/uv", "venv", "-q", "--clear", "-p", tools / "bin/python", venv], check=True)
    pip = [tools / "bin/uv", "pip", "install", "-q", "-p", venv]
    subprocess.run([*pip, f"homeassistant=={release}"], check=True)
    (package,) = venv.glob("lib/python*/site-packages/homeassistant")
    seen = set()
    wanted = [
        one
        for domain in (*INTEGRATIONS, "camera", "wyoming", "esphome")
        for one in _requirements(package / "components", domain, seen)
    ]
    subprocess.run([*pip, "-c", package / "package_constraints.txt", *wanted], check=True)
    mark.touch()


def wait_for(what, condition, timeout_s=300):
    deadline_s = time.monotonic() + timeout_s
    while time.monotonic() < deadline_s:
        with contextlib.suppress(OSError):
            if found := condition():
                return found
        time.sleep(0.2)
    raise TimeoutError(f"Waited {timeout_s} s for {what}.")


def holds_soon(condition, timeout_s=60):
    with contextlib.suppress(TimeoutError):
        return wait_for("it", condition, timeout_s)
    return False


def enter_own_network():
    """Starts this program again in a network namespace that has only loopback, unless it is in that one already.

    Home Assistant's ESPHome integration needs a route for multicast, and would announce itself on a real network.
    """
    if not os.environ.get(_IN_OWN_NETWORK):
        command = ["unshare", "--user", "--map-root-user", "--net", sys.executable, *sys.argv]
        os.execvpe(command[0], command, os.environ | {_IN_OWN_NETWORK: "1"})
    ip = shutil.which("ip") or "/usr/sbin/ip"
    subprocess.run([ip, "link", "set", "lo", "up", "multicast", "on"], check=True)
    subprocess.run([ip, "route", "add", "224.0.0.0/4", "dev", "lo"], check=True)


class HomeAssistant:
    def __init__(self, installed, folder):
        self._installed, self.folder, port = installed, folder, free_port()
        self.url, self._ids = f"http://127.0.0.1:{port}", itertools.count(1)
        config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}} | {name: {} for name in INTEGRATIONS}
        config["homeassistant"] = {"internal_url": self.url}
        folder.mkdir()
        trigger = {"trigger": "conversation", "command": "[it's ]showtime"}
        action = {"action": "light.turn_off", "target": {"entity_id": "light.bed_light"}}
        config["automation"] = [{"alias": "Showtime", "triggers": [trigger], "actions": [action]}]
        (folder / "configuration.yaml").write_text(json.dumps(config))

    def start(self):
        path = f"{self._installed / 'py/bin'}{os.pathsep}{os.environ['PATH']}"
        command = [self._installed / "venv/bin/python", Path(__file__).with_name("launch.py"), self.folder]
        with (self.folder / "output.log").open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | {"PATH": path})

    def wait_until_running(self):
        def is_running():
            assert self.process.poll() is None, (self.folder / "output.log").read_text()[-3000:]
            return self.rest("config")["state"] == "RUNNING"

        wait_for("Home Assistant to start", is_running)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    @property
    def token(self):
        return (self.folder / "token").read_text()

    def fetch(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self.url + path, data, {"Authorization": f"Bearer {self.token}"}, method=method
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as answer:
            return answer.read()

    def rest(self, path, body=None):
        return json.loads(self.fetch(f"/api/{path}", body))

    def remove_entry(self, entry_id):
        self.fetch(f"/api/config/config_entries/entry/{entry_id}", method="DELETE")

    def state(self, entity_id):
        return self.rest(f"states/{entity_id}")["state"]

    @contextlib.contextmanager
    def request(self, kind, **fields):
        """The open socket, and the request's result."""
        with connect(f"ws{self.url.removeprefix('http')}/api/websocket", proxy=None, max_size=None) as link:
            link.recv()
            link.send(json.dumps({"type": "auth", "access_token": self.token}))
            link.recv()
            link.send(json.dumps({"id": next(self._ids), "type": kind, **fields}))
            answer = json.loads(link.recv(120))
            assert answer["success"], answer
            yield link, answer["result"]

    def ask(self, kind, **fields):
        with self.request(kind, **fields) as (_, result):
            return result
