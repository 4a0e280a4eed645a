"""No request ends the daemon, and none keeps "stop" out."""

import contextlib
import json
import socket
import sys

import pytest
from helpers import COTTAGE
from sound_server import RunningDaemon, SoundServer, wait_until

from wakeful.errors import ServiceError

pytestmark = pytest.mark.live

WITH_A_BUG = """
import sys
from wakeful.cli import main
from wakeful.daemon.service.counters import Counters
count = Counters.count
def buggy_count(self, event):
    if getattr(event, "intent", None) == "GetDate" or getattr(event, "ok", None) is False:
        raise OverflowError(repr(event))
    count(self, event)
Counters.count = buggy_count
sys.exit(main())
"""
CONFIG = f"""
intents: [{COTTAGE}]
actions:
  OpenGate: {{run: ["false"], confirm: false}}
  SwitchOff: {{run: [sh, -c, "until [ -e released ]; do sleep 1; done"], timeout_s: 200, say: ""}}
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / "config.yaml").write_text(CONFIG)
    with (
        (folder / "journal").open("w") as journal,
        SoundServer(tmp_path_factory.mktemp("sound")) as server,
        RunningDaemon(folder / "config.yaml", server.env, [sys.executable, "-P", "-c", WITH_A_BUG], journal) as daemon,
    ):
        daemon.warm_up()
        yield server, daemon, folder


@pytest.mark.parametrize("text", ["what's the date", "open the side gate"], ids=["at once", "after its action"])
def test_an_error_in_a_typed_request_costs_that_request(room, text):
    _, daemon, folder = room
    with pytest.raises(ServiceError, match="failed with OverflowError"):
        daemon.tell("ask", text=text)
    assert daemon.tell("ask", text="what time is it")[-1]["text"].startswith("It is ")
    wait_until(lambda: "in buggy_count" in (folder / "journal").read_text())
    assert text not in (folder / "journal").read_text()


def test_stop_is_taken_when_every_queue_is_full(room):
    server, daemon, folder = room
    requests = [{"command": "say", "text": "This takes a good while to say. " * 9, "wait": True}] * 16
    requests[:0] = [{"command": "ask", "text": "turn off the radio"}] * 31 + [{"command": "events"}] * 16
    daemon.wait_for("waiting")
    replies = daemon.count("reply")
    with contextlib.ExitStack() as waiting:
        for request in requests:
            client = waiting.enter_context(socket.socket(socket.AF_UNIX))
            client.connect(str(server.folder / "wakeful/control"))
            client.sendall(json.dumps(request).encode() + b"\n")
            if request["command"] == "ask":
                assert b"transcript" in client.recv(1000)
        wait_until(lambda: daemon.count("reply") == replies + 16)
        with pytest.raises(ServiceError, match="too much to do"):
            for _ in range(40):
                daemon.tell("say", text="And more.")
        assert daemon.tell("ask", text="please stop")[1]["intent"] == "Stop"
        daemon.wait_for("acting")
        (folder / "released").touch()
        daemon.wait_for("waiting")
