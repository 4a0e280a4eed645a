"""What int8, and what cutting a text into sentences, each cost in BLEU. The intervals are from resampled pairs."""

import tempfile
from pathlib import Path

import numpy as np
from corpus import argument_parser
from sacrebleu import BLEU

from wakeful.cli.output import print_table
from wakeful.models.store.cache import StoredModel, write_checksums
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.fetcher import Fetcher
from wakeful.models.store.install import original_files
from wakeful.models.translate import t5_graphs
from wakeful.models.translate.sentences import split_sentences
from wakeful.models.translate.translator import Translator
from wakeful.train.data.text.pairs import read_pairs

_RESAMPLINGS = 200


class FloatFetcher(Fetcher):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        t5_graphs.convert(original_files(CATALOG["t5-small"]), folder, int8=False)
        write_checksums(folder)
        self._stored = StoredModel(folder)

    def get(self, source):
        return self._stored


class Uncut(Translator):
    def _text(self, text, leg, options):
        return self._sentence(text, leg, options)


def bleu(written, references, rows) -> float:
    return BLEU().corpus_score([written[at] for at in rows], [[references[at] for at in rows]]).score


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--to", default="fr", choices=["de", "fr"])
    arguments = parser.parse_args()
    texts, references = zip(*read_pairs(arguments.corpus.text / f"tatoeba-en-{arguments.to}.tsv").pairs, strict=True)
    with tempfile.TemporaryDirectory() as folder:
        systems = {"shipped": Translator(), "float": Translator(fetcher=FloatFetcher(Path(folder))), "uncut": Uncut()}
        written = {name: [one.translate(text, "en", arguments.to) for text in texts] for name, one in systems.items()}
    draws = np.random.default_rng(0).integers(len(texts), size=(_RESAMPLINGS, len(texts)))
    scores = {name: np.array([bleu(some, references, rows) for rows in draws]) for name, some in written.items()}
    print_table(
        ("system", "BLEU", "ahead of shipped, 95% interval", "texts that differ"),
        [
            (
                name,
                f"{bleu(some, references, range(len(texts))):.1f}",
                "{:+.1f} to {:+.1f}".format(*np.percentile(scores[name] - scores["shipped"], [2.5, 97.5])),
                sum(map(str.__ne__, some, written["shipped"])),
            )
            for name, some in written.items()
        ],
    )
    print(f"{sum(len(split_sentences(text, 'en')) > 1 for text in texts)} of {len(texts)} texts have several sentences")
