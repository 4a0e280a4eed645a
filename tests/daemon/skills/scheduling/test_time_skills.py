"""Typed dialogues with the timers, alarms, reminders and clock, and the ring."""

import itertools
import textwrap
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from fakes import FakeClock, FakeRoom, Talk, registry_for
from helpers import COTTAGE, RATE, only, scene, write_wav

from wakeful import Intent
from wakeful.config import Config
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.skills.alarms.skill import AlarmsSkill
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.transports.local import tones
from wakeful.daemon.transports.local.ring_sound import ring_rounds
from wakeful.errors import ConfigError

NOW = datetime(2027, 3, 10, 15, 20, tzinfo=ZoneInfo("America/New_York"))  # a Wednesday

# Each line is what is said, or a wait in seconds, and then the reply.
DIALOGUES = {
    "timer edits": """
        set a 10 minute pasta timer > The pasta timer is set for 10 minutes.
        give it five more minutes > Added 5 minutes. That leaves 15 minutes.
        +60 >
        take two minutes off > Took off 2 minutes. That leaves 12 minutes.
        remove an hour from the timer > The pasta timer has only 12 minutes left.
        +200 >
        change it to twenty > The pasta timer is set for 20 minutes.
        set a timer for an hour and a quarter > Timer set for 1 hour and 15 minutes.
        add 30 seconds to the timer > There is the pasta timer and the timer for 1 hour and 15 minutes. Which one?
        the pasta > Added 30 seconds. That leaves 20 minutes and 30 seconds.
        cancel both > Cancelled 2 timers.
        set two timers for 1/2 an hour > 2 timers set for 30 minutes.
    """,
    "a timer that rings": """
        snooze > Nothing is ringing.
        set an egg timer for 40 seconds > The egg timer is set for 40 seconds.
        make it fifty > The egg timer is set for 50 seconds.
        +50 > Your egg timer is done.
        two more minutes > The egg timer is set for 2 minutes.
        +120 > Your egg timer is done.
        snooze > Snoozed for 5 minutes.
        +300 > Your egg timer is done.
    """,
    "alarms": """
        wake me at half past six > Alarm set for 6:30 tomorrow morning.
        make it seven > Alarm set for 7:00 tomorrow morning.
        actually on weekdays > Alarm set for 7:00 AM on weekdays.
        and one at nine on Sunday > Alarm set for 9:00 AM on Sunday, March 14th.
        what alarms do I have > You have 2 alarms: 7:00 AM on weekdays and 9:00 AM on Sunday, March 14th.
        cancel my alarm for tomorrow > I'll skip 7:00 tomorrow morning. The next one is at \
7:00 AM on Friday, March 12th.
        cancel my work alarm > There is no such alarm.
        change my 7 am alarm to 7:15 > Alarm set for 7:15 AM on weekdays.
        do I have any alarms tomorrow > There is no such alarm. You have 2 alarms: 7:15 AM on weekdays and \
9:00 AM on Sunday, March 14th.
        don't wake me on Fridays > Alarm set for 7:15 AM every Monday, Tuesday, Wednesday and Thursday.
        cancel my nine o'clock > Cancelled the alarm for 9:00 AM on Sunday, March 14th.
    """,
    "what an alarm lacks": """
        set an alarm > For when?
        tomorrow > At what time?
        six thirty > Alarm set for 6:30 tomorrow morning.
        set an alarm for February 30th at 7 > There is no such date.
        set an alarm for today at 9 am > That time has already passed.
        set an alarm for 3:25 pm called pills > Alarm set for 3:25 this afternoon, called pills.
        +300 > It is 3:25 PM. Alarm: pills.
        five more minutes > Snoozed for 5 minutes.
        cancel my alarm > You have alarms for 3:30 this afternoon called pills and 6:30 tomorrow morning. Which one?
        not the pills, the second > Cancelled the alarm for 6:30 tomorrow morning.
    """,
    "turning off an alarm that has just been stopped": """
        set an alarm for 3:25 pm every day > Alarm set for 3:25 PM every day.
        +300 > It is 3:25 PM. This is your alarm.
        stop >
        turn off my alarm > Stopped.
        cancel my alarm on February 30th > There is no such alarm.
        when is my next alarm > Your next alarm is at 3:25 tomorrow afternoon.
    """,
    "reminders": """
        remind me to take the bins out at 8 > Reminder set for 8:00 this evening: take the bins out.
        remind me in twenty minutes to call my mum > Reminder set for 3:40 this afternoon: call your mum.
        make it ten > Reminder set for 3:30 this afternoon: call your mum.
        +600 > Reminder: call your mum.
        remind me again in an hour > Snoozed for 1 hour.
        remind me > What should I remind you of?
        to set the table every Tuesday > At what time?
        nine > Reminder set for 9:00 AM every Tuesday: set the table.
        cancel the bins reminder > Cancelled the reminder: take the bins out at 8:00 this evening.
        remind me to call Ann at 8, no, at 9 > Reminder set for 9:00 this evening: call Ann.
        remind me at 5 to eat and open the gate > Reminder set for 5:00 this afternoon: eat and open the gate.
        cancel all my reminders > Shall I cancel call your mum at 4:30 this afternoon, eat and open the gate at \
5:00 this afternoon, call Ann at 9:00 this evening and set the table at 9:00 AM every Tuesday?
        yes > Cancelled 4 reminders.
    """,
    "places": """
        what time is it in Tokyo > It is 5:20 AM on Thursday, March 11th in Tokyo.
        and in London? > It is 8:20 PM in London.
        what time is it in Narnia > I don't know the time zone of Narnia.
        what's 9 am EST in London > 9:00 AM in Eastern Time is 2:00 PM in London.
        and in Auckland > 9:00 AM in Eastern Time is 3:00 AM in Auckland, on the next day.
        if it's 4 pm in Denver what time is it here > 4:00 PM in Denver is 6:00 PM here.
        what's the time difference with Mumbai > Mumbai is 10 hours and 30 minutes ahead of us. It is 1:50 AM on \
Thursday, March 11th in Mumbai.
    """,
    "days": """
        what day is the 3rd of April > That is Saturday, April 3rd.
        and the twelfth? > That is Monday, April 12th.
        what day was July 4th 1976 > That was Sunday, July 4th, 1976.
        how many days until Christmas > Christmas is in 290 days, on Saturday, December 25th.
        and Easter? > Easter is in 18 days, on Sunday, March 28th.
        how long until midnight > That is in 8 hours and 40 minutes.
    """,
}


