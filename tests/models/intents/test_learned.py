import json
from pathlib import Path

import numpy as np
import pytest
from fakes import FakeClock

from wakeful.config import ActionConfig, Config
from wakeful.daemon.moves import Run
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.events import Reading
from wakeful.models.intents.interpretation import Policy, interpret
from wakeful.models.intents.learned.tagger import IntentTagger, model_words
from wakeful.models.intents.understanding import Understanding
from wakeful.train.data.text.requests import Labelled, Labels, Row, from_massive

WORDINGS = Path(__file__).parents[3] / "benchmarks/data/household-wordings.jsonl"
HOME = """
intents:
  TurnOn: {data: [{sentences: ["turn on [the] {name}"]}]}
  Party: {data: [{sentences: ["play some party music"]}]}
lists:
  name: {values: [fan, kitchen radio]}
"""


@pytest.fixture(scope="module")
def registry():
    return ModelRegistry(Config())


@pytest.fixture(scope="module")
def matcher(registry, tmp_path_factory):
    (home := tmp_path_factory.mktemp("home") / "home.yaml").write_text(HOME)
    return registry.reloaded(Config(intents=[home])).matcher


def done(matcher, text):
    return [(one.intent, one.slots) for one in map(Policy().decide, matcher.understand(text)) if one.intent]


def test_typed_and_transcribed_spellings_give_the_same_words():
    texts = ("Wake me at 7:30 a.m. on the 3rd.", "wake me at seven thirty a. m. on the third")
    typed, spoken = ([token.word for token in model_words(text)] for text in texts)
    assert typed == spoken
    assert [token.word for token in model_words("5 + 3")] == [token.word for token in model_words("five plus three")]


def test_most_wordings_get_their_intent_and_slots_and_hardly_a_trap_does(registry):
    """The rows name no time or number, so only their own slots are compared. A trap counts if it changes anything."""
    rows = [*map(json.loads, WORDINGS.read_text().splitlines())]
    right, wrong = [], []
    for row in (row for row in rows if row["intent"]):
        found = [
            (intent, {name: slots.get(name) for name in row["slots"]})
            for intent, slots in done(registry.matcher, row["text"])
        ]
        right.append(found == [(row["intent"], row["slots"])])
    for row in (row for row in rows if not row["intent"]):
        skills = RoomSkills(registry, FakeClock())
        dialogue = Dialogue(skills, registry.matcher, registry.answer_matcher)
        dialogue.hear(Heard("wake me at seven and set a timer for an hour"))
        before = [skill.save() for skill in skills.by_name.values()]
        output = dialogue.hear(Heard(row["text"]))
        is_changed = before != [skill.save() for skill in skills.by_name.values()]
        wrong.append(is_changed or any(isinstance(one, Run) for one in output))
    assert np.mean(right) >= 0.8
    assert np.mean(wrong) <= 0.06


@pytest.mark.parametrize(
    "text",
    [
        "don't get me up at six",
        "get me up at six unless it is Sunday",
        "get me up at six, never mind",
        "he said get me up at six",
        "skip ahead 15 seconds",
        "I'd like some jazz tomorrow",
        "I'd like some jazz on the kitchen radio",
    ],
)
def test_a_request_that_is_denied_delayed_or_about_the_home_does_nothing(matcher, text):
    assert done(matcher, "get me up at six") == [("SetAlarm", {"when": "at six"})]
    assert done(matcher, "I'd like some jazz") == [("PlayMedia", {"genre": "jazz"})]
    assert done(matcher, text) == []


def test_a_slot_may_hold_a_negation_or_a_device(matcher):
    assert done(matcher, "remind me to clean the fan") == [("SetReminder", {"task": "clean the fan"})]
    assert [intent for intent, _ in done(matcher, "play the song don't stop me now")] == ["PlayMedia"]


def test_the_users_sentences_and_their_rewordings_go_first(matcher):
    assert done(matcher, "play some party music") == [("Party", {})]
    assert done(matcher, "could you switch the kitchen radio on") == [("TurnOn", {"name": "kitchen radio"})]


