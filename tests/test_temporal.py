"""Reading times, dates, lengths and recurrences out of English sentences."""

from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wakeful.errors import ConfigError
from wakeful.models.intents.files import load_intents
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.languages.en.temporal.dates import NO_SUCH_DAY
from wakeful.models.languages.en.temporal.due import first_due
from wakeful.models.languages.en.temporal.durations import read_duration
from wakeful.models.languages.en.temporal.holidays import holiday_dates
from wakeful.models.languages.en.temporal.when import read_when
from wakeful.models.languages.recurrence import Recurrence

NOW = datetime(2027, 3, 10, 15, 20)  # a Wednesday
TODAY = NOW.date()


def test_lengths_of_time():
    expected = {
        "an hour and a quarter": 4500, "1/2 an hour": 1800, "half a minute": 30, "1 hour and 30 seconds": 3630,
        "a hundred and twenty seconds": 120, "two and a half hours": 9000, "three quarters of an hour": 2700,
        "five more minutes": 300, "1 hour 30": 5400, "2.5 hrs": 9000, "a minute and a half": 90, "1½ hours": 5400,
        "a couple of minutes": 120, "another ten minutes": 600, "1h 5m": 3900, "thirty second": 30, "2 days": 172_800,
        "one point five hours": 5400, "a quarter of an hour": 900, "an hour and a half": 5400, "a half hour": 1800,
        "five": None, "five minutes of pasta": None, "a second": None, "-5 minutes": None,
    }  # fmt: skip
    assert {text: read_duration(text) for text in expected} == expected


def test_the_first_moment_that_words_can_mean():
    expected = {
        ("wake me at half past six", "waking"): "03-11 06:30",
        ("wake me at four", "waking"): "03-10 16:00",
        ("an alarm for seven", "alarm"): "03-10 19:00",
        ("an alarm for seven tomorrow", "alarm"): "03-11 07:00",
        ("at a quarter to one", "alarm"): "03-11 00:45",
        ("at ten to eight in the morning", "alarm"): "03-11 07:50",
        ("at twenty-five past 9 P.M.", "alarm"): "03-10 21:25",
        ("at six oh five a. m.", "alarm"): "03-11 06:05",
        ("for 6.45am", "alarm"): "03-11 06:45",
        ("for five hundred and thirty p. m.", "alarm"): "03-10 17:30",
        ("at oh seven hundred", "alarm"): "03-11 07:00",
        ("at 19:05", "alarm"): "03-10 19:05",
        ("at 12 am", "alarm"): "03-11 00:00",
        ("at 12:30 pm", "alarm"): "03-11 12:30",
        ("tonight at one", "alarm"): "03-11 01:00",
        ("at midnight tonight", "alarm"): "03-11 00:00",
        ("on Wednesday at 9 am", "alarm"): "03-17 09:00",
        ("today at 9 am", "alarm"): "03-10 09:00",
        ("7 am on weekends", "alarm"): "03-13 07:00",
        ("every other Tuesday at 8", "alarm"): "03-16 08:00",
        ("in an hour and a half", "alarm"): "03-10 16:50",
        ("every two hours", "reminder"): "03-10 17:20",
        ("at two", "reminder"): "03-11 14:00",
        ("on Friday at five", "reminder"): "03-12 17:00",
        ("tomorrow evening", "reminder"): "03-11 18:00",
        ("about my 5 pm meeting at four", "reminder"): "03-10 16:00",
        ("about tomorrow's meeting tonight", "reminder"): "03-10 20:00",
        ("ten minutes before my 5 pm meeting", "reminder"): "03-10 16:50",
        ("on the last Friday of every month at noon", "reminder"): "03-26 12:00",
        ("to buy eggs for three people", "reminder"): None,
        ("at 25:00", "alarm"): None,
    }
    found = {key: first_due(read_when(key[0], TODAY), NOW, key[1]) for key in expected}
    assert {key: due and f"{due:%m-%d %H:%M}" for key, due in found.items()} == expected


def test_days():
    expected = {
        "the 3rd of March": "2028-03-03", "March the twenty-first": "2027-03-21", "the fifth": "2027-04-05",
        "next Wednesday": "2027-03-17", "Friday next week": "2027-03-19", "a week on Friday": "2027-03-19",
        "the day after tomorrow": "2027-03-12", "in three weeks": "2027-03-31", "Friday the 13th": "2027-08-13",
        "February 29th": "2028-02-29", "4 July nineteen seventy six": "1976-07-04", "2027-12-01": "2027-12-01",
        "the third Monday of next month": "2027-04-19", "the end of the month": "2027-03-31", "Easter": "2027-03-28",
        "Christmas Eve": "2027-12-24", "Thanksgiving next year": "2028-11-23", "Mother's Day": "2027-05-09",
        "Chinese New Year": "2028-01-26",
    }  # fmt: skip
    assert {text: str(read_when(text, TODAY).days.first) for text in expected} == expected
    assert read_when("Mother's Day", TODAY, country="GB").days.first == date(2028, 3, 26)
    assert read_when("what day was the fifth", TODAY, may_be_past=True).days.first == date(2027, 3, 5)
    assert read_when("the 30th of February", TODAY).days == NO_SUCH_DAY
    assert not read_when("cancel the first alarm, if I may", TODAY)


