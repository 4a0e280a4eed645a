import dataclasses

import numpy as np
import pytest
from helpers import COTTAGE, RATE, hear, only, scene, speak

from wakeful import Action, Assistant, Intent, Partial, Reply, Transcript, Wake, WakefulError
from wakeful.daemon.transports.local import tones
from wakeful.models.voice.piper import to_pipeline_rate


def commands(events):
    return [(event.intent, event.slots) for event in only(Intent, events)]


def test_any_block_size_gives_the_same_events(assistant):
    samples = scene(0.4, "Jarvis, set the attic heating to nineteen degrees.", 1.0)
    expected = hear(assistant, samples)
    assert commands(expected) == [("SetHeating", {"room": "Attic", "degrees": 19})]
    random_cuts = np.sort(np.random.default_rng(1).integers(len(samples), size=60))
    for cuts in [*(range(size, len(samples), size) for size in (1, 160, 1280)), random_cuts]:
        stream = assistant.stream()
        assert [
            event for block in np.split(samples, cuts) for event in stream.feed(block)
        ] + stream.finish() == expected


def test_rooms_do_not_affect_each_other(assistant):
    rooms = [
        scene(0.3, text, 3.0)[: 3 * RATE] for text in ("Jarvis, close the side gate.", "Jarvis, turn on the radio.")
    ]
    streams, heard = [assistant.stream() for _ in rooms], [[], []]
    for at in range(0, 3 * RATE, 1000):
        for samples, stream, events in zip(rooms, streams, heard, strict=True):
            events += stream.feed(samples[at : at + 1000])
    assert [events + stream.finish() for events, stream in zip(heard, streams, strict=True)] == [
        hear(assistant, one) for one in rooms
    ]
    assert commands(heard[1]) == [("SwitchOn", {"device": "Radio"})]


@pytest.mark.parametrize("voice", ["john", "ljspeech"])
@pytest.mark.parametrize(
    "parts",
    [("Jarvis open the garden gate.",), ("Jarvis", "Open the garden gate."), ("Jarvis", 2.5, "Open the garden gate.")],
)
def test_the_first_word_is_whole_with_or_without_a_pause(assistant, parts, voice):
    request, answer = only(Transcript, hear(assistant, scene(0.5, *parts, 1.0, voice=voice)))
    assert request.text.lower().strip(".") == "open the garden gate"
    assert answer.text == ""  # a gate is asked about before it opens, and nobody answers


def noises():
    rng, decay = np.random.default_rng(0), np.exp(-np.arange(4000) / 900)
    cough = np.convolve(rng.normal(0, 0.06, 4000), np.hanning(9), "same") * decay
    return {
        "chime": to_pipeline_rate(tones.wake_chime(), tones.TONE_RATE_HZ),
        "click": np.r_[0.9, -0.9, 0.4],
        "cough": cough,
    }


@pytest.mark.parametrize("name", noises())
def test_a_short_noise_does_not_end_the_wait(assistant, name):
    events = hear(assistant, scene(0.5, "Jarvis", 0.4, noises()[name], 2.0, "Turn off the kettle.", 1.0))
    assert commands(events) == [("SwitchOff", {"device": "Kettle"})]


def test_a_wake_with_nothing_after_it_times_out(assistant):
    wake, transcript = assistant.stream().feed(scene(0.5, "Jarvis", 7.0))
    assert (type(wake), transcript.text) == (Wake, "")
    assert transcript.at_s - wake.at_s == pytest.approx(5, abs=0.4)


def test_partials_come_while_the_user_speaks(assistant):
    spoken = scene(0.5, "Jarvis", 0.3, "Set the workshop heating to twenty one degrees.")
    partials = only(Partial, assistant.stream().feed(spoken))
    assert len(partials) >= 2
    assert partials[-1].text.lower().startswith("set the workshop")


def silence_before_the_intent_s(assistant, text):
    spoken = scene(0.5, "Jarvis", 0.3, text)
    (intent,) = only(Intent, assistant.stream().feed(scene(spoken, 3.0)))
    return intent.at_s - len(spoken) / RATE


def test_the_wait_depends_on_what_was_said(assistant):
    closed, free, half = (
        silence_before_the_intent_s(assistant, text)
        for text in ("Close the side gate.", "Who wrote that novel?", "Set a timer for")
    )
    assert closed < 0.4 < 0.6 < free < 1.2 < 1.7 < half


def test_half_a_command_waits_through_a_pause(assistant):
    events = hear(assistant, scene(0.5, "Jarvis, set a timer for", 1.5, "fifteen minutes.", 1.5))
    assert commands(events) == [("StartTimer", {"minutes": 15})]


def test_a_running_tap_does_not_hold_a_request_open(assistant):
    spoken = scene(1.0, "Jarvis, turn on the radio.", 6.0)
    (intent,) = only(
        Intent,
        assistant.stream().feed(spoken + np.random.default_rng(0).normal(0, 0.015, len(spoken)).astype(np.float32)),
    )
    assert intent.intent == "SwitchOn"
    assert intent.at_s < len(spoken) / RATE - 5


def test_endless_talk_is_cut_at_the_limit(assistant):
    talk = np.tile(speak("and the rain went on falling over the northern hills"), 8)
    (transcript,) = only(Transcript, assistant.stream().feed(scene(0.5, "Jarvis", 0.3, talk)))
    assert transcript.at_s < 17.5 < len(talk) / RATE


def test_a_stream_runs_no_action_but_words_its_reply(write, tmp_path):
    config = write(
        f"intents: [{COTTAGE}]\nlanguage: {{reply: de}}\n"
        "actions: {SwitchOn: {run: [touch, ran], say: 'The {device} is on.'}}"
    )
    events = hear(Assistant.from_config(config), scene(0.5, "Jarvis, turn on the porch light."))
    (reply,) = only(Reply, events)
    assert reply.language == "de"
    assert "Porch Light ist" in reply.text
    assert not only(Action, events)
    assert not (tmp_path / "ran").exists()
    with pytest.raises(dataclasses.FrozenInstanceError):
        reply.text = ""


def test_bad_samples_are_refused_or_survived(assistant):
    stream = assistant.stream()
    for wrong in (np.zeros((10, 2), np.float32), np.zeros(10, np.uint8)):
        with pytest.raises(WakefulError, match="mono"):
            stream.feed(wrong)
    assert only(Wake, stream.feed(np.r_[np.full(50, np.nan), np.inf, scene(14.0, "Jarvis", 1.0)].astype(np.float32)))
