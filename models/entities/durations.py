"""Lengths of time: "an hour and a quarter", "2 hour 15 minute", "1 hour 30".

A plain length is a `duration`. "Five more minutes" is `more_time` and "five fewer minutes" is `less_time`, with the
same kind of value, so that a template must ask for them by name.
"""

from dataclasses import dataclass
from fractions import Fraction

from wakeful.models.entities.builders import Setting, builds

UNITS_S = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


@dataclass(frozen=True)
class Duration:
    parts: tuple[tuple[Fraction, str], ...]  # each amount with its unit, as they were said

    @property
    def seconds(self) -> float:
        """The whole length in seconds."""
        return round(float(sum(amount * UNITS_S[unit] for amount, unit in self.parts)), 3)

    @property
    def last_unit(self) -> str:
        return self.parts[-1][1]

    @property
    def slots(self) -> dict[str, float]:
        """An event's `hours`, `minutes` and `seconds`. Days count as hours, and a fraction goes to the next unit."""
        slots: dict[str, float] = {}
        left_s, parts = Fraction(0), list(self.parts)
        for slot in ("hour", "minute", "second"):
            while parts and UNITS_S[parts[0][1]] >= UNITS_S[slot]:
                amount, unit = parts.pop(0)
                left_s += amount * UNITS_S[unit]
            count, left_s = divmod(left_s, UNITS_S[slot])
            slots[f"{slot}s"] = count
        slots["seconds"] += round(float(left_s), 3) or 0
        return {slot: count for slot, count in slots.items() if count} or {"seconds": 0}


@builds("one_unit")
def amount_of_time(
    _: Setting, unit: str, amount: int | str | Fraction = 1, fraction: str | Fraction = "0", of: str | int = 1
) -> Duration | None:
    """A duration in one unit.

    `fraction` is the half in "an hour and a half". `of` is the size of a unit such as the Dutch "kwartier".
    """
    if unit not in UNITS_S or Fraction(amount) < 0 or (Fraction(fraction) and Fraction(amount) % 1):
        return None
    return Duration((((Fraction(amount) + Fraction(fraction)) * Fraction(of), unit),))


@builds("duration")
def added_lengths(_: Setting, first: Duration, rest: Duration) -> Duration | None:
    """The units must get smaller, since "five minutes and ten minutes" are two lengths."""
    amount, unit = rest.parts[0]
    is_a_fraction_more = unit == first.last_unit and amount < 1 and first.parts[-1][0] % 1 == 0
    is_smaller = UNITS_S[unit] < UNITS_S[first.last_unit] or is_a_fraction_more
    return Duration(first.parts + rest.parts) if is_smaller else None


@builds("duration")
def with_next_unit(_: Setting, first: Duration, count: int, only: str = "") -> Duration | None:
    """Adds a bare number to a duration.

    In "1 hour 30", the last number counts the next smaller unit. `only` names the one unit that it may follow.
    """
    smaller = {"hour": "minute", "minute": "second"}.get(first.last_unit)
    if not smaller or only not in ("", first.last_unit) or first.parts[-1][0] % 1:
        return None
    return Duration((*first.parts, (Fraction(count), smaller)))


@builds("more_time")
def extra_amount(setting: Setting, unit: str, amount: int | Fraction = 1) -> Duration | None:
    return amount_of_time(setting, unit, amount)


@builds("less_time")
def lesser_amount(setting: Setting, unit: str, amount: int | Fraction = 1) -> Duration | None:
    return amount_of_time(setting, unit, amount)


@builds("lead")
def lead_of_days(setting: Setting, value: int) -> Duration | None:
    return amount_of_time(setting, "day", value)
