"""Requests for alarms and reminders in everyday words, which are model-written, and the entries that they leave."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from fakes import FakeClock
from time_wordings import CODES, Wordings

from wakeful.config import Config
from wakeful.daemon.moves import Say
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.events import Intent

NOW = datetime(2027, 3, 10, 15, 20, tzinfo=ZoneInfo("America/New_York"))  # a Wednesday


@cache
def registry_in(code):
    return ModelRegistry(Config(language={"heard": code}))


class Home:
    def __init__(self, code="en"):
        self.code, registry = code, registry_in(code)
        self.skills = RoomSkills(registry, FakeClock(NOW))
        self._dialogue = Dialogue(self.skills, registry.matcher, registry.answer_matcher)

    def say(self, turns):
        """The last turn's events and replies."""
        for text in turns.split(" / "):
            output = self._dialogue.hear(Heard(text.strip(), self.code))
        return [one for one in output if isinstance(one, Intent)], [one.text for one in output if isinstance(one, Say)]

    @property
    def entries(self):
        """Each as its next time, with the weekdays or the unit by which it repeats, and its label."""

        def shown(entry, due):
            repeats = entry.recurrence and ("".join(map(str, entry.recurrence.weekdays)) or entry.recurrence.unit)
            return " ".join(filter(None, [f"{due:%m-%d %H:%M}", repeats and f"*{repeats}", entry.label]))

        schedules = (self.skills.by_name[name].schedule for name in ("alarms", "reminders"))
        return "; ".join(shown(*one) for schedule in schedules for one in schedule.upcoming())


