"""Parakeet's converter and searches, on a tiny random model that `transformers` runs too."""

import json

import numpy as np
import pytest
import torch
from hassil import Intents
from transformers import ParakeetFeatureExtractor, ParakeetForTDT, ParakeetTDTConfig

from wakeful.errors import ModelError
from wakeful.models.scorer import Scorer
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.parakeet import search
from wakeful.models.speech.parakeet.features import normalized_log_mel
from wakeful.models.speech.parakeet.graphs import convert
from wakeful.models.speech.parakeet.networks import ParakeetEncoder, Transducer, Written
from wakeful.models.speech.parakeet.recognizer import ParakeetRecognizer
from wakeful.models.speech.parakeet.vocabulary import Vocabulary
from wakeful.models.speech.readings.decisive import differs_in_endings
from wakeful.models.speech.readings.names import with_names
from wakeful.models.store.cache import StoredModel, write_checksums
from wakeful.train.recipes.scorers import Choice, fit_scorer

PIECES = list("abcdefg")
BLANK = len(PIECES)


def noise(length):
    rng = np.random.default_rng(0)
    return (rng.standard_normal(length) * np.repeat(rng.random(length // 800 + 1), 800)[:length] / 9).astype("f")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    torch.manual_seed(0)
    encoder = {"hidden_size": 128, "intermediate_size": 1024, "num_hidden_layers": 2, "num_mel_bins": 128}
    encoder |= {"num_attention_heads": 4, "num_key_value_heads": 4, "subsampling_conv_channels": 8}
    encoder |= {"attention_bias": False, "convolution_bias": False, "scale_input": False}
    config = ParakeetTDTConfig(
        encoder_config=encoder, vocab_size=BLANK + 1, blank_token_id=BLANK, decoder_hidden_size=32, pad_token_id=BLANK
    )
    model, folder = ParakeetForTDT(config).eval(), tmp_path_factory.mktemp("parakeet")
    for name, tensor in model.state_dict().items():  # no norm or bias may stay at a value that hides a mistake
        if tensor.ndim > 1:
            tensor.normal_(0, 1.5 * tensor[0].numel() ** -0.5)
        elif tensor.ndim:
            tensor.uniform_(*((0.5, 1.5) if name.endswith(("weight", "var")) else (-0.2, 0.2)))
    model.save_pretrained(folder)
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {one: at for at, one in enumerate(PIECES)}}}))
    return model, {path.name: path for path in folder.iterdir()}


def converted(files, folder, int8):
    convert(files, folder, int8)
    write_checksums(folder)
    return ParakeetEncoder(StoredModel(folder)), Transducer(StoredModel(folder))


@pytest.fixture(scope="module")
def in_float(original, tmp_path_factory):
    return converted(original[1], tmp_path_factory.mktemp("float"), int8=False)


def their_features(samples):
    return ParakeetFeatureExtractor(feature_size=128)(samples, sampling_rate=16_000, return_tensors="pt")


def their_scores(model, samples, pieces):
    """The states, and [states, pieces written, choices] log probabilities of the next piece and of the duration."""
    with torch.no_grad():
        output = model(**their_features(samples), decoder_input_ids=torch.tensor([[BLANK, *pieces]]))
    count = -(-(len(samples) // 160) // 8)
    parts = output.logits[0, :count].split([BLANK + 1, 5], dim=-1)
    return output.pooler_output[0, :count].numpy(), *(part.log_softmax(-1).numpy() for part in parts)


def error(ours, theirs):
    return np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)


@pytest.mark.parametrize("length", [1280, 16_000, 20_011])
def test_the_spectrogram_is_that_of_transformers(length):
    theirs = their_features(noise(length))["input_features"][0, : length // 160]
    np.testing.assert_allclose(normalized_log_mel(noise(length)), theirs, atol=2e-3)


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-3), (True, 0.12)])
def test_the_graphs_compute_what_transformers_does(original, tmp_path, int8, tolerance):
    encoder, transducer = converted(original[1], tmp_path, int8)
    for length in (1280, 20_011, 30 * 16_000):
        states, pieces, durations = their_scores(original[0], noise(length), [2, 0, 5])
        assert error(encoder.encode(noise(length)), states) < tolerance
        written = transducer.start
        for count, piece in enumerate([2, 0, 5], 1):
            ours = transducer.next_scores(states[0], [transducer.start, written := Written(piece, written)])
            assert error(ours[0], pieces[0, [0, count]]) < tolerance / 4
            assert error(ours[1], durations[0, [0, count]]) < tolerance / 4


def test_free_speech_is_what_transformers_generates(original, in_float):
    samples, (encoder, transducer) = noise(48_000), in_float
    options = {"decoder_start_token_id": BLANK, "suppress_tokens": [*range(BLANK + 1, BLANK + 6)]}
    generated = original[0].generate(**their_features(samples), **options, max_new_tokens=12).sequences[0].tolist()
    theirs = [piece for piece in generated if piece != BLANK]
    ours = [one.piece for one in search.free_pieces(transducer, encoder.encode(samples))]
    assert len(theirs) > 3
    assert ours[: len(theirs)] == theirs


def test_a_score_is_the_sum_over_all_alignments(original, in_float, monkeypatch):
    monkeypatch.setattr(search, "_DURATION_MARGIN", 99)
    states, pieces, durations = their_scores(original[0], noise(8 * 1280), text := [2, 0, 1])
    reached = np.full((len(states) + 1, len(text) + 1), -np.inf)
    reached[0, 0] = 0
    for at, count, step in np.ndindex(len(states), len(text) + 1, 5):
        moves = [(step or 1, 0, BLANK), *((step, 1, piece) for piece in text[count : count + 1])]
        for ahead, more, piece in moves:
            to = min(at + ahead, len(states)), count + more
            gain = pieces[at, count, piece] + durations[at, count, step]
            reached[to] = np.logaddexp(reached[to], reached[at, count] + gain)
    (by_piece,) = ParakeetRecognizer(in_float[1], states, "en").score(["Cab!"])
    assert by_piece.sum() == pytest.approx(reached[-1, -1], abs=0.01)


