"""What the daemon keeps on disk."""

import shutil
import time
from datetime import datetime

import numpy as np
import pytest
from helpers import RATE, ROOT

from wakeful.cli import main
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.service import history, saved_state
from wakeful.daemon.service.saved_state import StateKeeper, left_s
from wakeful.daemon.system.faults import Faults

FORMATS = ROOT / "tests/formats"
SAVED_AT_S = 1_798_000_000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    (tmp_path / "wakeful").mkdir()
    return tmp_path / "wakeful"


def restored(folder, monkeypatch, later_s, configured_volume=1.0):
    shutil.copy(FORMATS / "state-version-1.json", folder / "state.json")
    monkeypatch.setattr(time, "time", lambda: SAVED_AT_S + later_s)
    told = []
    return StateKeeper(configured_volume, Faults(told.append)).state, told


def test_version_1_opens_after_a_reboot_and_only_running_timers_have_gone_on(folder, monkeypatch):
    state, told = restored(folder, monkeypatch, 100)
    assert (state.is_muted, state.volume, told) == (True, 0.4, [])
    assert [(timer.name, round(left_s(timer), -1)) for timer in state.timers] == [("pasta", 400), (None, 30)]


def test_a_timer_that_ended_long_ago_is_reported_and_an_edited_volume_wins(folder, monkeypatch):
    state, told = restored(folder, monkeypatch, 86_400, configured_volume=0.8)
    assert ([timer.name for timer in state.timers], state.volume) == ([None], 0.8)
    assert "ran out" in told[0]


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "ti', b'{"version": 2}'])
def test_a_state_that_cannot_be_read_is_set_aside(folder, content):
    (folder / "state.json").write_bytes(content)
    told = []
    assert StateKeeper(1.0, Faults(told.append)).state.timers == []
    (aside,) = folder.iterdir()
    assert aside.read_bytes() == content
    assert aside.name in told[0]


def test_a_full_disk_is_told_once_and_the_state_is_saved_when_there_is_room(folder, monkeypatch):
    monkeypatch.setattr(saved_state, "_RETRY_S", 0)
    told = []
    keeper = StateKeeper(1.0, faults := Faults(told.append))
    keeper.state.is_muted = True
    for _ in range(2):
        (folder / ".state.json.partial").symlink_to("/dev/full")
        keeper.save_if_changed()
    assert len(told) == 1
    assert "No space left" in told[0]
    keeper.save_if_changed()
    assert not faults.present
    assert StateKeeper(1.0, faults).state.is_muted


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
