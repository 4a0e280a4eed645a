"""Reading lengths of time, times, dates and recurrences from the words as they were said."""

from datetime import date, datetime

import pytest

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY
from wakeful.models.entities.due import days_meant, first_due
from wakeful.models.entities.holidays import feasts, holiday_dates
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.when import When

NOW = datetime(2027, 3, 10, 15, 20)  # a Wednesday
TODAY = NOW.date()


def values(text, kind="when", code="en", today=TODAY, zone=""):
    return read_entities(text, Setting(code, today, zone)).whole(kind)


def shown(when):
    """A short form for the tables. A question mark follows a time that may be twelve hours later."""
    days, repeats = when.days, when.recurrence
    parts = [
        "impossible" if days == NO_SUCH_DAY else days and f"{days.first}".removeprefix("2027-"),
        days and days.last > days.first and f"to {days.last}".replace("2027-", ""),
        when.time and f"{when.time.at:%H:%M}" + "?" * when.time.is_ambiguous,
        not when.time and when.part and when.part.name,
        when.delay_s and f"+{when.delay_s:g}",
        repeats and f"{repeats.interval}{repeats.unit}" + "".join(map(str, repeats.weekdays)),
        repeats and repeats.nth and f"#{repeats.nth}",
        when.until and f"until {when.until}".replace("2027-", ""),
    ]
    return " ".join(filter(None, parts))


def table(text):
    """Rows of `wording; wording = value`."""
    rows = (line.rpartition("=") for line in text.strip().splitlines())
    return {said.strip(): value.strip() for wordings, _, value in rows for said in wordings.split(";")}


DURATIONS = {
    "en": """
        an hour and a quarter; hour and a quarter; 1 hour 15; 1h 15m; one and a quarter hours = 4500
        1/2 an hour; a half hour; half hour; half an hour; thirty minutes = 1800
        half a minute; thirty second = 30
        1 hour and 30 seconds = 3630
        a hundred and twenty seconds; a couple of minutes = 120
        two and a half hours; 2.5 hrs; two hours and a half = 9000
        three quarters of an hour = 2700
        1½ hours; one point five hours; an hour and a half; an hour and thirty; 1 1/2 hours = 5400
        2 hour 15 minute; 2 hour and 15 minute; 2 hours, 15 minutes = 8100
        two and three quarter hours = 9900
        a minute and a half = 90
        2 days = 172800
        five; five minutes of pasta; a second; -5 minutes; five minutes and ten minutes; ten minutes and one =
    """,
}
WHENS = {
    "en": """
        at seven; seven o'clock; at about 7; 7:00 = 07:00?
        7 pm; 7 p.m.; at 19:00; seven in the evening; nineteen hundred hours; after dinner, say seven = 19:00
        at oh seven hundred; 07:00; 7am sharp = 07:00
        at six oh five a. m.; 6.05am; five past six in the morning; 605 am = 06:05
        at a quarter to one = 00:45?
        half past six; half six = 06:30?
        at twenty-five past 9 P.M.; at 21h25 = 21:25
        five hundred and thirty p. m.; 5 30 pm = 17:30
        at 12 am; midnight; 12 at night = 00:00
        half an hour before 4 pm; thirty minutes after 3 pm = 15:30
        ten to midnight = 23:50
        at eight, no, at nine = 09:00?
        on Monday at 7:10; 7:10 on Monday = 03-15 07:10?
        7 this evening; tonight around 7; at 7 tonight = 03-10 19:00
        this evening at 12 = 03-10 00:00
        tomorrow evening = 03-11 evening
        tomorrow's; tomorrow; tomorrow Thursday = 03-11
        the day after tomorrow; on Friday; next Friday; in two days = 03-12
        the Friday after next; Friday next week; next week on Friday; a week on Friday; Friday the 19th = 03-19
        next Wednesday; a week from today; in a week's time = 03-17
        the 3rd of March = 2028-03-03
        March the twenty-first; on the 21; 21 March; on 3/21; Sunday, March 21st = 03-21
        Friday the 13th = 08-13
        February 29th = 2028-02-29
        4 July nineteen seventy six; July 4th, 1976; 1976-07-04 = 1976-07-04
        the third Monday of next month = 04-19
        the end of the month; in three weeks = 03-31
        on the 25th of the next month at 9 am = 04-25 09:00
        two days after Christmas at 10 am = 12-27 10:00
        a week before May 20th = 05-13
        the day before May 20th = 05-19
        the Friday before Easter; Good Friday = 03-26
        Orthodox Easter = 05-02
        Thanksgiving next year = 2028-11-23
        Chinese New Year = 2028-01-26
        this weekend; at the weekend = 03-13 to 03-14
        next week = 03-15 to 03-21
        from tomorrow until Sunday; from the 11th to the 14th of March = 03-11 to 03-14
        in April; next month = 04-01 to 04-30
        the 30th of February; Monday, March 21st = impossible
        until March 22nd = until 03-22
        in ten minutes; ten minutes from now; in ten minutes' time = +600
        1 day 2 hours later = +93600
        seven Monday to Friday; at seven on weekdays; every weekday at 7 = 07:00? 1week01234
        from Monday through Friday at 7 = 07:00? 1week01234
        Monday Wednesday and Friday; Mondays, Wednesdays and Fridays = 1week024
        Friday through Monday = 1week0456
        every day at 7 am except Sunday; every day but Sunday at 7 am = 07:00 1week012345
        every morning = morning 1day
        every two weeks on Tuesday; every other Tuesday = 2week1
        on the first of every month; every month on the 1st = 1month #1
        every last Friday; on the last Friday of every month = 1month4 #-1
        every third Friday = 3week4 | 1month4 #3
        every May 4th = 05-04 1year
        every half hour = 30minute
        every four hours = 4hour
        every day next week = 03-15 to 03-21 1day until 03-21
        every day starting Monday = 03-15 1day
        every day at 7 am until March 22nd = 07:00 1day until 03-22
        daily for a week = 1day until 03-17
        seven; at 25:00; 7 am in the evening; the first; may; two tomorrow; at 7 at 8; in an hour tomorrow =
    """,
}


