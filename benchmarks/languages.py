"""Spoken commands and typed wake phrases in other languages. `household.py --language` measures the skills.

Commands are heard in quiet, against a file that has all of that language's commands. Every second recording is held
out. A stray is a command that was taken out of the file, while its near neighbours stayed. For wake phrases, the first
four syllables or so of real read sentences are typed as the phrase.
"""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from corpus import Corpus, add_speech_model, argument_parser, opening_words, speech_end_s

from wakeful import Assistant
from wakeful.cli.output import print_table
from wakeful.config import Config, config_from_dict
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.events import Event, Intent, Transcript
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S, STEP_SAMPLES
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import typed_phrase
from wakeful.train.data.manifest import Clip
from wakeful.train.data.sound.mixing import with_noise
from wakeful.train.data.wake.wake_clips import noisy_negatives

LANGUAGES = ("fr", "de", "es", "it", "nl")
HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2), "all": slice(None)}
_TIMED_CLIPS, _PHRASES_A_STREAM = 12, 6
Clips = Sequence[tuple[Clip, Floats]]


@contextmanager
def file_of(texts: Sequence[str], code: str) -> Iterator[Path]:
    """A temporary intents file of these sentences. Each sentence is an intent of its own, named by its words."""
    with tempfile.TemporaryDirectory() as folder:
        intents = {text: {"data": [{"sentences": [text]}]} for text in texts}
        (path := Path(folder, "commands.yaml")).write_text(json.dumps({"language": code, "intents": intents}))
        yield path


def assistant_for(texts: Sequence[str], code: str, heard: Sequence[str], model: str) -> Assistant:
    with file_of(texts, code) as path:
        config = config_from_dict({"intents": [path], "language": {"heard": [*heard]}, "speech": {"model": model}})
        return Assistant(config, ModelRegistry(config, built_in_intents=False))


