"""Home Assistant's own sentences in a home of 300 entities: typed beside hassil, and spoken beside a small home.

A typed sentence agrees if it gives the intent and slots of hassil's `recognize_best`. The spoken ones are clean, in
Piper's voices, and leave out the timers. One is right if it gives what its text gives when typed. Another draw was used
for tuning.
"""

import itertools
import json
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from corpus import Corpus, argument_parser, speech_end_s
from official_home import DEVICE_ID, ROOM, Drawn, OfficialSentences, home_names, official_file

from wakeful.config import Config
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.home_assistant.names import keep_names
from wakeful.daemon.skills.home_assistant.skill import HomeAssistantSkill
from wakeful.errors import InputError
from wakeful.events import Intent
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S, STEP_SAMPLES
from wakeful.models.intents.sentences.spoken_names import spoken_names
from wakeful.models.intents.understanding import Understanding, meaning_of
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import PiperSpeakers
from wakeful.train.data.text.minimal_pairs import MinimalPairs

_SILENCE_SAMPLES = 3 * SAMPLE_RATE_HZ


def _agreement(name: str, drawn: Sequence[Drawn], read: Callable[[str], tuple[Any, dict]], show: bool) -> None:
    differing = Counter[str]()
    for one in drawn:
        intent, slots = read(one.text)
        if "domain" not in one.slots:  # a served lock, cover, scene or script has its domain beside its name
            slots = {slot: value for slot, value in slots.items() if not (slot == "domain" and "name" in slots)}
        if (intent, slots) != (one.intent, one.slots):
            differing[one.intent] += 1
            if show:
                print(f"  {one.text!r}: {intent} {slots}, and not {one.intent} {one.slots}")
    print(f"{name}: {1 - differing.total() / len(drawn):.1%} of {len(drawn)} as hassil; {dict(differing)}", flush=True)


def typed(linked: ModelRegistry, as_file: ModelRegistry, drawn: Sequence[Drawn], show: bool) -> None:
    def from_file(text: str) -> tuple[Any, dict]:
        command = as_file.matcher.understand(text)[0]
        return command.intent, command.slots

    def served(text: str) -> tuple[Any, dict]:
        command = linked.policy.decide(linked.matcher.understand(text)[0])
        try:
            return for_client(command, DEVICE_ID)[:2] if command.intent else (None, {"reason": command.reason})
        except InputError:
            return None, {"refused": command.intent}

    for_client = HomeAssistantSkill.client_intents(linked.config, linked.own_libraries, linked.last_resort)
    _agreement("with `home_assistant`, as served", drawn, served, show)
    _agreement("as a file under `intents`", drawn, from_file, show)


def _live(assistant: Assistant, samples: Floats) -> tuple[list[Intent], float]:
    """The intents, and the time from the last word to them if the processor did nothing else."""
    stream, end_s, clock_s = assistant.stream(), speech_end_s(samples), 0.0
    stream.listen()
    padded = np.pad(samples, (0, _SILENCE_SAMPLES))
    for step in range(len(padded) // STEP_SAMPLES):
        started_s = time.process_time()
        events = stream.feed(padded[step * STEP_SAMPLES : (step + 1) * STEP_SAMPLES])
        clock_s = max(clock_s, (step + 1) * STEP_S) + time.process_time() - started_s
        if intents := [event for event in events if isinstance(event, Intent)]:
            return intents, clock_s - end_s
    return [], clock_s - end_s


def _as_said(drawn: Drawn) -> str:
    name = str(drawn.slots.get("name", ""))
    return drawn.text.replace(name, spoken_names(name)[0]) if spoken_names(name) else drawn.text


def spoken(large: ModelRegistry, small: ModelRegistry, drawn: Sequence[Drawn], seed: int, show: bool) -> None:
    """A sentence means what it does when typed. The two homes take turns, so that they meet the same load."""
    voices = KeptSpeech(cache_folder() / "benchmark-speech/piper", PiperSpeakers)
    examples = [one.text for one in MinimalPairs(small.libraries[:1], seed).sentences(10 * len(drawn))]
    requests = [("300 entities", large, _as_said(one)) for one in drawn]
    for at, text in enumerate(random.Random(seed).sample(examples, len(drawn) // 2)):
        requests.insert(3 * at, ("the example home", small, text))
    assistants = {registry: Assistant(registry.config, registry) for registry in (large, small)}
    outcomes: dict[str, Counter[str]] = {name: Counter() for name, _, _ in requests}
    delays_s: dict[str, list[float]] = {name: [] for name in outcomes}
    for take, (name, registry, text) in enumerate(requests):
        samples = np.pad(voices.say(text, take), (SAMPLE_RATE_HZ // 3, 0))
        intents, delay_s = _live(assistants[registry], samples)
        meant = [one for one in assistants[registry].stream().read(text) if isinstance(one, Intent)]
        done, wanted = (meaning_of([Understanding("", i.intent, i.slots) for i in some]) for some in (intents, meant))
        asked = any(one.suggestion for one in intents)
        outcome = ("right" if done == wanted else "wrong") if done else "asked" if asked else "refused"
        outcomes[name][outcome] += 1
        delays_s[name].append(delay_s)
        if show:
            print(
                f"  {outcome} {delay_s:.2f} s | {text} | {[(one.text, one.confidence) for one in intents]}", flush=True
            )
    medians_s = {name: float(np.median(some)) for name, some in delays_s.items()}
    for name, count in outcomes.items():
        print(f"{name}: {count['right'] / count.total():.1%} right; {dict(count)}; median {medians_s[name]:.2f} s")
    print(f"delay ratio: {medians_s['300 entities'] / medians_s['the example home']:.2f}")


def main(corpus: Corpus, folder: Path, seed: int, typed_count: int, spoken_count: int, show: bool) -> None:
    os.environ["XDG_STATE_HOME"] = str(folder)
    # With its names on disk, nothing is sent to this address.
    names, config = home_names(), Config(room=ROOM, home_assistant={"url": "http://127.0.0.1:9", "token": "unused"})
    keep_names(config, names)
    linked, draw = ModelRegistry(config), partial(OfficialSentences(names).draw, seed)
    _ = linked.minilm
    if typed_count:
        (file := folder / "official.yaml").write_text(json.dumps(official_file(names), ensure_ascii=False))
        as_file = ModelRegistry(Config(room=ROOM, intents=[file]), built_in_intents=False)
        typed(linked, as_file, list(itertools.islice(draw(), typed_count)), show)
    if spoken_count:
        _ = linked.recognizer, linked.phoneme_model, linked.verifier
        about_home = (one for one in draw() if "Timer" not in one.intent)
        small = linked.reloaded(Config(intents=[corpus.home]))
        spoken(linked, small, list(itertools.islice(about_home, spoken_count)), seed, show)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1, help="0 was used for tuning")
    parser.add_argument("--typed", type=int, default=1000, metavar="N")
    parser.add_argument("--spoken", type=int, default=100, metavar="N")
    parser.add_argument("--show", action="store_true", help="list each difference, and each spoken request")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(given.corpus, Path(temporary), given.seed, given.typed, given.spoken, given.show)
