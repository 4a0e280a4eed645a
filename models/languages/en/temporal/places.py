"""Places and time zones as people name them: "Tokyo", "Portland, Maine", "the west coast", "GMT plus five"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from wakeful.models.languages.en.temporal.words import END, Found, Words
from wakeful.models.languages.en.tokens import fold

_LONGEST_NAME_WORDS = 5
# People say "EST" all year, and mean New York's time.
_ZONES = (
    ("eastern|east coast|e[sd]t", "Eastern Time", "America/New_York"),
    ("central european|ces?t", "Central European Time", "Europe/Paris"),
    ("central|midwest|c[sd]t", "Central Time", "America/Chicago"),
    ("mountain|m[sd]t", "Mountain Time", "America/Denver"),
    ("pacific|west coast|western|p[sd]t", "Pacific Time", "America/Los_Angeles"),
    ("atlantic", "Atlantic Time", "America/Halifax"),
    ("british(?: summer)?|bst", "British Time", "Europe/London"),
    ("irish", "Irish Time", "Europe/Dublin"),
    ("indian|ist", "India Time", "Asia/Kolkata"),
    ("japanese|jst", "Japan Time", "Asia/Tokyo"),
    ("ae[sd]t", "Australian Eastern Time", "Australia/Sydney"),
)
_OTHER_NAMES = {
    "usa": "united states", "us": "united states", "america": "united states", "states": "united states",
    "uk": "united kingdom", "britain": "united kingdom", "great britain": "united kingdom", "holland": "netherlands",
    "korea": "south korea", "uae": "united arab emirates", "nz": "new zealand", "czech republic": "czechia",
    "nyc": "new york", "ny": "new york", "la": "los angeles", "sf": "san francisco", "vegas": "las vegas",
    "dc": "washington", "rio": "rio de janeiro",
    "bangalore": "bengaluru", "bombay": "mumbai", "calcutta": "kolkata", "madras": "chennai", "kiev": "kyiv",
    "cologne": "koln", "frankfurt": "frankfurt am main", "saigon": "ho chi minh city", "peking": "beijing",
    "mecca": "makkah", "seville": "sevilla", "marrakech": "marrakesh",
}  # fmt: skip
# Regions that the table lacks, each with a city of its own.
_REGIONS = {
    "England": "london", "Scotland": "edinburgh", "Wales": "cardiff", "Northern Ireland": "belfast", "Bali": "denpasar",
    "Ontario": "toronto", "British Columbia": "vancouver", "Alberta": "calgary", "Nova Scotia": "halifax",
    "Queensland": "brisbane", "New South Wales": "sydney", "Tasmania": "hobart", "Western Australia": "perth",
}  # fmt: skip
# The postal codes of Canada's and Australia's regions. Those of the United States are in the table.
_POSTAL_CODES = {
    "CA": {
        "AB": "Alberta", "BC": "British Columbia", "MB": "Manitoba", "NB": "New Brunswick",
        "NL": "Newfoundland and Labrador", "NS": "Nova Scotia", "NT": "Northwest Territories", "NU": "Nunavut",
        "ON": "Ontario", "PE": "Prince Edward Island", "QC": "Quebec", "SK": "Saskatchewan", "YT": "Yukon",
    },
    "AU": {
        "ACT": "Australian Capital Territory", "NSW": "New South Wales", "NT": "Northern Territory",
        "QLD": "Queensland", "SA": "South Australia", "TAS": "Tasmania", "VIC": "Victoria", "WA": "Western Australia",
    },
}  # fmt: skip
_CODES_THAT_ARE_WORDS = frozenset({"ACT", "HI", "IN", "ME", "OH", "OK", "ON", "OR"})
_BEFORE_A_PLACE = r"\b(in|at|for|to|from|between|and|of|with|than|is|about|time|zone|date|#+) (the )?$"
# Common words that are also the names of towns.
_NO_PLACES = frozenset(
    {"time", "date", "of", "march", "may", "best", "same", "home", "hour", "central", "union", "man"}
)


@dataclass(frozen=True)
class Place:
    name: str
    zone: tzinfo


@dataclass(frozen=True, slots=True)
class _Row:
    name: str
    zone: str
    country: str
    state: str = ""
    seat: str = ""  # of a country or a state: the city whose time is given, or its own name if it has one zone


def _key(name: str) -> str:
    words = re.findall(r"[^\W_]+", fold(name).replace("'s", "").replace("&", "and"))
    return " ".join({"saint": "st", "ft": "fort"}.get(word, word) for word in words if word != "the")


@cache
def _table() -> dict[str, list[_Row]]:
    table = defaultdict(list)
    for line in files("wakeful.models").joinpath("entities/places.tsv").read_text(encoding="utf-8").splitlines():
        row = _Row(*line.split("\t"))
        table[_key(row.name)].append(row)
    for region, city in _REGIONS.items():
        table[_key(region)].insert(0, _Row(region, table[city][0].zone, table[city][0].country))
    table["washington state"] = table["washington"][:1]
    table["washington"].sort(key=lambda row: row.state != "DC")  # with no more said, it is the capital
    return dict(table)


def regions_with_code(code: str) -> list[tuple[str, str]]:
    """The states and provinces that have a postal code such as "TX", each as its name and its country's code."""
    code = code.upper()
    states = [(row.name, "US") for rows in _table().values() for row in rows if row.seat and row.state == code != ""]
    provinces = [(names[code], country) for country, names in _POSTAL_CODES.items() if code in names]
    return list(dict.fromkeys(states + provinces))


