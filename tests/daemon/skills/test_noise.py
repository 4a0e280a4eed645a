import numpy as np
import pytest
from fakes import FakeRoom

from wakeful.daemon.skills.noise.sounds import loop_of

RATE_HZ = 24_000


@pytest.fixture
def room(assistant, tmp_path):
    return FakeRoom(assistant, tmp_path)


def playing(room, after_s=5):
    room.wait(after_s)
    return room.sink.ring and (room.sink.ring.name or room.sink.ring.skill)


@pytest.mark.parametrize(("kind", "db_an_octave"), [("white", 0), ("pink", -3), ("brown", -6)])
def test_each_colour_has_its_slope(kind, db_an_octave):
    power = np.abs(np.fft.rfft(loop := loop_of(kind, RATE_HZ))) ** 2
    low, high = (power[len(loop) * hz // RATE_HZ :][:3000].mean() for hz in (1000, 4000))
    assert 5 * np.log10(high / low) == pytest.approx(db_an_octave, abs=0.5)


@pytest.mark.parametrize("kind", ["white", "brown", "rain", "waves"])
def test_a_loop_neither_clips_nor_clicks(kind):
    loop = loop_of(kind, RATE_HZ)
    assert loop.dtype == np.float32 and np.abs(loop).max() < 1
    assert abs(loop[0] - loop[-1]) < np.abs(np.diff(loop)).max()


def test_it_plays_in_the_background_and_through_a_restart_until_its_time(assistant, room, tmp_path):
    assert room.reply("play rain for an hour") == "Playing rain until 1:00 this afternoon."
    assert playing(room) == "rain" and room.room.activity is None and "ring" not in room.hooks
    assert next(room.sink.ring.sound(RATE_HZ)).std() > 0.01
    room = FakeRoom(assistant, tmp_path, clock=room.clock)
    assert playing(room) == "rain"
    assert not playing(room, 3600) and not room.sink.played


def test_stop_is_for_a_ring_or_a_reply_first(room):
    room.ask("play white noise"), room.ask("set a timer for a minute")
    room.ask("stop")  # the reply is still being spoken
    assert playing(room) == "white"
    assert playing(room, 60) == "timers"
    room.ask("stop")
    assert playing(room) == "white"
    room.ask("stop")
    assert not playing(room)
    room.ask("resume")
    assert playing(room) == "white"


@pytest.mark.parametrize("text", ["stop the music in twenty minutes", "turn it off in twenty minutes"])
def test_a_sleep_timer_ends_it_in_silence(room, text):
    room.ask("play ocean sounds"), room.ask(text)
    assert playing(room, 1100) == "waves"
    spoken = list(room.sink.played)
    assert not playing(room, 101) and room.sink.played == spoken


def test_an_alarm_ends_it(room):
    room.ask("play brown noise"), room.ask("wake me in an hour")
    assert playing(room, 3600) == "alarms"
    room.ask("stop")
    assert not playing(room)
