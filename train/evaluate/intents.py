"""How often requests get the right intent, how often the wrong one, and which intents lie close."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from wakeful.errors import InputError
from wakeful.models.intents.interpretation import Policy
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.train.data.json_lines import read_rows

_CLOSE_COSINE = 0.8


class Case(BaseModel):
    text: str
    intent: str | None  # None where nothing should be done
    slots: dict[str, Any] | None = None  # None where they are not to be checked


def read_cases(path: Path) -> list[Case]:
    cases = read_rows(path, Case, "a case", json.dumps({"text": "lights on", "intent": "TurnOn"}))
    if not cases:
        raise InputError(f"{path} holds no cases. Add one a line.")
    return cases


def is_right(commands: Sequence[Understanding], intent: str | None, slots: dict[str, Any] | None) -> bool:
    return [command.intent for command in commands] == [intent] and (not intent or slots in (None, commands[0].slots))


@dataclass(frozen=True)
class IntentResults:
    in_scope: int
    right: int
    refused: int  # of those in scope
    out_of_scope: int
    out_of_scope_refused: int
    wrong: list[tuple[Case, list[Understanding]]]  # each would have been a wrong action

    def confusions(self) -> Counter[tuple[str, str]]:
        return Counter((case.intent, found[0].intent) for case, found in self.wrong if case.intent and found[0].intent)


def evaluate_intents(matcher: IntentMatcher, cases: Sequence[Case], policy: Policy | None = None) -> IntentResults:
    counts, wrong = Counter[tuple[bool, str]](), []
    for case in cases:
        commands = [*map((policy or Policy()).decide, matcher.understand(case.text))]
        acts = any(command.intent for command in commands)
        outcome = "refused" if not acts else "right" if is_right(commands, case.intent, case.slots) else "wrong"
        counts[bool(case.intent), outcome] += 1
        wrong += [(case, commands)] * (outcome == "wrong")
    in_scope = sum(bool(case.intent) for case in cases)
    return IntentResults(
        in_scope,
        counts[True, "right"],
        counts[True, "refused"],
        len(cases) - in_scope,
        counts[False, "refused"],
        wrong,
    )


def close_pairs(matcher: IntentMatcher) -> list[tuple[float, str, str, str, str]]:
    """For each two intents with samples that embed alike: the cosine, their names and those samples. Closest first."""
    patterns, vectors = matcher.rewordings.patterns, matcher.rewordings.vectors
    closest: dict[tuple[str, str], tuple[float, str, str, str, str]] = {}
    for row, vector in enumerate(vectors):
        cosines = vectors[:row] @ vector
        for other in np.flatnonzero(cosines > _CLOSE_COSINE):
            first, second = sorted((patterns[row], patterns[other]), key=lambda pattern: pattern.intent)
            if first.intent != second.intent:
                found = (float(cosines[other]), first.intent, second.intent, first.text, second.text)
                closest[found[1:3]] = max(found, closest.get(found[1:3], found))
    return sorted(closest.values(), reverse=True)
