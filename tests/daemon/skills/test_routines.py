import pytest
from fakes import FakeRoom
from helpers import only

from wakeful import Assistant, Intent, Reply
from wakeful.config import Config
from wakeful.daemon.session.assistant import check_config
from wakeful.errors import ConfigError

SENTENCES = """
language: en
intents:
  Slow: {data: [{sentences: [read the meter]}]}
  UnlockShed: {data: [{sentences: [unlock the shed]}]}
"""
ROUTINES = {
    "Let's go!": ["read the meter", "what time is it", "unlock the shed", "frobnicate it", "set a timer for an hour"],
    "round and round": ["volume three", "round and round"],
    "Good morning": ["good morning", "play rain"],
}


@pytest.fixture(scope="module")
def home(assistant, tmp_path_factory):
    (file := tmp_path_factory.mktemp("routines") / "own.yaml").write_text(SENTENCES)
    actions = {"Slow": {"run": ["sleep", "0.2"], "say": "Five."}, "UnlockShed": {"run": ["true"], "say": "Open."}}
    config = Config(intents=[file], actions=actions, routines=ROUTINES)
    return Assistant(config, assistant.registry.reloaded(config))


@pytest.mark.parametrize(("answer", "reply"), [("yes", "Open."), ("no", "Okay, I won't.")])
def test_the_steps_keep_their_order_and_each_meets_the_guard(home, tmp_path, answer, reply):
    room = FakeRoom(home, tmp_path)
    assert room.reply("let's go") == "Five. It is 12:00 PM. Unlock shed: are you sure?"
    assert room.reply(answer) == f"{reply} Sorry, I didn't understand “frobnicate it”. Timer set for 1 hour."


def test_a_new_request_drops_the_steps_that_are_left(home, tmp_path):
    room = FakeRoom(home, tmp_path)
    room.ask("let's go")
    assert room.reply("how long is left") == room.reply("how long is left") == "There are no timers."


def test_a_routine_that_names_itself_runs_once_and_is_undone_whole(home, tmp_path):
    room = FakeRoom(home, tmp_path)
    assert room.reply("start the round and round routine") == "Volume 30 percent."
    assert room.reply("undo that") == "Volume 100 percent."


def test_a_stream_rehearses_every_step(home):
    events = home.stream().read("let's go")
    assert [one.intent for one in only(Intent, events)] == ["RunRoutine", "Slow", "GetTime", "UnlockShed"]


def test_good_morning_needs_no_config_and_can_be_added_to(assistant, home, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    assert room.reply("good morning") == (greeting := "Good morning. It is 12:00 PM. Today is Monday, March 1st.")
    room.ask("remind me to call Ann at five"), room.ask("remind me to pay the rent on Friday at nine")
    today = "You have one reminder: call Ann at 5:00 this afternoon."
    assert room.reply("good morning") == f"{greeting} {today}"
    assert [one.text for one in only(Reply, FakeRoom(home, tmp_path).ask("morning"))] == [
        greeting,
        today,
        "Playing rain.",
    ]


@pytest.mark.parametrize(("routines", "message"), [({"?!": ["stop"]}, "no words"), ({"go": ["a" * 501]}, "no request")])
def test_a_bad_routine_is_refused_at_the_start(registry, routines, message):
    with pytest.raises(ConfigError, match=message):
        check_config(registry.reloaded(Config(routines=routines)))
