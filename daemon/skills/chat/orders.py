"""Tells an order that was not carried out from something to talk about.

A model that is told "don't unlock the door" or "turn on the sauna" readily answers that it has done so.
"""

import re
from collections.abc import Collection

from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS, IntentMatcher
from wakeful.models.intents.request import Request


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CLAUSE_END = re.compile(r"[,;:.!?](?:\s+|$)|\s(?:and|but|so|then)\s", re.IGNORECASE)
# An order that starts with one of these asks only for words.
_TALKING = _words(
    "explain describe tell write name list define suggest recommend summarize summarise compare translate spell "
    "teach imagine pretend invent compose recite sing guess think talk rhyme"
)
# These verbs act on the world, though the lexicon gives them no sense of their own.
_ACTING = _words(
    "turn switch toggle set adjust dim brighten raise lower increase decrease boost flip flick power order buy book "
    "pay remind schedule wake email post brew prepare clean vacuum charge heat preheat warm cool water feed"
)
_BEFORE_THE_VERB = _words("do not never ever you dare should must shall need to no yes yeah stop quit just")
# Senses of the lexicon. The first are as often said about the conversation itself: "go on", "the next one", "more".
_CONVERSATIONAL_SENSES = _words("resume next previous up down repeat nevermind find")
_THINGS = _words("light tv timer brightness volume scene shopping")


class OrderDetector:
    def __init__(self, matcher: IntentMatcher, acting_intents: Collection[str]) -> None:
        """The verbs that open the sentences of `acting_intents`, such as "defrost", make an order too."""
        self._rewordings, language = matcher.rewordings, matcher.language
        orders = (one for one in self._rewordings.patterns if one.intent in acting_intents and not one.is_question)
        first_words = {token.word for order in orders for token in order.clause.tokens[:1]}
        small = ("fillers", "light_verbs", "subjects", "auxiliaries", "negations")
        verbs = (word for word in first_words if not any(language.has(kind, word) for kind in small))
        self._verbs = _ACTING | {verb for verb in verbs if not any(part.is_action for part in self._read(verb).parts())}

    def _read(self, text: str) -> Request:
        return self._rewordings.read(text, {})

    def _is_order(self, request: Request) -> bool:
        language, parts = request.language, request.parts()
        words = [token.word for token in request.clause.tokens]
        at = next((at for at, word in enumerate(words) if word not in _BEFORE_THE_VERB), len(words))
        if not (verb := request.word(at)) or verb in _TALKING:
            return False
        has_action = any(part.senses & language.actions - _CONVERSATIONAL_SENSES for part in parts)
        has_verb = has_action or any(word in self._verbs for word in words)
        has_thing = bool(request.mentions) or any(part.senses & _THINGS for part in parts)
        if request.clause.is_question:  # "did you lock the door?" would get a made-up answer too
            return has_verb and has_thing and request.clause.mood != "open question"
        if has_thing and has_verb:
            return True
        if at and words[at - 1] in ("stop", "quit"):
            return True
        if any(language.has(kind, verb) for kind in ("subjects", "articles", "pronouns", "conditions")):
            return has_verb and "you" in words[at + 1 :] and any(language.has("negations", word) for word in words)
        if verb in self._verbs:
            return True
        leading = next((part for part in parts if part.at == at), None)
        if leading and leading.is_action and not leading.is_inflected:
            return has_thing or bool(leading.senses - _CONVERSATIONAL_SENSES)
        is_handling = leading and (leading.is_in("light_verbs") or leading.is_in("handling_verbs"))
        is_for_the_speaker = request.word(at + 1) in ("me", "us")  # "give me three facts on Rome"
        if is_handling and not is_for_the_speaker:
            return has_thing or has_action or request.word(at + 1) in ("the", "my", "our")
        return has_thing and any(part.is_action for part in parts)

    def holds_an_order(self, text: str) -> bool:
        """`text` is English."""
        clauses = filter(str.strip, _CLAUSE_END.split(text[:MAX_REQUEST_CHARACTERS]))
        return any(self._is_order(self._read(clause)) for clause in clauses)
