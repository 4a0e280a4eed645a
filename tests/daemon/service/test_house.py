"""A hub's rooms on a fake clock: shared timers and alarms, announcements, the nearest room, and what is saved."""

import json
import shutil

import numpy as np
import pytest
from fake_house import FakeHouse, hub_assistant
from fakes import FakeRoom
from helpers import scene
from scipy.signal import fftconvolve

from wakeful import Intent, Reply, Wake
from wakeful.cli import main
from wakeful.config import Config, load_config
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.catalog import enabled_skills, framed_skills
from wakeful.daemon.system.faults import Faults
from wakeful.errors import ConfigError
from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.skills import SkillFrames

SENTENCES = """
language: en
intents:
  Lights:
    data:
      - sentences: [lights on]
        requires_context: {area: {slot: true}}
"""
ONLY_IN_SOME = """
  Oven:
    data:
      - sentences: [warm it up]
        requires_context: {area: Kitchen}
  Siren:
    data:
      - sentences: [sound the siren]
        excludes_context: {area: Bedroom}
"""


@pytest.fixture(scope="module")
def hub(assistant, tmp_path_factory):
    (file := tmp_path_factory.mktemp("hub") / "intents.yaml").write_text(SENTENCES)
    return hub_assistant(assistant, intents=[file])


@pytest.fixture
def house(hub, tmp_path):
    return FakeHouse(hub, tmp_path)


def intents(events):
    return [(one.room, one.intent, one.slots) for one in events if isinstance(one, Intent) and one.intent]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("rooms: {Den: {esphome: 'http://den'}}", "HOST:PORT"),
        ("rooms: {Den: {esphome: den, input: USB}}", "that device's own audio"),
        ("rooms: {Den: {key: abc}}", "Add `esphome`"),
        ("rooms: {Den: , den: }", "another room has this name"),
        ("rooms: {Den: {esphome: den}, Hall: {esphome: 'den:6053'}}", "the same device"),
        ("rooms: {Den: }\nsatellite: {}", "no satellite"),
    ],
)
def test_a_fault_in_the_rooms_names_its_fix(write, text, told):
    with pytest.raises(ConfigError, match=told):
        load_config(write(text))


def test_the_lights_are_those_of_the_room_that_heard_it(house):
    for room in ("Study", "Kitchen"):
        assert intents(house.ask(room, "lights on")) == [(room, "Lights", {"area": room})]


def test_a_sentence_for_some_rooms_counts_only_there(assistant, write, tmp_path):
    file = write(SENTENCES + ONLY_IN_SOME.lstrip("\n"), "intents.yaml")
    house = FakeHouse(hub_assistant(assistant, ("Kitchen", "Bedroom"), intents=[file]), tmp_path)
    asked = [house.ask(room, text) for text in ("warm it up", "sound the siren") for room in house.rooms]
    assert [one[:2] for events in asked for one in intents(events)] == [("Kitchen", "Oven"), ("Kitchen", "Siren")]


def test_a_timer_rings_where_it_was_set_and_any_room_can_change_and_stop_it(house):
    house.reply("Kitchen", "set a pasta timer for 5 minutes")
    assert house.reply("Study", "how long is left") == "The pasta timer in the Kitchen has 5 minutes left."
    house.reply("Study", "add a minute to the pasta timer")
    assert house.wait(359) == []
    assert (house.wait(2), house.ringing) == ([("Kitchen", "Your pasta timer is done.")], ["Kitchen"])
    assert (house.reply("Study", "stop"), house.ringing) == ("Stopped in the Kitchen.", [])


def test_a_timer_for_every_room_rings_in_all_and_outlasts_one_rooms_cancelling(house):
    house.reply("Kitchen", "set a timer in every room for 5 minutes")
    house.reply("Kitchen", "set a timer in the study for 3 minutes")
    house.reply("Kitchen", "cancel all timers in the study")
    assert len(house.wait(300)) == 3 and house.ringing == ["Kitchen", "Study", "Bedroom"]
    house.reply("Bedroom", "stop")
    assert house.ringing == []


def test_a_rooms_own_timer_comes_first(house):
    for room in ("Kitchen", "Study"):
        house.reply(room, "set a timer for 5 minutes")
    house.reply("Study", "cancel the timer")
    assert [row["room"] for row in house.rows("timers")] == ["Kitchen"]


