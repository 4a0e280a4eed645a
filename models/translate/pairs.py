"""Which model translates between which languages. Nothing here loads one."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wakeful.errors import InputError, ModelError
from wakeful.models.store.cache import folder_source
from wakeful.models.store.catalog import (
    CATALOG,
    MARIAN_CONVERTER,
    MARIAN_FILES,
    T5_CONVERTER,
    T5_FILES,
    Source,
    marian_source,
)

T5_TARGETS = {"de": "German", "fr": "French", "ro": "Romanian"}
_MARIAN_TARGETS = ("cs", "da", "es", "fi", "hu", "it", "nl", "ru", "sv", "uk", "zh")
_MARIAN_SOURCES = tuple(sorted((*_MARIAN_TARGETS, "ar", "de", "fr", "ja", "ko", "pl", "tr")))
_HUB_NAME = re.compile(r"(opus-mt-|\w[\w.-]*/)\w[\w.+-]*")
T5_PAIRS = f"en to {', '.join(T5_TARGETS)}"


@dataclass(frozen=True)
class Leg:
    """One model's part of a translation, which may pass through English."""

    source: str
    target: str
    model: Source


def named_model(name: str, beside: Path = Path()) -> Source:
    """A folder in the `transformers` layout, `t5-small`, or a Marian model on Hugging Face."""
    if (folder := beside / Path(name).expanduser()).is_dir():
        try:
            kind = json.loads((folder / "config.json").read_bytes())["model_type"]
            files, converter = {"marian": (MARIAN_FILES, MARIAN_CONVERTER), "t5": (T5_FILES, T5_CONVERTER)}[kind]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{folder} has no config.json of a Marian or T5 model. Name such a folder.") from error
        return folder_source(folder, "translation", files, converter)
    if name == "t5-small":
        return CATALOG[name]
    if not _HUB_NAME.fullmatch(name):
        raise ModelError(
            f"There is no translation model {name!r}. Use t5-small, a name like opus-mt-zh-en or a folder."
        )
    return marian_source(name)


class Pairs:
    def __init__(self, chosen: Mapping[tuple[str, str], Source] | None = None) -> None:
        """`chosen` has the user's own model for a source and a target."""
        self.chosen = dict(chosen or {})

    def _direct(self, source: str, target: str) -> Leg | None:
        if (source, target) in self.chosen:
            return Leg(source, target, self.chosen[source, target])
        if source == "en" and target in T5_TARGETS:
            return Leg(source, target, CATALOG["t5-small"])
        if (source == "en" and target in _MARIAN_TARGETS) or (target == "en" and source in _MARIAN_SOURCES):
            return Leg(source, target, marian_source(f"opus-mt-{source}-{target}"))
        return None

    def default_models(self) -> list[Source]:
        pairs = [*(("en", target) for target in _MARIAN_TARGETS), *((source, "en") for source in _MARIAN_SOURCES)]
        return [leg.model for pair in pairs for leg in self.route(*pair)]

    def route(self, source: str, target: str) -> list[Leg]:
        """The models that translate this pair, straight or else through English.

        There are none from a language to itself.
        """
        if source == target:
            return []
        if direct := self._direct(source, target):
            return [direct]
        if (first := self._direct(source, "en")) and (second := self._direct("en", target)):
            return [first, second]
        own = "".join(f"; {start} to {end} by your own" for start, end in self.chosen)
        raise InputError(
            f"No model translates {source!r} to {target!r}. There is {T5_PAIRS} by T5; en to "
            f"{', '.join(_MARIAN_TARGETS)}, and {', '.join(_MARIAN_SOURCES)} to en by Marian{own}. "
            "For another pair, name a Marian model with --model or under language.models."
        )
