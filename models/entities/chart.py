"""A bottom-up chart parser. It finds every span that a rule matches, so rules compose and rival meanings all stay."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wakeful.models.entities.templates import Label, State, Templates
from wakeful.models.languages.words import Word

Slots = tuple[tuple[str, Any], ...]
_MOST_STEPS_A_WORD = 3000  # a long row of numbers could be read in very many ways


class Several(tuple[Any, ...]):
    """The values of something that was said more than once. Each makes a command of its own."""


@dataclass(frozen=True, slots=True)
class Entity:
    """A span of words that has a value. `start` and `stop` count words, and not characters."""

    kind: str
    start: int
    stop: int
    value: Any


def parse(
    templates: Templates[Label],
    words: Sequence[Word],
    given: Iterable[Entity],
    build: Callable[[Label, Slots], Iterable[tuple[str, Hashable]]],
) -> list[Entity]:
    """The `given` entities and all that can be built on them.

    `build` takes a matched template's label and the values in its slots. It gives the kind and value of each meaning.
    """
    chart: list[dict[str, dict[Entity, None]]] = [defaultdict(dict) for _ in range(len(words) + 1)]
    for entity in given:
        chart[entity.start][entity.kind][entity] = None

    def over(state: State, entities: Iterable[Entity], kind: str, slots: Slots) -> list[tuple[State, int, Slots]]:
        return [
            (after, one.stop, (*slots, (reference.slot, int(one.value) if reference.bounds else one.value)))
            for reference, after in state.moves[1].get(kind, ())
            for one in entities
            if not reference.bounds or (one.value % 1 == 0 and reference.bounds[0] <= one.value <= reference.bounds[1])
        ]

    # From the right, so that all which lies further on is known when a rule reaches it.
    for start in reversed(range(len(words))):
        agenda: list[tuple[State, int, Slots]] = [(templates.start, start, ())]
        for steps, (state, at, slots) in enumerate(agenda):  # it grows meanwhile
            if steps > _MOST_STEPS_A_WORD:
                break
            by_word, by_kind, ended = state.moves
            if at < len(words) and (after := by_word.get(words[at].text)):
                agenda.append((after, at + 1, slots))
            for kind in [kind for kind in chart[at] if kind in by_kind]:
                agenda += over(state, chart[at][kind], kind, slots)
            for template in ended if at > start else ():
                for kind, value in build(templates.labels[template], slots):
                    if (entity := Entity(kind, start, at, value)) not in chart[start][kind]:
                        chart[start][kind][entity] = None
                        agenda += over(templates.start, [entity], kind, ())
    return [entity for by_kind in chart for entities in by_kind.values() for entity in entities]