@pytest.mark.parametrize(
    ("text", "rooms"),
    [
        ("wake the bedroom at seven", ["Bedroom"]),
        ("set the study alarm for seven", ["Study"]),
        ("set an alarm in the study and the bedroom for seven", ["Study", "Bedroom"]),
        ("wake everyone at seven", ["Kitchen", "Study", "Bedroom"]),
        ("wake me at seven", ["Kitchen"]),
    ],
)
def test_an_alarm_is_set_where_the_request_says(house, text, rooms):
    house.reply("Kitchen", text)
    assert [row["room"] for row in house.rows("alarms")] == rooms


def test_a_room_within_a_task_stays_in_the_task(house):
    house.reply("Kitchen", "remind me to water the plants in the study at two")
    house.reply("Kitchen", "remind the study to call Ann at three")
    assert [(row["room"], row["task"]) for row in house.rows("reminders")] == [
        ("Kitchen", "water the plants in the study"),
        ("Study", "call Ann"),
    ]


def test_another_rooms_alarm_is_changed_only_when_it_is_pointed_to(house):
    house.reply("Bedroom", "wake me at seven")
    assert house.reply("Study", "cancel my alarm") == "Do you mean 7:00 tomorrow morning in the Bedroom?"
    house.reply("Study", "no")
    house.reply("Study", "wake me at seven")
    assert house.reply("Study", "cancel all alarms").startswith("Those in other rooms stay as they are.")
    house.reply("Kitchen", "move the alarm in the bedroom to 6:30")
    assert [(row["room"], row["at"][11:16]) for row in house.rows("alarms")] == [("Bedroom", "06:30")]


def test_stopping_one_alarm_leaves_the_other_sleepers_ringing(house):
    house.reply("Kitchen", "set an alarm in the study and the bedroom for 1 pm")
    house.wait(3600)
    house.reply("Study", "stop")
    house.reply("Study", "turn off the alarm")
    house.reply("Kitchen", "cancel the timer")
    house.wait(2)
    assert house.reply("Kitchen", "stop") == "Do you mean the ringing in the Bedroom?"
    house.reply("Kitchen", "no")
    assert house.ringing == ["Bedroom"]
    house.reply("Kitchen", "snooze the alarm in the bedroom")
    assert house.ringing == [] and house.wait(540) and house.ringing == ["Bedroom"]


def test_an_alarm_whose_room_is_unreachable_rings_in_the_others(house):
    house.reply("Bedroom", "set an alarm for 1 pm")
    house.wait(3600)
    house.sinks["Bedroom"].is_broken = True
    assert ("Study", "I can't reach the Bedroom, so it rings here.") in house.wait(1)
    assert house.ringing == ["Kitchen", "Study"]
    house.reply("Study", "stop")
    house.sinks["Bedroom"].is_broken = False
    assert (house.wait(1), house.ringing, house.rows("alarms")) == ([], [], [])


def test_a_reminder_for_an_unreachable_room_is_heard_elsewhere_once(house):
    house.reply("Bedroom", "remind me in a minute to take the pills")
    house.sinks["Bedroom"].is_broken = True
    for _ in range(30):
        house.wait(5)
    assert house.sinks["Kitchen"].heard.count("Reminder: take the pills.") == 1
    assert house.rows("reminders") == []


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("tell everyone dinner's ready", dict.fromkeys(("Study", "Bedroom"), "From the Kitchen: dinner's ready.")),
        ("tell the study that the taxi is here", {"Study": "The Kitchen says that the taxi is here."}),
        ("tell everyone but the bedroom to set a timer", {"Study": "The Kitchen asks you to set a timer."}),
        ("tell the study in ten minutes that we are leaving", {}),
        ("listen to the bedroom", {}),
    ],
)
def test_an_announcement_is_spoken_there_and_opens_no_microphone(house, text, heard):
    house.ask("Kitchen", text)
    assert {one.room: one.text for one in house.events if isinstance(one, Reply) and one.room != "Kitchen"} == heard
    house.wait(2)
    assert [room.activity for room in house.rooms.values()][1:] == [None, None] and not house.rows("timers")


