"""Text as plain words and numbers, each still knowing where it was written."""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.languages.interface import Token, language

_TOKEN = re.compile(r"(?<![\w-])-\d+(?:\.\d+)?|\d+(?:[:.,/]\d+)*|[^\W\d_]+(?:['’`´][^\W\d_]+)*|[%°,;?]|[.!](?=\s+\w)")
_CONTRACTED = {"n't": "not", "'re": "are", "'m": "am", "'d": "would", "'ll": "will", "'ve": "have"}
_WRITTEN_OUT = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "let's": "let us", "lets": "let us", "whats": "what is", "hows": "how is", "im": "i am", "gimme": "give me",
    "wanna": "want to", "o'clock": "oclock", "pls": "please", "1/2": "half", "u": "you", ";": ",", ".": ",", "!": ",",
    **{f"{one}'s": f"{one} is" for one in ("what", "how", "it", "that", "who", "where", "when", "there", "he", "she")},
    **{f"{word}nt": f"{word} not" for word in ("do", "does", "did", "is", "are", "was", "should", "would", "could")},
}  # fmt: skip
_SMALLER_UNIT = {"hour": "minute", "minute": "second"}


def fold(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower().replace("`", "'")
    letters = unicodedata.normalize("NFKD", re.sub("[’`´]", "'", text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _written_out(word: str) -> list[str]:
    if word in _WRITTEN_OUT:
        return _WRITTEN_OUT[word].split()
    for ending, full in _CONTRACTED.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), full]
    return [word.removesuffix("'s")]


@cache
def _number_words() -> dict[str, int]:
    return {spoken_numbers(number)[0]: number for number in (*range(20), *range(20, 100, 10))}


def _read_number(words: list[str]) -> tuple[float, int] | None:
    """The number that the words start with, and how many words it takes."""
    small = _number_words()
    total, group, used = 0.0, 0.0, 0
    room = 100  # the next part must be smaller than this: "twenty five", but not "five twenty"
    for at, word in enumerate(words):
        if at == 0 and re.fullmatch(r"-?\d{1,9}(,\d{3}){0,3}(\.\d+)?", word):
            group, room = float(word.replace(",", "")), 0
        elif small.get(word, 100) < room:
            group, room = group + small[word], 10 if small[word] >= 20 else 0
        elif word == "hundred" and group < 100:
            group, room = (group or 1) * 100, 100
        elif word == "thousand" and used and not total:
            total, group, room = group * 1000, 0, 100
        elif word == "point" and used and small.get("".join(words[at + 1 : at + 2]), 10) < 10:
            return total + group + small[words[at + 1]] / 10, at + 2
        elif not (word == "and" and used == at > 0 and room == 100):
            break
        used = used if word == "and" else at + 1
    return (total + group, used) if used else None


def _with_amounts(tokens: list[Token]) -> list[Token]:
    amounts, words = language("en").amounts, [token.word for token in tokens]
    rewritten, at = [], 0
    while at < len(tokens):
        size = next((size for size in range(5, 1, -1) if tuple(words[at : at + size]) in amounts), 1)
        meant = amounts.get(tuple(words[at : at + size]), words[at : at + 1])
        rewritten += [Token(word, tokens[at].start, tokens[at : at + size][-1].stop) for word in meant]
        at += size
    return rewritten


def _with_numbers(tokens: list[Token]) -> list[Token]:
    units, words = language("en").units, [token.word for token in tokens]
    joined, at = [], 0
    while at < len(tokens):
        if not (found := _read_number(words[at : at + 10])):
            joined.append(tokens[at])
            at += 1
            continue
        (number, used), start = found, tokens[at].start
        at += used
        if words[at : at + 3] == ["and", "a", "half"]:
            number, at = number + 0.5, at + 3
        unit = units.get(words[at]) if at < len(words) else None
        if not unit and words[at - 1] == "one" and used == 1 and joined and joined[-1].word in ("this", "that", "next"):
            joined.append(tokens[at - 1])
            continue
        at += bool(unit)
        if unit and words[at : at + 3] == ["and", "a", "half"]:
            number, at = number + 0.5, at + 3
        amounts = [(number, unit)]
        if unit in _SMALLER_UNIT and number % 1:
            amounts = [(number // 1, unit), (round(number % 1 * 60), _SMALLER_UNIT[unit])][number < 1 :]
            amounts = [(round(number * 60), "second")] if unit == "minute" and number < 2 else amounts
        for amount, name in amounts:
            token = Token(f"{amount:g}", start, tokens[at - 1].stop, amount)
            joined += [token, replace(token, word=name, number=None)] if name else [token]
    return joined


def written_words(text: str) -> list[Token]:
    return [Token(word, *found.span()) for found in _TOKEN.finditer(text) for word in _written_out(fold(found[0]))]


def with_values(words: list[Token]) -> list[Token]:
    """With each number as one token, and its unit in one spelling."""
    return _with_numbers(_with_amounts(words))


def tokenize(text: str) -> list[Token]:
    """`text` must be in NFC, or an accent would split its word."""
    return with_values(written_words(text))


def name_as_words(name: str) -> str:
    """`TurnOn` and `turn_on` are both "turn on"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_{}]", " ", name).lower().removeprefix("hass ")
