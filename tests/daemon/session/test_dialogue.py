from datetime import datetime

import pytest
from fakes import Talk
from helpers import COTTAGE

from wakeful import Assistant
from wakeful.config import Config
from wakeful.daemon import wording
from wakeful.models.voice.written_out import written_out

ACTIONS = {name: {"run": ["true"]} for name in ("SwitchOn", "SwitchOff", "SetHeating", "AddErrand")} | {
    "OpenGate": {"confirm": True}
}


def talk(assistant, **settings):
    return Talk(assistant, Config(**{"intents": [COTTAGE], "actions": ACTIONS} | settings))


@pytest.fixture
def room(assistant):
    return talk(assistant)


def test_it_asks_for_each_missing_slot(room):
    assert room("set the heating") == ["What room?"]
    assert room("the attic") == ["How many degrees?"]
    assert room("Eighteen.") == [("SetHeating", "Attic", 18)]
    assert room("set a timer") == ["For how long?"]
    assert room("Half an hour.") == ["Timer set for 30 minutes."]
    assert room("add to my errands") == ["What errand?"]
    assert room("feed the cat") == [("AddErrand", "feed the cat")]


def test_an_unknown_answer_is_not_replaced(room):
    room("turn it on")
    assert room("the oven") == ["Sorry, I don't know that device."]


def test_it_offers_its_suggestion(room):
    assert room("unplug the radio") == ["Did you mean: turn off the Radio?"]
    assert room("Yes, please.") == [("SwitchOff", "Radio")]


@pytest.mark.parametrize(
    "answer", ["", "no", "never mind", "stop", "yes but not now", "I'm not sure", "don't do it", "yesterday"]
)
def test_only_a_yes_confirms(room, answer):
    assert room("open the side gate") == ["Open gate Side Gate: are you sure?"]
    assert all(isinstance(move, str) for move in room(answer))
    assert room.dialogue.question is None
    assert all(isinstance(move, str) for move in room("yes"))


def test_later_commands_wait_for_a_confirmation(room):
    assert room("turn on the kettle, open the side gate and turn off the radio") == [
        ("SwitchOn", "Kettle"),
        "Open gate Side Gate: are you sure?",
    ]
    assert room("yes") == [("OpenGate", "Side Gate"), ("SwitchOff", "Radio")]


@pytest.mark.parametrize("ending", ["never mind", "stop", ""])
def test_a_question_can_always_be_dropped(room, ending):
    room("add to my errands")
    assert all(isinstance(move, str) for move in room(ending))
    assert room.dialogue.question is None


def test_it_means_the_device_just_named(room):
    room("turn on the radio")
    assert room("turn it off") == [("SwitchOff", "Radio")]
    room.wait(600)
    assert room("turn it on") == ["What device?"]


def test_what_it_cannot_place_goes_to_the_fallback(assistant, room):
    assert room("who painted the mona lisa") == ["Sorry, I don't know such things."]
    assert talk(assistant, fallback={"run": ["true"]})("who painted the mona lisa") == [("fallback",)]
    assert room("close the side gate") == ["I understood close gate, but no action is set up for it."]


def test_an_action_replaces_the_built_in(assistant):
    assert talk(assistant, actions={"GetTime": {"run": ["date"]}})("what time is it") == [("GetTime",)]


def test_timers(room):
    assert room("set a pasta timer for 9 minutes") == ["The pasta timer is set for 9 minutes."]
    assert room("set a timer for 1 hour and 1 minute") == ["Timer set for 1 hour and 1 minute."]
    room.wait(60)
    assert room("pause the pasta timer") == ["Paused the pasta timer."]
    assert room.wait(1000) == []
    assert room("how long is left on the pasta timer") == ["The pasta timer is paused with 8 minutes left."]
    assert room("resume the timer") == ["Resumed the pasta timer."]
    assert room("cancel the rice timer") == ["There is no such timer."]
    assert room("cancel the timer") == ["There is the pasta timer and the timer for 1 hour and 1 minute. Which one?"]
    assert room("the one for one hour and one minute") == ["Cancelled the timer for 1 hour and 1 minute."]
    assert room.wait(480) == ["Your pasta timer is done."]
    assert room("timer status") == ["There are no timers."]


