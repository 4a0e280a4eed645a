from collections.abc import Mapping, Sequence
from dataclasses import replace

from wakeful.daemon.moves import Confirm, Move, Requests, Response, moves_in
from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.skills.journal import Request
from wakeful.daemon.wording import Listed, Wording
from wakeful.models.entities.builders import Setting
from wakeful.models.intents.context import Context
from wakeful.models.intents.understanding import meaning_of
from wakeful.models.intents.utterance.amendments import amended
from wakeful.models.languages.interface import language

_UNDO_S, _CORRECT_S = 900, 120
_TAKE_BACK_S = 30  # a later "cancel that" more likely answers a false wake
_ABOUT_OTHER_REQUESTS = ("Undo", "Correct", "WhatWasHeard")
_PASSED_OVER = (*_ABOUT_OTHER_REQUESTS, "Stop", "StopRinging", "Nevermind", "NotForYou")


def _changes_in(request: Request) -> list[Command]:
    return [one for one in request.commands if one.intent not in (None, *_PASSED_OVER) and one.effect != "answers"]


def _as_sure_as(command: Command, others: Sequence[Command]) -> list[Command]:
    """Any doubt about what was heard holds for the commands that are made of it."""
    return [replace(one, confidence=one.confidence * command.confidence, heard=command.heard) for one in others]


class UndoSkill(Skill):
    def _recent(self, within_s: float) -> list[Request]:
        """The latest first."""
        since_s = self.room.clock.now_s() - within_s
        return [one for one in reversed([*self.room.journal.requests]) if one.at_s > since_s]

    def situation(self) -> Mapping[str, Sequence[str]]:
        is_ringing = any(skill.is_ringing for skill in self.room.skills.values())
        has_changed = any(one.undos and _changes_in(one) for one in self._recent(_TAKE_BACK_S)[:1]) and not is_ringing
        # After an answer by the language model, "I meant the other one" goes on with that conversation.
        is_correctable = any(
            not self.room.config.chat or any(command.intent for command in one.commands)
            for one in self._recent(_CORRECT_S)[:1]
        )
        states = {"just_spoken_to": is_correctable, "just_changed": has_changed}
        return {name: () for name, holds in states.items() if holds}

    def _skill_of(self, command: Command) -> Skill | None:
        return next((skill for skill in self.room.skills.values() if skill.understands(command)), None)

    def _is_lasting(self, request: Request) -> bool:
        """Whether it did something that no skill can undo."""
        undone = {intent for name, _ in request.undos for intent in self.room.skills[name].intents()}
        skills = (self._skill_of(one) for one in _changes_in(request) if one.intent not in undone)
        return not all(skill and skill.can_undo for skill in skills)

    def _take_back(self, request: Request, skill: str = "") -> list[str | Move]:
        return moves_in(*self.room.journal.take_back(request, skill))

    @handles("Undo")
    def undo_last(self, command: Command) -> Response:
        """Undoes the last change.

        It never passes over a change that it cannot undo, since "that" would then be something else.
        """
        skill = command.value("skill", str) or ""
        changing = [one for one in self._recent(_UNDO_S) if _changes_in(one)]
        meant = (one for one in changing if not skill or any(name == skill for name, _ in one.undos))
        if not (request := next(meant, None)):
            return "There is nothing to undo."
        is_lasting = self._is_lasting(request) and not skill
        if not request.undos:
            return "I can't undo that." if is_lasting else "That changed nothing, so there is nothing to undo."
        return [*self._take_back(request, skill), *["I can't undo the rest."] * is_lasting]

    def _last_heard(self, within_s: float) -> Request | None:
        """The last request that was heard, apart from the questions about it and corrections that came to nothing."""
        others = (one for one in self._recent(within_s) if one.heard and one is not self.room.journal.latest)
        return next((one for one in others if any(c.intent not in _ABOUT_OTHER_REQUESTS for c in one.commands)), None)

    @handles("WhatWasHeard")
    def repeat_request(self, command: Command) -> str:
        """After other commands in the same request, it is those that are asked about."""
        own = [one.text for one in self.room.journal.latest.commands if one.intent not in _ABOUT_OTHER_REQUESTS]
        request = self._last_heard(_UNDO_S)
        if not (words := ", ".join(dict.fromkeys(own)) or (request and request.heard)):
            return "I haven't heard anything lately."
        return Wording("I heard: “{words}”.", words=words.strip(" .!?"))

    def _corrected(self, command: Command, request: Request) -> tuple[list[Command], bool]:
        """The commands that are meant, and whether they take the place of that request's."""
        matcher, context, code = self.room.models.matcher, request.context, command.language
        words, wrong = (command.value(name, str) or "" for name in ("words", "wrong"))
        wrong = words if command.has("misheard") else wrong  # "no sugar" replaces only a word that sounds like it

        def understand(text: str) -> list[Command]:
            return matcher.understand(text, context, code)

        # After a correction, the request's words are those that it was corrected to.
        is_corrected = any(one.intent == "Correct" for one in request.commands)
        text = request.commands[-1].text if is_corrected else request.heard
        earlier = understand(text) if text else []
        whole = matcher.understand(words, replace(context, previous=None, asked=""), code)
        is_whole = not wrong and all(one.intent and not one.is_learned for one in whole)
        if is_whole and [one.intent for one in whole] == [one.intent for one in earlier]:
            return whole, bool(request.undos) or meaning_of(whole) != meaning_of(earlier)
        is_a_name = len(whole) == 1 and whole[0].effect == "answers" and len(whole[0].roles) == 1  # "the party list"
        if earlier and (is_a_name or not is_whole):
            setting = Setting(code, context.today, context.zone)
            if parts := amended(text, earlier, words, wrong, setting, understand):
                return parts, True
        return whole if is_whole else [], command.has("denial")

    def _as_a_new_request(self, command: Command) -> list[Command]:
        """For words that only looked like a correction. It is empty unless they are understood without that."""
        skills, clock = self.room.skills.values(), self.room.clock
        situation = {name: some for one in skills if one is not self for name, some in one.situation().items()}
        context = Context(clock.now().date(), clock.zone_name(), situation=situation)
        found = self.room.models.matcher.understand(command.text, context, command.language)
        return _as_sure_as(command, found) if all(one.intent for one in found) else []

    def _replace(self, request: Request, meant: Sequence[Command]) -> Response:
        if request.undos:
            return [*self._take_back(request), Requests(meant)]
        is_own = any(one.intent in self.room.models.own_intents for one in _changes_in(request))
        return [*["I can't undo what I did first."] * is_own, Requests(meant)]

    @handles("Correct")
    def correct(self, command: Command) -> Response:
        """Undoes the last request, and makes it again with the right words."""
        request = self._last_heard(_CORRECT_S) or Request()
        meant, replaces = self._corrected(command, request)
        if not meant and (others := self._as_a_new_request(command)):
            return Requests(others)
        words_in = language(command.language).words
        if not meant and {*words_in(str(command.values["words"]))} <= {*words_in(request.heard)}:
            return "That sounds like what I heard. Say “I meant”, and spell the word."
        if not meant:
            return "I don't know what to change. Say undo, and then all of it again."
        heard = _as_sure_as(command, meant)
        if not replaces:
            return Requests(heard)
        if all(self.room.guard.weigh(one).intent for one in heard):
            return self._replace(request, heard)
        question = Wording("Did you mean: {command}?", command=Listed([one.text.strip(" .!?") for one in meant]))
        return Confirm(question, lambda: self._replace(request, [one.accepted() for one in meant]))
