"""The parts of the page that come from the rooms and their skills, as plain values. Only the audio loop calls these."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import Any

from wakeful.daemon.page.messages import without_secrets
from wakeful.daemon.service.hosted_room import HostedRoom
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.skills.interface import RoomContext
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill
from wakeful.daemon.skills.scheduling.timer import HouseTimers, Timer
from wakeful.daemon.system.clock import Stopwatch

Parts = dict[str, Any]


def timers_of(hosted: HostedRoom) -> list[Timer]:
    """The whole house's timers, with those that are paused."""
    skills = hosted.state.skills
    return [*skills.context.house.shared("timers", HouseTimers).running] if "timers" in skills.by_name else []


def timer_id(timer: Timer) -> str:
    return repr((timer.at_boot_s, timer.length_s, timer.name))


def _room_of(stored: str | None, context: RoomContext) -> str | None:
    """A stored room's present name, or else the stored one: that of a room that has gone, or `*` for all."""
    return context.house.find(stored) or stored


def _timers(hosted: HostedRoom) -> Iterator[dict[str, Any]]:
    """A room's timers. One that runs is given by its end, which stays the same from one second to the next."""
    clock = hosted.state.skills.context.clock
    for timer in timers_of(hosted):
        left_s = timer.remaining_s(Stopwatch(clock))
        moment = {"left_s": left_s} if timer.is_paused else {"ends_s": round(clock.now_s() + left_s, 1)}
        fields = {
            "name": timer.name,
            "room": _room_of(timer.room, hosted.state.skills.context),
            "length_s": timer.length_s,
            "paused": timer.is_paused,
        }
        yield {"id": timer_id(timer), **fields, **moment}


def _minute(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="minutes") if moment else None


def _entry(skill: ScheduledSkill, entry: Entry, due: datetime | None) -> dict[str, Any]:
    repeat = entry.recurrence and asdict(entry.recurrence)
    if repeat and repeat["unit"] == "week" and not repeat["weekdays"]:
        repeat["weekdays"] = (entry.first.weekday(),)
    return {
        "id": entry.id,
        "kind": skill.name,
        "label": entry.label,
        "room": _room_of(entry.room, skill.room),
        "due": _minute(due),
        "repeat": repeat,
        "until": entry.until and entry.until.isoformat(),
        "skipped": [day.isoformat() for day in sorted(entry.skipped) if day >= skill.now.date()],
        "off": skill.schedule.is_off(entry),
        "snoozed": entry.is_snooze,
        "missed": _minute(entry.missed),
    }


def _schedule(hosted: HostedRoom) -> list[dict[str, Any]]:
    """Alarms and reminders in the order in which they are due, after those that were missed and are over."""
    rows = []
    for skill in hosted.state.skills.by_name.values():
        if isinstance(skill, ScheduledSkill):
            schedule = skill.schedule
            rows += [_entry(skill, *one) for one in schedule.upcoming() + schedule.switched_off()]
            rows += [_entry(skill, one, None) for one in schedule.entries if one.missed and not schedule.due(one)]
    return sorted(rows, key=lambda row: row["due"] or "")


def _room(hosted: HostedRoom) -> dict[str, Any]:
    status, skills = hosted.status(), hosted.state.skills
    ring = skills.ring if any(skill.is_ringing for skill in skills.by_name.values()) else None  # not one lent to it
    return {
        "name": hosted.name,
        **{field: status[field] for field in ("state", "muted", "volume")},
        "ring": ring and {"skill": ring.skill, "name": ring.name},
    }


def _meter(hosted: HostedRoom) -> dict[str, Any]:
    level_db = None if hosted.state.is_muted else hosted.device.level_db
    score = round(hosted.room.wake_score, 2) if hosted.is_loaded else 0
    return {"room": hosted.name, "level_db": level_db and round(level_db), "score": score}


def parts_of(daemon: Daemon, build: str) -> Parts:
    first, rooms, config = daemon.hosted(), daemon.rooms.values(), daemon.config
    skills = first.state.skills
    in_rooms = (f"{one.name}: {fault}" for one in rooms if one.name for fault in one.faults.present.values())
    home = {
        "build": build,
        "language": config.language.all_replies[0],
        "today": skills.context.clock.now().date().isoformat(),
        "phrases": [phrase.text for phrase in daemon.loader.registry.phrases],
        "skills": [*skills.by_name],
        "has_history": config.history.enabled,
        "can_teach": config.skills.get("routines") is not False,
    }
    return {
        "home": home,
        "faults": [*map(without_secrets, [*daemon.faults.present.values(), *in_rooms])],
        "rooms": [*map(_room, rooms)],
        "timers": [*_timers(first)],
        "schedule": _schedule(first),
        "meter": [*map(_meter, rooms)],
    }
