"""Draws numbers, sums and quantities, and words each in one of many ways. Tests and benchmarks want the values back.

The wordings are model-written, apart from the numerals, which are CLDR's.
"""

from fractions import Fraction
from random import Random

from wakeful.models.languages import cldr

CODES = ("en", "de", "fr", "es", "it", "nl")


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