# Each row is the turns, and then the entries that are left. A turn in capitals stands for one of these.
SETUPS = {
    "en": {"WORK": "wake me at 7 am on weekdays", "TWO": "wake me at 6 am / set an alarm for 9 pm called pills"},
    "de": {"WORK": "weck mich werktags um 7 Uhr", "TWO": "weck mich um 6 Uhr / stell einen Wecker auf 21 Uhr"},
    "fr": {"WORK": "réveille-moi en semaine à 7h", "TWO": "réveille-moi à 6h / mets une alarme à 21h"},
    "es": {"WORK": "despiértame entre semana a las 7", "TWO": "despiértame a las 6 / pon una alarma a las 21"},
    "it": {"WORK": "svegliami nei giorni feriali alle 7", "TWO": "svegliami alle 6 / metti una sveglia alle 21"},
    "nl": {"WORK": "wek me doordeweeks om 7 uur", "TWO": "wek me om 6 uur / zet een wekker om 21 uur"},
}
REQUESTS = {
    "en": """
        wake me at seven Monday to Friday > 03-11 07:00 *01234
        could you get us up at quarter to six on Saturday please > 03-13 05:45
        I need to be up by 6:15 tomorrow > 03-11 06:15
        i need a six am wake up call > 03-11 06:00
        alarm 6 45 tomorrow > 03-11 06:45
        set a gym alarm for ten past six Tuesday and Thursday > 03-11 06:10 *13 gym
        set an alarm for Noah at 7:20 every day except Sunday > 03-11 07:20 *012345 Noah
        set an alarm for ten minutes > 03-10 15:30
        set alarms for 6, 6:15 and 6:30 tomorrow morning > 03-11 06:00; 03-11 06:15; 03-11 06:30
        set an alarm for 5 pm and another one for 6 > 03-10 17:00; 03-10 18:00
        wake me at 7 on weekdays and at 9 on weekends > 03-11 07:00 *01234; 03-13 09:00 *56
        wake me on Friday at 6 / and at 6:30 > 03-12 06:00; 03-12 06:30
        wake me at six, no, seven > 03-11 07:00
        set an alarm for 9 am Pacific time >
        wake me at 7 am in the evening >
        wake me at 7 if it rains >
        wake me at 7 am / just make it ten > 03-11 10:00
        wake me at 7 am / no, 7:30 > 03-11 07:30
        wake me at 7 am / ten minutes earlier > 03-11 06:50
        wake me at 7 am / push my alarm back by half an hour > 03-11 07:30
        wake me at 5 am / change my alarm from 5 to 6 > 03-11 06:00
        WORK / change tomorrow's alarm to 8 > 03-11 08:00; 03-12 07:00 *01234
        WORK / move my alarm on Monday to half past six > 03-11 07:00 *01234; 03-15 06:30
        WORK / tomorrow wake me at 8 instead > 03-11 08:00; 03-12 07:00 *01234
        WORK / change my alarm on Thursdays to 6 > 03-11 06:00 *3; 03-12 07:00 *0124
        WORK / move tomorrow's alarm half an hour earlier > 03-11 06:30; 03-12 07:00 *01234
        WORK / wake me half an hour later tomorrow > 03-11 07:30; 03-12 07:00 *01234
        WORK / make tomorrow's alarm 6:30 > 03-11 06:30; 03-12 07:00 *01234
        WORK / set Sunday's alarm for 9 > 03-11 07:00 *01234; 03-14 09:00
        WORK / change tomorrow's alarm / 8 > 03-11 08:00; 03-12 07:00 *01234
        WORK / skip tomorrow > 03-12 07:00 *01234
        WORK / not on Thursdays > 03-12 07:00 *0124
        wake me at 7 for the next three days > 03-11 07:00 *day
        wake me at 7 till Friday > 03-11 07:00 *day
        tomorrow wake me at 6 and 7 > 03-11 06:00; 03-11 07:00
        remind me every 2 hours until 8 pm to drink >
        remind me tomorrow to pay rent at 7 and call Ann at 9 > 03-11 07:00 pay rent; 03-11 09:00 call Ann
        WORK / change my alarm to 7:30 > 03-11 07:30 *01234
        WORK / cancel my alarms until March 22nd > 03-22 07:00 *01234
        WORK / turn off my alarm for the rest of the week > 03-15 07:00 *01234
        WORK / skip my next alarm > 03-12 07:00 *01234
        WORK / pause my alarm for two weeks > 03-25 07:00 *01234
        WORK / no alarm tomorrow, it's a holiday > 03-12 07:00 *01234
        WORK / don't wake me tomorrow or Friday > 03-11 07:00 *01234
        WORK / don't wake me on Thursday and Friday > 03-11 07:00 *01234
        WORK / don't wake me on Thursdays and Fridays / yes > 03-15 07:00 *012
        WORK / cancel tomorrow's alarm / WORK > 03-11 07:00 *01234
        WORK / cancel my alarm > 03-11 07:00 *01234
        WORK / cancel my alarm / yes >
        WORK / don't cancel my alarm > 03-11 07:00 *01234
        TWO / delete the pills alarm > 03-11 06:00
        TWO / cancel my morning alarm > 03-10 21:00 pills
        TWO / cancel my alarm / the six o'clock one > 03-10 21:00 pills
        TWO / cancel all my alarms except the pills one / yes > 03-10 21:00 pills
        TWO / get rid of both alarms >
        remind me to call Zoë at 5 about the tickets > 03-10 17:00 call Zoë about the tickets
        remind me tomorrow to call the vet at ten > 03-11 10:00 call the vet
        at 6 remind me to turn the oven on > 03-10 18:00 turn the oven on
        set a reminder for 8 tonight to pack > 03-10 20:00 pack
        set a reminder to pay the rent for Friday at noon > 03-12 12:00 pay the rent
        remind me not to lock the shed at 9 pm > 03-10 21:00 not to lock the shed
        don't let me forget the vet on the sixteenth at half past two > 03-16 14:30 the vet
        I see the dentist on Friday at noon, can you remind me > 03-12 12:00 I see the dentist
        remind me ten minutes before my 5 pm meeting > 03-10 16:50 meeting
        remind me to leave twenty minutes before 6 pm > 03-10 17:40 leave
        remind me on Friday to book a table for Sunday at one / at ten > 03-12 10:00 book a table for Sunday at one
        remind me at 5 to buy a cake for Saturday > 03-10 17:00 buy a cake for Saturday
        remind me Monday that football is at four / noon > 03-15 12:00 football is at four
        remind me tonight to set the alarm for six > 03-10 20:00 set the alarm for six
        remind me at 5 to close the window on the second floor > 03-10 17:00 close the window on the second floor
        remind me to pay rent at 7 and remind me to call Ann at 9 > 03-10 19:00 pay rent; 03-10 21:00 call Ann
        remind me to pay rent at 7 and call Ann at 9 > 03-10 19:00 pay rent; 03-10 21:00 call Ann
        remind me to stretch at 8 am and 8 pm every day > 03-10 20:00 *day stretch; 03-11 08:00 *day stretch
        remind me to feed the cat and lock the door at 9 > 03-10 21:00 feed the cat and lock the door
        remind me to call mum / after dinner, say seven > 03-10 19:00 call mum
        remind me at 5 to shop / move the shop reminder to tomorrow > 03-11 17:00 shop
        remind me at 5 to water the ferns / stop reminding me to water the ferns >
        remind me every four hours to drink / cancel my reminder on Sundays > 03-10 19:20 *hour drink
    """,
    "de": """
        weck mich bitte am 16.04. um 7 Uhr auf > 04-16 07:00
        kannst du mich morgen um viertel vor sieben wecken > 03-11 06:45
        stell den Wecker für Samstag auf halb neun > 03-13 08:30
        Wecker auf sechs > 03-11 06:00
        stell einen Wecker für 6 Uhr und einen für 6 Uhr 30 > 03-11 06:00; 03-11 06:30
        stell einen Wecker / morgen / halb sieben > 03-11 06:30
        weck mich um 6 / nein, lieber um sieben > 03-11 07:00
        WORK / verschiebe den morgigen Wecker auf 8 Uhr > 03-11 08:00; 03-12 07:00 *01234
        WORK / stell den Wecker eine halbe Stunde später > 03-11 07:30 *01234
        WORK / weck mich morgen nicht > 03-12 07:00 *01234
        WORK / schalte meinen Wecker bis zum 22. März aus > 03-22 07:00 *01234
        TWO / lösch den Wecker um 21 Uhr > 03-11 06:00
        TWO / lösche den Wecker / den ersten > 03-11 06:00
        TWO / alle Wecker löschen >
        erinnere mich übernächsten Montag um 9 Uhr an die Miete > 03-22 09:00 die Miete
        erinnere mich daran, morgen um 8 Oma anzurufen > 03-11 08:00 Oma anzurufen
        erinnere mich daran, den Müll um 20 Uhr rauszubringen > 03-10 20:00 den Müll rauszubringen
        kannst du mich in einer Stunde an die Wäsche erinnern > 03-10 16:20 die Wäsche
        erinnere mich um 17 Uhr Brot zu kaufen > 03-10 17:00 Brot zu kaufen
        erinnere mich um 17 Uhr an den Tee und um 19 Uhr an den Müll > 03-10 17:00 den Tee; 03-10 19:00 den Müll
        erinnere mich um 17 Uhr an den Müll / lösche die Erinnerung an den Müll >
    """,
    "fr": """
        réveille-moi le 25 à 6 heures > 03-25 06:00
        est-ce que tu peux me réveiller demain à sept heures moins le quart > 03-11 06:45
        mets un réveil pour 7 heures > 03-11 07:00
        mets un réveil demain à 6h et à 6h30 > 03-11 06:00; 03-11 06:30
        mets un réveil / demain / six heures et demie > 03-11 06:30
        réveille-moi à 6h / non, plutôt à 7h > 03-11 07:00
        WORK / décale le réveil de demain à 8h > 03-11 08:00; 03-12 07:00 *01234
        WORK / avance mon réveil de dix minutes > 03-11 06:50 *01234
        WORK / ne me réveille pas demain > 03-12 07:00 *01234
        WORK / désactive mon réveil jusqu'au 22 mars > 03-22 07:00 *01234
        TWO / supprime l'alarme de 21h > 03-11 06:00
        TWO / annule le réveil / celui de 6 heures > 03-10 21:00
        TWO / efface toutes mes alarmes >
        rappelle-moi de payer le loyer jeudi en huit à 9 heures > 03-18 09:00 payer le loyer
        fais-moi penser à sortir le chien dans une demi-heure > 03-10 15:50 sortir le chien
        rappelle-moi le dentiste demain à 14h > 03-11 14:00 le dentiste
        rappelle-moi de payer le loyer le 15 / à 10 heures > 03-15 10:00 payer le loyer
        rappelle-moi de lire à 17h et de dormir à 22h > 03-10 17:00 lire; 03-10 22:00 dormir
        rappelle-moi d'arroser les plantes à 17h / annule le rappel pour les plantes >
    """,
    "es": """
        despiértame de lunes a viernes a las 6 > 03-11 06:00 *01234
        ¿me puedes poner una alarma mañana a las siete menos cuarto? > 03-11 06:45
        pon el despertador a las 6 y a las 6 y media > 03-11 06:00; 03-11 06:30
        pon una alarma / mañana / a las seis y diez > 03-11 06:10
        despiértame a las 6 / no, mejor a las 7 > 03-11 07:00
        WORK / cambia la alarma de mañana a las 8 > 03-11 08:00; 03-12 07:00 *01234
        WORK / adelanta la alarma diez minutos > 03-11 06:50 *01234
        WORK / mañana no me despiertes > 03-12 07:00 *01234
        WORK / desactiva mi alarma hasta el 22 de marzo > 03-22 07:00 *01234
        TWO / quita la alarma de las 6 > 03-10 21:00
        TWO / borra la alarma / la primera > 03-11 06:00
        TWO / elimina todas las alarmas >
        recuérdame el día 25 a las dos de la tarde pagar la luz > 03-25 14:00 pagar la luz
        recuérdame que tengo que llamar a Ana en media hora > 03-10 15:50 llamar a Ana
        pon un recordatorio para mañana a las 9 para regar > 03-11 09:00 regar
        recuérdame salir media hora antes de las cinco de la tarde > 03-10 16:30 salir
        recuérdame leer a las 5 y cenar a las 9 > 03-10 17:00 leer; 03-10 21:00 cenar
        recuérdame regar las plantas a las 5 / borra el recordatorio de las plantas >
    """,
    "it": """
        svegliami domani alle sette meno un quarto > 03-11 06:45
        puoi mettere la sveglia alle 6 e mezza dal lunedì al venerdì > 03-11 06:30 *01234
        imposta una sveglia per le 6 e per le 7 di domani > 03-11 06:00; 03-11 07:00
        metti la sveglia / domani / alle sei e dieci > 03-11 06:10
        svegliami alle 6 / anzi alle 7 > 03-11 07:00
        WORK / sposta la sveglia di domani alle 8 > 03-11 08:00; 03-12 07:00 *01234
        WORK / anticipa la sveglia di dieci minuti > 03-11 06:50 *01234
        WORK / domani non svegliarmi > 03-12 07:00 *01234
        TWO / cancella la sveglia delle 6 > 03-10 21:00
        TWO / elimina tutte le sveglie >
        ricordami di chiamare Anna venerdì alle 18 > 03-12 18:00 chiamare Anna
        ricordami tra un quarto d'ora di spegnere il forno > 03-10 15:35 spegnere il forno
        ricordami di bagnare le piante alle 17 / cancella il promemoria delle piante >
    """,
    "nl": """
        wek me morgen om kwart voor zeven > 03-11 06:45
        kun je me zaterdag om half negen wakker maken > 03-13 08:30
        zet de wekker op 7 uur > 03-11 07:00
        zet een wekker om 6 uur en om half zeven > 03-11 06:00; 03-11 06:30
        zet een wekker / morgen / tien over zes > 03-11 06:10
        wek me om 6 uur / nee, liever om 7 uur > 03-11 07:00
        WORK / verzet de wekker van morgen naar 8 uur > 03-11 08:00; 03-12 07:00 *01234
        WORK / zet de wekker een kwartier later > 03-11 07:15 *01234
        WORK / wek me morgen niet > 03-12 07:00 *01234
        TWO / zet de wekker van 6 uur uit > 03-10 21:00
        TWO / verwijder alle wekkers >
        herinner me vrijdag om 18 uur aan het vuilnis > 03-12 18:00 het vuilnis
        herinner me eraan om morgen om 9 uur de tandarts te bellen > 03-11 09:00 de tandarts te bellen
        herinner me over een kwartier om een taart te bakken > 03-10 15:35 een taart te bakken
        herinner me om 17 uur aan de was / verwijder de herinnering aan de was >
    """,
}
NEXT_ONES = {
    "en": "when's my next alarm",
    "de": "wann klingelt mein nächster Wecker",
    "fr": "quel est mon prochain réveil",
    "es": "cuándo es mi próxima alarma",
    "it": "quando suona la prossima sveglia",
    "nl": "wanneer gaat mijn volgende wekker",
}


