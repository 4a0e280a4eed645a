"""Reads a sum out of English. The words only ever choose among a fixed set of operations: none is run as code."""

import re
from dataclasses import dataclass
from fractions import Fraction

from wakeful.models.languages.en.exact_numbers import ordinal, read_number, split_words, written_fraction

MAX_TOKENS = 80  # numbers and operators, which also bounds the depth of the parser's recursion

_PHRASES = {
    "plus": "plus, +, added to",
    "minus": "minus, -, take away, less, negative",
    "times": "times, *, ×, ·, x, multiplied by, multiplied with, times by, multiply by, lots of",
    "divided by": "divided by, /, ÷, over, divide by, is divided by, split by, shared by, divided between",
    "modulo": "modulo, mod",
    "power": "^, **, to the power of, to the power, power of, raised to the power of, raised to",
    "percent": "percent, %, per cent, percents, percentages",
    "square root": "square root, √, sqrt, root",
    "cube root": "cube root, cubed root, cubic root, ∛",
    "sine": "sine, sin",
    "cosine": "cosine, cos",
    "tangent": "tangent, tan",
    "logarithm": "logarithm, log",
    "natural logarithm": "natural logarithm, natural log, ln",
    "double": "double, twice",
    "pi": "pi, π",
    "(": "(, open bracket, open parenthesis",
    ")": "), close bracket, close parenthesis",
    "sum": "sum, total, add up, add together",
    "average": "average, mean",
    "subtract": "subtract, subtracting, deduct",
    "percentage": "percentage, what percent, what percentage, how many percent, as a percent, as a percentage",
    "that": "that, it, the last answer, the last result",
}
_MEANINGS = {tuple(split_words(one)): name for name, phrases in _PHRASES.items() for one in phrases.split(", ")}
_FUNCTIONS = ("square root", "cube root", "sine", "cosine", "tangent", "logarithm", "natural logarithm")
_SUFFIXES = ("squared", "cubed", "factorial")
# Words that say nothing about the sum. Any other word makes the request something else: "what is Disney plus".
_IDLE = re.compile(
    r"what|what's|whats|is|are|does|do|did|would|will|be|the|an?|how|much|many|i|you|we|me|us|can|could|please|tell"
    r"|give|find|figure|work|out|know|want|need|like|calculate|compute|solve|evaluate|resolve|equals?|makes?|get|then"
    r"|answer|result|results|solution|value|equation|problem|math|maths|this|for|when|if|now|about|numbers?"
    r"|degrees?|dollars?|euros?|pounds?|together|remaining|left|after|there|available|hey|ok|okay|so|[?=$€£°:;\"'.]"
)

Token = str | Fraction | int  # an int is an ordinal


@dataclass(frozen=True)
class Operation:
    name: str  # such as "plus" or "square root"
    operands: tuple["Expression", ...]


Expression = Fraction | Operation


class _NoSumError(Exception): ...


def _tokens(text: str) -> list[Token]:
    words = split_words(re.sub(r"(?i)\bthe two numbers\b|\bequal to\b|\b(?:want|like|need|how) to\b", " ", text))
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        size = next((size for size in range(5, 0, -1) if tuple(words[at : at + size]) in _MEANINGS), 0)
        is_root = words[at + 1 : at + 2] == ["root"] or words[at - 2 : at] == ["to", "the"]
        if is_root and (rank := ordinal(words[at])):
            tokens.append(rank)
            at += 1
        elif size:
            tokens.append(_MEANINGS[tuple(words[at : at + size])])
            at += size
        elif found := (words[at + 3 : at + 4] == ["of"] and written_fraction(words, at)) or read_number(words, at):
            tokens.append(found[0])
            at = found[1]
        else:
            tokens += [] if _IDLE.fullmatch(words[at]) else [words[at]]
            at += 1
    while tokens and tokens[0] in ("of", "to", ",", "and"):
        del tokens[0]
    while tokens and tokens[-1] in (",", "to", "!"):
        del tokens[-1]
    return tokens


