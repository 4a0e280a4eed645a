"""Forecasts from a real Home Assistant. It is restarted to load `sample_weather`, whose docstring gives the weather."""

import contextlib
import json
import shutil
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from instance import wait_for

WAKEFUL = [sys.executable, "-P", "-m", "wakeful"]
MET_NO, OPEN_METEO = "weather.forecast_home", "weather.open_meteo"


def _add_sample_weather(home):
    home.stop()
    shutil.copytree(Path(__file__).with_name("sample_weather"), home.folder / "custom_components/sample_weather")
    file = home.folder / "configuration.yaml"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"weather": [{"platform": "sample_weather"}]}))
    home.start()
    home.wait_until_running()


def _expose_only(home, wanted):
    every = [one["entity_id"] for one in home.rest("states") if one["entity_id"].startswith("weather.")]
    for entity_ids, should_expose in ((every, False), (wanted, True)):
        home.ask(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=entity_ids,
            should_expose=should_expose,
        )


@contextlib.contextmanager
def _daemon(config):
    """Gives a function that types a request and returns the reply."""

    def ask(text):
        lines = subprocess.run([*WAKEFUL, "ask", "--json", text], capture_output=True, text=True).stdout.splitlines()
        return " ".join(event["text"] for event in map(json.loads, lines) if event["event"] == "reply")

    with subprocess.Popen([*WAKEFUL, "run", "--config", config], stdout=subprocess.DEVNULL) as daemon:
        try:
            wait_for("the daemon", lambda: ask("what time is it"))
            yield ask
        finally:
            daemon.terminate()


def _check_days(home, ask, expect, zone):
    home.ask("config/core/update", time_zone=zone)
    dry, wet = (f"{datetime.now(ZoneInfo(zone)) + timedelta(ahead):%A}" for ahead in (3, 4))
    answers = {
        "will it rain tomorrow": "Tomorrow I expect rain.",
        f"will it rain on {dry}": f"On {dry} I don't expect rain.",
        f"will it rain on {wet}": f"On {wet} I expect rain.",
        f"what's the weather on {dry}": f"On {dry} it will be cloudy, at 13 degrees.",
    }
    for entity_id in (MET_NO, OPEN_METEO):
        _expose_only(home, [entity_id])
        for text, wanted in answers.items():
            expect(f"{entity_id} in {zone}: {text}", (answer := ask(text)) == wanted, answer)


def check_weather(home, config, expect):
    """`config` names this Home Assistant, and no daemon is running. Its zone and exposure are put back."""
    zone, exposure = home.rest("config")["time_zone"], home.ask("homeassistant/expose_entity/list")["exposed_entities"]
    exposed = [name for name, to in exposure.items() if name.startswith("weather.") and to.get("conversation")]
    with _daemon(config) as ask:
        _expose_only(home, [])
        answer = ask("will it rain tomorrow")
        expect("none of several unexposed forecasts is guessed at", "Expose the one" in answer, answer)
        _expose_only(home, ["weather.demo_weather_south"])
        answer = ask("how cold is it outside")
        expect("the exposed forecast is taken, and not the first", answer == "Right now it is 22 degrees.", answer)
        _add_sample_weather(home)
        _expose_only(home, [])
        answer = ask("what's the weather")
        expect("the home's weather needs no exposure", answer.startswith("Right now it is cloudy, at 10"), answer)
        for other in ("America/Los_Angeles", "Europe/Berlin", "Pacific/Auckland"):
            _check_days(home, ask, expect, other)
    home.ask("config/core/update", time_zone=zone)
    _expose_only(home, exposed)
