"""The word vectors inside MiniLM: the table that its first layer reads."""

import numpy as np
import onnx
from tokenizers import Tokenizer

from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.words.vectors import WordVectors

_TABLE = "embeddings.word_embeddings.weight"


def minilm_vectors() -> WordVectors:
    """Whole words only: no pieces, marks or single letters of other scripts."""
    stored = fetch(CATALOG["minilm"])
    tensors = {tensor.name: tensor for tensor in onnx.load(stored.path("model_quantized.onnx")).graph.initializer}
    integers, zero, scale = (
        onnx.numpy_helper.to_array(tensors[f"{_TABLE}_{part}"]) for part in ("quantized", "zero_point", "scale")
    )
    tokens = Tokenizer.from_file(str(stored.path("tokenizer.json"))).get_vocab()
    words = [word for word in tokens if word.isalnum() and (len(word) > 1 or word.isascii())]
    words.sort(key=tokens.__getitem__)
    return WordVectors(words, (integers[[tokens[word] for word in words]].astype(np.float32) - zero) * scale)