@pytest.mark.parametrize(
    ("answer", "heard", "timers"),
    [
        ("no", ["From the Kitchen: dinner's ready."], ["Kitchen"]),
        ("yes", ["From the Kitchen: dinner's ready and set a timer for 5 minutes."], []),
        ("never mind", [], []),
        ("no, cancel", [], []),
    ],
)
def test_a_request_at_the_end_of_a_message_is_asked_about(house, answer, heard, timers):
    asked = house.reply("Kitchen", "tell the study dinner's ready and set a timer for 5 minutes")
    assert asked == "Is “set a timer for 5 minutes” part of the message?"
    house.reply("Kitchen", answer)
    assert [one.text for one in house.events if isinstance(one, Reply) and one.room == "Study"] == heard
    assert [row["room"] for row in house.rows("timers")] == timers


def test_a_message_with_no_request_in_it_is_announced_at_once(house):
    assert house.reply("Kitchen", "tell the study it's fish and chips, thank you") == "Announced in the Study."


@pytest.mark.parametrize(
    ("text", "skill", "fields"),
    [
        ("give the study a timer for half an hour", "timers", {"name": None}),
        ("set the study timer for ten minutes", "timers", {"name": None}),
        ("set a rice timer for ten minutes on the study speaker", "timers", {"name": "rice"}),
        ("put a reminder on the study speaker for my tablets at nine", "reminders", {"task": "my tablets"}),
        ("remind whoever's in the study to feed the cat at five", "reminders", {"task": "feed the cat"}),
    ],
)
def test_a_room_is_not_taken_for_a_name_or_a_task(house, text, skill, fields):
    house.reply("Kitchen", text)
    (row,) = house.rows(skill)
    assert row.items() >= {"room": "Study", **fields}.items()


def test_a_timer_may_still_have_the_name_of_a_room(house):
    house.reply("Kitchen", "set a study timer for 5 minutes")
    house.reply("Kitchen", "set the study timer to 10 minutes instead")
    assert [(row["room"], row["name"], row["left_s"]) for row in house.rows("timers")] == [("Kitchen", "study", 600)]


def test_a_room_is_snoozed_by_its_name(house):
    house.reply("Bedroom", "set an alarm for 1 pm")
    house.wait(3600)
    house.reply("Study", "snooze the bedroom for ten minutes")
    assert house.ringing == [] and house.wait(600) and house.ringing == ["Bedroom"]


@pytest.mark.parametrize(
    ("code", "first", "second", "told"),
    [
        ("de", "stell einen Nudeltimer auf zehn Minuten", "wie lange brauchen die Nudeln noch", "10 Minuten"),
        ("nl", "zet melk op de boodschappenlijst", "haal de melk maar van het lijstje", "melk van"),
    ],
)
def test_another_room_finds_it_by_a_loose_name(assistant, tmp_path, code, first, second, told):
    house = FakeHouse(hub_assistant(assistant, language={"heard": code, "reply": code}), tmp_path)
    house.reply("Kitchen", first)
    assert told in house.reply("Study", second)


def test_the_sender_hears_where_an_announcement_was_not_spoken(house):
    house.reply("Bedroom", "do not disturb for an hour")
    house.sinks["Study"].is_broken = True
    assert house.reply("Kitchen", "tell everyone the taxi is here") == (
        "Do not disturb is on in the Bedroom, so it will be announced there later. I can't reach the Study."
    )
    assert not any("taxi" in text for text in house.sinks["Bedroom"].played)
    assert any(room == "Bedroom" and "taxi" in text for room, text in house.wait(3601))


def test_the_other_languages_announce_and_name_rooms():
    said = {
        "de": ("sag im Studio Bescheid, dass das Taxi da ist", "weck das Studio um sieben"),
        "es": ("dile al studio que el taxi está aquí", "despierta al studio a las siete"),
        "fr": ("dis au studio que le taxi est là", "réveille le studio à sept heures"),
        "it": ("di' allo studio che il taxi è qui", "sveglia lo studio alle sette"),
        "nl": ("zeg tegen de studio dat de taxi er is", "maak de studio om zeven uur wakker"),
    }
    skills = [one for one in enabled_skills(Config(rooms={"Hall": {}})) if one.name in ("alarms", "announcements")]
    for code, texts in said.items():
        frames = SkillFrames(framed_skills(skills, [code], has_rooms=True), [code])
        found = [frames.match(text, Context(situation={"rooms": ["Hall", "Studio"]}), [code]) for text in texts]
        assert [(one.intent, one.slots["room"]) for one in found] == [("Announce", "Studio"), ("SetAlarm", "Studio")]


def from_afar(samples):
    tail = np.random.default_rng(1).standard_normal(6000) * np.exp(-np.arange(6000) / 1200)
    return fftconvolve(samples, np.r_[1, 0.8 * tail / np.linalg.norm(tail)])[: len(samples)].astype(np.float32)


