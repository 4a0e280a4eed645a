import random
import re

import pytest
from fakes import Talk


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


def numbers(replies):
    return [*map(int, re.findall(r"-?\d+", replies[0]))]


def test_a_coin_has_two_sides(assistant):
    talk = Talk(assistant)
    assert {talk(text)[0] for text in ["flip a coin, I call heads", *["again"] * 12]} == {"Heads.", "Tails."}


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ("roll a dice", range(1, 7)),
        ("roll a d4", range(1, 5)),
        ("pick a number between 3 and 5", range(3, 6)),
        ("give me a random number from 2 to minus 1", range(-1, 3)),
        ("think of a number below 4", range(1, 4)),
    ],
)
def test_every_outcome_comes_and_no_other(assistant, text, outcomes):
    talk = Talk(assistant)
    assert {numbers(talk(one))[0] for one in [text, *["again"] * 40]} == set(outcomes)


def test_several_dice_are_added_and_several_numbers_differ(assistant):
    talk = Talk(assistant)
    *rolls, total = numbers(talk("roll three twenty sided dice"))
    assert (len(rolls), sum(rolls)) == (3, total)
    assert numbers(talk("pick 4 numbers between 1 and 4")) == [1, 2, 3, 4]
    assert talk("pick 5 numbers between 1 and 4") == ["There are too few whole numbers in that range."]
    assert talk("roll 500 dice") == ["I can do at most 20 at once."]
