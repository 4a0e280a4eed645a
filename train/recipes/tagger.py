"""Trains the intent and slot model, for English or for other languages.

MiniLM stays frozen, and its vectors are kept for the next run. The English model takes about five minutes on one core,
and learns from these requests:

- MASSIVE's English training set, and a part of CLINC150's: The model-written rules in `train/requests/labels.yaml` turn
  their intents and slots into ours. Where a rule leaves a choice, training accepts any of its answers.
- `train/requests/written.yaml`: Model-written templates for what those sets lack, such as changing a timer, and for
  near misses, such as "pause the dishwasher".
- The transcripts in `$DATA/train/speech`: Talk that is no request.

To teach it another intent, add templates to `written.yaml` and the intent's slots to `labels.yaml`.

It learns from MASSIVE in these languages, with the labels of the same lines in English, from
`train/requests/written-CODE.yaml`, and from a part of the English requests. Its own word table reads a time as its
entity's kind, and a word of the lexicon as its sense. For a further language, add such a file and MASSIVE's, and name
it in `models/intents/learned/tagger.py`.
"""

import argparse
import shelve
import tempfile
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.intents.encoders.embeddings import SentenceEmbedder
from wakeful.models.intents.encoders.multilingual import MultilingualEmbedder
from wakeful.models.intents.learned.tagger import model_words, word_buckets, word_features
from wakeful.models.store.cache import cache_folder, fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.train.data.text.requests import NO_SLOT, Labelled, Labels, multilingual_requests, training_requests
from wakeful.train.export.graphs import tagger_graph
from wakeful.train.networks.tagger import TaggerNetwork
from wakeful.train.recipes.loop import fit
from wakeful.whole_files import write_whole

_BATCH, _EPOCHS, _RATE = 64, 14, 3e-3
_LABEL_SMOOTHING, _TAG_WEIGHT = 0.02, 1 / 3
_FORBIDDEN = -1e4  # the logit of a class or tag that a label rules out
_ENGLISH = "minilm", SentenceEmbedder, training_requests, weights.INTENT_TAGGER
_MULTILINGUAL = "multilingual-minilm", MultilingualEmbedder, multilingual_requests, weights.MULTILINGUAL_TAGGER


@dataclass(frozen=True)
class Example:
    vectors: Tensor
    words: Tensor
    classes: Tensor  # true for each that the label accepts
    possible_tags: Tensor  # true for each slot that those classes can have
    tags: Tensor  # for each word, true for each that the label accepts


def _example(
    request: Labelled, slots: Mapping[str, Sequence[str]], tags: Sequence[str], encode: Callable[[list[str]], Floats]
) -> Example:
    tokens = model_words(request.text, request.language)
    possible = {NO_SLOT}.union(*(slots[name] for name in request.classes))
    accepted = []
    for token in tokens:
        around = (some for start, stop, some in request.spans if start < token.stop and token.start < stop)
        allowed = possible.intersection(next(around, request.elsewhere or possible)) or possible
        accepted.append([tag in allowed for tag in tags])
    vectors = encode([token.word for token in tokens])
    words = word_buckets(word_features(request.text, tokens, request.language))
    masks = [name in request.classes for name in slots], [tag in possible for tag in tags], accepted
    return Example(torch.tensor(vectors), torch.tensor(words), *map(torch.tensor, masks))


def _loss_of_choice(logits: Tensor, accepted: Tensor) -> Tensor:
    """The cross-entropy of a label that accepts several answers."""
    return logits.logsumexp(-1) - logits.masked_fill(~accepted, _FORBIDDEN).logsumexp(-1)


def _train(examples: Sequence[Example], epochs: float) -> TaggerNetwork:
    torch.manual_seed(0)
    first, rng = examples[0], np.random.default_rng(0)
    network = TaggerNetwork(first.vectors.shape[1], len(first.classes), len(first.possible_tags))
    by_length, waiting = defaultdict[int, list[int]](list), list[np.ndarray]()
    for at, example in enumerate(examples):
        by_length[len(example.words)].append(at)

    def next_loss() -> Tensor:
        if not waiting:  # a batch has one length, so that there is no padding
            for some in by_length.values():
                waiting.extend(np.array_split(rng.permutation(some), 1 + len(some) // _BATCH))
        batch = [examples[at] for at in waiting.pop(rng.integers(len(waiting)))]
        vectors, words, classes, possible_tags, tags = map(
            torch.stack, zip(*(vars(one).values() for one in batch), strict=True)
        )
        logits, tag_logits = network(vectors.float(), words)
        losses = _loss_of_choice(logits, classes) - _LABEL_SMOOTHING * logits.log_softmax(-1).mean(-1)
        tag_losses = _loss_of_choice(tag_logits.masked_fill(~possible_tags[:, None], _FORBIDDEN), tags)
        return torch.sum(losses + _TAG_WEIGHT * tag_losses.sum(1)) / _BATCH

    with tempfile.TemporaryDirectory() as folder:
        steps = round(epochs * len(examples) / _BATCH)
        return fit(network, next_loss, steps, _RATE, Path(folder, "checkpoint"), "Training")


def train_tagger(
    requests: Sequence[Labelled],
    slots: Mapping[str, Sequence[str]],
    encode: Callable[[list[str]], Floats],
    epochs: float = _EPOCHS,
) -> bytes:
    """Trains the tagger and returns its int8 graph.

    `slots` has those of each intent that has any, and `encode` gives a request's vectors.
    """
    slots = {name: slots.get(name, []) for name in sorted({name for one in requests for name in one.classes})}
    tags = [NO_SLOT, *sorted(set[str]().union(*slots.values()))]
    worded = [one for one in requests if model_words(one.text, one.language)]
    examples = [_example(one, slots, tags, encode) for one in tqdm(worded, "Encoding", mininterval=5)]
    return tagger_graph(_train(examples, epochs), slots, tags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with text/ and train/speech/")
    parser.add_argument("--multilingual", action="store_true", help="for German, French and Spanish")
    parser.add_argument("--out", type=Path, help="default: the shipped file")
    parser.add_argument("--work", type=Path, default=cache_folder() / "tagger", help="keeps MiniLM's vectors")
    arguments, labels = parser.parse_args(), Labels.read()
    name, kind, requests, shipped = _MULTILINGUAL if arguments.multilingual else _ENGLISH
    stored = fetch(CATALOG[name])
    arguments.work.mkdir(parents=True, exist_ok=True)
    embedder = kind(stored)
    with shelve.open(str(arguments.work / stored.folder.name)) as kept:

        def encode(words: list[str]) -> Floats:
            if (key := "|".join(words)) not in kept:
                kept[key] = embedder.sentence_and_word_vectors(words).astype(np.float16)
            return np.asarray(kept[key])

        graph = train_tagger(requests(arguments.data, labels), labels.slots, encode)
    write_whole(arguments.out or shipped, graph)


if __name__ == "__main__":
    main()
