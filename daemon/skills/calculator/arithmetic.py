"""Works out a sum exactly where it can, and refuses one that is too large before it spends any time on it."""

import math
from collections.abc import Callable
from fractions import Fraction

from wakeful.models.entities.sums import CURRENCIES, Expression, Operation

MAX_EXPONENT = 100  # no number along the way may reach ten to this power
_MAX_FACTORIAL = 69
_MAX_EXACT_BITS = 2_000  # a longer fraction is rounded, so that a chain of steps stays cheap


class NoResultError(Exception):
    """The sum has no answer that can be given. Its text is what to say."""


def _too_large() -> NoResultError:
    return NoResultError("That number is too large for me.")


def _undefined() -> NoResultError:
    return NoResultError("That has no answer in real numbers.")


def _from_float(value: float) -> Fraction:
    """The value as a fraction, without the last digits, which are rounding errors: the sine of 30 degrees is a half."""
    return Fraction(f"{value:.14g}")


def _log10(value: Fraction) -> float:
    return math.log10(abs(value.numerator)) - math.log10(value.denominator)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if base and float(exponent) * _log10(base) >= MAX_EXPONENT:
        raise _too_large()
    if base and float(exponent) * _log10(base) <= -MAX_EXPONENT:
        raise NoResultError("That number is too small for me.")
    bits = base.numerator.bit_length() + base.denominator.bit_length()
    if exponent.denominator == 1 and abs(exponent) * bits <= _MAX_EXACT_BITS:
        return base**exponent.numerator
    if base < 0 and exponent.denominator % 2 == 0:
        raise _undefined()
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if abs(base) != 1 and abs(abs(base) - 1) < 1e-6:  # a float would round such a base to 1
        return sign * _from_float(math.exp(float(exponent) * math.log1p(abs(base) - 1)))
    return sign * _from_float(float(abs(base)) ** float(exponent))


def _factorial(value: Fraction) -> Fraction:
    if value > _MAX_FACTORIAL:
        raise _too_large()
    if value < 0 or value.denominator != 1:
        raise NoResultError("A factorial needs a whole number that is not negative.")
    return Fraction(math.factorial(value.numerator))


def _of_degrees(function: Callable[[float], float]) -> Callable[[Fraction], Fraction]:
    return lambda degrees: _from_float(round(function(math.radians(degrees % 360)), 14))


def _tangent(degrees: Fraction) -> Fraction:
    if degrees % 180 == 90:
        raise _undefined()
    return _of_degrees(math.tan)(degrees)


_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "plus": lambda a, b: a + b,
    "minus": lambda a, b: a - b,
    "times": lambda a, b: a * b,
    "divided by": lambda a, b: a / b,
    "over": lambda a, b: a / b,
    "difference": lambda a, b: abs(a - b),
    "share of": lambda a, b: a * b,
    "half": lambda a: a / 2,
    "double": lambda a: a * 2,
    "triple": lambda a: a * 3,
    "modulo": lambda a, b: a % b,
    "power": _power,
    "root": lambda degree, a: _power(a, 1 / degree),
    "square root": lambda a: _power(a, Fraction(1, 2)),
    "cube root": lambda a: _power(a, Fraction(1, 3)),
    "squared": lambda a: a * a,
    "cubed": lambda a: a * a * a,
    "factorial": _factorial,
    "negative": lambda a: -a,
    **dict.fromkeys(("brackets", *CURRENCIES), lambda a: a),
    "percent": lambda a: a / 100,
    "percent of": lambda a, b: a * b / 100,
    "percent off": lambda a, b: b - a * b / 100,
    "plus percent": lambda a, b: a + a * b / 100,
    "minus percent": lambda a, b: a - a * b / 100,
    "as percentage": lambda a, b: 100 * a / b,
    "average": lambda *values: sum(values, Fraction(0)) / len(values),
    "sine": _of_degrees(math.sin),
    "cosine": _of_degrees(math.cos),
    "tangent": _tangent,
    "logarithm": lambda a: _from_float(math.log10(a)),
    "natural logarithm": lambda a: _from_float(math.log(a)),
    "pi": lambda: Fraction(math.pi),
}


def with_percentage(operation: Operation) -> Operation:
    """Reads percentages as a pocket calculator does: 80 plus 15 percent is 92, but 10 percent plus 5 percent is 15
    percent.
    """
    match operation:
        case Operation("plus" | "minus", (first, Operation("percent", (share,)))) if (
            getattr(first, "name", "") != "percent"
        ):
            return Operation(f"{operation.name} percent", (first, share))
    return operation


def evaluate(expression: Expression) -> Fraction:
    if isinstance(expression, Fraction):
        value = expression
    else:
        expression = with_percentage(expression)
        try:
            value = _OPERATIONS[expression.name](*map(evaluate, expression.operands))
        except ZeroDivisionError:
            raise NoResultError("I can't divide by zero.") from None
        except OverflowError:
            raise _too_large() from None
        except ValueError:
            raise _undefined() from None
    if abs(value) >= 10**MAX_EXPONENT:
        raise _too_large()
    if value and abs(value) * 10**MAX_EXPONENT <= 1:
        raise NoResultError("That number is too small for me.")
    return value if value.denominator.bit_length() <= _MAX_EXACT_BITS else _from_float(float(value))