@pytest.mark.parametrize("code", DURATIONS)
def test_durations(code):
    expected = table(DURATIONS[code])
    found = {text: {f"{one.seconds:g}" for one in values(text, "duration", code)} for text in expected}
    assert {text: " | ".join(found[text]) for text in expected} == expected


@pytest.mark.parametrize("code", WHENS)
def test_whens(code):
    expected = table(WHENS[code])
    found = {text: dict.fromkeys(map(shown, values(text, "when", code))) for text in expected}
    assert {text: " | ".join(found[text]) for text in expected} == expected


@pytest.mark.parametrize("code", WHENS)
def test_a_days_words_mean_that_day_again(code):
    whens = {text: when for text in table(WHENS[code]) for when in values(text, "when", code)[:1]}
    firsts = {
        (text, one.day_words): one.days.first for text, one in whens.items() if one.days not in (None, NO_SUCH_DAY)
    }
    assert {key: (days := days_meant(key[1], TODAY)) and days.first for key in firsts} == firsts


def test_the_day_words_of_an_earlier_state_file_are_read():
    expected = {"the 3th of march": "2028-03-03", "this": "2027-03-10", "5th": "2027-04-05", "": None}
    expected |= {"tomorrow's": "2027-03-11", "friday": "2027-03-12", "july 4 19 76": "1976-07-04"}
    assert {words: (days := days_meant(words, TODAY)) and str(days.first) for words in expected} == expected


def test_slots_keep_the_units_that_were_said():
    expected = {
        "120 seconds": {"seconds": 120},
        "2 hours 5 minutes": {"hours": 2, "minutes": 5},
        "an hour and a quarter": {"hours": 1, "minutes": 15},
        "half an hour": {"minutes": 30},
        "3.5 seconds": {"seconds": 3.5},
        "a day": {"hours": 24},
    }
    assert {text: values(text, "duration")[0].slots for text in expected} == expected


