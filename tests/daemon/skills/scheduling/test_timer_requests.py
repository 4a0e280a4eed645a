"""Timers in people's own words, and the coverage check that all skills' requests pass."""

from functools import cache

import pytest
from fakes import FakeClock

from wakeful.config import Config
from wakeful.daemon.moves import Say
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.room_skills import RoomSkills


@pytest.fixture(scope="module")
def say(registry):
    """It gives the last turn's reply, and then each timer's name and the minutes that it has left."""
    in_language = cache(lambda code: registry.reloaded(Config(language={"heard": code, "reply": "en"})))

    def say_turns(turns, code="en"):
        models = in_language(code)
        skills = RoomSkills(models, FakeClock())
        dialogue = Dialogue(skills, models.matcher, models.answer_matcher)
        for turn in turns.split(" | "):
            output = dialogue.hear(Heard(turn, code))
        timers = [(one["name"], one["left_s"] / 60, *["paused"] * one["paused"]) for one in skills.status()["timers"]]
        return " ".join(one.text for one in output if isinstance(one, Say)), timers

    return say_turns


@pytest.mark.parametrize(
    ("code", "turns", "timers"),
    [
        ("en", "start a 1 hour 20 minute timer", [(None, 80)]),
        ("en", "set a timer called ham for 3 hours 10 minutes", [("ham", 190)]),
        ("en", "set a 15 minute timer | add 4 minutes to the 15 minute timer", [(None, 19)]),
        ("en", "set a 15 minute timer | change the timer to 20 minutes", [(None, 20)]),
        ("en", "set a timer for 5 minutes, no, 3 minutes", [(None, 3)]),
        ("en", "timer for 5 minutes | set a 5 minute timer, actually 10 minutes", [(None, 5), (None, 10)]),
        ("en", "timer for 8 minutes | set the 8 minute timer to 10 minutes instead", [(None, 10)]),
        ("de", "stell einen Timer für 5 Minuten, nein, 3 Minuten", [(None, 3)]),
        ("en", "set a timer for six minutes and another for nine", [(None, 6), (None, 9)]),
        ("en", "timers for one and two hours please", [(None, 60), (None, 120)]),
        ("en", "a bean timer for 9 minutes and a corn timer for 4", [("bean", 9), ("corn", 4)]),
        ("en", "apple pie timer 30 minutes | knock five minutes off the apple pie", [("apple pie", 25)]),
        ("en", "timer for 8 minutes | pause it | okay, start it again", [(None, 8)]),
        ("en", "set a timer | er, twelve", [(None, 12)]),
        ("en", "tea timer 3 minutes | egg timer 6 minutes | cancel all timers except the egg timer", [("egg", 6)]),
        ("en", "I need a timer, three and a half minutes, for the eggs", [("eggs", 3.5)]),
        ("de", "stell einen Timer | fünf Minuten", [(None, 5)]),
        ("de", "Nudeltimer für elf Minuten | verlängere den Nudeltimer um 2 Minuten", [("Nudel", 13)]),
        ("de", "stell einen Timer auf 20 Minuten | pausiere den Timer für 20 Minuten", [(None, 20, "paused")]),
        ("de", "stell einen Timer auf 20 Minuten | brich den Timer ab", []),
        ("fr", "minuteur de 20 minutes | enlève 4 minutes au minuteur de 20 minutes", [(None, 16)]),
        ("fr", "minuteur de 6 minutes | supprime le minuteur de 6 minutes", []),
        ("es", "pon un temporizador de una hora y cuarto para el pollo", [("pollo", 75)]),
        ("it", "imposta un timer di 9 minuti chiamato uova | togli 2 minuti dal timer", [("uova", 7)]),
        ("it", "timer di 20 minuti | aumenta il timer di 5 minuti", [(None, 25)]),
        ("nl", "zet een timer op een half uur | verkort de timer met 5 minuten", [(None, 25)]),
    ],
)
def test_all_that_was_said_is_done(say, code, turns, timers):
    assert say(turns, code)[1] == timers


@pytest.mark.parametrize(
    ("turns", "reply", "timers"),
    [
        ("set a timer for ten minutes sidereal", "Sorry, I didn't understand “sidereal”. For how long?", []),
        (
            "set a bread timer for ten minutes sidereal | twelve",
            "The bread timer is set for 12 minutes.",
            [("bread", 12)],
        ),
        (
            "timer for 5 minutes | cancel the timer tomorrow",
            "Sorry, I didn't understand “tomorrow”. Did you mean: cancel the timer?",
            [(None, 5)],
        ),
        ("timer for 5 minutes | cancel the timer tomorrow | yes", "Cancelled the timer for 5 minutes.", []),
        ("set two timers", "For how long?", []),
        ("timer for 5 minutes | never cancel the timer", "Sorry, I didn't understand that.", [(None, 5)]),
    ],
)
def test_nothing_is_done_while_a_word_is_unexplained(say, turns, reply, timers):
    assert say(turns) == (reply, timers)


def test_a_count_of_timers_is_no_length(say):
    assert say("set two timers, one for seven and one for sixteen minutes")[1] == [(None, 7), (None, 16)]
