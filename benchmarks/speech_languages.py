"""Error rates in Chinese, French and German, against faster-whisper on the same Whisper model."""

import time

import numpy as np
from corpus import Corpus, argument_parser
from speech_peer import FasterWhisper

from wakeful.cli.output import print_table
from wakeful.config import Config, SpeechConfig, language_code
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.train.evaluate.speech import count_errors


def compare(corpus: Corpus, size: str, every: int) -> None:
    registry, peer, rows = ModelRegistry(Config(speech=SpeechConfig(model=size))), FasterWhisper(size), []
    for folder in ("zh-CN", "fr", "de"):
        language, clips = language_code(folder), corpus.load(f"speech-{folder}", every)
        ours, counts, cpu_s = registry.transcriber(language), [], np.zeros(2)
        for clip, samples in clips:
            started = time.process_time()
            own = ours.transcribe([samples]).text
            between = time.process_time()
            other = peer.transcribe(samples, language)
            cpu_s += between - started, time.process_time() - between
            counts.append([count_errors(clip.text or "", text, language) for text in (own, other)])
        rates = (f"{errors / units:.1%}" for errors, units in np.sum(counts, axis=0))
        rows.append((size, folder, len(clips), *rates, f"{cpu_s[0] / cpu_s[1]:.2f}"))
    print_table(("model", "language", "clips", "Wakeful", "peer", "CPU ÷ peer"), rows)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--model", default="base", choices=("tiny", "base", "small"))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth recording")
    arguments = parser.parse_args()
    compare(arguments.corpus, arguments.model, arguments.every)