def test_more_and_less_are_not_swallowed():
    for text, kind in (("five more minutes", "more_time"), ("five fewer minutes", "less_time")):
        assert ([one.seconds for one in values(text, kind)], values(text, "duration")) == ([300], [])


def test_what_is_a_time_only_where_one_is_expected():
    expected = {"seven": "07:00?", "7 10": "07:10?", "730": "07:30?", "seven thirty": "07:30?", "the third": "04-03"}
    expected |= {"seven tomorrow": "03-11 07:00?", "tomorrow seven thirty": "03-11 07:30?", "morning": "morning"}
    assert {text: " | ".join(map(shown, values(text, "bare_when"))) for text in expected} == expected
    assert not any(values(text) for text in expected)


def test_a_question_about_the_past_takes_the_earlier_day():
    expected = {"on the third": "03-03", "Friday": "03-05", "Christmas": "2026-12-25", "tomorrow": "03-11"}
    assert {text: shown(values(text)[0].in_the_past) for text in expected} == expected


def test_parts_that_were_said_apart_merge_unless_they_conflict():
    def merged(first, second):
        whole = values(first)[0].merged(values(second)[0])
        return whole and shown(whole)

    assert merged("tomorrow evening", "at seven") == "03-11 19:00"
    assert merged("next week", "on Friday") == "03-19"
    assert merged("on Thursday", "on Saturday") is merged("at six", "at seven") is merged("at 6", "in an hour") is None
    assert When().merged(values("in an hour")[0]).delay_s == 3600


def test_the_first_moment_that_words_can_mean():
    expected = {
        ("at half past six", "waking"): "03-11 06:30",
        ("at four", "waking"): "03-10 16:00",
        ("at seven", "alarm"): "03-10 19:00",
        ("at seven tomorrow", "alarm"): "03-11 07:00",
        ("tonight at one", "alarm"): "03-11 01:00",
        ("at midnight tonight", "alarm"): "03-11 00:00",
        ("this evening at 12", "reminder"): "03-11 00:00",
        ("on Wednesday at 9 am", "alarm"): "03-17 09:00",
        ("today at 9 am", "alarm"): "03-10 09:00",
        ("7 am on weekends", "alarm"): "03-13 07:00",
        ("every other Tuesday at 8", "alarm"): "03-16 08:00",
        ("in an hour and a half", "alarm"): "03-10 16:50",
        ("every two hours", "reminder"): "03-10 17:20",
        ("at two", "reminder"): "03-11 14:00",
        ("tomorrow evening", "reminder"): "03-11 18:00",
        ("on the last Friday of every month at noon", "reminder"): "03-26 12:00",
        ("tomorrow", "alarm"): None,
        ("February 30th at 7", "alarm"): None,
    }
    found = {key: first_due(values(key[0])[0], NOW, key[1]) for key in expected}
    assert {key: due and f"{due:%m-%d %H:%M}" for key, due in found.items()} == expected


def test_the_homes_country_settles_a_feast_and_the_order_of_a_date():
    assert shown(values("Mother's Day", zone="Europe/London")[0]) == "2028-03-26"
    assert shown(values("Mother's Day", zone="America/New_York")[0]) == "05-09"
    assert list(map(shown, values("on 4/5", zone="Europe/London"))) == ["05-04", "04-05"]
    assert list(map(shown, values("on 4/5", zone="America/Chicago"))) == ["04-05", "05-04"]


def test_each_feast_is_read_by_its_own_name_as_itself():
    assert {name: [one.days.name for one in values(name)] for name in feasts()} == {name: [name] for name in feasts()}


def test_a_feast_of_several_days_is_dated_by_its_first():
    def begins(name, year):
        return [f"{day:%m-%d}" for day in holiday_dates(name, year, Setting("en", TODAY))]

    assert (begins("Hanukkah", 2027), begins("Hanukkah", 2028)) == (["12-25"], ["12-13"])  # the first ends in 2028
    assert begins("Eid al-Adha", 2039) == ["01-05", "12-26"]
    assert begins("Diwali", 2150) == []
    assert values("Hanukkah", today=date(2028, 1, 1))[0].days.first == date(2028, 12, 13)
