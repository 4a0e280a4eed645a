"""A request of several clauses: commands joined by "and", a list of devices, or a command with an aside."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from wakeful.models.intents.context import Context
from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.frames.coverage import SMALL_ROLES, UNEXPLAINED
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.understanding import Understanding
from wakeful.models.intents.utterance.asides import (
    chance_of_being_harmless,
    ends_in_a_value,
    is_courtesy,
    may_be_left_out,
)
from wakeful.models.languages.interface import Language
from wakeful.models.languages.lexicon import MARKS

_MOST_CLAUSES, _MOST_WORDS = 8, 24
CLAUSE_CONFIDENCE = 0.95  # a fragment is often a little like some example
# The chance that an aside is harmless, from which the command is carried out, and from which it is offered.
_HARMLESS, _PERHAPS_HARMLESS = 0.9, 0.3
_SHARED_SUBJECT = "the words before 'and' are no command, so the rest may be none either"

Slots = Mapping[str, Any]


@dataclass(frozen=True)
class ClauseReader:
    language: Language
    one: Callable[[str, Context], Understanding]
    read: Callable[[str], Request]
    embedder: Embedder

    def _adds(self, joint: str) -> bool:
        return bool(self.language.first_of("additions", self.language.tokenize(joint)))

    def _borrowing(
        self, clause: str, alone: Understanding | None, previous: Understanding, context: Context
    ) -> Understanding | None:
        """The second half of "cancel the alarm and the timer" borrows from a skill's command before it.

        `alone` is what it means by itself. That stands, unless it is one phrase that would only be read out, as the
        end of "add tea to my list and the party list" is.
        """
        verb = next((role for role in previous.roles if role.name not in SMALL_ROLES), None)
        may_go_on = previous.previous or (previous.free_text and previous.text.endswith(previous.free_text))
        if not verb or verb.values or may_go_on:  # as "add ham" goes on with "and eggs"
            return None
        if alone and (alone.effect != "answers" or previous.effect == "answers" or len(alone.roles) != 1):
            return None
        like = [role.words for role in previous.roles if alone and role.name == alone.roles[0].name]
        text = previous.text.replace(like[0], clause) if like else f"{verb.words} {clause}"
        found = self.one(text, replace(context, previous=None, asked=""))
        is_alike = found.intent and found.effect == previous.effect and not found.is_learned
        return found if is_alike and any(role.words == verb.words for role in found.roles) else None

    def _elliptical(self, clause: str, previous: Understanding) -> Understanding | None:
        """The second half of "turn off the fan and the lamp" borrows the first half's verb."""
        request, earlier = self.read(clause), self.read(previous.text)
        if len(request.mentions) != 1:
            return None
        (mention,) = request.mentions
        others = request.parts(frozenset(range(mention.start, mention.stop)))
        shared = frozenset[str]().union(*(part.senses for part in earlier.parts())) - self.language.actions
        if not all(part.is_in("fillers") or part.senses & (shared | {"light"}) for part in others):
            return None
        nouns = (request.said(part.at, part.stop) for part in others if "light" in part.senses - shared)
        name = " ".join([request.said(mention.start, mention.stop), *nouns])
        for old in earlier.mentions:
            start, stop = earlier.clause.tokens[old.start].start, earlier.clause.tokens[old.stop - 1].stop
            if (found := self.one(previous.text[:start] + name + previous.text[stop:], Context())).intent:
                return found
        return None

    def _named_in(self, aside: str) -> Slots:
        """What "it" may stand for after "we're done with the radio". The slot's name is not known yet."""
        values = [value for mention in self.read(aside).mentions for some in mention.values.values() for value in some]
        return {"": values[0].value_out} if values else {}

    def _with_asides(self, commands: list[Understanding], asides: list[str]) -> list[Understanding] | None:
        chance = 1.0
        for aside in map(self.read, asides):
            chance *= chance_of_being_harmless(aside, self.embedder)
        if not commands:
            return None
        if chance and all(one.effect == "answers" for one in commands):
            return commands  # no statement beside a question makes its answer harmful
        if chance < _PERHAPS_HARMLESS or (chance < _HARMLESS and len(commands) > 1):
            return [Understanding(commands[0].text, reason=f"the words {asides[0]!r} may change what it means")]
        commands = [replace(one, confidence=one.confidence * chance) for one in commands]
        if chance >= _HARMLESS:
            return commands
        return [commands[0].in_doubt(f"the words {asides[0]!r} may change what it means")]

    def _is_fragment(self, command: Understanding) -> bool:
        """Whether a clause is only a fragment.

        After a mere comma, "California time" or "of April" qualifies the command before it, and is none itself.
        """
        is_unasked = command.effect == "answers" and not self.read(command.text).clause.is_question
        return bool(command.previous) or is_unasked

    def _joined(self, pieces: list[str], context: Context) -> list[Understanding] | None:
        clauses, joints = pieces[::2], ["", *pieces[1::2]]
        commands: list[Understanding] = []
        asides: list[str] = []
        at, is_list_open = 0, False
        while at < len(clauses):
            if is_courtesy(self.language, clauses[at]):
                at += 1
                continue
            recent = (
                context.after(commands[-1])
                if commands
                else context.naming(self._named_in(asides[-1]) if asides else {})
            )
            # A command may hold a joint itself: "an hour and ten minutes", "add salt and pepper".
            tries = [
                (stop, self.one("".join(pieces[2 * at : 2 * stop - 1]), recent))
                for stop in range(at + 1, min(at + 3, len(clauses)) + 1)
                if stop - at < len(clauses)
            ]
            understood = [one for one in tries if one[1].intent and one[1].confidence >= CLAUSE_CONFIDENCE]
            if commands and self._adds(joints[at]):
                alone = understood[-1][1] if understood else None
                borrowed = self._borrowing(clauses[at], alone, commands[-1], context)
                understood = [(at + 1, borrowed)] if borrowed else understood
            if understood:
                if is_list_open or (asides and not commands and self._adds(joints[at])):
                    # In "I'll get up and open the gate", both verbs are the speaker's.
                    return None if is_list_open else [Understanding(clauses[at], reason=_SHARED_SUBJECT)]
                joint, (at, found) = joints[at], understood[0] if understood[0][1].free_text else understood[-1]
                if commands and not self._adds(joint) and self._is_fragment(found):
                    return None
                commands.append(found)
            elif commands and (borrowed := self._elliptical(clauses[at], commands[-1])):
                at, is_list_open = at + 1, not self._adds(joints[at])
                commands.append(borrowed)
            else:
                asides.append(clauses[at].rstrip("."))
                at += 1
        if is_list_open:  # a recognizer often leaves out the "uh" of "the fan, uh, the lamp"
            unsure = replace(commands[-1], confidence=commands[-1].confidence / 2)
            return [unsure.in_doubt("with no 'and', the last name may correct the one before it")]
        intents = [command.intent for command in commands]
        if len(commands) > 1 and ("Nevermind" in intents or ("Undo" in intents and intents[0] != "Undo")):
            return [Understanding.taken_back("".join(pieces))]
        return self._with_asides(commands, asides)

    def _with_verb_first(self, pieces: list[str]) -> list[str]:
        """In "turn the fan and the lamp off" the last word ends the first clause's verb, so it is moved there."""
        head, _, last = pieces[-1].rstrip(".!? ").rpartition(" ")
        parts = self.read(pieces[-1]).parts() if head else []
        verbs = [part for part in parts if part.is_action or part.is_in("light_verbs")]
        is_shared = bool(verbs) and verbs == parts[-1:] and verbs[0].is_action
        if not is_shared or self.read(last).mentions or any(part.is_action for part in self.read(pieces[0]).parts()):
            return pieces
        return [f"{pieces[0]} {last}", *pieces[1:-1], head]

    def _unmarked_splits(self, text: str) -> Iterator[tuple[str, str]]:
        """An aside and a command, wherever they may meet with no comma between them."""
        language, tokens = self.language, self.language.tokenize(text)
        for token in tokens[2:-1] if len(tokens) <= _MOST_WORDS else ():
            head, tail = text[: token.start].strip(), text[token.start :]
            is_verb = language.is_any(token.word, "light_verbs", "openings") or any(
                phrase[0].rstrip(MARKS) == token.word and meaning for phrase, meaning in language.listed(token.word)
            )
            before = self.read(head).parts()[-1:] if language.has("resultatives", token.word) else []  # "has shut off"
            is_verb &= not language.has("fillers", token.word) and not any(part.is_action for part in before)
            # "We usually" and "she can barely" lead up to the verb, and "we're off" does not.
            words = language.words(head)
            leads_up = language.has("first_person", *words[:1]) or language.has("auxiliaries", *words[-2:-1])
            # With no comma, "Sam keeps shouting …" and "it's Sam's …" may govern what follows.
            is_whole = language.is_any(words[0], "statement_openings", "first_person") and not re.search(
                r"['’]s$", head
            )
            if (
                is_verb
                and is_whole
                and (not leads_up or language.has("copulas", *words[1:2]) or language.has("copulas", *words[-2:-1]))
            ):
                yield head, tail
            # In "what time do I need to leave" and "ask if he is coming", the subject goes on with the same sentence.
            goes_on = language.is_any(words[-1], "auxiliaries", "conditions")
            if language.is_any(token.word, "statement_openings", "other_people") and not goes_on:
                yield tail, head

    def _takes_a_phrase(self, whole: Understanding, command: Understanding, aside: str) -> bool:
        """Whether the aside begins with what the command's verb governs, as in "pause | the timer Bob is here"."""
        for before, role in pairwise(one for one in whole.roles if one.name not in SMALL_ROLES):
            if UNEXPLAINED not in (before.name, role.name) and command.text.endswith(before.words):
                return aside.startswith(role.words)
        return False

    def _beside_an_aside(self, text: str, context: Context) -> list[Understanding] | None:
        """A command with a statement before or after it, and no comma. A skill's asks about one that may matter."""
        asked = None
        for aside, command in self._unmarked_splits(text):
            chance = chance_of_being_harmless(self.read(aside), self.embedder)
            if chance < _HARMLESS and (asked or not may_be_left_out(self.read(aside))):
                continue
            found = self.one(command, context.naming(self._named_in(aside)))
            # Free text may hold a statement itself, where it is a task or a message.
            is_open = found.free_text and (found.is_one_command or not found.roles)
            if not found.intent or found.confidence < CLAUSE_CONFIDENCE or is_open:
                continue
            if self._takes_a_phrase(whole := self.one(text, context), found, aside):
                continue
            is_harmless = chance >= _HARMLESS or (chance and found.effect == "answers" and found.values)
            may_name_it = found.effect == "deletes" and aside in whole.free_text  # it may say which one is meant
            if is_harmless and not (may_name_it or (found.roles and ends_in_a_value(self.read(aside), context))):
                return self._with_asides([found], [aside])
            if found.roles and not found.is_learned:
                doubt = found.in_doubt(f"the words {aside!r} may change what it means")
                asked = [replace(doubt, unexplained=aside.strip(" .!?"), is_withheld=bool(whole.intent))]
        return asked

    def understand(self, text: str, context: Context) -> list[Understanding] | None:
        """Every clause must be a command or a harmless aside. Any other may be a condition on the rest."""
        if len(pieces := self.language.joint.split(text)) > 1:
            return self._joined(self._with_verb_first(pieces), context) if len(pieces) < 2 * _MOST_CLAUSES else None
        return self._beside_an_aside(text, context)
