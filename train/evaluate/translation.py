"""BLEU and chrF, and for each translation that is not the reference, whether the search or the model is at fault."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sacrebleu import BLEU, CHRF

from wakeful.models.search.beam import BeamOptions
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES, split_sentences
from wakeful.models.translate.translator import Translator

_LENGTH_EDGES = (0, 5, 10, 20, 40)


@dataclass(frozen=True)
class Marked:
    text: str
    reference: str
    output: str
    is_error: bool
    # The search's fault if the model scores the reference above the output: a wider beam could then have found it.
    fault: Literal["search", "model"] | None = None
    reference_score: float | None = None
    output_score: float | None = None


def corpus_scores(outputs: Sequence[str], references: Sequence[str], language: str) -> dict[str, float]:
    """BLEU and chrF with sacreBLEU's defaults, and by character where a language has no spaces."""
    tokenizer = "zh" if language == "zh" else "char" if language in UNSPACED_LANGUAGES else None
    metrics = {"bleu": BLEU(tokenize=tokenizer, force=True), "chrf": CHRF()}
    return {name: round(metric.corpus_score(outputs, [references]).score, 2) for name, metric in metrics.items()}


def by_length(marked: Sequence[Marked], source: str) -> dict[str, list[Marked]]:
    """Groups the translations by their source's length in words, or in characters where it has no spaces."""
    groups: dict[str, list[Marked]] = {}
    for low, high in itertools.zip_longest(_LENGTH_EDGES, _LENGTH_EDGES[1:]):
        for one in marked:
            length = len(one.text if source in UNSPACED_LANGUAGES else one.text.split())
            if low < length <= (high or length):
                groups.setdefault(f"{low + 1}-{high}" if high else f"{low + 1}+", []).append(one)
    return groups


def mark(translator: Translator, pair: tuple[str, str], source: str, target: str, options: BeamOptions) -> Marked:
    """Scores can be compared only where one model translated one sentence."""
    (text, reference), route = pair, translator.pairs.route(source, target)
    found, model = translator.candidates(text, source, target, options)[0], translator.model(route[-1])
    wanted, written = ([*model.vocabulary.target_tokens(one), model.vocabulary.end] for one in (reference, found.text))
    if wanted == written and (reference == found.text or model.vocabulary.unknown not in wanted):
        return Marked(text, reference, found.text, is_error=False)
    if len(route) > 1 or len(split_sentences(text, source)) > 1 or not (model.fits(text) and model.fits(reference)):
        return Marked(text, reference, found.text, is_error=True)
    (log_probabilities,) = model.decoder.score(model.start(text, source, target), [wanted])
    score = options.normalized(log_probabilities.sum(), len(wanted))
    is_search = score > found.score and model.vocabulary.unknown not in wanted
    return Marked(text, reference, found.text, True, "search" if is_search else "model", score, found.score)
