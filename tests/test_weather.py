"""The weather skill with a stand-in for Open-Meteo, where it is Monday noon."""

import pytest
from fake_open_meteo import FakeOpenMeteo
from fakes import FakeRoom, Talk
from helpers import only

from wakeful import Action, Trouble
from wakeful.config import Config

ODDS = "The chance of rain is 80 percent."


@pytest.fixture
def service():
    service = FakeOpenMeteo()
    yield service
    service.stop()


@pytest.fixture
def room_in(assistant, tmp_path, service):
    return lambda **settings: FakeRoom(assistant, tmp_path, Config(skills={"weather": service.settings | settings}))


def test_each_question_gets_its_own_answer(room_in, service):
    room = room_in(place="Leeds, UK")
    answers = {
        "what's the weather right now": "Right now it is partly cloudy, at 7 degrees.",
        "what's the weather tomorrow": f"Tomorrow it will be rainy, at minus 1 to 13 degrees. {ODDS}",
        "will it rain today": "Today I don't expect rain.",
        "will it rain tomorrow morning": "Tomorrow morning I don't expect rain.",
        "do I need an umbrella tomorrow at three": f"Tomorrow at 3:00 PM I expect rain. {ODDS}",
        "how cold will it be tonight": "Tonight it will be 2 to 12 degrees.",
        "will it snow this week": "I expect snow on Saturday.",
        "what's the forecast for the next five days": (
            "Over the next 5 days it will be minus 2 to 16 degrees. I expect rain today and tomorrow."
        ),
        "will it be windy on Thursday": "On Thursday the wind reaches 30 miles per hour.",
        "when is sunset": "Today the sun sets at 5:44 PM.",
        "what's the weather on the 16th of March": "The forecast doesn't say.",
        "what's the weather on the 3rd of June": "I have no forecast for that time.",
        "what's the weather yesterday": "I only know the weather from now on.",
        "what's the weather in Narnia": "I couldn't find a place called Narnia.",
    }  # fmt: skip
    assert {text: room.reply(text) for text in answers} == answers
    (sent,) = (query for query in service.requests if "latitude" in query)
    assert (sent["latitude"], sent["longitude"], sent["timezone"]) == ("53.80", "-1.55", "auto")


def test_a_follow_up_keeps_what_it_does_not_change(room_in, service):
    room = room_in(latitude=53.8, longitude=-1.5)
    room.ask("will it rain today")
    assert room.reply("and tomorrow?").startswith("Tomorrow I expect rain.")
    assert room.reply("and in Paris Texas?").startswith("Tomorrow in Paris I expect rain.")
    assert (service.requests[-1]["latitude"], service.requests[-1]["temperature_unit"]) == ("33.66", "celsius")
    assert room.reply("what about the wind") == "Tomorrow in Paris the wind reaches 30 kilometers per hour."
    assert room.reply("and here on Friday").startswith("On Friday the wind")


def test_each_sentence_of_a_german_forecast_has_its_capital(assistant, tmp_path, service):
    config = Config(language={"reply": "de"}, skills={"weather": service.settings | {"place": "Leeds"}})
    reply = FakeRoom(assistant, tmp_path, config).reply("what's the weather")
    assert reply.startswith("Im Moment ist es teils bewölkt bei 7 Grad. Heute wird es")


def test_the_units_are_those_of_the_homes_country(room_in, service):
    room_in(place="Paris, Texas").ask("what's the weather")
    assert (service.requests[-1]["temperature_unit"], service.requests[-1]["wind_speed_unit"]) == ("fahrenheit", "mph")


@pytest.mark.parametrize(
    ("mishap", "message"),
    [
        ((400, {"error": True, "reason": "Latitude must be in range\n"}), "refused the request: Latitude must be"),
        ((429, {"error": True, "reason": "Minutely API request limit exceeded."}), "limit on requests"),
        ((302, b""), "status 302"),
        ((200, b"<html>Sign in to this network"), "form that is unknown"),
        ((200, {"results": [{}]}), "form that is unknown"),
        ((200, {}), "does not know `skills.weather.place`"),
        (None, "Cannot reach Open-Meteo"),
    ],
)
def test_a_failure_is_said_and_its_cause_reported(room_in, service, mishap, message):
    room, service.mishap = room_in(place="Leeds"), mishap
    if not mishap:
        service.stop()
    assert room.reply("what's the weather")
    assert message in only(Trouble, room.events)[0].message and not only(Action, room.events)[0].ok


def test_nobody_is_asked_without_a_place_or_from_a_stream(assistant, room_in, service):
    assert room_in().reply("what's the weather in Paris").startswith("To get the weather, set your town")
    talk = Talk(assistant, Config(skills={"weather": service.settings | {"place": "Leeds"}}))
    assert talk("what's the weather in Paris on Friday") == [("GetWeather", "Paris")]
    assert service.requests == []
