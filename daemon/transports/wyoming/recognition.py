"""The intent service. It only recognizes: the client hands each intent to its own handlers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wyoming.event import Event
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized

from wakeful.daemon.session.either_or import EitherOr
from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.models.intents.understanding import Understanding

_TARGETS = {"name", "area", "floor", "all"}


@dataclass(frozen=True)
class _Handler:
    """Home Assistant renders `reply` as a Jinja template. So it is fixed, and never holds heard text."""

    intent: str
    reply: str | None = "Done."
    slots: Mapping[str, str] = field(default_factory=dict)


_TIMER_STATUS = (
    "{% for timer in slots.timers %}{{ timer.name or 'A timer' }} has {{ timer.total_seconds_left // 60 }} minutes "
    "and {{ timer.total_seconds_left % 60 }} seconds left. {% else %}No timer is set.{% endfor %}"
)
_WHAT = "{{ slots.get('name') or 'the ' ~ slots.get('domain', 'device') ~ 's' }}"
_WEATHER = "It is {{ state.state | replace('partly', 'partly ') }}, {{ state.attributes.temperature }} degrees."
_HANDLERS = {
    **{
        name: _Handler(name)
        for name in (
            "HassLightSet", "HassFanSetSpeed", "HassSetPosition", "HassSetVolume",
            "HassClimateSetTemperature", "HassMediaPause", "HassMediaUnpause", "HassMediaNext", "HassListAddItem",
            "HassVacuumStart", "HassVacuumReturnToBase",
        )
    },
    "HassTurnOn": _Handler("HassTurnOn", f"Turned on {_WHAT}."),
    "HassTurnOff": _Handler("HassTurnOff", f"Turned off {_WHAT}."),
    "HassActivate": _Handler("HassTurnOn"),
    "HassOpen": _Handler("HassTurnOn", "Opening.", {"domain": "cover"}),
    "HassClose": _Handler("HassTurnOff", "Closing.", {"domain": "cover"}),
    "HassLock": _Handler("HassTurnOn", "Locking.", {"domain": "lock"}),
    "HassUnlock": _Handler("HassTurnOff", "Unlocking.", {"domain": "lock"}),
    "HassGetState": _Handler("HassGetState", "{{ state.name }} is {{ state.state_with_unit }}."),
    "HassClimateGetTemperature": _Handler(
        "HassClimateGetTemperature", "It is {{ state.attributes.get('current_temperature', state.state) }} degrees."
    ),
    "HassGetWeather": _Handler("HassGetWeather", _WEATHER),
    "GetTime": _Handler("HassGetCurrentTime", "It is {{ now().strftime('%-I:%M %p') }}."),
    "GetDate": _Handler("HassGetCurrentDate", "Today is {{ now().strftime('%A, %B %-d') }}."),
    "StartTimer": _Handler("HassStartTimer", "Timer set."),
    "CancelTimer": _Handler("HassCancelTimer", "Timer cancelled."),
    "PauseTimer": _Handler("HassPauseTimer", "Timer paused."),
    "ResumeTimer": _Handler("HassUnpauseTimer", "Timer resumed."),
    "TimerStatus": _Handler("HassTimerStatus", _TIMER_STATUS),
    "Nevermind": _Handler("HassNevermind", None),
    "Stop": _Handler("HassNevermind", None),
}  # fmt: skip
_LENGTHS = ("hours", "minutes", "seconds")
_ON_THE_DEVICE = ("SetVolume", "VolumeUp", "VolumeDown", "Repeat")  # built in, but Home Assistant has no handler


class _RefusalError(Exception):
    """Its text is said to the user."""


def _for_home_assistant(command: Understanding, room: str | None) -> tuple[str, dict[str, Any], str | None]:
    assert command.intent
    if command.intent in _ON_THE_DEVICE:
        raise _RefusalError("Sorry, I can't do that on this device.")
    if not (handler := _HANDLERS.get(command.intent)):
        return command.intent, command.slots, None
    slots, intent = {**handler.slots, **command.slots}, handler.intent
    if intent.endswith(("Timer", "TimerStatus")) and intent != "HassStartTimer":  # its length tells which timer
        slots = {f"start_{name}" if name in _LENGTHS else name: value for name, value in slots.items()}
    if intent == "HassCancelTimer" and not slots and "timers" in command.text.lower():
        intent = "HassCancelAllTimers"
    if not slots.keys() & _TARGETS:
        # Given no target, a handler takes the whole home.
        if "domain" in slots and not room:
            raise _RefusalError("Sorry, I don't know which room you are in. Please name it.")
        if room and ("domain" in slots or intent.startswith("HassMedia")):
            slots["area"] = room
    slots.pop("all", None)
    return intent, slots, handler.reply


def _not_recognized(commands: Sequence[Understanding]) -> str:
    """It holds no heard words but those of an either-or, and those are plain words and numbers."""
    doubtful = next(command for command in commands if not command.intent)
    if doubtful.rival:
        return f"{EitherOr((doubtful, doubtful.rival)).question} Please say it again."
    is_unsure = doubtful.is_withheld and (doubtful.suggestion or doubtful.confidence)
    return "I'm not sure that I understood. Please say it again." if is_unsure else "Sorry, I didn't understand that."


def intent_events(
    commands: Sequence[Understanding], names: Names | None, context: dict[str, Any] | None
) -> list[Event]:
    """With Home Assistant's `names`, intents are given as its handlers know them. One doubtful command stops all."""
    if not all(command.intent for command in commands):
        return [NotRecognized(_not_recognized(commands), context).event()]
    device = names.devices.get(str((context or {}).get("device_id"))) if names else None
    try:
        found = [
            _for_home_assistant(one, device.area if device else None) if names else (str(one.intent), one.slots, None)
            for one in commands
        ]
    except _RefusalError as refusal:
        return [NotRecognized(str(refusal), context).event()]
    intents = [
        Intent(name, [Entity(*slot) for slot in slots.items()], reply, context).event() for name, slots, reply in found
    ]
    for intent, command in zip(intents, commands, strict=True):
        intent.data["confidence"] = command.event().confidence  # the protocol has no such field, and allows more
    return intents if len(intents) == 1 else [IntentsStart(context).event(), *intents, IntentsStop(context).event()]
