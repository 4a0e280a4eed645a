"""Commands that Home Assistant has no sentence for, which `direct.yaml` lists. They call its services instead."""

from collections.abc import Mapping
from typing import Any

from wakeful.daemon.moves import Outcome
from wakeful.daemon.skills.home_assistant.link import Link
from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.models.intents.understanding import slot_value

State = Mapping[str, Any]
DIAL_INTENTS = {
    "HassClimateChangeTemperature": "climate",
    "HassClimateGetTarget": "climate",
    "HassLightChangeBrightness": "light",
}
_FOR_ALL = {"HassLock": ("lock", "lock"), "HassOpen": ("cover", "open_cover"), "HassClose": ("cover", "close_cover")}
_STEP_DEGREES, _STEP_PERCENT = 1, 20
_FULL_BRIGHTNESS = 255


def is_direct(command: Command) -> bool:
    return command.intent in DIAL_INTENTS or (command.intent in _FOR_ALL and "all" in command.slots)


def _name(state: State) -> str:
    return str(state["attributes"].get("friendly_name") or state["entity_id"])


def _call(link: Link, service: str, state: State, **data: float) -> None:
    target = {"entity_id": state["entity_id"]}
    link.ask(
        "call_service", domain=target["entity_id"].partition(".")[0], service=service, target=target, service_data=data
    )


def _thermostat(link: Link, state: State, change_degrees: float) -> str:
    """Moves a thermostat's setting and returns the reply. One that keeps a range has both ends moved."""
    known = state["attributes"]
    keys = ["temperature"] if known.get("temperature") is not None else ["target_temp_low", "target_temp_high"]
    if any(known.get(key) is None for key in keys):
        return Wording("{name} has no temperature set.", name=_name(state))
    targets = {key: known[key] for key in keys}
    if change_degrees:
        change = min(max(change_degrees, known["min_temp"] - known[keys[0]]), known["max_temp"] - known[keys[-1]])
        _call(link, "set_temperature", state, **(targets := {key: known[key] + change for key in keys}))
    low, *high = map(slot_value, targets.values())
    if high:
        return Wording("{name} is set to between {low} and {high} degrees.", name=_name(state), low=low, high=high[0])
    return Wording("{name} is set to {degrees} degrees.", name=_name(state), degrees=low)


def _lights(link: Link, states: list[State], change_percent: float) -> str:
    """Changes the brightness of the lights that are on and can be dimmed. Dimming never turns one off."""
    lit = [state for state in states if state["state"] == "on" and state["attributes"].get("brightness")]
    for state in lit:
        percent = 100 * state["attributes"]["brightness"] / _FULL_BRIGHTNESS + change_percent
        _call(link, "turn_on", state, brightness_pct=round(min(max(percent, 1), 100)))
    return "Done." if lit else "No light that can be dimmed is on there."


def _targets(command: Command, names: Names, room: str | None) -> list[str] | None:
    """The ids of the entities that are meant.

    With no name or place they are the room's, or the home's only thermostat. None if that is unclear.
    """
    domain = DIAL_INTENTS.get(str(command.intent)) or _FOR_ALL[str(command.intent)][0]
    known = {id_: one for id_, one in (names.barriers | names.dials).items() if one.domain == domain}
    if command.slots.keys() & {"name", "area", "floor", "all"}:
        return [id_ for id_, one in known.items() if one.fits(command.slots)]
    here = [id_ for id_, one in known.items() if room and one.fits({"area": room})]
    return here or ([*known] if not known or (domain == "climate" and len(known) == 1) else None)


def carry_out(link: Link, command: Command, names: Names, room: str | None) -> Outcome:
    if (targets := _targets(command, names, room)) is None:
        return Outcome("Please say it again with the name of the room.")
    found = [state for state in link.ask("get_states") if state["entity_id"] in targets]
    if not found:
        fault = f"Home Assistant exposes nothing that {command.intent} could reach there. Expose it to Assist."
        return Outcome("Sorry, I know no such device there.", fault)
    states = [state for state in found if state["state"] != "unavailable"]
    slots, sign = command.slots, {"up": 1, "down": -1}.get(command.slots.get("direction", ""), 0)
    if command.intent in _FOR_ALL:
        for state in states:
            _call(link, _FOR_ALL[command.intent][1], state)
        replies = ["Done."] * (states == found)
    elif DIAL_INTENTS[str(command.intent)] == "light":
        replies = [_lights(link, states, sign * slots.get("percent", _STEP_PERCENT))]
    else:
        replies = [_thermostat(link, state, sign * slots.get("degrees", _STEP_DEGREES)) for state in states]
    away = [_name(state) for state in found if state not in states]
    return Outcome(joined([*replies, Wording("I can't reach {names}.", names=Listed(away))] if away else replies))
