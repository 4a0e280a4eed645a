"""Turns each button into the typed command that speech would have given. Only the audio loop calls these."""

from dataclasses import replace
from datetime import time
from typing import Any, NamedTuple

from wakeful.daemon.page import requests
from wakeful.daemon.page.messages import Refusal
from wakeful.daemon.page.views import timer_id, timers_of
from wakeful.daemon.service.hosted_room import HostedRoom
from wakeful.daemon.session.rings import STOP_RINGING
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.scheduling import changes
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill
from wakeful.errors import InputError
from wakeful.models.entities.due import days_meant
from wakeful.models.entities.items import Items
from wakeful.models.entities.recurrence import Recurrence
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

_CANCEL = {"alarms": "CancelAlarm", "reminders": "CancelReminder"}
_LIST_INTENTS = {"add": "AddToList", "rename": "AddToList", "tick": "RemoveFromList"}
_LIST_INTENTS |= {"create": "CreateList", "clear": "ClearList", "delete": "ClearList"}


class Button(NamedTuple):
    skill: str | None
    intent: str
    slots: dict[str, Any]
    values: dict[str, Any]


def _item(text: str) -> Items:
    """One item, whatever words it has."""
    item = Items(text)
    item.parts = (text,)
    return item


def _scheduled(hosted: HostedRoom, kind: str) -> ScheduledSkill:
    if not isinstance(skill := hosted.state.skills.by_name.get(kind), ScheduledSkill):
        raise InputError(f"The skill {kind} is off. Turn it on in Settings.")
    return skill


def _recurrence(request: requests.SetEntry) -> Recurrence | None:
    match request.repeat:
        case "week" if not request.weekdays:
            raise InputError("Choose at least one day of the week.")
        case "week":
            days = tuple(sorted(request.weekdays))
            return Recurrence("day") if len(days) == 7 else Recurrence("week", 1, days)
        case "month" | "year":
            return Recurrence(request.repeat)
    return None


def _set_entry(request: requests.SetEntry, hosted: HostedRoom) -> Button:
    skill, at = _scheduled(hosted, request.kind), TimeOfDay(time(request.time.hour, request.time.minute))
    schedule = skill.schedule
    old = next((one for one in schedule.upcoming() + schedule.switched_off() if one[0].id == request.entry), None)
    if not old and (request.entry is not None or request.repeat == "kept"):
        raise Refusal("gone")
    if request.kind == "reminders" and not request.label:
        raise InputError("Say what to remind you of.")
    if (day := request.date) and day < skill.now.date():
        raise InputError("That day has passed. Choose another.")
    # A day keeps its words, by which the schedule finds it again if the clock is corrected.
    days = days_meant(f"{day:%B} {day.day} {day.year}", skill.now.date()) if day else None
    when = When(at, days=days, recurrence=_recurrence(request))
    if old and request.repeat == "kept":
        when = replace(changes.as_when(*old), time=at)
    elif old and when.recurrence:
        when = replace(when, until=old[0].until)
    if when.recurrence and when.days:
        when = replace(when, days=replace(when.days, is_start=True))
    slots = {name: value for name, value in ((skill.label_slot, request.label), ("room", request.room)) if value}
    return Button(request.kind, skill.set_intent, slots, {"when": when} | ({"replaces": old[0]} if old else {}))


def _button(request: requests.Press, hosted: HostedRoom) -> Button:
    match request:
        case requests.Volume():
            return Button("volume", "SetVolume", {"volume": request.percent}, {"target": "voice"})
        case requests.Ring():
            return Button(None, STOP_RINGING if request.press == "stop" else "Snooze", {}, {})
        case requests.PressTimer():
            if not (timer := next((one for one in timers_of(hosted) if timer_id(one) == request.timer), None)):
                raise Refusal("gone")
            return Button("timers", f"{request.press.capitalize()}Timer", {}, {"exactly": timer})
        case requests.EditItem():
            text = request.to or request.item
            values = {"item": _item(text), "is_done": True} | ({"replaces": request.item} if request.to else {})
            return Button("lists", _LIST_INTENTS[request.edit], {"list": request.list, "item": text}, values)
        case requests.EditList():
            return Button("lists", _LIST_INTENTS[request.edit], {"list": request.list}, {request.edit: True})
        case requests.SetEntry():
            return _set_entry(request, hosted)
        case requests.PressEntry():
            if request.press in ("on", "off") and request.kind != "alarms":
                raise InputError("Only an alarm can be switched off and on.")
            flags = {"off": {"keeps": True}, "skip": {"skip": True}}.get(request.press, {})
            intent = "EnableAlarm" if request.press == "on" else _CANCEL[request.kind]
            return Button(request.kind, intent, {}, {"number": request.entry, **flags})


def command_for(request: requests.Press, hosted: HostedRoom) -> tuple[str | None, Command]:
    """The command that a button stands for, with the name of the skill that takes it."""
    name, intent, slots, values = _button(request, hosted)
    skills = hosted.state.skills
    command = Command("", intent, slots, 1.0, language=skills.context.language, values=values)
    if name and name not in skills.by_name:
        raise InputError(f"The skill {name} is off. Turn it on in Settings.")
    return name, skills.by_name[name].resolve(command) if name else command
