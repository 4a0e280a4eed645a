import io
import json
import subprocess
import sys
import weakref
from functools import cache

import numpy as np
import pytest
from helpers import scene, write_wav
from hypothesis import given
from hypothesis import strategies as st
from sound_server import wait_until

from wakeful.cli import main
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError, ModelError
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store import fetcher
from wakeful.models.store.cache import location
from wakeful.models.store.catalog import CATALOG, marian_source
from wakeful.models.translate.sentences import cut_to_fit, split_sentences
from wakeful.models.translate.translator import Translator
from wakeful.models.voice.piper import PiperVoice
from wakeful.models.voice.speaking import Voice
from wakeful.train.data.text.pairs import read_pairs
from wakeful.train.evaluate.translation import mark

piper = cache(PiperVoice)


@pytest.fixture
def run(capsys, monkeypatch, registry):
    for loaded in ("translator", "recognizer"):  # once a session, and not for each command
        monkeypatch.setattr(ModelRegistry, loaded, getattr(registry, loaded))

    def events(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return events


@pytest.fixture
def offline(monkeypatch):
    """The names of the models that were asked for."""
    asked = []

    def fetch(source):
        asked.append(source.name)
        raise ModelError(f"Cannot download {source.name}.")

    monkeypatch.setattr(fetcher, "fetch", fetch)
    return asked


def test_lines_are_translated_in_order(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\nGood morning.\n")))
    events = run("translate", "I like dogs.", "-", "--to", "de")
    assert [(event["text"], event["language"]) for event in events] == [
        ("Ich mag Hunde.", "de"),
        ("", "de"),
        ("Guten Morgen.", "de"),
    ]


def test_names_odd_letters_and_paragraphs_survive(registry):
    text = "Søren is here. The Porch Light is new.\n\nThank you."
    (found,) = registry.translator.candidates(text, "en", "fr", BeamOptions(), keep=["Porch Light"])
    first, second = found.text.split("\n\n")
    assert "Søren est" in first
    assert "Porch Light est" in first
    assert "merci" in second.lower()


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ["Dr. J. Smith paid $3.50, e.g. in cash. ", 'He said "No." ', "Why?\n\n", "milk\n", "eggs"]),
        ("en", ["This line was wrapped by an editor in the\nmiddle of its sentence.\n", "Yes."]),
        ("de", ["Am 3. Mai kommt er. ", "Gut!"]),
        ("zh", ["他说：“好。”", "你呢？", "我也是"]),
    ],
)
def test_sentences(language, sentences):
    expected = [(" ".join(one.split()), one[len(one.rstrip()) :]) for one in sentences]
    assert split_sentences("".join(sentences), language) == expected


@given(st.text('aB1 ,.!\n。字"', max_size=60))
def test_cutting_loses_nothing(text):
    parts = [part for one, _ in split_sentences(text, "en") for part in cut_to_fit(one, lambda part: len(part) <= 8)]
    assert all(0 < len(part) <= 8 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_the_best_come_with_scores_that_follow_alpha(run):
    plain, normalized = (
        run("translate", "It was too late.", "--to", "de", "--best", 5, "--alpha", alpha)[0] for alpha in (0, 1)
    )
    for event in (plain, normalized):
        scores = [one["score"] for one in event["best"]]
        assert len({one["text"] for one in event["best"]}) == 5
        assert scores == sorted(scores, reverse=True)
        assert event["text"] == event["best"][0]["text"]
    assert plain["best"][0]["score"] < 3 * normalized["best"][0]["score"] < 0


def test_speech_is_translated(run, tmp_path):
    (event,) = run("translate", "--audio", write_wav(tmp_path / "a.wav", scene("The house is small.")), "--to", "fr")
    assert "maison" in event["text"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["Hello", "--to", "sw"], "en to de, fr, ro"),
        (["Hallo", "--from", "de", "--to", "fr"], "opus-mt-de-en. Without it there is en to de, fr, ro"),
        (["Hallo", "--to", "en"], "--from"),
        (["Hello", "--to", "de", "--model", "nonesuch"], "opus-mt-zh-en or a folder"),
        (["Hello", "--to", "de", "--beam", "1", "--best", "2"], "Raise --beam"),
        (["a" * 10_001, "--to", "de"], "10,000 characters"),
    ],
)
def test_limits_and_unknown_pairs(arguments, told, offline, capsys):
    assert main(["translate", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert told in line


def test_an_idle_model_leaves_memory():
    translator = Translator(idle_s=0.05)
    model = weakref.ref(translator.model(translator.pairs.route("en", "de")[0]))
    wait_until(lambda: model() is None, 120)


def test_the_daemon_does_not_wait_for_a_download_or_repeat_a_failed_one(offline):
    eager, source = fetcher.Fetcher(), marian_source("opus-mt-xx-yy")
    eager.waits = False

    def fault():
        with pytest.raises(ModelError) as caught:
            eager.get(source)
        return str(caught.value)

    assert "being downloaded" in fault()
    wait_until(lambda: "Cannot download" in fault(), 120)
    assert offline == ["opus-mt-xx-yy"]


TABLES = {
    "a-en-de.tsv": 'Yes, I do.\tJa.\n"Go," he said.\t„Geh“, sagte er.\n',
    "de-en.tsv": '1\tJa.\t2\tYes, I do.\n3\t„Geh“, sagte er.\t4\t"Go," he said.\n',
    "plain.csv": '"Yes, I do.",Ja.\n"""Go,"" he said.","„Geh“, sagte er."',
    "excel.csv": "\ufeffMy pairs;;\r\nid;German;English\r\n1;Ja.;Yes, I do.\r\n;;\r\n"
    '2;„Geh“, sagte er.;"""Go,"" he said."\r\n',
    "roles.txt": 'Translation\tSource text\nJa.\tYes, I do.\n\n„Geh“, sagte er.\t"""Go,"" he said."\n',
}


@pytest.mark.parametrize("name", TABLES)
def test_pairs_load_as_people_save_them(write, name):
    table = read_pairs(write(TABLES[name], name), "en", "de")
    assert table.pairs == [("Yes, I do.", "Ja."), ('"Go," he said.', "„Geh“, sagte er.")]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Hi.,Hallo.\nYes, I do.,Ja.\n", "line 2"),
        ("Hi.\nBye.\n", "no pairs"),
        ("en,fr\nHi.,Salut.", "no column for 'de'"),
    ],
)
def test_unclear_pairs_are_refused(write, text, told):
    with pytest.raises(InputError, match=told):
        read_pairs(write(text, "pairs.csv"), "en", "de")


