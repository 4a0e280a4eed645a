"""Hands commands to Home Assistant's conversation API, and brings back its answer."""

import contextlib
from dataclasses import replace
from functools import partial

from wakeful.config import language_code
from wakeful.daemon.actions.replies import MAX_REPLY_CHARACTERS
from wakeful.daemon.moves import Answer, Ask, Confirm, Outcome, Run
from wakeful.daemon.skills.home_assistant.direct import carry_out, is_direct
from wakeful.daemon.skills.home_assistant.dry_run import dry_run
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, NoAnswerError, open_link, settings_of
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.skills.interface import RoomContext
from wakeful.daemon.wording import Versions
from wakeful.models.intents.understanding import Understanding

_OWN_AGENT = "conversation.home_assistant"
_NOTHING_DONE = ("no_intent_match", "no_valid_targets")
_NO_SENTENCE = Outcome(
    "Sorry, I didn't understand that.",
    "Home Assistant has no sentence for the request, and would have to guess. Reword it, or add one there.",
    is_declined=True,
)


class Conversation:
    """One room's conversation with Home Assistant. All that is sent passes the guard here."""

    def __init__(self, room: RoomContext) -> None:
        self._room, self._config, self._settings = room, room.config, settings_of(room.config)
        self._conversation_id: str | None = None
        self.has_own_agent = self._settings.agent in (None, _OWN_AGENT)  # any other may answer whatever it is sent

    def _device_id(self) -> str | None:
        satellite = self._config.satellite
        own_name = (satellite.name or self._config.room or "Wakeful") if satellite else None
        for wanted in filter(None, [self._settings.device or self._config.room, own_name]):
            with contextlib.suppress(LinkError):  # the refresher reports it, and most commands need no room
                return (kept_names(self._config) or Names()).device_id(wanted)
        return None

    def room(self) -> str | None:
        """The area that Home Assistant takes the requests to come from."""
        return (kept_names(self._config) or Names()).room_of(self._device_id())

    def _heard(self, language: str) -> str:
        """The language that an answer will be in. A request may have been sent in translation."""
        return (
            code
            if (code := language_code(language)) in self._config.language.heard
            else self._config.language.first_heard
        )

    def _on_answer(self, language: str, answer: Answer) -> Run | None:
        """A command is a new request, so that the config's actions and guards apply. It keeps the conversation too."""
        command = answer.command
        if command.intent or command.is_withheld or command.suggestion in self._config.actions:
            return None
        return Run("home_assistant", lambda _: self.send(answer.as_heard, language, command))

    def _objection(self, link: Link, sentence: str, language: str, command: Understanding) -> Outcome | str | None:
        """Why the sentence is not sent, or the question to ask first. The dialogue has guarded `command` already."""
        guard, targets = self._room.guard, tuple[str, ...]()
        if not self.has_own_agent:
            meant = replace(command, text=sentence, language=language_code(language))
            verdict = "act" if command.intent else guard.decide(meant, "agent")
        elif found := dry_run(link, sentence, language, self._device_id()):
            meant, targets = found.command, found.targets
            verdict = guard.decide(meant, targets=targets)
        else:
            verdict = "withhold"
        if verdict == "ask" and not (command.intent and guard.decide(command) == "ask"):
            return guard.question(meant, targets)
        return _NO_SENTENCE if verdict == "withhold" else None

    def _converse(self, link: Link, sentence: str, language: str) -> Outcome:
        result = link.ask(
            "conversation/process",
            text=sentence,
            language=language,
            device_id=self._device_id(),
            agent_id=self._settings.agent,
            conversation_id=self._conversation_id,
        )
        self._conversation_id, response = result.get("conversation_id"), result["response"]
        speech = " ".join(response["speech"].get("plain", {}).get("speech", "").split())[:MAX_REPLY_CHARACTERS]
        # It is in the request's language, and needs no translation into that.
        reply = Versions(speech, {language_code(language): speech}) if speech else None
        if response["response_type"] != "error":
            # The question is in the reply, so the room only has to listen.
            return Outcome(
                reply or "Done.",
                then=Ask("", partial(self._on_answer, self._heard(language)))
                if result.get("continue_conversation")
                else None,
            )
        # Its speech may quote the request, which does not belong in a log.
        fault = f"Home Assistant did not carry out the request ({response['data']['code']})."
        is_declined = response["data"]["code"] in _NOTHING_DONE
        return Outcome(reply or LinkError.spoken, f"{fault} Try the sentence in its Assist window.", is_declined)

    def send(
        self,
        sentence: str,
        language: str,
        command: Understanding,
        may_be_local: bool = False,
        is_confirmed: bool = False,
    ) -> Outcome:
        """Sends a sentence to Home Assistant.

        With `may_be_local`, a request is also declined where Home Assistant finds no device for it.
        """
        is_sent = False
        try:
            with open_link(self._config) as link:
                # The user may have given Home Assistant a custom sentence for it.
                if is_sent := is_direct(command) and not dry_run(link, sentence, language, self._device_id()):
                    names = kept_names(self._config) or Names()
                    return carry_out(link, command, names, self._config.room or self.room())
                objection = self._objection(link, sentence, language, command)
                if isinstance(objection, Outcome):
                    return replace(objection, is_declined=may_be_local or not command.intent)
                if objection and not is_confirmed:
                    again = partial(self.send, sentence, language, command, is_confirmed=True)
                    question = Confirm(objection, lambda: Run(command.intent or "home_assistant", lambda _: again()))
                    return Outcome(None, goes_on=lambda: question)
                is_sent = True
                outcome = self._converse(link, sentence, language)
                return replace(outcome, is_declined=outcome.is_declined and may_be_local)
        except LinkError as error:
            if is_sent and isinstance(error, NoAnswerError):
                return Outcome(error.spoken, f"{error} The command may have been carried out, and is not sent again.")
            outcome = Outcome(error.spoken, str(error))
        except (LookupError, TypeError, AttributeError):
            fault = "Home Assistant answered in a form that is unknown here. Upgrade Wakeful."
            outcome = Outcome("I couldn't read Home Assistant's answer.", fault)
        return replace(outcome, is_declined=not is_sent and (may_be_local or not command.intent))
