"""Reminders that go unheard, full disks, damaged entries, wrong zones, and timers under a wrong clock."""

import copy
import json
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from fakes import FakeClock, FakeRoom, Talk
from helpers import only
from hypothesis import given
from hypothesis import strategies as st

from wakeful import Reply
from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.service import saved_state
from wakeful.daemon.skills.interface import Command
from wakeful.events import Trouble

LONDON = ZoneInfo("Europe/London")
EVENING = datetime(2027, 3, 1, 22, tzinfo=LONDON)  # a Monday
TASKS = ("feed the cat", "lock up", "call Ann")
UNSAVED = "I couldn't save that, so a restart would undo it."


class Home:
    """A room that is never closed, so each restart is as after kill -9."""

    def __init__(self, assistant, folder, config=None):
        self._assistant, self._config, self.file = assistant, config, Path(folder) / "state.json"
        self.clock, self._heard_earlier, self.room = FakeClock(EVENING), [], None
        self.restart()

    def restart(self):
        self._heard_earlier = self.heard if self.room else []
        self.room = FakeRoom(self._assistant, self.file.parent, self._config, self.clock)
        return self.wait(0)

    def boot(self, at):
        self.clock = FakeClock(at, self.clock.boot_id + "'")
        return self.restart()

    @property
    def heard(self):
        return [*self._heard_earlier, *self.room.sink.heard]

    @property
    def is_ringing(self):
        return self.room.state.skills.is_ringing

    def wait(self, seconds, steps=1):
        return [one.text for _ in range(steps) for one in only(Reply, self.room.wait(seconds))]

    def set_clock(self, at):
        self.clock.date = at
        return self.wait(0)

    def remind(self, *tasks):
        for task in tasks:
            self.room.ask(f"remind me at 10:05 pm to {task}")
        return self.wait(300)


