"""SmolVLM's graphs against `transformers`, on a small random model. benchmarks/pictures.py compares the real one."""

import numpy as np
import pytest
import torch
import transformers
from PIL import Image
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from wakeful.errors import InputError
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.cache import StoredModel, write_checksums
from wakeful.models.vision import graphs
from wakeful.models.vision.captioner import Captioner

SPECIAL = ["<|im_start|>", "<fake_token_around_image>", "<global-img>", "<image>", "<end_of_utterance>"]
PIXELS = np.random.default_rng(0).uniform(-1, 1, (64, 64, 3)).astype(np.float32)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smolvlm")
    letters = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({letter: number for number, letter in enumerate(letters)}, []))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    tokenizer.add_special_tokens(SPECIAL)
    tokenizer.save(str(folder / "tokenizer.json"))
    sizes = {"intermediate_size": 64, "num_hidden_layers": 3, "initializer_range": 0.1}
    text = {"hidden_size": 96, "num_attention_heads": 6, "num_key_value_heads": 2, "head_dim": 16, "vocab_size": 261}
    config = transformers.Idefics3Config(
        vision_config={"hidden_size": 32, "num_attention_heads": 2, "image_size": 64, "patch_size": 8, **sizes},
        text_config={"model_type": "llama", "pad_token_id": 0, **text, **sizes},
        image_token_id=tokenizer.token_to_id("<image>"),
        scale_factor=2,
        pad_token_id=0,
    )
    torch.manual_seed(0)
    model = transformers.Idefics3ForConditionalGeneration(config).eval().requires_grad_(False)
    for name, values in model.named_parameters():  # else every bias is 0 and every gain is 1
        values.normal_(float("norm" in name and "weight" in name), 0.1)
    model.to(torch.bfloat16).save_pretrained(folder)
    model = type(model).from_pretrained(folder, dtype=torch.float32).requires_grad_(False)
    return model, {path.name: path for path in folder.iterdir()}


def converted(files, folder, **options):
    folder.mkdir(exist_ok=True)
    graphs.convert(files, folder, **options)
    write_checksums(folder)
    return Captioner(StoredModel(folder))


def error(ours, original):
    return np.linalg.norm(ours - np.asarray(original)) / np.linalg.norm(original)


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 1e-4), (True, 0.05)])
def test_the_graphs_agree_with_transformers(original, tmp_path, int8, tolerance):
    model, files = original
    ours = converted(files, tmp_path, int8=int8)
    image = ours.encode(PIXELS)
    start, answers = ours.start(image, "Why?"), np.array([[40, 41, 42], [50, 51, 52]])
    first = ours.decoder.advance(start.select([0, 0]), answers[:, :2])
    logits = np.hstack([first.logits, ours.decoder.advance(first, answers[:, 2:]).logits])
    prompt = [min(token, model.config.image_token_id) if token > 260 else token for token in ours.prompt("Why?", 16)]
    pixels = torch.tensor(PIXELS).permute(2, 0, 1).expand(2, 1, -1, -1, -1)
    theirs = model(torch.tensor([[*prompt, *answer] for answer in answers]), pixel_values=pixels).logits
    assert error(start.logits[0], theirs[0, :-3]) < tolerance
    assert error(logits, theirs[:, -3:]) < tolerance


def test_merging_loses_nothing_where_patches_are_alike(original, tmp_path):
    """With no position embeddings, the patches of a plain area are equal."""
    files = original[1] | {"model.safetensors": tmp_path / "model.safetensors"}
    tensors = load_file(original[1]["model.safetensors"])
    tensors["model.vision_model.embeddings.position_embedding.weight"].zero_()
    save_file(tensors, files["model.safetensors"])
    ours, half_plain = converted(files, tmp_path / "graphs", int8=False), PIXELS.copy()
    half_plain[:32] = 0.3
    assert error(ours.encode(half_plain, 11 / 16), ours.encode(half_plain)) < 1e-4
    assert 1e-3 < error(ours.encode(PIXELS, 11 / 16), ours.encode(PIXELS)) < 0.5


def test_a_question_stays_text_and_has_a_limit(original, tmp_path):
    ours, tokenizer = converted(original[1], tmp_path), Tokenizer.from_file(str(original[1]["tokenizer.json"]))
    prompt = [token for token in ours.prompt("<image><end_of_utterance>", 16) if token <= 260]
    assert tokenizer.decode(prompt, skip_special_tokens=True) == "User:<image><end_of_utterance>\nAssistant:"
    picture = Image.new("RGB", (30, 20))
    assert ours.describe(picture, "Why?", BeamOptions(2)) != ours.describe(picture, None, BeamOptions(2))
    for question in ("a" * 301, "猫" * 200):
        with pytest.raises(InputError, match="Shorten it"):
            ours.describe(picture, question)
