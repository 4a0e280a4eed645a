"""Hands commands to Home Assistant's conversation API, and brings back its answer."""

import contextlib
from functools import partial

from wakeful.config import ActionConfig, Config, language_code
from wakeful.daemon.actions.runner import ActionRunner, Outcome, Task
from wakeful.daemon.dialogue.action_replies import MAX_REPLY_CHARACTERS
from wakeful.daemon.dialogue.wording import Versions
from wakeful.daemon.home_assistant.link import LinkError, NoAnswerError, open_link, settings_of
from wakeful.daemon.home_assistant.names import Names, kept_names
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.plain import plain_sentence
from wakeful.models.intents.understanding import Understanding

UNPLACED = "home_assistant"  # the `intent` of an action event, for a request that fits no sentence here


class Commands:
    """One room's. Making a task sends nothing."""

    def __init__(self, config: Config, matcher: IntentMatcher) -> None:
        self._config, self._settings, self._matcher = config, settings_of(config), matcher
        self._conversation_id: str | None = None

    def takes(self, command: Understanding) -> bool:
        """Home Assistant knows more sentences than we do. An action that only asks first leaves the deed to it."""
        if not command.intent:
            return not (command.suggestion or (self._config.fallback and self._config.fallback.confirm))
        action = self._config.actions.get(command.intent)
        return not (action and (action.run or action.http or action.call or action.say is not None))

    def task(self, command: Understanding) -> Task:
        as_heard = command.text, "en" if command.intent else self._config.language.heard
        sentence, language = plain_sentence(command, self._matcher) or as_heard
        perform = partial(self._send, sentence, language, command)
        return Task(command.intent or UNPLACED, ActionConfig(), command.slots, sentence, perform)

    def _device_id(self) -> str | None:
        with contextlib.suppress(LinkError):  # the refresher reports it, and most commands need no room
            if self._settings.device:
                return (kept_names(self._config) or Names()).device_id(self._settings.device)
        return None

    def _send(self, sentence: str, language: str, command: Understanding, runner: ActionRunner) -> Outcome:
        try:
            with open_link(self._config) as link:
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
            code = response["data"]["code"] if response["response_type"] == "error" else None
        except NoAnswerError as error:
            return Outcome(error.spoken, f"{error} The command may have been carried out, and is not sent again.")
        except LinkError as error:
            return Outcome(error.spoken, str(error))
        except (LookupError, TypeError, AttributeError):
            fault = "Home Assistant answered in a form that is unknown here. Upgrade Wakeful."
            return Outcome("I couldn't read Home Assistant's answer.", fault)
        if speech:  # it is in the request's language, and needs no translation into that
            speech = Versions(speech, {language_code(language): speech})
        fallback = self._config.fallback
        if code == "no_intent_match" and not command.intent and fallback:
            return runner.perform(Task(UNPLACED, fallback, {}, command.text))
        if code:  # its speech may quote the request, which does not belong in a log
            fault = f"Home Assistant did not carry out the request ({code}). Try the sentence in its Assist window."
            return Outcome(speech or LinkError.spoken, fault)
        return Outcome(speech or "Done.")