@pytest.fixture
def home(assistant, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return Home(assistant, tmp_path / "wakeful")


@pytest.mark.parametrize("with_wake_phrase", [False, True])
def test_a_stop_during_one_reminder_ends_only_that_one(home, with_wake_phrase):
    home.room.sink.reply_s = 3
    home.remind(*TASKS)
    home.wait(2)
    if with_wake_phrase:
        home.room.room.push_to_talk()
    home.room.ask("stop")
    assert home.wait(1, 60) == ["Reminder: lock up.", "Reminder: call Ann."]
    assert home.restart() == []


def test_a_reminder_that_another_request_cuts_short_is_repeated(home):
    home.room.sink.reply_s = 3
    home.remind("lock up")
    home.wait(2)
    home.room.room.push_to_talk()
    home.room.ask("what time is it")
    assert home.wait(1, 60) == ["Reminder: lock up."]


def test_a_kill_repeats_a_reminder_only_until_it_has_been_heard(home):
    assert home.remind("lock up") == home.restart() == ["Reminder: lock up."]
    home.wait(1)
    assert home.restart() == []


@pytest.mark.parametrize(
    ("broken_min", "expected"),
    [(2, "Reminder: lock up."), (60, "You missed a reminder at 10:05 this evening: lock up.")],
)
def test_a_reminder_waits_for_the_loudspeaker(home, broken_min, expected):
    home.room.sink.is_broken = True
    home.remind("lock up")
    assert len(home.wait(5, broken_min * 12)) < 40
    home.room.sink.is_broken = False
    home.wait(5, 200)
    assert home.heard == [expected]


def test_a_snoozed_reminder_is_not_also_repeated(home):
    home.remind("lock up", "call Ann")
    home.room.room.push_to_talk()
    home.room.ask("snooze")
    assert home.wait(5, 119) == []
    assert len(home.wait(5, 100)) == 2


@given(
    st.lists(st.sampled_from(["stop", "wake", "kill", "unplug", "plug", "mute", 0.4, 0.4, 6, 40, 700]), max_size=12),
)
def test_every_reminder_is_heard_whatever_comes_between(assistant, faults):
    """A reply takes less than the second after which a "stop" is taken to be about it."""
    with tempfile.TemporaryDirectory() as folder:
        home = Home(assistant, folder)
        for task in TASKS:
            home.room.ask(f"remind me at 10:05 pm to {task}")
        home.clock.advance(300)
        for fault in faults:
            home.room.sink.reply_s = 0.9
            home.wait(0)
            if fault == "kill":
                home.restart()
            elif fault in ("plug", "unplug"):
                home.room.sink.is_broken = fault == "unplug"
            elif fault == "mute":
                home.room.state.skills.context.volume = 0
            elif fault == "wake":
                home.room.room.responder.interrupt()
            elif fault == "stop":
                home.room.ask("stop")
            else:
                home.wait(fault)
        home.room.sink.is_broken, home.room.state.skills.context.volume = False, 1
        home.wait(10, 40)
        for task in TASKS:
            assert any(one.startswith(("Reminder:", "You missed")) and task in one for one in home.heard)
        assert home.wait(10, 40) == home.restart() == []


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        is_full = True

    def write_private(path, content, real=saved_state.write_private):
        if Disk.is_full:
            raise OSError(28, "No space left on device")
        real(path, content)

    monkeypatch.setattr(saved_state, "write_private", write_private)
    return Disk


@pytest.mark.parametrize("words", ["wake me at seven", "set a timer for an hour", "remind me at noon to eat"])
def test_what_could_not_be_saved_is_said_to_be_unsaved(home, disk, words):
    for _ in range(2):
        assert home.room.reply(words).endswith(f". {UNSAVED}")
    assert UNSAVED in home.room.sink.played
    assert home.room.reply("what time is it") == "It is 10:00 PM."
    disk.is_full = False
    assert UNSAVED not in home.room.reply(words)


def test_it_is_said_even_if_the_request_goes_on_to_a_question(home, disk):
    assert UNSAVED in home.room.reply("wake me at seven and set a reminder")


def test_a_deletion_that_could_not_be_saved_is_said_to_be_unsaved(home, disk):
    disk.is_full = False
    home.room.ask("wake me at seven every day")
    disk.is_full = True
    assert home.room.reply("cancel my alarm") == "Shall I cancel 7:00 AM every day?"
    assert home.room.reply("yes").endswith(UNSAVED)


@pytest.fixture(scope="module")
def saved(assistant):
    """Each skill's first entry is due in five minutes, and its second in ten."""
    talk = Talk(assistant, clock=FakeClock(EVENING))
    for words in (
        "set an alarm for 10:05 pm on weekdays called first",
        "set an alarm in ten minutes called second",
        "remind me in five minutes to first",
        "remind me every day at 10:10 pm to second",
        "set a timer for 5 minutes called one",
        "set a timer for 10 minutes called two",
    ):
        talk(words)
    skills = {name: talk.skills.by_name[name].save() for name in ("alarms", "reminders", "timers")}
    return {"version": 2, "is_muted": False, "skills": skills}


def entries(state):
    skills = state["skills"]
    return [*skills["alarms"]["entries"], *skills["reminders"]["entries"], *skills["timers"]]


WORDS_OF_ENTRIES = ("Alarm: first", "Alarm: second", "Reminder: first", "Reminder: second", "one timer", "two timer")
ODD_VALUES = [
    *(None, "", "2027-03-02T7:30", "0001-01-01T00:00:00", "8999-12-31T23:59:59", "2027-03-02T07:00:00Z", "\ud800"),
    *(0, -1, 1e300, -1e300, 1.9e10, -1.9e10, 10**40, float("nan"), True, [], [7], {}, "9999-12-31"),
    *({"unit": unit, "interval": interval} for unit in ("minute", "year") for interval in (0, 999_999, 10**30)),
]


@pytest.mark.parametrize("damaged", range(6))
@given(field=st.integers(0, 30), value=st.sampled_from(ODD_VALUES))
def test_one_bad_field_costs_only_its_own_entry(assistant, saved, damaged, field, value):
    entry = entries(state := copy.deepcopy(saved))[damaged]
    entry[[*entry][field % len(entry)]] = value
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "state.json").write_text(json.dumps(state))
        home = Home(assistant, folder)
        said = " ".join(home.wait(300, 2))
        home.room.ask("stop")
        assert [one for one in WORDS_OF_ENTRIES if one not in said] in ([], [WORDS_OF_ENTRIES[damaged]])
        for words in ("what alarms do I have", "what are my reminders", "timer status"):
            assert "Sorry" not in home.room.reply(words)
        assert not any("failed" in one.message for one in only(Trouble, home.room.events))
        asides = [json.loads(one.read_text()) for one in Path(folder).glob("state.unread*")]
        assert len(asides) == len(home.room.troubles) <= 1
        assert all(len(kept) == 1 for aside in asides for kept in aside.values())


