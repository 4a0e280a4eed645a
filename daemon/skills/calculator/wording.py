"""Says a sum or a quantity back, so that the user can tell whether it was heard right."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from wakeful.daemon.skills.calculator.arithmetic import with_percentage
from wakeful.daemon.wording import Listed, UnitName, Wording, joined
from wakeful.models.entities.quantities import UNITS, Quantity
from wakeful.models.entities.sums import Expression

_EXACT_DIGITS = 15  # a voice reads no longer number well
_EXACT_DECIMALS = 6
_LARGEST_DENOMINATOR = 12  # that is said as a fraction
_PARTS = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 6: "a sixth", 8: "an eighth", 10: "a tenth"}
# Where CLDR's English name is clumsy, or does not tell which size is meant.
_OWN_NAMES = {
    "pint": "US pint", "quart": "US quart", "gallon": "US gallon", "short_ton": "US ton", "metric_ton": "tonne",
    "stone": "stone", "psi": "psi",
}  # fmt: skip
_PATTERNS = {
    "plus": "{a} plus {b}",
    "minus": "{a} minus {b}",
    "times": "{a} times {b}",
    "divided by": "{a} divided by {b}",
    "over": "{a} over {b}",
    "difference": "the difference between {a} and {b}",
    "share of": "{a} of {b}",
    "half": "half of {a}",
    "double": "twice {a}",
    "triple": "3 times {a}",
    "dollars": "{a} dollars",
    "euros": "{a} euros",
    "pounds": "{a} pounds",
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


def say_fraction(value: Fraction) -> Wording | None:
    if not (0 < value < 1 and (part := _PARTS.get(value.denominator))):
        return None
    return Wording(part) if value.numerator == 1 else Wording(f"{{count}} {part.split()[-1]}s", count=value.numerator)


def say_amount(value: Fraction) -> Wording | str:
    """Words for an amount, in decimals where those are exact. A third stays a third."""
    if (number := rounded(value)) == value or value.denominator > _LARGEST_DENOMINATOR:
        return say_number(number)
    if value < 0:
        return Wording("minus {a}", a=say_amount(-value))
    if not (fraction := say_fraction(value % 1)):
        return Wording("{a} over {b}", a=value.numerator, b=value.denominator)
    return Wording("{a} and {fraction}", a=int(value), fraction=fraction) if value > 1 else fraction


def say_expression(expression: Expression) -> Wording | str:
    if isinstance(expression, Fraction):
        return say_amount(expression)
    expression = with_percentage(expression)
    parts, first = [*map(say_expression, expression.operands)], next(iter(expression.operands), None)
    if expression.name == "average":
        return Wording("the average of {a}", a=Listed(parts))
    if expression.name == "share of" and isinstance(first, Fraction):
        parts[0] = say_fraction(first) or parts[0]
    return Wording(_PATTERNS[expression.name], **dict(zip("ab", parts, strict=False)))


def say_unit(unit: str, is_one: bool = False) -> UnitName:
    from babel.units import format_unit

    english = format_unit(1 if is_one else 2, UNITS[unit], locale="en")[2:].replace("-", " ")
    if own := _OWN_NAMES.get(unit) or (unit.startswith("imperial_") and unit.replace("_", " ")):
        english = own if is_one or unit in ("stone", "psi") else f"{own}s"
    return UnitName(english, UNITS[unit], is_one)


def say_result(number: Decimal, unit: str) -> Wording:
    return joined([say_number(number), say_unit(unit, number == 1)])


def say_quantity(quantity: Quantity) -> Wording:
    """Words for a quantity, in the units in which it was said: "5 feet 2 inches"."""
    amount, unit = quantity.amount, quantity.unit
    if rounded(amount) != amount and (fraction := say_fraction(amount)):
        return Wording("{a} of {b}", a=fraction, b=say_result(Decimal(1), unit))
    return joined([joined([say_amount(count), say_unit(one, count == 1)]) for count, one in quantity.parts])
