"""Asks Home Assistant how its sentences read a text. Nothing is carried out."""

from dataclasses import dataclass

from wakeful.config import language_code
from wakeful.daemon.skills.home_assistant.link import Link
from wakeful.daemon.skills.home_assistant.sentences import DELAYED_SLOT, TRIGGER
from wakeful.daemon.skills.interface import Command


@dataclass(frozen=True)
class DryRun:
    command: Command
    targets: tuple[str, ...]  # entity ids


def dry_run(link: Link, sentence: str, language: str, device_id: str | None = None) -> DryRun | None:
    """Asks Home Assistant what a sentence would do.

    None where it would reach the keyword agent, at once or after a delay.
    """
    asked = link.ask(
        "conversation/agent/homeassistant/debug", sentences=[sentence], language=language, device_id=device_id
    )
    result = asked["results"][0] or {}
    slots = {name: one["value"] for name, one in result.get("details", {}).items()}
    if not result.get("match") or DELAYED_SLOT in slots:
        return None
    intent = result.get("intent", {}).get("name", TRIGGER)
    return DryRun(
        Command(sentence, intent, slots, 1.0, language=language_code(language)), (*result.get("targets", ()),)
    )
