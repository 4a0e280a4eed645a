"""The weather skill with a stand-in for Open-Meteo, where it is Monday noon."""

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fake_open_meteo import FakeOpenMeteo
from fakes import FakeRoom, Talk
from helpers import only
from homes_abroad import Home

from wakeful import Action, Trouble
from wakeful.config import Config
from wakeful.daemon.skills.weather.skill import WeatherSkill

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
        "when is sunrise on the 13th of March": "On Saturday, March 13th the sun rises at 6:52 AM.",
        "when is sunrise on the 14th of March": "On Sunday, March 14th the sun rises at 7:52 AM.",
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


OTHER_LANGUAGES = {
    "de": {
        "Brauche ich morgen einen Regenschirm?": "Morgen ist mit Regen zu rechnen.",
        "und in Paris?": "Morgen in Paris ist mit Regen zu rechnen.",
        "wann geht heute die Sonne unter": "Heute geht die Sonne um 17:44 Uhr unter.",
    },
    "fr": {
        "va-t-il pleuvoir demain": "Demain, il y a un risque de pluie.",
        "il fait froid dehors ?": "En ce moment, il fait 7",
    },
    "es": {"¿va a llover mañana?": "Mañana", "cuántos grados hace fuera": "Ahora mismo"},
    "it": {"pioverà domani": "Domani è prevista pioggia.", "e oggi?": "Oggi non è prevista pioggia."},
    "nl": {
        "gaat het morgen regenen": "Morgen verwacht ik regen.",
        "hoe koud is het buiten": "Op dit moment is het 7 graden.",
    },
}


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_in_other_languages(service, code):
    home, openings = Home(code, skills={"weather": service.settings | {"place": "Leeds"}}), OTHER_LANGUAGES[code]
    assert {text: home(text)[: len(opening)] for text, opening in openings.items()} == openings


@pytest.mark.parametrize(
    "text", ["how hot is the sun", "how warm is the oven", "it's cold in here", "play rain sounds"]
)
def test_another_subject_is_not_the_weather(assistant, text):
    assert assistant.matcher.understand(text)[0].intent != "GetWeather"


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


@pytest.mark.parametrize(
    ("place", "found"),
    [
        ("Richmond, CA", "Richmond, California, United States"),
        ("Richmond B.C.", "Richmond, British Columbia, Canada"),
        ("Richmond, Canada", "Richmond, British Columbia, Canada"),
        ("Richmond, Vic, Australia", "Richmond, Victoria, Australia"),
        ("Toronto, CA", "Toronto, Ontario, Canada"),
        ("Paris, TX", "Paris, Texas"),
        ("Paris, FR", "Paris, France"),
    ],
)
def test_the_doctor_names_the_place_that_was_found(service, place, found):
    config = Config(skills={"weather": service.settings | {"place": place}})
    assert [*WeatherSkill.diagnose(config)] == [f"The home's forecast is Open-Meteo's for {found}."]


@pytest.fixture
def home():
    home = FakeHomeAssistant()
    home.results["conversation/agent/homeassistant/debug"] = {"results": [None]}
    home.results["get_config"] |= {"time_zone": "America/Los_Angeles", "location_name": "Home"}
    home.settings = {"url": home.url, "token": TOKEN}
    yield home
    home.stop()


def give_weather(home, names, exposed=(), rows=()):
    """Entities with those names, each of which has `rows` as its daily forecast."""
    attributes = {"temperature": 9, "temperature_unit": "°C", "precipitation_unit": "mm", "supported_features": 1}
    ids = {name: f"weather.{name.lower().replace(' ', '_')}" for name in names}
    home.results |= {
        "get_states": [
            {"entity_id": ids[name], "state": "cloudy", "attributes": attributes | {"friendly_name": name}}
            for name in names
        ],
        "homeassistant/expose_entity/list": {
            "exposed_entities": {ids[name]: {"conversation": True} for name in exposed}
        },
        "call_service": {"response": {entity_id: {"forecast": rows} for entity_id in ids.values()}},
    }


@pytest.mark.parametrize(
    ("names", "exposed", "taken"),
    [
        (["Cabin", "Town"], ["Town"], "weather.town"),
        (["Cabin", "Forecast Home"], ["Cabin"], "weather.cabin"),
        (["Cabin", "Forecast Home"], [], "weather.forecast_home"),
        (["Town"], [], "weather.town"),
        (["Cabin", "Town"], [], None),
    ],
)
def test_which_entity_is_the_homes(assistant, tmp_path, home, names, exposed, taken):
    give_weather(home, names, exposed)
    reply = FakeRoom(assistant, tmp_path, Config(home_assistant=home.settings)).reply("how cold is it outside")
    assert [call["target"]["entity_id"] for call in home.calls] == [taken] * bool(taken)
    assert reply.startswith("Right now it is 9 degrees." if taken else "Home Assistant has several forecasts.")


def test_the_configs_place_outranks_an_unexposed_entity_and_stands_in_for_an_exposed_one(home, service):
    config = Config(home_assistant=home.settings, skills={"weather": service.settings | {"place": "Leeds"}})
    give_weather(home, ["Cabin"])
    assert [*WeatherSkill.diagnose(config)] == ["The home's forecast is Open-Meteo's for Leeds, England."]
    give_weather(home, ["Cabin"], ["Cabin"])
    assert [*WeatherSkill.diagnose(config)] == [
        "The home's forecast is that of Home Assistant's weather.cabin.",
        "While Home Assistant is away, it is Open-Meteo's for Leeds, England.",
    ]


@pytest.mark.parametrize("stamp", ["T00:00:00+00:00", "T20:00:00+00:00", "T16:00:00-08:00"])
def test_a_day_keeps_its_date_and_all_of_its_rain(assistant, tmp_path, home, stamp):
    days = [
        {"condition": "cloudy", "temperature": 11, "precipitation": 0},
        {"condition": "sunny", "temperature": 12, "precipitation": 6.5},
        {"condition": "sunny", "temperature": 13, "precipitation": 0.1},
        {"condition": "cloudy", "temperature": -4, "precipitation": 3},
        {"condition": "cloudy", "temperature": 15, "precipitation": 0.4, "precipitation_probability": 10},
    ]
    give_weather(home, ["Town"], rows=[day | {"datetime": f"2027-03-0{at}{stamp}"} for at, day in enumerate(days, 1)])
    room = FakeRoom(assistant, tmp_path, Config(home_assistant=home.settings))
    assert room.reply("what's the weather on Wednesday") == "On Wednesday it will be sunny, at 13 degrees."
    assert room.reply("what's the forecast for this week").endswith(
        "I expect rain tomorrow. I expect snow on Thursday."
    )
