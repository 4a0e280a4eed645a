"""One long recording of many voices: word errors beside the same sentences one at a time, live captions, and speed.

With `--sentences 100` it joins 100 read sentences by different people into 7.9 minutes, at levels up to 20 dB apart and
with pauses of 0.15 to 1.2 s. Nothing was tuned on these sentences. A sentence is lost if over two thirds of its words
are missing. The peer is faster-whisper with whisper-base in int8, with its batching and voice detection. The rounding
of int8 alone moves the word errors by about half a point.
"""

import itertools
import os
import time

import jiwer
import numpy as np
from corpus import Corpus, argument_parser, speech_span
from whisper_normalizer.english import EnglishTextNormalizer

import wakeful
from wakeful.cli.output import print_table
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

PARTS = {"tuning": 0, "held-out": 1}
LEVEL_RANGE_DB, PAUSES_S = 20, (0.15, 1.2)
_MARGIN_SAMPLES = 2400
normalized = EnglishTextNormalizer()


def sentences(corpus: Corpus, part: str, count: int) -> list[tuple[str, Floats]]:
    """Read sentences with their audio, each trimmed, at a level of its own, and with a pause after it.

    Past the corpus's last, they begin again at other levels.
    """
    rng, found = np.random.default_rng(PARTS[part]), []
    for clip, samples in itertools.islice(itertools.cycle(corpus.load("speech-en")[PARTS[part] :: 2]), count):
        span = speech_span(samples)
        speech = samples[max(span.start - _MARGIN_SAMPLES, 0) : span.stop + _MARGIN_SAMPLES]
        gain = 0.1 / speech.std() * 10 ** (-rng.uniform(0, LEVEL_RANGE_DB) / 20)
        pause = np.zeros(round(rng.uniform(*PAUSES_S) * SAMPLE_RATE_HZ))
        said = np.concatenate([speech * gain, pause])
        found.append((str(clip.text), (said + rng.normal(0, 1e-4, len(said))).astype(np.float32)))
    return found


def errors(truths: list[str], heard: str) -> list[str]:
    """The word error rate, and the number of sentences that lost over two thirds of their words."""
    words = [normalized(truth).split() for truth in truths]
    result = jiwer.process_words(" ".join(map(" ".join, words)), normalized(heard))
    is_deleted = np.zeros(sum(map(len, words)), bool)
    for chunk in result.alignments[0]:
        is_deleted[chunk.ref_start_idx : chunk.ref_end_idx] = chunk.type == "delete"
    lost = sum(one.mean() > 2 / 3 for one in np.split(is_deleted, np.cumsum([*map(len, words)])[:-1]))
    return [f"{result.wer:.1%}", str(lost)]


def captions(transcriber: wakeful.Transcriber, samples: Floats) -> tuple[str, float]:
    """The text, and the median time from a word's end until it was settled, with the time spent decoding."""
    stream, texts, delays_s, settled_at_s, done_s = transcriber.stream(), [], [], [], 0.0
    for at in [*range(0, len(samples), 1280), None]:
        started_s = time.process_time()
        events = stream.finish() if at is None else stream.feed(samples[at : at + 1280])
        done_s = (
            max(done_s, (len(samples) if at is None else at + 1280) / SAMPLE_RATE_HZ) + time.process_time() - started_s
        )
        for event in events:
            settled_at_s += [done_s] * (len(event.text.split()) - len(settled_at_s))
            if isinstance(event, wakeful.Transcript):
                delays_s += [at_s - word.end_s for at_s, word in zip(settled_at_s, event.words, strict=False)]
                texts.append(event.text)
                settled_at_s = []
    return " ".join(texts), float(np.median(delays_s))


def batched_peer():
    from faster_whisper import BatchedInferencePipeline, WhisperModel
    from speech_peer import in_ctranslate2

    model = BatchedInferencePipeline(
        WhisperModel(in_ctranslate2("whisper-base"), "cpu", compute_type="int8", cpu_threads=1)
    )
    return lambda samples: "".join(segment.text for segment in model.transcribe(samples, "en")[0])


if __name__ == "__main__":
    os.environ["WAKEFUL_THREADS"] = "1"
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--model", default="base")
    parser.add_argument("--sentences", type=int, default=168)
    parser.add_argument("--rows", nargs="+", default=["alone", "file", "live", "peer"])
    arguments = parser.parse_args()
    truths, clips = zip(*sentences(arguments.corpus, arguments.part, arguments.sentences), strict=True)
    whole, transcriber, rows = np.concatenate(clips), wakeful.Transcriber("en", arguments.model), []
    peer = batched_peer() if "peer" in arguments.rows else None
    ways = {
        "alone": lambda: (" ".join(transcriber.recordings.transcribe([clip]).text for clip in clips), None),
        "file": lambda: (transcriber.recordings.transcribe([whole]).text, None),
        "live": lambda: captions(transcriber, whole),
        "peer": lambda: (peer(whole), None),
    }
    for name in arguments.rows:
        started_s = time.process_time()
        text, delay_s = ways[name]()
        share = (time.process_time() - started_s) * SAMPLE_RATE_HZ / len(whole)
        rows.append([name, *errors(list(truths), text), f"{share:.3f}", f"{delay_s:.2f}" if delay_s else ""])
    print(f"{len(clips)} sentences, {len(whole) / SAMPLE_RATE_HZ / 60:.1f} minutes")
    print_table(["way", "word errors", "sentences lost", "CPU ÷ audio", "settled after s"], rows)
