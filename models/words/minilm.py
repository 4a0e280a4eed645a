"""The word vectors inside MiniLM: the table that its first layer reads."""

import numpy as np
from tokenizers import Tokenizer

from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.onnx_messages import ModelProto, array_of
from wakeful.models.words.vectors import WordVectors

_TABLE = "embeddings.word_embeddings.weight"


def minilm_vectors() -> WordVectors:
    """Whole words only: no pieces, marks or single letters of other scripts."""
    stored = fetch(CATALOG["minilm"])
    model = ModelProto.FromString(stored.path("model_quantized.onnx").read_bytes())
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    integers, zero = (array_of(tensors[f"{_TABLE}_{part}"], np.uint8) for part in ("quantized", "zero_point"))
    scale = array_of(tensors[f"{_TABLE}_scale"], np.float32)
    tokens = Tokenizer.from_file(str(stored.path("tokenizer.json"))).get_vocab()
    words = [word for word in tokens if word.isalnum() and (len(word) > 1 or word.isascii())]
    words.sort(key=tokens.__getitem__)
    return WordVectors(words, (integers[[tokens[word] for word in words]].astype(np.float32) - zero) * scale)
