"""Requests in other languages. Where a test gives the translation, it stands for whatever a model might write."""

import subprocess

import pytest
from fakes import Talk
from helpers import COTTAGE, hear, only, scene

from wakeful import Assistant, Intent, Reply
from wakeful.config import Config
from wakeful.daemon.actions.runner import ActionRunner
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.moves import Run
from wakeful.daemon.skills.catalog import enabled_skills, skill_sentences
from wakeful.errors import ModelError
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.translate.translator import Translator

RUN = {"run": ["true"]}


@pytest.fixture
def does(assistant, monkeypatch):
    actions = {"SwitchOn": RUN, "SetHeating": RUN, "OpenGate": {"confirm": True}}
    config = Config(language={"heard": "de"}, intents=[COTTAGE], actions=actions, fallback=RUN)
    talk = Talk(assistant, config)
    monkeypatch.setattr(ActionRunner, "perform", lambda _, task: task)

    def tasks(text, english):
        done = [run.perform(None) for run in only(Run, talk.output(text, english))]
        return [(task.intent, *(task.slots.values() or [task.text])) for task in done]

    return tasks


def test_a_translation_is_matched_with_its_rewordings(does):
    assert does("Mach das Radio an.", "Put the radio on.") == [("SwitchOn", "Radio")]
    assert does("Heizung im Dachboden auf 19 Grad", "Set the attic heating to nineteen degrees") == [
        ("SetHeating", "Attic", 19)
    ]


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Mach das Radio nicht an.", "Don't turn on the radio."),
        ("Mach das Radio nicht an.", "Turn on the radio."),
        ("Mach das Radio an, wenn ich komme.", "Turn on the radio."),
        ("Mach morgen das Radio an.", "Turn on the radio tomorrow."),
        ("Heizung im Dachboden auf 19 Grad", "Set the attic heating to 21 degrees"),
        ("Wer hat das gemalt?", "Who painted that?"),
    ],
)
def test_what_is_unsafe_or_unknown_goes_to_the_fallback_as_it_was_said(does, text, english):
    assert does(text, english) == [("fallback", text)]


@pytest.mark.parametrize(
    ("answer", "english", "opens"),
    [
        ("Ja, bitte.", "", True),
        ("Moment mal", "Okay.", False),
        ("Nein.", "Yes.", False),
        ("Bloß nicht", "Okay", False),
    ],
)
def test_only_a_yes_confirms(does, answer, english, opens):
    assert does("Öffne das Seitentor.", "Open the side gate.") == []
    assert does(answer, english) == [("OpenGate", "Side Gate")] * opens


@pytest.mark.parametrize(
    ("language", "text", "intent", "slots"),
    [
        ("de", "Wie spät ist es?", "GetTime", {}),
        ("de", "Stell bitte einen Timer auf eine Stunde und 5 Minuten.", "StartTimer", {"hours": 1, "minutes": 5}),
        ("de", "Lautstärke auf 40%.", "SetVolume", {"volume": 40}),
        ("fr", "Quelle heure est-il ?", "GetTime", {}),
        ("fr", "Mets un minuteur de vingt et une minutes.", "StartTimer", {"minutes": 21}),
    ],
)
def test_built_in_intents_have_german_and_french_sentences(language, text, intent, slots):
    found = TemplateMatcher(skill_sentences(enabled_skills(Config()), language)).match(text)
    assert (found.intent, found.slots) == (intent, slots)


def test_whisper_translates_a_spoken_command_where_no_text_model_can_be_had(write, tmp_path, monkeypatch):
    def offline(*_):
        raise ModelError("Cannot download it.")

    monkeypatch.setattr(Translator, "translate", offline)
    write(
        "intents: {Thank: {data: [{sentences: ['(thanks|thank you) [{how}]']}]}}\nlists: {how: {wildcard: true}}",
        "own.yaml",
    )
    config = write("language: {heard: fr, reply: fr}\nintents: [own.yaml]\nactions: {Thank: {say: {fr: De rien.}}}")
    subprocess.run(["espeak-ng", "-v", "fr", "-s", "140", "-w", tmp_path / "fr.wav", "Merci beaucoup."], check=True)
    events = hear(Assistant.from_config(config), scene(0.5, "Jarvis", 1.0, read_audio(tmp_path / "fr.wav"), 1.0))
    assert [event.intent for event in only(Intent, events)] == ["Thank"]
    assert [(event.text, event.language) for event in only(Reply, events)] == [("De rien.", "fr")]
