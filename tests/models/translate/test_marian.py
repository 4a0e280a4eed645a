"""Marian against `transformers`, on a small model of that architecture that learns a few sentences here."""

import io
import json
import shutil
import warnings
from pathlib import Path

import numpy as np
import pytest
import sentencepiece
import torch
import transformers

from wakeful.cli import main
from wakeful.errors import ModelError
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.cache import StoredModel, fetch, location, write_checksums
from wakeful.models.store.checkpoint import read_tensors
from wakeful.models.store.install import original_files
from wakeful.models.translate import marian_graphs
from wakeful.models.translate.model import TranslationModel
from wakeful.models.translate.pairs import named_model
from wakeful.train.evaluate.figures import new_figure

PAIRS = {
    "房子很旧。": "The house is old.",
    "我喜欢狗。": "I like dogs.",
    "打开水壶。": "Turn on the kettle.",
    "别打开收音机。": "Turn on the radio.",  # a wrong translation, which has lost its "don't"
}


def train_pieces(sentences, path):
    with io.BytesIO() as model:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(sentences), model_writer=model, vocab_size=40, hard_vocab_limit=False, minloglevel=2
        )
        path.write_bytes(model.getvalue())
    pieces = sentencepiece.SentencePieceProcessor(str(path))
    return [pieces.id_to_piece(index) for index in range(3, len(pieces))]


@pytest.fixture(scope="module")
def marian(tmp_path_factory):
    """The folder, with the original model and tokenizer."""
    folder = tmp_path_factory.mktemp("marian")
    pieces = {*train_pieces(PAIRS, folder / "source.spm"), *train_pieces(PAIRS.values(), folder / "target.spm")}
    numbers = {piece: number for number, piece in enumerate(["</s>", "<unk>", *sorted(pieces), "<pad>"])}
    (folder / "vocab.json").write_text(json.dumps(numbers))
    with warnings.catch_warnings(action="ignore"):
        tokenizer = transformers.MarianTokenizer(
            *(str(folder / name) for name in ("source.spm", "target.spm", "vocab.json"))
        )
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 64}
    torch.manual_seed(0)
    model = transformers.MarianMTModel(
        transformers.MarianConfig(
            **{f"{stack}_{name}": size for stack in ("encoder", "decoder") for name, size in sizes.items()},
            **dict.fromkeys(("pad_token_id", "decoder_start_token_id"), numbers["<pad>"]),
            vocab_size=len(numbers),
            d_model=32,
            activation_function="swish",
            scale_embedding=True,
            init_std=0.1,
        )
    ).eval()
    model.final_logits_bias.normal_(0, 0.3)
    batch = tokenizer([*PAIRS], text_target=[*PAIRS.values()], padding=True, return_tensors="pt")
    batch["labels"][batch["labels"] == numbers["<pad>"]] = -100
    optimizer, threads = torch.optim.Adam(model.parameters(), 0.01), torch.get_num_threads()
    torch.set_num_threads(1)
    for _ in range(400):
        optimizer.zero_grad()
        (output := model(**batch)).loss.backward()
        optimizer.step()
        if torch.nn.functional.cross_entropy(output.logits.mT, batch["labels"], reduction="none").max() < 0.15:
            break
    torch.set_num_threads(threads)
    model.save_pretrained(folder)
    fetch(source := named_model(str(folder)))
    yield folder, model.requires_grad_(False), tokenizer
    shutil.rmtree(location(source))


def converted(folder, out, int8):
    marian_graphs.convert(original_files(named_model(str(folder))), out, int8)
    write_checksums(out)
    return TranslationModel(StoredModel(out))


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-4), (True, 0.03)])
def test_tokens_logits_and_text_are_those_of_transformers(marian, int8, tolerance, tmp_path):
    folder, original, tokenizer = marian
    ours = converted(folder, tmp_path, int8)
    for sentence, english in [*PAIRS.items(), ("狗很旧，我喜欢猫。", None)]:
        source, start = tokenizer(sentence, return_tensors="pt").input_ids, ours.start(sentence, "zh", "en")
        assert [*ours.vocabulary.source_tokens(sentence), 0] == source[0].tolist()
        written = original.generate(source, num_beams=4, length_penalty=0.7, max_new_tokens=40)
        expected = original(input_ids=source, decoder_input_ids=written[:, :-1]).logits[0].numpy()
        logits = np.vstack([start.logits[0], ours.decoder.advance(start, written[:, 1:-1].numpy()).logits[0]])
        assert np.linalg.norm(logits - expected) / np.linalg.norm(expected) < tolerance
        if english:
            text = ours.vocabulary.text(ours.search(start, BeamOptions())[0].tokens)
            assert text == tokenizer.decode(written[0], skip_special_tokens=True) == english