class _Parser:
    """Recursive descent, with the precedence that is taught at school."""

    def __init__(self, tokens: list[Token], last: Fraction | None) -> None:
        self._tokens, self._at, self._last = tokens, 0, last

    def _next(self) -> Token | None:
        return self._tokens[self._at] if self._at < len(self._tokens) else None

    def _take(self, *wanted: str) -> str | None:
        token = self._next()
        if not (isinstance(token, str) and token in wanted):
            return None
        self._at += 1
        return token

    def _need(self, *wanted: str) -> str:
        if not (token := self._take(*wanted)):
            raise _NoSumError
        return token

    def _atom(self) -> Expression:
        token = self._next()
        self._at += 1
        match token:
            case Fraction():
                if token.denominator > 1 and self._take("of"):  # "two thirds of nine"
                    return Operation("times", (token, self._signed()))
                return token
            case int():
                self._need("square root")
                self._take("of")
                return Operation("root", (Fraction(token), self._signed()))
            case "(":
                inner = self._sum()
                self._need(")")
                return Operation("brackets", (inner,))
            case "pi":
                return Operation("pi", ())
            case "that" if self._last is not None:
                return self._last
            case "double" | "triple":
                self._take("of")
                return Operation("times", (Fraction(2 if token == "double" else 3), self._signed()))
            case "square" | "cube" | "factorial":
                self._take("of")
                return Operation({"square": "squared", "cube": "cubed"}.get(token, token), (self._signed(),))
            case str() if token in _FUNCTIONS:
                self._take("of")
                return Operation(token, (self._signed(),))
        raise _NoSumError

    def _power(self) -> Expression:
        value = self._atom()
        while suffix := self._take(*_SUFFIXES, "!"):
            value = Operation("factorial" if suffix == "!" else suffix, (value,))
        if self._take("percent"):
            joint = self._take("of", "off", "on")
            self._take("of")
            if not joint:
                return Operation("percent", (value,))
            return Operation("percent off" if joint == "off" else "percent of", (value, self._signed()))
        following = self._tokens[self._at + 1 : self._at + 2]
        if self._next() in ("to", "power") and following and isinstance(rank := following[0], int):
            self._at += 2  # "two to the tenth power"
            self._take("power")
            return Operation("power", (value, Fraction(rank)))
        return Operation("power", (value, self._signed())) if self._take("power") else value

    def _signed(self) -> Expression:
        return Operation("negative", (self._signed(),)) if self._take("minus") else self._power()

    def _product(self, value: Expression | None = None) -> Expression:
        value = self._signed() if value is None else value
        while name := self._take("times", "divided by", "modulo"):
            value = Operation(name, (value, self._signed()))
        return value

    def _sum(self, value: Expression | None = None) -> Expression:
        value = self._product(value)
        while name := self._take("plus", "minus"):
            value = _added(name, value, self._product())
        return value

    def _series(self) -> list[Expression]:
        self._take("of")
        values = [self._sum()]
        while self._take("and", ",", "to", "with") or isinstance(self._next(), Fraction):
            self._take("and")
            values.append(self._sum())
        return values

    def _pair(self, *joints: str) -> tuple[Expression, Expression]:
        first = self._sum()
        self._need(*joints)
        self._take("and")
        return first, self._sum()

    def _order(self) -> Expression | None:
        """The wordings that open with the operation: "subtract 4 from 8", "the product of 3 and 5"."""
        name = self._take("sum", "add", "product", "average", "difference", "multiply", "divide", "remainder")
        name = name or self._take("subtract", "take", "percentage")
        if name in ("sum", "add", "product", "average"):
            first, *others = self._series()
            if name == "average":
                return Operation(name, (first, *others))
            for other in others:
                first = Operation("times" if name == "product" else "plus", (_whole(first, name), _whole(other, name)))
            return first
        if name == "difference":
            self._need("between", "of")
            return Operation("minus", tuple(map(_whole, self._pair("and"))))
        if name in ("subtract", "take"):
            taken = self._sum()
            if name == "take" and not self._take("from", "off"):
                return taken  # "take five and divide it by three"
            self._take("from", "of")
            return _added("minus", self._sum(), _whole(taken))
        if name in ("multiply", "divide"):
            pair = tuple(map(_whole, self._pair("by", "and", "with", "between")))
            return Operation("times" if name == "multiply" else "divided by", pair)
        if name == "remainder":
            self._take("of")
            division = self._order() or self._sum()
            if isinstance(division, Operation) and division.name == "divided by":
                return Operation("modulo", division.operands)
            raise _NoSumError
        if name == "percentage":  # "what percent of 80 is 12", "what percentage is 12 of 80"
            if self._take("of"):
                whole = self._signed()
                return Operation("as percentage", (self._signed(), whole))
            part = self._signed()
            self._need("of")
            return Operation("as percentage", (part, self._signed()))
        return None

    def _then(self, value: Expression) -> Expression:
        """One more step on the result so far: "and divide it by three", "times two"."""
        if not (name := self._take("add", "subtract", "multiply", "divide", "double", "halve", "square")):
            longer = self._sum(_whole(value))
            if not isinstance(longer, Operation) or longer == _whole(value):
                raise _NoSumError
            return longer
        self._take("that")
        if name == "square":
            return Operation("squared", (_whole(value),))
        if name in ("double", "halve"):
            return Operation("times" if name == "double" else "divided by", (_whole(value), Fraction(2)))
        if name in ("multiply", "divide"):
            self._need("by", "with", "between")
            return Operation("times" if name == "multiply" else "divided by", (_whole(value), self._signed()))
        other = self._product()
        if self._take("to", "from"):
            self._need("that")
        return _added("plus" if name == "add" else "minus", value, other)

    def whole(self, is_next_step: bool) -> Expression:
        value = self._then(self._last) if is_next_step and self._last is not None else self._order() or self._sum()
        if self._take("percentage"):  # "12 is what percent of 80"
            self._need("of")
            value = Operation("as percentage", (value, self._signed()))
        while self._next() is not None:
            self._take(",")
            self._take("and")
            value = self._then(value)
        return value