def test_each_damaged_entry_is_reported_shown_and_kept_even_through_a_full_disk(home, saved, disk, capsys):
    state = copy.deepcopy(saved)
    entries(state)[0]["due"], entries(state)[1]["delay_s"], state["is_muted"] = "10:05", 1e300, "flase"
    home.file.parent.mkdir(exist_ok=True)
    home.file.write_text(json.dumps(state))
    assert main(["show", "alarms"]) == 0
    assert "has a bad due" in capsys.readouterr().out
    home.restart()
    assert [one.split(", and")[0] for one in home.room.troubles] == [
        "The saved is_muted is damaged",
        "A saved entry of the skill alarms is damaged: it has a bad due",
        "A saved entry of the skill alarms is damaged: it has a bad delay_s",
    ]
    disk.is_full = False
    assert home.room.state.is_muted and "2 reminders" in home.room.reply("what are my reminders")
    asides = [json.loads(one.read_text()) for one in home.file.parent.glob("state.unread*")]
    assert all({"alarms": [entry]} in asides for entry in entries(state)[:2])
    home.restart()
    assert home.room.troubles == []


ZONES = ["Asia/Tokyo", "Asia/Shanghai", "Pacific/Kiritimati", "Pacific/Honolulu", "Asia/Dubai", "America/New_York"]


@given(
    words=st.sampled_from(["wake me at six", "wake me at six every day", "remind me at 6 am on weekdays to run"]),
    zone=st.sampled_from(ZONES),
    after_min=st.sampled_from([0, 1, 60, 239, 240, 300, 470]),
    in_wrong_zone=st.lists(st.sampled_from(["stop", "kill", "set"]), max_size=2, unique=True),
)
def test_two_minutes_in_a_wrong_zone_lose_nothing(assistant, words, zone, after_min, in_wrong_zone):
    with tempfile.TemporaryDirectory() as folder:
        home, six = Home(assistant, folder), EVENING + timedelta(hours=8)
        if not (is_set_there := "set" in in_wrong_zone and "weekdays" not in words):
            home.room.ask(words)
        home.wait(after_min * 60)
        home.set_clock(home.clock.date.astimezone(ZoneInfo(zone)))
        if is_set_there:
            home.room.ask(words)
        for step in in_wrong_zone:
            home.wait(2)
            home.restart() if step == "kill" else home.room.ask("stop")
        home.wait(60, 2)
        home.set_clock(home.clock.date.astimezone(LONDON))
        home.wait(2)
        home.room.ask("stop")
        home.wait((six - home.clock.date).total_seconds() - 1)
        assert not home.is_ringing
        assert len(home.wait(1)) == 1 and home.is_ringing
        home.wait(2)
        home.room.ask("stop")
        assert home.wait(300, 12) == []


