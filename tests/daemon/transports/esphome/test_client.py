"""The hub's client against a fake ESPHome voice device, over real sockets. `tests/real_esphome` has the real one."""

import asyncio
import base64
import json
import threading
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from aioesphomeapi.model import VoiceAssistantFeature as Feature
from helpers import RATE, scene
from sound_server import wait_until
from stock_device import FEATURES, KEY, RING_S, StockDevice

from wakeful import Intent, Reply, Trouble
from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.service.control_requests import answer
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.service.room_checkup import check_device
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.discovery import announced
from wakeful.daemon.transports.esphome.client import clips, pipeline, speaker
from wakeful.daemon.transports.esphome.client.network import network_loop
from wakeful.errors import DeviceError, ServiceError

KEY_TEXT = base64.b64encode(KEY).decode()


class Hub:
    """The real daemon on a thread, with no control socket."""

    def __init__(self, registry, **devices):
        self.devices, self.events = devices, []
        self.daemon = Daemon(registry.reloaded(self.config().for_all_rooms()), self.config, Inbox(), None, self, self)
        self._thread = threading.Thread(target=self.daemon.run)
        self._thread.start()

    def config(self):
        return Config(rooms={name: room_for(one) for name, one in self.devices.items()})

    def report(self, event):
        self.events.append(event)

    def start(self, _):
        pass

    publish = warn = start

    def tell(self, command, **fields):
        return list(answer(self.daemon, {"command": command, **fields}))

    def seen(self, kind):
        return [one for one in self.events if isinstance(one, kind)]

    def wait_until_calm(self):
        wait_until(lambda: all(one["reachable"] and one["state"] == "waiting" for one in self.tell("status")[0].rooms))

    def stop(self):
        self.daemon.stop()
        self._thread.join()


def room_for(device, key=KEY_TEXT):
    return {"esphome": f"127.0.0.1:{device.port}", "key": key}


@pytest.fixture(scope="module")
def running(registry, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("hub")))
        for limit in ("_STALE_AUDIO_S", "_STALE_REQUEST_S"):  # the fake sends a whole request at once
            patch.setattr(f"wakeful.daemon.service.room.{limit}", 600)
        patch.setattr(pipeline, "_STALLED_AFTER_S", 600)
        hub = Hub(registry, Den=StockDevice(), Hall=StockDevice())
        yield hub
        hub.stop()


@pytest.fixture
def hub(running, steady_voice):
    running.wait_until_calm()
    running.events.clear()
    for device in running.devices.values():
        device.played.clear()
        device.events.clear()
    return running


def test_a_question_and_its_answer_and_the_address_of_a_reply(hub):
    den = hub.devices["Den"]
    den.wake(scene(0.3, "Set an alarm.", 2.5))
    wait_until(lambda: den.events)
    den.answer_with(scene(0.6, "Seven o'clock tomorrow morning.", 2.5))
    wait_until(lambda: len(den.played) == 2)
    hub.wait_until_calm()
    assert [text[:18] for text, *_ in den.played] == ["For when?", "Alarm set for 7:00"]
    run = ["RUN_START", "STT_START", "STT_VAD_END", "STT_END", "INTENT_START", "INTENT_END", "TTS_START", "TTS_END"]
    assert den.events == [*run, "RUN_END"] * 2
    assert {one.room for one in hub.events} == {"Den"}
    first, second = (url for *_, url in den.played)
    assert len(first.rpartition("/")[2]) > 32 and first != second
    with pytest.raises(HTTPError):
        urlopen(first)


def test_an_address_that_nobody_has_fetched_expires(monkeypatch):
    async def offer():
        (clip := clips.Clip("wav")).add(b"sound", is_last=True)
        return (await clips.ClipServer.facing("127.0.0.1", 0)).offer(clip)

    kept = asyncio.run_coroutine_threadsafe(offer(), network_loop()).result()
    monkeypatch.setattr(clips, "EXPIRES_AFTER_S", 0)
    expired = asyncio.run_coroutine_threadsafe(offer(), network_loop()).result()
    with urlopen(kept) as response:
        assert response.read() == b"sound"
    with pytest.raises(HTTPError):
        urlopen(expired)


