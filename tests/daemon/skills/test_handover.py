"""What the user's own sentences, actions and Home Assistant handle, they keep from the household skills."""

import json

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeRoom, Talk
from helpers import only

from wakeful import Assistant, Intent
from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.transports.wyoming.recognition import _client_intents
from wakeful.errors import InputError

TRIAL = "conversation/agent/homeassistant/debug"
OWN = """
intents:
  AddToList: {data: [{sentences: ["add {item} to my shopping list"]}]}
  Forecast: {data: [{sentences: ["tell me the weather"]}]}
  Calc: {data: [{sentences: ["what is {1..12:n} times {1..12:m}"]}]}
lists:
  item: {wildcard: true}
"""


@pytest.fixture(scope="module")
def served():
    home = FakeHomeAssistant()
    yield home
    home.stop()


@pytest.fixture(scope="module")
def connected(served, registry):
    config = Config(home_assistant={"url": served.url, "token": TOKEN})
    return Assistant(config, registry.reloaded(config))


@pytest.fixture
def home(served, monkeypatch):
    """It has no sentence for any request, until a test gives it one."""
    for name, value in (("commands", []), ("calls", []), ("results", served.results | {TRIAL: {"results": [None]}})):
        monkeypatch.setattr(served, name, value)
    return served


def test_own_sentences_keep_their_rewordings_and_their_actions(registry, write):
    config = Config(
        intents=[write(OWN)], actions={name: {"run": ["true"]} for name in ("AddToList", "Forecast", "Calc")}
    )
    talk = Talk(Assistant(config, registry.reloaded(config)))
    assert talk("put milk on the shopping list") == [("AddToList", "milk")]
    assert talk("what's the weather") == [("Forecast",)]
    assert talk("what is 3 times 4") == [("Calc", 3, 4)]
    assert talk("what is 30 times 4") == ["30 times 4 is 120."]
    assert all(isinstance(one, str) for one in talk("add milk to my to do list"))


def test_the_fallback_gets_what_a_skill_is_not_set_up_for(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path, Config(fallback={"run": ["echo", "{text}"], "say": "Got {output}"}))
    assert room.reply("will it rain") == "Got will it rain"
    assert room.reply("what is 2 plus 2") == "2 plus 2 is 4."


@pytest.mark.parametrize("text", ["pause", "mute"])
def test_home_assistant_gets_what_it_has_a_sentence_for(connected, home, tmp_path, text):
    home.results[TRIAL] = {"results": [{"match": True}]}
    assert FakeRoom(connected, tmp_path).reply(text) == "Turned it on"
    assert len(home.commands) == 1


def test_a_skill_takes_what_home_assistant_has_no_sentence_or_device_for(connected, home, tmp_path, monkeypatch):
    room = FakeRoom(connected, tmp_path)
    assert (room.reply("what is 2 plus 2"), home.commands) == ("2 plus 2 is 4.", [])
    home.results[TRIAL] = {"results": [{"match": True}]}
    monkeypatch.setattr(home, "answer", {"response_type": "error", "speech": {}, "data": {"code": "no_valid_targets"}})
    assert "install MPD" in room.reply("play the Beatles")
    assert room.reply("quieter") == "Volume 85 percent."
    assert len(home.commands) == 1


def test_its_weather_entity_gives_the_forecast(connected, home, tmp_path):
    room = FakeRoom(connected, tmp_path)
    assert room.reply("will it rain tomorrow").startswith("To get the weather")
    attributes = {"temperature": 9.4, "temperature_unit": "°C", "wind_speed_unit": "m/s", "supported_features": 4}
    halves = [  # in Auckland it is Tuesday already, and both are on Wednesday
        {"datetime": "2027-03-02T18:00:00+00:00", "condition": "pouring", "temperature": 21, "is_daytime": True},
        {"datetime": "2027-03-03T06:00:00+00:00", "condition": "clear-night", "temperature": 12, "is_daytime": False},
    ]
    home.results |= {
        "get_config": {"state": "RUNNING", "time_zone": "Pacific/Auckland"},
        "get_states": [{"entity_id": "weather.home", "state": "partlycloudy", "attributes": attributes}],
        "call_service": {"response": {"weather.home": {"forecast": halves}}},
    }
    assert only(Intent, room.ask("what's the weather"))[0].intent == "HassGetWeather"
    assert room.sink.played[-1].startswith("Right now it is partly cloudy")  # though the entity is not exposed
    assert room.reply("and tomorrow?") == "Tomorrow it will be very rainy, at 12 to 21 degrees."
    assert home.calls[0].items() >= {"service_data": {"type": "twice_daily"}, "return_response": True}.items()
    assert room.reply("how cold is it outside") == "Right now it is 9 degrees."
    assert room.reply("what's the weather in Paris").startswith("For the weather in other places")


def test_a_wyoming_client_is_given_no_intent_that_only_a_skill_could_serve(connected):
    for_client = _client_intents(connected.registry)
    assert for_client(connected.matcher.exact("pause the music"), "pi")[0] == "HassMediaPause"
    with pytest.raises(InputError, match="didn't understand"):
        for_client(connected.matcher.exact("what is 2 plus 2"), "pi")


def test_every_example_is_understood_by_the_skill_that_offers_it(assistant, capsys):
    assert main(["sentences", "--json"]) == 0
    rows, skills = [*map(json.loads, capsys.readouterr().out.splitlines())], Talk(assistant).skills.by_name
    assert {"lists", "calculator", "media", "volume", "weather", "help", "timers"} <= {row["skill"] for row in rows}
    assert [
        row for row in rows if not skills[row["skill"]].understands(assistant.matcher.understand(row["text"])[0])
    ] == []


def test_help_names_the_skills_that_are_on(assistant):
    talk = Talk(assistant, Config(skills={"weather": False}))
    (answer,) = talk("what can I ask you")
    assert "lists, media" in answer and "weather" not in answer
    assert "shopping list" in talk("help with lists")[0]
    assert "percent of" in talk("and the calculator?")[0]
    assert "play the Beatles" in talk("what can I say about music")[0]
