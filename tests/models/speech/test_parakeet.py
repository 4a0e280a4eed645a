"""`speech.model: parakeet` with the real model. WAKEFUL_TEST_PARAKEET=1 downloads it, and CI sets that."""

import os
from dataclasses import replace

import numpy as np
import pytest
from fakes import FakeRoom
from helpers import COTTAGE, hear, json_events, only, scene, write_wav
from wyoming.asr import Transcribe
from wyoming_client import ask, audio, serving

from wakeful import Assistant, Intent, Transcript
from wakeful.config import Config
from wakeful.daemon.session.captions import Captions
from wakeful.daemon.session.listener import Listener
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.phonemes import split_words
from wakeful.models.speech.parakeet.engine import JointDecoding
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.models.store.cache import location
from wakeful.models.store.catalog import CATALOG

pytestmark = pytest.mark.skipif(
    not (os.environ.get("WAKEFUL_TEST_PARAKEET") or location(CATALOG["parakeet"]).is_dir()),
    reason="needs Parakeet: set WAKEFUL_TEST_PARAKEET=1 to download its 2.5 GB",
)
SENTENCE = "The old bridge was closed for repairs, so we took the ferry."


@pytest.fixture(scope="module")
def both(registry):
    config = Config(intents=[COTTAGE], speech={"model": "parakeet"})
    return Assistant(config, registry.reloaded(config))


@pytest.fixture
def doubtful_whisper(monkeypatch):
    monkeypatch.setattr(Window, "certain", None)


def frames(assistant, *parts):
    return [*FrontEnd(assistant.registry.phoneme_model).feed_all([scene(0.3, *parts, 0.3)], silent_steps=1)]


def acted(assistant, request):
    events = hear(assistant, scene(0.5, "Jarvis.", 0.3, request, 2.5))
    return [(one.intent, one.slots) for one in only(Intent, events) if one.intent]


def test_transcribe_gives_timed_words(tmp_path):
    samples = scene(1.0, SENTENCE, 1.0)
    (heard,) = json_events("transcribe", write_wav(tmp_path / "ferry.wav", samples), "--model", "parakeet")
    assert (heard["text"].replace(",", ""), heard["language"]) == (SENTENCE.replace(",", ""), "en")
    assert heard["words"][0]["start_s"] == pytest.approx(1, abs=0.3)
    assert heard["words"][-1]["end_s"] == pytest.approx(len(samples) / 16_000 - 1, abs=0.4)


def test_captions_settle_on_the_sentence(both):
    captions = Captions(both.registry.transcriber("en"), has_partials=True)
    *partials, last = [one for frame in frames(both, SENTENCE) for one in captions.step(frame)] + captions.finish()
    assert partials[-1].text.startswith("The old bridge")
    assert last.text.replace(",", "") == SENTENCE.replace(",", "")


@pytest.mark.parametrize(
    "said", ["Turn on the porch light.", "Set a timer for twenty five minutes.", "Add rhubarb to my shopping list."]
)
def test_a_request_does_what_its_text_does(both, doubtful_whisper, said):
    typed = [(one.intent, one.slots) for one in only(Intent, both.stream().read(said))]
    assert typed[0][0]
    assert acted(both, said) == typed


@pytest.mark.parametrize("said", ["Do not open the garden gate.", "Turn on the pork light."])
def test_a_near_miss_does_nothing(both, doubtful_whisper, said):
    assert acted(both, said) == []


def test_whisper_alone_hears_what_it_is_certain_of_and_what_parakeet_cannot(both):
    engine, heard = (
        replace(both.registry.recognizer, encoder=None),
        Frame.join(frames(both, "Turn on the porch light.")),
    )
    assert engine.decode(heard, "en", both.registry.grammar).recognize().is_sentence
    assert not isinstance(engine.decode(heard, "zh", None), JointDecoding)
    assert "light" in engine.decode(heard, "en", None).translated().recognize().text


def test_noise_gives_no_text(both):
    hiss = np.random.default_rng(0).normal(0, 0.05, 48_000).astype(np.float32)
    assert both.registry.recognizer.decode(Frame.join(frames(both, hiss)), "en", None).recognize().text == ""


def test_a_name_that_a_skill_reports_is_spelled_its_way(both):
    listener = Listener(both, situation=lambda: {"timers": ["Geoffrey"]})
    listener.listen()
    heard = listener.frames(scene(0.3, "How long until Jeffrey is done?", 2.5))
    (transcript,) = only(Transcript, [event for frame in heard for event in listener.step(frame)])
    assert "Geoffrey" in transcript.text


def test_a_slip_in_a_words_ending_still_gives_the_command(both, doubtful_whisper):
    assert acted(both, "Turn on the porch lights.") == acted(both, "Turn on the porch light.") != []


def test_a_wyoming_client_gets_free_speech_and_the_users_names(both):
    with serving(Services(both.registry, offers_intents=False)) as server:
        for said in (SENTENCE, "Turn on the porch light."):
            heard = ask(server, [Transcribe(), *audio(scene(0.3, said, 0.3))], "transcript")[-1].data["text"]
            assert split_words(heard.lower()) == split_words(said.lower())


def test_the_daemons_room_carries_out_a_request_with_free_text(both, tmp_path):
    events = FakeRoom(both, tmp_path).play(scene(0.5, "Jarvis.", 0.3, "Remind me in ten minutes to feed the cat.", 2.5))
    (reminder,) = only(Intent, events)
    assert reminder.intent == "SetReminder" and "feed the cat" in reminder.slots.values()
