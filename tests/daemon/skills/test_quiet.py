"""Do not disturb, and the voice's pace."""

import numpy as np
import pytest
from fakes import FakeRoom, Talk


def test_announcements_wait_through_a_restart_and_an_alarm_does_not(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    assert not room.state.skills.context.hold_back("Lunch is ready.")
    room.ask("do not disturb until seven"), room.ask("wake me in an hour")
    assert room.state.skills.context.hold_back("Dinner is ready.")
    assert room.reply("is do not disturb on") == "Do not disturb is on until 7:00 this evening."
    room = FakeRoom(assistant, tmp_path, clock=room.clock)
    room.wait(3600)
    assert room.sink.is_ringing and room.sink.played == ["It is 1:00 PM. This is your alarm."]
    room.ask("stop"), room.wait(6 * 3600), room.wait(5)
    assert room.sink.played[1:] == ["An announcement from 12:00 PM today: Dinner is ready."]
    assert not room.state.skills.context.hold_back("Good night.")


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("do not disturb", None),
        ("don't disturb me for ninety minutes", "2027-03-01T13:30"),
        ("no announcements until the morning", "2027-03-02T07:00"),
        ("turn on do not disturb until Friday at 3 pm", "2027-03-05T15:00"),
    ],
)
def test_its_end_is_in_the_status_until_it_is_turned_off(assistant, text, end):
    talk = Talk(assistant)
    talk(text)
    status = talk.skills.status()
    assert status["do_not_disturb"] and (status["quiet_until"] and status["quiet_until"][:16]) == end
    assert talk("turn off do not disturb") == ["Do not disturb is off."]
    assert not talk.skills.status()["do_not_disturb"]


def test_the_pace_reaches_the_loudspeaker_and_outlasts_a_restart(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    time = room.reply("what time is it")
    assert room.reply("say that again more slowly") == time and room.sink.slowness == 1.2
    room = FakeRoom(assistant, tmp_path)
    room.ask("you're talking too fast")
    assert room.sink.slowness == 1.4
    room.ask("speak normally")
    assert room.sink.slowness == 1


@pytest.mark.parametrize("language", ["en", "cy"], ids=["piper", "espeak"])
def test_a_slower_voice_takes_longer(registry, monkeypatch, language):
    monkeypatch.setattr("wakeful.models.voice.speaking.DEFAULT_VOICES", {})
    text = "The pasta timer has twenty five minutes and forty seconds left."
    usual, slow = (len(np.concatenate([*registry.voice.speak(text, language, one)])) for one in (1, 1.6))
    assert slow > 1.15 * usual
