from importlib.resources import files
from random import Random

import pytest
import yaml
from spoken_amounts import CODES, values

from wakeful.models.languages.words import FOLDER

ZONES = {
    "Sao Paulo": "America/Sao_Paulo", "Paris": "Europe/Paris", "Portland, Maine": "America/New_York",
    "the UK": "Europe/London", "P. S. T.": "America/Los_Angeles", "Washington": "America/New_York",
    "Washington state": "America/Los_Angeles", "GMT+5:30": "UTC+05:30", "UTC-8": "UTC-08:00", "Narnia": None,
    "Richmond, CA": "America/Los_Angeles", "Richmond, BC": "America/Vancouver", "Paris, TX": "America/Chicago",
    "London, ON": "America/Toronto", "Vancouver, CA": "America/Vancouver", "Lafayette, LA": "America/Chicago",
    "Perth, WA": "Australia/Perth", "London on": None, "Paris, ok": None, "Berlin, DE": "Europe/Berlin",
    "Portland, ME": "America/New_York", "Washington, DC": "America/New_York", "Saint Louis": "America/Chicago",
    "Paris Texas": "America/Chicago", "London in Canada": "America/Toronto", "Tokyo time": "Asia/Tokyo",
    "the west coast": "America/Los_Angeles", "GMT plus five": "UTC+05:00", "UTC+0545": "UTC+05:45", "UTC+15": None,
    "Scotland": "Europe/London", "Athens, Georgia": "America/New_York", "Seattle, Washington": "America/Los_Angeles",
    "Eastern Standard Time": "America/New_York", "New York, NY": "America/New_York",
    "New York, New York": "America/New_York",
}  # fmt: skip


@pytest.mark.parametrize("text", ZONES)
def test_a_place_has_one_zone(text):
    assert [str(place.zone) for place in values("place", "en", text)] == [ZONES[text]] * bool(ZONES[text])


@pytest.mark.parametrize(
    ("code", "text", "name", "zone"),
    [
        ("en", "Australia", "Canberra, Australia", "Australia/Sydney"),
        ("en", "LA", "Los Angeles", "America/Los_Angeles"),
        ("de", "Tokio", "Tokio", "Asia/Tokyo"),
        ("de", "der Schweiz", "Schweiz", "Europe/Zurich"),
        ("de", "Munchen", "München", "Europe/Berlin"),
        ("fr", "l'Allemagne", "Allemagne", "Europe/Berlin"),
        ("es", "Nueva York", "Nueva York", "America/New_York"),
        ("it", "Londra", "Londra", "Europe/London"),
        ("nl", "Parijs", "Parijs", "Europe/Paris"),
    ],
)
def test_a_place_is_named_in_the_language(code, text, name, zone):
    assert [(place.name_with_seat, place.zone_name) for place in values("place", code, text)] == [(name, zone)]


@pytest.mark.parametrize("code", CODES)
def test_every_further_name_and_drawn_town_is_a_place(code):
    names = yaml.safe_load((FOLDER / code / "entities/places.yaml").read_text("utf-8"))["names"]
    rows = files("wakeful.models.entities").joinpath("places.tsv").read_text("utf-8").splitlines()
    towns = [row.split("\t")[0] for row in Random(4).sample(rows, 200)]
    assert not [name for name in (*names, *towns) if not values("place", code, name)]
