"""Misses, false wakes, delay and CPU of Wakeful and three other engines, on the same audio.

It plays 120 real recordings each of "alexa", "computer", "jarvis" and "smart mirror" at 10 dB, each in a fresh stream.
False wakes are per phrase and hour of 3.4 h of unbroken speech, a third each at 10 dB, 20 dB and clean. The six phrases
add "snowboy" and "view glass", which have no recordings. One threshold serves all phrases.

"Amid talk" starts each stream with the rate limiter as strict as unbroken speech makes it. "No candidate" is the share
that never reached the verifier. The delay is the median from the phrase's end, in audio time. Each engine's CPU
includes its Python binding, and Wakeful takes blocks of a second.

The default threshold was set on half of this speech. The rate limiter's settings were chosen on all of it and on half
of the calls. Talk that comes and goes gives more false wakes for each hour of speech than unbroken talk does.
"""

import gc
import math
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import wake_peers
from corpus import Corpus, argument_parser, opening_words, speech_end_s
from wake_peers import Engine

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, SAMPLE_RATE_HZ
from wakeful.models.frontend.frames import PhonemeModel
from wakeful.models.speech.whisper import graphs as whisper_graphs
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.store.cache import StoredModel, write_checksums
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files
from wakeful.models.wake.detector import PhraseSpotter, WakeStream
from wakeful.models.wake.model_file import ModelFile
from wakeful.models.wake.phrases import Phrase, shipped_model, trained_phrase, typed_phrase
from wakeful.models.wake.rate_limiter import RateLimiter
from wakeful.models.wake.verifier import Verifier
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.sound.mixing import with_noise
from wakeful.train.data.wake.verifier_negatives import HELD_OUT_HALF, negative_clips
from wakeful.train.data.wake.verifier_speech import HELD_OUT_PHRASES
from wakeful.train.data.wake.wake_clips import noisy_negatives, noisy_positives
from wakeful.train.evaluate.wake import NO_CANDIDATE, Scored, WakeResults
from wakeful.train.export.graphs import ctc_head_graph
from wakeful.train.export.phoneme_gru import phoneme_gru_graph
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead, PhonemeGru

RECORDED = ("alexa", "computer", "jarvis", "smart mirror")
SIX = HELD_OUT_PHRASES
SNR_DB, DEFAULT_THRESHOLD, FALSE_WAKES_AN_HOUR = 10, 0.5, 0.5
USUAL_DELAY_S = 0.6  # from the middle of a phrase to its wake
HEADER = (
    "engine",
    "phrases",
    "missed",
    "false/h",
    "amid talk",
    "at 0.5/h",
    "amid talk",
    "GRU",
    "delay s",
    "CPU",
    "÷ Porcupine",
)


@dataclass(frozen=True)
class Audio:
    positives: list[tuple[str, Floats, float]]  # the phrase, its recording in noise, and the second that it ends at
    negatives: Floats
    negative_lengths_s: list[float]  # of each clip in them


@dataclass(frozen=True)
class Measured:
    results: WakeResults
    delay_s: float
    core_share: float
    amid_talk: WakeResults | None
    held_out: WakeResults  # with only the negatives that did not set Wakeful's default threshold


