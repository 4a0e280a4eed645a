"""Reads a request, or a sample of a template, as a mood and a row of meaningful parts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from wakeful.models.languages.en.tokens import Token
from wakeful.models.languages.lexicon import GAP, PARTICLE_ON, Meaning, Phrase, english, stem

# "plain" is a command, a statement or a fragment. An inquiry is a question put as a command: "tell me the time".
Mood = Literal["plain", "wish", "inquiry", "open question", "yes-no question"]
_LONGEST_OPENING, _LONGEST_CLOSING = 8, 3
_LONGEST_GAP = 6


@dataclass(frozen=True, slots=True)
class Part:
    """A word, or a phrase that has a meaning of its own."""

    at: int
    stop: int
    words: Phrase  # as the lexicon has it, or as written
    senses: frozenset[str]  # what it plainly means
    meaning: Meaning  # those, and what else it may stand for
    is_inflected: bool

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(PARTICLE_ON, "on").replace("$", "")


@dataclass(frozen=True)
class Clause:
    tokens: Sequence[Token]  # without the politeness around them
    mood: Mood
    may_be_question: bool
    is_polite: bool = False

    @property
    def is_question(self) -> bool:
        return self.mood not in ("plain", "wish")


def phrase_at(words: Sequence[str], at: int, *lists: str) -> int:
    """The length of the longest listed phrase that starts here."""
    sizes = range(min(_LONGEST_OPENING, len(words) - at), 0, -1)
    return next((size for size in sizes for name in lists if english().has(name, *words[at : at + size])), 0)


def _leading(words: Sequence[str], *lists: str) -> tuple[int, str]:
    """The length of the longest listed phrase that the words start with, and its list."""
    for size in range(min(_LONGEST_OPENING, len(words) - 1), 0, -1):
        for name in lists:
            if english().has(name, *words[:size]):
                return size, name
    return 0, ""


def _trailing(words: Sequence[str], *lists: str) -> int:
    sizes = range(min(_LONGEST_CLOSING, len(words) - 1), 0, -1)
    return next((size for size in sizes for name in lists if english().has(name, *words[-size:])), 0)


def read_clause(tokens: Sequence[Token], own_words: Collection[str] = ()) -> Clause:
    """`own_words` are those of the user's names, which are never taken for politeness."""
    lexicon, has_mark = english(), any(token.word == "?" for token in tokens)
    tokens = [token for token in tokens if token.word not in (",", "?")]
    words = ["" if token.word in own_words and lexicon.has("addresses", token.word) else token.word for token in tokens]
    mood: Mood = "plain"
    unsaid: tuple[str, ...] = ()
    start, stop = 0, len(words)
    while (opening := _leading(words[start:], "inquiries", "wishes", "assurances", "openings", "addresses"))[0]:
        start += opening[0]
        if opening[1] == "assurances":
            unsaid = ("is", "are", "gets")
        if opening[1] not in ("openings", "addresses"):
            mood = "inquiry" if opening[1] == "inquiries" else "wish"
    while size := _trailing(words[start:stop], "closings", "addresses"):
        stop -= size
    first, second = [*words[start:stop], "", ""][:2]
    if lexicon.has("question_words", first):
        mood = "open question"
    elif lexicon.has("auxiliaries", first) and (first not in ("do", "have") or lexicon.has("subjects", second)):
        mood = "yes-no question"
    is_polite = any(word in ("please", "can", "could", "would", "will") for word in words[:start] + words[stop:])
    kept = [token for token in tokens[start:stop] if token.word not in unsaid]
    return Clause(kept, mood, has_mark and not start and not is_polite, is_polite)


def _match(phrase: Phrase, words: Sequence[str], at: int, taken: Collection[int]) -> list[int] | None:
    """The places of the phrase's words, if it starts here."""
    places, may_skip = [at], False
    for wanted in phrase[1:]:
        if wanted == GAP:
            may_skip = True
            continue
        reach = range(places[-1] + 1, min(places[-1] + 2 + _LONGEST_GAP * may_skip, len(words)))
        found = next(
            (place for place in reach if place not in taken and words[place].removesuffix("!") == wanted), None
        )
        if found is None:
            return None
        places, may_skip = [*places, found], False
    return None if phrase[0].endswith("$") and at + 1 < len(words) and words[at + 1] not in ("in", "now") else places


def _marked_words(tokens: Sequence[Token], hidden: Collection[int]) -> list[str]:
    """The words, with the particle "on" told from the preposition, and those that only lead up to a number blanked."""
    lexicon, words = english(), [token.word for token in tokens]
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
        takes_object = at + 1 in hidden or after in ("the", "my", "our", "a", "this", "that", "hold", "pause")
        if word == "on" and (
            not takes_object
            or before == "back"
            or lexicon.has("light_verbs", stem(before))
            or lexicon.has("light_verbs", before)
            or lexicon.has("handling_verbs", before)
        ):
            words[at] = PARTICLE_ON
        elif word in ("up", "down", "back") and after == "to" and at + 2 in hidden:
            words[at] = "to"
        elif word == "back" and after in ("on", "off"):
            words[at] = "again"
    return words


def read_parts(tokens: Sequence[Token], hidden: Collection[int] = ()) -> list[Part]:
    """Tokens at the `hidden` places belong to slots, and give no part."""
    words, taken, parts = _marked_words(tokens, hidden), set(hidden), []
    for at, word in enumerate(words):
        if at in taken:
            continue
        root = stem(word)
        phrase: Phrase = (word,)
        meaning, places = Meaning(), [at]
        matches = [
            (listed, senses, found)
            for listed, senses in english().phrases.get(root, ())
            if (listed[0].removesuffix("$") == word or word.removesuffix("e") != root)
            and (found := _match(listed, words, at, taken))
        ]
        if matches:
            # Of equal lengths, the word as written beats one that only shares its stem: "lighting" and "light".
            phrase, meaning, places = max(matches, key=lambda match: (len(match[2]), match[0][0] == word))
        taken.update(places)
        is_inflected = phrase[0].removesuffix("$") != word
        senses = {sense for sense, looseness in meaning.items() if not looseness} or {" ".join(map(stem, phrase))}
        parts.append(
            Part(at, places[-1] + 1, phrase, frozenset(senses), meaning | dict.fromkeys(senses, 0), is_inflected)
        )
    return parts


def first_of(name: str, tokens: Sequence[Token]) -> str | None:
    """The first word that the lexicon lists under this name, such as `negations`."""
    words = [token.word for token in tokens]
    for word, after in zip(words, [*words[1:], ""], strict=False):
        if english().has(name, word) or (after.endswith("ing") and english().has(name, word, "*ing")):
            return word
    return None
