"""Reading lengths of time, times, dates and recurrences from the words as they were said."""

from datetime import date, datetime
from random import Random

import pytest
import yaml
from time_wordings import CODES, Wording, Wordings

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY
from wakeful.models.entities.due import days_meant, first_due
from wakeful.models.entities.holidays import feasts, holiday_dates
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.recurrence import Recurrence
from wakeful.models.entities.when import When
from wakeful.models.languages.words import FOLDER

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
    "de": """
        anderthalb Stunden; eineinhalb Stunden; eine Stunde und 30 Minuten; 1 Stunde 30; 90 Min = 5400
        eine Viertelstunde; eine viertel Stunde; Viertelstunde; fünfzehnminütigen = 900
        eine Dreiviertelstunde; drei Viertelstunden; drei viertel Stunde = 2700
        eine halbe Stunde; ne halbe Stunde = 1800
        fünfeinhalb Minuten; 5,5 Minuten; 5 Minuten 30 Sekunden = 330
        zehn Minuten eine; fünf =
    """,
    "fr": """
        une heure et demie; 1h30; 1 h 30 min; une heure trente; quatre-vingt-dix minutes = 5400
        un quart d'heure = 900
        trois quarts d'heure = 2700
        une demi-heure = 1800
        deux heures trois quarts; deux heures et trois quarts = 9900
        septante-cinq minutes; une heure et quart; une heure un quart = 4500
    """,
    "es": """
        hora y media; una hora y media; 1 hora 30; una hora con treinta minutos = 5400
        un cuarto de hora = 900
        dos horas y tres cuartos = 9900
        media hora = 1800
        1 hora y 30 minutos y medio; 1 hora y media y medio minuto = 5430
    """,
    "it": """
        un'ora e mezza; un'ora e trenta; 1 ora e 30 minuti = 5400
        due ore e un quarto = 8100
        mezz'ora; mezzora; una mezz'oretta = 1800
        tre quarti d'ora = 2700
        un minuto e mezzo = 90
    """,
    "nl": """
        drie kwartier = 2700
        een kwartier; een kwartiertje; een kwart uur = 900
        anderhalf uur; 1 uur en een half uur; 1 uur 30 = 5400
        een half uur; een halfuurtje = 1800
        tweeënhalve minuut; twee en een halve minuut = 150
        een uur en een kwartier; vijf kwartier = 4500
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
    "de": """
        um sieben; 7 Uhr; gegen sieben Uhr = 07:00?
        halb acht; um 7.30 Uhr; sieben Uhr dreißig; um 7.30 = 07:30?
        um 7.15 Uhr; viertel nach sieben; um viertel acht = 07:15?
        dreiviertel acht; Viertel vor acht = 07:45?
        um halb eins nachts = 00:30
        um ein Uhr mittags; 13 Uhr = 13:00
        abends um acht; um 8 Uhr abends; um acht am Abend = 20:00
        morgen um zehn nach halb sieben = 03-11 06:40?
        morgen früh um sechs; um 6 Uhr morgen früh; Donnerstagmorgen um 6 = 03-11 06:00
        heute Morgen = 03-10 morning
        am Morgen; morgens = morning
        Freitagabend; am Freitag Abend; übermorgen Abend = 03-12 evening
        am 16.04. um 7 Uhr; am 16. April um 7; am 16.4.2027 um 7 Uhr; am 16.04 um 7 Uhr = 04-16 07:00?
        am 4.4. um 7 Uhr = 04-04 07:00?
        am sechsten fünften um vierzehn Uhr; am Donnerstag, den 6. Mai um 14 Uhr = 05-06 14:00
        übernächsten Montag = 03-22
        Freitag in drei Wochen = 04-02
        am ersten Montag im Mai = 05-03
        am Donnerstag der nächsten Woche; nächste Woche Donnerstag; morgen in einer Woche = 03-18
        am 25.; am Fünfundzwanzigsten = 03-25
        zwei Tage nach Weihnachten = 12-27
        am zweiten Weihnachtsfeiertag = 12-26
        an Pfingstmontag = 05-17
        am Wochenende = 03-13 to 03-14
        in einer halben Stunde = +1800
        eine halbe Stunde vor 16 Uhr = 15:30
        werktags um 6 Uhr; von Montag bis Freitag um 6; montags bis freitags um sechs = 06:00? 1week01234
        montags und donnerstags; jeden Montag und Donnerstag = 1week03
        jeden Morgen um sieben; täglich um 7 Uhr morgens = 07:00 1day
        jeden Tag außer Sonntag = 1week012345
        alle zwei Wochen am Dienstag; jede zweite Woche dienstags = 2week1
        jeden letzten Freitag im Monat; am letzten Freitag jedes Monats = 1month4 #-1
        alle 4 Stunden = 4hour
        bis zum 22. März = until 03-22
        am 30. Februar; am 31.04. = impossible
        einen; um eine; morgen früh einen =
    """,
    "fr": """
        à sept heures; 7h; vers 7 heures = 07:00?
        à 7h30; sept heures et demie; à sept heures trente = 07:30?
        huit heures moins le quart; à sept heures trois quarts = 07:45?
        à une heure moins dix = 00:50?
        à minuit et demi = 00:30
        à minuit vingt = 00:20
        à midi et quart = 12:15
        à 8 heures du soir; le soir à huit heures; 20h = 20:00
        à trois heures de l'après-midi = 15:00
        ce soir à 9h = 03-10 21:00
        demain matin à six heures; demain à 6h du matin = 03-11 06:00
        demain midi = 03-11 12:00
        après-demain; vendredi; vendredi prochain; ce vendredi = 03-12
        le 25 à 6 heures = 03-25 06:00?
        le 15 = 03-15
        vendredi 19 à 9h; le vendredi 19 mars à 9 heures = 03-19 09:00?
        le 12/4 à 14h = 04-12 14:00
        jeudi en huit; jeudi de la semaine prochaine; le jeudi de la semaine prochaine = 03-18
        le premier lundi du mois prochain = 04-05
        le 1er mai; le premier mai = 05-01
        la veille de Noël; le réveillon de Noël = 12-24
        le lundi de Pâques = 03-29
        à Pâques = 03-28
        dans une demi-heure = +1800
        dans 2 heures = +7200
        du lundi au vendredi à 7h; en semaine à 7h = 07:00? 1week01234
        le lundi = 1week0 | 03-15
        tous les lundis; chaque lundi = 1week0
        le lundi et le jeudi; les lundis et jeudis = 1week03
        tous les jours sauf le dimanche = 1week012345
        un mardi sur deux; toutes les deux semaines le mardi = 2week1
        le 5 de chaque mois; tous les mois le 5 = 1month #5
        jusqu'au 22 mars = until 03-22
        le 30 février = impossible
    """,
    "es": """
        a las siete; a las 7 en punto; sobre las siete = 07:00?
        a la una y media = 01:30?
        a las ocho menos cuarto; a un cuarto para las ocho = 07:45?
        a las 7 de la tarde y media; a las siete y media de la tarde = 19:30
        a las diez de la noche; por la noche a las 10 = 22:00
        a las doce de la noche; a medianoche = 00:00
        a las doce de la mañana; al mediodía; a las doce del mediodía = 12:00
        a las 7 de la mañana = 07:00
        mañana a las diez para las siete = 03-11 06:50?
        mañana a las seis cero cinco; mañana a las seis y cinco = 03-11 06:05?
        mañana por la mañana a las 6; mañana a las 6 de la mañana = 03-11 06:00
        por la mañana = morning
        esta mañana = 03-10 morning
        pasado mañana; el viernes; el próximo viernes; el viernes que viene = 03-12
        el 25 a las 6; a las seis del 25 = 03-25 06:00?
        el día 25 a las dos de la tarde = 03-25 14:00
        el viernes 19 a las 9 = 03-19 09:00?
        el viernes, el 16 de abril a las 9; el 16/4 a las 9 = 04-16 09:00?
        el jueves de la próxima semana; la semana que viene el jueves = 03-18
        el primero de mayo; el 1 de mayo de 2027 = 05-01
        dos días después de Navidad = 12-27
        en Nochebuena = 12-24
        dentro de hora y media; en 90 minutos = +5400
        media hora antes de las 4 de la tarde = 15:30
        de lunes a viernes a las 6; entre semana a las seis = 06:00? 1week01234
        los lunes y los jueves; todos los lunes y jueves = 1week03
        los sábados y domingos; los fines de semana = 1week56
        todos los días menos el domingo = 1week012345
        el último viernes de cada mes = 1month4 #-1
        cada ocho horas = 8hour
        hasta el 22 de marzo = until 03-22
        las dos; el cuarto =
    """,
    "it": """
        alle sette; alle ore 7; verso le sette = 07:00?
        all'una e mezza = 01:30?
        alle otto meno un quarto; a un quarto alle otto; alle sette e tre quarti; alle 7.45 = 07:45?
        alle otto di sera; alle 20; la sera alle otto = 20:00
        a mezzanotte e mezza = 00:30
        stasera alle nove = 03-10 21:00
        domattina alle sei; domani mattina alle 6; alle sei di domani mattina = 03-11 06:00
        dopodomani; venerdì; venerdì prossimo = 03-12
        il 25 alle 6 = 03-25 06:00?
        venerdì 19 alle 9; il 19 marzo alle nove; il 19/3 alle 9 = 03-19 09:00?
        giovedì della prossima settimana; la settimana prossima giovedì = 03-18
        il primo maggio = 05-01
        a Pasquetta; il giorno dopo Pasqua = 03-29
        tra un quarto d'ora; fra 15 minuti = +900
        dal lunedì al venerdì alle 7; nei giorni feriali alle sette = 07:00? 1week01234
        ogni lunedì e giovedì; il lunedì e il giovedì = 1week03
        tutti i giorni tranne la domenica = 1week012345
        l'ultimo venerdì di ogni mese = 1month4 #-1
        fino al 22 marzo = until 03-22
    """,
    "nl": """
        om zeven uur; om 7; rond 7 uur = 07:00?
        half acht; om 7.30 uur; om 7u30 = 07:30?
        kwart over zeven = 07:15?
        om tien voor half acht = 07:20?
        om vijf over half een = 00:35?
        om acht uur 's avonds; 's avonds om 8 uur = 20:00
        vanavond om negen uur = 03-10 21:00
        vanmorgen; vanochtend = 03-10 morning
        morgenochtend om zes uur; morgenvroeg om 6 uur; donderdagmorgen om 6 uur = 03-11 06:00
        vrijdagavond = 03-12 evening
        overmorgen; op vrijdag; aanstaande vrijdag = 03-12
        op de 25e; 25 maart; op donderdag 25 maart; op 25-3 = 03-25
        volgende week donderdag; donderdag over een week = 03-18
        op tweede paasdag = 03-29
        met Koningsdag = 04-27
        over een kwartier; over 15 minuten = +900
        doordeweeks om 7 uur; van maandag tot en met vrijdag om 7 uur; op werkdagen om zeven uur = 07:00? 1week01234
        elke maandag en donderdag = 1week03
        elke dag behalve zondag = 1week012345
        om de week op dinsdag = 2week1
        elke laatste vrijdag van de maand = 1month4 #-1
        tot 22 maart = until 03-22
        om een =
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
    assert all(begins(name, 2030) for name, rule in feasts().items() if rule == "lunar")
    assert values("Hanukkah", today=date(2028, 1, 1))[0].days.first == date(2028, 12, 13)


