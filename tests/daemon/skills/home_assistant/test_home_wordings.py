"""Everyday wordings for Home Assistant's devices, the commands that it has no sentence for, and its triggers."""

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeClock
from hassil import Intents
from helpers import only

from wakeful.config import Config
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.daemon.skills.home_assistant.sentences import with_names
from wakeful.models.intents.sentences.templates import TemplateMatcher

TRIGGERS = ["[it's ]showtime", "water the {plant}", "{anything} pronto", "open the side gate", "use <rule>"]
LIMITS = {"min_temp": 7, "max_temp": 24}
STATES = {
    "light.bed": ("on", {"brightness": 128}),
    "climate.pump": ("heat", {"temperature": 20.5, **LIMITS}),
    "lock.back": ("unlocked", {"friendly_name": "Back Door"}),
    "cover.nook": ("open", {"friendly_name": "Nook", "device_class": "blind"}),
}


def furnished():
    fake = FakeHomeAssistant()
    results = fake.results
    results["call_service"], results["conversation/sentences/list"] = {}, {"trigger_sentences": TRIGGERS}
    states = {one["entity_id"]: one for one in results["get_states"]}
    for id_, (state, attributes) in STATES.items():
        known = states.get(id_, {"attributes": {}})["attributes"]
        states[id_] = {"entity_id": id_, "state": state, "attributes": known | attributes}
        results["homeassistant/expose_entity/list"]["exposed_entities"][id_] = {"conversation": True}
    results["get_states"] = [*states.values()]
    return fake, states


@pytest.fixture(scope="module")
def linked(registry, tmp_path_factory):
    fake, states = furnished()
    section = {"url": fake.url, "token": TOKEN, "device": "Speaker", "timeout_s": 120}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield (
            fake,
            states,
            registry.reloaded(Config(home_assistant=section, language={"heard": ["en", "de", "fr", "es"]})),
        )
    fake.stop()


@pytest.fixture
def say(linked):
    """Gives the reply, the sentences that were sent and the services that were called."""
    fake, _, models = linked

    def say(text, code="en", has_sentence=True):
        fake.results["conversation/agent/homeassistant/debug"] = {"results": [{"match": has_sentence}]}
        fake.commands.clear()
        fake.calls.clear()
        dialogue = Dialogue(RoomSkills(models, FakeClock()), models.matcher, models.answer_matcher)
        (move,) = only(Run | Say, dialogue.hear(Heard(text, language=code)))
        reply = move.perform_now().reply if isinstance(move, Run) else move.text
        calls = [(one["service"], one["target"]["entity_id"], *one["service_data"].values()) for one in fake.calls]
        return reply, [one["text"] for one in fake.commands], calls

    return say


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("dim the bedroom lights to 30 percent", "HassLightSet", {"area": "Bedroom", "brightness": 30}),
        ("put the fjällbo lamp at half", "HassLightSet", {"name": "Fjällbo Lamp", "brightness": 50}),
        ("attic fan to full", "HassFanSetSpeed", {"name": "Attic Fan", "percentage": 100}),
        ("open the shutters upstairs", "HassTurnOn", {"floor": "Upstairs", "device_class": "shutter"}),
        ("put the kitchen blinds down", "HassTurnOff", {"area": "Kitchen", "device_class": "blind"}),
        ("open the bedroom curtains halfway", "HassSetPosition",
         {"area": "Bedroom", "device_class": "curtain", "position": 50}),
        ("turn the heating up to 21", "HassClimateSetTemperature", {"temperature": 21}),
        ("turn the TV up", "HassSetVolumeRelative", {"name": "TV", "volume_step": "up"}),
    ],
)  # fmt: skip
def test_everyday_wordings_become_home_assistants_own(linked, say, text, intent, slots):
    (command,) = linked[2].matcher.understand(text, None, "en")
    assert (command.intent, {slot: one for slot, one in command.slots.items() if slot != "domain"}) == (intent, slots)
    (sent,) = say(text)[1]
    assert linked[2].matcher.exact(sent).slots == command.slots


@pytest.mark.parametrize(
    ("code", "text", "calls"),
    [
        ("en", "raise the heating three degrees", [("set_temperature", "climate.pump", 23.5)]),
        ("en", "turn the heat pump up by 9 degrees", [("set_temperature", "climate.pump", 24)]),
        ("en", "can you make it cooler", [("set_temperature", "climate.pump", 19.5)]),
        ("de", "Dreh die Heizung um zwei Grad runter", [("set_temperature", "climate.pump", 18.5)]),
        ("fr", "Monte le chauffage de deux degrés", [("set_temperature", "climate.pump", 22.5)]),
        ("en", "turn the bedroom lights down", [("turn_on", "light.bed", 30)]),
        ("en", "dim the bed light 90 percent", [("turn_on", "light.bed", 1)]),
        ("en", "make the bed light brighter", [("turn_on", "light.bed", 70)]),
        ("en", "turn all the lights up", [("turn_on", "light.bed", 70)]),
        ("en", "lock every door", [("lock", "lock.front"), ("lock", "lock.back")]),
        ("es", "Bloquea todas las puertas", [("lock", "lock.front"), ("lock", "lock.back")]),
        ("en", "shut all the blinds", [("close_cover", "cover.nook")]),
        ("en", "lock the door", []),
        ("en", "lock all the doors but the back door", []),
        ("en", "don't turn the heating up", []),
    ],
)
def test_what_home_assistant_has_no_sentence_for_calls_a_service(say, code, text, calls):
    assert say(text, code, has_sentence=False)[2] == calls


def test_a_thermostats_setting_is_told(linked, say, monkeypatch):
    assert say("what's the heating set to", has_sentence=False) == ("Heat Pump is set to 20.5 degrees.", [], [])
    ranged = {"friendly_name": "Heat Pump", "temperature": None, "target_temp_low": 18, "target_temp_high": 23}
    monkeypatch.setitem(linked[1]["climate.pump"], "attributes", ranged | LIMITS)
    assert (
        say("turn the thermostat up two degrees", has_sentence=False)[0]
        == "Heat Pump is set to between 19 and 24 degrees."
    )


def test_a_lock_that_cannot_be_reached_is_named(linked, say, monkeypatch):
    monkeypatch.setitem(linked[1]["lock.back"], "state", "unavailable")
    assert say("lock the doors", has_sentence=False) == ("I can't reach Back Door.", [], [("lock", "lock.front")])


def test_a_custom_sentence_in_home_assistant_goes_before_a_service(say):
    assert say("turn the heating up")[1:] == (["turn the heating up"], [])


def test_a_trigger_is_a_sentence_and_is_guarded_by_its_words(say):
    assert say("water the ferns")[1] == ["water the ferns"]
    reply, sent, _ = say("open the side gate")
    assert "are you sure" in reply and not sent


def test_only_triggers_that_open_with_a_word_join_the_grammar():
    match = TemplateMatcher(with_names([], Names(triggers=TRIGGERS))).match
    assert [match(text).intent for text in ("showtime", "it's showtime", "water the ferns")] == ["HassTrigger"] * 3
    assert not match("set a timer pronto")


def test_sentences_with_no_lists_such_as_a_routines_are_kept():
    routine = Intents.from_dict(
        {"language": "en", "intents": {"RunRoutine": {"data": [{"sentences": ["film night"]}]}}}
    )
    assert TemplateMatcher(with_names([routine], Names())).match("film night").intent == "RunRoutine"