class Wakeful(PhraseSpotter):
    """An engine whose streams can start with the rate limiter as long talk has left it."""

    first_rate_limiter = RateLimiter()

    def stream(self) -> WakeStream:
        stream = super().stream()
        stream.rate_limiter = replace(self.first_rate_limiter)
        return stream

    def __call__(self, samples: Floats) -> list[wake_peers.Detection]:
        detections, bars = [], []
        for stream, _, wakes in self.steps(np.array_split(samples, len(samples) // SAMPLE_RATE_HZ + 1)):
            detections += [(wake.phrase.text, stream.frames / FRAMES_PER_S, wake.score) for wake in wakes]
            bars.append((stream.rate_limiter.bar, stream.rate_limiter.odds_bar))
        self.usual_rate_limiter = RateLimiter(*np.median(bars, axis=0).tolist())
        return detections


def read_audio(corpus: Corpus) -> Audio:
    clips = corpus.clips("wake")
    pairs = zip(noisy_positives(clips, corpus.noises, SNR_DB), load_clips(clips), strict=True)
    others = [samples for _, samples in noisy_negatives(negative_clips(corpus.eval), corpus.noises)]
    return Audio(
        [(str(clip.text), noisy, 1 + speech_end_s(clean)) for (clip, noisy), (_, clean) in pairs],
        np.concatenate(others),
        [len(samples) / SAMPLE_RATE_HZ for samples in others],
    )


def float_models() -> tuple[PhonemeModel, Verifier]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        whisper_graphs.convert(original_files(CATALOG["whisper-base"]), folder, int8=False)
        write_checksums(folder)
        head = PhonemeHead(ctc_head_graph(load_original(CtcHead(), weights.CTC_HEAD), int8=False))
        verifier = Verifier(SpeechEncoder(StoredModel(folder)), head, WhisperDecoder(StoredModel(folder)))
    return PhonemeModel(phoneme_gru_graph(load_original(PhonemeGru(), weights.PHONEME_GRU), int8=False)), verifier


def wakeful(phrases: Sequence[Phrase], int8: bool = True) -> Engine:
    registry = ModelRegistry(Config())
    return Wakeful(phrases, *((registry.phoneme_model, registry.verifier) if int8 else float_models()))


def typed(texts: Sequence[str], int8: bool = True) -> Engine:
    return wakeful([typed_phrase(text, sensitivity=1) for text in texts], int8)


def trained(files: Sequence[Path]) -> Engine:
    return wakeful([trained_phrase(file, sensitivity=1) for file in files])


def shipped(texts: Sequence[str]) -> Engine:
    return trained([Path(str(shipped_model(text))) for text in texts])


ENGINES: dict[str, tuple[Sequence[str], Callable[[Sequence[str]], Engine]]] = {
    "Wakeful, shipped": (RECORDED[:3], shipped),
    "Wakeful, typed": (SIX, typed),
    "Porcupine": (SIX, partial(wake_peers.porcupine, sensitivity=0.5)),
    "Wakeful, typed, float": (SIX, partial(typed, int8=False)),
    "openWakeWord": (["alexa"], lambda _: wake_peers.open_wake_word()),
    "microWakeWord": (["alexa"], lambda _: wake_peers.micro_wake_word()),
}


def hear_phrases(engine: Engine, phrases: Sequence[str]) -> tuple[list[Scored], float]:
    """Each recording's score, and the median delay."""
    positives, delays_s = [], []
    for phrase, samples, end_s in (one for one in AUDIO.positives if one[0] in phrases):
        found = [(score, at_s) for heard, at_s, score in engine(samples) if heard == phrase]
        positives.append(Scored(phrase, "", max(found, default=(NO_CANDIDATE,))[0]))
        delays_s += [at_s - end_s for score, at_s in found if score >= DEFAULT_THRESHOLD][:1]
    return positives, float(np.median(delays_s))


def on_held_out_half(results: WakeResults, detections: Sequence[wake_peers.Detection]) -> WakeResults:
    ends_s = np.cumsum(AUDIO.negative_lengths_s) + USUAL_DELAY_S
    clips = range(len(ends_s))[HELD_OUT_HALF]
    kept = [Scored(phrase, "", score) for phrase, at_s, score in detections if int(ends_s.searchsorted(at_s)) in clips]
    return replace(results, negatives=kept, negative_hours=sum(AUDIO.negative_lengths_s[HELD_OUT_HALF]) / 3600)


def measure(name: str) -> Measured:
    phrases, make = ENGINES[name]
    engine = make(phrases)
    positives, delay_s = hear_phrases(engine, phrases)
    started_s, length_s = time.process_time(), len(AUDIO.negatives) / SAMPLE_RATE_HZ
    detections = engine(AUDIO.negatives)
    negatives = [Scored(phrase, "", score) for phrase, _, score in detections]
    core_share, amid_talk = (time.process_time() - started_s) / length_s, None
    results = WakeResults(list(phrases), positives, negatives, length_s / 3600)
    if isinstance(engine, Wakeful) and "float" not in name:
        engine.first_rate_limiter = engine.usual_rate_limiter
        amid_talk = replace(results, positives=hear_phrases(engine, phrases)[0])
    measured = Measured(results, delay_s, core_share, amid_talk, on_held_out_half(results, detections))
    print(*row(name, measured, math.nan)[:-1], sep="  ", file=sys.stderr)  # as progress
    return measured


def row(name: str, measured: Measured, porcupine_share: float) -> list[object]:
    results = measured.results
    threshold = results.threshold_for(FALSE_WAKES_AN_HOUR)
    return [
        name,
        len(results.phrases),
        f"{results.missed(DEFAULT_THRESHOLD):.1%}",
        f"{results.false_wakes_an_hour(DEFAULT_THRESHOLD):.2f}",
        f"{measured.amid_talk.missed(DEFAULT_THRESHOLD):.1%}" if measured.amid_talk else "",
        "" if "Porcupine" in name else f"{results.missed(threshold):.1%}",
        f"{measured.amid_talk.missed(threshold):.1%}" if measured.amid_talk else "",
        f"{results.missed(0):.1%}" if "Wakeful" in name else "",
        f"{measured.delay_s:.2f}",
        f"{measured.core_share:.2%}",
        f"{measured.core_share / porcupine_share:.2f}",
    ]


def other_phrases_missed(corpus: Corpus, threshold: float) -> str:
    """Reports the misses when each read sentence's first words are typed as the phrase.

    They run on into the sentence, unlike a real call.
    """
    registry, rng, scores = ModelRegistry(Config()), np.random.default_rng(3), []
    for index, (clip, samples) in enumerate(corpus.load("speech-en")):
        if text := opening_words(clip.text or ""):
            detector = PhraseSpotter([typed_phrase(text, sensitivity=1)], registry.phoneme_model, registry.verifier)
            noisy = with_noise(np.pad(samples, SAMPLE_RATE_HZ), corpus.noises[index % 2], SNR_DB, rng)
            scores.append(max((wake.score for wake in detector.scan([noisy])), default=NO_CANDIDATE))
    missed, by_gru = np.mean(np.array(scores) < threshold), np.mean(np.array(scores) < 0)
    figures = (
        f"{missed:.1%} missed at the same threshold, {np.mean(np.array(scores) < DEFAULT_THRESHOLD):.1%} by default"
    )
    return f"{len(scores)} other phrases, typed: {figures}, {by_gru:.1%} by the GRU"


if __name__ == "__main__":
    os.environ["WAKEFUL_THREADS"] = "1"
    parser = argument_parser(__doc__)
    parser.add_argument("--trained", type=Path, nargs="+", metavar="F", help="add a row for these .wake files")
    parser.add_argument("--without", choices=list(ENGINES)[3:], nargs="+", default=[], help="leave out these slow rows")
    arguments = parser.parse_args()
    ENGINES = {name: engine for name, engine in ENGINES.items() if name not in arguments.without}
    shared = arguments.corpus
    if arguments.trained:
        names = [ModelFile.read(file).description.phrase for file in arguments.trained]
        ENGINES["Wakeful, trained"] = names, lambda _: trained(arguments.trained)
    AUDIO = read_audio(shared)  # the forked workers share it
    gc.collect()  # a worker that frees one of FFmpeg's resamplers waits for ever on threads that the fork left behind
    context, cores = multiprocessing.get_context("fork"), os.sched_getaffinity(0)
    free_cores = context.SimpleQueue()
    for core in cores:
        free_cores.put(core)
    # One core each: on more, openWakeWord's threads take half as much CPU again for the same work.
    with context.Pool(len(cores), lambda: os.sched_setaffinity(0, {free_cores.get()})) as pool:
        table = dict(zip(ENGINES, pool.map(measure, ENGINES, chunksize=1), strict=True))
    print_table(HEADER, [row(name, table[name], table["Porcupine"].core_share) for name in sorted(table)])
    for engine_name in ("Wakeful, typed", "Wakeful, shipped", "Porcupine"):
        each = {phrase: table[engine_name].results.of(phrase) for phrase in RECORDED}
        figures = (
            f"{phrase} {one.missed(DEFAULT_THRESHOLD):.1%} at {one.false_wakes_an_hour(DEFAULT_THRESHOLD):.1f}/h"
            for phrase, one in each.items()
            if one.positives
        )
        print(f"{engine_name}: {', '.join(figures)}")
    for engine_name in ("Wakeful, typed", "Wakeful, shipped"):
        rate = table[engine_name].held_out.false_wakes_an_hour(DEFAULT_THRESHOLD)
        print(f"{engine_name}: {rate:.2f} false wakes an hour in the half that did not set the threshold")
    six = table["Wakeful, typed"].results
    print(f"{six.negative_hours:.2f} h of other speech; {six.false_wakes_an_hour(0):.0f} candidates a phrase and hour")
    print(other_phrases_missed(shared, six.threshold_for(FALSE_WAKES_AN_HOUR)))
