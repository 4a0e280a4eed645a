"""The clock in six languages. It is 3:20 PM in New York, on Wednesday the 10th of March 2027."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from fakes import FakeClock
from homes_abroad import Home

NOW = datetime(2027, 3, 10, 15, 20, tzinfo=ZoneInfo("America/New_York"))
DIALOGUES = {
    "en": {
        "give me moscow time": "It is 11:20 PM in Moscow.",
        "what about Lisbon": "It is 8:20 PM in Lisbon.",
        "how many fridays are there in april": "There are 5.",
        "how many days are left this year": "After today there are 296 more.",
        "what time will it be in 50 minutes": "It will be 4:10 PM.",
        "what time zone is Arizona in": "The time zone in Arizona is UTC minus 7.",
        "what's ten o'clock in Rome": "10:00 AM here is 4:00 PM in Rome.",
        "and in Athens": "10:00 AM here is 5:00 PM in Athens.",
        "what about 11": "11:00 AM here is 6:00 PM in Athens.",
        "it's eight at night in France what time is it in Chicago": "8:00 PM in France is 1:00 PM in Chicago.",
        "what's noon on March 20th in London": "12:00 PM here is 4:00 PM in London.",
        "what's the time difference between Rome and Dublin": "Rome is 1 hour ahead of Dublin. It is 9:20 PM in Rome.",
        "what's the date and time": "Today is Wednesday, March 10th. It is 3:20 PM.",
        "is today the ninth": "Today is Wednesday, March 10th.",
        "is the eighteenth a Monday or a Sunday": "That is Thursday, March 18th.",
        "what's tomorrow's date": "Tomorrow is Thursday, March 11th.",
        "when was Christmas": "Christmas was on Friday, December 25th, 2026.",
        "what day does the 2nd fall on this month": "That was Tuesday, March 2nd.",
        "what year is it": "It is 2027.",
        "how many weeks until Easter": "Easter is in 2 weeks and 4 days, on Sunday, March 28th.",
        "what day is the 30th of February": "There is no such date.",
    },
    "de": {
        "Wie spät ist es in Tokio?": "In Tokio ist Donnerstag, der 11. März, 5:20 Uhr.",
        "und in der Schweiz?": "In Schweiz ist es 21:20 Uhr.",
        "wie viele Tage sind es noch bis Ostern": "Noch 18 Tage bis Ostern. Das ist Sonntag, der 28. März.",
        "wenn es in Berlin 18 Uhr ist, wie spät ist es dann hier": "18 Uhr in Berlin ist 12 Uhr hier.",
        "den Wievielten haben wir heute": "Heute ist Mittwoch, der 10. März.",
    },
    "fr": {
        "quelle heure est-il à Londres": "Londres : il est 20 h 20.",
        "quel jour tombe le 14 juillet": "C'est le mercredi 14 juillet.",
        "combien de jours avant Pâques": "Pâques est dans 18 jours, le dimanche 28 mars.",
    },
    "es": {
        "¿qué hora es en Londres?": "En Londres son las 20:20.",
        "a qué día estamos": "Hoy es miércoles 10 de marzo.",
        "cuántos días tiene abril": "Hay 30.",
    },
    "it": {
        "che ore sono a Parigi": "Parigi: sono le 21:20.",
        "quanti giorni mancano a Pasqua": "Pasqua è tra 18 giorni, domenica 28 marzo.",
        "in che anno siamo": "Siamo nel 2027.",
    },
    "nl": {
        "hoe laat is het in Londen": "In Londen is het 20:20.",
        "wanneer is Pasen": "Pasen valt op zondag 28 maart.",
        "welke week is het": "Het is week 10.",
    },
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_dialogue(code):
    home = Home(code, FakeClock(NOW))
    assert {text: home(text) for text in DIALOGUES[code]} == DIALOGUES[code]


def test_a_question_about_something_else_is_not_answered_with_the_present():
    home = Home("en", FakeClock(NOW))
    texts = ("what day is bin day", "what time is bedtime", "when is my birthday", "what time does the match start")
    assert [text for text in texts if not home(text).startswith("Sorry")] == []


def test_a_users_sentence_may_fix_a_slot(write):
    sentences = """intents:
      GetTime: {data: [{sentences: ["is grandma awake"], slots: {place: Lisbon}}]}
      DaysUntil: {data: [{sentences: ["are we nearly there"], slots: {date: "2027-03-13"}}]}"""
    home = Home("en", FakeClock(NOW), intents=[write(sentences, "own.yaml")])
    assert home("is grandma awake") == "It is 8:20 PM in Lisbon."
    assert home("are we nearly there") == "That is in 3 days, on Saturday, March 13th."
