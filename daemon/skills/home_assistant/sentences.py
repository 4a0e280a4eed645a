"""The common commands of a home, with its names as their lists."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from hassil import Intents
from hassil.intents import TextSlotList
from hassil.util import remove_punctuation

from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.models.intents.files import load_intents

SENTENCES_FILE = Path(__file__).with_name("sentences.yaml")


def _slot_list(list_name: str, names: Iterable[tuple[str, str | None]]) -> TextSlotList:
    """Each name with its domain. A name is text, never a template, whatever brackets it holds."""
    values = [
        (" ".join(remove_punctuation(name).replace("’", "'").split()), name, {"domain": domain} if domain else {})
        for name, domain in names
    ]
    return TextSlotList.from_tuples(values, allow_template=False, name=list_name)


def with_names(own_libraries: Sequence[Intents], names: Names) -> list[Intents]:
    """The user's libraries and then ours. Their {name}, {area} and {floor} are filled, unless they list their own."""
    everything = [(name, domain) for domain, some in sorted(names.entities.items()) for name in some]
    supplied = {
        "name": _slot_list("name", everything),
        "area": _slot_list("area", ((name, None) for name in names.areas)),
        "floor": _slot_list("floor", ((name, None) for name in names.floors)),
    }
    libraries = [*own_libraries, load_intents([SENTENCES_FILE])]
    for intents in libraries:
        for list_name, filled in supplied.items():
            if isinstance(own := intents.slot_lists[list_name], TextSlotList) and not own.values:
                intents.slot_lists[list_name] = filled
    return libraries
