"""Sums, as trees that keep how they were said: "a third of 250", "take two plus three and double it".

The words only choose among named operations, and none is run as code. The kinds follow the precedence that is taught
at school: an `atom` is part of a `factor`, and operators join factors into `terms`. A `chain` is one
`single_sum` or several. Skills take a `sum`, which stands alone, or a `further_sum`, which needs the previous result.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.entities.numbers import Slashed
from wakeful.models.languages.numerals import MOST_DIGITS
from wakeful.models.languages.words import Word

CURRENCIES = ("dollars", "euros", "pounds")
_MOST_PARTS = 41  # numbers and operations. It bounds the work on a long row of them.
# "Over" binds tightest, so that "1/2 divided by 1/4" is 2.
_PRECEDENCE = {"plus": 1, "minus": 1, "times": 2, "divided by": 2, "modulo": 2, "over": 3}


@dataclass(frozen=True, slots=True)
class Operation:
    name: str  # such as "plus" or "square root". "last" stands for the previous result.
    operands: tuple["Expression", ...] = ()
    size: int = field(init=False, repr=False)  # how many numbers and operations it holds
    names: frozenset[str] = field(init=False, repr=False)  # of those operations
    _hash: int = field(init=False, repr=False)  # the chart hashes a tree many times

    def __post_init__(self) -> None:
        inner = [one for one in self.operands if isinstance(one, Operation)]
        object.__setattr__(self, "size", 1 + len(self.operands) + sum(one.size - 1 for one in inner))
        object.__setattr__(self, "names", frozenset([self.name]).union(*(one.names for one in inner)))
        object.__setattr__(self, "_hash", hash((self.name, self.operands)))

    def __hash__(self) -> int:
        return self._hash

    def numbers(self) -> Iterator[Fraction]:
        for one in self.operands:
            yield from one.numbers() if isinstance(one, Operation) else [one]

    def after(self, last: "Expression") -> "Expression":
        """The same sum with `last` in the place of the previous result."""
        if self == LAST:
            return _enclosed(last)
        return Operation(
            self.name, tuple(one.after(last) if isinstance(one, Operation) else one for one in self.operands)
        )


Expression = Fraction | Operation
LAST = Operation("last")


def _operation(name: str, *operands: Expression | int | None) -> Operation | None:
    made = Operation(name, tuple(Fraction(one) if isinstance(one, int) else one for one in operands if one is not None))
    return made if made.size <= _MOST_PARTS and len(made.names.intersection(CURRENCIES)) < 2 else None


def _precedence(part: Expression) -> int:
    return _PRECEDENCE.get(part.name, 9) if isinstance(part, Operation) else 9


def _enclosed(part: Expression, precedence: int = 9) -> Expression:
    """The part in brackets, if its operator binds less tightly than `precedence`."""
    return Operation("brackets", (part,)) if _precedence(part) < precedence else part


@finds
def _factorials(_: str, words: Sequence[Word], __: Setting) -> Iterator[Entity]:
    """The "!" that ends a request is no factorial."""
    return (Entity("suffix", at, at + 1, "factorial") for at, word in enumerate(words[:-1]) if word.text == "!")


@builds("atom")
def operand(_: Setting, number: Fraction) -> Fraction | None:
    """A minus and a slash are read as operators, or "-2²" and "6/2/3" would each have two meanings."""
    return None if number < 0 or isinstance(number, Slashed) else number


@builds("atom")
def long_operand(_: Setting, digits: str) -> Fraction | None:
    """What is too long to be a `number`. The calculator can then say so."""
    return Fraction(digits) if MOST_DIGITS < len(digits) < 1000 else None


@builds("atom")
def bracketed(_: Setting, a: Expression, **_brackets: str) -> Operation | None:
    return _operation("brackets", a)


@builds("atom")
def marked_atom(_: Setting, name: str, a: Expression | None = None) -> Operation | None:
    return None if isinstance(a, Fraction) and a < 0 else _operation(name, a)


@builds("of_that")
def of_that(_: Setting) -> Operation:
    """One word for "of the previous result", such as the German "davon"."""
    return LAST


@builds("factor")
def applied(_: Setting, name: str, a: Expression | int, b: Expression | int | None = None) -> Operation | None:
    if isinstance(a, Fraction) and (a < 0 or (name == "share of" and a.denominator == 1)):
        return None
    return _operation(name, a, b)


@builds("terms")
def joined(setting: Setting, a: Expression, name: str, b: Expression) -> Operation | None:
    """An operator that binds tighter than the one before it takes only the end of `a`."""
    if isinstance(a, Operation) and _precedence(a) < _PRECEDENCE[name]:
        end = joined(setting, a.operands[1], name, b)
        return end and _operation(a.name, a.operands[0], end)
    return _operation(name, a, b)


@builds("sequel")
def sequel(setting: Setting, name: str, b: Expression, a: Operation = LAST) -> Operation | None:
    """Goes on from the previous result, as "times two" does. "Minus 5 plus 3" starts afresh."""
    is_sign = (a.name == "minus" and a.operands[0] == LAST) or (a == LAST and name == "minus" and whole_sum(setting, b))
    return None if is_sign else joined(setting, a, name, b)


@builds("series")
def series(_: Setting, b: Expression, a: Expression | None = None, rest: Operation | None = None) -> Operation | None:
    return _operation("series", a, *(rest.operands if rest else ()), b)


@builds("single_sum")
def whole_sum(_: Setting, a: Expression) -> Operation | None:
    """A number alone is no sum, even with a sign, a currency or "percent"."""
    return (
        a if isinstance(a, Operation) and a.names - {"negative", "percent", "brackets", "last", *CURRENCIES} else None
    )


@builds("single_sum")
def ordered(_: Setting, name: str, b: Expression, a: Expression = LAST) -> Operation | None:
    """A wording that names the operation first, such as "subtract 4 from 8"."""
    precedence = _PRECEDENCE.get(name, 9)
    return _operation(name, _enclosed(a, precedence), _enclosed(b, precedence + (name != "plus" and precedence < 9)))


@builds("single_sum")
def of_series(setting: Setting, name: str, series: Operation) -> Expression | None:
    if name == "average":
        return _operation(name, *series.operands)
    total: Expression | None = series.operands[0]
    for one in series.operands[1:]:
        total = None if total is None else ordered(setting, name, one, total)
    return total


@builds("single_sum")
def addition(_: Setting, a: Expression) -> Expression | None:
    """The expression if it is an addition, as in "the sum of 3 plus 5"."""
    return a if _precedence(a) == _PRECEDENCE["plus"] else None


@builds("single_sum")
def remainder(_: Setting, a: Operation) -> Operation | None:
    return Operation("modulo", a.operands) if a.name in ("divided by", "over") else None


@builds("chain")
def chained(_: Setting, a: Expression, then: Operation) -> Operation | None:
    """Applies a second step to a first result, as in "take five and divide it by three"."""
    if "last" not in then.names or a == LAST or then.size + getattr(a, "size", 1) > _MOST_PARTS:
        return None
    made = then.after(a)
    assert isinstance(made, Operation)
    return _operation(made.name, *made.operands)


@builds("sum")
def sum_alone(_: Setting, chain: Operation) -> Operation | None:
    return None if "last" in chain.names else chain


@builds("further_sum")
def sum_on_last(_: Setting, chain: Operation) -> Operation | None:
    return chain if "last" in chain.names else None
