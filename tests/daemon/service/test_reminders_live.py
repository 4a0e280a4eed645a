"""A reminder in a real daemon, with a real sound server."""

import json

import pytest
from sound_server import RunningDaemon, wait_until

pytestmark = pytest.mark.live


def next_reminder(daemon):
    while not (text := daemon.next("reply")["text"]).startswith("Reminder:"):
        pass
    return text


def test_it_outlasts_a_missing_loudspeaker_and_a_kill_and_is_over_once_played(server, write):
    def saved():
        return json.loads(next(server.folder.rglob("state.json")).read_text())["skills"]

    config = write("audio: {output: loudspeaker}")
    server.unplug("loudspeaker")
    with RunningDaemon(config, server.env) as daemon:
        daemon.next("ready")
        daemon.tell("ask", text="remind me in 2 seconds to water the ferns")
        assert next_reminder(daemon) == next_reminder(daemon) == "Reminder: water the ferns."
        daemon.process.kill()
    assert "reminders" in saved()
    server.plug("loudspeaker")
    with RunningDaemon(config, server.env) as daemon:
        assert next_reminder(daemon) == "Reminder: water the ferns."
        wait_until(lambda: "reminders" not in saved())