def _rows(words: Sequence[str]) -> list[_Row]:
    key = _key(" ".join(words))
    return [] if key in _NO_PLACES else _table().get(_OTHER_NAMES.get(key, key), [])


def _names(words: Sequence[str]) -> Iterator[tuple[list[_Row], int]]:
    """The places that the words start with, the longest name first, and how many words each takes."""
    for size in range(min(len(words), _LONGEST_NAME_WORDS), 0, -1):
        if words[size - 1] not in (",", "the") and "#" not in words[size - 1] and (rows := _rows(words[:size])):
            yield rows, size


def _by_postal_code(rows: list[_Row], code: str, is_set_off: bool) -> _Row | None:
    """`is_set_off` says that the code ends the text after a comma, where "ON" is less likely to be a word."""
    if code in _CODES_THAT_ARE_WORDS and not is_set_off:
        return next((row for row in rows if row.state == code != "IN"), None)
    regions = regions_with_code(code)
    for name, country in regions:
        towns = [row for row in rows if row.country == country and row.state in ("", code)]
        zones = [region.zone for region in _rows([name]) if region.country == country]
        if towns:
            return min(towns, key=lambda town: town.zone not in zones)
    if town := next((row for row in rows if row.country == code and is_set_off), None):
        return town
    if code in _CODES_THAT_ARE_WORDS or rows[0].seat:
        return None
    # A town too small for the table has its region's time.
    return next((row for name, country in regions for row in _rows([name]) if row.country == country), None)


def _qualified(rows: list[_Row], following: Sequence[str]) -> tuple[_Row, int]:
    """The place of that name in the state or country that follows, as in "Paris, Texas", and the words that took."""
    skipped = int(following[:1] in ([","], ["in"]))
    code = "".join(following[skipped : skipped + 1]).upper()
    is_set_off = following[:1] == [","] and len(following) == 2
    if len(code) in (2, 3) and (town := _by_postal_code(rows, code, is_set_off)):
        return town, skipped + 1
    for regions, size in _names(following[skipped:]):
        for row in rows:
            if any(row.country == one.country and one.state in ("", row.state) for one in regions[:2]):
                return row, skipped + size
        if regions[0].seat and not rows[0].seat and following[0] != "in":  # a town too small for the table
            return regions[0], skipped + size
    return rows[0], 0


def _fixed_offset(found: re.Match[str]) -> Place | None:
    hours, minutes = int(found["hours"] or 0), int(found["minutes"] or 0)
    sign = -1 if found["sign"] in ("minus", "-") else 1
    offset = f" {'plus' if sign > 0 else 'minus'} {hours}{f':{minutes:02}' * bool(minutes)}" * bool(hours or minutes)
    name = "UTC" if found["name"][0] == "u" else "GMT"
    return Place(name + offset, timezone(sign * timedelta(hours=hours, minutes=minutes))) if hours <= 14 else None


def _spelled_out(pattern: str) -> str:
    """Short forms also as single letters, which is how they are transcribed."""
    letters = r"(?:\[\w+\]|\w)\??"
    return re.sub(
        rf"(?<![^|])(?:{letters}){{2,4}}(?![^|])", lambda short: " ?".join(re.findall(letters, short[0])), pattern
    )


def take_places(words: Words) -> list[Found[Place]]:
    suffix = r"(?: (?:standard|daylight|summer))?(?: time)?(?: ?zone)?"
    offset = r"(?: (?P<sign>plus|minus|\+|-) (?P<hours>\d\d??)(?:[: ]?(?P<minutes>[0-5]\d))?)?"
    found = words.take(
        [(rf"(?P<name>{_spelled_out('gmt|utc')}|greenwich mean|universal){offset}{suffix}", _fixed_offset)]
    )
    for pattern, name, zone in _ZONES:
        for match in words.matches(rf"(?:{_spelled_out(pattern)})(?! (?:australia|african|park){END}){suffix}"):
            found.append(words.mark(Place(name, ZoneInfo(zone)), *match.span()))
    spans = [match.span() for match in re.finditer(r"(?:\b[a-z] )+[a-z]\b(?!')|\S+", words.left)]
    said = [words.left[start:stop].replace(" ", "") for start, stop in spans]
    at = 0
    while at < len(said):
        rows, size = next(_names(said[at:]), ([], 1))
        if rows:
            row, extra = _qualified(rows, said[at + size :])
            start, stop = spans[at][0], spans[at + size + extra - 1][1]
            is_whole = stop - start == len(words.text)
            if (
                is_whole
                or re.search(_BEFORE_A_PLACE, words.left[:start])
                or re.match(r" (\w+ )?time\b", words.left[stop:])
            ):
                name = f"{row.seat}, {row.name}" if row.seat not in ("", row.name) else row.name
                found.append(words.mark(Place(name, ZoneInfo(row.zone)), start, stop))
                size += extra
        at += size
    return sorted(found, key=lambda one: one.start)


def read_place(name: str) -> Place | None:
    found = take_places(Words(f"in {name}"))
    return found[0].value if found else None


@cache
def country_of(zone: str) -> str:
    """The two-letter code of the country that a time zone is in, or nothing."""
    rows = (line.split("\t") for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines())
    return next((row[0] for row in rows if row[2:3] == [zone]), "")
