"""Our CTC heads on whisper-base's encoder: a score for every English phoneme, 50 times a second."""

from functools import cache
from pathlib import Path

from wakeful.errors import ModelError
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.encoder import Encoding
from wakeful.models.store.session import open_session

HEAD_MODEL = "base"
# A head that hears every talker, and one that hears only the nearest. Each input is an attribute of `Encoding`.
_INPUTS = (["middle", "states"], ["middle", "states", "loudness"])


class PhonemeHead:
    def __init__(self, graph: Path | bytes = weights.CTC_HEAD) -> None:
        fix = (
            "Reinstall wakeful."
            if graph in (weights.CTC_HEAD, weights.MULTILINGUAL_HEAD)
            else "Make it again with `wakeful train speech`."
        )
        self._session = open_session(graph, threads=1, fix=fix)
        self._inputs = [one.name for one in self._session.get_inputs()]
        if self._inputs not in _INPUTS:
            raise ModelError(f"{graph if isinstance(graph, Path) else 'A model'} is another kind of model. {fix}")

    @property
    def hears_every_talker(self) -> bool:
        return "loudness" not in self._inputs

    def read(self, encoding: Encoding) -> Floats:
        """The log probability of each phoneme, as [states, symbols]."""
        log_probs: Floats = self._session.run(None, {name: getattr(encoding, name) for name in self._inputs})[0]
        return log_probs


@cache
def multilingual_head() -> PhonemeHead:
    """The CTC head for other languages, which hears their sounds as `other_phonemes.py` writes them."""
    return PhonemeHead(weights.MULTILINGUAL_HEAD)
