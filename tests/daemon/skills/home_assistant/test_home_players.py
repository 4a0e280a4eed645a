"""Home Assistant's players in the room. real_home_assistant/players.py checks the real one."""

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeRoom

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.names import fetch_names, keep_names

TV = "media_player.tv"
SETS_VOLUME, HAS_VOLUME_KEYS = 4, 1024


@pytest.fixture
def home():
    home = FakeHomeAssistant()
    home.results |= {"call_service": {}, "conversation/agent/homeassistant/debug": {"results": [None]}}
    home.results["config/entity_registry/get_entries"][TV] = {"device_id": "bed", "aliases": []}
    home.tv = next(state for state in home.results["get_states"] if state["entity_id"] == TV)
    home.tv["state"] = "playing"
    home.tv["attributes"] |= {"media_title": "Tides", "volume_level": 0.2, "supported_features": SETS_VOLUME}
    yield home
    home.stop()


@pytest.fixture
def room_in(assistant, home, tmp_path):
    def room_in(room=None, device=None):
        config = Config(home_assistant={"url": home.url, "token": TOKEN, "device": device}, room=room)
        keep_names(config, fetch_names(config))
        return FakeRoom(assistant, tmp_path, config)

    return room_in


def calls(home):
    return [(call["service"], call["target"]["entity_id"], *call["service_data"].values()) for call in home.calls]


@pytest.mark.parametrize("place", [{"room": "boudoir"}, {"device": "Bed"}])
def test_the_rooms_player_says_what_it_plays_and_takes_the_volume(room_in, home, place):
    room = room_in(**place)
    assert room.reply("what's playing") == "This is Tides."
    assert room.reply("louder") == "Music volume 35 percent."
    assert room.reply("turn your volume down") == "Volume 85 percent."
    assert calls(home) == [("volume_set", TV, 0.35)]


def test_a_player_with_only_volume_keys_gets_a_press(room_in, home):
    home.tv["attributes"]["supported_features"] = HAS_VOLUME_KEYS
    room = room_in("Bedroom")
    assert room.reply("quieter") == "Done."
    assert room.reply("set the volume to 40") == "I can't change that player's volume."
    assert calls(home) == [("volume_down", TV)]


def test_a_player_that_is_elsewhere_or_off_or_out_of_reach_leaves_the_volume_to_the_voice(room_in, home):
    assert room_in("Kitchen").reply("set the volume to 90") == "Volume 90 percent."
    room, home.tv["state"] = room_in("Bedroom"), "off"
    assert room.reply("set the volume to 80") == "Volume 80 percent."
    assert room.reply("what's playing") == "Nothing is playing."
    home.results["get_config"] = {"state": "STOPPING"}
    assert room.reply("set the volume to 70") == "Volume 70 percent."
    assert room.reply("what's playing") == "Sorry, I can't reach Home Assistant."
    assert not home.calls
