"""The country of a time zone, which decides the dates of its holidays."""

from functools import cache
from importlib.resources import files


@cache
def country_of(zone: str) -> str:
    """The two-letter code of the country that a time zone is in, or nothing."""
    rows = (line.split("\t") for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines())
    return next((row[0] for row in rows if row[2:3] == [zone]), "")
