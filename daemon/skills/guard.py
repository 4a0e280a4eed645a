"""The one decision that comes before anything is done, by any route: act, ask first, or withhold.

A *deed* is what a command would do. It is *risky* if it unlocks, disarms, or opens a door, gate or garage, or if its
skill says so. A risky deed is asked about unless the config has `confirm: false` for it.
"""

import contextlib
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Literal

from wakeful.daemon.moves import Confirm, Response
from wakeful.daemon.skills.interface import Command, Models
from wakeful.daemon.skills.risk import Deed, Words, deed_by_meaning, slotless_sentences
from wakeful.daemon.wording import Wording, joined
from wakeful.errors import ActionError
from wakeful.models.intents.interpretation import GUARDED_CONFIDENCE
from wakeful.models.languages.words import name_as_words
from wakeful.models.lazy import lazy_property

if TYPE_CHECKING:
    from wakeful.daemon.skills.home_assistant.deeds import Home

Verdict = Literal["act", "ask", "withhold"]
# Who gets the request. A handler gets the intent and slots. The others get the words, and read them again: the user's
# `fallback`, an agent that understands sentences, or Home Assistant's own agent, which goes by keywords.
Recipient = Literal["handler", "fallback", "agent", "keywords"]
_BY_STRICTNESS: tuple[Verdict, ...] = ("act", "ask", "withhold")


def described(intent: str, values: Sequence[object]) -> Wording:
    return joined([Wording(name_as_words(intent)), *values])


class Guard:
    """Decides whether a command is carried out, asked about first or withheld.

    It keeps no state, so any thread may ask.
    """

    def __init__(self, models: Models) -> None:
        self._models, self._config = models, models.config

    @lazy_property
    def _home(self) -> "Home":
        from wakeful.daemon.skills.home_assistant.deeds import Home

        return Home.of(self._config)

    def weigh(self, command: Command) -> Command:
        """The command, or the same without its intent if it is too doubtful to act on. It comes before `decide`."""
        policy = self._models.policy
        command = policy.decide(command)
        is_unsure = command.intent not in policy.by_intent and round(command.confidence, 3) < GUARDED_CONFIDENCE
        if command.intent and is_unsure and self._deed(command).is_risky:
            return command.in_doubt(f"it is risky, and its confidence is only {command.confidence:.2f}")
        return command

    def decide(self, command: Command, to: Recipient = "handler", targets: Collection[str] = ()) -> Verdict:
        """The verdict on one command.

        `targets` are the ids of the entities that Home Assistant would act on, where it has told them.
        """
        is_the_users = (command.intent or command.suggestion) in self._models.own_intents
        if command.is_withheld and not command.intent and (to != "keywords" or is_the_users or not command.suggestion):
            return "withhold"
        if to == "handler":
            return self._by_config(self._deed(command, targets), command.intent) if command.intent else "withhold"
        if to == "keywords" and command.intent and is_the_users:
            verdict = self.decide(command)
            return self._for_keywords(command) if verdict == "act" and self._may_be_misread(command) else verdict
        if to == "keywords":
            return self._for_keywords(command)
        fallback = self._config.fallback
        if to == "fallback" and fallback and fallback.confirm is not None:
            return "ask" if fallback.confirm else "act"
        return self._by_config(deed_by_meaning(Command(command.text, language=command.language)))

    def decide_all(self, commands: Sequence[Command], to: Recipient = "handler") -> Verdict:
        """The strictest verdict on commands that can only be done together."""
        return max((self.decide(command, to) for command in commands), key=_BY_STRICTNESS.index)

    def decide_by_dry_run(self, text: str, code: str) -> Verdict:
        """Words that fit a sentence or a trigger in Home Assistant never reach its keyword agent. It may block."""
        if self._config.home_assistant:
            from wakeful.daemon.skills.home_assistant.dry_run import dry_run
            from wakeful.daemon.skills.home_assistant.link import open_link

            with contextlib.suppress(ActionError), open_link(self._config) as link:
                if found := dry_run(link, text, code):
                    return self.decide(found.command, targets=found.targets)
        return "withhold"

    def cleared(self, command: Command, proceed: Callable[[], Response], to: Recipient = "handler") -> Response:
        """What `proceed` gives, or the question that leads to it. None where the command is withheld."""
        verdict = self.decide(command, to)
        return proceed() if verdict == "act" else Confirm(self.question(command), proceed) if verdict == "ask" else None

    def description(self, command: Command, targets: Collection[str] = ()) -> str:
        """The deed in a few words, such as "unlock Front Door"."""
        if not command.intent:
            return command.text.strip(" .!?")
        deed = self._deed(command, targets)
        return described(deed.name, [*command.slots.values()] if deed.about is None else deed.about)

    def question(self, command: Command, targets: Collection[str] = ()) -> Wording:
        return Wording("{command}: are you sure?", command=self.description(command, targets)).as_sentence()

    def is_about_the_home(self, command: Command) -> bool:
        """Whether its words switch something, or adjust a thing that homes have."""
        return Words(command.text, command.language).may_change(self._home.is_named_in(command.text))

    def _by_config(self, deed: Deed, intent: str | None = None) -> Verdict:
        actions = (self._config.actions.get(name) for name in (deed.name, intent) if name)
        settings = [action.confirm for action in actions if action and action.confirm is not None]
        return "ask" if (any(settings) if settings else deed.is_risky) else "act"

    def _deed(self, command: Command, targets: Collection[str] = ()) -> Deed:
        intent, models = str(command.intent), self._models
        skills = [skill for skill in models.skills if intent in skill.intents()]
        if any(intent in skill.risky_intents for skill in skills):
            return Deed(intent, is_risky=True)
        if intent.startswith("Hass"):
            return self._home.deed(command, targets)
        if intent not in models.own_intents and any(skill.is_built_in() for skill in skills):
            return Deed(intent)
        sentences = slotless_sentences(models.own_libraries, command)
        return Deed(intent, deed_by_meaning(command, sentences).is_risky)

    def _may_be_misread(self, command: Command) -> bool:
        """Whether keywords could make another deed of it: "did you unlock the door?" only asks for a state."""
        if command.free_text:
            return True
        if self._models.matcher.in_language(command.language).exact(command.text) or self._deed(command).is_risky:
            return False
        words = Words(command.text, command.language)
        return words.is_qualified or bool((worst := words.worst_deed()) and worst.is_risky)

    def _for_keywords(self, command: Command) -> Verdict:
        """Keywords make an order of anything: "don't unlock the door" and "did you unlock the door?" unlock it."""
        home, words = self._home, Words(command.text, command.language)
        if home.is_delayed(command):
            return "withhold"
        is_named = home.is_named_in(command.text)
        if not words.may_change(is_named):
            guess = None if words.asks_for_a_state else home.guess(command)
            return self._by_config(guess) if guess else "act"
        # Where the home's names are known, an order about one would have been understood.
        if command.intent or words.is_qualified or (home.is_known and (is_named or words.names_a_thing)):
            return "withhold"
        guesses = filter(None, [home.guess(command), words.worst_deed()])
        return max(map(self._by_config, guesses), key=_BY_STRICTNESS.index, default="act")
