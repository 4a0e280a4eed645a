"""Times, dates, lengths and lists within replies that are not in English."""

from datetime import datetime

import pytest

from wakeful.config import config_from_dict
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Listed, Wording


def time_is(hour, minute):
    return Wording("It is {time}.", time=ClockTime(datetime(2027, 3, 10, hour, minute)))


def today_is(day):
    return Wording("Today is {date}.", date=CalendarDate(datetime(2027, 3, day)))


TIMER = Wording("Timer set for {length}.", length=Duration(3721))
EXAMPLES = Wording("You can say {examples}.", examples=Listed(["a", "b", "c"]))


@pytest.mark.parametrize(
    ("code", "wording", "expected"),
    [
        ("es", time_is(1, 5), "Es la 1:05."),
        ("es", time_is(13, 5), "Son las 13:05."),
        ("fr", today_is(1), "lundi 1er mars."),
        ("de", time_is(1, 5), "Es ist 1:05 Uhr."),
        ("it", time_is(1, 5), "È l'1:05."),
        ("it", time_is(9, 5), "Sono le 9:05."),
        ("it", time_is(9, 0), "Sono le 9."),
        ("it", today_is(1), "Oggi è lunedì primo marzo."),
        ("it", today_is(10), "Oggi è mercoledì 10 marzo."),
        ("it", TIMER, "1 ora, 2 minuti e 1 secondo."),
        ("it", EXAMPLES, "a, b e c."),
        ("nl", time_is(9, 5), "Het is 9:05."),
        ("nl", time_is(9, 0), "Het is 9 uur."),
        ("nl", today_is(10), "Vandaag is het woensdag 10 maart."),
        ("nl", TIMER, "1 uur, 2 minuten en 1 seconde."),
        ("nl", EXAMPLES, "a, b en c."),
    ],
)
def test_a_value_has_the_form_of_a_sentence(code, wording, expected):
    config = config_from_dict({"language": {"heard": code, "reply": code}})
    assert Replies(config, ModelRegistry(config).translator).reply(wording).text.endswith(expected)