def hear(assistant: Assistant, samples: Floats) -> tuple[list[Event], float]:
    """The events until the request ends, and the seconds from its last word to then, if audio came in real time."""
    stream, events, clock_s = assistant.stream(), [], 0.0
    padded = np.pad(samples, (SAMPLE_RATE_HZ // 4, 3 * SAMPLE_RATE_HZ))
    stream.listen()
    for step, start in enumerate(range(0, len(padded), STEP_SAMPLES), 1):
        started = time.perf_counter()
        events += stream.feed(padded[start : start + STEP_SAMPLES])
        clock_s = max(clock_s, step * STEP_S) + time.perf_counter() - started
        if start > len(samples) and any(isinstance(event, Transcript) for event in events):
            break
    return events, clock_s - speech_end_s(padded)


def verdict(events: Sequence[Event], said: str, code: str) -> str:
    """A sentence that sounds the same is right too."""
    intents = [event for event in events if isinstance(event, Intent)]
    if done := [one.intent for one in intents if one.intent]:
        return "right" if all(phonemes_of(one, code) == phonemes_of(said, code) for one in done[-1:]) else "wrong"
    return "asked" if any(one.suggestion for one in intents) else "refused"


def tally(assistant: Assistant, clips: Clips, code: str, show: bool) -> tuple[Counter[str], list[float]]:
    counts, delays_s = Counter[str](), []
    for clip, samples in clips:
        events, delay_s = hear(assistant, samples)
        counts[result := verdict(events, str(clip.text), code)] += 1
        delays_s.append(delay_s)
        if show and result != "right":
            readings = [event.readings or event.text for event in events if isinstance(event, Transcript)]
            print(f"  {result} | {clip.text} | {str(readings)[:260]}", flush=True)
    return counts, delays_s


def peer_delay_s(texts: Sequence[str], clips: Clips, code: str) -> float:
    from speech_peer import SILENCE_S, Peer

    with file_of(texts, code) as path:
        peer, times_s = Peer(path), []
    for _, samples in clips[:_TIMED_CLIPS]:
        started = time.perf_counter()
        peer.understand(samples, code)
        times_s.append(time.perf_counter() - started)
    return SILENCE_S + float(np.median(times_s))


def commands(corpus: Corpus, arguments) -> None:
    rows, everything = [], corpus.load("commands")
    for code in arguments.languages:
        clips = [one for one in everything if one[0].fields["language"] == code]
        texts, part = [str(clip.text) for clip, _ in clips], clips[HALVES[arguments.split]][:: arguments.every]
        heard = [code, *arguments.also_heard]
        counts, delays_s = tally(assistant_for(texts, code, heard, arguments.model), part, code, arguments.show)
        shares = [f"{counts[name] / len(part):.1%}" for name in ("right", "asked", "wrong")]
        rows.append([code, len(part), *shares, f"{np.median(delays_s):.2f}", "", ""])
        if arguments.peer:
            rows[-1][-2] = f"{np.median(delays_s) / peer_delay_s(texts, part, code):.2f}"
        if arguments.strays:  # the file lacks the commands that are said, and has their near neighbours
            others = [text for text in texts if all(text != clip.text for clip, _ in part[::2])]
            counts, _ = tally(assistant_for(others, code, heard, arguments.model), part[::2], code, False)
            rows[-1][-1] = f"{counts['wrong']} of {counts.total()}"
    print_table(("language", "commands", "right", "asked", "wrong", "delay s", "÷ peer", "strays acted on"), rows)


def wake_phrases(corpus: Corpus, arguments) -> None:
    """Each read sentence's first words are typed as the phrase. False wakes are counted in other people's talk."""
    registry, rng, rows = ModelRegistry(Config()), np.random.default_rng(3), []

    def wakes(phrases: Sequence, samples: Floats) -> int:
        return len([*PhraseSpotter(phrases, registry.phoneme_model, registry.verifier).scan([samples])])

    for code in ("de", "fr"):
        clips = [(opening_words(str(clip.text), code), samples) for clip, samples in corpus.load(f"speech-{code}")]
        part = [(text, np.pad(samples, SAMPLE_RATE_HZ)) for text, samples in clips[HALVES[arguments.split]] if text]
        phrases = [typed_phrase(text, language=code) for text, _ in part]
        quiet = [wakes([phrase], samples) > 0 for phrase, (_, samples) in zip(phrases, part, strict=True)]
        noisy = [
            wakes([phrase], with_noise(samples, corpus.noises[at % 2], 10, rng)) > 0
            for at, (phrase, (_, samples)) in enumerate(zip(phrases, part, strict=True))
        ]
        if arguments.show:
            print("  missed:", [phrase.text for phrase, woke in zip(phrases, quiet, strict=True) if not woke])
        # In the phrases' own language: all the sentences of the other half.
        own = np.concatenate([samples for text, samples in clips if all(text != one.text for one in phrases)] or [[0]])
        groups = [phrases[at : at + _PHRASES_A_STREAM] for at in range(0, len(phrases), _PHRASES_A_STREAM)]
        own_hours, own_wakes = len(phrases) * len(own) / SAMPLE_RATE_HZ / 3600, sum(wakes(some, own) for some in groups)
        others = corpus.clips("negatives")[HALVES[arguments.split]][:: arguments.every]
        talk = np.concatenate([samples for _, samples in noisy_negatives(others, corpus.noises)])
        hours = len(groups[0]) * len(talk) / SAMPLE_RATE_HZ / 3600
        false_wakes = f"{own_wakes} in {own_hours:.1f} h", f"{wakes(groups[0], talk)} in {hours:.1f} h"
        rows.append([code, len(part), f"{np.mean(quiet):.0%}", f"{np.mean(noisy):.0%}", *false_wakes])
    print_table(("language", "phrases", "woke", "at 10 dB", "false, own language", "false, other talk"), rows)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("subject", choices=["commands", "wake"])
    parser.add_argument("--split", choices=HALVES, default="held-out")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES)
    parser.add_argument("--also-heard", nargs="+", default=[], help="further languages of the home")
    add_speech_model(parser)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth recording")
    parser.add_argument("--peer", action="store_true", help="time faster-whisper and hassil too")
    parser.add_argument("--strays", action="store_true", help="say commands that the file lacks, too")
    parser.add_argument("--show", action="store_true", help="list each failure")
    given = parser.parse_args()
    (commands if given.subject == "commands" else wake_phrases)(given.corpus, given)
