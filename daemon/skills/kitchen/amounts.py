"""Rounds an amount to what a cook can measure, and says it as a cook would: "1 and a half cups and 2 tablespoons"."""

from collections.abc import Iterator
from fractions import Fraction

from wakeful.daemon.skills.calculator.wording import rounded, say_fraction, say_number, say_quantity, say_unit
from wakeful.daemon.skills.kitchen.measures import STICK
from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.models.entities.quantities import Quantity

Amount = list[Quantity]  # its parts, the largest unit first

_HALF, _QUARTERS = Fraction(1, 2), [Fraction(count, 4) for count in range(4)]
_TEASPOONS = {"cup": 48, STICK: 24, "tablespoon": 3, "teaspoon": 1}
# The parts of each unit that a set of measures has.
_MARKS = {
    "cup": [*_QUARTERS, Fraction(1, 3), Fraction(2, 3)],
    STICK: _QUARTERS,
    "tablespoon": [Fraction(0), _HALF],
    "teaspoon": [*_QUARTERS, Fraction(1, 8), Fraction(3, 8)],
}
_SMALLER = {"cup": "tablespoon", STICK: "tablespoon", "tablespoon": "teaspoon"}
_HALVES = {"cup": "half a cup", STICK: "half a stick", "tablespoon": "half a tablespoon", "teaspoon": "half a teaspoon"}
_IN_WORDS = {Fraction(2, 3): "two thirds", Fraction(3, 4): "three quarters", Fraction(3, 8): "three eighths"}
_NEAR_ENOUGH = Fraction(1, 25)
_COARSE_FROM, _COARSE_STEPS = 150, {"gram": 5, "milliliter": 10}


def _marks_near(amount: Fraction, unit: str) -> list[Fraction]:
    """The nearest first."""
    marks = (whole + mark for whole in range(int(amount), int(amount) + 2) for mark in _MARKS[unit])
    return sorted(filter(None, marks), key=lambda mark: abs(mark - amount))


def _ways(amount: Fraction, unit: str) -> Iterator[Amount]:
    """To measure about so much, the simplest first."""
    marks = _marks_near(amount, unit)
    yield [Quantity(marks[0], unit)]
    if not (smaller := _SMALLER.get(unit)):
        return
    count = Fraction(_TEASPOONS[unit], _TEASPOONS[smaller])
    if amount < (Fraction(1, 4) if unit == "cup" else 1) or (amount < _HALF and (amount * count).denominator == 1):
        yield from _ways(amount * count, smaller)
        return
    below = [mark for mark in marks if mark < amount and (unit == "cup" or mark.denominator == 1)]
    for mark in below[:2]:
        if rest := round((amount - mark) * count):
            yield [Quantity(mark, unit), Quantity(Fraction(rest), smaller)]


def for_a_cook(amount: Fraction, unit: str) -> tuple[Amount, bool]:
    """The amount to say, and whether it is exact."""
    if unit not in _TEASPOONS or amount * _TEASPOONS[unit] < Fraction(1, 10):
        step = Fraction(_COARSE_STEPS.get(unit, 1) if amount >= _COARSE_FROM else 1)
        step = step if amount >= (4 if unit in _COARSE_STEPS else 20) else Fraction(1, 10)
        is_short = amount < _HALF or ((amount * 4).denominator == 1 and (amount < 4 or unit not in _COARSE_STEPS))
        near = Fraction(rounded(amount, 2)) if is_short else int(amount / step + _HALF) * step
        return [Quantity(near, unit)], near == amount

    def error(way: Amount) -> Fraction:
        return abs(sum(part.amount * _TEASPOONS[part.unit] for part in way) / (amount * _TEASPOONS[unit]) - 1)

    best = min(_ways(amount, unit), key=lambda way: max(error(way), _NEAR_ENOUGH) if error(way) else 0)
    return best, not error(best)


def say_measure(quantity: Quantity) -> Wording:
    amount, unit = quantity.amount, quantity.unit
    if unit not in _TEASPOONS:
        return say_quantity(quantity)
    one, many = (Wording("stick"), Wording("sticks")) if unit == STICK else (say_unit(unit, True), say_unit(unit))
    whole, part = divmod(amount, 1)
    if part == _HALF:
        return Wording("{whole} and a half {units}", whole=whole, units=many) if whole else Wording(_HALVES[unit])
    if not (fraction := Wording(_IN_WORDS[part]) if part in _IN_WORDS else say_fraction(part)):
        return joined([say_number(rounded(amount, 2)), one if amount == 1 else many])
    if whole:
        return Wording("{whole} and {fraction} {units}", whole=whole, fraction=fraction, units=many)
    return Wording("{fraction} of a {unit}", fraction=fraction, unit=one)


def say_for_a_cook(amount: Fraction, unit: str) -> tuple[Wording, bool]:
    """The words, and whether they are exact. A fraction that no cup is marked with is said beside its spoons."""
    parts, is_exact = for_a_cook(amount, unit)
    said = joined([Listed([*map(say_measure, parts)])])
    if unit == "cup" and is_exact and parts != [whole := Quantity(amount, unit)] and say_fraction(amount % 1):
        return Wording("{a}, or {b}", a=say_measure(whole), b=said), True
    return said, is_exact
