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


def _new_mac() -> str:
    """Home Assistant knows a device by this. The first byte marks an address that no network card has."""
    return (b"\2" + secrets.token_bytes(5)).hex(":").upper()


def wake_word_id(phrase: Phrase) -> str:
    return re.sub(r"\W+", "_", phrase.text.lower())


class Choices(BaseModel, frozen=True):
    version: Literal[1] = 1
    mac: str = Field(default_factory=_new_mac, pattern=r"^[0-9A-F]{2}(:[0-9A-F]{2}){5}$")
    inactive: tuple[str, ...] = ()  # so that a phrase which is added to the config is active
    sensitivity: Share | None = None
    configured_sensitivity: Share | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return cls()
        except ValueError:
            fix = "Restore it, or remove it and add the satellite to Home Assistant again."
            raise InputError(f"{path} is damaged or from a newer Wakeful. {fix}") from None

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
