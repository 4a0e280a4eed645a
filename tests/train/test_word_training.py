"""Training word vectors and the tone model."""

import gzip
import json
import random
import tracemalloc
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from wakeful.cli import main
from wakeful.models.words.files import read_vectors
from wakeful.models.words.tone import ToneModel
from wakeful.train.data.text.opinions import Opinion, negations_of
from wakeful.train.data.text.word_corpus import BREAK, WordCorpus
from wakeful.train.export.graphs import tone_graph
from wakeful.train.recipes.glove import pairs_in
from wakeful.train.recipes.tone import ToneNetwork
from wakeful.train.recipes.window_model import windows_in
from wakeful.train.recipes.words import METHODS

TOPICS = [
    ("kettle toaster oven grill", "heat warm start preheat", "kitchen breakfast dinner lunch"),
    ("jazz blues reggae opera", "play queue shuffle hum", "speaker radio headphones stereo"),
    ("roses tulips ferns herbs", "water prune plant feed", "garden greenhouse balcony patio"),
]


def household_text(lines, topics=TOPICS):
    rng = random.Random(0)
    drawn = ([rng.choice(words.split()) for words in rng.choice(topics)] for _ in range(lines))
    return "".join(f"{verb.title()} the {thing} for {place}.\n" for thing, verb, place in drawn)


def trained(tmp_path, text, *flags, out="out.txt"):
    (tmp_path / "text.txt").write_text(text)
    arguments = ("train", "words", tmp_path / "text.txt", "--out", tmp_path / out, "--threads", 1, *flags)
    assert main([*map(str, arguments)]) == 0
    return read_vectors(tmp_path / out)


def test_with_json_it_prints_one_event_and_nothing_else(tmp_path, capsys):
    vectors = trained(tmp_path, household_text(200), "--size", 8, "--epochs", 1, "--json")
    expected = {"event": "trained", "subject": "words", "file": str(tmp_path / "out.txt"), "size": 8}
    assert json.loads(capsys.readouterr().out) == expected | {"words": len(vectors)}


def topic_of(word):
    return next((at for at, topic in enumerate(TOPICS) if word in " ".join(topic).split()), None)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_learns_which_words_go_together_and_adds_new_ones(tmp_path, capsys, method):
    flags = ("--method", method, "--epochs", 20)
    first = trained(tmp_path, household_text(1500), *flags, "--size", 16)
    assert (first.words[:2], first.size) == (["the", "for"], 16)
    assert "100%" in capsys.readouterr().err
    things = " ".join(topic[0] for topic in TOPICS).split()
    assert [topic_of(first.near(thing, 1)[0][0]) for thing in things] == [*map(topic_of, things)]

    topics = [(f"{TOPICS[0][0]} samovar", *TOPICS[0][1:]), (f"{TOPICS[1][0]} fado", *TOPICS[1][1:])]
    more = trained(tmp_path, household_text(600, topics), *flags, "--start", tmp_path / "out.txt", out="more.txt")
    assert (more.words[:-2], set(more.words[-2:])) == (first.words, {"samovar", "fado"})
    assert [topic_of(more.near(word, 1)[0][0]) for word in ("samovar", "fado")] == [0, 1]
    assert np.array_equal(more.matrix[more.row("roses")], first.matrix[first.row("roses")])
    assert more.units[more.row("oven")] @ first.units[first.row("oven")] > 0.9


