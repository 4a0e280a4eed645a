"""Hands commands to Home Assistant's conversation API, and brings back its answer."""

import contextlib
from dataclasses import replace
from functools import partial

from wakeful.config import Config, language_code
from wakeful.daemon.actions.replies import MAX_REPLY_CHARACTERS
from wakeful.daemon.moves import Answer, Ask, Outcome, Run
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, NoAnswerError, open_link, settings_of
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.wording import Versions
from wakeful.models.intents.understanding import Understanding

_OWN_AGENT = "conversation.home_assistant"
_NOTHING_DONE = ("no_intent_match", "no_valid_targets")
_TRIAL = "conversation/agent/homeassistant/debug"  # matches a sentence, and carries out nothing


class Conversation:
    """One room's."""

    def __init__(self, config: Config) -> None:
        self._config, self._settings = config, settings_of(config)
        self._conversation_id: str | None = None
        self.has_own_agent = self._settings.agent in (None, _OWN_AGENT)  # any other may answer whatever it is sent

    def _device_id(self) -> str | None:
        with contextlib.suppress(LinkError):  # the refresher reports it, and most commands need no room
            if wanted := self._settings.device or self._config.room:
                return (kept_names(self._config) or Names()).device_id(wanted)
        return None

    def room(self) -> str | None:
        """Where Home Assistant takes the requests to come from."""
        return (kept_names(self._config) or Names()).room_of(self._device_id())

    def _heard(self, language: str) -> str:
        """The language that an answer will be in. A request may have been sent in translation."""
        return (
            code
            if (code := language_code(language)) in self._config.language.all_heard
            else self._config.language.heard
        )

    def _on_answer(self, language: str, answer: Answer) -> Run | None:
        """A command is a new request, so that the config's actions and guards apply. It keeps the conversation too."""
        command = answer.command
        if command.intent or command.is_withheld or command.suggestion in self._config.actions:
            return None
        return Run("home_assistant", lambda _: self.send(answer.as_heard, language, command))

    def _would_guess(self, link: Link, sentence: str, language: str) -> bool:
        """Where no sentence fits, its own agent goes by keywords, and "don't turn on the lamp" turns it on."""
        if not self.has_own_agent:
            return False
        trial = link.ask(_TRIAL, sentences=[sentence], language=language, device_id=self._device_id())
        return not (trial["results"][0] or {}).get("match")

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

    def send(self, sentence: str, language: str, command: Understanding, may_be_local: bool = False) -> Outcome:
        """With `may_be_local`, a request is also declined where Home Assistant finds no device for it."""
        is_sent = False
        try:
            with open_link(self._config) as link:
                if is_sent := bool(command.intent) or not self._would_guess(link, sentence, language):
                    outcome = self._converse(link, sentence, language)
                    return replace(outcome, is_declined=outcome.is_declined and may_be_local)
            fault = "Neither Wakeful nor Home Assistant has a sentence for the request. Reword it, or add one."
            outcome = Outcome("Sorry, I didn't understand that.", fault)
        except LinkError as error:
            if is_sent and isinstance(error, NoAnswerError):
                return Outcome(error.spoken, f"{error} The command may have been carried out, and is not sent again.")
            outcome = Outcome(error.spoken, str(error))
        except (LookupError, TypeError, AttributeError):
            fault = "Home Assistant answered in a form that is unknown here. Upgrade Wakeful."
            outcome = Outcome("I couldn't read Home Assistant's answer.", fault)
        return replace(outcome, is_declined=not is_sent)
