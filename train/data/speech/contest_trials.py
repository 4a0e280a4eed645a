"""Trials for the contests: short commands with an action, and the same with one deciding word changed or added."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from wakeful.models.speech.readings.decisive import names_an_action
from wakeful.train.data.speech.trials import Recording, Trials
from wakeful.train.data.text.minimal_pairs import Script

_TAKES = {"command": 90, "other verb": 30, "opposite": 6, "other number": 6, "negation": 6, "statement": 6}
_MOST_WORDS = 8


class ContestTrials(Trials):
    scripts, thinned_homes = ((400, 600), (0, 0)), 0

    def _takes(self, scripts: Sequence[Script]) -> list[tuple[int, Script]]:
        short = [one for one in scripts if len(one.text.split()) <= _MOST_WORDS]
        fitting = [one for one in short if one.kind != "command" or names_an_action(one.text, "en")]
        by_kind = ([one for one in fitting if one.kind == kind][:most] for kind, most in _TAKES.items())
        return [*enumerate(one for some in by_kind for one in some)]

    def groups(self) -> dict[str, Callable[[random.Random], Iterator[Recording]]]:
        return {path.stem: partial(self._home, path) for path in self._homes}
