from datetime import datetime

import pytest
from helpers import COTTAGE

from wakeful.config import Config
from wakeful.daemon import wording
from wakeful.daemon.actions.runner import Task
from wakeful.daemon.session.dialogue import Dialogue, Say
from wakeful.models.voice.written_out import written_out

ACTIONS = {name: {"run": ["true"]} for name in ("SwitchOn", "SwitchOff", "SetHeating", "AddErrand")} | {
    "OpenGate": {"confirm": True}
}


class Room:
    def __init__(self, assistant, **settings):
        self.now_s = 0.0
        config = Config(**{"intents": [COTTAGE], "actions": ACTIONS} | settings)
        self.conversation = Dialogue(config, assistant.registry.matcher, assistant.answers, lambda: self.now_s)
        self.timers = self.conversation.built_ins.timers

    def __call__(self, text):
        """What is said, and what is done as (intent, *slot values)."""
        moves = [move for move in self.conversation.hear(text) if isinstance(move, Say | Task)]
        return [move.text if isinstance(move, Say) else (move.intent, *move.slots.values()) for move in moves]


@pytest.fixture
def room(assistant):
    return Room(assistant)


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
    assert room("unplug the radio") == ["Did you mean: switch off Radio?"]
    assert room("Yes, please.") == [("SwitchOff", "Radio")]


@pytest.mark.parametrize(
    "answer", ["", "no", "never mind", "stop", "yes but not now", "I'm not sure", "don't do it", "yesterday"]
)
def test_only_a_yes_confirms(room, answer):
    assert room("open the side gate") == ["Open gate Side Gate: are you sure?"]
    assert all(isinstance(move, str) for move in room(answer))
    assert room.conversation.question is None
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
    assert room.conversation.question is None


def test_it_means_the_device_just_named(room):
    room("turn on the radio")
    assert room("turn it off") == [("SwitchOff", "Radio")]
    room.now_s += 600
    assert room("turn it on") == ["What device?"]


def test_what_it_cannot_place_goes_to_the_fallback(assistant, room):
    assert room("who painted the mona lisa") == ["Sorry, I didn't understand that."]
    assert Room(assistant, fallback={"run": ["true"]})("who painted the mona lisa") == [("fallback",)]
    assert room("close the side gate") == ["I understood close gate, but no action is set up for it."]


def test_an_action_replaces_the_built_in(assistant):
    assert Room(assistant, actions={"GetTime": {"run": ["date"]}})("what time is it") == [("GetTime",)]


def test_timers(room):
    assert room("set a pasta timer for 9 minutes") == ["The pasta timer is set for 9 minutes."]
    assert room("set a timer for 1 hour and 1 minute") == ["Timer set for 1 hour and 1 minute."]
    room.now_s += 60
    assert room("pause the pasta timer") == ["Paused the pasta timer."]
    room.now_s += 1000
    assert room.timers.announce_finished() == []
    assert room("how long is left on the pasta timer") == ["The pasta timer is paused with 8 minutes left."]
    assert room("resume the timer") == ["Resumed the pasta timer."]
    assert room("cancel the rice timer") == ["There is no such timer."]
    assert room("cancel the timer") == ["There is the pasta timer and the timer for 1 hour and 1 minute. Which one?"]
    assert room("the one for one hour and one minute") == ["Cancelled the timer for 1 hour and 1 minute."]
    room.now_s += 480
    assert room.timers.announce_finished() == ["Your pasta timer is done."]
    assert room("timer status") == ["There are no timers."]


@pytest.mark.parametrize("ending", ["stop", "cancel the timer", 61])
def test_ringing_ends_and_spares_other_timers(room, ending):
    room("set a timer for 5 seconds and set a timer for 2 hours")
    room.now_s += 5
    room.timers.announce_finished()
    assert room.timers.is_ringing
    if isinstance(ending, str):
        room(ending)
    else:
        room.now_s += ending
    assert not room.timers.is_ringing
    assert "2 hours has" in room("timer status")[0]


def test_volume_and_repeat(room):
    assert room("set the volume to 40%") == ["Volume 40 percent."]
    assert room("louder") == ["Volume 55 percent."]
    room.conversation.built_ins.last_reply = "It is noon."
    assert room("say that again") == ["It is noon."]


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
