"""Hands commands to Home Assistant's conversation API, and brings back its answer."""

import contextlib
from functools import partial

from wakeful.config import ActionConfig, Config, language_code
from wakeful.daemon.actions.replies import MAX_REPLY_CHARACTERS
from wakeful.daemon.actions.runner import ActionRunner, Outcome, Task
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, NoAnswerError, open_link, settings_of
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.wording import Versions
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.plain import plain_sentence
from wakeful.models.intents.understanding import Understanding

UNPLACED = "home_assistant"  # the `intent` of an action event, for a request that fits no sentence here
_OWN_AGENT = "conversation.home_assistant"
_TRIAL = "conversation/agent/homeassistant/debug"  # matches a sentence, and carries out nothing


class Commands:
    """One room's. Making a task sends nothing."""

    def __init__(self, config: Config, matcher: IntentMatcher) -> None:
        self._config, self._settings, self._matcher = config, settings_of(config), matcher
        self._conversation_id: str | None = None

    def takes(self, command: Understanding) -> bool:
        actions, fallback = self._config.actions, self._config.fallback
        if command.intent:  # an action that only asks first leaves the deed to Home Assistant
            action = actions.get(command.intent)
            return not (action and (action.run or action.http or action.call or action.say is not None))
        # It knows more sentences than we do: "turn on the fan" lacks no name there.
        guess = command.suggestion
        is_its_own = not guess or (guess.startswith("Hass") and guess not in actions)
        return is_its_own and not command.is_withheld and not (fallback and fallback.confirm)

    def task(self, command: Understanding) -> Task:
        as_heard = command.text, "en" if command.intent else self._config.language.heard
        sentence, language = plain_sentence(command, self._matcher) or as_heard
        perform = partial(self._send, sentence, language, command)
        return Task(command.intent or UNPLACED, ActionConfig(), command.slots, sentence, perform=perform)

    def _device_id(self) -> str | None:
        with contextlib.suppress(LinkError):  # the refresher reports it, and most commands need no room
            if self._settings.device:
                return (kept_names(self._config) or Names()).device_id(self._settings.device)
        return None

    def _would_guess(self, link: Link, sentence: str, language: str) -> bool:
        """Where no sentence fits, its own agent goes by keywords, and "don't turn on the lamp" turns it on."""
        if self._settings.agent not in (None, _OWN_AGENT):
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
            return Outcome(reply or "Done.")
        # Its speech may quote the request, which does not belong in a log.
        fault = f"Home Assistant did not carry out the request ({response['data']['code']})."
        return Outcome(reply or LinkError.spoken, f"{fault} Try the sentence in its Assist window.")

    def _send(self, sentence: str, language: str, command: Understanding, runner: ActionRunner) -> Outcome:
        is_sent = False
        try:
            with open_link(self._config) as link:
                if is_sent := bool(command.intent) or not self._would_guess(link, sentence, language):
                    return self._converse(link, sentence, language)
            fault = "Neither Wakeful nor Home Assistant has a sentence for the request. Reword it, or add one."
            outcome = Outcome("Sorry, I didn't understand that.", fault)
        except LinkError as error:
            if is_sent and isinstance(error, NoAnswerError):
                return Outcome(error.spoken, f"{error} The command may have been carried out, and is not sent again.")
            outcome = Outcome(error.spoken, str(error))
        except (LookupError, TypeError, AttributeError):
            fault = "Home Assistant answered in a form that is unknown here. Upgrade Wakeful."
            outcome = Outcome("I couldn't read Home Assistant's answer.", fault)
        if (fallback := self._config.fallback) and not (is_sent or command.intent):
            return runner.perform(Task("fallback", fallback, {}, command.text))
        return outcome
