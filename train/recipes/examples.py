"""The "examples" part of the calibration: how likely an intent given by example sentences is to be the one meant."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.rewording.classifier import KernelRidge
from wakeful.train.evaluate.intents import Case, read_cases
from wakeful.train.recipes.phrasing import read_requests

_EXAMPLE_EVERY, _REQUEST_PLACES = 10, (3, 7)  # of each ten sentences, the first is an example and these are requests
# CLINC150 has only 100 strays to learn from. These kinds of MASSIVE request have no intent in it either.
_STRAY_KINDS = ("email", "social", "news", "qa_factoid", "qa_stock", "play_game", "recommendation_movies")
_STRAY_SHARE = 0.08  # of all requests: the prior that the probabilities assume


def massive_strays(path: Path) -> list[Case]:
    return [Case(text=one.text, intent=None) for one in read_requests(path) if one.intent.startswith(_STRAY_KINDS)]


def fit_examples(data: Path, embedder: Embedder) -> dict[str, Any]:
    by_intent = defaultdict(list)
    for case in read_cases(data / "text/clinc150-train.jsonl"):
        by_intent[case.intent].append(case)
    strays = by_intent.pop(None) + massive_strays(data / "text/massive-en-train.jsonl")[::2]
    examples = [case for some in by_intent.values() for case in some[::_EXAMPLE_EVERY]]
    requests = [case for some in by_intent.values() for at in _REQUEST_PLACES for case in some[at::_EXAMPLE_EVERY]]

    def embedded(cases: Sequence[Case]) -> Any:
        return np.array([embedder.embed(case.text) for case in cases])

    names, vectors = list(by_intent), embedded(examples)
    labels = np.array([names.index(case.intent) for case in examples])
    classifier = KernelRidge([case.text for case in examples], vectors, labels.tolist(), embedder.word_share)
    features, is_right = [], []
    for case, cosines in zip(requests + strays, embedded(requests + strays) @ vectors.T, strict=True):
        scores = classifier.scores(case.text, cosines)
        features.append((scores.max(), cosines[labels == scores.argmax()].max()))
        is_right.append(names[scores.argmax()] == case.intent)
    stray_weight = _STRAY_SHARE / (1 - _STRAY_SHARE) * len(requests) / len(strays)
    weights = [1.0] * len(requests) + [stray_weight] * len(strays)
    # The mix of the two features is the one that best tells strays. Its scale then gives the chance of being right.
    mix = (
        LogisticRegression(C=100)
        .fit(features, [case.intent is not None for case in requests + strays], weights)
        .coef_[0]
    )
    model = LogisticRegression(C=100).fit(np.c_[np.array(features) @ mix], is_right, weights)
    fitted = np.round([*model.coef_[0] * mix, *model.intercept_], 3).tolist()
    return dict(zip(("score", "nearest_cosine", "bias"), fitted, strict=True))
