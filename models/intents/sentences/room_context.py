"""Sentences such as "lights on", which need to know the room that they are said in."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hassil import Intents
from hassil.expression import ListReference
from hassil.intents import IntentData, TextSlotList
from hassil.util import check_excluded_context, check_required_context

from wakeful.models.intents.sentences.patterns import leaves

_AREA = "area"
_ROOM_SLOT = "room_slot"  # a key of a block's metadata


def room_slot(block: IntentData) -> str | None:
    """The slot that the room fills, in a block that has been through `supply_room`."""
    slot: str | None = (block.metadata or {}).get(_ROOM_SLOT)
    return slot


def _without_area(context: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in context.items() if key != _AREA}


def _takes_area_from_a_list(intents: Intents, block: IntentData) -> bool:
    """A list's values may bring the context with them, as in `{in: oven, context: {area: Kitchen}}`."""
    rules, lists = intents.expansion_rules | block.expansion_rules, intents.slot_lists | block.slot_lists
    parts = (part for sentence in block.sentences for part in leaves(sentence.expression, rules, set()))
    used = (lists.get(part.list_name) for part in parts if isinstance(part, ListReference))
    return any(_AREA in (value.context or {}) for one in used if isinstance(one, TextSlotList) for value in one.values)


def _in_room(intents: Intents, block: IntentData, room: str | None) -> IntentData:
    """The requirement is settled here once, so that no matcher has to know of rooms."""
    if _AREA not in block.requires_context | block.excludes_context or _takes_area_from_a_list(intents, block):
        return block
    needed = block.requires_context.get(_AREA)
    value, slot = (needed.get("value"), needed.get("slot")) if isinstance(needed, Mapping) else (needed, None)
    if room and not check_excluded_context(block.excludes_context, {_AREA: room}):
        return replace(block, sentence_texts=[])
    if _AREA not in block.requires_context or (value and not check_required_context({_AREA: value}, {_AREA: room})):
        return block
    name = slot if isinstance(slot, str) else _AREA if slot else None
    return replace(
        block,
        requires_context=_without_area(block.requires_context),
        slots=({name: room} if name and room else {}) | block.slots,
        metadata={**(block.metadata or {}), _ROOM_SLOT: name},
    )


def tells_rooms_apart(intents: Intents) -> bool:
    """Whether a sentence that has been through `supply_room` counts only in some rooms."""
    blocks = (block for intent in intents.intents.values() for block in intent.data)
    limited = (block for block in blocks if _AREA in block.requires_context | block.excludes_context)
    return any(not _takes_area_from_a_list(intents, block) for block in limited)


def supply_room(intents: Intents, room: str | None) -> None:
    """Gives the room to the sentences that need one.

    With None they match and lack the slot, which is left for Home Assistant to fill.
    """
    for intent in intents.intents.values():
        intent.data[:] = [_in_room(intents, block, room) for block in intent.data]
