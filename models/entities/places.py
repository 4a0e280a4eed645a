"""Places and time zones as people name them: "Tokyo", "Portland, Maine", "the west coast", "GMT plus five".

`namesakes` are all the places of one name, the likeliest first. Only `place` is meant for skills.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

import yaml
from yamlcore import CCoreLoader

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.entities.names import Names
from wakeful.models.languages.words import FOLDER, Word

# Postal codes that are also words. They count only after a comma, or where a town of that name is in that state.
_CODES_THAT_ARE_WORDS = ("ACT", "HI", "IN", "ME", "OH", "OK", "ON", "OR")


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    zone_name: str = ""  # IANA's
    country: str = ""
    state: str = ""  # the postal code of a state or province
    seat: str = ""  # of a country or a state: the city whose time is given, or its own name if it has one zone
    offset_minutes: int = 0  # from UTC, where there is no `zone_name`
    address: str = field(default="", compare=False)  # the town and its region, where both were said

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.zone_name) if self.zone_name else timezone(timedelta(minutes=self.offset_minutes))

    @property
    def name_with_seat(self) -> str:
        """The place's name.

        For a region with several zones it also tells whose time is meant: "Canberra, Australia".
        """
        return f"{self.seat}, {self.name}" if self.seat not in ("", self.name) else self.name


def _place(row: str) -> Place:
    return Place(*row.split("\t"))  # type: ignore[arg-type]


def _renamed(row: str, name: str) -> str:
    return "\t".join(name if part == row.partition("\t")[0] else part for part in row.split("\t"))


@cache
def _table() -> tuple[Names[str], list[Place]]:
    """The rows by their English names, and the regions. A row stays a string until it is named, to save memory."""
    tables = (files(__package__).joinpath(name).read_text("utf-8") for name in ("regions.tsv", "places.tsv"))
    rows = [row for table in tables for row in table.splitlines() if not row.startswith("#")]
    by_name = Names(((row.partition("\t")[0], row) for row in rows), "en")
    return by_name, [_place(row) for row in rows if row.count("\t") == 4 and "\t\t" not in row]


@cache
def _own_names(code: str) -> Names[str]:
    """The language's names for those rows, from its `places.yaml` and from CLDR."""
    from babel import Locale

    table, file = _table()[0], FOLDER / code / "entities/places.yaml"
    names = yaml.load(file.read_bytes(), CCoreLoader).get("names", {}) if file.is_file() else {}
    if code == "en":  # its other names are said back in full
        return Names(((name, row) for name, listed in names.items() for row in table[listed][:1]), code)
    own, english = Locale.parse(code), Locale.parse("en")
    rows = [(name, row) for name, listed in names.items() for row in table[listed][:1]]
    for country, name in own.territories.items():
        rows += [(name, row) for row in table[english.territories.get(country, name)] if _place(row).country == country]
    for zone, one in own.time_zones.items():
        city = zone.rpartition("/")[2].replace("_", " ")
        rows += [(one["city"], row) for row in table[city] if "city" in one]
    return Names(((name, _renamed(row, name)) for name, row in rows), code)


@finds
def _places(text: str, words: Sequence[Word], setting: Setting) -> Iterator[Entity]:
    rows: dict[tuple[int, int], tuple[str, ...]] = {}
    for names in (_own_names(setting.code), _table()[0]):
        for start, stop, named in names.within(words):
            rows[start, stop] = rows.get((start, stop), ()) + named
    for (start, stop), named in rows.items():
        yield Entity("namesakes", start, stop, tuple(map(_place, named)))
        if (
            stop < len(words)
            and (at := stop + (words[stop].text == ",")) < len(words)
            and len(words[at].text) in (2, 3)
        ):
            yield Entity("postal_code", at, at + 1, words[at].text.upper())
    for at, word in enumerate(words):  # the hyphen of "UTC-8" is no word
        if word.text.isdecimal() and text[: word.start].endswith(("-", "−", "–")):
            yield Entity("after_hyphen", at, at + 1, word.text)


def regions_with_code(code: str) -> list[Place]:
    """The states and provinces that have a postal code such as "TX"."""
    return [region for region in _table()[1] if region.state == code.upper()]


@builds("place")
def likeliest(_: Setting, towns: tuple[Place, ...]) -> Place:
    return towns[0]


@builds("place")
def region(_: Setting, towns: tuple[Place, ...]) -> Place | None:
    """The state among places of one name, as in "Washington state"."""
    return next((one for one in towns if one.seat and one.state), None)


def _addressed(place: Place, towns: Sequence[Place], region: str) -> Place:
    return replace(place, address=f"{towns[0].name}, {region}")


def _within(towns: Sequence[Place], regions: Sequence[Place]) -> Place | None:
    for one in regions:
        # The table gives only American towns their state. Elsewhere, the time zone tells.
        inside = [
            town for town in towns if town.country == one.country and (not one.state or town.state in ("", one.state))
        ]
        if inside:
            return _addressed(
                min(inside, key=lambda town: bool(one.state) and town.zone_name != one.zone_name), towns, one.name
            )
    return None


@builds("place")
def in_region(_: Setting, towns: tuple[Place, ...], regions: tuple[Place, ...], may_lack: bool = True) -> Place | None:
    """A town within a region, such as "Paris, Texas".

    A town that the table lacks there has the region's time, if `may_lack`.
    """
    wide = [one for one in regions if one.seat]
    return _within(towns, wide) or (
        _addressed(wide[0], towns, wide[0].name) if wide and may_lack and not towns[0].seat else None
    )


@builds("place")
def with_postal_code(setting: Setting, towns: tuple[Place, ...], code: str, has_comma: bool = False) -> Place | None:
    found = next((town for town in towns if town.state == code and (has_comma or code != "IN")), None)
    if found or (code in _CODES_THAT_ARE_WORDS and not has_comma):
        return found and _addressed(found, towns, code)
    regions = regions_with_code(code)
    in_country = (_addressed(town, towns, code) for town in towns if town.country == code and has_comma)
    found = _within(towns, regions) or next(in_country, None)
    return found or in_region(setting, towns, tuple(regions), may_lack=code not in _CODES_THAT_ARE_WORDS)


@builds("time_zone")
def named_zone(_: Setting, name: str, zone: str) -> Place:
    return Place(name, zone)


@builds("time_zone")
def offset_zone(
    _: Setting, name: str, sign: int = 1, hours: int = 0, minutes: int = 0, digits: str = ""
) -> Place | None:
    """A time zone given by its offset. `digits` holds the hours, or also the minutes, as in "UTC+0530"."""
    if digits:
        hours, minutes = divmod(int(digits[:5]), 100) if len(digits) > 2 else (int(digits), minutes)
    if hours > 14 or minutes > 59:
        return None
    said = f" {'plus' if sign > 0 else 'minus'} {hours}{f':{minutes:02}' * bool(minutes)}" * bool(hours or minutes)
    return Place(name + said, offset_minutes=sign * (60 * hours + minutes))