@pytest.mark.parametrize("ending", ["stop", "cancel the timer", 61])
def test_ringing_ends_and_spares_other_timers(room, ending):
    room("set a timer for 5 seconds and set a timer for 2 hours")
    room.wait(5)
    assert room.skills.is_ringing
    if isinstance(ending, str):
        room(ending)
    else:
        room.wait(ending)
    assert not room.skills.is_ringing
    assert "2 hours has" in room("timer status")[0]


@pytest.fixture
def two_timers(room):
    room("set a pasta timer for 9 minutes and set a rice timer for 20 minutes")
    return room


def timers(room):
    return [timer["name"] for timer in room.skills.status()["timers"]]


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("the pasta one", ["rice"]),
        ("not both, just the pasta", ["rice"]),
        ("all but the pasta", ["pasta"]),
        ("the twenty minute timer", ["pasta"]),
        ("the second one", ["pasta"]),
        ("both of them", []),
        ("the rice and the pasta", []),
        ("not all of them", ["pasta", "rice"]),
        ("don't cancel the pasta", ["pasta", "rice"]),
        ("that's all for today", ["pasta", "rice"]),
        ("pause the rice timer", ["pasta", "rice"]),
    ],
)
def test_which_one_cancels_only_what_is_chosen(two_timers, answer, left):
    assert "Which one?" in two_timers("cancel the timer")[0]
    two_timers(answer)
    assert timers(two_timers) == left


@pytest.mark.parametrize("request_", ["what timers are running", "how long is left"])
def test_another_request_after_a_question_is_a_request(two_timers, request_):
    two_timers("cancel the timer")
    assert two_timers(request_) == ["The pasta timer has 9 minutes left. The rice timer has 20 minutes left."]


def test_a_confirmed_built_in_is_carried_out(assistant):
    room = talk(assistant, actions={"CancelTimer": {"confirm": True}})
    room("set a pasta timer for 9 minutes")
    assert room("cancel the timer") == ["Cancel timer: are you sure?"]
    assert (room("yes"), timers(room)) == (["Cancelled the pasta timer."], [])


def test_later_commands_wait_for_any_question(two_timers):
    assert len(two_timers("cancel the timer and turn on the radio")) == 1
    assert two_timers("the rice") == ["Cancelled the rice timer.", ("SwitchOn", "Radio")]


def test_cancel_all_includes_the_timers_that_are_not_ringing(two_timers):
    two_timers.wait(540)
    assert two_timers("cancel all timers") == ["Cancelled the rice timer."]
    assert not two_timers.skills.is_ringing


def test_a_built_in_leaves_alone_an_intent_with_a_slot_that_it_does_not_know(registry, write):
    sentences = """
        language: en
        intents: {SetVolume: {data: [{sentences: ["set the {speaker} to level {volume}"]}]}}
        lists: {speaker: {values: [hall speaker]}, volume: {range: {from: 0, to: 100}}}
    """
    config = Config(intents=[write(sentences, "own.yaml")])
    room = Talk(Assistant(config, registry.reloaded(config)))
    assert room("set the hall speaker to level 30") == ["I understood set volume, but no action is set up for it."]
    assert room.skills.context.volume == 1


def test_volume_and_repeat(room):
    assert room("set the volume to 40%") == ["Volume 40 percent."]
    assert room("louder") == ["Volume 55 percent."]
    assert room("say that again") == ["Volume 55 percent."]


def test_wording():
    assert [str(wording.Duration(seconds)) for seconds in (1, 60, 3725)] == [
        "1 second",
        "1 minute",
        "1 hour, 2 minutes and 5 seconds",
    ]
    assert [str(wording.CalendarDate(datetime(2027, 3, day))) for day in (1, 12, 22)] == [
        "Monday, March 1st",
        "Friday, March 12th",
        "Monday, March 22nd",
    ]
    times = [str(wording.ClockTime(datetime(2027, 3, 1, *time))) for time in ((0, 5), (12, 0), (15, 30))]
    assert [written_out(time, "en") for time in times] == ["twelve oh five A-M", "twelve P-M", "three thirty P-M"]


def test_the_skills_take_no_rewording_from_the_user_and_guess_no_subject(registry, write):
    config = Config(intents=[write("language: en\nintents: {Disarm: {data: [{sentences: [turn off the alarm]}]}}")])
    matcher = registry.reloaded(config).matcher
    texts = ("stop the alarm", "cancel my alarm", "set it to 20")
    assert [matcher.understand(text)[0].intent for text in texts] == ["Disarm", "CancelAlarm", None]
