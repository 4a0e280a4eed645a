"""What the daemon keeps on disk."""

import json
import shutil
from datetime import datetime

import numpy as np
import pytest
from fakes import FakeClock
from helpers import RATE, ROOT

from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.service import history
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.faults import Faults

FORMATS = ROOT / "tests/formats"
SAVED_AT_S = 1_798_000_000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    (tmp_path / "wakeful").mkdir()
    return tmp_path / "wakeful"


def opened(folder, later_s=0, **config):
    told, clock = [], FakeClock(datetime.fromtimestamp(SAVED_AT_S + later_s).astimezone())
    return SavedState(folder, ModelRegistry(Config(**config)), clock, Faults(told.append)).rooms[None], told


def timers(state):
    return [(timer["name"], timer["left_s"]) for timer in state.skills.status()["timers"]]


@pytest.fixture
def version_1(folder):
    shutil.copy(FORMATS / "state-version-1.json", folder / "state.json")
    return folder


def test_version_1_opens_after_a_reboot_and_only_running_timers_have_gone_on(version_1):
    for _ in range(2):  # the second time, it is version 2
        state, told = opened(version_1, 100)
        assert (state.is_muted, state.skills.context.volume, told) == (True, 0.4, [])
        assert timers(state) == [("pasta", 400), (None, 30)]
        if write := state.pending_write():
            write()
        assert json.loads((version_1 / "state.json").read_text())["version"] == 2


def test_a_timer_that_ended_long_ago_is_reported_and_an_edited_volume_wins(version_1):
    state, told = opened(version_1, 86_400, audio={"volume": 0.8})
    assert (timers(state), state.skills.context.volume) == ([(None, 30)], 0.8)
    ((trouble, reply),) = state.skills.tick()
    assert ("ran out" in trouble.message, reply, told) == (True, "Your pasta timer ran out 24 hours ago.", [])


def test_a_skill_that_is_turned_off_keeps_its_state(version_1):
    state, _ = opened(version_1, skills={"timers": False})
    state.is_muted = False
    state.pending_write()()
    assert len(timers(opened(version_1)[0])) == 2


@pytest.mark.parametrize("content", [b"", b"[]", b'{"version": 1, "ti', b'{"version": 1}', b'{"version": 99}'])
def test_a_state_that_cannot_be_read_is_set_aside(folder, content):
    (folder / "state.json").write_bytes(content)
    state, told = opened(folder)
    assert timers(state) == []
    (aside,) = folder.iterdir()
    assert aside.read_bytes() == content
    assert aside.name in told[0]


def test_one_skills_damaged_state_is_set_aside_and_the_rest_opens(folder):
    (folder / "state.json").write_text('{"version": 2, "is_muted": true, "skills": {"timers": "soon"}}')
    state, (message,) = opened(folder)
    assert state.is_muted and "skill timers" in message
    assert "soon" in next(folder.glob("state.unread*")).read_text()


def test_a_full_disk_is_told_once_and_the_state_is_saved_when_there_is_room(folder):
    state, told = opened(folder)
    state.is_muted = True
    for _ in range(2):
        (folder / ".state.json.partial").symlink_to("/dev/full")
        state.pending_write()()
    assert len(told) == 1
    assert "No space left" in told[0]
    state.pending_write()()
    assert opened(folder)[0].is_muted and not state.pending_write()


def test_show_prints_a_skills_state_without_a_daemon(version_1, capsys):
    assert main(["show", "timers"]) == 0
    assert "The timer for 1 minute is paused with 30 seconds left." in capsys.readouterr().out
    assert main(["show", "timer"]) == 1
    assert "Did you mean 'timers'?" in capsys.readouterr().err


def test_history_stays_under_its_cap_and_keeps_the_newest(folder):
    for number in range(12):
        entry = history.Entry(time=datetime.now(), phrase="jarvis", score=1, woke_at_s=1, text=str(number))
        history.keep(entry, np.zeros(3 * RATE, np.float32), 400_000)
        assert sum(file.stat().st_size for file in (folder / "history").iterdir()) <= 400_000
    assert [entry.text for _, entry in history.entries()] == ["8", "9", "10", "11"]


def test_history_version_1_opens(folder, capsys, tmp_path):
    assert main(["history", "--false-wake", str(tmp_path / "false")]) == 1
    assert "history: true" in capsys.readouterr().err
    (folder / "history").mkdir()
    shutil.copy(FORMATS / "history-version-1.json", folder / "history/00000007.json")
    (folder / "history/00000007.wav").write_bytes(as_wav(np.zeros(RATE, np.float32), RATE))
    assert main(["history"]) == 0
    assert "2026-12-24 18:30:00  jarvis  0.90   stop" in capsys.readouterr().out
    assert main(["history", "--false-wake", str(tmp_path / "false"), "--number", "7"]) == 0
    assert (tmp_path / "false/20261224-183000-7.wav").stat().st_size == 44 + RATE
