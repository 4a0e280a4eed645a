"""The home's weather, from a weather entity of Home Assistant."""

from collections import defaultdict
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from wakeful.daemon.skills.home_assistant.link import Link
from wakeful.daemon.skills.weather.forecast import Conditions, Forecast, WeatherError, combined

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


def _conditions(condition: str | None, values: dict[str, Any], has_wind: bool) -> Conditions:
    given: dict[str, Any] = {
        field: float(values[name]) for field, name in _FIELDS.items() if values.get(name) is not None
    }
    return Conditions(_CONDITIONS.get(condition or ""), **(given if has_wind else given | {"wind": None}))


def home_forecast(link: Link, entity_id: str | None, now: datetime) -> Forecast | None:
    """From the named entity, or else the first that works. None where Home Assistant has no weather entity."""
    states = sorted(link.ask("get_states"), key=lambda one: (one.get("state") == "unavailable", one["entity_id"]))
    found = [one for one in states if one["entity_id"].startswith("weather.") and entity_id in (None, one["entity_id"])]
    if not found and entity_id:
        raise WeatherError(f"Home Assistant has no entity {entity_id}. Check `skills.weather.entity`.")
    if not found:
        return None
    entity, attributes = found[0], found[0]["attributes"]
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
        return {
            datetime.fromisoformat(row["datetime"]).astimezone(zone).replace(tzinfo=None): _conditions(
                row.get("condition"), row, bool(wind_unit)
            )
            for row in answer["response"][entity["entity_id"]]["forecast"]
        }

    hours = periods("hourly") if features & _HOURLY else {}
    longest = periods("daily") if features & _DAILY else periods("twice_daily") if features & _TWICE_DAILY else hours
    by_day = defaultdict[date, list[Conditions]](list)
    for start, conditions in longest.items():
        by_day[start.date()].append(conditions)
    return Forecast(
        None,
        now.astimezone(zone).replace(tzinfo=None),
        _conditions(entity["state"], attributes, bool(wind_unit)),
        wind_unit,
        attributes.get("temperature_unit") == "°F",
        {day: parts[0] if len(parts) == 1 else combined(parts) for day, parts in by_day.items()},
        hours,
    )