def lines(dialogue):
    return [[part.strip() for part in line.split(">")] for line in textwrap.dedent(dialogue).strip().splitlines()]


@pytest.fixture
def talk(assistant):
    return Talk(assistant, clock=FakeClock(NOW))


@pytest.mark.parametrize("name", DIALOGUES)
def test_dialogue(talk, assistant, name):
    class NoModel:
        def candidates(self, text, *_):
            raise AssertionError(f"{text!r} has no German wording")

    german = Replies(Config(language={"reply": "de"}), NoModel())
    for said, expected in lines(DIALOGUES[name]):
        replies = talk.wait(int(said)) if said.startswith("+") else talk(said)
        assert (said, " ".join(replies)) == (said, expected)
        assert all(german.reply(reply).language == "de" for reply in replies)


def test_events_tell_what_was_understood(talk):
    def event(text):
        (found,) = only(Intent, talk.output(text))
        return found

    assert event("set a 10 minute pasta timer").slots == {"minutes": 10, "name": "pasta"}
    assert event("set a timer for an hour and a quarter").slots == {"hours": 1, "minutes": 15}
    repeat = "FREQ=WEEKLY;INTERVAL=1;BYDAY=SA,SU"
    assert (
        event("wake me at 7 on weekends").slots.items()
        >= {"time": "07:00", "date": "2027-03-13", "repeat": repeat}.items()
    )
    lacking = event("remind me to water the plants")
    assert (lacking.intent, lacking.suggestion, lacking.missing) == (None, "SetReminder", ("when",))


def test_it_asks_before_a_cancellation_that_is_not_plain(talk):
    talk("wake me at seven")
    talk("wake me at eight")
    question = talk.skills.handle(Command("never answer the door", "CancelAlarm"))[1]
    assert "7:00" in question.prompt and "8:00" in question.prompt
    assert talk("cancel all my alarms except the eight o'clock") == ["Shall I cancel 7:00 tomorrow morning?"]
    talk("no")
    assert "2 alarms" in talk("what alarms do I have")[0]


def test_words_that_need_a_timer_are_left_alone_without_one(talk):
    for text in ("change it to twenty", "cancel both"):
        assert "Timer" not in str(only(Intent, talk.output(text))[0].intent)


@pytest.fixture
def ringing(assistant, tmp_path):
    write_wav(tmp_path / "bell.wav", tones.ring())
    config = Config(intents=[COTTAGE], skills={"alarms": {"sound": str(tmp_path / "bell.wav")}})
    room = FakeRoom(assistant, tmp_path, config, FakeClock(NOW))
    room.ask("wake me in a minute")
    assert not room.play(scene(0.3, "Stop.", 0.6))
    room.wait(60)
    room.wait(2)
    assert (room.sink.ring.sound.name, room.hooks) == ("bell.wav", ["ring"])
    return room


@pytest.mark.parametrize("word", ["Stop", "Snooze"])
def test_a_bare_word_silences_a_ring_and_only_a_ring(ringing, word):
    assert not ringing.play(scene(0.4, "Good morning.", 0.6))
    assert [event.intent for event in only(Intent, ringing.play(scene(0.3, f"{word}.", 0.8)))] == [word]
    assert not ringing.sink.is_ringing
    ringing.wait(540)
    assert ringing.state.skills.is_ringing == (word == "Snooze")


def test_its_own_voice_does_not_silence_a_ring(ringing):
    ringing.source.hears_itself = True
    assert not ringing.play(scene(0.4, "Stop.", 0.8))
    assert ringing.sink.is_ringing


def test_the_users_sound_rings_and_the_built_in_one_takes_over_if_it_goes(tmp_path):
    write_wav(file := tmp_path / "bell.wav", 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE))
    rounds = ring_rounds(file, (troubles := []).append)
    played = np.concatenate(list(itertools.takewhile(np.any, rounds)))
    assert len(played) == tones.TONE_RATE_HZ
    assert np.abs(np.fft.rfft(played)).argmax() == 440
    file.unlink()
    assert np.array_equal(next(rounds), tones.ring())
    assert "bell.wav" in troubles[0]


@pytest.mark.parametrize(("samples", "told"), [(None, "No such file"), (np.zeros(RATE), "silent")])
def test_a_sound_that_cannot_ring_is_refused_at_the_start(assistant, tmp_path, samples, told):
    if samples is not None:
        write_wav(tmp_path / "bell.wav", samples)
    registry = registry_for(assistant, Config(skills={"alarms": {"sound": str(tmp_path / "bell.wav")}}))
    with pytest.raises(ConfigError, match=f"bell.wav.*{told}"):
        AlarmsSkill.check(registry)