class NoModel:
    def candidates(self, text, *_):
        raise AssertionError(f"{text!r} has no translation")


def left_by(code, turns):
    for name, setup in SETUPS[code].items():
        turns = turns.replace(name, setup)
    home = Home(code)
    _, replies = home.say(turns)
    translation = Replies(Config(language={"reply": code}), NoModel())
    assert all(translation.reply(reply).language == code for reply in replies)
    return home.entries


@pytest.mark.parametrize("code", REQUESTS)
def test_requests(code):
    expected = dict(map(str.strip, row.split(">")) for row in REQUESTS[code].strip().splitlines())
    assert {turns: left_by(code, turns) for turns in expected} == expected


@pytest.mark.parametrize("code", NEXT_ONES)
def test_the_next_alarm_is_the_next_time_that_it_rings(code):
    _, replies = Home(code).say(f"{SETUPS[code]['WORK']} / {NEXT_ONES[code]}")
    assert replies == ["Your next alarm is at 7:00 tomorrow morning."]


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (
            "remind me on the last Friday of every month at 6 pm to sweep",
            "6:00 PM on Friday, March 26th and then on the last Friday of every month: sweep.",
        ),
        ("wake me at 7 every other Monday and Friday", "and then every 2 weeks on Monday and Friday."),
        ("wake me at 7 every day starting Monday", "7:00 AM every day, starting Monday, March 15th."),
        ("wake me at 7 on weekdays / move Monday's alarm to 8", "March 15th. The other days stay as they were."),
        (
            "wake me at 7 on weekdays / skip my alarm next week",
            "from Monday, March 15th to Friday, March 19th. The next one is at 7:00 AM on Monday, March 22nd.",
        ),
    ],
)
def test_all_that_was_set_is_said_back(turns, reply):
    assert Home().say(turns)[1][0].endswith(reply)


