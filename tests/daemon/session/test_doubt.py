"""Wakeful does what was said, asks, or does nothing."""

import json

import numpy as np
import pytest
from fakes import Talk
from helpers import COTTAGE, SHARED, hear, json_events, needs_shared, only, scene

from wakeful import Assistant, Intent, Reply, Transcript
from wakeful.config import Config
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.skills.guard import Guard
from wakeful.daemon.transports.wyoming.evidence import Transcripts
from wakeful.daemon.transports.wyoming.recognition import Recognition
from wakeful.events import Reading
from wakeful.models.frontend.features import mel_power
from wakeful.models.intents.interpretation import Policy, interpret
from wakeful.models.intents.understanding import meaning_of
from wakeful.models.scorer import Scorer
from wakeful.models.speech.grammar.network import WILDCARD
from wakeful.models.speech.readings.wildcards import fill_wildcards
from wakeful.models.speech.whisper.spelling import in_the_style_of
from wakeful.train.data.text.minimal_pairs import MinimalPairs
from wakeful.train.evaluate import spoken_intents
from wakeful.train.recipes.scorers import Choice, fit_scorer

OPEN, CLOSE, KETTLE = "open the Side Gate", "close the Side Gate", "turn on the Kettle"
ACTIONS = {name: {"run": ["true"], "confirm": False} for name in ("SwitchOn", "SwitchOff", "OpenGate", "CloseGate")}


def readings(shares):
    return tuple(Reading(*one) for one in shares.items())


@pytest.fixture
def room_with(assistant):
    def make(actions=None, **settings):
        config = Config(intents=[COTTAGE], actions=ACTIONS | (actions or {}), **settings)
        talk = Talk(assistant, config)

        def say(heard):
            """Typed text, or the probability of each reading. It gives what is said and what is done."""
            moves = talk(heard) if isinstance(heard, str) else talk(next(iter(heard)), None, readings(heard))
            return [move if isinstance(move, str) else move[0] for move in moves]

        return say

    return make


def test_readings_that_mean_the_same_add_up(registry):
    heard = readings({KETTLE: 0.4, "turn on the Radio": 0.05, "switch on the kettle": 0.35, "burn the kettle": 0.2})
    (command,) = interpret(KETTLE, heard, registry.matcher.understand)
    assert (command.intent, command.slots, command.confidence) == (
        "SwitchOn",
        {"device": "Kettle"},
        pytest.approx(0.75),
    )


def test_opening_needs_more_evidence_than_closing(room_with):
    assert room_with()({CLOSE: 0.8}) == ["CloseGate"]
    assert room_with()({CLOSE: 0.6}) == ["Did you mean: close the Side Gate?"]
    assert room_with()({OPEN: 0.95}) == ["OpenGate"]
    say = room_with()
    assert say({OPEN: 0.8}) == ["Did you mean: open the Side Gate?"]
    assert say("yes") == ["OpenGate"]


def test_an_action_sets_its_own_confidence(room_with):
    assert room_with({"OpenGate": {"run": ["true"], "confirm": False, "min_confidence": 0.6}})({OPEN: 0.8}) == [
        "OpenGate"
    ]
    say = room_with({"SwitchOn": {"run": ["true"], "min_confidence": 0.99}})
    assert say({KETTLE: 0.98}) == ["Did you mean: turn on the Kettle?"]
    assert say("no") == ["Okay."]
    assert say(KETTLE) == ["SwitchOn"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("open", "OpenGate"),
        ("I said close.", "CloseGate"),
        ("the second one", "OpenGate"),
        ("turn on the kettle", "SwitchOn"),
        ({"open": 0.6, "close": 0.4}, "I didn't hear which, so I did nothing."),
        ("yes", "I didn't hear which, so I did nothing."),
        ("no", "Okay."),
        ("", "Okay."),
    ],
)
def test_it_asks_which_of_two_opposites(room_with, answer, expected):
    say = room_with()
    assert say({CLOSE: 0.85, OPEN: 0.1}) == ["Did you say close or open?"]
    assert say(answer) == [expected]


def test_later_commands_wait_for_the_answer(room_with):
    say = room_with()
    assert say({f"{OPEN} and {KETTLE}": 0.8}) == ["Did you mean: open the Side Gate?"]
    assert say("yes") == ["OpenGate", "SwitchOn"]


