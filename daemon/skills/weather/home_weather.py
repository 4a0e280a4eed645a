"""The home's weather, from a weather entity of Home Assistant."""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from wakeful.daemon.skills.home_assistant.link import Link
from wakeful.daemon.skills.weather.forecast import (
    LIKELY_PERCENT,
    SNOWY,
    WET,
    Conditions,
    Forecast,
    WeatherError,
    combined,
)

_DAILY, _HOURLY, _TWICE_DAILY = 1, 2, 4  # the bits of an entity's `supported_features`
_CONDITIONS = {
    "clear-night": "clear", "sunny": "sunny", "partlycloudy": "partly cloudy", "cloudy": "cloudy", "fog": "foggy",
    "windy": "windy", "windy-variant": "windy", "rainy": "rainy", "pouring": "very rainy", "snowy": "snowy",
    "snowy-rainy": "sleety", "hail": "stormy with hail", "lightning": "thundery", "lightning-rainy": "thundery",
    "exceptional": "severe",
}  # fmt: skip
_FIELDS = {
    "high": "temperature",
    "low": "templow",
    "rain_percent": "precipitation_probability",
    "wind": "wind_speed",
    "humidity_percent": "humidity",
}
_WIND_UNITS = {"km/h": "kilometer_per_hour", "mph": "mile_per_hour", "m/s": "meter_per_second", "kn": "knot"}
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_MEASURABLE_MM = 0.2  # weather services count a day as one of rain from this amount
_SNOW_BELOW = {"°C": 1, "°F": 34}

State = dict[str, Any]  # an entity, as `get_states` gives it


class UnclearEntityError(WeatherError):
    def __init__(self, states: list[State]) -> None:
        names = ", ".join(one["entity_id"] for one in states)
        super().__init__(
            f"Home Assistant has several weather entities ({names}), and none is exposed. "
            "Expose the home's under its Settings > Voice assistants, or name it in `skills.weather.entity`.",
            "Home Assistant has several forecasts. Expose the one for your home to its voice assistant.",
        )


def _conditions(condition: str | None, values: dict[str, Any], has_wind: bool) -> Conditions:
    given: dict[str, Any] = {
        field: float(values[name]) for field, name in _FIELDS.items() if values.get(name) is not None
    }
    return Conditions(_CONDITIONS.get(condition or ""), **(given if has_wind else given | {"wind": None}))


def _period(row: dict[str, Any], attributes: dict[str, Any], has_wind: bool) -> Conditions:
    """A row's condition may be that of one moment, as Met.no's is of noon. Its amount of rain is of the whole."""
    weather = _conditions(row.get("condition"), row, has_wind)
    amount_mm = float(row.get("precipitation") or 0) * _MILLIMETRES.get(attributes.get("precipitation_unit", ""), 1)
    is_unlikely = weather.rain_percent is not None and weather.rain_percent < LIKELY_PERCENT
    if amount_mm < _MEASURABLE_MM or is_unlikely or weather.condition in {*WET, *SNOWY, "severe"}:
        return weather
    is_cold = weather.high is not None and weather.high < _SNOW_BELOW.get(attributes.get("temperature_unit", ""), 1)
    return replace(weather, condition="snowy" if is_cold else "showery")


def _by_day(periods: dict[datetime, Conditions]) -> dict[date, list[Conditions]]:
    by_day = defaultdict(list)
    for start, weather in periods.items():
        by_day[start.date()].append(weather)
    return by_day


def _days(
    daily: dict[datetime, Conditions], hours: dict[datetime, Conditions], zone: ZoneInfo
) -> dict[date, Conditions]:
    """The weather by local day. `daily` has its stamps as they were written, and `hours` has the home's own times."""
    hours_by_day = _by_day(hours)
    if all(at.utcoffset() == timedelta(0) and at.time() == time() for at in daily):
        # Open-Meteo's days run from midnight UTC. Where the hours reach a day's end, they give the home's own day.
        whole = {at.date(): combined(hours_by_day[at.date()]) for at in hours if at.hour == 23}
        return dict(sorted(({at.date(): weather for at, weather in daily.items()} | whole).items()))
    days = {}
    for day, parts in _by_day({at.astimezone(zone): weather for at, weather in daily.items()}).items():
        weather = parts[0] if len(parts) == 1 else combined(parts)
        wettest = combined([*parts, *hours_by_day.get(day, [])]).condition
        days[day] = replace(weather, condition=wettest) if wettest in WET | SNOWY else weather
    return days


def find_entity(link: Link, entity_id: str | None, may_be_unexposed: bool) -> State | None:
    """The named weather entity, or else one that is exposed to Assist.

    Home Assistant exposes none by default. With `may_be_unexposed`, its only one then serves, or else one that
    is named after the home, like the one that Home Assistant sets up by itself.
    """
    states = sorted(link.ask("get_states"), key=lambda one: (one.get("state") == "unavailable", one["entity_id"]))
    found: list[State] = [
        one for one in states if one["entity_id"].startswith("weather.") and entity_id in (None, one["entity_id"])
    ]
    if entity_id and not found:
        raise WeatherError(f"Home Assistant has no entity {entity_id}. Check `skills.weather.entity`.")
    if entity_id or not found:
        return next(iter(found), None)
    exposure = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
    exposed = [one for one in found if exposure.get(one["entity_id"], {}).get("conversation")]
    if exposed or not may_be_unexposed:
        return next(iter(exposed), None)
    if len(found) == 1:
        return found[0]
    home = link.ask("get_config")["location_name"]
    named = [one for one in found if one["attributes"].get("friendly_name") in (home, f"Forecast {home}")]
    if not named:
        raise UnclearEntityError(found)
    return named[0]


def home_forecast(link: Link, entity: State, now: datetime) -> Forecast:
    attributes = entity["attributes"]
    if entity["state"] == "unavailable":
        raise WeatherError(f"Home Assistant's {entity['entity_id']} is unavailable. Check its integration.")
    zone, features = ZoneInfo(link.ask("get_config")["time_zone"]), attributes.get("supported_features") or 0
    wind_unit = _WIND_UNITS.get(attributes.get("wind_speed_unit"), "")

    def periods(kind: str) -> dict[datetime, Conditions]:
        answer = link.ask(
            "call_service",
            domain="weather",
            service="get_forecasts",
            service_data={"type": kind},
            target={"entity_id": entity["entity_id"]},
            return_response=True,
        )
        rows = answer["response"][entity["entity_id"]]["forecast"]
        return {datetime.fromisoformat(row["datetime"]): _period(row, attributes, bool(wind_unit)) for row in rows}

    def local(at: datetime) -> datetime:
        return at.astimezone(zone).replace(tzinfo=None)

    present = _conditions(entity["state"], attributes, bool(wind_unit))
    hourly = periods("hourly") if features & _HOURLY else {}
    longest = periods("daily") if features & _DAILY else periods("twice_daily") if features & _TWICE_DAILY else hourly
    hours = {local(at): weather for at, weather in hourly.items()}
    if hours:  # most sources begin with the next hour
        hours = {local(now).replace(minute=0, second=0, microsecond=0): present} | hours
    is_fahrenheit = attributes.get("temperature_unit") == "°F"
    source = f"that of Home Assistant's {entity['entity_id']}"
    return Forecast(None, source, local(now), present, wind_unit, is_fahrenheit, _days(longest, hours, zone), hours)
