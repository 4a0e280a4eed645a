"""Open-Meteo's forecast and geocoding APIs on this machine, with the parameters and errors that their docs describe."""

import json
import threading
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

MIDNIGHT = datetime(2027, 3, 1)  # a Monday
_PLACES = [
    {"name": "Leeds", "latitude": 53.79648, "longitude": -1.54785, "country_code": "GB", "admin1": "England"},
    {"name": "Paris", "latitude": 48.85341, "longitude": 2.3488, "country_code": "FR", "country": "France"},
    {"name": "Paris", "latitude": 33.66094, "longitude": -95.55551, "country_code": "US", "admin1": "Texas"},
    *(
        {"name": name, "latitude": 40, "longitude": -100, "country_code": code, "country": country, "admin1": state}
        for name, state, country, code in [
            ("Richmond", "Virginia", "United States", "US"),
            ("Richmond", "British Columbia", "Canada", "CA"),
            ("Richmond", "California", "United States", "US"),
            ("Richmond", "Victoria", "Australia", "AU"),
            ("Toronto", "Ontario", "Canada", "CA"),
        ]
    ),
]
_CHOICES = {"temperature_unit": ("celsius", "fahrenheit"), "wind_speed_unit": ("kmh", "ms", "mph", "kn")}


def _hour(at):
    """Showers early on Monday, and rain on Tuesday afternoon."""
    is_wet = (at.day == 1 and at.hour < 6) or (at.day == 2 and 13 <= at.hour < 17)
    return {
        "time": f"{at:%Y-%m-%dT%H:%M}",
        "weather_code": 61 if is_wet else 2,
        "temperature_2m": at.day + at.hour / 2,
        "precipitation_probability": 80 if is_wet else 0,
        "wind_speed_10m": 12.4,
        "relative_humidity_2m": 71,
    }


def _day(at):
    """Snow on Saturday. The last day lies beyond the models, so its values are null."""
    values = {
        "weather_code": {1: 80, 2: 61, 6: 73}.get(at.day, 3),
        "temperature_2m_max": at.day + 11.4,
        "temperature_2m_min": at.day - 3.2,
        "precipitation_probability_max": 80 if at.day in (1, 2, 6) else 5,
        "wind_speed_10m_max": 30.2,
    }
    sun = {"sunrise": f"{at:%Y-%m-%d}T06:52", "sunset": f"{at:%Y-%m-%d}T17:44"}
    return {"time": f"{at:%Y-%m-%d}", **sun, **(values if at.day < 16 else dict.fromkeys(values))}


def _forecast(query):
    days = int(query.get("forecast_days", 7))
    if abs(float(query["latitude"])) > 90 or days > 16 or any(query.get(k, v[0]) not in v for k, v in _CHOICES.items()):
        raise KeyError("parameter")
    rows = {
        "hourly": [_hour(MIDNIGHT + timedelta(hours=hour)) for hour in range(24 * days)],
        "daily": [_day(MIDNIGHT + timedelta(day)) for day in range(days)],
    }
    answer = {
        kind: {name: [row[name] for row in rows[kind]] for name in ["time", *query[kind].split(",")]} for kind in rows
    }
    noon = _hour(MIDNIGHT + timedelta(hours=12))
    return answer | {
        "current": {"interval": 900, **{name: noon[name] for name in ["time", *query["current"].split(",")]}},
        # Its clocks go forward on the 14th. As in the real service, all times keep the offset of the 1st.
        "timezone": "America/Chicago",
        "utc_offset_seconds": -6 * 3600,
    }


class FakeOpenMeteo:
    def __init__(self):
        self.requests, self.mishap, outer = [], None, self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url = urlsplit(self.path)
                outer.requests.append(query := dict(parse_qsl(url.query)))
                status, body = outer.mishap or outer._answer(url.path, query)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.settings = {"forecast_url": f"{url}/forecast", "geocoding_url": f"{url}/search"}
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def _answer(self, path, query):
        if path == "/v1/search":
            found = [one for one in _PLACES if one["name"].lower() == query["name"].lower()][: int(query["count"])]
            return 200, {"generationtime_ms": 0.5, **({"results": found} if found else {})}
        try:
            return 200, _forecast(query)
        except KeyError as error:
            return 400, {"error": True, "reason": f"Invalid value {error}"}

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