def test_only_the_nearer_of_two_rooms_answers_one_call(house):
    call = scene(1, "Jarvis.", 0.4, "Set a timer for ten minutes.", 2.5)
    events = house.play(Kitchen=from_afar(call), Study=0.2 * call)
    assert [row["room"] for row in house.rows("timers")] == ["Study"]
    assert {one.room for one in events if isinstance(one, Wake | Reply)} == {"Study"}


def test_two_people_in_two_rooms_are_both_served(house):
    first = scene(1, "Jarvis.", 0.4, "Set a timer for ten minutes.", 3)
    second = np.resize(scene(1, "Jarvis.", 0.4, "What time is it?", 5, voice="ljspeech"), len(first))
    events = house.play(Kitchen=first + 0.05 * second, Study=second + 0.05 * first)
    assert sorted(one[:2] for one in intents(events)) == [("Kitchen", "StartTimer"), ("Study", "GetTime")]


def test_a_wake_phrase_within_an_announcement_wakes_no_room(house):
    house.sinks["Study"].reply_s = 10
    house.reply("Bedroom", "tell the study that Jarvis is listening")
    assert not house.play(Kitchen=scene(0.5, "Jarvis.", 1))


def opened(folder, clock, *names):
    told = []
    return SavedState(folder, ModelRegistry(Config(rooms=dict.fromkeys(names))), clock, Faults(told.append)), told


def test_the_state_of_a_lone_room_becomes_the_first_rooms_and_stays_with_it(assistant, tmp_path):
    alone = FakeRoom(assistant, tmp_path)
    alone.reply("wake me at seven")
    alone.state.is_muted = True
    alone.state.pending_write()()
    for names in (("Kitchen", "Study"), ("Study", "kitchen")):
        state, told = opened(tmp_path, alone.clock, *names)
        assert [name.casefold() for name, room in state.rooms.items() if room.is_muted] == ["kitchen"]
        assert [row["room"].casefold() for row in state.rooms["Study"].skills.by_name["alarms"].show()] == ["kitchen"]
        assert not told
        (state.pending_write() or bool)()
    assert "an alarm for 7:00" in FakeRoom(assistant, tmp_path, clock=alone.clock).reply("what alarms do I have")


def test_a_renamed_rooms_alarm_is_kept_and_reported_and_its_mute_holds(house):
    house.reply("Bedroom", "set an alarm for 1 pm")
    house.state.rooms["Bedroom"].is_muted = True
    house.state.pending_write()()
    state, told = opened(house.state.folder, house.clock, "Kitchen", "Nursery")
    assert state.rooms["Nursery"].is_muted and "starts muted" in told[0]
    assert "alarms for 'Bedroom'" in told[1]
    house.clock.advance(3600)
    for room in state.rooms.values():
        room.skills.tick()
    assert [room.skills.is_ringing for room in state.rooms.values()] == [True, True]


def test_one_rooms_damaged_state_costs_no_alarm_and_opens_no_microphone(house):
    house.reply("Bedroom", "wake me at seven")
    saved = json.loads((file := house.state.folder / "state.json").read_text())
    file.write_text(json.dumps(saved | {"rooms": {"Bedroom": {"is_muted": "perhaps"}}}))
    state, (message,) = opened(house.state.folder, house.clock, "Kitchen", "Bedroom")
    assert "room Bedroom is damaged" in message and state.rooms["Bedroom"].is_muted
    assert len(list(state.rooms["Kitchen"].skills.by_name["alarms"].show())) == 1


def test_show_names_each_rows_room(house, write, tmp_path, monkeypatch, capsys):
    for room in ("Kitchen", "Study"):
        house.reply(room, "wake me at seven every day")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    (tmp_path / "state/wakeful").mkdir(parents=True)
    shutil.copy(tmp_path / "state.json", tmp_path / "state/wakeful")
    show = ["show", "alarms", "--config", str(write("rooms: {Kitchen: , Study: }")), "--json"]
    for options, rooms in (([], ["Kitchen", "Study"]), (["--room", "study"], ["Study"])):
        assert main([*show, *options]) == 0
        assert [json.loads(line)["room"] for line in capsys.readouterr().out.splitlines()] == rooms
    assert main([*show, "--room", "Studdy"]) == 1 and "Did you mean 'Study'" in capsys.readouterr().err
