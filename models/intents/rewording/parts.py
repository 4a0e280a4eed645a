"""Reads a request, or a sample of a template, as a mood and a row of meaningful parts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from wakeful.models.languages.interface import Language, Token
from wakeful.models.languages.lexicon import GAP, LONGEST_PHRASE, MARKS, Meaning, Phrase

# "plain" is a command, a statement or a fragment. An inquiry is a question put as a command: "tell me the time".
Mood = Literal["plain", "wish", "inquiry", "open question", "yes-no question"]
NEVER_OPEN_FREE_TEXT = ("negations", "conditions", "subjects", "auxiliaries")
_PLAIN_VERBS = ("light_verbs", "handling_verbs")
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
    language: Language

    def is_in(self, name: str) -> bool:
        return self.language.has(name, *self.words)

    def is_filler(self, in_question: bool) -> bool:
        return any(
            map(self.is_in, ("fillers", *(["question_fillers"] if in_question else ["light_verbs", "idle_words"])))
        )

    @property
    def is_action(self) -> bool:
        return bool(self.senses & self.language.actions)

    @property
    def text(self) -> str:
        return " ".join(word.rstrip(MARKS) for word in self.words)


@dataclass(frozen=True)
class Clause:
    language: Language
    tokens: Sequence[Token]  # without the politeness around them
    mood: Mood
    may_be_question: bool
    is_polite: bool = False

    @property
    def is_question(self) -> bool:
        return self.mood not in ("plain", "wish")


def _leading(language: Language, words: Sequence[str]) -> tuple[int, str]:
    """The length of the longest listed phrase that the words start with, and its list."""
    for size in range(min(LONGEST_PHRASE, len(words) - 1), 0, -1):
        for name in ("inquiries", "wishes", "assurances", "openings", "addresses"):
            if language.has(name, *words[:size]):
                return size, name
    return 0, ""


def _trailing(language: Language, words: Sequence[str], *lists: str) -> int:
    sizes = range(min(LONGEST_PHRASE, len(words) - 1), 0, -1)
    return next((size for size in sizes for name in lists if language.has(name, *words[-size:])), 0)


def read_clause(language: Language, tokens: Sequence[Token], own_words: Collection[str] = ()) -> Clause:
    """Reads a clause's mood, and drops its politeness.

    `own_words` are those of the user's names, which are never taken for politeness.
    """
    has_mark = any(token.word == "?" for token in tokens)
    tokens = [token for token in tokens if token.word not in (",", "?")]
    words = ["" if one.word in own_words and language.has("addresses", one.word) else one.word for one in tokens]
    mood: Mood = "plain"
    start, stop, is_assured = 0, len(words), False
    while (opening := _leading(language, words[start:]))[0]:
        start += opening[0]
        is_assured |= opening[1] == "assurances"
        if opening[1] not in ("openings", "addresses"):
            mood = "inquiry" if opening[1] == "inquiries" else "wish"
    while size := _trailing(language, words[start:stop], "closings", "addresses"):
        stop -= size
    first, second = [*words[start:stop], "", ""][:2]
    if language.has("question_words", first):
        mood = "open question"
    elif language.has("auxiliaries", first) and (
        language.has("subjects", second) or not language.has("light_verbs", first)
    ):
        mood = "yes-no question"
    is_polite = any(language.has("polite_words", word) for word in words[:start] + words[stop:])
    kept = [token for token in tokens[start:stop] if not (is_assured and language.has("copulas", token.word))]
    return Clause(language, kept, mood, has_mark and not start and not is_polite, is_polite)


def _obeys_mark(language: Language, mark: str, words: Sequence[str], at: int, hidden: Collection[int]) -> bool:
    """Whether the word stands where its mark in the lexicon wants it."""
    before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
    if mark == "!":
        takes_object = at + 1 in hidden or language.is_any(after, "articles", "pointers")
        is_after_verb = any(language.is_any(one, *_PLAIN_VERBS) for one in (before, language.stem(before)))
        return is_after_verb or not takes_object
    return not (mark == "^" and before) and not (mark == "$" and after and not language.has("after_particles", after))


def _places(language: Language, phrase: Phrase, words: Sequence[str], at: int, hidden: Collection[int]) -> list[int]:
    """The places of the phrase's words, or none unless it starts here."""
    places, reach = list[int](), 1
    for wanted in phrase:
        if wanted == GAP:
            reach += _LONGEST_GAP
            continue
        bare, start = wanted.rstrip(MARKS), places[-1] + 1 if places else at
        for place in range(start, min(start + reach, len(words))):
            is_it = place == at or (words[place] == bare and place not in hidden)
            if is_it and (bare == wanted or _obeys_mark(language, wanted[-1], words, place, hidden)):
                places, reach = [*places, place], 1
                break
        else:
            return []
    return places


def _own_sense(language: Language, phrase: Phrase) -> str:
    """Words with no sense in the lexicon meet on their stems. The preposition "on" must not pass for the action."""
    stems = " ".join(map(language.stem, phrase))
    return f"({stems})" if stems in language.actions else stems


def read_parts(
    language: Language, tokens: Sequence[Token], hidden: Collection[int] = (), wanted: Collection[str] = ()
) -> list[Part]:
    """Tokens at the `hidden` places belong to slots, and give no part.

    A phrase that has only loose senses is one part only if one of them is `wanted`. Else "bring it up" is three words.
    """
    words, taken, parts = [token.word for token in tokens], set(hidden), []
    for at, word in enumerate(words):
        if at in taken:
            continue
        has_ending = word.removesuffix("e") != language.stem(word)
        is_noun = not language.thing_words.keys().isdisjoint([word, language.singular(word)])  # "heating up"
        # The longest wins. Then the word as written beats one that only shares its stem, and a mark beats none.
        matches = [
            ((len(places), is_as_written, phrase[-1][-1] in MARKS), phrase, meaning, places)
            for phrase, meaning in language.listed(word)
            if ((is_as_written := phrase[0].rstrip(MARKS) == word) or (has_ending and not (is_noun and phrase[1:])))
            and (len(phrase) == 1 or not min(meaning.values(), default=0) or any(one in wanted for one in meaning))
            and (places := _places(language, phrase, words, at, taken))
        ]
        unlisted = (1, True, False), (word,), Meaning(), [at]
        (_, is_as_written, _), phrase, meaning, places = max(matches, key=lambda match: match[0], default=unlisted)
        taken.update(places)
        is_inflected = not is_as_written or phrase[-1].endswith("~")
        senses = {sense for sense, loose in meaning.items() if not loose} or {_own_sense(language, phrase)}
        meaning = meaning | dict.fromkeys(senses, 0)
        parts.append(Part(at, places[-1] + 1, phrase, frozenset(senses), meaning, is_inflected, language))
    return parts
