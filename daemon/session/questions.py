"""A question that waits for its answer, and the wording of those that the dialogue asks by itself."""

from dataclasses import dataclass

from hassil import Intents

from wakeful.daemon.moves import Ask, Confirm, Need, Say
from wakeful.daemon.session.either_or import EitherOr
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.skills.guard import described
from wakeful.daemon.wording import Wording, joined
from wakeful.models.intents.frames.coverage import FILLER, UNEXPLAINED
from wakeful.models.intents.interpretation import GUARDED_CONFIDENCE, interpret
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.plain import plain_sentence
from wakeful.models.intents.rewording.parts import read_clause
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import language
from wakeful.models.languages.words import name_as_words
from wakeful.models.speech.readings.decisive import names_an_action

NOT_UNDERSTOOD = "Sorry, I didn't understand that."
UNKNOWN = "Sorry, I don't know such things."
_DID_YOU_MEAN = "Did you mean: {command}?"
_LENGTHS = ("hours", "minutes", "seconds", "length")
_FOR_A_SLOT = dict.fromkeys(_LENGTHS, "For how long?") | {
    "name": "Which one?",
    "when": "For when?",
    "degrees": "How many degrees?",
}


def yes_or_no(heard: Heard, answers: TemplateMatcher) -> str | None:
    """The intent `Yes` or `No`. A yes that was not heard clearly is no answer."""
    own = language(heard.language if heard.has_own_answers else "en")
    (answer,) = interpret(*heard.words_in(own.code), lambda text: answers.understand(own.without_hesitations(text)))
    return None if answer.intent == "Yes" and answer.confidence < GUARDED_CONFIDENCE else answer.intent


def unanswered(command: Understanding) -> str:
    """The reply to words that nothing took.

    A question was most likely heard rightly, and saying it again would not help.
    """
    own = language(command.language)
    clause = read_clause(own, own.tokenize(command.text))
    is_a_question = (clause.is_question or clause.may_be_question) and len(clause.tokens) > 1
    if is_a_question and own.has("conditions", clause.tokens[0].word) and own.has("subjects", clause.tokens[1].word):
        is_a_question = False  # "when I get home, feed the cat"
    if not own.first_of("question_words", clause.tokens) and names_an_action(command.text, command.language):
        is_a_question = False  # "did you open the garage" asks for no knowledge
    return UNKNOWN if is_a_question and not (command.unexplained or command.is_withheld) else refusal(command)


def refusal(command: Understanding) -> str:
    return (
        Wording("Sorry, I didn't understand “{words}”.", words=command.unexplained)
        if command.unexplained
        else NOT_UNDERSTOOD
    )


def _about_the_rest(command: Understanding) -> Wording:
    """The other words are said back, unless the gap would garble them."""
    places = [at for at, role in enumerate(command.roles) if role.name != UNEXPLAINED]
    if places[-1] - places[0] >= len(places) or command.roles[places[-1]].name == FILLER:
        return Wording("Shall I go on without that?")
    return Wording(_DID_YOU_MEAN, command=" ".join(command.roles[at].words for at in places))


def no_action_for(intent: str) -> Wording:
    return Wording("I understood {intent}, but no action is set up for it.", intent=Wording(name_as_words(intent)))


@dataclass(frozen=True)
class Question:
    about: Understanding
    later: tuple[Understanding, ...] = ()  # the commands of the same request that wait their turn
    move: Ask | Need | Confirm | None = None  # None where the command itself is incomplete or in doubt

    @property
    def either_or(self) -> EitherOr | None:
        rival = None if self.move or self.about.missing else self.about.rival
        return EitherOr((self.about, rival)) if rival else None

    @property
    def slot(self) -> str:
        """The one that it asks for, if any."""
        return self.move.slot if isinstance(self.move, Need) else "" if self.move else "".join(self.about.missing[:1])

    @property
    def is_suggestion(self) -> bool:
        return not (self.move or self.about.missing or self.about.rival)

    @property
    def is_yes_or_no(self) -> bool:
        return self.is_suggestion or isinstance(self.move, Confirm)

    @property
    def is_unspoken(self) -> bool:
        """Whether the room only listens for more, so that nobody owes an answer."""
        return self.move is not None and not self.move.prompt

    @property
    def sentences(self) -> Intents | None:
        """The answers that the recognizer follows in place of the usual requests."""
        if isinstance(self.move, Ask):
            return self.move.sentences
        return either_or.sentences if (either_or := self.either_or) else None

    def for_doubt(self, matcher: IntentMatcher, reply_language: str) -> Say:
        about = self.about
        if either_or := self.either_or:
            return Say(either_or.question, tuple(either_or.options))
        if about.unexplained:
            return Say(joined([refusal(about), self._for_slot() if about.missing else _about_the_rest(about)]))
        if self.is_suggestion:
            plain = None if about.roles else plain_sentence(about.accepted(), matcher)
            guess, code = plain or (about.text.strip(" .!?"), about.language)
            if code.partition("-")[0] != reply_language:  # only the intent's name can be translated
                guess = described(str(about.suggestion), [*about.slots.values()])
            return Say(Wording(_DID_YOU_MEAN, command=guess))
        return Say(self._for_slot())

    def _for_slot(self) -> Wording:
        return Wording(_FOR_A_SLOT.get(self.slot, f"What {name_as_words(self.slot)}?"))

    def for_unknown_slot(self) -> Say:
        if (slot := self.about.missing[0]) in _LENGTHS:
            return Say("Sorry, I didn't get how long.")
        return Say(Wording("Sorry, I don't know that {slot}.", slot=Wording(name_as_words(slot).removesuffix("s"))))
