from fractions import Fraction
from random import Random

import pytest
from spoken_amounts import CODES, draw_sum, values

from wakeful.models.entities.sums import Operation


def shown(part):
    if not isinstance(part, Operation):
        return str(part)
    return f"{part.name}({', '.join(map(shown, part.operands))})" if part.operands else part.name


SUMS = {
    "en": {
        "2 + 3 * 4": "plus(2, times(3, 4))",
        "10-4-3": "minus(minus(10, 4), 3)",
        "6/2/3": "over(over(6, 2), 3)",
        "1/2 divided by 1/4": "divided by(over(1, 2), over(1, 4))",
        "-2²": "negative(squared(2))",
        "2 * -(3 + 1)": "times(2, negative(brackets(plus(3, 1))))",
        "2^3^2": "power(2, power(3, 2))",
        "ten to the 12th power": "power(10, 12)",
        "the square root of 16 plus 9": "plus(square root(16), 9)",
        "the fifth root of 32": "root(5, 32)",
        "sine of 30 degrees": "sine(30)",
        "a third of 250": "share of(1/3, 250)",
        "3/4 of 18": "share of(3/4, 18)",
        "a million and a half divided by three": "divided by(1500000, 3)",
        "two hundred and three quarters times two": "times(803/4, 2)",
        "80 plus 15 percent": "plus(80, percent(15))",
        "an 18 percent tip on $20": "percent of(18, dollars(20))",
        "30% off 279": "percent off(30, 279)",
        "what percent of 80 is 12": "as percentage(12, 80)",
        "the sum of a hundred and five": "plus(100, 5)",
        "the average of 1, 2 and 6": "average(1, 2, 6)",
        "subtract 2 plus 1 from 9": "minus(9, brackets(plus(2, 1)))",
        "the remainder when 521 is divided by 3": "modulo(521, 3)",
        "take two plus three and multiply it by four": "times(brackets(plus(2, 3)), 4)",
        "take five, double it and add 1": "plus(double(5), 1)",
        "times two": "times(last, 2)",
        "divide that by 4": "divided by(last, 4)",
        "minus 5 plus 3": "plus(negative(5), 3)",
    },
    "de": {
        "zwölf mal sieben": "times(12, 7)",
        "die dritte Wurzel aus 27": "root(3, 27)",
        "die Hälfte davon": "share of(1/2, last)",
        "zieh 4 von 9 ab": "minus(9, 4)",
    },
    "fr": {
        "nonante-sept plus un": "plus(97, 1)",
        "un sur quatre plus deux": "plus(over(1, 4), 2)",
        "les deux tiers de 90": "share of(2/3, 90)",
    },
    "es": {"80 más 15 por ciento": "plus(80, percent(15))", "el 20 por ciento de 50": "percent of(20, 50)"},
    "it": {"la radice quadrata di 81": "square root(81)", "due alla terza": "power(2, 3)"},
    "nl": {"de helft van dertig": "share of(1/2, 30)", "twee tot de macht tien": "power(2, 10)"},
}


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, table in SUMS.items() for text in table])
def test_a_sum_has_one_tree(code, text):
    kind = "further_sum" if "last" in SUMS[code][text] else "sum"
    assert [*map(shown, values(kind, code, text))] == [SUMS[code][text]]


@pytest.mark.parametrize(
    "text",
    ["5", "15 percent", "(5)", "Disney plus", "2 plus", "3 apples plus 2", "5 dollars plus 3 euros", "1 + " * 40 + "1"],
)
def test_other_words_are_no_sum(text):
    assert not values("sum", "en", text)


_EXACT = {
    "plus": lambda a, b: a + b,
    "minus": lambda a, b: a - b,
    "times": lambda a, b: a * b,
    "divided by": lambda a, b: a / b,
    "squared": lambda a: a * a,
    "percent of": lambda a, b: a * b / 100,
    "brackets": lambda a: a,
}


def result(part):
    return part if isinstance(part, Fraction) else _EXACT[part.name](*map(result, part.operands))


@pytest.mark.parametrize("code", CODES)
def test_a_drawn_sum_comes_back(code):
    random = Random(2)
    drawn = [draw_sum(random, code) for _ in range(120)]
    assert not [
        (text, [*map(shown, values("sum", code, text))])
        for value, text in drawn
        if {*map(result, values("sum", code, text))} != {value}
    ]
