import zipfile

import pytest
from fake_chat_server import FakeChatServer, answer
from fakes import FakeRoom, Talk
from homes_abroad import Home

from wakeful.config import Config
from wakeful.daemon.skills.homework import dictionary

UNKNOWN = "Sorry, I don't know such things."


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("what does enormous mean", "Enormous means: extraordinarily large in size"),
        ("What's the meaning of the word “Geese”?", "Goose means: web-footed"),
        ("what is a bat", "Bat means: nocturnal mouselike mammal"),
        ("what are tadpoles", "Tadpole means: a larval frog or toad."),
        ("define flurble", "I don't know the word flurble."),
        ("define stupedous", "I don't know the word stupedous. Stupendous means: so great"),
        ("another word for big", "Other words for big are large, "),
        ("what's the opposite of hot", "The opposite of hot is cold."),
        ("what's the capital of the Netherlands", "The capital of the Netherlands is Amsterdam."),
        ("capital of Georgia", "The capital of Georgia is Tbilisi. That of the state is Atlanta."),
        ("what is Scotland's capital", "The capital of Scotland is Edinburgh."),
        ("what's the capital of Ontario", "The capital of Ontario is Toronto."),
        ("what's the capital of Bali", "I know no capital of Bali."),
        ("what's the capital of Paris", "I know no capital of Paris."),
        ("Lima is the capital of which country", "Lima is the capital of Peru."),
        ("17 divided by 5 with remainder", "17 divided by 5 is 3, remainder 2."),
        ("20 divided by 5 with remainders", "20 divided by 5 is 4, with no remainder."),
        ("7 divided by 0 with remainder", "I can't divide by zero."),
        ("how old is someone born on the 1st of March 1990", "That's 37 years old."),
        ("how old is someone born on the 2nd of March 1990", "That's 36 years old."),
        ("how old is a baby born on 5 November 2026", "That's 3 months old."),
        ("how old is someone born in 1985", "That's 42 after this year's birthday, and 41 until then."),
        ("how old will I be in 2040 if I was born in 2015", "That's 25 in 2040."),
        ("how old is someone born on May 3rd", "For that I need the year of birth too."),
        ("how old is someone born on 30 February 2001", "There is no such date."),
        ("how old is someone born in 2050", "That birth is still to come."),
        ("who painted the Mona Lisa", UNKNOWN),
        ("Do penguins fly?", UNKNOWN),
        ("what is flurble", UNKNOWN),
        ("what's cooking", UNKNOWN),
    ],
)
def test_it_answers_from_its_tables_or_says_that_it_does_not_know(assistant, text, reply):
    (said,) = Talk(assistant)(text)
    assert said.startswith(reply)


def test_a_follow_up_keeps_the_word_or_the_question(assistant):
    talk = Talk(assistant)
    assert talk("what does it mean") == ["Which word?"]
    assert talk("brave")[0].startswith("Brave means")
    assert talk("what's the opposite") == ["The opposite of brave is cowardly."]
    assert talk("and fast?") == ["The opposite of fast is slow."]


def test_only_what_the_tables_lack_goes_to_chat(assistant, tmp_path):
    with FakeChatServer() as server:
        room = FakeRoom(assistant, tmp_path, Config(chat={"url": server.url, "model": "tiny", "follow_ups": 0}))
        assert room.reply("what's the capital of Peru") == "The capital of Peru is Lima."
        for question in ("what does rizz mean", "what is a flurble", "what's the capital of Narnia"):
            server.scripts.append(answer("Let me see."))
            assert room.reply(question) == "Let me see."
            assert server.conversation()[-1] == question


def test_every_shared_sense_leads_to_a_definition():
    with zipfile.ZipFile(dictionary._ARCHIVE) as archive:
        lines = [line.split("\t") for name in archive.namelist() for line in archive.read(name).decode().split("\n")]
    senses = {line[0]: line[1].split("|") for line in lines if line[1:]}
    for one in (one for some in senses.values() for one in some if one[1] in "=+"):
        assert senses[one[2:]]["=+".index(one[1])][1] not in "=+"
    assert len(senses) > 60_000


# The kitchen, games and stopwatch are tried here too, since each language's matcher is slow to make.
DIALOGUES = {
    "de": {
        "was ist die Hauptstadt von Österreich": "Die Hauptstadt von Österreich ist Wien.",
        "Hauptstadt von Schottland": "Die Hauptstadt von Schottland ist Edinburgh.",
        "wie alt ist jemand, der am 3. Mai 1990 geboren ist": "Die Person ist 36 Jahre alt.",
        "17 geteilt durch 5 mit Rest": "17 geteilt durch 5 ist 3, Rest 2.",
        "was wiegt eine halbe Tasse Zucker": "Eine halbe Tasse Zucker ist etwa 100 Gramm.",
        "nenn mir eine Zahl von 4 bis 4": "Ich wähle 4.",
        "starte die Stoppuhr": "Die Stoppuhr läuft.",
        "wer hat die Mona Lisa gemalt": "So etwas weiß ich leider nicht.",
    },
    "fr": {
        "c'est quoi la capitale de la Pologne": "Pologne : la capitale est Varsovie.",
        "quel âge a une personne née le 3 mai 1990": "Cette personne a 36 ans.",
        "combien pèse une tasse d'huile": "1 tasse d'huile, cela fait environ 215 grammes.",
        "un nombre au hasard entre 4 et 4": "Je choisis 4.",
        "lance le chronomètre": "Le chronomètre est lancé.",
    },
    "es": {
        "cuál es la capital de Perú": "La capital de Perú es Lima.",
        "17 entre 5 con resto": "17 entre 5 es igual a 3, con resto 2.",
        "cuánto pesa una taza de harina": "1 taza de harina es aproximadamente 125 gramos.",
        "inicia el cronómetro": "El cronómetro está en marcha.",
    },
    "it": {
        "qual è la capitale della Francia": "Francia: la capitale è Parigi.",
        "quanti grammi sono due tazze di zucchero": "2 tazze di zucchero fa circa 400 grammi.",
        "avvia il cronometro": "Il cronometro è partito.",
    },
    "nl": {
        "wat is de hoofdstad van België": "De hoofdstad van België is Brussel.",
        "hoe oud is iemand die op 3 mei 1990 geboren is": "Die persoon is 36 jaar oud.",
        "noem een getal van 4 tot 4": "Ik kies 4.",
    },
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_in_other_languages(code):
    home = Home(code)
    assert {text: home(text) for text in DIALOGUES[code]} == DIALOGUES[code]
