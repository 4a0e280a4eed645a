"""Reads a whole utterance, which may hold several commands, a correction or a withdrawal."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.chart import Several
from wakeful.models.intents.context import Context
from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.frames.coverage import FILLER, SMALL_ROLES
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.understanding import Understanding, meaning_of
from wakeful.models.intents.utterance.amendments import amended, time_opening
from wakeful.models.intents.utterance.clauses import CLAUSE_CONFIDENCE, ClauseReader
from wakeful.models.intents.utterance.corrections import Break, breaks, is_false_start, repairs
from wakeful.models.languages.interface import Language

_MOST_BREAKS = 3
_MOST_CORRECTED_WORDS = 3  # of free text


def _phrases_of(command: Understanding) -> list[str]:
    return [role.name for role in command.roles if role.name not in SMALL_ROLES]


def _is_a_full_order(command: Understanding) -> bool:
    """Such as "set a timer for ten minutes". A verb that takes any words, as in "play chess", shows too little."""
    return command.effect == "changes" and bool(command.slots and _phrases_of(command)[1:]) and not command.previous


def _are_apart(commands: Sequence[Understanding], is_verbatim: bool) -> bool:
    """Whether these are separate commands.

    In "remind me to feed the cat and lock the door" the task goes on. A time or a second reminder ends it, and so does
    a full order to a skill, unless the text `is_verbatim`: a message may hold an order to its hearers.
    """
    first, ending = commands[0], commands[0].text.rstrip(" .!?")
    is_ended = bool(first.free_text) and not ending.endswith(first.free_text)
    return len(commands) > 1 and all(
        one.intent and (is_ended or one.intent == first.intent or (not is_verbatim and _is_a_full_order(one)))
        for one in commands
    )


class UtteranceReader:
    def __init__(
        self,
        language: Language,
        embedder: Embedder,
        read: Callable[[str], Request],
        exact: Callable[[str, Context], Understanding | None],
        reworded: Callable[[str, Context], Understanding],
        in_other_language: Callable[[str], Understanding | None],
        questions: Collection[str],
    ) -> None:
        """`exact`, `reworded` and `in_other_language` match one command. `questions` are the intents that only ask."""
        self.language, self._read, self._questions = language, read, questions
        self.exact, self._reworded, self._in_other_language = exact, reworded, in_other_language
        self._clauses = ClauseReader(language, self._one, read, embedder)

    def _one(self, text: str, context: Context) -> Understanding:
        return self.exact(text, context) or self._reworded(text, context)

    def _is_asked(self, command: Understanding, text: str) -> bool:
        """Whether only its question mark keeps it from being an order, as in "lamp on?"."""
        if (
            not text.endswith("?")
            or command.intent in self._questions
            or command.language not in ("en", self.language.code)
        ):
            return False
        request = self._read(text.replace(command.free_text, "") if command.free_text else text)
        is_order = bool(request.mentions) or any(part.is_action for part in request.parts())
        return is_order and request.clause.may_be_question and not request.clause.is_question

    def _may_be_several(self, whole: Understanding) -> bool:
        """Whether a command that explains every word may still hide a second clause.

        That may lie in its free text. It may also follow an "and" that passed for a filler, unless the command
        makes one thing and says no phrase twice, as in "set a timer and make it ten minutes".
        """
        language, names = self.language, _phrases_of(whole)
        has_a_joint = any(role.name == FILLER and language.has("additions", role.words.lower()) for role in whole.roles)
        is_a_series = any(isinstance(value, Several) for value in whole.values.values())
        if has_a_joint and not is_a_series and (whole.effect != "changes" or len(set(names)) < len(names)):
            return True
        has_a_subject = any(language.has("subjects", word) for word in language.words(whole.free_text)[1:])
        return bool(
            language.joint.search(whole.free_text) or (has_a_subject and whole.roles and not whole.is_one_command)
        )

    def _plain(self, text: str, context: Context, exact: Understanding | None) -> list[Understanding]:
        """The commands of a text with no correction in it. `exact` is its match with the templates."""
        whole = exact or self._reworded(text, context)
        if whole.is_learned:  # the model has weighed any aside already, but it gives only one intent
            commands = (self.language.joint.search(text) and self._clauses.understand(text, context)) or []
            return commands if len({one.intent for one in commands}) > 1 else [whole]
        is_single = whole.intent and not self._may_be_several(whole) and (whole.confidence == 1 or whole.slots)
        commands = (not is_single and self._clauses.understand(text, context)) or [whole]
        if whole.intent and whole.is_one_command and not _are_apart(commands, whole.is_verbatim):
            commands = [whole]
        is_refused = not (commands[0].intent or commands[0].suggestion or commands[0].is_withheld)
        is_the_same = not whole.free_text and all(meaning_of([one]) == meaning_of([whole]) for one in commands)
        if (whole.intent and is_the_same) or (is_refused and (whole.intent or whole.suggestion)):
            commands = [whole]
        if len(commands) == 1 and commands[0].intent and self._is_asked(commands[0], text):
            return [replace(commands[0], confidence=commands[0].confidence / 2).in_doubt("it may be a question")]
        return commands

    def _corrected_free_text(self, one: Break, whole: Understanding) -> str | None:
        """The text with a correction of its free text applied, or None.

        In free text, "no" and "sorry" are plain words unless commas set them off: "add milk, no, cream to …".
        """
        earlier = self._one(one.before, Context()).free_text
        if earlier and max(len(earlier.split()), len(one.after.split())) <= _MOST_CORRECTED_WORDS:
            return one.after.join(one.before.rsplit(earlier, 1))
        start = one.before.rfind(whole.free_text.split()[0].rstrip(",")) if whole.free_text else -1
        is_short = 0 <= start < len(one.before) and len(one.before[start:].split()) <= _MOST_CORRECTED_WORDS
        goes_on = not whole.text.rstrip(".!?").endswith("".join(whole.free_text.split()[-1:]))
        return one.before[:start] + one.after if is_short and goes_on else None

    def _corrected_time(self, one: Break, whole: Understanding, context: Context) -> list[Understanding]:
        """A correction of the time that free text would swallow: "remind me at five to call Ann, no, six".

        The time is asked for if one word with no comma shows it, as "sorry" may belong to the task, or if more follows.
        """

        def plain(text: str) -> list[Understanding]:
            return self._plain(text, context, self.exact(text, context))

        language, setting = self.language, Setting(self.language.code, context.today, context.zone)
        if not (one.may_correct and whole.has("when") and one.after in whole.free_text) or one.is_hesitation:
            return []
        words = time_opening(one.after, setting)
        if not words or language.is_any(language.words(one.before)[-1], "open_ends", "additions"):
            return []
        found = amended(one.before, said := plain(one.before), words, "", setting, plain)
        if not found or (words == one.after and (one.is_set_off or one.words[1:])):
            return found
        doubt = said[-1].in_doubt(f"{words!r} may correct it")
        return [*said[:-1], replace(doubt, missing=("when",), unexplained=" ".join((*one.words, words)))]

    def _is_taken_back(self, text: str, context: Context) -> bool:
        """Whether it is a whole order and then its withdrawal, though all its words fit one that deletes."""
        last = next(breaks(self.language, text), None)
        if not (last and last.is_withdrawal and (first := self.exact(last.before, context))):
            return False
        return _is_a_full_order(first) and any(
            part.is_action or part.is_in("light_verbs") for part in self._read(last.before).parts()[:1]
        )

    def _at_break(self, one: Break, whole: Understanding, context: Context, depth: int) -> list[Understanding] | None:
        """The commands once the break has been applied. None if its words turn out to be plain words."""

        def understand(text: str, recent: Context = context) -> list[Understanding]:
            return self.commands(text, recent, depth + 1)

        def plain(text: str) -> list[Understanding]:
            return self._plain(text, context, self.exact(text, context))

        is_in_free_text = bool(whole.free_text) and not one.is_set_off
        if not one.after:
            is_meant = one.is_set_off or one.is_plain_withdrawal or not whole.intent
            last = plain(one.before)[-1] if one.is_withdrawal and is_meant else None
            if last and (last.intent or last.suggestion) not in (None, "Stop", "Nevermind"):
                return [Understanding.taken_back(whole.text)]
            return None
        if corrected := self._corrected_time(one, whole, context):
            return corrected
        is_accounted_for = whole.intent and not (one.is_set_off or one.is_hesitation)  # "how long is the wait"
        if is_accounted_for or not one.may_correct:
            return None
        if one.is_hesitation and (
            self.language.joint.match(f" {one.after}")
            or self.language.has("additions", *self.language.words(one.before)[-1:])
        ):
            return None
        *earlier, last = plain(self.language.without_hesitations(one.before))
        if last.intent or last.suggestion or is_false_start(one, self._read):
            again = understand(one.after, context.naming(last.slots))
            if again[-1].intent in ("Nevermind", "Undo") and not is_in_free_text:
                return [Understanding.taken_back(whole.text)]
            if (
                all(command.intent and command.confidence >= CLAUSE_CONFIDENCE for command in again)
                and not is_in_free_text
            ):
                return [*earlier, *again]
        if is_in_free_text:
            return None
        if texts := list(repairs(one, self._read)):
            found = next((some for some in map(understand, texts) if all(command.intent for command in some)), None)
            if found or not (one.is_hesitation or whole.intent):
                return found or [Understanding(whole.text, reason="its correction fits no sentence", is_withheld=True)]
        text = self._corrected_free_text(one, whole) if one.is_set_off and not one.is_hesitation else None
        return understand(text) if text else None

    def commands(self, text: str, context: Context, depth: int = 0) -> list[Understanding]:
        """The whole request is read before any part of it is acted on, since its end may undo its start."""
        exact = self.exact(text, context)
        if exact and exact.effect == "deletes" and self._is_taken_back(text, context):
            return [Understanding.taken_back(text)]
        foreign = exact or self._in_other_language(text)  # "um" and "er" are words in German
        if (exact and not exact.free_text) or (foreign and foreign.intent and foreign.language != self.language.code):
            return self._plain(text, context, exact)
        fluent = self.language.without_hesitations(text)
        fluent_exact = exact if fluent == text else self.exact(fluent, context)
        if exact and not fluent_exact:  # the free text is nothing but such a sound
            fluent, fluent_exact = text, exact
        commands = self._plain(fluent, context, fluent_exact)
        for one in list(breaks(self.language, text))[: _MOST_BREAKS - depth]:
            if found := self._at_break(one, replace(commands[-1], text=fluent), context, depth):
                return found
        return commands
