"""The radio stations that an alarm may play in place of its ring. They are those of the media skill."""

from collections.abc import Iterator
from functools import partial

from wakeful.config import Config
from wakeful.daemon.moves import RingSound
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.media.library import find_station
from wakeful.daemon.skills.media.players import Players
from wakeful.daemon.wording import Listed, Wording
from wakeful.models.arrays import Floats

_MOST_SPOKEN = 8


def station_in(command: Command, config: Config) -> tuple[str | None, str]:
    """The station to wake with, or else why it is to be the ring. A plain "the radio" is the first station."""
    names, wanted = [*Players(config).settings.stations], command.value("station", str)
    if command.has("is_ring"):
        return None, ""
    if not names:
        return None, Wording("It will ring as usual, since my config names no station under skills, media, stations.")
    if found := find_station(wanted, names) if wanted else names[0] if command.has("is_radio") else None:
        return found, ""
    known = Listed(names[:_MOST_SPOKEN])
    return None, Wording("It will ring as usual. I can wake you with {stations}.", stations=known)


def _sound(name: str, url: str, rate_hz: int) -> Iterator[Floats]:
    """A station's audio. Its libraries are slow to load, so that is left to the thread that plays it."""
    from wakeful.daemon.skills.alarms.stations import station_sound

    return station_sound(name, url, rate_hz)


def sound_of(station: str, config: Config) -> RingSound | None:
    """The station as an alarm's sound, or None if the config no longer names it."""
    url = Players(config).settings.stations.get(station)
    return partial(_sound, station, url) if url else None
