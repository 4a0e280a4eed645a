"""A real hub with two real satellites, each on a sound server of its own. One of them is small."""

import socket
from contextlib import ExitStack

import numpy as np
import pytest
from helpers import RATE, scene
from sound_server import RunningDaemon, SoundServer, wait_until

from wakeful.daemon.transports.esphome.key import new_key

pytestmark = pytest.mark.live


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def next_reply(hub, room, start):
    while (reply := hub.next("reply"))["room"] != room or not reply["text"].startswith(start):
        pass
    return reply["text"]


def sounded_s(samples):
    blocks = samples[: len(samples) // 800 * 800].reshape(-1, 800)
    return np.sum(np.abs(blocks).max(axis=1, initial=0) > 0.02) * 800 / RATE


def test_a_hub_serves_two_satellites_through_a_restart_of_each_side(write, tmp_path_factory):
    key, ports, folder = new_key(), {"Study": free_port(), "Bedroom": free_port()}, tmp_path_factory.mktemp("hub")
    rooms = ", ".join(f"{name}: {{esphome: '127.0.0.1:{port}', key: '{key}'}}" for name, port in ports.items())
    hub_config = write(f"rooms: {{{rooms}}}", "hub.yaml")
    hub_env = {"XDG_RUNTIME_DIR": str(folder), "XDG_STATE_HOME": str(folder)}

    def satellite(name):
        config = f"satellite: {{port: {ports[name]}, key: '{key}', hub_only: {name == 'Bedroom'}}}"
        return stack.enter_context(RunningDaemon(write(config, f"{name}.yaml"), sound[name].env))

    def start_hub():
        started = stack.enter_context(RunningDaemon(hub_config, hub_env))
        started.next("ready")
        return started

    def wait_for_rooms(*states):
        wait_until(lambda: tuple(room["state"] for room in hub.status()["rooms"]) == states)

    with ExitStack() as stack:
        sound = {name: stack.enter_context(SoundServer(tmp_path_factory.mktemp("sound"))) for name in ports}
        _, bedroom, hub = satellite("Study"), satellite("Bedroom"), start_hub()
        wait_until(lambda: all(list(one.folder.rglob("hub-is-away.wav")) for one in sound.values()))
        wait_for_rooms("waiting", "waiting")

        with sound["Study"].recording() as played:
            sound["Study"].play(scene(0.5, "Jarvis.", 0.3, "Set a timer for ten minutes.", 0.3))
            assert next_reply(hub, "Study", "") == "Timer set for 10 minutes."
            wait_until(lambda: sounded_s(played()) > 1)
        assert [(one["room"], one["phrase"]) for one in hub.seen if one["event"] == "wake"] == [("Study", "jarvis")]
        sound["Bedroom"].play(scene(0.5, "Jarvis.", 0.3, "How much time is left on the timer?", 0.3))
        assert next_reply(hub, "Bedroom", "").startswith("The timer for 10 minutes in the Study has")
        wait_for_rooms("waiting", "waiting")

        hub.process.kill()
        wait_until(lambda: bedroom.status()["faults"])
        with sound["Bedroom"].recording() as played:
            sound["Bedroom"].play(scene(0.5, "Jarvis.", 0.5))
            assert "hub is not connected" in bedroom.next("trouble")["message"]
            wait_until(lambda: sounded_s(played()) > 1.5)
        hub = start_hub()
        assert [timer["room"] for timer in hub.status()["timers"]] == ["Study"]
        wait_for_rooms("waiting", "waiting")

        bedroom.process.kill()
        assert hub.next("trouble")["room"] == "Bedroom"
        satellite("Bedroom")
        hub.tell("ask", room="Bedroom", text="set a timer for one second")
        assert next_reply(hub, "Study", "Your") == "Your timer for 1 second is done."
        hub.tell("ask", room="Study", text="stop")
        wait_until(lambda: all(room["reachable"] for room in hub.status()["rooms"]))
        wait_for_rooms("waiting", "waiting")

        with sound["Bedroom"].recording() as played:
            *_, reply = hub.tell("ask", room="study", text="tell everyone dinner is ready")
            assert (reply["room"], reply["text"]) == ("Study", "Announced in the Bedroom.")
            wait_until(lambda: sounded_s(played()) > 1)
        assert not hub.status()["faults"]
