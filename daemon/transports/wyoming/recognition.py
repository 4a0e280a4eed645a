"""The intent service. It recognizes and guards, and the client hands each intent to its own handlers."""

import secrets
from collections.abc import Sequence
from typing import Any

from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized

from wakeful.daemon.moves import Run
from wakeful.daemon.session.either_or import EitherOr
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.questions import yes_or_no
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.guard import Guard
from wakeful.daemon.skills.interface import ClientIntents
from wakeful.daemon.skills.served import NOT_UNDERSTOOD, ServedIntents, for_each_item
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.transports.wyoming.evidence import Recent, Transcripts
from wakeful.daemon.wording import Listed, Wording
from wakeful.errors import InputError
from wakeful.models.intents.interpretation import interpret
from wakeful.models.intents.understanding import Understanding

_QUESTION_KEPT_S = 60


def _not_recognized(commands: Sequence[Understanding]) -> str:
    """The reply to a doubtful request.

    It holds no heard words but those of an either-or, and those are plain words and numbers.
    """
    doubtful = next(command for command in commands if not command.intent)
    if doubtful.rival:
        return f"{EitherOr((doubtful, doubtful.rival)).question} Please say it again."
    is_unsure = doubtful.is_withheld and (doubtful.suggestion or doubtful.confidence)
    return "I'm not sure that I understood. Please say it again." if is_unsure else NOT_UNDERSTOOD


def intent_events(
    commands: Sequence[Understanding], for_client: ClientIntents, context: dict[str, Any] | None
) -> list[Event]:
    """The Wyoming events for these commands.

    `for_client` gives an intent as the client's handlers know it. One doubtful command stops all.
    """
    device_id = str((context or {}).get("device_id"))
    # A learned command leaves its times and numbers for a skill to read, and a client has no skills.
    commands = [Understanding(one.text) if one.is_learned else one for one in commands]
    if not all(command.intent for command in commands):
        return [NotRecognized(_not_recognized(commands), context).event()]
    commands = [one for command in commands for one in for_each_item(command)]
    try:
        found = [for_client(one, device_id) for one in commands]
    except InputError as refusal:
        return [NotRecognized(str(refusal), context).event()]
    intents = [
        Intent(name, [Entity(*slot) for slot in slots.items()], reply, context).event() for name, slots, reply in found
    ]
    for intent, command in zip(intents, commands, strict=True):
        intent.data["confidence"] = command.event().confidence  # the protocol has no such field, and allows more
    return intents if len(intents) == 1 else [IntentsStart(context).event(), *intents, IntentsStop(context).event()]


def _client_intents(registry: ModelRegistry) -> ClientIntents:
    """Skills do not run here, so one's intent is of use only if the client has a handler for it."""
    own = registry.own_libraries
    offers = (skill.client_intents(registry.config, own, registry.last_resort) for skill in registry.skills)
    return next(filter(None, offers), None) or ServedIntents(own)


class Recognition:
    """The intent service, which all clients share. A question waits for its answer under the id of its conversation."""

    def __init__(self, registry: ModelRegistry, guard: Guard, transcripts: Transcripts) -> None:
        self._registry, self._guard, self._transcripts = registry, guard, transcripts
        self._for_client, self._answers = _client_intents(registry), registry.answer_matcher
        self._asked = Recent[list[Understanding]](_QUESTION_KEPT_S)

    def _in_language(self, reply: str, code: str) -> str:
        return Replies(self._registry.config, self._registry.translator, code).reply(reply).text

    def events(self, text: str, context: dict[str, Any] | None) -> list[Event]:
        transcript = self._transcripts.heard_as(text)
        text, readings = (transcript.text, transcript.readings) if transcript else (text, None)
        conversation_id = str((context or {}).get("conversation_id") or secrets.token_hex(16))
        if asked := self._asked.take(conversation_id):
            answer = yes_or_no(Heard(text, asked[0].language, readings=readings), self._answers)
            if answer == "Yes":
                return intent_events(asked, self._for_client, context)
        commands = [*map(self._guard.weigh, interpret(text, readings, self._registry.matcher.understand))]
        if asked and (answer or not commands[0].intent):
            reply = "Okay, I won't." if answer else "I didn't hear a yes, so I did nothing."
            return [Handled(self._in_language(reply, asked[0].language), context).event()]
        if forecast := self._forecast(commands):
            return [Handled(self._in_language(forecast, commands[0].language), context).event()]
        events = intent_events(commands, self._for_client, context)
        if NotRecognized.is_type(events[0].type) or self._guard.decide_all(commands) == "act":
            return events
        self._asked.keep(conversation_id, commands)
        deeds = Listed([self._guard.description(one) for one in commands if self._guard.decide(one) != "act"])
        question = self._in_language(
            Wording("{command}: are you sure?", command=deeds).as_sentence(), commands[0].language
        )
        return [Handled(question, (context or {}) | {"conversation_id": conversation_id}, True).event()]

    def _forecast(self, commands: Sequence[Understanding]) -> str | None:
        """Wakeful's own answer to a request for a forecast, or None.

        Home Assistant's handler knows only the present weather. The skill keeps no state, so it can answer here.
        """
        settings, intents = self._registry.config.home_assistant, [command.intent for command in commands]
        if intents != ["GetWeather"] or not settings or settings.agent:  # that agent may be this one
            return None
        skills = RoomSkills(self._registry, Clock())
        response = skills.handle(skills.resolve(commands[0]))[1]
        return (
            response.perform_now().reply
            if isinstance(response, Run)
            else response
            if isinstance(response, str)
            else None
        )
