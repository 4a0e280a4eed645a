"""The frames of all skills, in each language that a home hears."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from hassil import Intents

from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.declarations import FramedSkill
from wakeful.models.intents.frames.matcher import FrameMatcher
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.sentences.patterns import is_literal
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property


class SkillFrames:
    def __init__(
        self,
        skills: Sequence[FramedSkill] = (),
        codes: Sequence[str] = (),
        libraries: Sequence[Intents] = (),
        taken: Collection[str] = (),
    ) -> None:
        """`libraries` are the skills' sentences. For a `taken` intent, only its skill's plain sentences count."""
        self._libraries, self._taken = libraries, taken
        speaking = {code: [skill for skill in skills if code in skill.phrase_files] for code in codes}
        self.by_language = {code: FrameMatcher(some, language(code)) for code, some in speaking.items() if some}

    def intents_in(self, code: str) -> Collection[str]:
        return self.by_language[code].open_frames.keys() if code in self.by_language else ()

    def is_of_a_skill(self, library: Intents) -> bool:
        return any(library is one for one in self._libraries)

    def unframed(self, library: Intents) -> Intents:
        """Less the sentences that frames stand in for. Those only guide the speech recognizer."""
        framed = self.intents_in(code_of(library)) if self.is_of_a_skill(library) else ()
        kept = {name: intent for name, intent in library.intents.items() if name not in framed}
        if len(kept) == len(library.intents):
            return library
        # Lists that no sentence uses would pass for the user's own names.
        return replace(library, intents=kept, slot_lists=library.slot_lists if kept else {})

    @lazy_property
    def _plain(self) -> TemplateMatcher:
        def plain(library: Intents) -> Intents:
            intents = library.intents.items()
            kept = {
                name: replace(one, data=[block for block in one.data if not is_literal(block)]) for name, one in intents
            }
            return replace(library, intents=kept)

        return TemplateMatcher([*map(plain, self._libraries)])

    def is_plain(self, command: Understanding) -> bool:
        """Whether one of the skills' own sentences says it, and so outranks a rewording of the user's."""
        return bool(
            (found := self._plain.match(command.text)) and found.intent == (command.intent or command.suggestion)
        )

    def match(self, text: str, context: Context, codes: Sequence[str]) -> Understanding | None:
        """A command in one of the languages, or else a question or a refusal."""
        matches = (self.by_language[code].match(text, context) for code in codes if code in self.by_language)
        found = [
            one for one in matches if one and ((one.intent or one.suggestion) not in self._taken or self.is_plain(one))
        ]
        return min(found, key=lambda one: (not one.intent, not one.suggestion), default=None)

    def last_resort(self, text: str, context: Context, code: str) -> Understanding | None:
        found = self.by_language[code].last_resort(text, context) if code in self.by_language else None
        return found if found and found.intent not in self._taken else None

    def with_values(self, command: Understanding, context: Context) -> Understanding:
        matcher = self.by_language.get(command.language)
        return matcher.with_values(command, context) if matcher else command

    def each(self, command: Understanding) -> list[Understanding]:
        matcher = self.by_language.get(command.language)
        return matcher.each(command) if matcher else [command]
