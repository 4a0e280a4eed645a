"""From the readings of a request to what is done about it: act, ask, or do nothing.

A command's confidence is the probability of the readings that mean it, times the matcher's own confidence in each.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from wakeful.events import Reading
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS
from wakeful.models.intents.rewording.parts import read_clause, read_parts
from wakeful.models.intents.understanding import Meaning, Understanding, meaning_of
from wakeful.models.languages.interface import language
from wakeful.models.languages.words import name_as_words

Understand = Callable[[str], list[Understanding]]

# These are costs, and not fitted: an error that opens a door is taken to be nine times as bad as a needless question.
GUARDED_CONFIDENCE = 0.9
_HEARD_TO_SWITCH = 0.7  # one syllable makes another action or number, so a question is cheaper than an error
_GUARDED_SENSES = frozenset({"unlock", "open", "disarm"})
_LEARNED_TO_DELETE = 0.8  # what the trained model's error deletes is gone
_LEAST_TO_ASK = 0.15
_LEAST_TO_OFFER = 0.1  # as the other half of "this or that?"
_MOST_FOR_AN_OPPOSITE = 0.04
_NEGLIGIBLE = 0.004


@dataclass(frozen=True)
class Gist:
    """What can be told of any text, even one that fits no sentence."""

    senses: frozenset[str]  # named as in the lexicon, whatever the text's language
    is_question: bool
    asks_for_a_state: bool  # as "is the gate open" does, and "did you open the gate" does not
    is_imperative: bool
    is_qualified: bool  # it is no plain order for now: it is negated, conditional, timed, quoted, asked or told


def gist_of(text: str, code: str) -> Gist:
    own = language(code)
    clause = read_clause(own, own.tokenize(text))
    tokens, words, parts = clause.tokens, [token.word for token in clause.tokens], read_parts(own, clause.tokens)
    senses = frozenset[str]().union(*(part.senses for part in parts))
    has_actor = any(part.is_in("subjects") or part.is_in("infinitive_markers") for part in parts)
    is_imperative = not (clause.is_question or own.has("subjects", *words[:1]))
    is_timed = any(
        (own.is_any(before, "time_prepositions", "offsets") and own.units.get(unit) not in ("percent", "degree"))
        or (own.has("levels", before) and own.units.get(unit) == "hour")
        for before, word, unit in zip(words, words[1:], [*words[2:], ""], strict=False)
        if word[0].isdigit()
    )
    is_hedged = any(own.first_of(kind, tokens) for kind in ("negations", "conditions", "times", "doubts"))
    is_withdrawn = any(own.has("withdrawals", *words[at:]) for at in range(1, len(words)))
    return Gist(
        senses,
        clause.is_question,
        clause.is_question and bool(own.first_of("copulas", tokens)) and not has_actor,
        is_imperative,
        not is_imperative or is_hedged or is_withdrawn or (is_timed and "set" not in senses),
    )


def _senses(command: Understanding) -> frozenset[str]:
    """The senses of the command's words and of its intent's name.

    Both count, since Home Assistant unlocks a door by turning it off.
    """
    said = gist_of(
        command.text.replace(command.free_text, " ") if command.free_text else command.text, command.language
    )
    named = gist_of(name_as_words(command.intent or command.suggestion or ""), "en")
    return frozenset() if said.is_question else said.senses | named.senses


def are_opposites(first: Understanding, second: Understanding) -> bool:
    ours, theirs = _senses(first), _senses(second)
    return any(language("en").opposites.get(sense, set()) & (theirs - ours) for sense in ours - theirs)


@dataclass(frozen=True)
class Policy:
    """How much confidence an intent needs before it is acted on without a question."""

    threshold: float = 0.5
    by_intent: Mapping[str, float] = field(default_factory=dict)  # each overrules the rest, up or down

    def needed(self, command: Understanding) -> float:
        if command.intent and command.intent in self.by_intent:
            return self.by_intent[command.intent]
        if command.is_learned:
            return max(self.threshold, _LEARNED_TO_DELETE * (command.effect == "deletes"))
        if (senses := _senses(command)) & _GUARDED_SENSES:
            return max(self.threshold, GUARDED_CONFIDENCE)
        switches = senses & language("en").actions or any(isinstance(v, int | float) for v in command.slots.values())
        return max(self.threshold, _HEARD_TO_SWITCH if switches and command.heard < _HEARD_TO_SWITCH else 0)

    def decide(self, command: Understanding) -> Understanding:
        if not command.intent:
            return command
        rival, needed = command.rival, self.needed(command)
        if round(command.confidence, 3) < needed:
            also = f", and it may have been {rival.text!r}" if rival else ""
            return command.in_doubt(f"its confidence is {command.confidence:.2f} where {needed:.2f} is needed{also}")
        if rival and rival.confidence > _MOST_FOR_AN_OPPOSITE and are_opposites(command, rival):
            return command.in_doubt(f"it may have been the opposite, {rival.text!r}")
        return replace(command, rival=None)


def _bounded(understand: Understand, text: str) -> list[Understanding]:
    return understand(text) if len(text) <= MAX_REQUEST_CHARACTERS else [Understanding(text, reason="it is too long")]


def _with_reading(known: Understanding, same: Understanding, reading: Reading) -> Understanding:
    confidence = min(known.confidence + reading.probability * same.confidence, 1.0)
    return replace(known, confidence=confidence, heard=known.heard + reading.probability)


def _without_free_text(command: Understanding) -> Understanding:
    return replace(
        command, slots={}, values={name: one for name, one in command.values.items() if not isinstance(one, str)}
    )


def _by_meaning(readings: Sequence[Reading], understand: Understand) -> list[list[Understanding]]:
    """The commands of each meaning that does something, the likeliest first, in the words of its likeliest reading."""
    found: dict[Meaning, list[Understanding]] = {}
    for reading in (one for one in readings if one.probability >= _NEGLIGIBLE):
        commands = _bounded(understand, reading.text)
        # The trained model's slots are free text, so another spelling of a name is no other command.
        if meaning := meaning_of([_without_free_text(one) if one.is_learned else one for one in commands]):
            known = found.get(meaning) or [replace(one, confidence=0.0, heard=0.0) for one in commands]
            found[meaning] = [_with_reading(old, new, reading) for old, new in zip(known, commands, strict=False)]
    return sorted(found.values(), key=lambda commands: -commands[0].confidence)


def _with_rival(commands: list[Understanding], others: Sequence[list[Understanding]]) -> list[Understanding]:
    """A reading that is its opposite counts as a rival sooner than any other."""
    rivals = [other for other in others if len(other) == len(commands)]
    found = []
    for at, command in enumerate(commands):
        differing = (other[at] for other in rivals if meaning_of([other[at]]) != meaning_of([command]))
        weighty = [
            one
            for one in differing
            if one.confidence > (_MOST_FOR_AN_OPPOSITE if are_opposites(command, one) else _LEAST_TO_OFFER)
        ]
        found.append(replace(command, rival=max(weighty, key=lambda one: are_opposites(command, one), default=None)))
    return found


def interpret(text: str, readings: Sequence[Reading] | None, understand: Understand) -> list[Understanding]:
    """The commands of the likeliest meaning, before any policy. Text with no `readings` is taken as certain."""
    if readings is None:
        return _bounded(understand, text)
    best, *others = _by_meaning(readings, understand) or [[]]
    if best and best[0].confidence >= _LEAST_TO_ASK:
        return _with_rival(best, others)
    as_written = _bounded(understand, text)
    if guess := as_written[0].suggestion:
        agreeing = (one for one in readings if _bounded(understand, one.text)[0].suggestion == guess)
        return [replace(as_written[0], heard=sum(one.probability for one in agreeing)), *as_written[1:]]
    if not meaning_of(as_written):
        return as_written
    confidence = best[0].confidence if best else 0.0
    return [Understanding(text, confidence=confidence, reason="it was not heard clearly enough", is_withheld=True)]