@pytest.mark.parametrize("method", METHODS)
def test_a_seed_gives_the_same_vectors_even_from_a_scrap(tmp_path, method):
    flags = ("--method", method, "--epochs", 2, "--size", 4)
    first, again, other = (trained(tmp_path, "Feed the cat.\nHi", *flags, "--seed", seed).matrix for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def passages_of(corpus):
    rows = np.concatenate([*corpus.blocks(np.random.default_rng(0))])
    return [
        one.strip()
        for one in " ".join("|" if row == BREAK else corpus.words[row] for row in rows).split("|")
        if one.strip()
    ]


def test_a_line_is_a_passage_unless_it_is_wrapped_or_indented(write, tmp_path):
    wrapped = "This line was wrapped by an editor at about seventy letters and so\r\ngoes on."
    text = f"\ufeffLights on\r\nKettle,\r\n  n. a pot\r\n\r\n  Apart\r\n{wrapped}"
    corpus = WordCorpus([write(gzip.compress(text.encode()), "text.gz")], tmp_path / "spool")
    corpus.keep_words(1)
    assert passages_of(corpus) == ["lights on", "kettle n a pot", "apart", " ".join(wrapped.lower()[:-1].split())]


def test_one_long_line_is_streamed_with_no_word_cut(write, tmp_path):
    def peak_bytes(times):
        path = write("kettle toaster oven " * times, "text.txt")
        tracemalloc.start()
        corpus = WordCorpus([path], tmp_path / "spool")
        corpus.keep_words(1)
        seen = sum(int((rows != BREAK).sum()) for rows in corpus.blocks(np.random.default_rng(0)))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (corpus.counts.tolist(), seen) == ([times] * 3, 3 * times)
        return peak

    assert peak_bytes(120_000) < 1.5 * peak_bytes(12_000)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Zoë's café".encode("latin-1"), "is not UTF-8 text"),
        ("feed the cat".encode("utf-16"), "is not UTF-8 text"),
        ("... ?", "too few words"),
    ],
)
def test_bad_text_gets_a_message_and_leaves_the_old_vectors(write, capsys, content, message):
    out = write("old 1 2\n", "out.txt")
    assert main(["train", "words", str(write(content, "text.txt")), "--out", str(out)]) == 1
    assert message in capsys.readouterr().err
    assert out.read_text() == "old 1 2\n"


@given(st.lists(st.integers(BREAK, 3), min_size=1, max_size=25), st.integers(1, 5))
def test_pairs_and_windows_stay_within_their_passage(rows, window):
    counts, windows, before = Counter(), [], []
    for row in rows:
        if row != BREAK:
            for distance, other in enumerate(before[::-1][:window], 1):
                counts[min(row, other) << 32 | max(row, other)] += 1 / distance
            windows.append([*([9] * window + before)[-window:], row])
        before = [] if row == BREAK else [*before, row]
    assert dict(pairs_in(np.array(rows), window).tolist()) == pytest.approx(dict(counts))
    assert windows_in(np.array(rows), window, padding=9).tolist() == windows


@pytest.mark.parametrize("gru_width", [0, 16])
def test_the_tone_graphs_agree_with_torch(registry, gru_width):
    torch.manual_seed(0)
    network = ToneNetwork(384, gru_width).eval()
    texts = [registry.minilm.word_vectors(text) for text in ("fine", "not what I had hoped for", "a joy to use")]
    expected = network([*map(torch.tensor, texts)]).tolist()
    for int8, tolerance in ((False, 1e-5), (True, 0.01)):
        model = ToneModel(registry.minilm, tone_graph(network, int8))
        assert [*map(model.logit, texts)] == pytest.approx(expected, abs=tolerance)


def test_only_short_and_one_sided_opinions_are_negated():
    assert negations_of(Opinion(text="The mic is great.", liked=True))[0] == Opinion(
        text="The mic is not great.", liked=False
    )
    assert not negations_of(Opinion(text="It is cheap but it isn't good.", liked=False))


def test_the_tone_recipe_compares_both_and_writes_the_better(write, tmp_path, capsys, registry):
    words = {True: "great lovely superb excellent", False: "awful dreadful terrible poor"}
    lines = [
        Opinion(text=f"{thing}: {word}", liked=liked).model_dump_json()
        for thing in ("sound", "plot")
        for liked in words
        for word in words[liked].split()
    ]
    out = tmp_path / "tone.onnx"
    assert main(["train", "tone", str(write("\n".join(lines), "opinions.jsonl")), "--out", str(out)]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[2:4]] == ["average", "GRU"]
    assert [*map(ToneModel(registry.minilm, out).is_liked, ("wonderful", "horrible"))] == [True, False]