def test_a_request_for_two_gives_two_events():
    events, _ = Home().say("remind me to pay rent at 7 and call Ann tomorrow at 9")
    assert [(one.slots["task"], one.slots["date"], one.slots["time"]) for one in events] == [
        ("pay rent", "2027-03-10", "19:00"),
        ("call Ann", "2027-03-11", "09:00"),
    ]


@pytest.mark.parametrize("code", CODES)
def test_generated_times_come_back_from_a_reminder(code):
    opening = ("remind me to shop", "erinnere mich an den Einkauf", "rappelle-moi de lire", "recuérdame leer")
    opening = dict(zip(CODES, (*opening, "ricordami di leggere", "herinner me aan de was"), strict=True))[code]
    wordings = Wordings(code, NOW.date(), seed=1)
    for said in (one for one in (wordings.when() for _ in range(30)) if one.day):
        (event,), _ = Home(code).say(f"{opening} {said.text}")
        assert (said.text, event.slots.get("date"), event.slots.get("time")) == (
            said.text,
            str(said.day),
            f"{said.at:%H:%M}",
        )


def test_another_alarm_is_on_the_morning_of_the_first():
    events, _ = Home("en").say("wake me tomorrow at half past six and set another alarm at seven")
    assert [(one.slots["date"], one.slots["time"]) for one in events] == [
        ("2027-03-11", "06:30"),
        ("2027-03-11", "07:00"),
    ]


def test_an_ordinal_is_never_cut_in_two():
    events, _ = Home("en").say("the tax is due soon, remind me on the twenty-third at ten in the morning to pay it")
    assert {one.slots.get("date") for one in events} <= {"2027-03-23", None}
