from fractions import Fraction

import pytest
from fakes import FakeRoom, Talk
from hypothesis import given
from hypothesis import strategies as st

from wakeful.config import Config
from wakeful.daemon.skills.calculator.arithmetic import NoResultError, evaluate
from wakeful.daemon.skills.calculator.units import convert
from wakeful.daemon.skills.calculator.wording import rounded, say_expression, say_number
from wakeful.daemon.skills.interface import Command
from wakeful.models.languages.en.exact_numbers import read_number, split_words
from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.languages.en.quantities import Quantity, read_quantity, unit_names
from wakeful.models.languages.en.sums import read_sum


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("What's 15% of 80?", "15 percent of 80 is 12."),
        ("two point five times four", "2.5 times 4 is 10."),
        ("what is 0.1 plus 0.2", "0.1 plus 0.2 is 0.3."),
        ("what is 2 + 3 * 4", "2 plus 3 times 4 is 14."),
        ("take two plus three and multiply it by four", "(2 plus 3) times 4 is 20."),
        ("subtract 9 from 4", "4 minus 9 is minus 5."),
        ("what's the square root of two", "The square root of 2 is about 1.4142."),
        ("what percent of 80 is 12", "12 out of 80 is 15 percent."),
        ("80 plus 15 percent", "80 plus 15 percent is 92."),
        ("the sum of a hundred and five", "100 plus 5 is 105."),
        ("what is 2 to the power of 70", "2 to the power of 70 is about 1.1806 times ten to the power of 21."),
        ("what is 7 divided by zero", "I can't divide by zero."),
        ("the square root of minus four", "That has no answer in real numbers."),
        ("nine to the power of nine to the power of nine", "That number is too large for me."),
        ("a million factorial", "That number is too large for me."),
        (f"what is {'9' * 40} times 2", "That sum is too long for me."),
        ("How many tablespoons are in a quarter cup?", "0.25 cups is 4 tablespoons."),
        ("350°F in Celsius", "350 degrees Fahrenheit is about 176.67 degrees Celsius."),
        ("5 miles and kilometers.", "5 miles is about 8.05 kilometers."),
        ("what is 32 degrees in celsius", "32 degrees Fahrenheit is 0 degrees Celsius."),
        ("how many ounces in a cup of milk", "1 cup is 8 fluid ounces."),
        ("convert 2 cups to grams", "I can't convert cups to grams."),
        ("minus 300 celsius in kelvin", "Nothing is colder than absolute zero."),
        ("How do you spell café?", "Café is spelled C, A, F, É."),
    ],
)
def test_it_says_the_sum_back_with_its_answer(assistant, text, reply):
    assert Talk(assistant)(text) == [reply]


@pytest.mark.parametrize(
    "text", ["what is Disney plus", "what is 5", "__import__('os').getpid() + 1", "calories in a pound of butter"]
)
def test_other_words_are_no_sum(assistant, text):
    assert not (found := assistant.matcher.exact(text)) or found.intent not in ("Calculate", "ConvertUnits")


def test_a_follow_up_works_on_the_last_result(assistant):
    talk = Talk(assistant)
    talk("what is 6 times 7")
    assert talk("and divide that by 4") == ["42 divided by 4 is 10.5."]
    assert talk("what is minus 5 plus 3") == ["Minus 5 plus 3 is minus 2."]
    talk("a third of a mile in feet")
    assert talk("and in yards?")[0].endswith("is about 586.67 yards.")
    assert talk("what about 2?") == ["2 miles is 3520 yards."]
    talk.wait(600)
    assert talk("times two") == ["Sorry, I didn't understand that."]


def test_it_asks_for_what_a_free_wording_lacks(assistant):
    calculator = Talk(assistant).skills.by_name["calculator"]
    assert calculator.handle(Command("help me with some maths", "Calculate")).prompt == "What is the sum?"
    assert calculator.handle(Command("convert 5 miles", "ConvertUnits")).prompt == "Into which unit?"
    answered = Command("convert 5 miles kilometers", "ConvertUnits", {"expression": "kilometers"})
    assert calculator.handle(answered) == ["5 miles is about 8.05 kilometers."]
    part = Command("olly I was wondering about 3 times 4 plus 1", "Calculate", {"expression": "3 times 4"})
    assert calculator.handle(part) == ["3 times 4 plus 1 is 13."]


def test_a_live_room_converts_beside_the_audio_loop(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path, Config(skills={"calculator": {"imperial": True}}))
    assert room.reply("how many milliliters in a pint") == "1 imperial pint is about 568.26 milliliters."
    assert "action" in [event.event for event in room.events]


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [
        ("three quarters of a cup", Fraction(3, 4), "cup"),
        ("1½ tsp", Fraction(3, 2), "teaspoon"),
        ("a litre and a half", Fraction(3, 2), "liter"),
        ("five feet ten", Fraction(70, 12), "foot"),
        ("-5 °C", -5, "degree_Celsius"),
        ("one and a half million km", 1_500_000, "kilometer"),
    ],
)
def test_a_quantity_is_read_exactly(text, amount, unit):
    assert read_quantity(text) == Quantity(amount, unit)


def test_pint_knows_every_unit():
    assert {convert(Quantity(Fraction(3), unit), unit) for unit in unit_names()} == {3}


@given(st.integers(0, 10**13))
def test_every_way_to_say_a_number_is_read(number):
    for words in map(split_words, spoken_numbers(number)):
        assert read_number(words) == (number, len(words))


WORDS = [
    "9",
    "0",
    "0.001",
    "-",
    "(",
    ")",
    "^",
    "times",
    "over",
    "factorial",
    "percent",
    "of",
    "root",
    "log",
    "tan",
    "and",
]


@given(
    st.lists(st.sampled_from(WORDS), max_size=100)
    | st.lists(st.sampled_from(["99 ^", "0.9 ^", "- 7 /"])).map(lambda some: [*some, "3"])
)
def test_any_words_give_a_short_answer_or_a_refusal(words):
    if expression := read_sum(" ".join(words)):
        try:
            said = say_number(rounded(evaluate(expression)))
        except NoResultError as refusal:
            said = str(refusal)
        assert say_expression(expression) and 0 < len(said) < 60
