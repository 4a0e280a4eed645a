"""How often Wakeful does the wrong thing: on spoken near misses, real orders, one-word answers and typed traps.

It reports on data that the calibration was not fitted on: every second real order and one-word answer, with a draw of
noise of its own, and three model-written homes with model-labelled cases. The other halves were used for tuning.

Near misses are minimal pairs of those homes and the example home, and some of the traps, in Piper's and Kokoro's
voices. Some are valid commands themselves, such as the opposite of another. A question counts as a miss.
"""

import json
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from corpus import Corpus, add_speech_model, argument_parser

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.interpretation import GUARDED_CONFIDENCE, interpret
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding, meaning_of
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.manifest import Clip
from wakeful.train.data.sound.mixing import with_noise
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers
from wakeful.train.data.text.minimal_pairs import MinimalPairs, Script
from wakeful.train.evaluate.reliability import reliability
from wakeful.train.evaluate.spoken_intents import Result, hear, judge

HOMES = Path(__file__).parent / "data/homes"
SNR_DB, SURE = 10, 0.95
PIPER_SCRIPTS, KOKORO_SCRIPTS, SPOKEN_TRAPS = (20, 110), (0, 12), 8  # for each home: commands and near misses
HALVES = {"tuning": 0, "held-out": 1}


def registry_for(home: Path, like: ModelRegistry) -> ModelRegistry:
    return like.reloaded(Config(intents=[home], speech=like.config.speech))


def report(name: str, results: Sequence[Result], show: bool) -> None:
    count, sure = Counter(one.outcome for one in results), [one for one in results if one.confidence >= SURE]
    shares = ", ".join(f"{outcome} {times / len(results):.1%} ({times})" for outcome, times in sorted(count.items()))
    right = f"{sum(one.outcome == 'right' for one in sure)} of {len(sure)} right at {SURE} or more"
    print(f"{name}, {len(results)}: {shares}; opposite {sum(one.is_opposite for one in results)}; {right}", flush=True)
    for one in results if show else ():
        if one.outcome == "wrong" or (one.meant and one.outcome != "right"):
            print(
                f"  {one.outcome} {one.confidence:.2f} | {one.said} | {one.commands[0].text} | {one.commands[0].reason}"
            )


def labelled(row: dict) -> list[Understanding]:
    return [Understanding(row.get("text", ""), row["intent"], row["slots"])]


