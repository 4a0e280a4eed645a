"""Alarms that are off for a while, that wake with the radio, or whose sleeper is up already."""

import json

import pytest
from fakes import FakeRoom, Talk
from helpers import scene

from wakeful.config import Config

DAY_S, TO_SEVEN_S = 86_400, 19 * 3600  # the fake clock starts at noon on Monday, March 1st
RADIO = Config(skills={"media": {"stations": {"Radio 4": "http://localhost/4", "Jazz FM": "http://localhost/jazz"}}})


def mornings_rung(room, count):
    """The days of the month, from tomorrow on."""
    rung = []
    for at in range(count):
        room.wait(DAY_S if at else TO_SEVEN_S)
        rung += [room.clock.now().day] * room.sink.is_ringing
        room.ask("stop")
    return rung


@pytest.mark.parametrize(
    ("turns", "days"),
    [
        ("wake me at seven every day | turn my alarm off", []),
        ("wake me at seven every day | turn my alarm off | turn it back on", [2, 3, 4, 5]),
        ("wake me at seven every day | turn my alarm off | wake me at seven every day", [2, 3, 4, 5]),
        ("wake me at eight every day | turn my alarm off | change my alarm to seven", [2, 3, 4, 5]),
        ("wake me at seven every day | turn off my alarm for Wednesday", [2, 4, 5]),
        ("wake me at seven every day | no alarms until the 4th", [4, 5]),
        ("wake me at seven every day | no alarms until the 5th | turn my alarm back on for Wednesday", [3, 5]),
        ("wake me at seven | no alarms until the 11th | turn my alarms back on", [2]),
    ],
)
def test_which_mornings_ring_after_a_restart(assistant, tmp_path, turns, days):
    room = FakeRoom(assistant, tmp_path)
    for text in turns.split(" | "):
        room.ask(text)
    room = FakeRoom(assistant, tmp_path, clock=room.clock)
    assert mornings_rung(room, 4) == days
    assert not room.troubles and not any("missed" in text for text in room.sink.played)


def test_an_alarm_that_was_off_when_its_day_passed_comes_back_for_the_next_morning(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.ask("wake me at seven"), room.ask("switch off my alarm"), room.wait(10 * DAY_S)
    assert room.reply("what alarms do I have") == "You have an alarm for 7:00 tomorrow morning (turned off)."
    assert room.reply("turn my alarm on") == "Alarm set for 7:00 tomorrow morning."
    assert mornings_rung(room, 2) == [12]


def test_a_program_names_an_alarm_by_its_id(assistant):
    talk = Talk(assistant)
    talk("wake me at seven every day"), talk("wake me at seven on weekends")
    alarms = talk.skills.by_name["alarms"]
    daily, weekend = (row["id"] for row in alarms.show())
    for text, expected in [
        (f"turn off alarm number {daily}", {daily: "off", weekend: "set"}),
        (f"delete alarm number {weekend}", {daily: "off"}),
        (f"delete alarm number {weekend}", {daily: "off"}),
        (f"turn on alarm number {daily}", {daily: "set"}),
    ]:
        talk(text)
        assert {row["id"]: row["state"] for row in alarms.show()} == expected, text


def test_a_state_from_before_alarms_could_be_off_opens_whole(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.ask("wake me at seven")
    state = json.loads((tmp_path / "state.json").read_text())
    assert state["skills"]["alarms"].keys() == {"version", "entries"}
    del state["skills"]["alarms"]["entries"][0]["station"]
    (tmp_path / "state.json").write_text(json.dumps(state))
    assert mornings_rung(FakeRoom(assistant, tmp_path, clock=room.clock), 1) == [2]


@pytest.mark.parametrize("words", ["I'm up", "turn off the alarm"])
def test_after_a_snooze_only_the_snooze_ends(assistant, words):
    talk = Talk(assistant)
    talk("wake me at seven every day"), talk.wait(TO_SEVEN_S), talk("snooze"), talk(words)
    assert not talk.wait(600)
    assert talk.wait(DAY_S - 600) == ["It is 7:00 AM. This is your alarm."]


def test_someone_who_is_up_early_is_asked_about_the_alarm(assistant):
    talk = Talk(assistant)
    talk("wake me at seven every day")
    assert talk("I'm up") == ["Okay."]
    talk.wait(TO_SEVEN_S - 1800)
    assert talk("I'm already awake") == ["Shall I skip the alarm at 7:00 this morning?"]
    assert talk("yes") == ["I'll skip 7:00 this morning. The next one is at 7:00 tomorrow morning."]


def test_the_station_outlasts_a_move_a_restart_and_a_snooze(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path, RADIO)
    assert room.reply("wake me at six with Jazz FM") == "Alarm set for 6:00 tomorrow morning. It will play Jazz FM."
    room.ask("make it seven")
    room = FakeRoom(assistant, tmp_path, RADIO, room.clock)
    for wait_s in (TO_SEVEN_S, 540):
        room.wait(wait_s)
        assert room.sink.ring.sound.args == ("Jazz FM", "http://localhost/jazz") and room.sink.ring.least_volume
        room.ask("snooze")
    room = FakeRoom(assistant, tmp_path, clock=room.clock)  # the station has left the config
    room.wait(540)
    assert room.sink.is_ringing and room.sink.ring.sound is None


@pytest.mark.parametrize(("text", "rings_on"), [("wake me at seven", False), ("wake me at seven with the radio", True)])
def test_a_bare_stop_may_be_the_radios_own_and_does_not_end_it(assistant, tmp_path, text, rings_on):
    room = FakeRoom(assistant, tmp_path, RADIO)
    room.ask(text), room.wait(TO_SEVEN_S)
    room.play(scene(2, "Stop.", 1))
    assert room.sink.is_ringing == rings_on
    room.play(scene("Jarvis", 0.3, "Stop.", 2))
    assert not room.state.skills.is_ringing


def test_an_alarm_is_set_even_if_its_sound_cannot_be_had(assistant):
    assert Talk(assistant)("wake me with the radio at seven")[0].startswith(
        "Alarm set for 7:00 tomorrow morning. It will ring as usual, since"
    )
    assert Talk(assistant, RADIO)("wake me at seven with the Beatles") == [
        "Alarm set for 7:00 tomorrow morning. It will ring as usual. I can wake you with Radio 4 and Jazz FM."
    ]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("wake me at five and twenty past six", "Alarm set for 6:25 tomorrow morning."),
        ("remind me to call Ann 2027-sep-1 at 5 pm", "Reminder set for 5:00 PM on Wednesday, September 1st: call Ann."),
        ("stick a 6 minute 30 second egg timer on", "The egg timer is set for 6 minutes and 30 seconds."),
    ],
)
def test_rarer_wordings_of_a_time(assistant, text, reply):
    assert Talk(assistant)(text) == [reply]
