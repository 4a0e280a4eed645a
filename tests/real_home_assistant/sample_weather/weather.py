"""One week of weather, in the forms in which Home Assistant's Met.no and Open-Meteo integrations give it.

It rains tomorrow from 15:00 to 18:00, and at the same hours four days from now. Each day is a degree warmer.
"""

from datetime import UTC, datetime, time, timedelta

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.util import dt


async def async_setup_platform(hass, config, add_entities, discovery_info=None):
    add_entities([LikeMetNo(), LikeOpenMeteo()])


def _hour(at):
    local = dt.as_local(at)
    ahead = (local.date() - dt.now().date()).days
    is_wet = ahead in (1, 4) and 15 <= local.hour < 18
    return {
        "datetime": at.astimezone(UTC).isoformat(),
        "condition": "rainy" if is_wet else "cloudy",
        "native_precipitation": 1.5 * is_wet,
        "native_temperature": 10 + ahead,
    }


def _hours(first, count):
    return [_hour(first + timedelta(hours=step)) for step in range(count)]


def _day(midnight):
    hours = _hours(midnight, 24)
    return hours[12] | {"native_precipitation": sum(hour["native_precipitation"] for hour in hours)}


class _Sample(WeatherEntity):
    _attr_condition, _attr_native_temperature, _attr_native_temperature_unit = "cloudy", 10, "°C"
    _attr_native_precipitation_unit = "mm"
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY | WeatherEntityFeature.FORECAST_HOURLY

    async def async_forecast_hourly(self):
        return _hours(dt.utcnow().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1), self.hour_count)


class LikeMetNo(_Sample):
    """A day has the stamp and the condition of its noon."""

    _attr_name, _attr_unique_id, hour_count = "Forecast Home", "met", 48

    async def async_forecast_daily(self):
        return [_day(dt.start_of_local_day() + timedelta(ahead)) for ahead in range(6)]


class LikeOpenMeteo(_Sample):
    """A day runs from midnight UTC, and has that stamp and its worst condition."""

    _attr_name, _attr_unique_id, hour_count = "Open Meteo", "open_meteo", 144

    async def async_forecast_daily(self):
        midnights = [datetime.combine(dt.utcnow().date() + timedelta(ahead), time(), UTC) for ahead in range(7)]
        days = [_day(midnight) | {"datetime": midnight.isoformat()} for midnight in midnights]
        return [day | {"condition": "rainy" if day["native_precipitation"] else "cloudy"} for day in days]
