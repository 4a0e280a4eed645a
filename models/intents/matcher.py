"""From a request's text to its commands: templates first, then rewordings, then the trained model."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

from hassil import Intents

from wakeful.errors import InputError
from wakeful.models.intents.context import Context
from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.frames.skills import SkillFrames
from wakeful.models.intents.learned.matcher import LearnedMatcher
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.rewording.rewordings import RewordingMatcher
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.sentences.patterns import LiteralIntents, SampleIntents, is_literal
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.models.intents.utterance.corrections import breaks
from wakeful.models.intents.utterance.utterances import UtteranceReader
from wakeful.models.languages.interface import language

MAX_REQUEST_CHARACTERS = 500


def _cleaned(text: str) -> str:
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(one for one in letters if unicodedata.category(one) not in ("Cf", "Cs")).split())


def _outranking_intents(libraries: Sequence[Intents]) -> dict[str | None, frozenset[str]]:
    """For each intent with literal sentences, the intents of the libraries before its first."""
    found: dict[str | None, frozenset[str]] = {}
    earlier = frozenset[str]()
    for library in libraries:
        new = (intent for name, intent in library.intents.items() if name not in earlier)
        found |= {intent.name: earlier for intent in new if any(map(is_literal, intent.data))}
        earlier = earlier.union(library.intents)
    return found


class IntentMatcher:
    def __init__(
        self,
        libraries: Sequence[Intents],
        embedder: Embedder,
        threshold: float = 0.5,
        learned: LearnedMatcher | None = None,
        code: str = "en",
        frames: SkillFrames | None = None,
    ) -> None:
        """Earlier libraries outrank later ones. It rewords those in the language `code`, and the rest match exactly."""
        self.libraries, self.language = libraries, language(code)
        self.frames = frames = frames or SkillFrames()
        self._users_intents = {name for one in libraries if not frames.is_of_a_skill(one) for name in one.intents}
        of_user = (
            one
            for one in libraries
            if not (frames.is_of_a_skill(one) or isinstance(one, LiteralIntents | SampleIntents))
        )
        self._reworded_intents = {name for one in of_user for name in one.intents}
        libraries = [*map(frames.unframed, libraries)]
        self.own_libraries = [one for one in libraries if code_of(one) == code or isinstance(one, SampleIntents)]
        self.others: dict[str, IntentMatcher] = {}  # by language. A request in one of these is handed on
        # A frame gives way to a rewording of these: the user's sentences, and those of a skill that has no frames.
        plain = (one for library in libraries for one in library.intents.values() if not all(map(is_literal, one.data)))
        self._unframed_intents = self._users_intents | {intent.name for intent in plain}
        self._templates = TemplateMatcher([one for one in libraries if code in ("en", code_of(one))])
        self._outranking = _outranking_intents(self.own_libraries)
        self.last_resort = TemplateMatcher([])  # for a whole request that nothing else makes anything of
        self.rewordings = RewordingMatcher(self.own_libraries, self.language, embedder, threshold)
        questions = {pattern.intent for pattern in self.rewordings.patterns if pattern.is_question}
        questions |= {
            one.intent for some in frames.by_language.values() for one in some.frames if one.effect == "answers"
        }
        self._in_other_language: Callable[[str], Understanding | None] = lambda _: None
        others = [intents for intents in libraries if code_of(intents) != "en"]
        if others and code == "en" and not embedder.is_english_only:
            from wakeful.models.intents.rewording.other_languages import OtherLanguageMatcher

            self._in_other_language = OtherLanguageMatcher(others, embedder, threshold).match
        self._learned = learned
        self._by_sentences, self._with_model = (
            UtteranceReader(self.language, embedder, self._read, self.exact, one, self._in_other_language, questions)
            for one in (self._reworded, self._reworded_or_learned)
        )

    def in_language(self, code: str) -> "IntentMatcher":
        return self.others.get(code, self)

    def language_of(self, text: str, codes: Sequence[str]) -> str:
        """The language of a typed text. In a tie it is the first of `codes`."""
        if len(codes) == 1 or len(text) > MAX_REQUEST_CHARACTERS:
            return codes[0]
        text = _cleaned(text)
        fitting = []
        for code in codes:
            if (exact := self.in_language(code).exact(text)) and exact.language == code:
                if not exact.free_text:
                    return code
                fitting.append(code)
        if len(fitting) == 1:
            return fitting[0]
        # The first word counts most, since a request in any language may go on with an English title.
        opening = next((word for word in text.split() if any(language(code).known_words(word) for code in codes)), "")
        return max(codes, key=lambda code: language(code).known_words(text) + 4 * language(code).known_words(opening))

    def _framed(self, text: str, context: Context) -> Understanding | None:
        """The English matcher also reads the languages that have no matcher of their own."""
        own = self.language.code
        codes = [code for code in self.frames.by_language if code == own or (own == "en" and code not in self.others)]
        return self.frames.match(text, context, codes)

    def exact(self, text: str, context: Context | None = None) -> Understanding | None:
        """The exact match by a sentence or by a skill's frame.

        Of the two, the one that takes less for free text wins.
        """
        context = context or Context()
        found, framed = self._by_template(text), self._framed(text, context)
        if found:
            is_for_a_skill = (
                found.intent in self.frames.intents_in(found.language) or found.intent not in self._users_intents
            )
            if not (is_for_a_skill and framed and framed.intent and len(framed.free_text) < len(found.free_text)):
                return self.frames.with_values(found, context)
        if not (framed and framed.intent):
            return None
        may_give_way = self._unframed_intents and not framed.previous
        reworded = self.rewordings.match(text, context.recent_slots).intent if may_give_way else None
        is_the_users = reworded in self._unframed_intents and reworded not in self.frames.intents_in(framed.language)
        return None if is_the_users and not self.frames.is_plain(framed) else framed

    def _by_template(self, text: str) -> Understanding | None:
        """A sentence that counts only word for word gives way to a rewording from a library that outranks its own."""
        found = self._templates.match(text)
        outranking = self._outranking.get(found.intent) if found else None
        return None if outranking and self.rewordings.match(text, {}).intent in outranking else found

    def _read(self, text: str) -> Request:
        return self.rewordings.read(text, {})

    def _reworded(self, text: str, context: Context) -> Understanding:
        found = self.rewordings.match(text, context.recent_slots)
        found = found if found.intent or found.suggestion else self._in_other_language(text) or found
        of_skills = self.frames.intents_in(self.language.code)
        if found.intent or (found.suggestion and found.suggestion not in of_skills):
            is_for_a_skill = found.intent in of_skills
            return (
                self.frames.with_values(replace(found, language=self.language.code), context)
                if is_for_a_skill
                else found
            )
        framed = self._framed(text, context)
        if framed and (framed.suggestion or (not found.suggestion and (framed.unexplained or not self._users_intents))):
            return replace(framed, runners_up=found.runners_up)
        return found

    def _is_left_over(self, found: Understanding) -> bool:
        """Whether the trained model may have it. A guess at one of the user's own intents is still asked about."""
        if not self._learned or found.intent:
            return False
        return not found.suggestion or (found.suggestion in self._learned.intents and not found.is_withheld)

    def _or_learned(self, text: str, context: Context, found: Understanding) -> Understanding:
        """Lets the trained model try what is left over.

        `found` is what the sentences made of the text. Their question stands unless the model knows better.
        """
        if not (self._learned and self._is_left_over(found)):
            return found
        nearest = found.runners_up or self.rewordings.match(text, {}).runners_up
        learned = self._learned.match(self._read(text), context, nearest)
        if not learned or (found.suggestion and not learned.intent):
            return found
        return found if found.missing and learned.intent == found.suggestion else learned

    def _reworded_or_learned(self, text: str, context: Context) -> Understanding:
        return self._or_learned(text, context, self._reworded(text, context))

    def _commands(self, text: str, context: Context) -> list[Understanding]:
        """The trained model gets only what the sentences leave, so that it never takes a request from them."""
        commands = self._by_sentences.commands(text, context)
        if not self._is_left_over(commands[0]):
            return commands
        if not (self.language.joint.search(text) or any(breaks(self.language, text))):
            return [self._or_learned(self.language.without_hesitations(text), context, commands[0])]
        again = self._with_model.commands(text, context)
        return again if again[0].is_withheld or any(one.is_learned for one in again) else commands

    def understand(self, text: str, context: Context | None = None, code: str | None = None) -> list[Understanding]:
        """The commands in a text. There is always at least one, though it may have no intent.

        `code` is the language that the text is taken to be in, unless it is plainly English.
        """
        if len(text) > MAX_REQUEST_CHARACTERS:
            raise InputError(f"A request is at most {MAX_REQUEST_CHARACTERS} characters long. Shorten it.")
        codes = [one for one in self.others if code in (None, one)]
        if codes and (other := self.others.get(self.language_of(text, [*codes, "en"]))):
            return [replace(one, language=other.language.code) for one in other.understand(text, context)]
        context = context or Context()
        commands = self._commands(_cleaned(text), context)
        if not (commands[0].intent or commands[0].is_withheld) and (found := self.last_resort.match(_cleaned(text))):
            commands = [found] if commands[0].missing or commands[0].suggestion in (None, found.intent) else commands
        if not (commands[0].intent or commands[0].is_withheld or commands[0].suggestion):
            commands = (
                [loose] if (loose := self.frames.last_resort(_cleaned(text), context, self.language.code)) else commands
            )
        commands = [replace(commands[0], text=text)] if len(commands) == 1 else commands
        return [self._unless_the_users(one, context) for command in commands for one in self.frames.each(command)]

    def _unless_the_users(self, command: Understanding, context: Context | None) -> Understanding:
        """A skill's free text takes any words, so it is asked about where it comes near a sentence of the user's."""
        if (
            not (command.intent and command.free_text and self._reworded_intents)
            or command.intent in self._users_intents
        ):
            return command
        known = " ".join(name for names in (context or Context()).situation.values() for name in names)
        words = {*self.language.words(command.free_text)} - {*self.language.words(known)}
        rival = self.rewordings.nearly_meant(command.text, words, self._reworded_intents)
        return command.in_doubt(f"it may have been meant for {rival}") if rival else command

    def understand_in(self, text: str, code: str) -> list[Understanding]:
        return self.understand(text, None, code)

    def complete(self, partial: Understanding, answer: str) -> Understanding | None:
        """A command that lacked a slot, with the answer to the question about it."""
        if other := self.others.get(partial.language):
            return (found := other.complete(partial, answer)) and replace(found, language=partial.language)
        text, answer = partial.text.rstrip(".!? "), answer.rstrip(".!? ")
        places = [found.start() for found in re.finditer(r" (to|on|in|into|onto) ", text)][:1]
        if self.language.code != "en":  # its verb may end in a word of its own, as in "schalte … ein"
            places = [found.start() for found in re.finditer(" ", text)][::-1]
        for place in (len(text), *places):
            found = self.rewordings.match(joined := f"{text[:place]} {answer}{text[place:]}", {})
            if not found.intent:  # the answer may stand for a pronoun, as "the kettle" does in "turn it on"
                before = [word for word in text[:place].split() if not self.language.has("pronouns", word)]
                instead = self.rewordings.match(f"{' '.join(before)} {answer}{text[place:]}", {})
                found = replace(instead, text=joined) if instead.intent else found
            if partial.suggestion in (found.intent, found.suggestion) and len(found.slots) > len(partial.slots):
                return found
        return None
