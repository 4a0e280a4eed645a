"""Alarms and reminders through restarts, suspends and every way that a clock can change."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from fakes import FakeClock, FakeRoom
from helpers import only

from wakeful import Reply
from wakeful.cli import main
from wakeful.events import Trouble

LONDON, NEW_YORK, TOKYO = map(ZoneInfo, ("Europe/London", "America/New_York", "Asia/Tokyo"))
EVENING = datetime(2027, 3, 1, 22, tzinfo=LONDON)  # a Monday
HOUR_S = 3600


class Home:
    """A room that is never closed, so each restart is as after kill -9."""

    def __init__(self, assistant, folder):
        self._assistant, self._folder, self._boots = assistant, folder, 0

    def boot(self, at):
        self._boots += 1
        self.clock = FakeClock(at, f"boot {self._boots}")
        return self.restart()

    def restart(self):
        self.room = FakeRoom(self._assistant, self._folder, clock=self.clock)
        return self.wait(0)

    def ask(self, text):
        return " ".join(reply.text for reply in only(Reply, self.room.ask(text)))

    def wait(self, seconds):
        self.events = self.room.wait(seconds)
        return [reply.text for reply in only(Reply, self.events)]

    def set_clock(self, at):
        self.clock.date = at
        return self.wait(0)

    def rings(self, hours):
        """The local times at which it rings, while five minutes pass at a time and each ring is stopped."""
        times = []
        for _ in range(round(hours * 12)):
            said = self.wait(300)
            assert not any("missed" in one for one in said)
            if self.room.state.skills.is_ringing:
                times.append(f"{self.clock.date:%a %H:%M %Z}")
                self.wait(2)  # for its words to be heard
                self.ask("stop")
        return times


@pytest.fixture
def home(assistant, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    home = Home(assistant, tmp_path / "wakeful")
    home.boot(EVENING)
    return home


def test_it_survives_a_crash_and_a_reboot(home):
    home.ask("wake me at seven")
    home.ask("remind me in two hours to lock up")
    home.restart()
    home.boot(EVENING + timedelta(hours=1))
    assert home.rings(34) == ["Tue 00:00 GMT", "Tue 07:00 GMT"]


def test_it_rings_again_after_a_crash_in_mid_ring_but_not_once_it_was_stopped(home):
    home.ask("wake me at seven")
    assert home.wait(9 * HOUR_S) == home.restart() == ["It is 7:00 AM. This is your alarm."]
    home.ask("stop")
    assert home.restart() == []


def test_a_snooze_survives_a_reboot(home):
    home.ask("wake me at seven")
    home.wait(9 * HOUR_S)
    home.ask("snooze for ten minutes")
    home.boot(home.clock.date)
    assert home.rings(1) == ["Tue 07:10 GMT"]


def test_after_a_suspend_it_rings_if_it_is_nearly_in_time(home):
    home.ask("wake me at seven")
    assert home.wait(9 * HOUR_S + 480) == ["It is 7:08 AM. This is your alarm."]


def test_a_miss_is_reported_once_and_again_when_asked(home):
    home.ask("wake me at seven on weekdays")
    home.ask("remind me at 11 pm to lock up")
    missed = ["You missed the alarm for 7:00 this morning.", "You missed a reminder at 11:00 PM yesterday: lock up."]
    assert home.boot(EVENING + timedelta(hours=12)) == missed
    assert len(only(Trouble, home.events)) == 2
    assert not home.room.sink.is_ringing
    home.wait(2)
    assert home.restart() == []
    assert home.ask("what alarms do I have") == f"{missed[0]} You have an alarm for 7:00 AM on weekdays."
    assert home.ask("what alarms do I have") == "You have an alarm for 7:00 AM on weekdays."
    assert home.rings(24) == ["Wed 07:00 GMT"]


def test_after_days_without_power_todays_alarm_still_rings(home):
    home.ask("wake me at seven every day")
    missed, rung = home.boot(datetime(2027, 3, 5, 7, 2, tzinfo=LONDON))
    assert (missed, rung) == (
        "You missed the alarm for 7:00 AM on Tuesday, March 2nd.",
        "It is 7:02 AM. This is your alarm.",
    )


def test_a_ring_that_nobody_stops_counts_as_missed(home):
    home.ask("wake me at seven")
    home.wait(9 * HOUR_S)
    home.wait(601)
    assert not home.room.sink.is_ringing
    assert home.restart() == []
    assert home.ask("what alarms do I have") == "You missed the alarm for 7:00 this morning. You have no alarms."


def test_it_follows_a_change_of_time_zone_unless_it_was_set_by_a_delay(home):
    home.ask("wake me at seven")
    home.ask("remind me in an hour to lock up")
    assert home.set_clock(EVENING.astimezone(NEW_YORK)) == []
    assert home.rings(15) == ["Mon 18:00 EST", "Tue 07:00 EST"]


def test_a_change_of_zone_that_skips_it_is_reported(home):
    home.ask("wake me at six")
    assert home.set_clock(EVENING.astimezone(TOKYO)) == ["You missed the alarm for 6:00 this morning."]


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ((3, 13), ["Sun 01:30 EST", "Sun 03:00 EDT", "Sun 04:00 EDT", "Sun 07:00 EDT"]),
        ((11, 6), ["Sun 01:30 EDT", "Sun 02:00 EST", "Sun 02:30 EST", "Sun 07:00 EST"]),
    ],
)
def test_daylight_saving_neither_skips_nor_repeats_it(home, day, expected):
    home.boot(datetime(2027, *day, 23, tzinfo=NEW_YORK))
    for when in ("at 1:30 am every day", "at 2:30 am", "at seven", "in four hours"):
        home.ask(f"wake me {when}")
    assert home.rings(10) == expected


@pytest.mark.parametrize("year", [1970, 2026, 2036])
@pytest.mark.parametrize("when", ["at seven", "at seven every day", "in nine hours"])
def test_a_boot_with_the_wrong_time_loses_nothing(home, year, when):
    home.ask(f"wake me {when}")
    said = home.boot(datetime(year, 1, 1, 12, tzinfo=LONDON))
    assert bool(said) == (year == 2036)  # it cannot know better than to report a miss
    home.restart()
    assert home.set_clock(EVENING + timedelta(hours=1)) == []
    assert home.rings(10) == ["Tue 07:00 GMT"]


def test_a_stale_clock_does_not_repeat_an_alarm_that_has_rung(home):
    home.ask("wake me at seven every day")
    assert home.rings(10) == ["Tue 07:00 GMT"]
    home.boot(datetime(2027, 3, 2, 6, 30, tzinfo=LONDON))
    assert home.rings(1) == []
    assert home.set_clock(datetime(2027, 3, 2, 12, tzinfo=LONDON)) == []
    assert home.rings(20) == ["Wed 07:00 GMT"]


@pytest.mark.parametrize("year", [1970, 2036])
@pytest.mark.parametrize("when", ["at seven", "tomorrow at seven", "at seven on weekdays", "in nine hours"])
def test_an_alarm_that_was_set_by_a_wrong_clock_is_corrected_with_it(home, year, when):
    home.boot(datetime(year, 1, 1, 12, tzinfo=LONDON))
    home.ask(f"wake me {when}")
    home.set_clock(EVENING)
    home.boot(EVENING)
    assert home.rings(10) == ["Tue 07:00 GMT"]


def test_show_lists_them_without_a_daemon(home, capsys):
    home.boot(datetime.now(UTC))
    home.ask("set an alarm for 6:30 am on weekends called swimming")
    home.ask("remind me on the 3rd of March 2061 at noon to book the van")
    assert main(["show", "alarms"]) == main(["show", "reminders", "--json"]) == 0
    alarm, reminder = capsys.readouterr().out.splitlines()
    assert alarm.endswith("6:30 AM on weekends called swimming")
    assert json.loads(reminder).items() >= {"at": "2061-03-03T12:00:00", "task": "book the van", "state": "set"}.items()


def test_a_damaged_alarm_is_set_aside_and_reported(home, tmp_path):
    home.ask("wake me at seven every day")
    file = tmp_path / "wakeful/state.json"
    file.write_text(file.read_text().replace('"interval": 1', '"interval": 0'))
    home.restart()
    assert "alarms is damaged" in home.room.troubles[0]
    assert "07:00" in next(file.parent.glob("*.unread-*")).read_text()


def test_the_real_clock_notices_a_new_zone():
    program = (
        "import os; from wakeful.daemon.system.clock import Clock; clock = Clock(); clock.now();"
        "os.environ['TZ'] = 'Asia/Tokyo'; print(f'{clock.now():%z} {clock.later(60):%z}', clock.zone_name())"
    )
    done = subprocess.run([sys.executable, "-P", "-c", program], env=os.environ | {"TZ": "UTC"}, capture_output=True)
    assert done.stdout.split() == [b"+0900", b"+0900", b"Asia/Tokyo"]
