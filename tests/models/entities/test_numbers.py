from datetime import date
from fractions import Fraction
from random import Random

import pytest
from spoken_amounts import CODES, draw_number, draw_percent, values

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities

NUMBERS = {
    "en": {
        "a million and a half": 1_500_000, "two hundred and three quarters": "200.75", "a hundred and five": 105,
        "half a million": 500_000, "a quarter of a million": 250_000, "two and a half million": 2_500_000,
        "a dozen and a half": 18, "half a dozen": 6, "three dozen": 36, "1.5 million": 1_500_000, "5k": 5000,
        "2 million 500 thousand": 2_500_000, "nine trillion and one": 9 * 10**12 + 1, "twelve hundred": 1200,
        "two point oh five": "2.05", "two point zero five": "2.05", "2 point 05": "2.05", "point twenty five": "0.25",
        ".5": "0.5", "1,234.5": "1234.5", "-5": -5, "−2.5": "-2.5", "minus two and a half": "-2.5", "1½": "1.5",
        "2 3/4": "2.75", "⅓": "1/3", "three sixteenths": "3/16", "five quarters": "1.25", "an eighth": "1/8",
    },
    "de": {
        "zweieinhalb": "2.5", "eineinhalb": "1.5", "eine halbe": "0.5", "drei viertel": "0.75", "ein Drittel": "1/3",
        "eine Million": 10**6, "eine Million zweihunderttausend": 1_200_000, "anderthalb Millionen": 1_500_000,
        "eine halbe Million": 500_000, "zwei Billionen": 2 * 10**12, "null Komma null fünf": "0.05", "zwo": 2,
        "1.234,5": "1234.5", "minus drei": -3, "ein halbes Dutzend": 6, "zwei drei viertel": "2.75",
    },
    "fr": {
        "septante-cinq": 75, "nonante-sept": 97, "un million et demi": 1_500_000, "un demi-million": 500_000,
        "deux tiers": "2/3", "trois virgule cent vingt-cinq": "3.125", "1 500": 1500, "une douzaine et demie": 18,
    },
    "es": {
        "millón y medio": 1_500_000, "medio millón": 500_000, "2 mil millones": 2 * 10**9, "tres cuartos": "0.75",
        "dos y tres cuartos": "2.75", "la tercera parte": "1/3", "menos dieciseis": -16, "media docena": 6,
    },
    "it": {"un milione e mezzo": 1_500_000, "due terzi": "2/3", "20 mila": 20_000, "tre virgola zero due": "3.02"},
    "nl": {"tweeënhalf": "2.5", "vier en een half": "4.5", "anderhalf miljoen": 1_500_000, "driekwart": "0.75"},
}  # fmt: skip


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, table in NUMBERS.items() for text in table])
def test_a_number_has_one_exact_value(code, text):
    assert values("number", code, text) == [Fraction(NUMBERS[code][text])]


@pytest.mark.parametrize("text", ["one two", "twenty third", "two and three", "minus minus 2", "o", "9" * 31, "5²"])
def test_other_words_are_no_number(text):
    assert not values("number", "en", text)


def test_the_hyphen_of_a_range_is_no_minus():
    entities = read_entities("10-15", Setting("en", date(2027, 3, 10))).entities
    assert {one.value for one in entities if one.kind == "number"} == {10, 15}


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(("kind", "draw"), [("number", draw_number), ("percent", draw_percent)])
def test_a_drawn_value_comes_back(code, kind, draw):
    random = Random(1)
    drawn = [draw(random, code) for _ in range(400)]
    assert not [(text, found) for value, text in drawn if (found := values(kind, code, text)) != [value]]
