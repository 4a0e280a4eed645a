"""The intent service. It only recognizes: the client hands each intent to its own handlers."""

from collections.abc import Sequence
from typing import Any

from wyoming.event import Event
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized

from wakeful.daemon.session.either_or import EitherOr
from wakeful.daemon.skills.interface import ClientIntents
from wakeful.daemon.skills.served import NOT_UNDERSTOOD
from wakeful.errors import InputError
from wakeful.models.intents.understanding import Understanding


def _not_recognized(commands: Sequence[Understanding]) -> str:
    """It holds no heard words but those of an either-or, and those are plain words and numbers."""
    doubtful = next(command for command in commands if not command.intent)
    if doubtful.rival:
        return f"{EitherOr((doubtful, doubtful.rival)).question} Please say it again."
    is_unsure = doubtful.is_withheld and (doubtful.suggestion or doubtful.confidence)
    return "I'm not sure that I understood. Please say it again." if is_unsure else NOT_UNDERSTOOD


def intent_events(
    commands: Sequence[Understanding], for_client: ClientIntents, context: dict[str, Any] | None
) -> list[Event]:
    """`for_client` gives an intent as the client's handlers know it. One doubtful command stops all."""
    device_id = str((context or {}).get("device_id"))
    # A learned command leaves its times and numbers for a skill to read, and a client has no skills.
    commands = [Understanding(one.text) if one.is_learned else one for one in commands]
    if not all(command.intent for command in commands):
        return [NotRecognized(_not_recognized(commands), context).event()]
    try:
        found = [for_client(one, device_id) for one in commands]
    except InputError as refusal:
        return [NotRecognized(str(refusal), context).event()]
    intents = [
        Intent(name, [Entity(*slot) for slot in slots.items()], reply, context).event() for name, slots, reply in found
    ]
    for intent, command in zip(intents, commands, strict=True):
        intent.data["confidence"] = command.event().confidence  # the protocol has no such field, and allows more
    return intents if len(intents) == 1 else [IntentsStart(context).event(), *intents, IntentsStop(context).event()]
