"""Undoing and correcting requests, in a live room with its files."""

from dataclasses import replace

import pytest
from fakes import FakeClock, FakeRoom, Talk
from helpers import COTTAGE, only

from wakeful import Intent
from wakeful.config import Config
from wakeful.daemon.session.foreign import Heard

ALARM = "wake me at seven on weekdays"
CHANGES = [
    "set a timer for five minutes",
    "set a pasta timer for five minutes | cancel the timer",
    "set a timer for five minutes | add two minutes",
    "set a timer for five minutes | pause the timer",
    "set a timer for five minutes | set a timer for five minutes",
    "set a timer for five minutes and wake me at six",
    ALARM,
    f"{ALARM} | change my alarm to eight",
    f"{ALARM} | change tomorrow's alarm to eight",
    f"{ALARM} | skip my next alarm",
    f"{ALARM} | turn my alarm off",
    f"{ALARM} | turn my alarm off | turn my alarm back on",
    "wake me at six | wake me at nine | cancel all my alarms",
    "remind me to call Ann at five | cancel the reminder",
    "volume three",
    "do not disturb until seven",
    "speak more slowly",
    "play rain",
]


@pytest.fixture
def room(assistant, tmp_path):
    return FakeRoom(assistant, tmp_path, Config(skills={"lists": {"folder": tmp_path / "lists"}}))


def states(skills):
    saved = {name: skill.save() for name, skill in skills.by_name.items()}
    return saved | {"alarms": sorted(map(str, skills.by_name["alarms"].show()))}


@pytest.mark.parametrize("turns", CHANGES)
def test_undo_brings_back_the_state_before(assistant, turns):
    talk, (*setup, change) = Talk(assistant), turns.split(" | ")
    for text in setup:
        talk(text)
    before = states(talk.skills)
    talk(change)
    assert states(talk.skills) != before
    talk("what time is it")
    talk("undo that")
    assert states(talk.skills) == before


def test_undo_goes_further_back_and_is_saved(assistant, room, tmp_path):
    for text in (ALARM, "delete my alarm", "yes", "set a timer for five minutes"):
        room.ask(text)
    assert room.reply("undo") == "Cancelled the timer for 5 minutes."
    assert room.reply("undo") == "Undone. You have an alarm for 7:00 AM on weekdays."
    assert FakeRoom(assistant, tmp_path).reply("what alarms do I have") == "You have an alarm for 7:00 AM on weekdays."


def test_a_timer_that_comes_back_has_run_on_and_one_that_is_over_stays_away(assistant):
    talk = Talk(assistant)
    talk("set a timer for five minutes"), talk("cancel the timer"), talk.wait(60)
    assert talk("put it back") == ["Undone. The timer for 5 minutes has 4 minutes left."]
    talk("cancel the timer"), talk.wait(300)
    assert talk("undo that") == ["It's too late to undo that."]
    assert not talk.wait(1)


def test_what_cannot_be_undone_is_said_and_not_passed_over(assistant):
    talk = Talk(assistant, Config(intents=[COTTAGE], actions={"SwitchOn": {"run": ["true"]}}))
    assert talk("undo that") == ["There is nothing to undo."]
    talk(ALARM), talk("turn on the kettle")
    assert talk("undo that") == talk("undo that") == ["I can't undo that."]
    talk("cancel the timer")
    assert talk("undo that") == ["That changed nothing, so there is nothing to undo."]
    assert talk("undo the alarm") == ["Cancelled the alarm for 7:00 AM on weekdays."]
    talk(ALARM), talk.wait(1000)
    assert talk("undo that") == ["There is nothing to undo."]


def test_cancel_that_undoes_only_what_has_just_been_changed(assistant):
    talk = Talk(assistant)
    talk("set a timer for five minutes")
    assert talk("cancel that") == ["Cancelled the timer for 5 minutes."]
    talk("set a timer for five minutes"), talk.wait(40)
    assert talk("cancel that") == ["Okay."]
    assert talk.skills.status()["timers"]


@pytest.mark.parametrize(
    "turns",
    ["add jam to the shopping list", "take tea off the shopping list", "delete the shopping list | yes"],
)
def test_a_list_comes_back_with_its_order_and_notes(room, tmp_path, turns):
    (file := tmp_path / "lists/shopping.md").parent.mkdir(exist_ok=True)
    file.write_text(written := "# Shopping\n\n- tea\n  the green one\n- milk\n")
    for text in turns.split(" | "):
        room.ask(text)
    assert not file.exists() or file.read_text() != written
    room.ask("undo that")
    assert file.read_text() == written