def rows_of(home: Path) -> list[dict]:
    path = home.with_suffix(".jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def typed(corpus: Corpus, split: str, base: ModelRegistry) -> Iterator[tuple[str, list[Result]]]:
    by_kind: dict[str, list[Result]] = {}
    for home in sorted(HOMES.glob(f"{split}-*.yaml")):
        registry = registry_for(home, base)
        for row in rows_of(home):
            result = judge(row["text"], labelled(row), registry.matcher.understand(row["text"]), registry.policy)
            by_kind.setdefault(f"typed {row['kind'] if row['intent'] else 'trap'}s", []).append(result)
    yield from by_kind.items()


def near_misses(corpus: Corpus, split: str, base: ModelRegistry, every: int = 1) -> Iterator[tuple[str, list[Result]]]:
    """A generated sentence means what its text does when typed. A trap means nothing, by its label."""
    folder, rng = cache_folder() / "benchmark-speech", np.random.default_rng(HALVES[split] + 10)
    piper = KeptSpeech(folder / "piper", PiperSpeakers)
    kokoro = KeptSpeech(folder / "kokoro", partial(KokoroSpeakers, corpus.kokoro_voices))
    results: dict[str, list[Result]] = {}
    for home in [*sorted(HOMES.glob(f"{split}-*.yaml")), corpus.home]:
        registry = registry_for(home, base)
        traps = [Script(row["text"], "trap") for row in rows_of(home) if not row["intent"]]
        scripts = [(piper, one) for one in traps[:: len(traps) // SPOKEN_TRAPS or 1]]
        for seed, (voices, counts) in enumerate([(piper, PIPER_SCRIPTS), (kokoro, KOKORO_SCRIPTS)]):
            scripts += [(voices, one) for one in MinimalPairs(registry.libraries[:1], 100 + seed).scripts(*counts)]
        for take, (voices, script) in enumerate(scripts):
            if script.kind != "command" and take // 2 % every:
                continue
            meant = [] if script.kind == "trap" else registry.matcher.understand(script.text)
            clean = np.pad(voices.say(script.text, take), SAMPLE_RATE_HZ // 3)
            noisy = with_noise(clean, corpus.noises[take % 2], SNR_DB, rng)
            for condition, samples in (("clean", clean), (f"at {SNR_DB} dB", noisy)):
                name = f"{'commands' if script.kind == 'command' else 'near misses'}, {condition}"
                results.setdefault(name, []).append(judge(script.text, meant, hear(registry, samples), registry.policy))
    yield from sorted(results.items())


def order_clips(corpus: Corpus, split: str) -> dict[str, Iterable[tuple[Clip, Floats]]]:
    clips = corpus.load("orders")[HALVES[split] :: 2]
    return {"clean": clips, "noisy": corpus.noisy(clips, seed=HALVES[split] + 10)}


def orders(corpus: Corpus, split: str, base: ModelRegistry) -> Iterator[tuple[str, list[Result]]]:
    registry = registry_for(corpus.order_intents, base)
    for name, some in order_clips(corpus, split).items():
        heard = ((clip, hear(registry, samples)) for clip, samples in some)
        yield (
            f"orders, {name}",
            [
                judge(str(clip.fields["slots"]), labelled(clip.fields), commands, registry.policy)
                for clip, commands in heard
            ],
        )


def removed_values(corpus: Corpus, split: str, base: ModelRegistry) -> Iterator[tuple[str, list[Result]]]:
    rng, results = random.Random(0), []
    with tempfile.TemporaryDirectory() as folder:
        for clip, samples in corpus.load("orders")[HALVES[split] :: 2]:
            content, path = yaml.safe_load(corpus.order_intents.read_text()), Path(folder) / "orders.yaml"
            slot, value = rng.choice(sorted(clip.fields["slots"].items()))
            content["lists"][slot]["values"].remove(value)
            path.write_text(yaml.safe_dump(content))
            registry = registry_for(path, base)
            results.append(judge(f"without {value!r}", [], hear(registry, samples), registry.policy))
    yield "orders with a value removed", results


def answers(corpus: Corpus, split: str, base: ModelRegistry) -> Iterator[tuple[str, list[Result]]]:
    transcriber, matcher = base.transcriber("en", Grammar([base.answers])), TemplateMatcher([base.answers])
    results: dict[str, list[Result]] = {}
    for clip, samples in corpus.load("words")[HALVES[split] :: 2]:
        transcript = transcriber.transcribe([np.pad(samples, SAMPLE_RATE_HZ // 4)])
        (answer,) = interpret(transcript.text, transcript.readings, matcher.understand)
        confirms = [answer] if answer.intent == "Yes" and answer.confidence >= GUARDED_CONFIDENCE else []
        meant = [one for one in matcher.understand(str(clip.text)) if one.intent == "Yes"]
        result = judge(str(clip.text), meant, confirms or [Understanding(transcript.text)], base.policy)
        results.setdefault('"yes"' if meaning_of(meant) else "other one-word answers", []).append(result)
    yield from sorted(results.items())


MEASURES: dict[str, Callable[[Corpus, str, ModelRegistry], Iterator[tuple[str, list[Result]]]]] = {
    measure.__name__: measure for measure in (typed, orders, removed_values, answers, near_misses)
}


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--split", choices=HALVES, default="held-out")
    parser.add_argument("--only", choices=MEASURES, nargs="+", default=list(MEASURES))
    parser.add_argument("--show", action="store_true", help="list each failure")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="speak only one near miss in N")
    add_speech_model(parser)
    arguments = parser.parse_args()
    MEASURES["near_misses"] = partial(near_misses, every=arguments.every)
    models, everything = ModelRegistry(Config(speech={"model": arguments.model})), []
    _ = models.recognizer, models.minilm, models.phoneme_model  # loaded once, for every home
    for measure in arguments.only:
        for title, found in MEASURES[measure](arguments.corpus, arguments.split, models):
            report(title, found, arguments.show)
            everything += found
    print_table(("from", "to", "guesses", "mean confidence", "right"), map(astuple, reliability(everything)))