def test_a_wrong_zone_over_the_alarms_very_time_only_delays_it(home):
    home.room.ask("wake me at six")
    home.wait(8 * 3600 - 60)
    home.set_clock(home.clock.date.astimezone(ZoneInfo("Asia/Tokyo")))
    home.wait(120)
    assert home.set_clock(home.clock.date.astimezone(LONDON)) == ["It is 6:01 AM. This is your alarm."]
    home.room.ask("stop")
    assert home.room.reply("what alarms do I have") == "You have no alarms."


def test_an_earlier_miss_does_not_leave_an_alarm_open_to_a_wrong_zone(home):
    home.room.ask("wake me at six every day")
    assert "missed" in home.wait(24 * 3600)[0]
    home.set_clock(home.clock.date.astimezone(ZoneInfo("Asia/Tokyo")))
    home.set_clock(home.clock.date.astimezone(LONDON))
    assert home.wait(8 * 3600) == ["It is 6:00 AM. This is your alarm."]


def test_an_alarm_that_rang_in_its_own_zone_does_not_ring_again_further_west(home):
    home.room.ask("wake me at six")
    home.wait(8 * 3600)
    home.room.ask("stop")
    home.set_clock(home.clock.date.astimezone(ZoneInfo("America/New_York")))
    assert home.wait(300, 100) == []


@given(
    error_s=st.sampled_from([-57 * 365 * 86_400, -86_400, -1800, -30, 30, 86_400, 9 * 365 * 86_400]),
    off_s=st.integers(0, 1500),
    wrong_s=st.integers(0, 600),
    is_killed=st.booleans(),
)
def test_a_timer_rings_on_time_after_a_boot_with_a_wrong_clock(assistant, error_s, off_s, wrong_s, is_killed):
    with tempfile.TemporaryDirectory() as folder:
        home = Home(assistant, folder)
        home.room.ask("set a bread timer for an hour")
        home.boot(EVENING + timedelta(seconds=off_s + error_s))
        home.wait(wrong_s)
        home.room.ask("what time is it")  # which saves the state
        if is_killed:
            home.restart()
        home.set_clock(EVENING + timedelta(seconds=off_s + wrong_s))
        assert home.wait(3599 - off_s - wrong_s) == []
        assert home.wait(1) == ["Your bread timer is done."]


def test_a_timer_rings_even_if_a_stale_clock_is_never_corrected(home):
    home.room.ask("set a bread timer for an hour")
    home.boot(datetime(1970, 1, 2, tzinfo=LONDON))
    assert home.wait(3600) == ["Your bread timer is done."]


@pytest.fixture(params=["own", "shared"])
def timing(request, assistant, tmp_path):
    """A home with a tea timer that ends within 63 seconds."""
    home = Home(assistant, tmp_path, Config(satellite={}))
    if request.param == "own":
        home.room.ask("set a tea timer for 60 seconds")
    else:
        slots = {"id": "a", "name": "tea", "length_s": 60, "left_s": 60, "state": "running"}
        home.room.state.skills.handle(Command("", "SharedTimerChanged", slots))
    return home


def test_a_timer_rings_again_after_a_crash_but_not_once_it_was_stopped(timing):
    assert timing.wait(63) == timing.restart() == ["Your tea timer is done."]
    timing.room.ask("stop")
    assert timing.restart() == []


def test_after_a_long_suspend_a_timer_is_reported_and_does_not_ring(timing):
    assert timing.wait(8 * 3600) == ["Your tea timer ran out 8 hours ago."]
    assert (timing.is_ringing, len(only(Trouble, timing.room.events))) == (False, 1)
    assert timing.wait(1) == timing.restart() == []


def test_a_timer_that_was_set_by_a_wrong_clock_survives_its_correction_and_a_reboot(home):
    home.boot(datetime(1970, 1, 2, tzinfo=LONDON))
    home.room.ask("set a bread timer for an hour")
    home.set_clock(EVENING)
    home.room.state.pending_write()()  # as the daemon does every few seconds
    assert home.boot(EVENING + timedelta(minutes=10)) == home.wait(2999) == []
    assert home.wait(1) == ["Your bread timer is done."]
