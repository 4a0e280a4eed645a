"""Word errors on read sentences in a row, with their language followed and with the first one kept."""

import numpy as np
from corpus import Corpus, add_speech_model, argument_parser

from wakeful import Transcriber
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.events import Transcript
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.evaluate.speech import count_errors


def recordings(corpus: Corpus, count: int) -> dict[str, list]:
    english, german, french = (corpus.load(f"speech-{code}", 3)[:count] for code in ("en", "de", "fr"))
    in_turn = [one for three in zip(english, german, french, strict=False) for one in three]
    return {"English, German and French in turn": in_turn, "English in noise": [*corpus.noisy(english)]}


def hear(transcriber: Transcriber, blocks: list, is_live: bool) -> list:
    if not is_live:
        return [window.recognize() for _, window in transcriber.recordings.windows(blocks)]
    stream = transcriber.stream()
    events = [event for block in blocks for event in stream.feed(block)] + stream.finish()
    return [event for event in events if isinstance(event, Transcript)]


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    add_speech_model(parser)
    parser.add_argument("--count", type=int, default=12, help="sentences in each language")
    parser.add_argument("--live", action="store_true", help="as captions, with partials")
    arguments = parser.parse_args()
    registry = ModelRegistry(Config(speech={"model": arguments.model}))
    for name, clips in recordings(arguments.corpus, arguments.count).items():
        blocks, truth = [np.pad(one, (0, SAMPLE_RATE_HZ)) for _, one in clips], " ".join(one.text for one, _ in clips)
        for language in (None, "en"):
            heard = hear(Transcriber(language, registry=registry), blocks, arguments.live)
            errors, words = count_errors(truth, " ".join(one.text for one in heard), "en")
            languages = " ".join(one.language for one in heard if one.text)
            print(f"{name}, {'kept' if language else 'followed'}: {errors / words:.1%} of {words} words. {languages}")
