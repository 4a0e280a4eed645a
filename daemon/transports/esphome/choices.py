"""What the satellite keeps in `satellite.json`: its identity, and the wake settings that Home Assistant chose."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field

from wakeful.config import Share
from wakeful.errors import InputError
from wakeful.models.wake.phrases import Phrase

_ALL_PHRASES = "all-phrases"  # no phrase's id has a hyphen
_SELECTS = 2  # of wake words, that Home Assistant gives a device


def _new_mac() -> str:
    """A random MAC address, by which Home Assistant knows the device.

    The first byte marks one that no network card has.
    """
    return (b"\2" + secrets.token_bytes(5)).hex(":").upper()


def wake_word_id(phrase: Phrase) -> str:
    return re.sub(r"\W+", "_", phrase.text.lower())


def wake_words(phrases: Sequence[Phrase]) -> dict[str, str]:
    """What Home Assistant may choose from, by id.

    It fills in its first select only if exactly one wake word is active, so several phrases are also offered as one.
    """
    texts = {wake_word_id(phrase): phrase.text for phrase in phrases}
    return texts | ({_ALL_PHRASES: "All phrases"} if len(texts) > 1 else {})


class Choices(BaseModel, frozen=True):
    version: Literal[1] = 1
    mac: str = Field(default_factory=_new_mac, pattern=r"^[0-9A-F]{2}(:[0-9A-F]{2}){5}$")
    inactive: tuple[str, ...] = ()  # so that a phrase which is added to the config is active
    selected: tuple[str, ...] | None = None  # what Home Assistant's selects hold, where that is known
    has_hub: bool = False  # whether its latest voice client was a Wakeful hub
    sensitivity: Share | None = None
    configured_sensitivity: Share | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return cls(selected=())
        except ValueError:
            fix = "Restore it, or remove it and add the satellite to Home Assistant again."
            raise InputError(f"{path} is damaged or from a newer Wakeful. {fix}") from None

    def selecting(self, ids: Sequence[str], phrases: Sequence[Phrase]) -> Self:
        inactive = () if _ALL_PHRASES in ids else tuple(one for one in map(wake_word_id, phrases) if one not in ids)
        selected = tuple(one for one in wake_words(phrases) if one in ids)
        return self.model_copy(update={"inactive": inactive, "selected": selected})

    def shown(self, phrases: Sequence[Phrase]) -> tuple[str, ...]:
        """The wake words to report as active. Home Assistant empties a select whose choice is not among them."""
        offered, active = (
            wake_words(phrases),
            tuple(one for one in map(wake_word_id, phrases) if one not in self.inactive),
        )
        held = active if self.selected is None and len(active) <= _SELECTS else self.selected or ()
        if kept := tuple(one for one in held if one in offered):
            return kept
        return (_ALL_PHRASES,) if _ALL_PHRASES in offered and len(active) == len(phrases) else active[:1]

    def sensitivity_with(self, configured: float) -> float:
        """An edit to the config outranks what Home Assistant set."""
        return (
            self.sensitivity
            if self.sensitivity is not None and configured == self.configured_sensitivity
            else configured
        )

    def active(self, phrases: Sequence[Phrase], configured: float) -> list[Phrase]:
        """A phrase with a sensitivity of its own keeps its distance from the others."""
        shift = self.sensitivity_with(configured) - configured
        chosen = (phrase for phrase in phrases if wake_word_id(phrase) not in self.inactive)
        return [replace(phrase, sensitivity=min(max(phrase.sensitivity + shift, 0), 1)) for phrase in chosen]
