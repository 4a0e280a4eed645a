"""`eval intents --audio`: wrong actions, questions and refusals when the user's sentences are spoken."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from wakeful.cli.output import describe, print_table
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.models.intents.understanding import Understanding
from wakeful.train.data.manifest import Clip, load_clips
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.synthetic.voices import PiperSpeakers
from wakeful.train.data.text.minimal_pairs import MinimalPairs
from wakeful.train.evaluate.intents import Case
from wakeful.train.evaluate.spoken_intents import NOISY_SNR_DB, Result, heard_twice, sound_alikes, synthesized

_SHOWN = 10


def _label(case: Case, registry: ModelRegistry) -> list[Understanding]:
    slots = registry.matcher.understand(case.text)[0].slots if case.slots is None else case.slots
    return [Understanding(case.text, case.intent, slots)]


def _results(
    registry: ModelRegistry, cases: Sequence[Case], clips: Sequence[Clip], count: int, rooms: LivingRooms | None
) -> list[Result]:
    if not clips and (registry.config.language.first_heard != "en" or not registry.matcher.own_libraries):
        raise InputError("Only English sentences can be spoken. Give recordings of them, or leave out --audio.")
    if clips:
        texts = [str(clip.text) for clip in clips]
        labels = [*map(registry.matcher.understand, texts)]
    elif cases:
        spoken = [case for case in cases if any(map(str.isalnum, case.text))]
        texts, labels = [case.text for case in spoken], [_label(case, registry) for case in spoken]
    else:
        scripts = MinimalPairs(registry.matcher.own_libraries[:1], 0).scripts(count // 2, count - count // 2)
        texts = [script.text for script in scripts]
        labels = [*map(registry.matcher.understand, texts)]
    if not texts:
        raise InputError("There is no sentence to speak. Give the lists some values, or the cases some words.")
    recordings = (samples for _, samples in load_clips(clips)) if clips else synthesized(PiperSpeakers(), texts)
    heard = heard_twice(registry, recordings, texts, labels, rooms)
    return list(tqdm(heard, "Speaking and hearing", 2 * len(texts), unit="clip", mininterval=1, disable=None))


def _row(name: str, results: Sequence[Result]) -> tuple[object, ...]:
    count = Counter(one.outcome for one in results)
    return name, len(results), count["right"], count["asked"], count["refused"], count["wrong"]


def _fields(result: Result) -> dict[str, object]:
    first = result.commands[0]
    found = {"heard": first.text, "intent": first.intent, "slots": first.slots, "reason": first.reason}
    return {"said": result.said, **found}


def _print_cases(title: str, results: Sequence[Result]) -> None:
    print(f"\n{title}: {len(results) or 'none'}")
    for one in results[:_SHOWN]:
        first = one.commands[0]
        reason = f", because {first.reason}" if first.reason else ""
        print(f"  said: {one.said}\n    heard: {first.text or '(nothing)'}\n    {describe(first.event())}{reason}")


def run(
    registry: ModelRegistry,
    cases: Sequence[Case],
    clips: Sequence[Clip],
    count: int,
    rooms: LivingRooms | None,
    plot: Path,
    as_json: bool,
) -> None:
    """The user's own `clips`, if there are any, take the place of synthesized speech."""
    from wakeful.train.evaluate.reliability import draw_reliability, reliability

    results = _results(registry, cases, clips, count, rooms)
    bands, alike = reliability(results), sound_alikes(registry.matcher)
    conditions = {
        "clean": results[: len(results) // 2],
        "across a room" if rooms else f"in babble at {NOISY_SNR_DB} dB": results[len(results) // 2 :],
    }
    header = ("spoken", "clips", "right", "asked", "refused", "wrong")
    rows = [
        _row(f"{kind}, {name}", [one for one in some if bool(one.meant) == is_command])
        for kind, is_command in (("commands", True), ("not commands", False))
        for name, some in conditions.items()
    ]
    wrong = [one for one in results if one.outcome == "wrong"]
    missed = [one for one in results if one.meant and one.outcome in ("asked", "refused")]
    draw_reliability(bands, registry.policy.threshold, plot)
    if as_json:
        failures = {"wrong": [*map(_fields, wrong)], "missed": [*map(_fields, missed)]}
        table = [dict(zip(header, row, strict=True)) for row in rows]
        found = {"outcomes": table, **failures, "reliability": [*map(asdict, bands)], "sound_alike": alike}
        print(json.dumps({"event": "evaluation", **found}, default=str))
        return
    print_table(header, rows)
    _print_cases("Wrong actions", wrong)
    _print_cases("Commands that got a question or a refusal", missed)
    print("\nThese sound alike. Rename one where you can:" if alike else "\nNo two names or sentences sound too alike.")
    if alike:
        print_table(("sounds apart", "one", "the other"), alike[: 2 * _SHOWN])
    print(f"\nReliability plot: {plot}")
