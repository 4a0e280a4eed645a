"""Draws numbers, sums and quantities, and words each in one of many ways. Tests and benchmarks want the values back.

The wordings are model-written, apart from the numerals, which are CLDR's.
"""

from datetime import date
from fractions import Fraction
from random import Random

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.quantities import Quantity
from wakeful.models.entities.reader import read_entities
from wakeful.models.languages import cldr

CODES = ("en", "de", "fr", "es", "it", "nl")


def values(kind: str, code: str, text: str) -> list:
    """Those of that kind which the whole text can have."""
    return read_entities(text, Setting(code, date(2027, 3, 10))).whole(kind)


def _by_language(*wordings):
    """Each language's wordings are separated by "|"."""
    return {code: one.split("|") for code, one in zip(CODES, wordings, strict=True)}


_POINT = _by_language("point", "Komma", "virgule", "coma|punto", "virgola", "komma")
_MINUS = _by_language("minus|negative", "minus", "moins", "menos", "meno", "min")
_AND_A_HALF = _by_language(
    "{} and a half", "{} einhalb|{} und ein halb", "{} et demi", "{} y medio", "{} e mezzo", "{} en een half"
)
_MILLIONS = _by_language("million", "Millionen", "millions", "millones", "milioni", "miljoen")
_PERCENT = _by_language("percent|per cent|%", "Prozent|%", "pour cent|%", "por ciento|%", "per cento|%", "procent|%")


def say_whole(random: Random, code: str, number: int) -> str:
    if random.random() < 0.3:
        return random.choice([str(number), f"{number:,}".replace(",", "," if code == "en" else ".")])
    spelled = cldr.spoken_numbers(code, number)[0]
    if code == "en" and random.random() < 0.5:
        spelled = spelled.replace("hundred ", "hundred and ").replace("and thousand", "thousand")
        spelled = spelled.replace("and million", "million").replace("and billion", "billion")
        return "a" + spelled[3:] if spelled.startswith("one ") else spelled
    return random.choice([spelled, spelled.replace("-", " ")])


def draw_number(random: Random, code: str, is_signed: bool = True) -> tuple[Fraction, str]:
    """A number and its wording."""
    whole = random.randrange(2, random.choice([20, 100, 1000]))
    said = say_whole(random, code, whole)
    match random.choice(["whole", "whole", "large", "half", "decimal", "written", "millions", "negative"]):
        case "large":
            whole = random.randrange(10 ** random.randrange(4, 12))
            return Fraction(whole), say_whole(random, code, whole)
        case "half":
            return whole + Fraction(1, 2), random.choice(_AND_A_HALF[code]).format(said)
        case "decimal":
            digits = [random.randrange(10) for _ in range(random.randint(1, 3))]
            decimals = " ".join(cldr.spoken_numbers(code, digit)[0] for digit in digits)
            return Fraction(f"{whole}.{''.join(map(str, digits))}"), f"{said} {random.choice(_POINT[code])} {decimals}"
        case "written":
            written = f"{whole}.{random.randrange(100):02}"
            return Fraction(written), written if code == "en" else written.replace(".", ",")
        case "millions":
            return Fraction(whole * 10**6), f"{said} {_MILLIONS[code][0]}"
        case "negative" if is_signed:
            return Fraction(-whole), random.choice([f"-{whole}", f"{random.choice(_MINUS[code])} {said}"])
    return Fraction(whole), said


def draw_percent(random: Random, code: str) -> tuple[Fraction, str]:
    whole = random.randint(2, 100)
    return Fraction(whole), f"{say_whole(random, code, whole)} {random.choice(_PERCENT[code])}"


_OPERATORS = {
    "+": _by_language("plus|+", "plus|+", "plus", "más", "più", "plus"),
    "-": _by_language("minus|take away|-", "minus|weniger", "moins", "menos", "meno", "min"),
    "*": _by_language("times|multiplied by|x|*", "mal", "fois|multiplié par", "por", "per|×", "keer|maal"),
    "/": _by_language(
        "divided by|÷", "geteilt durch|durch", "divisé par", "entre|dividido por", "diviso", "gedeeld door"
    ),
}
_SQUARED = _by_language(
    "{} squared|{}²", "{} zum Quadrat", "{} au carré", "{} al cuadrado", "{} al quadrato", "{} kwadraat"
)
_OF = _by_language("of", "von", "de", "de", "di", "van")
_THEN_TIMES = _by_language(
    "{} and multiply it by {}|{}, then times {}",
    "{} und multipliziere das mit {}",
    "{} puis multiplie par {}",
    "{} y multiplícalo por {}",
    "{} e poi moltiplica per {}",
    "{} en vermenigvuldig dat met {}",
)
_UNITS = {
    "kilometer": _by_language("kilometres|km", "Kilometer|km", "kilomètres", "kilómetros", "chilometri", "kilometer"),
    "cup": _by_language("cups", "Tassen", "tasses", "tazas", "tazze", "kopjes"),
    "degree_Celsius": _by_language(
        "degrees Celsius|°C|centigrade", "Grad Celsius", "degrés Celsius", "grados centígrados", "°C", "graden Celsius"
    ),
    "meter ** 2": _by_language(
        "square metres|m²", "Quadratmeter", "mètres carrés", "metros cuadrados", "metri quadrati", "vierkante meter"
    ),
    "mile_per_hour": _by_language(
        "miles an hour|mph", "Meilen pro Stunde", "miles à l'heure", "millas por hora", "miglia all'ora", "mijl per uur"
    ),
}


def _draw_factor(random: Random, code: str) -> tuple[Fraction, str]:
    number, said = draw_number(random, code, is_signed=False)
    match random.choice(["plain", "plain", "plain", "squared", "percent"]):
        case "squared":
            return number**2, random.choice(_SQUARED[code]).format(said)
        case "percent":
            percent, share = draw_percent(random, code)
            return number * percent / 100, f"{share} {_OF[code][0]} {said}"
    return number, said


def draw_sum(random: Random, code: str) -> tuple[Fraction, str]:
    """A sum's result and its wording."""
    first, said = _draw_factor(random, code)
    addends = [first]
    for sign in random.choices([*_OPERATORS], k=random.randint(1, 3)):
        number, words = _draw_factor(random, code)
        if sign in "+-":
            addends.append(number if sign == "+" else -number)
        elif number:
            addends[-1] *= number if sign == "*" else 1 / number
        else:
            continue
        said += f" {random.choice(_OPERATORS[sign][code])} {words}"
    times = random.choice([1, 1, 1, random.randint(2, 99)])
    said = said if times == 1 else random.choice(_THEN_TIMES[code]).format(said, say_whole(random, code, times))
    return sum(addends) * times, said


def draw_quantity(random: Random, code: str) -> tuple[Quantity, str]:
    (amount, said), unit = draw_number(random, code), random.choice([*_UNITS])
    return Quantity(amount, unit), f"{said} {random.choice(_UNITS[unit][code])}"