def test_only_a_clear_yes_confirms(room_with):
    say = room_with({"OpenGate": {"run": ["true"], "confirm": True}})
    for answer, expected in (
        ({"yes": 0.7}, "I didn't hear a yes, so I did nothing."),
        ({"yes": 0.6, "yeah": 0.35}, "OpenGate"),
    ):
        assert say(OPEN) == ["Open gate Side Gate: are you sure?"]
        assert say(answer) == [expected]


def test_doubt_outlives_the_question_for_a_slot(room_with):
    say = room_with()
    assert say({"open the gate": 0.7, "close the gate": 0.3}) == ["What gate?"]
    assert say({"the side gate": 0.99}) == ["Did you mean: open the Side Gate?"]


def test_what_was_hardly_heard_is_refused(registry):
    (command,) = interpret(KETTLE, readings({KETTLE: 0.05}), registry.matcher.understand)
    assert (command.intent, command.suggestion, command.is_withheld) == (None, None, True)
    assert "not heard clearly" in command.reason


def test_the_server_carries_doubt_from_the_transcript_to_the_intent(registry):
    now_s, guard = [0.0], Guard(registry)
    transcripts = Transcripts(registry, guard, True, lambda: now_s[0])
    doubtful = Transcript(CLOSE, "en", readings=readings({CLOSE: 0.6, OPEN: 0.4}))

    def answer(text):
        return Recognition(registry, guard, transcripts).events(text, None)[0].data

    assert answer(transcripts.text_for(doubtful))["text"] == "Did you say close or open? Please say it again."
    assert answer(transcripts.text_for(Transcript(CLOSE, "en", readings=readings({CLOSE: 0.8}))))["confidence"] == 0.8
    transcripts.text_for(Transcript(CLOSE, "en", readings=readings({CLOSE: 0.8})))
    now_s[0] += 60
    assert answer(CLOSE)["confidence"] == 1


def test_another_programs_agent_gets_no_doubtful_command(registry):
    unasked = registry.reloaded(Config(intents=[COTTAGE], actions=ACTIONS))
    text_for = Transcripts(unasked, Guard(unasked), False).text_for
    heard = [
        (OPEN, {OPEN: 0.6, CLOSE: 0.4}),
        (OPEN, {OPEN: 0.5, f"um {OPEN}": 0.45}),
        ("Who is it?", {"Who is it?": 0.3}),
    ]
    assert [text_for(Transcript(text, "en", readings=readings(some))) for text, some in heard] == [
        "",
        OPEN,
        "Who is it?",
    ]


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        ("Add frozen fish to my errands.", "frozen fish"),
        ("At frozen fish, two my errands.", "frozen fish"),
        ("Add a trip to my bank to my errands.", "a trip to my bank"),
        ("Don't add tea to my errands.", "tea"),
    ],
)
def test_a_wildcard_takes_only_its_own_words(transcript, expected):
    assert fill_wildcards(f"add {WILDCARD} to my errands", transcript) == f"add {expected} to my errands"


def test_a_sentence_is_scored_in_the_decoders_own_spelling():
    assert (
        in_the_style_of("Um, dim the red light to 20%.", "dim the Bed Light to twenty percent")
        == "Dim the bed light to 20%."
    )


@pytest.fixture(scope="module")
def doors(registry, tmp_path_factory):
    file = tmp_path_factory.mktemp("doors") / "doors.yaml"
    file.write_text(
        "intents:\n  Lock: {data: [{sentences: ['lock the {door}']}]}\n"
        "  Unlock: {data: [{sentences: ['unlock the {door}']}]}\n"
        "  Activate: {data: [{sentences: ['activate night mode']}]}\n"
        "  On: {data: [{sentences: ['turn on the {lamp}']}]}\n"
        "  Off: {data: [{sentences: ['turn off the {lamp}']}]}\n"
        "lists: {door: {values: [Cellar Door, Back Door]}, lamp: {values: [Hall Lamp, Heater]}}"
    )
    return registry.reloaded(Config(intents=[file], actions={"Lock": {"min_confidence": 1}}))


@pytest.mark.parametrize("voice", ["john", "ljspeech"])
@pytest.mark.parametrize(
    ("said", "allowed"),
    [
        ("Um, lock the cellar door.", "Lock"),
        ("And lock the back door.", "Lock"),
        ("I locked the back door.", None),
        ("Block the cellar door.", None),
        ("Deactivate night mode.", None),
        ("Turn up the heater.", None),
        ("Turn on the tall lamp.", None),
    ],
)
def test_a_spoken_near_miss_does_no_other_thing(doors, said, allowed, voice):
    commands = map(Policy().decide, spoken_intents.hear(doors, scene(0.3, said, 0.3, voice=voice)))
    assert {command.intent for command in commands} <= {allowed, None}