def _whole(value: Expression, inside: str = "product") -> Expression:
    """In brackets, where saying it as a part of a longer sum would change its meaning."""
    is_sum = isinstance(value, Operation) and value.name in ("plus", "minus", "plus percent", "minus percent")
    return Operation("brackets", (value,)) if is_sum and inside == "product" else value


def _added(name: str, value: Expression, other: Expression) -> Operation:
    """As on a pocket calculator, 80 plus 15 percent is 92."""
    if isinstance(other, Operation) and other.name == "percent":
        return Operation(f"{name} percent", (value, other.operands[0]))
    return Operation(name, (value, other))


def _parsed(tokens: list[Token], last: Fraction | None, is_next_step: bool) -> Operation | None:
    try:
        found = _Parser(tokens, last).whole(is_next_step)
    except _NoSumError:
        return None
    if not isinstance(found, Operation):
        return None
    is_only_a_number = found.name in ("negative", "percent", "average") and all(
        isinstance(one, Fraction) for one in found.operands
    )
    return None if is_only_a_number and len(found.operands) == 1 else found


def is_too_long(text: str) -> bool:
    return len(_tokens(text)) > MAX_TOKENS or bool(re.search(r"[\d,]{31}", text))


def read_sum(text: str, last: Fraction | None = None) -> Operation | None:
    """None unless all of the text is a sum. `last` is the previous result, which "that" and "times two" refer to."""
    tokens = _tokens(text)
    if len(tokens) > MAX_TOKENS:
        return None
    has_own_sign = tokens[:1] == ["minus"] and len(tokens) > 2  # "minus 5 plus 3" starts afresh
    next_step = _parsed(tokens, last, True) if last is not None and not has_own_sign else None
    found = next_step or _parsed(tokens, last, False)
    if not found and tokens[:1] in (["sum"], ["add"], ["product"], ["difference"], ["average"]):
        # "The sum of a hundred and five" has two numbers.
        spread = re.sub(r"(?i)\b(hundred|thousand) and\b", r"\1 and and", text, count=1)
        return _parsed(_tokens(spread), last, False)
    return found
