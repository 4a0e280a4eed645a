import contextlib
import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

import pytest
from helpers import COTTAGE, EXAMPLES, json_events, scene, write_wav
from hypothesis import given
from hypothesis import strategies as st
from sound_server import wait_until

from wakeful.config import ActionConfig, load_config
from wakeful.daemon.actions.checks import check_actions, slots_by_intent
from wakeful.daemon.actions.runner import ActionRunner, Task

HOSTILE = """a b"; $(touch x) ' {env:HOME} {output} ../?&#%\r\nX-Evil: 1 é"""


class Device(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.command, self.path, self.headers, json.loads(body or "null")))
        self.send_response({"/broken": 500, "/moved": 302}.get(self.path, 200))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        if self.path == "/drip":
            with contextlib.suppress(OSError):  # until the client hangs up
                for _ in range(1200):
                    self.wfile.write(b" ")
                    time.sleep(0.1)
            return
        echo = self.headers.get("Authorization")
        self.wfile.write(json.dumps({"message": "Opened.", "echo": echo}).encode())

    do_GET = do_POST = do_PUT = answer

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def device():
    with ThreadingHTTPServer(("127.0.0.1", 0), Device) as server:
        server.seen, server.address = [], f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def perform(folder, action, **slots):
    return ActionRunner(folder).perform(Task("Test", ActionConfig(**action), slots))


def test_heard_text_is_one_argument(tmp_path):
    script = "import json, sys; json.dump(sys.argv[1:], open('arguments', 'w'))"
    assert not perform(
        tmp_path, {"run": [sys.executable, "-c", script, "{item}", "--n={item}", "{{item}}", "{unsaid}"]}, item=HOSTILE
    ).fault
    assert json.loads((tmp_path / "arguments").read_text()) == [HOSTILE, f"--n={HOSTILE}", "{item}", ""]


def test_heard_text_is_never_an_option(tmp_path):
    assert "option" in perform(tmp_path, {"run": ["echo", "{item}"]}, item="--version").fault
    assert perform(tmp_path, {"run": ["echo", "--", "{item}"], "say": "{output}"}, item="-n").reply == "-- -n"
    assert perform(tmp_path, {"run": ["echo", "{level}"], "say": "{output}"}, level=-5).reply == "-5"


@given(st.just(HOSTILE) | st.text(min_size=3))
def test_heard_text_is_one_url_part_one_header_and_one_string(device, text):
    request = {
        "url": f"http://{device.address}/a/{{item}}?q={{item}}",
        "headers": {"Item": "<{item}>"},
        "json": {"s": ["{item}"], "n": "{n}"},
    }
    assert not perform(EXAMPLES, {"http": request}, item=text, n=7).fault
    method, target, headers, body = device.seen[-1]
    (path, query), names = target.split("?"), set(headers)
    assert [unquote(part) for part in [*path.split("/"), *query.split("=")]] == ["", "a", text, "q", text]
    assert (method, unquote(headers["Item"]), body) == ("POST", f"<{text}>", {"s": [text], "n": 7})
    assert names == {"Host", "Accept-Encoding", "Content-Length", "Content-Type", "Item"}


def test_secrets_are_sent_and_never_told(device, tmp_path):
    (tmp_path / "token").write_text("s3cret\n")
    action = {
        "http": {"url": f"http://{device.address}/", "headers": {"Authorization": "Bearer {file:token}"}},
        "say": "{response.echo}",
    }
    assert perform(tmp_path, action).reply == "Bearer (secret)"
    assert device.seen[-1][2]["Authorization"] == "Bearer s3cret"
    (tmp_path / "token").write_text("s3cret\nsecond line")
    assert "s3cret" not in perform(tmp_path, action).fault


def runs_in(folder):
    """Whether some process has it as its working folder."""
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (process / "cwd").readlink() == folder:
                return True
    return False


def test_failures_get_a_true_reply(device, tmp_path):
    failing = [{"run": ["false"]}, {"run": ["no-such-program"]}, {"run": ["echo", "{env:NO_SUCH_SECRET}"]}]
    failing += [{"http": {"url": f"http://{device.address}/{path}"}} for path in ("broken", "moved")]
    for action in failing:
        outcome = perform(tmp_path, action | {"say": "Done!"})
        assert (outcome.reply, bool(outcome.fault)) == ("Sorry, that didn't work.", True)
    assert "/elsewhere" not in [path for _, path, *_ in device.seen]
    for action in (
        {"run": ["sh", "-c", "sleep 300 & yes"]},
        {"http": {"url": f"http://{device.address}/drip"}},
    ):
        assert "too long" in perform(tmp_path, action | {"timeout_s": 0.4}).reply
    wait_until(lambda: not runs_in(tmp_path))


def test_a_package_adds_an_action(tmp_path, monkeypatch):
    (tmp_path / "kettle_plugin.py").write_text("def boil(degrees):\n    return {'twice': 2 * degrees}")
    (tmp_path / "kettle-1.dist-info").mkdir()
    (tmp_path / "kettle-1.dist-info/METADATA").write_text("Name: kettle\nVersion: 1")
    (tmp_path / "kettle-1.dist-info/entry_points.txt").write_text("[wakeful.actions]\nboil = kettle_plugin:boil")
    monkeypatch.syspath_prepend(tmp_path)
    assert (
        perform(tmp_path, {"call": {"name": "boil", "with": {"degrees": "{n}"}}, "say": "{response.twice}"}, n=40).reply
        == "80"
    )
    assert "TypeError" in perform(tmp_path, {"call": {"name": "boil"}}).fault


@pytest.mark.parametrize(
    ("example", "intent", "slots", "reply", "sent"),
    [
        ("shell", "AddErrand", {"errand": "$(id); post"}, "I added $(id); post.", None),
        ("http-device", "SwitchOn", {"device": "Porch Light"}, "The Porch Light is on.", "PUT /devices/Porch%20Light"),
        ("http-device", "OpenGate", {"gate": "Side Gate"}, "Opened.", "POST /gates"),
    ],
)
def test_the_examples_work(device, write, tmp_path, monkeypatch, registry, example, intent, slots, reply, sent):
    text = (EXAMPLES / f"{example}.yaml").read_text().replace("127.0.0.1:8080", device.address)
    config = load_config(write(text))
    check_actions(config, slots_by_intent(registry.libraries))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DEVICE_TOKEN", "s3cret")
    assert (
        ActionRunner(tmp_path)
        .perform(Task(intent, config.actions.get(intent, config.fallback), slots, "a question"))
        .reply
        == reply
    )
    assert " ".join(device.seen[-1][:2]) == sent if sent else (tmp_path / "errands.txt").read_text() == "$(id); post\n"


def test_listen_acts_only_when_told_to(write, tmp_path):
    config = write(f"intents: [{COTTAGE}]\nactions: {{CloseGate: {{run: [touch, closed]}}}}")
    file = write_wav(tmp_path / "request.wav", scene(0.3, "Jarvis, close the side gate."))
    for flags, last in (((), ["intent"]), (("--act",), ["intent", "action", "reply"])):
        kinds = [
            event["event"]
            for event in json_events("listen", file, "--config", config, *flags)
            if event["event"] != "partial"
        ]
        assert kinds == ["wake", "transcript", *last]
        assert (tmp_path / "closed").exists() == bool(flags)