def test_two_devices_that_send_one_request_give_one_answer(hub):
    request = scene(0.3, "What time is it now?", 2.5)
    for device in hub.devices.values():
        device.wake(request, ends=True)
    wait_until(lambda: all("RUN_END" in one.events for one in hub.devices.values()))
    assert len(hub.seen(Intent)) == 1


def test_half_a_request_is_never_carried_out(hub, monkeypatch):
    monkeypatch.setattr(pipeline, "_STALLED_AFTER_S", 0.5)
    hub.devices["Den"].wake(scene(0.3, "Set a timer for ten minutes and thirty seconds.")[: 2 * RATE])
    wait_until(lambda: hub.seen(Trouble))
    hub.wait_until_calm()
    assert "nothing was done" in hub.seen(Trouble)[0].message and not hub.seen(Intent)


def test_a_muted_room_gives_no_audio_and_cannot_be_listened_to(hub):
    den = hub.devices["Den"]
    assert [one["muted"] for one in hub.tell("mute", room="den")[0].rooms] == [True, False]
    wait_until(lambda: den.is_muted)
    den.wake(scene(0.3, "What time is it?", 2))
    wait_until(lambda: "RUN_END" in den.events)
    with pytest.raises(ServiceError, match="muted"):
        hub.tell("talk", room="Den")
    assert not hub.events
    hub.tell("unmute")


def test_a_ring_moves_to_the_other_room_and_is_stopped_on_that_device(hub, monkeypatch):
    den, hall = hub.devices.values()
    hub.tell("ask", room="Den", text="set a timer for one second")
    den.unplug()
    wait_until(lambda: any(length_s > RING_S for _, length_s, _ in hall.played))
    monkeypatch.setattr(speaker, "_SURELY_BEGUN_S", 0)
    hall.halted.set()
    wait_until(lambda: hub.seen(Intent)[-1].intent == "Stop")
    den.plug_in()
    hub.wait_until_calm()
    assert [one.room for one in hub.seen(Trouble)] == ["Den"]


def test_a_reload_adds_and_removes_rooms_and_leaves_the_others_connected(hub):
    connections = hub.daemon.hosted("Den").openings
    porch = hub.devices["Porch"] = StockDevice(FEATURES | Feature.SPEAKER)
    assert [one["name"] for one in hub.tell("reload")[0].rooms] == ["Den", "Hall", "Porch"]
    hub.wait_until_calm()
    porch.wake(scene(0.3, "What time is it?", 2))
    wait_until(lambda: "TTS_STREAM_END" in porch.events)
    assert len(porch.streamed) > RATE and hub.seen(Reply)[0].room == "Porch"
    del hub.devices["Porch"]
    hub.tell("reload")
    wait_until(lambda: not porch.is_connected)
    porch.unplug()
    assert hub.daemon.hosted("Den").openings == connections


@pytest.mark.parametrize(
    ("key", "told"),
    [(KEY_TEXT, "answers"), (None, "needs its key"), (KEY_TEXT[::-1][1:] + "=", "another key"), ("abc", "32 bytes")],
)
def test_the_doctor_names_what_is_wrong_with_a_key(key, told):
    device = StockDevice()
    try:
        message = next(check_device(Config(rooms={"Den": room_for(device, key)}).for_room("Den"))).message
    except DeviceError as error:
        message = str(error)
    device.unplug()
    assert told in message


def test_devices_finds_one_that_announces_itself(capsys, monkeypatch):
    monkeypatch.setattr("wakeful.cli.setup.devices._SEARCH_S", 1.5)
    facts = {"friendly_name": "Den", "project_name": "Nabu Casa.Home Assistant Voice PE", "api_encryption": "Noise"}

    async def search():
        async with announced("_esphomelib", "den", "127.0.0.1", 6053, facts):
            return await asyncio.to_thread(main, ["devices", "--network", "127.0.0.1", "--json"])

    assert asyncio.run(search()) == 0
    (row,) = (one for one in map(json.loads, capsys.readouterr().out.splitlines()) if one["name"] == "Den")
    assert (row["address"], row["is_voice"], row["needs_key"]) == ("127.0.0.1:6053", True, True)
