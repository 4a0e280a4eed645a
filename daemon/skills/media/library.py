"""Finds what "play …" names among the stations and in MPD's library. Names are compared here, never sent to MPD."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from rapidfuzz import fuzz, process

from wakeful.models.languages import numerals
from wakeful.models.languages.words import fold, read_words

if TYPE_CHECKING:
    from wakeful.daemon.skills.media.mpd_player import MpdPlayer

KINDS = ("playlist", "artist", "album", "song", "genre")  # of two equal names, the earlier kind is played
_SAME_NAME_SCORE = 84
_OPENING = r"(?:(?:me|us|some|a|an|any|my|our|the|a little|a bit of) )*"
_ANY_MUSIC = r"(?:music|songs?|tracks?|tunes?|something|anything|stuff)"
# Wordings that say which kind of name they hold.
_MARKED = (
    (rf"{_OPENING}(?:{_ANY_MUSIC} (?:by|from|of)|artist|band) (?P<name>.+)", ("artist", "album", "playlist")),
    (
        rf"{_OPENING}(?:playlist (?:called )?(?P<name>.+)|(?P<other>.+?) (?:music )?play ?list)",
        ("playlist", "genre", "artist"),
    ),
    (rf"{_OPENING}(?:album (?P<name>.+)|(?P<other>.+) album)", ("album",)),
    (rf"{_OPENING}(?:song|track) (?:called )?(?P<name>.+)", ("song",)),
    (rf"{_OPENING}(?P<name>.+?)(?:'s)?(?: {_ANY_MUSIC})?", ("playlist", "genre", "artist", "album", "song")),
)
_BRACKETS = re.compile(r"\s*[(\[].*?[)\]]|\s+-\s.*(?:remaster|live|version|edit|mix).*", re.IGNORECASE)
# How record labels mark a soundtrack in an album's name.
_SOUNDTRACK = re.compile(
    r"\W*\b(?:(?:the|an?|original|motion picture|film|movie|walt disney records?|music from|songs from)\W+)*"
    r"(?:sound ?track|o\.?s\.?t\b|score\b|motion picture|cast recording"
    r"|bande originale|banda sonora|colonna sonora|filmmusik).*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Choice:
    kind: str
    name: str
    artist: str = ""
    files: tuple[str, ...] = ()


def is_any_music(words: str) -> bool:
    return bool(re.fullmatch(rf"(?i){_OPENING}(?:random )?(?:{_ANY_MUSIC}|play ?list|library)?", words.strip()))


def names_a_station(name: str) -> bool:
    return bool(re.search(r"(?i)\b(?:radio|station|channel|f\.? ?m)\b", name))


def _key(name: str) -> str:
    """The same for "The Jackson 5" and "jackson five"."""
    text = fold(_BRACKETS.sub("", name) or name).replace("&", " and ").replace("'", "")
    words = read_words(text, "en")
    key, at = "", int(len(words) > 1 and words[0].text == "the")
    while at < len(words):
        at, said = max(numerals.spoken(text, words, at, "en"), default=(at + 1, words[at].text))
        key += str(said) * str(said).isalnum()
    return key


def nearest(said: str, keys: Mapping[str, str]) -> tuple[float, str] | None:
    """The score and the name. `keys` has each name's key. Numbers must agree: Radio 3 is no slip for Radio 4."""
    wanted = _key(said)
    near = process.extract(wanted, keys, scorer=fuzz.ratio, score_cutoff=_SAME_NAME_SCORE, limit=20) if wanted else []
    fitting = ((score, name) for key, score, name in near if re.findall(r"\d+", key) == re.findall(r"\d+", wanted))
    return next(fitting, None)


