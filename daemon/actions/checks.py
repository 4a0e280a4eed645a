"""Finds the faults in a config's actions at load, before anyone has spoken to them."""

from collections.abc import Mapping, Sequence
from importlib.metadata import entry_points

from hassil import Intents
from hassil.expression import ListReference

from wakeful.config import ActionConfig, Config
from wakeful.daemon.actions.code_arguments import code_arguments
from wakeful.daemon.actions.placeholders import is_secret, names_in, variable_for
from wakeful.daemon.actions.replies import RESULT_NAMES
from wakeful.daemon.actions.runner import ENTRY_POINT_GROUP
from wakeful.models.intents.sentences.files import UNUSABLE_SLOTS
from wakeful.models.intents.sentences.patterns import leaves
from wakeful.models.intents.sentences.slot_types import TypedSlotList
from wakeful.yaml_file import Location, suggest

# The guard knows these even where no sentence gives them.
_DEEDS = ("HassUnlock", "HassLock", "HassOpen", "HassClose", "HassDisarm")
_HOOK_VALUES = {"state": ("state",), "trouble": ("message",), "ring": ("skill", "name")}


def _check(config: Config, at: Location, action: ActionConfig, slots: Sequence[str]) -> None:
    for name in names_in([*code_arguments(action.run or ())]):
        if name in (*slots, "text", "intent"):
            example = f"""[sh, -c, 'echo "${variable_for(name)}"']"""
            fix = f"Remove {{{name}}}, and have fixed code read it from the environment, as in {example}."
            raise config.error((*at, "run"), f"heard text would be run as code here. {fix}")
    if action.call and action.call.name not in (installed := entry_points(group=ENTRY_POINT_GROUP).names):
        advice = suggest(action.call.name, sorted(installed))
        raise config.error((*at, "call", "name"), f"no installed package offers this action. {advice}")
    for key, templates in action.model_dump(include={"run", "http", "call", "say"}).items():
        known = [*slots, "text", "intent", *(RESULT_NAMES if key == "say" else ())]
        for name in names_in(templates):
            if is_secret(name) and key == "say":
                raise config.error((*at, key), "a secret may not be spoken. Remove it.")
            if not (is_secret(name) or name in known or (key == "say" and name.startswith("response."))):
                fix = f"{suggest(name, known)} For plain braces write {{{{{name}}}}}."
                raise config.error((*at, key), f"nothing fills {{{name}}} here. {fix}")


def slots_by_intent(libraries: Sequence[Intents]) -> dict[str, list[str]]:
    slots: dict[str, list[str]] = {}
    for intents in libraries:
        for name, intent in intents.intents.items():
            known = slots.setdefault(name, [])
            for block in intent.data:
                rules = intents.expansion_rules | block.expansion_rules
                parts = (part for sentence in block.sentences for part in leaves(sentence.expression, rules, set()))
                known += [*block.slots, *(block.metadata or {}).get(UNUSABLE_SLOTS, ())]
                for part in (part for part in parts if isinstance(part, ListReference)):
                    values = block.slot_lists.get(part.list_name) or intents.slot_lists.get(part.list_name)
                    known += (
                        values.slot_names(part.slot_name) if isinstance(values, TypedSlotList) else [part.slot_name]
                    )
    return {name: list(dict.fromkeys(known)) for name, known in slots.items()}


def check_confirms(config: Config, slots: Mapping[str, Sequence[str]], has_home: bool) -> None:
    """Refuses a `confirm` that nothing would ever ask. With `has_home`, requests can reach Home Assistant."""
    for name, hook in config.hooks:
        if hook and hook.confirm:
            raise config.error(("hooks", name, "confirm"), "a hook runs by itself, and cannot ask first. Remove this.")
    for intent, action in config.actions.items():
        if action.confirm and intent not in slots and not (has_home and intent in _DEEDS):
            is_of_the_home = intent.startswith("Hass") and not config.home_assistant
            fix = "Add a `home_assistant` section." if is_of_the_home else suggest(intent, [*slots])
            cause = "no file under `intents` has this intent, so its `confirm` cannot apply."
            raise config.error(("actions", intent), f"{cause} {fix}")


def check_actions(config: Config, slots: Mapping[str, Sequence[str]]) -> None:
    check_confirms(config, slots, has_home=bool(config.home_assistant or config.satellite))
    for intent, action in config.actions.items():
        if intent in _DEEDS and action.model_fields_set == {"confirm"}:
            continue
        if intent not in slots:
            advice = suggest(intent, [*slots])
            raise config.error(("actions", intent), f"no file under `intents` has this intent. {advice}")
        _check(config, ("actions", intent), action, [*slots[intent], "tone"])
    if config.fallback:
        _check(config, ("fallback",), config.fallback, ("tone",))
    for name, hook in config.hooks:
        if hook:
            _check(config, ("hooks", name), hook, [*_HOOK_VALUES.get(name, ["phrase"]), *["room"] * bool(config.rooms)])
