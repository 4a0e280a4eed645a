"""Each graph against its original. Errors are relative: the norm of the difference over that of the original."""

import numpy as np
import pytest
import torch
import transformers
from helpers import scene

from wakeful.models import weights
from wakeful.models.frontend.features import mel_power
from wakeful.models.frontend.frames import Frame, FrontEnd, PhonemeModel
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.whisper import graphs as whisper_graphs
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.speech.whisper.padding import whisper_input
from wakeful.models.store import processor
from wakeful.models.store.cache import StoredModel, fetch, location, write_checksums
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.graph import Graph
from wakeful.models.store.install import original_files
from wakeful.models.store.session import open_session
from wakeful.models.translate import t5_graphs
from wakeful.models.translate.model import TranslationModel
from wakeful.train.export.graphs import ctc_head_graph
from wakeful.train.export.phoneme_gru import phoneme_gru_graph
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead, PhonemeGru, level_free_features

SENTENCE = "The quick brown fox jumps over the lazy dog."


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def error(ours, original):
    return np.linalg.norm(np.asarray(ours) - np.asarray(original)) / np.linalg.norm(original)


def pretrained(kind, name):
    return kind.from_pretrained(original_files(CATALOG[name])["config.json"].parent)


def stored(name, converter, int8, folder):
    if int8:
        return fetch(CATALOG[name])
    converter.convert(original_files(CATALOG[name]), folder, int8=False)
    write_checksums(folder)
    return StoredModel(folder)


def test_mel_frames_are_whispers():
    samples = scene(SENTENCE)
    # Whisper centres its frames, and ours end with their hop: 120 samples apart.
    theirs = (
        transformers.WhisperFeatureExtractor()(np.r_[np.zeros(40), samples], sampling_rate=16_000).input_features[0].T
    )
    ours = (np.log10(mel_power(samples)) + 4) / 4
    assert np.abs(np.maximum(ours, theirs.min())[2:-2] - theirs[2 : len(ours) - 2]).max() < 1e-3


@pytest.mark.parametrize(("block_samples", "fewest_steps"), [(320, 1), (1280, 4), (5000, 1), (10**6, 1)])
def test_frames_do_not_depend_on_how_many_steps_are_heard_together(block_samples, fewest_steps):
    samples, model = scene(4.5, SENTENCE, 6.0, SENTENCE), PhonemeModel()

    def heard(size, fewest, rests):
        front_end = FrontEnd(model, rests)
        blocks = np.split(samples, range(size, len(samples), size))
        return Frame.join([*(one for block in blocks for one in front_end.feed(block, fewest)), *front_end.flush()])

    singly, together, unrested = heard(1280, 1, True), heard(block_samples, fewest_steps, True), heard(1280, 1, False)
    assert np.allclose(singly.scores, together.scores, atol=1e-6)
    assert not np.allclose(singly.scores, unrested.scores, atol=1e-6)
    assert np.array_equal(unrested.mel[: len(samples) // 160], mel_power(samples))


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-3), (True, 0.12)])
def test_whisper_on_a_full_window(int8, tolerance, tmp_path):
    model, ours = (
        pretrained(transformers.WhisperForConditionalGeneration, "whisper-base"),
        stored("whisper-base", whisper_graphs, int8, tmp_path),
    )
    mel = mel_power(scene(SENTENCE, 30.0))[:3000]
    encoding, decoder = SpeechEncoder(ours).encode(mel), WhisperDecoder(ours)
    states = model.model.encoder(torch.tensor(whisper_input(mel, 3000)).mT).last_hidden_state
    assert error(encoding.states, states[0]) < tolerance
    prompted, tokens = decoder.prompt(encoding, "en"), decoder.tokens(SENTENCE)
    logits = model(encoder_outputs=(states,), decoder_input_ids=torch.tensor([prompted.prompt + tokens[:-1]])).logits[
        0, 3:
    ]
    expected = logits.log_softmax(-1)[range(len(tokens)), tokens].sum().item()
    assert decoder.score(prompted, [tokens])[0] == pytest.approx(expected, abs=5 * tolerance)
    # The search goes a token at a time through the cache, and must reach the same score.
    best = decoder.search(prompted, BeamOptions())[0]
    assert list(best.tokens) == tokens
    assert best.log_probability == pytest.approx(expected, abs=5 * tolerance)


def test_a_short_window_with_kept_padding_is_near_the_full_one(registry):
    mel = mel_power(scene(0.2, SENTENCE, 0.3))
    encoder = pretrained(transformers.WhisperModel, "whisper-base").encoder
    states = encoder(torch.tensor(whisper_input(mel, 3000)).mT).last_hidden_state[0, : len(mel) // 2]
    assert error(registry.recognizer.encoder.encode(mel).states[: len(states)], states) < 0.2


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-4), (True, 0.03)])
def test_t5(int8, tolerance, tmp_path):
    model, translator = (
        pretrained(transformers.T5ForConditionalGeneration, "t5-small"),
        TranslationModel(stored("t5-small", t5_graphs, int8, tmp_path)),
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(original_files(CATALOG["t5-small"])["tokenizer.json"])
    )
    sentence = (
        "My brother, who lives in a small village near the sea, wants to buy a new house for his family next year."
    )
    source = tokenizer(f"translate English to German: {sentence}", return_tensors="pt").input_ids
    expected = model(input_ids=source, decoder_input_ids=torch.tensor([[0]])).logits
    start = translator.start(sentence, "en", "de")
    assert error(start.logits, expected - expected.mean()) < tolerance
    if not int8:
        written = tokenizer.decode(model.generate(source, max_new_tokens=80, num_beams=1)[0], skip_special_tokens=True)
        assert translator.vocabulary.text(translator.search(start, BeamOptions(1))[0].tokens) == written


