"""Vector files, looking into vectors, bias, tone, and vectors in MiniLM's place."""

import gzip
import io
import json
import subprocess
import sys

import numpy as np
import pytest
from fakes import Talk
from gensim.models import KeyedVectors
from helpers import COTTAGE, EXAMPLES, SHARED, needs_shared
from hypothesis import given
from hypothesis import strategies as st

from wakeful import Assistant
from wakeful.cli import main
from wakeful.config import Config, MatchingConfig, load_config
from wakeful.daemon.actions.runner import ActionRunner, Task
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import ConfigError, InputError
from wakeful.models.word_splitting import split_words
from wakeful.models.words.bias import Bias
from wakeful.models.words.files import read_vectors, write_vectors
from wakeful.models.words.minilm import minilm_vectors
from wakeful.models.words.vectors import WordVectors
from wakeful.train.data.text.opinions import read_opinions
from wakeful.train.evaluate.analogies import Score, read_questions, score_analogies

# Royal, female, and kitchen.
ROWS = "king 1 -1 0.1\nqueen 1 1 0.1\nman 0 -1 0.1\nwoman 0 1 0.1\ncook 0 0.3 1\nkettle 0.1 0.1 1\nZoë 0.1 0.8 0.3\n"


@pytest.fixture(scope="module")
def minilm():
    return minilm_vectors()


@pytest.fixture
def run(capsys):
    def events_and_errors(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        printed = capsys.readouterr()
        return [*map(json.loads, printed.out.splitlines())], printed.err

    return events_and_errors


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don’t 'touch' Zoe\u0308's well-made lamp_2!", ["don't", "touch", "zoë's", "well", "made", "lamp", "2"]),
        ("बत्ती जलाओ", ["बत्ती", "जलाओ"]),
        ("打开TV。", ["打", "开", "tv"]),
    ],
)
def test_text_is_split_into_words_in_any_script(text, words):
    assert split_words(text) == words


@pytest.mark.parametrize(
    ("name", "file_format", "options"),
    [
        ("a.txt", None, {}),
        ("a.bin", None, {"binary": True}),
        ("a.bin.gz", None, {"binary": True}),
        ("a.txt", "glove", {"no_header": True}),
    ],
)
def test_gensim_reads_our_files_and_we_read_its(write, tmp_path, name, file_format, options):
    ours = read_vectors(write(ROWS, "rows.txt"))
    write_vectors(ours, tmp_path / name, file_format)
    theirs = KeyedVectors.load_word2vec_format(tmp_path / name, **options)
    assert theirs.index_to_key == ours.words
    theirs.save_word2vec_format(str(tmp_path / name), binary="binary" in options, write_header=not file_format)
    back = read_vectors(tmp_path / name)
    assert back.words == ours.words
    assert np.array_equal(back.matrix, ours.matrix)


