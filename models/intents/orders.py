"""Tells an order that was not carried out from something to talk about.

A model that is told "don't unlock the door" or "turn on the sauna" readily answers that it has done so.
"""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Annotated, Literal

from pydantic import BeforeValidator

from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS, IntentMatcher
from wakeful.models.intents.rewording.request import Request
from wakeful.yaml_file import Section, YamlFile

# Senses of the lexicon. The first are as often said about the conversation itself: "go on", "the next one", "more".
_CONVERSATIONAL_SENSES = frozenset({"resume", "next", "previous", "up", "down", "repeat", "nevermind", "find"})
_THINGS = frozenset({"light", "tv", "timer", "brightness", "volume", "scene", "shopping"})
_OF_NO_ORDER = ("finite_verbs", "question_words")
_Words = Annotated[frozenset[str], BeforeValidator(lambda text: frozenset(text.split()))]


class _OrdersFile(Section):
    """A language's `orders.yaml`. The English one explains the keys."""

    version: Literal[1] = 1
    talking_verbs: _Words = frozenset()
    acting_verbs: _Words = frozenset()
    before_the_verb: _Words = frozenset()
    quitting_verbs: _Words = frozenset()
    listener: _Words = frozenset()
    speaker: _Words = frozenset()
    definite_articles: _Words = frozenset()
    contrasts: _Words = frozenset()
    verb_may_end: bool = False


class OrderDetector:
    """Tells orders from other talk, for requests in its matcher's language."""

    def __init__(self, matcher: IntentMatcher, acting_intents: Collection[str]) -> None:
        """The verbs that open the sentences of `acting_intents`, such as "defrost", make an order too."""
        self._rewordings, language = matcher.rewordings, matcher.language
        self._joint, file = language.joint, language.folder / "orders.yaml"
        self._words = YamlFile(file).validate(_OrdersFile) if file.is_file() else _OrdersFile()
        orders = (one for one in self._rewordings.patterns if one.intent in acting_intents and not one.is_question)
        first_words = {token.word for order in orders for token in order.clause.tokens[:1]}
        small = ("fillers", "light_verbs", "subjects", "auxiliaries", "negations")
        verbs = (word for word in first_words if not any(language.has(kind, word) for kind in small))
        self._verbs = self._words.acting_verbs | {
            verb for verb in verbs if not any(part.is_action for part in self._read(verb).parts())
        }

    def _read(self, text: str) -> Request:
        return self._rewordings.read(text, {})

    def _is_order(self, request: Request) -> bool:
        language, parts = request.language, request.parts()
        words = [token.word for token in request.clause.tokens]
        at = next((at for at, word in enumerate(words) if word not in self._words.before_the_verb), len(words))
        if not (verb := request.word(at)) or verb in self._words.talking_verbs:
            return False
        has_action = any(part.senses & language.actions - _CONVERSATIONAL_SENSES for part in parts)
        has_verb = has_action or any(word in self._verbs for word in words)
        has_thing = bool(request.mentions) or any(part.senses & _THINGS for part in parts)
        if request.clause.is_question:  # "did you lock the door?" would get a made-up answer too
            return has_verb and has_thing and request.clause.mood != "open question"
        if has_thing and has_verb:
            return True
        if at and words[at - 1] in self._words.quitting_verbs:
            return True
        if self._words.verb_may_end and not any(language.is_any(word, *_OF_NO_ORDER) for word in words):
            last = next((part for part in parts if part.stop == len(words) and not part.is_inflected), None)
            if words[-1] in self._verbs or (last and last.senses & language.actions - _CONVERSATIONAL_SENSES):
                return True
        if any(language.has(kind, verb) for kind in ("subjects", "articles", "pronouns", "conditions")):
            is_for_the_listener = not self._words.listener.isdisjoint(words[at + 1 :])
            return has_verb and is_for_the_listener and any(language.has("negations", word) for word in words)
        if verb in self._verbs:
            return True
        leading = next((part for part in parts if part.at == at), None)
        if leading and leading.is_action and not leading.is_inflected:
            return has_thing or bool(leading.senses - _CONVERSATIONAL_SENSES)
        is_handling = leading and (leading.is_in("light_verbs") or leading.is_in("handling_verbs"))
        is_for_the_speaker = request.word(at + 1) in self._words.speaker  # "give me three facts on Rome"
        if is_handling and not is_for_the_speaker:
            return has_thing or has_action or request.word(at + 1) in self._words.definite_articles
        return has_thing and any(part.is_action for part in parts)

    def _clauses(self, text: str) -> Iterator[str]:
        for part in self._joint.split(text)[::2]:
            runs = groupby(part.split(), lambda word: word.lower() in self._words.contrasts)
            yield from (" ".join(words) for is_a_contrast, words in runs if not is_a_contrast)

    def holds_an_order(self, text: str) -> bool:
        return any(self._is_order(self._read(clause)) for clause in self._clauses(text[:MAX_REQUEST_CHARACTERS]))
