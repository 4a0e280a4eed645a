from datetime import date
from fractions import Fraction

import pytest
from fakes import FakeRoom, Talk
from hypothesis import given, settings
from hypothesis import strategies as st

from wakeful.config import Config
from wakeful.daemon.session.replies.translation import wording_of
from wakeful.daemon.skills.kitchen.amounts import for_a_cook
from wakeful.daemon.skills.kitchen.measures import ingredients
from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("how many grams in a cup of flour", "1 cup of flour is about 125 grams."),
        ("how many ounces in a cup of flour", "1 cup of flour is about 4.4 ounces."),
        ("how many ounces in a cup of milk", "1 cup of milk is 8 fluid ounces."),
        ("200 grams of sugar in cups", "200 grams of sugar is about 1 cup."),
        ("the recipe calls for 2 cups of quinoa, how many grams is that", "2 cups of quinoa is about 340 grams."),
        ("250 g of butter in cups", "250 grams of butter is about 1 cup and 2 tablespoons."),
        ("How many tablespoons are in a quarter cup?", "A quarter of a cup is 4 tablespoons."),
        ("how much does a stick of butter weigh", "1 stick of butter is about 113 grams."),
        ("how many sticks of butter is 340 grams", "340 grams of butter is about 3 sticks."),
        ("half a stick in tablespoons", "Half a stick is 4 tablespoons."),
        (
            "half of three quarters of a cup",
            "Half of three quarters of a cup is three eighths of a cup, or 6 tablespoons.",
        ),
        ("double 2/3 cup of milk", "Twice two thirds of a cup of milk is 1 and a third cups."),
        ("what's a third of 250 grams", "A third of 250 grams is about 83 grams."),
        ("2 cups of gravel in grams", "I don't know what a cup of gravel weighs."),
        ("0 cups of flour in grams", "I can't measure that amount."),
        ("gas mark 4", "Gas mark 4 is 180 degrees Celsius and 350 degrees Fahrenheit."),
        ("what gas mark is 425", "425 degrees Fahrenheit is about gas mark 7."),
        ("what's 200 in a fan oven", "200 degrees Celsius is about 180 degrees Celsius in a fan oven."),
        ("gas mark 12 in celsius", "Gas marks go from a quarter to 9, which is 110 to 240 degrees Celsius."),
    ],
)
def test_it_answers_as_a_cook_would(assistant, text, reply):
    assert Talk(assistant)(text) == [reply]


@pytest.mark.parametrize("text", ["preheat the oven to 200 celsius", "turn the oven to gas mark 5"])
def test_an_order_for_the_oven_is_no_conversion(assistant, text):
    assert assistant.matcher.understand(text)[0].intent is None


def test_it_asks_for_the_ingredient_and_follows_up(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    assert room.reply("convert 2 cups to grams") == "Of which ingredient?"
    assert room.reply("rice") == "2 cups of rice is about 370 grams."
    assert room.reply("and sugar?") == "2 cups of sugar is about 400 grams."
    assert room.reply("half of that") == "Half of 2 cups of sugar is about 200 grams."
    assert room.reply("what about 3 cups") == "3 cups of sugar is about 600 grams."


def test_a_british_pint_follows_the_calculators_setting(assistant):
    talk = Talk(assistant, Config(skills={"calculator": {"imperial": True}}))
    assert talk("a pint of milk in milliliters") == ["1 imperial pint of milk is about 570 milliliters."]


@settings(deadline=None)
@given(st.fractions(Fraction(1, 48), 12, max_denominator=500), st.sampled_from(["cup", "stick", "tablespoon"]))
def test_rounding_stays_near_and_knows_when_it_is_exact(cups, unit):
    teaspoons = {"cup": 48, "stick": 24, "tablespoon": 3, "teaspoon": 1}
    parts, is_exact = for_a_cook(cups * 48 / teaspoons[unit], unit)
    total = sum(part.amount * teaspoons[part.unit] for part in parts)
    assert abs(total / 48 / cups - 1) < 0.13
    assert is_exact == (total == cups * 48)


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "it", "nl"])
def test_every_ingredient_is_understood_by_the_name_that_is_said_back(code):
    names = wording_of(code) if code != "en" else {}
    for ingredient in ingredients():
        said = names.get(ingredient, ingredient)
        said = said.removeprefix("de ").removeprefix("d'") if code == "fr" else said
        assert read_entities(said, Setting(code, date(2027, 3, 1))).whole("ingredient") == [ingredient]