def test_an_edit_by_hand_outlasts_an_undo(room, tmp_path):
    room.ask("add jam to the shopping list")
    (file := tmp_path / "lists/shopping.txt").write_text(file.read_text() + "rice\n")
    assert room.reply("undo that") == "I took jam off your shopping list."
    assert room.reply("read my shopping list") == "Your shopping list has rice."


@pytest.mark.parametrize(
    ("turns", "question", "answer"),
    [
        ("add flower and eggs to the shopping list | no, I said flour", "read my list", "has flour and eggs."),
        ("add milk to the shopping list | I meant bread", "read my list", "has bread."),
        ("add flower to the shopping list | no, flower | I meant F-L-O-U-R", "read my list", "has flour."),
        ("add ice to the shopping list | not ice, rice", "read my list", "has rice."),
        ("add flower to the shopping list | no flour", "read my list", "has flour."),
        ("add flour to the shopping list | no, I said that to your dad", "read my list", "has flour."),
        ("add coffee to the shopping list | no sugar", "read my list", "has coffee."),
        ("add milk and eggs to the shopping list | no, I said bread", "read my list", "has milk and eggs."),
        ("add milk to the shopping list | I meant the party list", "what lists do I have", "have your party list."),
        ("set a timer for 50 minutes | no, I said 15 | no, I said 5", "how long is left", "has 5 minutes left."),
        ("set a timer | fifty minutes | no, I said fifteen", "how long is left", "has 15 minutes left."),
        ("remind me on Friday at 5 pm to call Jan | I said Dan | I said Sunday", "list my reminders",
         "one reminder: call Dan at 5:00 PM on Sunday, March 7th."),
        (f"{ALARM} | I said set a timer for a minute", "what alarms do I have", "7:00 AM on weekdays."),
    ],
)  # fmt: skip
def test_a_correction_replaces_the_last_request_or_changes_nothing(room, turns, question, answer):
    for text in turns.split(" | "):
        room.ask(text)
    assert (reply := room.reply(question)).endswith(answer) and reply.count(".") == 1


def test_a_corrected_request_meets_the_guard(assistant):
    actions = {"SwitchOn": {"run": ["true"]}, "SwitchOff": {"run": ["true"], "confirm": True}}
    talk = Talk(assistant, Config(intents=[COTTAGE], actions=actions))
    talk("turn on the kettle")
    assert talk("no, I said off") == ["I can't undo what I did first.", "Switch off Kettle: are you sure?"]
    assert talk("yes") == [("SwitchOff", "Kettle")]


def test_what_was_heard_is_said_back_even_if_it_was_not_understood(assistant):
    talk = Talk(assistant, clock=FakeClock())
    assert talk("what did you hear") == ["I haven't heard anything lately."]
    talk("Purple monkey dishwasher.")
    assert talk("what did you hear me say") == talk("what did I say") == ["I heard: “Purple monkey dishwasher”."]


def test_a_speaker_who_goes_on_undoes_nothing_twice(assistant):
    talk = Talk(assistant)
    talk(ALARM), talk("set a timer for five minutes"), talk("undo")
    talk.dialogue.hear(Heard("undo the alarm", is_continuation=True))
    assert talk.skills.by_name["alarms"].save()


def test_a_correction_in_doubt_is_asked_about_before_anything_is_undone(assistant):
    talk, text = Talk(assistant), "I said 15 not 50"
    talk("set a timer for fifty minutes")
    command = replace(talk.dialogue.commands(Heard(text))[0], confidence=0.4, heard=0.4)
    talk.skills.context.journal.begin()
    question = talk.skills.by_name["undo"].handle(command)
    assert question.prompt == "Did you mean: set a timer for 15 minutes?" and talk.skills.status()["timers"]
    assert question.on_yes()[0] == "Cancelled the timer for 50 minutes."


@pytest.mark.parametrize("ending", [", oh, forget I said that", ". Actually, I take that back.", ", undo that"])
def test_a_request_that_is_taken_back_at_its_end_does_and_undoes_nothing(assistant, ending):
    talk = Talk(assistant, Config(intents=[COTTAGE], actions={"SwitchOn": {"run": ["true"]}}))
    talk(ALARM)
    assert not any(one.intent for one in only(Intent, talk.output(f"turn on the kettle{ending}")))
    assert talk.skills.by_name["alarms"].save()