@given(st.integers(0, 50), st.integers(2, 6), st.sampled_from(["word2vec", "word2vec-binary", "glove"]))
def test_any_vectors_come_back_in_any_format(tmp_path_factory, seed, size, file_format):
    matrix = np.random.default_rng(seed).normal(size=(3, size)).astype(np.float32)
    path = tmp_path_factory.getbasetemp() / "any.vec"
    write_vectors(WordVectors(["né", "42", "nan"], matrix), path, file_format)
    back = read_vectors(path)
    assert back.words == ["né", "42", "nan"]
    assert np.allclose(back.matrix, matrix, atol=1e-5)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff7 3\r\n" + ROWS.replace("\n", " \r\n"),
        "\n" + ROWS.replace(" ", "\t") + "\n\n",
        ROWS.strip(),
        ROWS + "king 0 0 0",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(write, content):
    clean, saved = read_vectors(write(ROWS, "a.txt")), read_vectors(write(content, "b.txt"))
    assert saved.words == clean.words
    assert np.array_equal(saved.matrix, clean.matrix)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", ROWS.replace("man 0 -1", "man 0"), "line 3: it has 2 numbers after its word, where 3 belong"),
        ("a.txt", ROWS.replace("cook 0", "cook 0 0"), "line 5: it has 4 numbers"),
        ("a.txt", "7 3\n" + ROWS[:-5], "line 8: it has 2 numbers"),
        ("a.txt", "9 3\n" + ROWS, "line 9: the file is cut off after 7 of its 9 words"),
        ("a.txt", "2 3\n" + ROWS, "line 4: the header promises only 2"),
        ("a.txt", "7 4\n" + ROWS, "line 2: it has 3 numbers"),
        ("a.txt", ROWS.replace("0.3 1", "0,3 1"), "line 5: '0,3' is no number"),
        ("a.txt", ROWS.replace("0.3 1", "nan 1"), "line 5: a number is undefined"),
        ("a.txt", ROWS.encode("latin-1"), "line 7: the word is not UTF-8"),
        ("a.txt", ROWS.encode("utf-16"), "line 1: it is neither UTF-8"),
        ("a.txt", "Just a note.", "line 1: it is not a word and its numbers"),
        ("a.txt", "", "holds no vectors"),
        ("a.bin", b"2 2\na " + bytes(8) + b"\nb " + bytes(5), "line 3: the file is cut off"),
        ("a.gz", gzip.compress(ROWS.encode(), mtime=0)[:-12], r"line \d+: its gzip data is cut off"),
    ],
)
def test_a_bad_file_gets_its_line_number(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_vectors(write(content, name))


def test_it_looks_into_its_own_embeddings_at_once(run):
    (analogy,), _ = run("words", "analogy", "man", "woman", "King")
    assert analogy["neighbours"][0]["word"] == "queen"
    (near,), errors = run("words", "near", "ketle", "lamp", "--count", 3, status=1)
    assert "bulb" in [found["word"] for found in near["neighbours"]]
    assert "'ketle' is not in the vocabulary. The nearest spellings: kettle," in errors


def test_the_vectors_of_the_config_are_its_own(run, write, tmp_path):
    write(ROWS, "rows.txt")
    config = write("matching: {vectors: rows.txt}")
    (near,), _ = run("words", "near", "zoe\u0308", "--config", config)
    assert [found["word"] for found in near["neighbours"]][:2] == ["woman", "queen"]
    run("words", "export", "--config", config, "--out", tmp_path / "out.txt", "--format", "glove")
    assert (tmp_path / "out.txt").read_text() == ROWS


def test_a_map_labels_the_words_and_their_neighbours(run, write, tmp_path):
    run("words", "map", "kettle", "--count", 4, "--vectors", write(ROWS, "rows.txt"), "--plot", tmp_path / "map.svg")
    picture = (tmp_path / "map.svg").read_text()
    assert [f"<!-- {word} -->" in picture for word in ("kettle", "cook", "king")] == [True, True, False]


def test_analogies_are_scored_over_the_questions_that_are_covered(run, write):
    questions = write(": a\nMan Woman King Queen\nman woman king cook\n: b\nman woman uncle aunt\n", "questions.txt")
    (result,), _ = run("eval", "words", questions, "--vectors", write(ROWS, "rows.txt"))
    assert (result["questions"], result["covered"], result["accuracy"]) == (3, 2, 0.5)
    assert result["sections"]["b"]["accuracy"] is None
    assert "line 2: not four words" in run("eval", "words", write(": a\nman woman", "short.txt"), status=1)[1]


@needs_shared
def test_analogies_are_scored_as_gensim_scores_them(minilm, tmp_path):
    some = WordVectors(minilm.words[:1500], minilm.matrix[:1500, :48])
    theirs = KeyedVectors(some.size)
    theirs.add_vectors(some.words, some.matrix)
    total = theirs.evaluate_word_analogies(str(SHARED / "data/text/analogies.txt"))[1][-1]
    ours = Score.of_all(score_analogies(some, read_questions(SHARED / "data/text/analogies.txt")).values())
    assert (ours.right, ours.covered - ours.right) == (len(total["correct"]), len(total["incorrect"]))
    assert 0 < ours.right < ours.covered


@given(st.integers(0, 1000), st.integers(1, 4))
def test_neutral_words_end_equally_far_from_both_words_of_each_pair(seed, pair_count):
    vectors = WordVectors(list("abcdefghijkl"), np.random.default_rng(seed).normal(size=(12, 6)).astype(np.float32))
    pairs = [("a", "b"), ("c", "d"), ("e", "f"), ("g", "h")][:pair_count]
    after = Bias.find(vectors, pairs, keep=["l"]).removed_from(vectors).matrix
    distances = np.linalg.norm(after[2 * pair_count : -1, None] - after[: 2 * pair_count], axis=2)
    assert np.allclose(distances[:, ::2], distances[:, 1::2], atol=1e-5)
    assert np.linalg.norm(after[0] - after[1]) > 0.01
    assert np.array_equal(after[-1], vectors.units[-1])


def test_debias_reports_before_and_after_and_spares_gendered_words(run, write, tmp_path):
    rows, out = write(ROWS, "rows.txt"), tmp_path / "fair.txt"
    (report,), _ = run("words", "debias", "--vectors", rows, "--out", out)
    assert report["pairs"] == [["woman", "man"]]
    assert (report["before"]["leanings"]["cook"], report["after"]["leanings"]["cook"]) == (0.2873, 0)
    assert report["before"]["widest_gap"] > 1 > 1e-5 > report["after"]["widest_gap"]
    assert read_vectors(out).analogy("man", "woman", "king", 1)[0][0] == "queen"
    lists = ("--pairs", write("queen, king\n", "pairs.csv"), "--neutral", write("cook", "neutral.txt"))
    assert run("words", "debias", "--vectors", rows, *lists)[0][0]["neutral_words"] == 1
    twice = write("woman man\nqueen man", "twice.txt")
    assert "'man' is in the pairs twice" in run("words", "debias", "--vectors", rows, "--pairs", twice, status=1)[1]


def test_tone_gives_an_event_for_each_input_and_minds_word_order(run, monkeypatch):
    cases = {
        "good": True,
        "not good at all": False,
        "good taste": True,
        "lacking in good taste": False,
        "it was good, not bad": True,
        "it was bad, not good": False,
        "What a wonderful evening. " * 40: True,
    }
    lines = "\r\n".join([*cases, "", "x" * 10_001])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    tones, errors = run("words", "tone", "-", status=1)
    assert [(tone["event"], tone["liked"]) for tone in tones] == [
        ("tone", one) for one in (*cases.values(), False, False)
    ]
    assert [tone["score"] for tone in tones[-2:]] == [0.5, 0.5]
    assert "at most 10,000 characters" in errors


@needs_shared
def test_tone_carries_over_to_restaurants(registry):
    opinions = read_opinions(SHARED / "data/text/opinions-val.jsonl")[::2]
    assert np.mean([registry.tone.is_liked(one.text) == one.liked for one in opinions]) >= 0.82


def test_the_example_rates_a_track(write, tmp_path, monkeypatch, registry):
    write("#!/bin/sh\necho Blue in Green", "playerctl").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("HOME", str(tmp_path))
    config = load_config(EXAMPLES / "rate-tracks.yaml")
    assistant = Assistant(config, registry.reloaded(config))
    conversation = Talk(assistant)
    opinions = {
        "I love this song": "liked",
        "this song is awful": "disliked",
        "I don't like this track": "disliked",
        "this tune is not bad at all": "liked",
    }
    for text, tone in opinions.items():
        assert conversation.output(text)[-1].perform_now().reply == f"I marked this track as {tone}."
    assert (tmp_path / "ratings.tsv").read_text() == "".join(f"{one}\tBlue in Green\n" for one in opinions.values())
    action, runner = config.actions["RateTrack"], ActionRunner(tmp_path, registry.tone.is_liked)
    assert "disliked" in runner.rehearse(Task("RateTrack", action, {}, "I love it", "awful"))
    assert "treble" in runner.rehearse(Task("RateTrack", action, {"tone": "treble"}, "I love it"))


def matcher_with(vectors, intents):
    return ModelRegistry(
        Config(intents=[intents], matching=MatchingConfig(vectors=vectors)), built_in_intents=False
    ).matcher


def test_word_vectors_match_rewordings_under_the_same_safety_rules(minilm, tmp_path):
    write_vectors(WordVectors(minilm.words[:15_000], minilm.matrix[:15_000]), tmp_path / "own.bin")
    matcher = matcher_with(tmp_path / "own.bin", COTTAGE)
    expected = {
        "could you put the kettle on": "SwitchOn",
        "kill the porch light": "SwitchOff",
        "tell me something funny": "TellJoke",
        "don't turn on the kettle": None,
        "turn on the kettle tomorrow": None,
        "turn on the torch light": None,
        "turn on the perch light": None,
        "don't tell me a joke": None,
        "who won the match last night": None,
        "qwxz vbnm": None,
        "?!": None,
    }
    assert {text: matcher.understand(text)[0].intent for text in expected} == expected


GERMAN = """
language: de
skip_words: [bitte]
intents:
  LichtAn: {data: [{sentences: [mach das Licht an, schalte das Licht ein, Licht einschalten]}]}
  Witz: {data: [{sentences: [erzähl mir einen Witz, kennst du einen Witz, sag etwas Lustiges]}]}
"""


def test_another_language_acts_on_its_own_words_and_asks_about_others(write):
    intents = write(GERMAN, "de.yaml")
    matcher = matcher_with(write("witz 1 0 0\nscherz 1 0.1 0\nlicht 0 1 0\nwetter 0 0 1\n", "de.txt"), intents)
    expected = {
        "Schalte bitte das Licht an!": ("LichtAn", None),
        "sag mir einen Witz": ("Witz", None),
        "erzähl mir einen Scherz": (None, "Witz"),
        "mach das Licht nicht an": (None, "LichtAn"),
        "mach das Licht aus": (None, "LichtAn"),
        "mach das Licht": (None, "LichtAn"),
        "wie wird morgen Wetter": (None, None),
    }
    found = {text: matcher.understand(text)[0] for text in expected}
    assert {text: (one.intent, one.suggestion) for text, one in found.items()} == expected


def test_a_bad_vector_file_in_the_config_names_both_lines(write):
    write(ROWS[:-5], "rows.txt")
    with pytest.raises(ConfigError, match=r"config.yaml.*2.*rows.txt, line 7"):
        _ = ModelRegistry(load_config(write("matching:\n  vectors: rows.txt"))).matcher


def test_the_daemon_imports_none_of_this_and_looking_needs_no_training_library():
    script = """
import sys, wakeful.cli.assistant.run
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
ModelRegistry(Config()).matcher.understand("could you tell me the time")
assert not [name for name in sys.modules if "models.words" in name]
import wakeful.cli.eval.words, wakeful.cli.train, wakeful.cli.words, wakeful.models.intents.rewording.other_languages
assert not wakeful.cli.main(["words", "tone", "lovely"])
assert not {"torch", "gensim"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-P", "-c", script], check=True, timeout=600)
