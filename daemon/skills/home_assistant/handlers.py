"""Intents as Home Assistant's own handlers know them, for when it is the client of `wakeful serve`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hassil import Intents, RecognizeResult, recognize_best

from wakeful.daemon.skills.home_assistant.direct import DIAL_INTENTS
from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.daemon.skills.home_assistant.outgoing import mention_of
from wakeful.daemon.skills.home_assistant.sentences import DELAYED_SLOT, TRIGGER
from wakeful.daemon.skills.served import NOT_UNDERSTOOD, ServedIntents
from wakeful.errors import InputError
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.sentences.patterns import LiteralIntents
from wakeful.models.intents.sentences.room_context import room_slot
from wakeful.models.intents.understanding import Understanding, slot_value

_TARGETS = {"name", "area", "floor", "all"}
_LENGTHS = ("hours", "minutes", "seconds")


@dataclass(frozen=True)
class _Handler:
    """One of Home Assistant's intent handlers.

    Home Assistant renders `reply` as a Jinja template. So it is fixed, and never holds heard text.
    """

    intent: str
    reply: str | None = "Done."
    slots: Mapping[str, str] = field(default_factory=dict)


_TIMER_STATUS = (
    "{% for timer in slots.timers %}{{ timer.name or 'A timer' }} has {{ timer.total_seconds_left // 60 }} minutes "
    "and {{ timer.total_seconds_left % 60 }} seconds left. {% else %}No timer is set.{% endfor %}"
)
_WHAT = "{{ slots.get('name') or 'the ' ~ slots.get('device_class', slots.get('domain', 'device')) ~ 's' }}"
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
# Other built-in intents that have a handler: the slots that each must have, and those that it may have too.
_OF_SKILLS: dict[str, tuple[_Handler, tuple[str, ...], tuple[str, ...]]] = {
    "ExtendTimer": (_Handler("HassIncreaseTimer"), _LENGTHS, ("name",)),
    "ShortenTimer": (_Handler("HassDecreaseTimer"), _LENGTHS, ("name",)),
    "Pause": (_Handler("HassMediaPause"), (), ()),
    "Resume": (_Handler("HassMediaUnpause"), (), ()),
    "Next": (_Handler("HassMediaNext"), (), ()),
    "Previous": (_Handler("HassMediaPrevious"), (), ()),
    "Mute": (_Handler("HassMediaPlayerMute"), (), ()),
    "Unmute": (_Handler("HassMediaPlayerUnmute"), (), ()),
    "AddToList": (_Handler("HassShoppingListAddItem", "Added."), ("item",), ()),
}
_ALL_HANDLERS = (*_HANDLERS.values(), *(handler for handler, _, _ in _OF_SKILLS.values()))
_ON_THE_DEVICE = ("SetVolume", "VolumeUp", "VolumeDown", "Repeat")
_WHICH_TIMER = ("CancelTimer", "PauseTimer", "ResumeTimer", "TimerStatus")  # here a length tells which timer is meant
# With no room, these mean the only thermostat, or whatever is playing.
_NEEDS_NO_ROOM = (
    "HassClimateGetTemperature",
    "HassClimateSetTemperature",
    "HassMediaPause",
    "HassMediaUnpause",
    "HassMediaNext",
)

Served = tuple[str, dict[str, Any], str | None]


def _slots_of(result: RecognizeResult) -> dict[str, Any]:
    return {entity.name: slot_value(entity.value) for entity in result.entities_list}


def _read(
    command: Understanding, by_language: Mapping[str, Intents], best_slot_name: str | None = None
) -> RecognizeResult | None:
    return recognize_best(
        command.text, by_language.get(command.language, by_language["en"]), best_slot_name=best_slot_name
    )


class HandlerIntents:
    """Called with a command and a device's id, it gives the intent, slots and reply, or raises what is to be said."""

    def __init__(
        self,
        names: Names,
        room: str | None,
        device_room: str | None,
        own: Sequence[Intents],
        last_resort: Sequence[Intents],
    ) -> None:
        """`own` is what `with_names` gave for these rooms."""
        self._supplied_room = room or device_room
        self._names, self._room, self._served = names, room, ServedIntents(own)
        self._official = {code_of(intents): intents for intents in own if isinstance(intents, LiteralIntents)}
        self._last_resort = {code_of(intents): intents for intents in last_resort}
        self._room_slots = {
            name: slot
            for intents in (*last_resort, *reversed(own))
            for name, intent in intents.intents.items()
            for block in intent.data
            if (slot := room_slot(block))
        }
        of_user = (intent for intents in own for name, intent in intents.intents.items() if not name.startswith("Hass"))
        self._needs_no_room = {*_NEEDS_NO_ROOM, *(one.name for one in of_user if not all(map(room_slot, one.data)))}

    def _official_reply(self, command: Understanding, served_as: str = "") -> str | None:
        results = (_read(command, one, best_slot_name="name") for one in (self._official, self._last_resort))
        result = next((one for one in results if one and one.intent.name in (command.intent, served_as)), None)
        return result.intent_data.response if result else None

    def _of_a_skill(self, command: Understanding) -> Served:
        """A built-in skill's command is whatever Home Assistant's own sentences make of its words."""
        result = _read(command, self._last_resort)
        # "Remind me to call in five minutes" is no command that Home Assistant could carry out later.
        if result and DELAYED_SLOT not in result.entities:
            return result.intent.name, _slots_of(result), result.intent_data.response
        if command.intent in _ON_THE_DEVICE:
            raise InputError("Sorry, I can't do that on this device.")
        if command.intent == "GetWeather" and command.values:  # its handler knows only the present weather at home
            raise InputError(NOT_UNDERSTOOD)
        slots = dict(command.slots)
        if command.intent == "AddToList":  # its handler knows only the shopping list
            slots = {"item": slots.get("item")} if slots.get("list") == "shopping" else {}
        if command.intent in _OF_SKILLS and all(slots.values()):
            handler, one_of, others = _OF_SKILLS[command.intent]
            if slots.keys() <= {*one_of, *others} and (not one_of or slots.keys() & set(one_of)):
                return handler.intent, slots, handler.reply
        raise InputError(NOT_UNDERSTOOD)

    def _timer(self, command: Understanding) -> Served | None:
        """The timers are Home Assistant's, so its result goes first, unless ours tells better which one is meant."""
        result = _read(command, self._last_resort)
        if not result or "Timer" not in result.intent.name or DELAYED_SLOT in result.entities:
            return None
        slots, own_name = _slots_of(result), str(command.slots.get("name", "")).casefold()
        if ("name" in slots and not own_name) or own_name == str(slots.get("area")).casefold():
            return None  # "the hour and a half timer" has no name, and "the kitchen timer" may have that one
        return result.intent.name, slots, result.intent_data.response

    def _renamed(self, command: Understanding) -> Served:
        intent, slots = str(command.intent), dict(command.slots)
        if intent in self._last_resort["en"].intents and not self._served.knows(command):
            return intent, slots, self._official_reply(command)
        if intent in _ON_THE_DEVICE or not self._served.knows(command):
            return self._of_a_skill(command)
        if "Timer" in intent and (timer := self._timer(command)):
            return timer
        # Questions about many things at once have many kinds of answer.
        if not (handler := _HANDLERS.get(intent)) or (intent == "HassGetState" and "name" not in slots):
            return intent, slots, self._official_reply(command)
        if intent in _WHICH_TIMER:
            slots = {f"start_{name}" if name in _LENGTHS else name: value for name, value in slots.items()}
        if intent == "CancelTimer" and not slots and command.has("all"):
            return "HassCancelAllTimers", slots, handler.reply
        return handler.intent, {**handler.slots, **slots}, handler.reply

    def __call__(self, command: Understanding, device_id: str) -> Served:
        if DELAYED_SLOT in command.slots:  # Home Assistant would give the words to its keyword agent
            raise InputError("Sorry, I can't do that later on this device.")
        if command.intent in (*DIAL_INTENTS, TRIGGER):  # it has no handler for them
            raise InputError("Sorry, I can't do that on this device.")
        intent, slots, reply = self._renamed(command)
        if command.language != "en" and reply and any(reply == one.reply for one in _ALL_HANDLERS):
            reply = self._official_reply(command, intent)  # ours are in English
        slot, supplied = self._room_slots.get(intent), self._supplied_room
        if slot and supplied and slots.get(slot) == supplied and not mention_of(supplied, command.text):
            del slots[slot]  # the config's room, which gives way to the satellite's
        # Given no target, a handler takes the whole home.
        if (slot or ("domain" in slots and intent in _HANDLERS and intent != "HassGetState")) and not (
            slots.keys() & {*_TARGETS, slot}
        ):
            device = self._names.devices.get(device_id)
            if room := (device and device.area) or self._room:
                slots[slot or "area"] = room
            elif intent not in self._needs_no_room:
                raise InputError("Sorry, I don't know which room you are in. Please name it.")
        slots.pop("all", None)
        return intent, slots, reply
