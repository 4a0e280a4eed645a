"""Capitals of countries, from GeoNames, and of states and provinces, from WordNet. See `scripts/make_capitals.py`."""

import csv
from functools import cache
from pathlib import Path

import yaml
from yamlcore import CCoreLoader

from wakeful.models.entities.places import Place
from wakeful.models.languages.words import FOLDER, fold


@cache
def _table() -> dict[tuple[str, str], dict[str, str]]:
    """The capitals, by a country's code and a region's English name, which is empty for the country.

    A row has a name by language.
    """
    with Path(__file__).with_name("capitals.tsv").open(encoding="utf-8") as file:
        return {(row["country"], row["region"]): row for row in csv.DictReader(file, delimiter="\t", restval="")}


@cache
def _english_names(code: str) -> dict[str, str]:
    names: dict[str, str] = yaml.load((FOLDER / code / "entities/places.yaml").read_bytes(), CCoreLoader)["names"]
    return names


def capital_of(place: Place, heard: str, reply: str) -> str:
    """The capital's name in the language `reply`. It is empty for a town, and for a region that the table lacks."""
    row = _table().get((place.country, _english_names(heard).get(place.name, place.name)))
    row = row or (None if place.state else _table().get((place.country, "")))
    return (row.get(reply) or row["en"]) if row and place.seat else ""


def ruled_from(town: Place, reply: str) -> str:
    """The country, or else the region, whose capital the town is. It is empty if there is none."""
    from babel import Locale

    for (country, region), row in _table().items():
        if country == town.country and fold(town.name) in (fold(name) for name in [*row.values()][2:]):
            return region or str(Locale.parse(reply).territories.get(country, ""))
    return ""