@pytest.mark.parametrize("code", CODES)
def test_generated_durations_come_back(code):
    wordings = Wordings(code, TODAY)
    drawn = {one.text: {one.seconds} for one in (wordings.duration() for _ in range(200))}
    assert {text: {one.seconds for one in values(text, "duration", code)} for text in drawn} == drawn


@pytest.mark.parametrize("code", CODES)
def test_generated_whens_come_back_with_no_rival(code):
    def meaning(text, when):
        at = when.time and not when.time.is_ambiguous and when.time.at
        return Wording(text, when.delay_s, at, when.days and when.days.first, when.recurrence)

    wordings = Wordings(code, TODAY)
    drawn = [wordings.when() for _ in range(400)]
    assert [one for one in drawn if {meaning(one.text, when) for when in values(one.text, code=code)} != {one}] == []


@pytest.mark.parametrize("code", CODES)
def test_no_order_of_words_makes_a_builder_fail(code):
    draw = Random(0)
    words = " ".join([*table(WHENS[code]), *table(DURATIONS[code])]).split()
    words += ["0", "0000", "2400", "9999", "999999999", "99.", "1/0", "0:00", "0000-00-00", "2199", "-3", "500"] * 4
    for _ in range(400):
        text = " ".join(draw.choices(words, k=draw.randint(1, 7)))
        for entity in read_entities(text, Setting(code, TODAY)).entities:
            if entity.kind in ("when", "bare_when"):
                assert entity.value
                assert first_due(entity.value, NOW, "alarm") or not entity.value.delay_s


@pytest.mark.parametrize("code", CODES)
def test_a_languages_feasts_all_have_dates(code):
    rules = yaml.safe_load((FOLDER / code / "entities/feasts.yaml").read_bytes())["rules"]
    assert set(rules["feast"].values()) <= set(feasts())


def test_the_pieces_of_a_time():
    pieces = {"en": "before", "de": "übernächsten", "fr": "prochain", "es": "antes", "it": "dopo", "nl": "volgende"}
    assert all(values(word, "time_piece", code) for code, word in pieces.items())
    assert not values("milk", "time_piece")


def test_a_monthly_recurrence_does_not_skip_short_months():
    first = datetime(2027, 1, 31, 9)
    assert Recurrence("month").next(first, first) == datetime(2027, 2, 28, 9)
    assert Recurrence("month", nth=-1).next(first, datetime(2027, 4, 1)) == datetime(2027, 4, 30, 9)
