"""Intents as Home Assistant's own handlers know them, for when it is the client of `wakeful serve`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.errors import InputError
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


def handler_intent(names: Names, command: Understanding, device_id: str) -> tuple[str, dict[str, Any], str | None]:
    """The intent, slots and reply. The message of an InputError is said to the user."""
    assert command.intent
    room = device.area if (device := names.devices.get(device_id)) else None
    if command.intent in _ON_THE_DEVICE:
        raise InputError("Sorry, I can't do that on this device.")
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
            raise InputError("Sorry, I don't know which room you are in. Please name it.")
        if room and ("domain" in slots or intent.startswith("HassMedia")):
            slots["area"] = room
    slots.pop("all", None)
    return intent, slots, handler.reply
