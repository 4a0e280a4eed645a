"""From a request's text to its commands: templates first, then rewordings."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hassil import Intents

from wakeful.errors import InputError
from wakeful.models.intents.embeddings import Embedder
from wakeful.models.intents.english import english
from wakeful.models.intents.reading import first_of
from wakeful.models.intents.rewordings import RewordingMatcher
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.intents.tokens import tokenize
from wakeful.models.intents.understanding import Understanding

MAX_REQUEST_CHARACTERS = 500
_MOST_CLAUSES = 8
_CLAUSE_CONFIDENCE = 0.95  # a scrap of a sentence is often a little like some example
_JOINT = re.compile(
    r"((?:\s*[,;]\s*|[.!?]\s+|\s+)(?:(?:and then|and also|and|then|also|because),?\s+)|[,;.!?]\s+)", re.IGNORECASE
)
_REMARK_OPENINGS = (["it", "is"], ["i", "am"], ["we", "are"])


def _is_remark(clause: str, is_first: bool, joint: str) -> bool:
    """A reason given with a command, as in "it's dark, turn on the lamp". After one, "I'm joking" is no reason."""
    tokens = tokenize(clause)
    opening = [token.word for token in tokens[:2]]
    is_reason = "because" in joint.lower() or opening in (_REMARK_OPENINGS if is_first else _REMARK_OPENINGS[:1])
    is_hedged = any(first_of(kind, tokens) for kind in ("negations", "conditions")) or any(
        token.word in ("joke", "already") for token in tokens
    )
    return is_reason and not is_hedged


def _is_courtesy(clause: str) -> bool:
    words = [token.word for token in tokenize(clause) if token.word not in ",?"]
    return english().has("openings", *words) or english().has("closings", *words)


class IntentMatcher:
    def __init__(self, libraries: Sequence[Intents], embedder: Embedder, threshold: float = 0.5) -> None:
        """Earlier libraries outrank later ones. With MiniLM, those that are not in English only match exactly."""
        self.libraries = libraries
        self.english_libraries = [intents for intents in libraries if intents.language.startswith("en")]
        self._templates = TemplateMatcher(libraries)
        self.rewordings = RewordingMatcher(self.english_libraries, embedder, threshold)
        self._in_other_language: Callable[[str], Understanding | None] = lambda _: None
        others = [intents for intents in libraries if not intents.language.startswith("en")]
        if others and not embedder.is_english_only:
            from wakeful.models.words.other_languages import OtherLanguageMatcher

            self._in_other_language = OtherLanguageMatcher(others, embedder, threshold).match

    def exact(self, text: str) -> Understanding | None:
        return self._templates.match(text)

    def _one(self, text: str, recent_slots: Mapping[str, Any]) -> Understanding:
        found = self.exact(text) or self.rewordings.match(text, recent_slots)
        return found if found.intent or found.suggestion else self._in_other_language(text) or found

    def _elliptical(self, clause: str, previous: Understanding) -> Understanding | None:
        """The second half of "turn off the fan and the lamp" borrows the first half's verb."""
        request, earlier = self.rewordings.read(clause, {}), self.rewordings.read(previous.text, {})
        if len(request.mentions) != 1:
            return None
        (mention,), tokens = request.mentions, request.clause.tokens
        others = request.parts(frozenset(range(mention.start, mention.stop)))
        shared = frozenset[str]().union(*(part.senses for part in earlier.parts())) - english().actions
        if not all(english().has("fillers", *part.words) or part.senses & (shared | {"light"}) for part in others):
            return None
        name = clause[tokens[mention.start].start : tokens[mention.stop - 1].stop]
        for old in earlier.mentions:
            start, stop = earlier.clause.tokens[old.start].start, earlier.clause.tokens[old.stop - 1].stop
            noun = " lights" * any("light" in part.senses - shared for part in others)
            if (found := self._one(previous.text[:start] + name + noun + previous.text[stop:], {})).intent:
                return found
        return None

    def _several(self, text: str, recent_slots: Mapping[str, Any]) -> list[Understanding] | None:
        """Every clause must be understood. One that is not may be a condition on the rest."""
        pieces = _JOINT.split(text)
        clauses, joints = pieces[::2], ["", *pieces[1::2]]
        if not 1 < len(clauses) <= _MOST_CLAUSES:
            return None
        commands: list[Understanding] = []
        at = 0
        while at < len(clauses):
            if _is_courtesy(clauses[at]) or _is_remark(clauses[at], not commands, joints[at]):
                at += 1
                continue
            recent = {**recent_slots, **(commands[-1].slots if commands else {})}
            # A command may hold a joint itself: "an hour and ten minutes", "add salt and pepper".
            readings = []
            for stop in range(at + 1, min(at + 3, len(clauses)) + 1):
                if stop - at < len(clauses):
                    readings.append((stop, self._one("".join(pieces[2 * at : 2 * stop - 1]), recent)))
            understood = [
                (stop, found) for stop, found in readings if found.intent and found.confidence >= _CLAUSE_CONFIDENCE
            ]
            if understood:
                at, found = understood[0] if understood[0][1].free_text else understood[-1]
            elif commands and (borrowed := self._elliptical(clauses[at], commands[-1])):
                at, found = at + 1, borrowed
            else:
                return None
            commands.append(found)
        if len(commands) > 1 and any(command.intent == "Nevermind" for command in commands):
            return [Understanding(text, reason="it was taken back")]
        return commands or None

    def understand(self, text: str, recent_slots: Mapping[str, Any] | None = None) -> list[Understanding]:
        """One for each command, and at least one. `recent_slots` are what "it" may stand for."""
        if len(text) > MAX_REQUEST_CHARACTERS:
            raise InputError(f"A request is at most {MAX_REQUEST_CHARACTERS} characters long. Shorten it.")
        clean = " ".join(
            "".join(
                letter
                for letter in unicodedata.normalize("NFC", text)
                if unicodedata.category(letter) not in ("Cf", "Cs")
            ).split()
        )
        whole = self._one(clean, recent_slots or {})
        is_single = whole.intent and not _JOINT.search(whole.free_text) and (whole.confidence == 1 or whole.slots)
        commands = (not is_single and self._several(clean, recent_slots or {})) or [whole]
        if all((one.intent, one.slots) == (whole.intent, whole.slots) for one in commands) and not whole.free_text:
            commands = [whole]
        return [replace(commands[0], text=text)] if len(commands) == 1 else commands

    def complete(self, partial: Understanding, answer: str) -> Understanding | None:
        """A command that lacked a slot, with the answer to the question about it."""
        text, answer = partial.text.rstrip(".!? "), answer.rstrip(".!? ")
        for joined in (
            f"{text} {answer}",
            re.sub(r"(?= (to|on|in|into|onto) )", lambda _: f" {answer}", text, count=1),
        ):
            found = self.rewordings.match(joined, {})
            if partial.suggestion in (found.intent, found.suggestion) and len(found.slots) > len(partial.slots):
                return found
        return None
