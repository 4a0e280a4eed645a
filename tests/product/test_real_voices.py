"""A sample of each benchmark, with room for chance. benchmarks/ has the whole measurements."""

import numpy as np
import pytest
from helpers import SHARED, hear, needs_shared, only

from wakeful import Assistant, Intent
from wakeful.config import Config
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import typed_phrase
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.evaluate.wake import evaluate_wake

pytestmark = needs_shared
EVAL = SHARED / "data/eval"


def test_jarvis_and_an_order_give_every_slot():
    assistant = Assistant(Config(intents=[EVAL / "orders/intents.yaml"]))
    wakes = [clip for clip in list_clips(EVAL / "wake") if clip.text == "jarvis"][:10]
    right = [
        [(event.intent, event.slots) for event in only(Intent, hear(assistant, np.r_[wake, order]))]
        == [(clip.fields["intent"], clip.fields["slots"])]
        for (_, wake), (clip, order) in zip(load_clips(wakes), load_clips(list_clips(EVAL / "orders")), strict=False)
    ]
    assert np.mean(right) >= 0.7


def test_typed_phrases_in_kitchen_noise(registry):
    phrases = [typed_phrase(text) for text in ("alexa", "computer", "jarvis", "smart mirror")]
    ((_, kitchen),) = load_clips(list_clips(EVAL / "noise")[:1])
    detector = PhraseSpotter(phrases, registry.phoneme_model, registry.verifier)
    results = evaluate_wake(
        detector, list_clips(EVAL / "wake")[::15], list_clips(EVAL / "negatives")[:120], [kitchen], 10
    )
    assert results.missed(0.5) <= 0.15
    assert results.false_wakes_an_hour(0.5) <= 2


def test_noise_and_music_give_no_text(registry):
    transcriber = registry.transcriber(None)
    assert {
        transcriber.transcribe([samples[: 40 * 16_000]]).text
        for _, samples in load_clips(list_clips(EVAL / "noise")[::8])
    } == {""}


@pytest.mark.parametrize("language", ["de", "fr", "zh-CN"])
def test_the_language_is_detected(registry, language):
    heard = [
        registry.transcriber(None).transcribe([samples])
        for _, samples in load_clips(list_clips(EVAL / f"speech-{language}")[:4])
    ]
    assert [one.language for one in heard] == [language[:2]] * 4
    assert all(len(one.words) > 2 for one in heard)
