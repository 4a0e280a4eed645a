"""The weather at one place, in the same form from every source. All times are the place's own."""

from dataclasses import dataclass, field
from datetime import date, datetime

from wakeful.errors import ActionError

# Each condition as it is said, from the mildest to the most severe.
CONDITIONS = (
    "clear", "sunny", "mostly clear", "partly cloudy", "cloudy", "windy", "foggy", "drizzly", "showery", "rainy",
    "very rainy", "icy and wet", "sleety", "snowy", "stormy with hail", "thundery", "severe",
)  # fmt: skip
WET = frozenset(CONDITIONS[CONDITIONS.index("drizzly") : -1]) - {"snowy"}
SNOWY = frozenset({"sleety", "snowy"})
LIKELY_PERCENT = 50


class WeatherError(ActionError):
    """The weather could not be had."""

    def __init__(self, message: str, spoken: str = "Sorry, I can't get the weather right now.") -> None:
        super().__init__(message)
        self.spoken = spoken


@dataclass(frozen=True)
class Conditions:
    """The weather of a moment, an hour or a day. Whatever the source does not give is None."""

    condition: str | None = None  # one of CONDITIONS
    high: float | None = None  # the temperature, where it is of a moment
    low: float | None = None
    rain_percent: float | None = None  # the chance of any precipitation
    wind: float | None = None
    humidity_percent: float | None = None
    sunrise: datetime | None = None
    sunset: datetime | None = None


@dataclass(frozen=True)
class Forecast:
    place: str | None  # None for the home
    source: str  # for `wakeful doctor`: whose forecast it is, and for where
    local_time: datetime
    now: Conditions
    wind_unit: str  # as `quantities` names it
    is_fahrenheit: bool
    days: dict[date, Conditions] = field(default_factory=dict)
    hours: dict[datetime, Conditions] = field(default_factory=dict)


def combined(parts: list[Conditions]) -> Conditions:
    """Several hours as one. Rain or snow in any of them counts, and otherwise the commonest sky."""
    conditions = [part.condition for part in parts if part.condition]
    falling = WET.union(SNOWY).intersection(conditions)
    worst = "sleety" if falling & SNOWY and falling & WET else max(falling, key=CONDITIONS.index, default=None)
    temperatures = [value for part in parts for value in (part.high, part.low) if value is not None]
    return Conditions(
        worst or max(conditions, key=conditions.count, default=None),
        high=max(temperatures, default=None),
        low=min(temperatures, default=None),
        rain_percent=max((part.rain_percent for part in parts if part.rain_percent is not None), default=None),
        wind=max((part.wind for part in parts if part.wind is not None), default=None),
        humidity_percent=max((one.humidity_percent for one in parts if one.humidity_percent is not None), default=None),
    )