def test_evaluation(run, write):
    pairs = (
        "en,de\nThe house is small.,Das Haus ist klein.\nI like dogs and I like cats.,Hunde und Katzen gefallen mir.\n"
    )
    (result,) = run("eval", "translate", write(pairs, "pairs.csv"), "--beams", 1)
    short, long = result["by_length"]
    assert (short["length"], short["bleu"], short["chrf"]) == ("1-5", 100, 100)
    assert long["bleu"] < result["bleu"] < 100
    assert [row["beam"] for row in result["by_beam"]] == [1, 4]
    assert (result["model_share"], result["search_share"]) == (1, 0)


def test_what_a_wider_beam_finds_is_the_searchs_fault(registry):
    text = "The problem is I don't have time for it."
    wide = registry.translator.translate(text, "en", "de", BeamOptions(8))
    assert mark(registry.translator, (text, wide), "en", "de", BeamOptions(1)).fault == "search"


def test_a_damaged_model_gives_one_trouble(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    location(CATALOG["t5-small"]).mkdir(parents=True)
    translator = Translator()
    for _ in range(2):
        with pytest.raises(ModelError):
            translator.translate("Good morning.", "en", "de")
    (trouble,) = translator.take_troubles()
    assert "en to de" in trouble
    assert "wakeful models --repair" in trouble
    assert translator.take_troubles() == []


def test_say_writes_speech(tmp_path, registry, monkeypatch, steady_voice):
    monkeypatch.setattr(ModelRegistry, "voice", Voice(piper()))
    assert main(["say", "It is 3:05 PM. [[ Goodbye ]]", "--out", str(tmp_path / "en.wav")]) == 0
    heard = registry.transcriber("en").transcribe([read_audio(tmp_path / "en.wav")]).text.lower()
    assert "3" in heard or "three" in heard
    assert "bye" in heard


def test_the_voice_is_pipers_where_there_is_one_and_else_espeaks(tmp_path, offline):
    voice = Voice(piper(), {"de": "de_DE-nobody-low", "fr": "john"})
    subprocess.run(["espeak-ng", "-v", "de", "-w", tmp_path / "own.wav", "Es ist ein Uhr."], check=True)
    own_s = len(read_audio(tmp_path / "own.wav")) / 16_000
    (german,) = voice.speak("Es ist 1 Uhr.", "de")
    assert len(german) / voice.rate_hz == pytest.approx(own_s, abs=0.01)
    assert offline == ["piper-de_DE-nobody-low"]
    assert len([*voice.speak("Oui. Non.", "fr")]) == 2  # Piper goes a sentence at a time
    assert np.abs(next(voice.speak("你好", "zh"))).max() > 0.1