def test_a_damaged_checkpoint_is_named(original, tmp_path):
    (cut := tmp_path / "model.safetensors").write_bytes(original[1]["model.safetensors"].read_bytes()[:9999])
    with pytest.raises(ModelError, match="is damaged"):
        convert(original[1] | {cut.name: cut}, tmp_path)


class Scripted:
    """A transducer whose states each hold the probabilities of some pieces, whatever was written before."""

    def __init__(self, *steps):
        steps = [{step: 1.0} if isinstance(step, str) else step for step in steps]
        pieces = sorted({piece for step in steps for piece in step})
        self.vocabulary, self.start = Vocabulary(pieces), Written(len(pieces))
        self.states = np.log([[*(step.get(piece, 1e-12) for piece in pieces), 1e-4] for step in steps])

    def next_scores(self, state, written):
        return np.tile(state, (len(written), 1)), np.tile([-30, 0.0, -30, -30, -30], (len(written), 1))


def hearing(*steps, language="en"):
    scripted = Scripted(*steps)
    return ParakeetRecognizer(scripted, scripted.states, language)


def grammar_of(*sentences):
    lists = {"level": {"range": {"from": 0, "to": 100}}, "name": {"values": ["Lamp 2", "TV"]}}
    intents = {"Any": {"data": [{"sentences": list(sentences)}]}}
    return Grammar([Intents.from_dict({"language": "en", "intents": intents, "lists": lists})])


@pytest.mark.parametrize("pieces", ["▁Set ▁lamp ▁two ▁to ▁ 2 5 % .", "▁set , ▁Lamp ▁ 2 ▁to ▁twenty - five ▁per ▁cent"])
def test_the_search_takes_any_case_marks_and_form_of_a_number(pieces):
    heard = hearing(*pieces.split())
    best = heard.search(grammar_of("set {name} to {level} percent", "set {name} to {level}"))[0]
    assert (best.text, round(best.log_probability)) == ("set Lamp 2 to 25 percent", 0)
    scores = heard.score(["set Lamp 2 to 25 percent", "Set lamp two to twenty five %", "set lamp 2 to 52 percent"])
    assert [one.sum() > -0.1 for one in scores] == [True, True, False]


def test_the_grammar_overrules_a_likelier_word_that_it_lacks():
    heard = hearing("▁Stop", "▁the", {"▁tea": 0.9, "▁TV": 0.1}, ".")
    assert heard.transcribe() == ["Stop the tea."]
    best = heard.search(grammar_of("stop the {name}"))[0]
    assert (best.text, np.exp(best.log_probability)) == ("stop the TV", pytest.approx(0.1, abs=0.01))


def test_words_are_timed_and_kept_to_the_alphabet_of_their_language():
    steps = {"▁Да": 0.6, "▁Da": 0.4}, "▁", "4", "2", "<unk>", "."
    assert hearing(*steps, language="ru").transcribe() == ["Да 42."]
    words = [(one.word, one.start_s, one.end_s) for one in hearing(*steps, language="de").words]
    assert words == [("Da", 0, 0.08), ("42.", 0.08, 0.32)]


@pytest.mark.parametrize(("chance", "text"), [(0.1, "Cancel pasta."), (0.001, "Cancel pastor.")])
def test_a_known_name_wins_a_close_contest_only(chance, text):
    heard = hearing("▁Cancel", {"▁pastor": 1 - chance, "▁pasta": chance}, ".")
    assert with_names(heard.transcribe()[0], ["eggs", "pasta"], heard, "en") == text


def test_a_known_name_never_replaces_a_number_or_a_word_of_a_command():
    heard = hearing("▁What", "▁time", "▁is", "▁it", "▁in", {"▁ten": 0.6, "▁pen": 0.4}, "▁minutes")
    assert with_names(heard.transcribe()[0], ["thyme", "pen"], heard, "en") == "What time is it in ten minutes"


def test_a_scorer_that_is_fitted_with_a_prior_keeps_it_and_learns_a_new_feature():
    prior = Scorer(["old"], np.array([2.0]), np.array([[1.0]]), np.array([0.1]), np.array([0.5]), 0.0)
    choices = [Choice([{"new": new, "old": 0.0}], [new > 0], new < 0) for new in (-3.0, 3.0) * 20]
    fitted = fit_scorer(choices, units=2, decay=1.0, prior=prior)
    low, high, old = fitted.log_odds([{"new": -3, "old": 0}, {"new": 3, "old": 0}, {"new": 3, "old": 5}])
    assert low < -1 < 1 < high
    assert old - high == pytest.approx(np.diff(prior.log_odds([{"old": 0}, {"old": 5}]))[0], abs=0.01)


@pytest.mark.parametrize(
    ("sentence", "heard", "is_slip"),
    [
        ("a light roast iced mocha", "A light roasted ice mocha.", True),
        ("lock the door", "Locked the door.", False),
        ("set it to six", "Set it to sixty.", False),
        ("turn on the tall lamp", "Turn on the hall lamps.", False),
        ("turn on the lamp", "Turn on the lamp.", False),
    ],
)
def test_a_slip_changes_only_endings_and_never_an_actions(sentence, heard, is_slip):
    assert differs_in_endings(sentence, heard, "en") == is_slip
