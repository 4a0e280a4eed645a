"""A second speech engine, whole in this module. It writes down how long the audio was loud."""

import sys

import numpy as np
import pytest
from helpers import RATE, hear, only, scene, speak

from wakeful import Assistant, Intent, Transcript
from wakeful.cli.setup.models import needed_sources
from wakeful.config import load_config
from wakeful.errors import InputError
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine


class Length(Decoding):
    def __init__(self, samples):
        loud = np.flatnonzero(np.abs(samples) > 0.05)
        self._seconds = round((loud[-1] - loud[0]) / RATE) if len(loud) else 0

    def recognize(self):
        return Recognition(f"set a timer for {self._seconds} seconds" if self._seconds else "", "en")


class LengthEngine(SpeechEngine):
    def decode(self, audio, language, grammar, expected="en", focus=None):
        return Length(audio.samples)


@pytest.fixture
def plugged(write, tmp_path, monkeypatch, registry):
    """The registry of a config that names the engine, installed as a package would install it."""
    (tmp_path / "length-1.dist-info").mkdir()
    write("Name: length", "length-1.dist-info/METADATA")
    write("[wakeful.speech_engines]\nlength = length_engine:LengthEngine", "length-1.dist-info/entry_points.txt")
    monkeypatch.setitem(sys.modules, "length_engine", sys.modules[__name__])
    monkeypatch.syspath_prepend(tmp_path)
    return registry.reloaded(load_config(write("speech: {model: length}")))


def test_a_packages_engine_hears_a_whole_request(plugged):
    talk = speak("and the rain went on falling over the northern hills all through the night")[: 3 * RATE]
    events = hear(Assistant(plugged.config, plugged), scene(0.5, "Jarvis", 0.8, talk, 2.0))
    assert [one.text for one in only(Transcript, events)] == ["set a timer for 3 seconds"]
    assert [(one.intent, one.slots) for one in only(Intent, events)] == [("StartTimer", {"seconds": 3})]
    assert plugged.transcriber(None).transcribe([scene(0.5, talk, 0.5)]).text == "set a timer for 3 seconds"
    assert [source.name for source in needed_sources(plugged.config)].count("whisper-base") == 1


def test_what_an_engine_cannot_do_is_refused(plugged):
    with pytest.raises(InputError, match="does not know the language 'de'"):
        plugged.transcriber("de")
    with pytest.raises(InputError, match="cannot translate"):
        plugged.transcriber("en", task="translate").transcribe([scene(0.5, "Good morning to you all.", 0.5)])
