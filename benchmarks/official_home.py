"""A model-written home of 300 entities, and sentences about it that are drawn from Home Assistant's own templates."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import hassil
from hassil import expression
from hassil.intents import IntentData, RangeSlotList, TextSlotList, TextSlotValue
from home_assistant_intents import get_intents

from wakeful.daemon.skills.home_assistant.names import Device, Names

ROOM, DEVICE_ID, ENTITIES = "Kitchen", "satellite", 300
_AREAS = (
    "Kitchen", "Living Room", "Dining Room", "Bedroom", "Guest Room", "Nursery", "Study", "Hallway", "Bathroom",
    "Garage", "Laundry", "Patio", "Workshop", "Pantry", "Gym", "Library",
)  # fmt: skip
_IN_EACH_AREA = {
    "light": ("Ceiling Light", "Floor Lamp", "Spotlights", "Night Light", "Light Strip", "Pendant"),
    "switch": ("Socket", "Charger", "Dehumidifier"),
    "fan": ("Extractor",),
    "cover": ("Skylight", "Roller Shade"),
    "climate": ("Radiator",),
    "media_player": ("Speaker",),
    "sensor": ("Humidity", "Air Quality"),
    "binary_sensor": ("Motion Sensor",),
}
_OTHERS = {
    "light": ("Study Lights", "Porch & Path", "Christmas Tree", "Aquarium"),
    "switch": ("Coffee Machine", "Socket #4", "Pond Pump"),
    "fan": ("2nd Floor Fan",),
    "lock": ("Front Door", "Back Door", "Side Gate"),
    "valve": ("Sprinklers",),
    "media_player": ("Television",),
    "scene": ("Movie Night", "Dinner Party"),
    "script": ("Bedtime Routine", "Leaving Home"),
    "todo": ("Groceries", "Chores"),
    "vacuum": ("Rover",),
    "lawn_mower": ("Shaun",),
    "person": ("Miriam", "Oscar"),
    "weather": ("Forecast",),
    "button": ("Doorbell Chime",),
    "input_boolean": ("Holiday Mode", "Guest Mode"),
    "input_button": ("Feed Cat",),
}
_FREE_TEXT = {
    "message": ("dinner is ready",),
    "search_query": ("Miles Davis", "yellow submarine"),
    "zone": ("work", "school"),
    "timer_name": ("pasta", "eggs"),
    "timer_command": ("open the skylight",),
    "shopping_list_item": ("apples", "olive oil"),
    "todo_list_item": ("bread", "batteries"),
}


def home_names() -> Names:
    entities = {domain: list(names) for domain, names in _OTHERS.items()}
    for area, (domain, kinds) in itertools.product(_AREAS, _IN_EACH_AREA.items()):
        entities.setdefault(domain, []).extend(f"{area} {kind}" for kind in kinds)
    assert sum(map(len, entities.values())) == ENTITIES
    devices = {DEVICE_ID: Device(name="Satellite", area=ROOM)}
    return Names(entities=entities, areas=list(_AREAS), floors=["Upstairs", "Downstairs"], devices=devices)


def official_file(names: Names) -> dict[str, Any]:
    """Home Assistant's English file, with the home's names as its lists."""
    content = get_intents("en")
    del content["responses"]
    values = [
        {"in": one, "out": one, "context": {"domain": kind}} for kind, some in names.entities.items() for one in some
    ]
    content["lists"] |= {"name": {"values": values}, "area": {"values": names.areas}, "floor": {"values": names.floors}}
    return content


@dataclass(frozen=True)
class Drawn:
    text: str
    intent: str  # this and the slots are what hassil gives, as Home Assistant calls it
    slots: dict[str, Any]


class OfficialSentences:
    def __init__(self, names: Names) -> None:
        self.intents = hassil.Intents.from_dict(official_file(names))

    def _value(self, name: str, block: IntentData, rng: random.Random) -> str:
        values = self.intents.slot_lists[name]
        if isinstance(values, RangeSlotList):
            return str(rng.choice(range(values.start, values.stop + 1, values.step)))
        if not isinstance(values, TextSlotList):
            return rng.choice(_FREE_TEXT[name])
        domains = block.requires_context.get("domain") if name == "name" else None
        fitting: list[TextSlotValue] = [one for one in values.values if not domains or one.context["domain"] in domains]
        return self._words(rng.choice(fitting).text_in, block, rng)

    def _words(self, part: expression.Expression, block: IntentData, rng: random.Random) -> str:
        if isinstance(part, expression.TextChunk):
            return part.text
        if isinstance(part, expression.ListReference):
            return self._value(part.list_name, block, rng)
        if isinstance(part, expression.RuleReference):
            return self._words(self.intents.expansion_rules[part.rule_name].expression, block, rng)
        if isinstance(part, expression.Alternative):
            return self._words(rng.choice(part.items), block, rng)
        is_shuffled = isinstance(part, expression.Permutation)
        items = rng.sample(part.items, len(part.items)) if is_shuffled else part.items
        return (" " * is_shuffled).join(self._words(item, block, rng) for item in items)

    def read(self, text: str) -> Drawn | None:
        found = hassil.recognize_best(text, self.intents, intent_context={"area": ROOM}, best_slot_name="name")
        return found and Drawn(text, found.intent.name, {one.name: one.value for one in found.entities_list})

    def draw(self, seed: int) -> Iterator[Drawn]:
        """One sentence from each template, in a seeded order."""
        rng = random.Random(seed)
        blocks = [block for intent in self.intents.intents.values() for block in intent.data]
        templates = [(block, sentence) for block in blocks for sentence in block.sentences]
        for block, sentence in rng.sample(templates, len(templates)):
            if drawn := self.read(" ".join(self._words(sentence.expression, block, rng).split())):
                yield drawn
