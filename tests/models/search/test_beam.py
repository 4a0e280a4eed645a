"""The beam search against exhaustive search, on a small random decoder that runs on onnxruntime with its cache."""

import itertools
import sys
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakeful.models.search.beam import Beam, BeamOptions, beam_search, search_together
from wakeful.models.search.decoder import AttentionDecoder
from wakeful.models.store.decoder_graph import DecoderPorts
from wakeful.models.store.graph import Graph
from wakeful.models.store.session import open_session

START, END, WORDS, WIDTH = 0, 1, (2, 3, 4), 8


@cache
def small_decoder():
    rng, graph = np.random.default_rng(0), Graph(int8=False)
    ports = DecoderPorts(graph, 1, WIDTH)

    def weights(outputs):
        return rng.normal(0, 0.4, (outputs, WIDTH)).astype(np.float32)

    stream = graph.op("Add", graph.embed(2 * weights(5), ports.tokens), graph.embed(weights(8), ports.positions))
    mixed = ports.attend_to_past(0, graph.linear(stream, weights(3 * WIDTH)), ports.causal_bias)
    stream = graph.op("Add", stream, mixed)
    mixed, attention = ports.attend_to_memory(0, stream)
    graph.output("logits", graph.linear(graph.op("Add", stream, mixed), weights(5)))
    graph.output("attention", attention)
    return AttentionDecoder(open_session(graph.serialize()))


def start_for(seed, states=3):
    keys, values = np.random.default_rng(seed).normal(0, 2, (2, 1, 1, states, WIDTH)).astype(np.float32)
    memory = {"memory_keys_0": keys, "memory_values_0": values, "memory_bias": np.zeros(states, np.float32)}
    return small_decoder().start(memory, [START])


def exhaustive(start, max_tokens, alpha):
    """Every sentence with its score, best first. The search bans a fifth repeat, so it needs max_tokens under 5."""
    sentences = [(*words, END) for length in range(max_tokens + 1) for words in itertools.product(WORDS, repeat=length)]
    scores = small_decoder().score(start, sentences)
    return sorted(((one.sum() / len(one) ** alpha, tokens) for one, tokens in zip(scores, sentences, strict=True)))[
        ::-1
    ]


@given(st.integers(0, 10**6), st.integers(1, 4), st.floats(0, 2), st.integers(1, 4))
def test_an_unbounded_beam_equals_exhaustive_search(seed, max_tokens, alpha, best):
    start, options = start_for(seed), BeamOptions(sys.maxsize, alpha, np.inf, sys.maxsize, best)
    found = beam_search(small_decoder(), start, END, max_tokens, options, banned=[START])[:best]
    expected = exhaustive(start, max_tokens, alpha)
    scores = [options.normalized(one.log_probability, len(one.tokens)) for one in found]
    assert scores == pytest.approx([score for score, _ in expected[:best]], abs=1e-4)
    true_scores = {tokens: score for score, tokens in expected}
    assert scores == pytest.approx([true_scores[one.tokens] for one in found], abs=1e-4)


@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(1, 5), st.integers(1, 7)), min_size=2, max_size=4))
def test_beams_that_are_searched_together_find_what_each_finds_alone(cases):
    starts = {Beam(END, most, BeamOptions(), [START]): start_for(seed, states) for seed, states, most in cases}
    search_together(small_decoder(), starts)
    for (beam, start), (_, _, most) in zip(starts.items(), cases, strict=True):
        found, alone = beam.finished[0], beam_search(small_decoder(), start, END, most, BeamOptions(), [START])[0]
        assert found.tokens == alone.tokens
        assert found.log_probability == pytest.approx(alone.log_probability, abs=1e-4)
        assert np.allclose(found.attention, alone.attention, atol=1e-4)


def test_a_beam_of_one_is_greedy_and_can_miss_the_best():
    missed = 0
    for start in map(start_for, range(20)):
        state, tokens = start, []
        while END not in tokens:
            tokens.append(END if len(tokens) == 4 else 1 + int(state.logits[0, -1, 1:].argmax()))
            state = small_decoder().advance(state, np.array([tokens[-1:]]))
        (found,) = beam_search(small_decoder(), start, END, 4, BeamOptions(1), banned=[START])
        assert list(found.tokens) == tokens
        missed += found.tokens != exhaustive(start, 4, 0.7)[0][1]
    assert missed
