"""The functions that give a rule its value. They serve every language, and a language's rules call them by name."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from wakeful.models.entities.chart import Entity
from wakeful.models.languages.words import Word


@dataclass(frozen=True)
class Setting:
    """What a value may depend on, besides the words."""

    code: str  # of the language
    today: date
    zone: str = ""  # the home's time zone, which also tells its country's holidays and its order of day and month


Builder = TypeVar("Builder", bound=Callable[..., Hashable | Sequence[Hashable] | None])
Finder = Callable[[str, Sequence[Word], Setting], Iterable[Entity]]
BUILDERS: dict[str, tuple[str, Callable[..., Any]]] = {}
FINDERS: list[Finder] = []


def builds(kind: str) -> Callable[[Builder], Builder]:
    """Marks a function that takes the `Setting` and a rule's slots by name.

    It returns the entity's value, a list of rival values, or None if the words have no such meaning.
    """

    def register(builder: Builder) -> Builder:
        BUILDERS[builder.__name__] = kind, builder
        return builder

    return register


def finds(finder: Finder) -> Finder:
    """Marks a function that finds entities which no rule could list, such as the names of towns."""
    FINDERS.append(finder)
    return finder