def test_a_learned_command_can_be_joined_and_corrected(matcher):
    assert done(matcher, "turn on the fan and get me up at six") == [
        ("TurnOn", {"name": "fan"}),
        ("SetAlarm", {"when": "at six"}),
    ]
    (corrected,) = matcher.understand("get me up at six, no, seven")
    assert corrected.intent == "SetAlarm"
    assert corrected.values["when"].time.at.hour == 7


def test_readings_that_spell_a_name_differently_count_together(matcher):
    readings = [Reading(f"I want to hear {name}.", 0.3) for name in ("Katy Perry", "Katie Perry", "Katy Parry")]
    (command,) = map(Policy().decide, interpret(readings[0].text, readings, matcher.understand))
    assert (command.intent, command.slots) == ("PlayMedia", {"artist": "Katy Perry"})


def test_deleting_needs_more_confidence():
    intents = [
        Policy().decide(Understanding("", name, {}, 0.7, is_learned=True, effect=effect)).intent
        for name, effect in (("SetAlarm", "changes"), ("CancelAlarm", "deletes"))
    ]
    assert intents == ["SetAlarm", None]


def test_only_skills_that_are_on_and_have_no_action_of_the_users_get_requests(registry):
    def intent(config):
        return registry.reloaded(config).matcher.understand("I can barely hear the music")[0].intent

    assert intent(Config()) == "VolumeUp"
    assert intent(Config(skills={"volume": False})) is None
    assert intent(Config(actions={"VolumeUp": ActionConfig(run=["true"])})) is None


def test_a_request_much_like_the_users_own_sentence_is_left_alone(registry, write):
    content = 'intents: {Boost: {data: [{sentences: ["boost the hot water for {1..60:minutes} minutes"]}]}}'
    matcher = registry.reloaded(Config(intents=[write(content, "boost.yaml")])).matcher
    assert done(matcher, "knock fifteen minutes off the hot water boost") == []
    assert [intent for intent, _ in done(matcher, "I can barely hear the music")] == ["VolumeUp"]


def test_real_requests_are_labelled_with_their_slots():
    text = "add oat milk to my [list_name : camping] list"
    rows = [Row(text="add oat milk to my camping list", intent="lists_createoradd", slots=text)]
    (request,) = from_massive(rows, Labels.read())
    assert request.classes == ("AddToList",)
    assert {slots: request.text[start:stop] for start, stop, slots in request.spans} == {
        ("item",): "oat milk",
        ("list",): "camping",
    }


def test_the_recipe_gives_an_int8_model_that_has_learned_its_requests(registry):
    from wakeful.train.recipes.tagger import train_tagger

    requests = [
        Labelled(f"spell {word}", ("Spell",), ((6, 6 + len(word), ("word",)),)) for word in ("cat", "dog", "tree")
    ]
    requests += [Labelled(f"open {word}", ("other",)) for word in ("doors", "gates", "windows")]
    graph = train_tagger(requests, {"Spell": ["word"]}, registry.minilm.sentence_and_word_vectors, epochs=500)
    tagger = IntentTagger(registry.minilm, graph)
    spell, other = (tagger.tag(model_words(text)) for text in ("spell house", "open doors"))
    assert spell.probability > 0.5 > other.probability
    assert spell.spans == {"word": (6, 11)}


@pytest.mark.parametrize(
    ("code", "text", "intent"),
    [
        ("de", "welche Listen sind verfügbar", "ReadList"),
        ("es", "qué contiene la lista", "ReadList"),
        ("fr", "joue ne me quitte pas", "PlayMedia"),
        ("en", "What time's football?", None),
        ("en", "print the shopping list", None),
        ("en", "alarm at 8 am tomorrow, California time", None),
    ],
)
def test_new_words_pass_only_in_a_question_or_a_title(registry, code, text, intent):
    matcher = registry.reloaded(Config(language={"heard": code})).matcher
    assert [one.intent for one in matcher.understand(text, None, code)] == [intent]


def test_a_verb_in_a_new_reminders_task_does_not_make_it_a_change(matcher):
    (guess,) = matcher.understand("in kinda half an hour remind me to move the laundry")
    assert guess.is_learned and guess.suggestion == "SetReminder" and not guess.has("change")


def test_a_hedge_before_a_length_is_no_name(matcher):
    assert done(matcher, "set a timer for like ten minutes") == [("StartTimer", {"minutes": 10})]
