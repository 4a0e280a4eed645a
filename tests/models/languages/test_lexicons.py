"""Each language's lexicon, and the tokens and parts that it gives. No model is loaded."""

import pytest
import yaml

from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.risk import deed_by_meaning
from wakeful.models.intents.rewording.parts import read_clause, read_parts
from wakeful.models.languages.interface import FOLDER, language

OTHERS = ["de", "fr", "es", "it", "nl"]


def keys_of(code):
    tables = yaml.load((FOLDER / code / "lexicon.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        *tables.keys() - {"synonyms"},
        *((name, key) for name in ("actions", "things", "units") for key in tables[name]),
    }


def actions_of(code, text):
    own = language(code)
    parts = read_parts(own, read_clause(own, own.tokenize(text)).tokens)
    return [(*sorted(part.senses), *["reported"] * part.is_inflected) for part in parts if part.is_action]


@pytest.mark.parametrize("code", OTHERS)
def test_every_lexicon_has_the_english_ones_classes_and_senses(code):
    assert keys_of(code) == keys_of("en")


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("en", "Don't take that one, it's Ben's!", "do not take that one , it is ben"),
        ("en", "two and a half hours at 7:30, -5°", "2 hour 30 minute at 7:30 , -5 degree"),
        ("de", "Schliesse eine Tür in einer Dreiviertelstunde", "schließe eine tür in 45 minuten"),
        ("de", "einundzwanzig Komma fünf Grad, 1.000 oder 2,5", "21.5 grad , 1000 oder 2.5"),
        ("fr", "Eteins l'une à quatre-vingts pour cent une minute", "éteins l une à 80 pourcent 1 minutes"),
        ("es", "¿Una luz, dos horas y media?", "una luz , 2 horas 30 minutos ?"),
        ("it", "un'ora o mezz'ora", "1 ore o 30 minuti"),
        ("nl", "een lamp, anderhalf uur", "een lamp , 1 uur 30 minuten"),
    ],
)
def test_tokens_are_in_the_languages_own_words(code, text, words):
    assert language(code).words(text) == words.split()


@pytest.mark.parametrize(
    ("code", "text", "actions"),
    [
        ("de", "schalte ein Licht ein", [("on",)]),
        ("de", "stell die Heizung auf 20 Grad", []),
        ("de", "schließ das Tor", [("close",)]),
        ("de", "schließ das Tor bitte auf", [("unlock",)]),
        ("de", "Herd ausgeschaltet", [("off", "reported")]),
        ("fr", "ferme le portail à clé", [("lock",)]),
        ("fr", "four allumé", [("on", "reported")]),
        ("es", "para la música", [("stop",)]),
        ("es", "luz para la cocina", []),
        ("it", "spegnila", [("off",)]),
        ("nl", "voeg melk aan de lijst toe", [("add",)]),
    ],
)
def test_a_words_sense_depends_on_its_form_and_place(code, text, actions):
    assert actions_of(code, text) == actions


def test_a_language_with_no_lexicon_still_has_tokens():
    assert not language("sv").is_readable
    assert [token.number for token in language("sv").tokenize("Tänd 2 lampor")] == [None, 2, None]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "mach die Kellertür auf"),
        ("fr", "ouvre le portail"),
        ("es", "abre la puerta del patio"),
        ("it", "apri il cancello"),
        ("nl", "doe de achterdeur open"),
    ],
)
def test_the_guard_knows_an_entrance_in_every_language(code, text):
    assert deed_by_meaning(Command(text, "Mine", language=code)).is_risky