def test_without_a_dot_product_the_graphs_use_plain_int8_and_are_as_near(tmp_path, monkeypatch):
    usual = location(CATALOG["t5-small"])
    monkeypatch.setattr(processor, "has_blockwise_int8", lambda: False)
    assert location(CATALOG["t5-small"]) != usual or usual.name.endswith("rowwise")
    t5_graphs.convert(original_files(CATALOG["t5-small"]), tmp_path)
    write_checksums(tmp_path)
    assert not any(b"MatMulNBits" in graph.read_bytes() for graph in tmp_path.glob("*.onnx"))
    assert TranslationModel(StoredModel(tmp_path)).start(SENTENCE, "en", "de").logits.argmax() == (
        TranslationModel(StoredModel(usual)).start(SENTENCE, "en", "de").logits.argmax()
    )

    random, graph = np.random.default_rng(0), Graph()
    weight, rows = (random.normal(size=shape).astype(np.float32) for shape in ((64, 256), (3, 256)))
    rows *= np.float32([[1], [5000], [0]])  # one scale for all would round the first to nothing
    graph.output("product", graph.blockwise_linear(graph.input("rows", [3, 256]), weight))
    (product,) = open_session(graph.serialize()).run(None, {"rows": rows})
    assert error(product[0], weight @ rows[0]) < 0.02
    assert not product[2].any()


def test_minilm(registry):
    name, revision = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
    tokens = transformers.AutoTokenizer.from_pretrained(name, revision=revision)(SENTENCE, return_tensors="pt")
    mean = transformers.AutoModel.from_pretrained(name, revision=revision)(**tokens).last_hidden_state[0].mean(0)
    assert error(registry.embedder.embed(SENTENCE), mean / mean.norm()) < 0.2


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-4), (True, 0.04)])
def test_ctc_head(registry, int8, tolerance):
    original = load_original(CtcHead(), weights.CTC_HEAD)
    for frames in (200, 202):  # an even and an odd number of states
        encoding = registry.recognizer.encoder.encode(mel_power(scene(SENTENCE))[:frames])
        expected = original(original.standardize(torch.tensor(np.c_[encoding.middle, encoding.states]))[None])[0]
        head = PhonemeHead() if int8 else PhonemeHead(ctc_head_graph(original, int8=False))
        assert error(np.exp(head.read(encoding)), expected.exp()) < tolerance


@pytest.mark.parametrize(("int8", "tolerance", "tipped_steps"), [(False, 1e-4, 0), (True, 0.04, 3)])
def test_phoneme_gru_streamed_against_torch_on_the_whole(int8, tolerance, tipped_steps):
    """Rounding can tip whether a sound is held for one more step, which CTC ignores. A few of about 100 may differ."""
    original = load_original(PhonemeGru(), weights.PHONEME_GRU)
    model = PhonemeModel() if int8 else PhonemeModel(phoneme_gru_graph(original, int8=False))
    heard = Frame.join(list(FrontEnd(model).feed(scene(0.5, SENTENCE, 0.5))))
    features, _ = level_free_features(torch.tensor(heard.mel)[None], torch.zeros(1))
    logits = original.output(original(features, torch.zeros(3, 1, 256))[0])[0]
    phonemes = logits[:, :-1].softmax(-1).numpy()
    steady = np.abs(heard.phonemes - phonemes).sum(axis=1).argsort()[::-1][tipped_steps:]
    assert error(heard.phonemes[steady], phonemes[steady]) < tolerance
    assert error(heard.speech, logits[:, -1].sigmoid()) < tolerance


@pytest.mark.parametrize("pairs_fit", [False, True])
def test_the_largest_int8_products_do_not_overflow(pairs_fit):
    graph, weight = Graph(pairs_fit=pairs_fit), np.float32([[1] * 64, [-1] * 64, [1, 0] * 32, [0.5, 0.5, 1, -1] * 16])
    graph.output("product", graph.linear(graph.input("rows", [3, 64]), weight))
    (product,) = open_session(graph.serialize(), pairs_fit=pairs_fit).run(None, {"rows": np.ones((3, 64), np.float32)})
    assert np.allclose(product, weight.sum(axis=1), rtol=0.01)


def test_the_shipped_phoneme_graph_is_the_export_of_its_original():
    exported = phoneme_gru_graph(load_original(PhonemeGru(), weights.PHONEME_GRU))
    samples = scene(0.5, SENTENCE)
    shipped, fresh = (Frame.join([*FrontEnd(one).feed(samples)]) for one in (PhonemeModel(), PhonemeModel(exported)))
    assert np.array_equal(shipped.scores, fresh.scores)
