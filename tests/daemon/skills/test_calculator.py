from fractions import Fraction

import pytest
from fakes import FakeRoom, Talk
from homes_abroad import Home
from hypothesis import given, settings
from hypothesis import strategies as st
from spoken_amounts import values

from wakeful.config import Config
from wakeful.daemon.skills.calculator.arithmetic import NoResultError, evaluate
from wakeful.daemon.skills.calculator.units import convert
from wakeful.daemon.skills.calculator.wording import rounded, say_expression, say_number, say_unit
from wakeful.models.entities.quantities import UNITS, Quantity
from wakeful.models.languages.en.numbers import spoken_numbers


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
        ("350°F in Celsius", "350 degrees Fahrenheit is about 176.67 degrees Celsius."),
        ("5 miles and kilometers.", "5 miles is about 8.05 kilometers."),
        ("what is 32 degrees in celsius", "32 degrees Fahrenheit is 0 degrees Celsius."),
        ("minus 300 celsius in kelvin", "Nothing is colder than absolute zero."),
        ("what is 5 foot 2 in centimeters", "5 feet 2 inches is 157.48 centimeters."),
        ("what's a third of 250", "A third of 250 is about 83.3333."),
        ("what is a million and a half divided by three", "1500000 divided by 3 is 500000."),
        ("what is 2 plus 3!", "2 plus 3 is 5."),
        ("10 percent plus 5 percent", "10 percent plus 5 percent is 0.15."),
        ("what's an 18% tip on $20", "18 percent of 20 dollars is 3.6."),
        ("2 miles in grams", "I can't convert miles to grams."),
        ("how many feet per mile", "1 mile is 5280 feet."),
        ("how many days are in a year", "1 year is 365.25 days."),
        ("how do you spell their as in their house", "Their is spelled T, H, E, I, R."),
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
    assert talk("one plus two") == ["1 plus 2 is 3."]
    assert talk("what is minus 5 plus 3") == ["Minus 5 plus 3 is minus 2."]
    talk("a third of a mile in feet")
    assert talk("and in yards?")[0].endswith("is about 586.67 yards.")
    assert talk("what about 2?") == ["2 miles is 3520 yards."]
    talk.wait(600)
    assert talk("times two") == ["Sorry, I didn't understand that."]


def test_it_asks_for_what_a_free_wording_lacks(assistant):
    talk = Talk(assistant)
    assert talk("help me with some maths") == ["What is the sum?"]
    assert talk("olly I was wondering about 3 times 4 plus 1") == ["3 times 4 plus 1 is 13."]
    assert talk("convert 5 miles") == ["Into which unit?"]
    assert talk("kilometers") == ["5 miles is about 8.05 kilometers."]
    assert talk("can you spell that") == ["Which word?"]
    assert talk("rhythm") == ["Rhythm is spelled R, H, Y, T, H, M."]
    assert talk("and hymn?") == ["Hymn is spelled H, Y, M, N."]


DIALOGUES = {
    "de": {
        "Was ist ein Drittel von 90?": "Ein Drittel von 90 ist 30.",
        "und das mal zweieinhalb": "30 mal 2,5 ist 75.",
        "wie viel Gramm sind zwei Tassen Mehl": "2 Tassen Mehl ist etwa 250 Gramm.",
        "rechne eine Seemeile in Meter um": "1 Seemeile ist 1852 Meter.",
        "wie schreibt man Öl": "Öl schreibt man Ö, L.",
    },
    "fr": {
        "combien font nonante-sept plus un": "97 plus 1, cela fait 98.",
        "combien font un sur quatre plus deux": "1 sur 4 plus 2, cela fait 2,25.",
        "combien de centimètres dans un pouce": "1 pouce, cela fait 2,54 centimètres.",
        "comment s'écrit thé": "Thé s'écrit T, H, É.",
    },
    "es": {
        "¿cuánto es el 20 por ciento de 50?": "El 20 por ciento de 50 es igual a 10.",
        "cuántos gramos tiene un kilo": "1 kilogramo es igual a 1000 gramos.",
        "y en libras": "1 kilogramo es aproximadamente 2,2 libras.",
    },
    "it": {
        "quanto fa 80 più 15 per cento": "80 più 15 per cento fa 92.",
        "quanti metri sono due chilometri": "2 chilometri fa 2000 metri.",
        "come si scrive zio": "Zio si scrive Z, I, O.",
    },
    "nl": {
        "hoeveel is twaalf keer zeven": "12 keer 7 is 84.",
        "hoeveel milliliter is anderhalve liter": "1,5 liter is 1500 milliliter.",
        "hoe spel je ei": "Ei schrijf je als E, I.",
    },
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_in_other_languages(code):
    home = Home(code)
    assert {text: home(text) for text in DIALOGUES[code]} == DIALOGUES[code]


def test_a_live_room_converts_beside_the_audio_loop(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path, Config(skills={"calculator": {"imperial": True}}))
    assert room.reply("how many milliliters in a pint") == "1 imperial pint is about 568.26 milliliters."
    assert "action" in [event.event for event in room.events]


def test_pint_knows_every_unit():
    assert {convert(Quantity(Fraction(3), unit), unit) for unit in UNITS} == {3}
    assert all(map(say_unit, UNITS))


@settings(deadline=None)
@given(st.integers(0, 10**13))
def test_every_way_to_say_a_number_is_read(number):
    for words in spoken_numbers(number):
        assert values("number", "en", words) == [number]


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


@settings(deadline=None)
@given(
    st.lists(st.sampled_from(WORDS), max_size=100)
    | st.lists(st.sampled_from(["99 ^", "0.9 ^", "- 7 /"])).map(lambda some: [*some, "3"])
)
def test_any_words_give_a_short_answer_or_a_refusal(words):
    for expression in values("sum", "en", " ".join(words)):
        try:
            said = say_number(rounded(evaluate(expression)))
        except NoResultError as refusal:
            said = str(refusal)
        assert say_expression(expression) and 0 < len(said) < 60
