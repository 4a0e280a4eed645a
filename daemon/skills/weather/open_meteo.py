"""Forecasts and place names from Open-Meteo. It is sent a place's name and its coordinates, and nothing else."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode, urlsplit
from zoneinfo import ZoneInfo

from wakeful.daemon.skills.weather.forecast import Conditions, Forecast, WeatherError
from wakeful.models.entities.places import regions_with_code
from wakeful.models.languages.words import fold
from wakeful.terminal import printable

_FORECAST_DAYS = 16  # the most that it gives
_MAX_ANSWER_BYTES = 1 << 20
_MOST_REGION_WORDS = 3
_FAHRENHEIT_COUNTRIES = ("US", "PR", "GU", "VI", "BS", "BZ", "KY", "LR")
_OTHER_COUNTRY_NAMES = {
    "uk": "gb",
    "britain": "gb",
    "great britain": "gb",
    "usa": "us",
    "america": "us",
    "dc": "district of columbia",
}
_WMO_CODES = {
    "clear": (0,), "mostly clear": (1,), "partly cloudy": (2,), "cloudy": (3,), "foggy": (45, 48),
    "drizzly": (51, 53, 55), "icy and wet": (56, 57, 66, 67), "rainy": (61, 63), "very rainy": (65, 82),
    "snowy": (71, 73, 75, 77, 85, 86), "showery": (80, 81), "thundery": (95,), "stormy with hail": (96, 99),
}  # fmt: skip
_CONDITIONS = {code: condition for condition, codes in _WMO_CODES.items() for code in codes}
# Open-Meteo's name for each field of `Conditions`.
_CURRENT = {
    "condition": "weather_code",
    "high": "temperature_2m",
    "wind": "wind_speed_10m",
    "humidity_percent": "relative_humidity_2m",
}
_HOURLY = _CURRENT | {"rain_percent": "precipitation_probability"}
_DAILY = {
    "condition": "weather_code",
    "high": "temperature_2m_max",
    "low": "temperature_2m_min",
    "rain_percent": "precipitation_probability_max",
    "wind": "wind_speed_10m_max",
    "sunrise": "sunrise",
    "sunset": "sunset",
}


class UnknownPlaceError(WeatherError):
    def __init__(self) -> None:
        super().__init__("Open-Meteo knows no such place. Say a town's name.", "I couldn't find that place.")


@dataclass(frozen=True)
class Place:
    name: str | None
    latitude: float
    longitude: float
    country_code: str = ""
    region: str = ""  # its state and country, by name

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.name, self.region])) or f"{self.latitude:.2f}, {self.longitude:.2f}"

    @property
    def uses_fahrenheit(self) -> bool:
        return self.country_code in _FAHRENHEIT_COUNTRIES


def _conditions(values: dict[str, Any], names: dict[str, str], read_time: Callable[[str], datetime]) -> Conditions:
    """A value is null where no weather model reaches."""
    readers: dict[str, Any] = {"condition": _CONDITIONS.get} | dict.fromkeys(["sunrise", "sunset"], read_time)
    given = {field: values[name] for field, name in names.items() if values.get(name) is not None}
    return Conditions(**{field: readers.get(field, float)(value) for field, value in given.items()})


def _rows(columns: dict[str, list[Any]]) -> list[dict[str, Any]]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _within(results: list[dict[str, Any]], region: str) -> list[dict[str, Any]]:
    """The results that lie in a region. A state's postal code outranks a country's, so "CA" is California first."""
    region = fold(region).replace(".", "")
    if not region:
        return results
    states = {(fold(one.name), one.country) for one in regions_with_code(region)}
    name, keys = _OTHER_COUNTRY_NAMES.get(region, region), ("country", "country_code", "admin1", "admin2")
    by_code = [one for one in results if (fold(one.get("admin1") or ""), one.get("country_code")) in states]
    return by_code or [one for one in results if name in {fold(one.get(key) or "") for key in keys}]


class OpenMeteo:
    def __init__(self, forecast_url: str, geocoding_url: str, timeout_s: float) -> None:
        self._forecast_url, self._geocoding_url, self._timeout_s = forecast_url, geocoding_url, timeout_s

    def _get(self, base_url: str, **parameters: object) -> Any:
        """Fetches one JSON answer.

        No redirect is followed, so the place reaches only the host that the config names.
        """
        from wakeful.daemon.system.web import open_url

        url = urlsplit(base_url)
        query = "&".join(filter(None, [url.query, urlencode(parameters)]))
        try:
            with open_url(url._replace(query=query).geturl(), self._timeout_s) as response:
                body = response.read_at_most(_MAX_ANSWER_BYTES)
        except OSError as error:
            message = f"Cannot reach Open-Meteo at {url.netloc}: {error.strerror}. Check the network."
            raise WeatherError(message, "Sorry, I can't reach the weather service.") from None
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            message = "Open-Meteo's limit on requests from this address is reached. Try again later."
            raise WeatherError(message, "The weather service is busy. Try again later.")
        if response.status == HTTPStatus.BAD_REQUEST:
            reason = printable(str(json.loads(body)["reason"]))[:200]
            raise WeatherError(f"Open-Meteo refused the request: {reason}. Check `skills.weather`.")
        if response.status != HTTPStatus.OK:
            raise WeatherError(f"Open-Meteo at {url.netloc} answered with status {response.status}. Try again later.")
        return json.loads(body)

    def find(self, name: str, language: str = "en") -> Place:
        """Looks up a place.

        The search takes a name alone, so in "Paris, Texas" or "Paris Texas" the region picks among the results.
        """
        town, comma, region = (part.strip() for part in name.partition(","))
        words = town.split()
        readings = [(town, region.partition(",")[0])]
        if not comma:
            sizes = range(1, min(len(words), _MOST_REGION_WORDS + 1))
            readings += [(" ".join(words[:-size]), " ".join(words[-size:])) for size in sizes]
        for town, region in readings:
            answer = self._get(self._geocoding_url, name=town, count=100 if region else 1, language=language)
            if results := _within(answer.get("results", []), region):  # the key is left out where nothing was found
                found = results[0]
                around = ", ".join(printable(found[key]) for key in ("admin1", "country") if found.get(key))
                latitude, longitude = float(found["latitude"]), float(found["longitude"])
                return Place(printable(found["name"]), latitude, longitude, found.get("country_code", ""), around)
        raise UnknownPlaceError

    def forecast(self, place: Place, is_fahrenheit: bool, is_mph: bool) -> Forecast:
        answer = self._get(
            self._forecast_url,
            latitude=f"{place.latitude:.2f}",  # about a kilometre, which does not give the house away
            longitude=f"{place.longitude:.2f}",
            current=",".join(_CURRENT.values()),
            hourly=",".join(_HOURLY.values()),
            daily=",".join(_DAILY.values()),
            timezone="auto",
            forecast_days=_FORECAST_DAYS,
            temperature_unit="fahrenheit" if is_fahrenheit else "celsius",
            wind_speed_unit="mph" if is_mph else "kmh",
        )
        # Every time in the answer has the present offset from UTC, even after the clocks change.
        offset, zone = timezone(timedelta(seconds=answer["utc_offset_seconds"])), ZoneInfo(answer["timezone"])

        def local(stamp: str) -> datetime:
            return datetime.fromisoformat(stamp).replace(tzinfo=offset).astimezone(zone).replace(tzinfo=None)

        return Forecast(
            place.name,
            f"Open-Meteo's for {place}",
            local(answer["current"]["time"]),
            _conditions(answer["current"], _CURRENT, local),
            "mile_per_hour" if is_mph else "kilometer_per_hour",
            is_fahrenheit,
            {date.fromisoformat(row["time"]): _conditions(row, _DAILY, local) for row in _rows(answer["daily"])},
            {local(row["time"]): _conditions(row, _HOURLY, local) for row in _rows(answer["hourly"])},
        )
