from types import SimpleNamespace

import numpy as np
import pytest
from helpers import RATE, scene

from wakeful.config import AudioConfig
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local import room_audio
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.daemon.transports.local.other_programs import OtherPrograms
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue


class FakeOtherPrograms:
    def __init__(self, config, faults):
        self.history, self.ducking = MonitorHistory(), []
        self.set_ducking = self.ducking.append


@pytest.fixture
def local(monkeypatch):
    monkeypatch.setattr(room_audio, "OtherPrograms", FakeOtherPrograms)
    capture = SimpleNamespace(microphone=SimpleNamespace(name="microphone"), report_loss=None)
    sink = PlaybackQueue("default", faults := Faults(pytest.fail))
    return room_audio.LocalSource(AudioConfig(), capture, sink, faults), sink, capture.microphone


def test_other_programs_are_turned_down_for_the_length_of_an_exchange(local):
    source, sink, _ = local
    sink.set_in_exchange(True)
    sink.set_in_exchange(False)
    assert source.other_programs.ducking == [True, False]


@pytest.mark.parametrize(("name", "is_cancelled"), [("microphone", True), ("loudspeaker.monitor", False)])
def test_what_is_played_is_cancelled_unless_the_user_listens_to_a_monitor(local, name, is_cancelled):
    source, _, microphone = local
    microphone.name, played = name, np.random.default_rng(0).normal(0, 0.1, (30, 1280)).astype(np.float32)
    for index, block in enumerate(played):
        source.other_programs.history.add(np.stack([block, block]), index * 1280 / RATE)
        clean = source.without_echo(Block(played[index - 1], index * 1280 / RATE))
    assert (clean.std() < 0.01) == is_cancelled


@pytest.mark.parametrize(("text", "is_refused"), [("Jarvis.", True), ("The forecast.", False)])
def test_a_film_that_says_the_wake_phrase_does_not_wake_it(local, registry, text, is_refused):
    source, played = local[0], scene(1.5, text, 1.0)
    source.other_programs.history.add(np.stack([played, played]), len(played) / RATE)
    assert source.is_own_voice(registry.detector, registry.phrases[0], 1.7, 2.4) == is_refused


def test_with_both_settings_off_nothing_follows_the_server(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr("threading.Thread.start", lambda thread: pytest.fail(f"{thread.name} was started"))
    others = OtherPrograms(AudioConfig(echo_cancel=False, duck_db=0), Faults(pytest.fail))
    others.set_ducking(True)
    others.close()
    assert others.history is None