def test_confidence_follows_the_evidence(doors):
    clean = scene(0.3, "Turn off the heater.", 0.3)
    noisy = clean + np.random.default_rng(0).normal(0, 0.25, len(clean)).astype(np.float32)
    (clear,), (unclear,) = (spoken_intents.hear(doors, samples) for samples in (clean, noisy))
    assert (clear.intent, clear.confidence > 0.9) == ("Off", True)
    assert unclear.confidence < 0.9


def test_a_clear_unlock_is_carried_out(doors):
    (command,) = map(Policy().decide, spoken_intents.hear(doors, scene(0.3, "Unlock the back door.", 0.3)))
    assert (command.intent, command.slots) == ("Unlock", {"door": "Back Door"})


def test_a_spoken_question_gets_its_spoken_answer(doors):
    events = hear(Assistant(doors.config, doors), scene(0.4, "Jarvis, lock the back door.", 1.5, "Yes please.", 1.5))
    asked, done = only(Intent, events)
    assert (asked.intent, asked.suggestion, done.intent) == (None, "Lock", "Lock")
    assert 0.5 < asked.confidence < 1
    assert only(Reply, events)[0].text == "Did you mean: lock the Back Door?"
    assert json.loads(only(Transcript, events)[0].to_json())["readings"][0]["text"] == "lock the Back Door"


def test_text_never_outgrows_what_was_heard(registry):
    window = registry.recognizer.window(mel_power(scene(0.3, "The boat is in the bay.", 0.3)), "en")
    looped = registry.recognizer.decoder.tokens("The boat is in the bay. " * 5)
    assert window.text_of(type(window.hypothesis)(tuple(looped))).count("boat") <= 2


@needs_shared
def test_an_order_in_babble_gives_one_sentence_and_an_answer(registry):
    samples = read_audio(SHARED / "cases/order-in-babble.flac")
    assert len(registry.transcriber("en").transcribe([samples]).text) < 150
    assert [command.intent for command in spoken_intents.hear(registry, samples)] == [None]


def test_minimal_pairs_come_from_any_intents(registry):
    scripts = MinimalPairs(registry.libraries[:1], seed=0).scripts(16, 200)
    meanings = {script: meaning_of(registry.matcher.understand(script.text)) for script in scripts}
    assert all(meaning for script, meaning in meanings.items() if script.kind == "command")
    assert not any(meaning for script, meaning in meanings.items() if script.kind in ("negation", "statement"))
    assert {"opposite", "other value", "other number", "unknown value", "other verb"} <= {one.kind for one in scripts}


def test_a_fitted_scorer_gives_the_true_probabilities():
    rng = np.random.default_rng(0)
    features = [[{"fit": one} for one in pair] for pair in rng.normal(0, 1, (3000, 2))]
    odds = np.exp([[2 * first["fit"], 2 * second["fit"], 0] for first, second in features])
    winners = [rng.choice(3, p=row / row.sum()) for row in odds]
    choices = [Choice(pair, [won == 0, won == 1], won == 2) for pair, won in zip(features, winners, strict=True)]
    scorer = Scorer.from_json(json.loads(json.dumps(fit_scorer(choices, units=2, decay=1, networks=2).to_json())))
    expected = np.exp([2, 0]) / (np.exp([2, 0]).sum() + 1)
    assert scorer.probabilities([{"fit": 1}, {"fit": 0}]) == pytest.approx(expected, abs=0.04)


def test_eval_speaks_the_users_sentences_and_names_those_that_sound_alike(write, tmp_path):
    file = write(
        "intents: {On: {data: [{sentences: ['turn on the {name}']}]}}\n"
        "lists: {name: {values: [Hall Lamp, Wall Lamp, Radio]}}"
    )
    (found,) = json_events("eval", "intents", "--audio", "--sentences", 4, "--intents", file, cwd=tmp_path)
    assert found["sound_alike"] == [[1, "Hall Lamp", "Wall Lamp"]]
    assert sum(row["clips"] for row in found["outcomes"]) == 8
    assert (tmp_path / "intents-reliability.png").read_bytes().startswith(b"\x89PNG")
