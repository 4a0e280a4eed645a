"""`wakeful page`, by itself and beside a real daemon."""

from pathlib import Path

import pytest
from helpers import json_events, one_line_error, wakeful
from page_home import Client, cookie_for, free_port
from sound_server import RunningDaemon


def test_it_turns_the_page_on_and_explains_how_to_reach_it(write, tmp_path):
    config = write("# Ours\nroom: Kitchen\n")
    done = wakeful("page", "--config", config, env={"XDG_STATE_HOME": str(tmp_path)})
    assert config.read_text() == "# Ours\nroom: Kitchen\npage:\n  port: 8750\n"
    assert "█▀" in done.stdout and "http://127.0.0.1:8750/#pair=" in done.stdout
    assert "wakeful config set page.host 0.0.0.0" in done.stdout
    assert "Start it with `wakeful run`" in done.stderr
    assert "--devices" in one_line_error("page", "--remove", "nobody")


@pytest.mark.live
def test_a_running_daemon_begins_to_serve_it_and_runs_the_checks(server, write):
    config, port = write(""), free_port()
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        daemon.tell("ask", text="set a timer for ten minutes")
        libraries = Path(f"/proc/{daemon.process.pid}/maps")
        assert "websockets" not in libraries.read_text()
        config.write_text(f"page: {{port: {port}}}")
        (event,) = json_events("page", "--name", "Ann's phone", "--config", config, env=server.env)
        with Client(port, cookie_for(port, event["url"].partition("=")[2])) as client:
            assert "websockets" in libraries.read_text()
            assert client.parts["timers"][0]["length_s"] == 600
            assert client("audio_devices")["input"][0] == "microphone"
            assert {"microphone", "models", "daemon"} <= {one["check"] for one in client("checkup")["checks"]}
        (device,) = json_events("page", "--devices", env=server.env)
        assert wakeful("page", "--remove", device["id"], env=server.env).stdout == "Removed Ann's phone.\n"
