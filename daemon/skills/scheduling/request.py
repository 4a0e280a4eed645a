"""Reads English words that say when, for the clock."""

from wakeful.daemon.system.clock import Clock
from wakeful.models.languages.en.temporal.places import country_of
from wakeful.models.languages.en.temporal.when import When, read_when


def when_alone(words: str, clock: Clock) -> When:
    """Of words that stand by themselves, such as an answer. A plain number is then a time."""
    today, country = clock.now().date(), country_of(clock.zone_name())
    return read_when(words, today, country) or read_when(f"at {words}", today, country)
