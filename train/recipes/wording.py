"""Lists the words with which people say each of the skills' intents, outside its slots. Run it after `tagger`.

The coverage check lets the trained model's intent explain these words, and no others.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from wakeful.models import weights
from wakeful.models.intents.encoders.embeddings import SentenceEmbedder
from wakeful.models.intents.encoders.multilingual import MultilingualEmbedder
from wakeful.models.intents.learned.tagger import OTHER, IntentTagger, model_words
from wakeful.models.languages.words import read_words
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.train.data.text.requests import NO_SLOT, Labelled, Labels, multilingual_requests, training_requests
from wakeful.whole_files import write_whole


def wording_of(requests: Iterable[Labelled], tagger: IntentTagger) -> dict[str, dict[str, str]]:
    """The words that say each intent, by language. Where a label leaves a choice, the tagger makes it."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for one in tqdm([one for one in dict.fromkeys(requests) if not one.classes[0].startswith(OTHER)], mininterval=5):
        intent, spans = one.classes[0], [(start, stop) for start, stop, slots in one.spans if NO_SLOT not in slots]
        if (one.classes[1:] or one.elsewhere != (NO_SLOT,)) and (tokens := model_words(one.text, one.language)):
            tagging = tagger.tag(tokens, one.text, one.language)
            intent, spans = tagging.intent, [*spans, *tagging.spans.values()]
        outside = (
            word for word in read_words(one.text, one.language) if not any(a <= word.start < b for a, b in spans)
        )
        counts[one.language, intent].update(
            word.text for word in outside if word.text.isalpha() and intent in one.classes
        )
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for (code, intent), words in sorted(counts.items()):
        found[code][intent] = " ".join(sorted(words))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with text/ and train/speech/")
    data, labels = parser.parse_args().data, Labels.read()
    english = IntentTagger(SentenceEmbedder(fetch(CATALOG["minilm"])))
    others = IntentTagger(MultilingualEmbedder(fetch(CATALOG["multilingual-minilm"])), weights.MULTILINGUAL_TAGGER)
    foreign = (one for one in multilingual_requests(data, labels) if one.language != "en")
    wording = wording_of(training_requests(data, labels), english) | wording_of(foreign, others)
    write_whole(weights.WORDING, json.dumps(wording, indent=1, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    main()
