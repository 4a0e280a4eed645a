"""Chooses where a forecast comes from. Open-Meteo is asked only if the config gives a place."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from wakeful.config import Config
from wakeful.daemon.skills.weather.forecast import Forecast, WeatherError
from wakeful.daemon.skills.weather.open_meteo import OpenMeteo, Place, UnknownPlaceError
from wakeful.daemon.system.clock import Clock
from wakeful.yaml_file import Section, Text

_FRESH_S = 600  # Open-Meteo's present conditions change every 15 minutes


def _web_address(url: str) -> str:
    if urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).hostname:
        raise ValueError("write it as http://HOST/… or https://HOST/….")
    return url


class WeatherSettings(Section):
    place: Text | None = Field(
        default=None,
        description="Your town, for forecasts from Open-Meteo. If several share its name, add the region or country, "
        "as in `Richmond, CA`.",
    )
    latitude: float | None = Field(
        default=None, ge=-90, le=90, description="With `longitude`, this can stand in for `place`."
    )
    longitude: float | None = Field(
        default=None, ge=-180, le=180, description="With `latitude`, this can stand in for `place`."
    )
    units: Literal["metric", "imperial"] | None = Field(
        default=None,
        description="Open-Meteo's units. The default follows the country of `place`, and is otherwise metric.",
    )
    entity: Text | None = Field(
        default=None, description="Home Assistant's weather entity, whether or not it is exposed."
    )
    forecast_url: Annotated[Text, AfterValidator(_web_address)] = Field(
        default="https://api.open-meteo.com/v1/forecast",
        description="The forecast service, if you run your own Open-Meteo.",
    )
    geocoding_url: Annotated[Text, AfterValidator(_web_address)] = Field(
        default="https://geocoding-api.open-meteo.com/v1/search",
        description="The service that finds places, if you run your own Open-Meteo.",
    )
    timeout_s: float = Field(default=10, gt=0, le=600, description="The longest wait for Open-Meteo.")

    @model_validator(mode="after")
    def _both_coordinates(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both `latitude` and `longitude`, or a `place` instead.")
        return self

    @property
    def has_place(self) -> bool:
        return bool(self.place) or self.latitude is not None


class Sources:
    """Gets forecasts from Home Assistant or Open-Meteo. Its methods block."""

    def __init__(self, config: Config, settings: WeatherSettings, clock: Clock) -> None:
        self._config, self._settings, self._clock = config, settings, clock
        self._service = OpenMeteo(settings.forecast_url, settings.geocoding_url, settings.timeout_s)
        self._home: Place | None = None
        if settings.latitude is not None and settings.longitude is not None:
            self._home = Place(settings.place, settings.latitude, settings.longitude)
        self._last: tuple[str, float, Forecast] | None = None  # so that "and tomorrow?" asks nobody

    def _home_place(self) -> Place:
        try:
            self._home = self._home or self._service.find(str(self._settings.place))
        except UnknownPlaceError:
            message = "Open-Meteo does not know `skills.weather.place`. Give a nearby town, or coordinates."
            raise WeatherError(message, "I couldn't find the place that my config names.") from None
        return self._home

    def _from_open_meteo(self, name: str) -> Forecast:
        now_s, last = self._clock.now_s(), self._last
        if last and last[0] == name and now_s - last[1] < _FRESH_S:
            return replace(last[2], local_time=last[2].local_time + timedelta(seconds=now_s - last[1]))
        home, units = self._home_place(), self._settings.units
        is_fahrenheit = units == "imperial" if units else home.uses_fahrenheit
        is_mph = is_fahrenheit or (not units and home.country_code == "GB")
        is_home = name.casefold() in ("", str(home.name).casefold(), str(self._settings.place).casefold())
        forecast = self._service.forecast(home if is_home else self._service.find(name), is_fahrenheit, is_mph)
        self._last = name, now_s, forecast
        return forecast

    def _from_home_assistant(self) -> Forecast | None:
        from wakeful.daemon.skills.home_assistant.link import LinkError, open_link
        from wakeful.daemon.skills.weather.home_weather import find_entity, home_forecast

        try:
            with open_link(self._config) as link:
                entity = find_entity(link, self._settings.entity, may_be_unexposed=not self._settings.has_place)
                return home_forecast(link, entity, self._clock.now()) if entity else None
        except LinkError:
            if not self._settings.has_place:
                raise
            return None

    def forecast(self, place: str = "") -> Forecast | None:
        """The forecast for the named place, or else the home. None where no source is set up for it."""
        try:
            found = self._from_home_assistant() if self._config.home_assistant and not place else None
            return found or (self._from_open_meteo(place) if self._settings.has_place else None)
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
            raise WeatherError(
                "The weather came in a form that is unknown here. Check `skills.weather`, or upgrade Wakeful."
            ) from None

    def diagnose(self) -> Iterator[str]:
        """Names what was found, so that the user can tell whether it is the right place."""
        if forecast := self.forecast():
            yield f"The home's forecast is {forecast.source}."
        if self._settings.place and not self._last and (spare := self.forecast(self._settings.place)):
            yield f"While Home Assistant is away, it is {spare.source}."
