"""A request is read during the silence that ends it."""

import numpy as np
import pytest

from wakeful import Reading, Transcript
from wakeful.config import SpeechConfig
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.request_audio import RequestAudio
from wakeful.models.frontend.frames import Frame
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine


def step_of(speech):
    scores = np.full((2, len(SYMBOLS) + 1), speech, np.float32)
    return Frame(np.zeros(1280, np.float32), np.zeros((8, 80), np.float32), scores)


class Engine(SpeechEngine, Decoding):
    progress, silent_tail_frames, has_speech = "", 20, True

    def __init__(self, progress, probability):
        self.progress, self._probability, self.silent_s, self.read_at_s = progress, probability, 0, []

    def decode(self, *_, **__):
        return self

    def text_so_far(self):
        return ""

    def recognize(self):
        self.read_at_s.append(self.silent_s)
        return Recognition("a latte", "en", (), (Reading("a latte", self._probability),), True)


@pytest.mark.parametrize(
    ("progress", "probability", "goes_on", "ends_after_s"),
    [
        ("open sentence", 0.99, 0.1, 0.6),
        ("free speech", 0.99, 0.1, 0.8),
        ("half a sentence", 0.99, 0.1, 0.8),
        ("half a sentence", 0.7, 0.1, 2),
        ("half a sentence", 0.99, 0.5, 2),
    ],
)
def test_it_is_read_once_before_its_end_which_only_a_sure_and_final_sentence_brings_forward(
    monkeypatch, progress, probability, goes_on, ends_after_s
):
    monkeypatch.setattr(RequestAudio, "chance_of_going_on", goes_on)
    engine = Engine(progress, probability)
    endpointer = Endpointer(Listening(engine, None, "en", SpeechConfig()), 0, Frame.join([step_of(1)] * 5))
    while not any(isinstance(event, Transcript) for event in endpointer.step(step_of(0))):
        engine.silent_s += 0.08
    (read_at_s,) = engine.read_at_s
    assert ends_after_s - 0.13 < engine.silent_s < ends_after_s and read_at_s < engine.silent_s - 0.2