def find_station(said: str, names: Sequence[str]) -> str | None:
    """Finds a station by its name, or by an ending that only one has, as "Radio 4" is of "BBC Radio 4"."""
    bare = re.sub(
        rf"(?i)^{_OPENING}(?:(?:radio )?(?:station|channel) )?| on the radio$| (?:radio )?(?:station|channel)$",
        "",
        said,
    )
    keys = {name: _key(name) for name in names}
    for words in (said, bare, re.sub(r"(?i)^radio | radio$", "", bare), f"radio {bare}"):
        if found := nearest(words, keys):
            return found[1]
    ending = [name for name, key in keys.items() if "radio" in bare.lower() and key.endswith(_key(bare))]
    return ending[0] if len(ending) == 1 else None


def _readings(said: str) -> Iterator[tuple[str, Sequence[str]]]:
    yield said, KINDS
    for pattern, kinds in _MARKED:
        if found := re.fullmatch(pattern, said, re.IGNORECASE):
            yield found["name"] or found["other"], kinds


def _tags(song: dict[str, Any], *tags: str) -> list[str]:
    values = [song.get(tag, []) for tag in tags]
    return [one for value in values for one in (value if isinstance(value, list) else [value])]


def _place_on_album(song: dict[str, Any]) -> tuple[object, ...]:
    numbers = (re.match(r"\d{0,9}", "".join(_tags(song, tag)[:1])) for tag in ("disc", "track"))
    return (*(int(found[0] or 0) for found in numbers if found), song["file"])


def _choice(mpd: "MpdPlayer", kind: str, name: str, by: str) -> Choice | None:
    if kind == "playlist":
        return None if by else Choice(kind, name)
    songs = mpd.songs(kind, name)
    if kind in ("artist", "genre"):
        return None if by else Choice(kind, name, files=tuple(dict.fromkeys(song["file"] for song in songs)))
    if by:
        artists = {artist: _key(artist) for song in songs for artist in _tags(song, "artist", "albumartist")}
        found = nearest(by, artists)
        songs = [song for song in songs if found and found[1] in _tags(song, "artist", "albumartist")]
    if not songs:
        return None
    if kind == "song":
        return Choice(kind, name, "".join(_tags(songs[0], "artist")[:1]), (songs[0]["file"],))
    owner = _tags(songs[0], "albumartist")  # many artists have a "Greatest Hits"
    songs = sorted((song for song in songs if _tags(song, "albumartist") == owner), key=_place_on_album)
    performers = {artist for song in songs for artist in _tags(song, "artist")}
    artist = owner[0] if owner else performers.pop() if len(performers) == 1 else ""
    return Choice(kind, name, artist, tuple(song["file"] for song in songs))


def find_soundtrack(mpd: "MpdPlayer", film: str) -> Choice | None:
    """Among the albums whose names say that they are one, as "Frozen: Original Motion Picture Soundtrack" does."""
    keys = {name: _key(_SOUNDTRACK.sub("", name)) for name in mpd.names("album") if _SOUNDTRACK.search(name)}
    return _choice(mpd, "album", found[1], "") if (found := nearest(film, keys)) else None


def find_music(mpd: "MpdPlayer", said: str) -> Choice | None:
    """The nearest name in any reading. "Stand by Me" is tried whole before it is tried as a song by someone."""
    keys: Callable[[str], dict[str, str]] = cache(lambda kind: {name: _key(name) for name in mpd.names(kind)})
    splits = [(said, ""), *((said[: by.start()], said[by.end() :]) for by in re.finditer(r"(?i) by ", said))]
    candidates = []
    for words, by in splits:
        for name, kinds in _readings(words):
            for kind in (kind for kind in kinds if not by or kind in ("album", "song")):
                if found := nearest(name, keys(kind)):
                    if found[0] == 100 and (choice := _choice(mpd, kind, found[1], by)):
                        return choice
                    candidates.append((found[0], kind, found[1], by))
    ranked = sorted(candidates, key=lambda one: -one[0])
    films = (name for name, kinds in _readings(said) if "album" in kinds)
    soundtracks = (find_soundtrack(mpd, _SOUNDTRACK.sub("", film)) for film in films)
    return next(filter(None, chain((_choice(mpd, *one[1:]) for one in ranked), soundtracks)), None)
