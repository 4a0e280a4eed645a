"""Our CTC head on whisper-base's encoder: a score for every English sound, 50 times a second."""

from pathlib import Path

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.encoder import Encoding
from wakeful.models.store.session import open_session

HEAD_MODEL = "base"


class PhonemeHead:
    def __init__(self, graph: Path | bytes = weights.CTC_HEAD) -> None:
        fix = "Reinstall wakeful." if graph == weights.CTC_HEAD else "Make it again with `wakeful train speech`."
        self._session = open_session(graph, threads=1, fix=fix, inputs=("middle", "states"))

    def read(self, encoding: Encoding) -> Floats:
        """Log probabilities, [states, symbols]."""
        log_probs: Floats = self._session.run(None, {"middle": encoding.middle, "states": encoding.states})[0]
        return log_probs