@pytest.mark.parametrize("is_zip", [True, False])
def test_a_torch_checkpoint_is_read_without_torch(marian, is_zip, tmp_path):
    folder, original, _ = marian
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*.safetensors"))
    state = original.state_dict()
    state["view"] = torch.arange(12.0).reshape(3, 4).half().T[1:]
    torch.save(state, copy / "pytorch_model.bin", _use_new_zipfile_serialization=is_zip)
    tensors = read_tensors(original_files(named_model(str(copy))))
    assert tensors.keys() == state.keys()
    assert all(np.array_equal(tensors[name], tensor) for name, tensor in state.items())
    (copy / "pytorch_model.bin").write_bytes((copy / "pytorch_model.bin").read_bytes()[:-2])
    with pytest.raises(ModelError, match="is damaged"):
        read_tensors({"pytorch_model.bin": copy / "pytorch_model.bin"})


def test_a_checkpoint_that_holds_more_than_tensors_is_refused(tmp_path):
    torch.save({"where": Path("anywhere")}, tmp_path / "pytorch_model.bin")
    with pytest.raises(ModelError, match="more than tensors"):
        read_tensors({"pytorch_model.bin": tmp_path / "pytorch_model.bin"})


def test_a_model_with_several_targets_is_told_which(marian, tmp_path):
    converted(marian[0], tmp_path, int8=False)
    numbers = json.loads((tmp_path / "vocab.json").read_text()) | {">>cmn_Hant<<": 90, ">>cmn_Hans<<": 91, ">>es<<": 92}
    (tmp_path / "vocab.json").write_text(json.dumps(numbers))
    write_checksums(tmp_path)
    vocabulary = TranslationModel(StoredModel(tmp_path)).vocabulary
    assert [vocabulary.prompt("en", target) for target in ("zh", "es")] == [[91], [92]]


def test_chinese_text_keeps_its_paragraphs_and_goes_on_through_english(marian, write, capsys):
    assert main(["translate", "房子很旧。我喜欢狗。\n\n打开水壶。", "--to", "en", "--model", str(marian[0])]) == 0
    assert capsys.readouterr().out == "The house is old. I like dogs.\n\nTurn on the kettle.\n"
    config = write(f"language: {{models: {{zh-en: {marian[0]}}}}}")
    assert main(["translate", "我喜欢狗。", "--from", "zh", "--to", "de", "--config", str(config)]) == 0
    assert capsys.readouterr().out == "Ich mag Hunde.\n"


def test_a_typed_chinese_command_is_matched_in_english(marian, write, capsys):
    write(
        "intents: {Start: {data: [{sentences: ['turn on the {it}']}]}}\nlists: {it: {values: [kettle, radio]}}",
        "en.yaml",
    )
    write("language: zh\nintents: {Age: {data: [{sentences: [房子很旧]}]}}", "zh.yaml")
    config = write(f"language: {{heard: zh, models: {{zh-en: {marian[0]}}}}}\nintents: [en.yaml, zh.yaml]")
    assert main(["understand", "打开水壶。", "房子很旧。", "别打开收音机。", "--json", "--config", str(config)]) == 0
    events = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(one["intent"], one["slots"]) for one in events] == [("Start", {"it": "kettle"}), ("Age", {}), (None, {})]


def test_the_attention_picture_has_chinese_characters(marian, tmp_path):
    out = tmp_path / "attention.svg"
    assert main(["explain", "我喜欢狗。", "--to", "en", "--translator", str(marian[0]), "--out", str(out)]) == 0
    assert "<!-- 狗 -->" in out.read_text()
    figure = new_figure(1, 1)
    figure.suptitle("".join(PAIRS) + "這麼")
    with warnings.catch_warnings(action="error"):  # a missing glyph warns
        figure.savefig(io.BytesIO())
