"""Whether an English text says that something is liked."""

import textwrap
from pathlib import Path

import numpy as np

from wakeful.errors import ModelError
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.intents.encoders.embeddings import SentenceEmbedder
from wakeful.models.store.session import open_session

FORMAT_VERSION = 1
_PART_CHARACTERS = 300  # within the tokens that MiniLM reads at once


def parts_of(text: str) -> list[str]:
    """Cuts a text into parts of nearly even length, so that no scrap is judged alone."""
    text = " ".join(text.split())
    count = -(-len(text) // _PART_CHARACTERS)
    return textwrap.wrap(text, len(text) // count + 20) if any(map(str.isalnum, text)) else []


class ToneModel:
    """The graph reads one word's vector a step. Its logit is for all that it has read."""

    def __init__(self, embedder: SentenceEmbedder, graph: Path | bytes = weights.TONE) -> None:
        fix = "Reinstall wakeful." if graph == weights.TONE else "Make it with `wakeful train tone`."
        self._embedder, self._session = embedder, open_session(graph, 1, fix, ("vector", "state"))
        if self._session.get_modelmeta().custom_metadata_map.get("version") != str(FORMAT_VERSION):
            raise ModelError(f"This wakeful reads tone models of version {FORMAT_VERSION}. {fix}")

    def logit(self, vectors: Floats) -> float:
        state = np.zeros(self._session.get_inputs()[1].shape, np.float32)
        for vector in vectors:
            logit, state = self._session.run(None, {"vector": vector[None], "state": state})
        return float(logit.item())

    def score(self, text: str) -> float:
        """The chance that it is liked. A text with no words gets one half."""
        logits = [self.logit(self._embedder.word_vectors(part)) for part in parts_of(text)]
        return round(float(1 + np.tanh(np.mean(logits or [0]) / 2)) / 2, 3)

    def is_liked(self, text: str) -> bool:
        return self.score(text) > 0.5
