"""Says a sum or a quantity back, so that the user can tell whether it was heard right."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.models.languages.en.quantities import unit_names
from wakeful.models.languages.en.sums import Expression

_EXACT_DIGITS = 15  # a voice reads no longer number well
_EXACT_DECIMALS = 6
_PATTERNS = {
    "plus": "{a} plus {b}",
    "minus": "{a} minus {b}",
    "times": "{a} times {b}",
    "divided by": "{a} divided by {b}",
    "modulo": "the remainder of {a} divided by {b}",
    "power": "{a} to the power of {b}",
    "root": "root {a} of {b}",
    "square root": "the square root of {a}",
    "cube root": "the cube root of {a}",
    "squared": "{a} squared",
    "cubed": "{a} cubed",
    "factorial": "{a} factorial",
    "negative": "minus {a}",
    "brackets": "({a})",
    "percent": "{a} percent",
    "percent of": "{a} percent of {b}",
    "percent off": "{a} percent off {b}",
    "plus percent": "{a} plus {b} percent",
    "minus percent": "{a} minus {b} percent",
    "as percentage": "{a} out of {b}",
    "sine": "the sine of {a} degrees",
    "cosine": "the cosine of {a} degrees",
    "tangent": "the tangent of {a} degrees",
    "logarithm": "the logarithm of {a}",
    "natural logarithm": "the natural logarithm of {a}",
    "pi": "pi",
}


def rounded(value: Fraction, decimals: int = 4) -> Decimal:
    """The number to say. A short one stays exact, and a small one keeps three digits."""
    exact = Context(200).divide(value.numerator, value.denominator)
    if exact.adjusted() >= _EXACT_DIGITS or (value and exact.adjusted() < -_EXACT_DECIMALS):
        return Context(5, ROUND_HALF_UP).plus(exact)
    if (value * 10 ** (_EXACT_DECIMALS if decimals > 2 else 3)).denominator == 1:
        return exact
    places = max(decimals, 2 - exact.adjusted())
    return exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(200))


def say_number(value: Decimal) -> Wording | str:
    if value < 0:
        return Wording("minus {a}", a=say_number(value.copy_abs()))
    if value and not -_EXACT_DECIMALS <= value.adjusted() < _EXACT_DIGITS:
        digits, exponent = value.scaleb(-value.adjusted()), Decimal(value.adjusted())
        return Wording("{a} times ten to the power of {b}", a=say_number(digits), b=say_number(exponent))
    whole, _, fraction = f"{value.copy_abs():f}".partition(".")
    fraction = fraction.rstrip("0")
    return Wording("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def say_amount(value: Fraction) -> Wording | str:
    """As it was said: a third stays a third."""
    if value.denominator in (3, 6, 7, 9, 11, 12):
        return Wording("{a} over {b}", a=value.numerator, b=value.denominator)
    return say_number(rounded(value))


def say_expression(expression: Expression) -> Wording | str:
    if isinstance(expression, Fraction):
        return say_amount(expression)
    parts = [*map(say_expression, expression.operands)]
    if expression.name == "average":
        return Wording("the average of {a}", a=Listed(parts))
    return Wording(_PATTERNS[expression.name], **dict(zip("ab", parts, strict=False)))


def say_unit(unit: str, is_one: bool = False) -> Wording:
    return Wording(unit_names()[unit][0 if is_one else 1])


def say_quantity(amount: Wording | str, unit: str) -> Wording:
    return joined([amount, say_unit(unit, amount == "1")])
