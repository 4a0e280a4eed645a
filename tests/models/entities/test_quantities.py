from fractions import Fraction
from random import Random

import pytest
from spoken_amounts import CODES, draw_quantity, values

QUANTITIES = {
    "en": {
        "three quarters of a cup": "3/4 cup", "a quarter cup": "1/4 cup", "a half a cup": "1/2 cup",
        "an inch": "1 inch",
        "1½ tsp": "3/2 teaspoon", "a litre and a half": "3/2 liter", "-5 °C": "-5 degree_Celsius",
        "350F": "350 degree_Fahrenheit", "one and a half million km": "1500000 kilometer", "12 sq ft": "12 square_foot",
        "5 foot 2": "5 foot, 2 inch", "five feet and ten inches": "5 foot, 10 inch", "11 stone 4": "11 stone, 4 pound",
        "60 km/h": "60 kilometer_per_hour", "2 UK pints": "2 imperial_pint", "a US gallon": "1 US_gallon",
    },
    "de": {"ein Meter achtzig": "1 meter, 80 centimeter", "eine halbe Tasse": "1/2 cup", "3 Metern": "3 meter"},
    "fr": {"un litre et demi": "3/2 liter", "trois quarts de tasse": "3/4 cup", "2 cuillères à café": "2 teaspoon"},
    "es": {"kilo y medio": "3/2 kilogram", "un millón de millas": "1000000 mile"},
    "it": {"due tonnellate": "2 metric_ton", "un metro e ottanta": "1 meter, 80 centimeter"},
    "nl": {"anderhalve eetlepel": "3/2 tablespoon", "twintig graden": "20 degree"},
}  # fmt: skip


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, table in QUANTITIES.items() for text in table])
def test_a_quantity_keeps_its_parts(code, text):
    said = [", ".join(f"{amount} {unit}" for amount, unit in one.parts) for one in values("quantity", code, text)]
    assert said == [QUANTITIES[code][text]]


def test_two_units_make_one_amount():
    assert [(one.amount, one.unit) for one in values("quantity", "en", "five feet ten")] == [(Fraction(70, 12), "foot")]


@pytest.mark.parametrize("text", ["5 feet 13", "5 feet 2 ounces", "two metres five", "3 square cups", "miles"])
def test_other_words_are_no_quantity(text):
    assert not values("quantity", "en", text)


@pytest.mark.parametrize("code", CODES)
def test_a_drawn_quantity_comes_back(code):
    random = Random(3)
    drawn = [draw_quantity(random, code) for _ in range(300)]
    assert not [(text, found) for value, text in drawn if (found := values("quantity", code, text)) != [value]]