def test_a_feast_of_several_days_is_dated_by_its_first():
    def begins(words, year):
        return [f"{day:%m-%d}" for day, _ in holiday_dates(words, year)]

    assert (begins("hanukkah", 2027), begins("hanukkah", 2028)) == (["12-25"], ["12-13"])  # the first ends in 2028
    assert begins("eid al adha", 2039) == ["01-05", "12-26"]
    assert begins("eid", 2027) == ["03-09"]  # the days off in lieu are no second feast
    assert begins("diwali", 2150) == []
    assert read_when("Hanukkah", date(2028, 1, 1)).days.first == date(2028, 12, 13)


def test_recurrences():
    expected = {
        "on weekdays": Recurrence("week", 1, (0, 1, 2, 3, 4)),
        "Mondays and Fridays": Recurrence("week", 1, (0, 4)),
        "Friday through Monday": Recurrence("week", 1, (0, 4, 5, 6)),
        "every day except Sunday": Recurrence("week", 1, (0, 1, 2, 3, 4, 5)),
        "every morning": Recurrence("day"),
        "every two weeks on Tuesday": Recurrence("week", 2, (1,)),
        "on the first of every month": Recurrence("month", 1, (), 1),
        "every May 4th": Recurrence("year"),
        "next tuesdays meeting": None,
    }
    assert {text: read_when(text, TODAY).recurrence for text in expected} == expected


def test_a_monthly_recurrence_does_not_skip_short_months():
    first = datetime(2027, 1, 31, 9)
    assert Recurrence("month").next(first, first) == datetime(2027, 2, 28, 9)
    assert Recurrence("month", nth=-1).next(first, datetime(2027, 4, 1)) == datetime(2027, 4, 30, 9)


def test_the_rest_of_the_sentence_keeps_its_spelling():
    assert read_when("Call Zoë at 8 p.m. on Friday about Tom's 2 dogs", TODAY).rest == "Call Zoë about Tom's 2 dogs"


@pytest.mark.parametrize("when", ["at 6", "tomorrow", "in ten minutes", "on Friday at about six", "every day"])
def test_a_verbs_own_particle_stays_in_the_rest(when):
    assert read_when(f"turn the oven on {when}", TODAY).rest == "turn the oven on"


WORDS = (
    "at in on the of to past every other next last half quarter a an and before ago from now until 0 1 5 12 24 31 99 "
    "0000 2400 9999 999999999 0th 5th 99th 1/0 1/2 0:00 7.5 0000-00-00 am pm noon tonight hours days weeks month years "
    "year february friday weekdays except easter diwali hundred thousand point second , -"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7))
def test_no_words_make_the_readers_fail(words):
    text = " ".join(word for word in words if word != "diwali" or len(words) < 3)
    when = read_when(text, TODAY)
    due = first_due(when, NOW, "alarm")
    assert (due is None) or when
    assert (read_duration(text) or 0) >= 0


TYPED = """
intents:
  Heat: {data: [{sentences: ["heat the sauna for {length}", "heat the sauna to {heat} degrees at {time}"]}]}
  Book: {data: [{sentences: ["book the court {day} {time}"]}]}
  Pour: {data: [{sentences: ["pour {amount}"], lists: {amount: {type: quantity}}}]}
  Water: {data: [{sentences: ["water the garden {moment}"], lists: {moment: {type: datetime}}}]}
lists:
  length: {type: duration}
  heat: {type: number}
  time: {type: time}
  day: {type: date}
"""


def test_a_users_sentences_can_have_typed_slots(write, registry):
    understand = IntentMatcher([load_intents([write(TYPED, "intents.yaml")])], registry.embedder).understand

    def slots(text):
        (command,) = understand(text)
        return command.intent and command.slots

    assert slots("Heat the sauna for an hour and a quarter.") == {"length": 4500}
    assert slots("heat the sauna to -2.5 degrees at 6:30 p.m.") == {"heat": -2.5, "time": "18:30"}
    assert slots("book the court on the 3rd of March 2031 at ten past nine pm") == {
        "day": "2031-03-03",
        "time": "21:10",
    }
    assert slots("water the garden on 2031-05-01 at 7 am")["moment"].startswith("2031-05-01T07:00:00")
    assert slots("I want you to heat the sauna for ninety minutes") == {"length": 5400}
    assert slots("pour a cup and a half") == {"amount": 1.5, "amount_unit": "cup"}
    assert slots("heat the sauna for my sister") is None
    assert slots("water the garden on February 30th at noon") is None


def test_a_list_that_already_had_a_type_key_keeps_its_meaning(write):
    content = "intents: {Note: {data: [{sentences: ['note {time}']}]}}\nlists: {time: {wildcard: true, type: time}}"
    assert TemplateMatcher([load_intents([write(content, "i.yaml")])]).match("note this").slots == {"time": "this"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("number", "colour"), "no type 'colour'"),
        (("intents:", "language: pl\nintents:"), "cannot be read in this language"),
    ],
)
def test_a_type_that_cannot_be_read_is_refused(write, change, message):
    with pytest.raises(ConfigError, match=message):
        load_intents([write(TYPED.replace(*change), "intents.yaml")])
