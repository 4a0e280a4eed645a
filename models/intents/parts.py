"""Reads a request, or a sample of a template, as a mood and a row of meaningful parts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from wakeful.models.languages.interface import GAP, LONGEST_PHRASE, PARTICLE_ON, Language, Meaning, Phrase, Token

# "plain" is a command, a statement or a fragment. An inquiry is a question put as a command: "tell me the time".
Mood = Literal["plain", "wish", "inquiry", "open question", "yes-no question"]
NEVER_OPEN_FREE_TEXT = ("negations", "conditions", "subjects", "auxiliaries")
_LONGEST_CLOSING, _LONGEST_GAP = 3, 6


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
        return self.is_in("fillers") or self.is_in("question_fillers" if in_question else "light_verbs")

    @property
    def is_action(self) -> bool:
        return bool(self.senses & self.language.actions)

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(PARTICLE_ON, "on").replace("$", "")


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
    sizes = range(min(_LONGEST_CLOSING, len(words) - 1), 0, -1)
    return next((size for size in sizes for name in lists if language.has(name, *words[-size:])), 0)


def read_clause(language: Language, tokens: Sequence[Token], own_words: Collection[str] = ()) -> Clause:
    """`own_words` are those of the user's names, which are never taken for politeness."""
    has_mark = any(token.word == "?" for token in tokens)
    tokens = [token for token in tokens if token.word not in (",", "?")]
    words = ["" if one.word in own_words and language.has("addresses", one.word) else one.word for one in tokens]
    mood: Mood = "plain"
    unsaid: tuple[str, ...] = ()
    start, stop = 0, len(words)
    while (opening := _leading(language, words[start:]))[0]:
        start += opening[0]
        if opening[1] == "assurances":
            unsaid = ("is", "are", "gets")
        if opening[1] not in ("openings", "addresses"):
            mood = "inquiry" if opening[1] == "inquiries" else "wish"
    while size := _trailing(language, words[start:stop], "closings", "addresses"):
        stop -= size
    first, second = [*words[start:stop], "", ""][:2]
    if language.has("question_words", first):
        mood = "open question"
    elif language.has("auxiliaries", first) and (first not in ("do", "have") or language.has("subjects", second)):
        mood = "yes-no question"
    is_polite = any(word in ("please", "can", "could", "would", "will") for word in words[:start] + words[stop:])
    kept = [token for token in tokens[start:stop] if token.word not in unsaid]
    return Clause(language, kept, mood, has_mark and not start and not is_polite, is_polite)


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


def _marked_words(language: Language, tokens: Sequence[Token], hidden: Collection[int]) -> list[str]:
    """The words, with the particle "on" told from the preposition, and those that only lead up to a number blanked."""
    words = [token.word for token in tokens]
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
        takes_object = at + 1 in hidden or after in ("the", "my", "our", "a", "this", "that", "hold", "pause")
        if word == "on" and (
            not takes_object
            or before == "back"
            or language.has("light_verbs", language.stem(before))
            or language.has("light_verbs", before)
            or language.has("handling_verbs", before)
        ):
            words[at] = PARTICLE_ON
        elif word in ("up", "down", "back") and after == "to" and at + 2 in hidden:
            words[at] = "to"
        elif word == "back" and after in ("on", "off"):
            words[at] = "again"
    return words


def read_parts(language: Language, tokens: Sequence[Token], hidden: Collection[int] = ()) -> list[Part]:
    """Tokens at the `hidden` places belong to slots, and give no part."""
    words, taken, parts = _marked_words(language, tokens, hidden), set(hidden), []
    for at, word in enumerate(words):
        if at in taken:
            continue
        root = language.stem(word)
        phrase: Phrase = (word,)
        meaning, places = Meaning(), [at]
        matches = [
            (listed, senses, found)
            for listed, senses in language.phrases.get(root, ())
            if (listed[0].removesuffix("$") == word or word.removesuffix("e") != root)
            and (found := _match(listed, words, at, taken))
        ]
        if matches:
            # Of equal lengths, the word as written beats one that only shares its stem: "lighting" and "light".
            phrase, meaning, places = max(matches, key=lambda match: (len(match[2]), match[0][0] == word))
        taken.update(places)
        is_inflected = phrase[0].removesuffix("$") != word
        senses = {sense for sense, loose in meaning.items() if not loose} or {" ".join(map(language.stem, phrase))}
        meaning = meaning | dict.fromkeys(senses, 0)
        parts.append(Part(at, places[-1] + 1, phrase, frozenset(senses), meaning, is_inflected, language))
    return parts
