"""One request, read once for all the frames that it is compared with."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities
from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.coverage import Cover, Coverage, Piece
from wakeful.models.intents.frames.declarations import Frame
from wakeful.models.intents.frames.free_text import FreeText
from wakeful.models.intents.frames.phrases import Phrase, Phrases
from wakeful.models.intents.frames.word_classes import WordClasses
from wakeful.models.languages.interface import Language

_IN_CONTEXT_BONUS = 0.5
_SAME_REQUEST_BONUS = 1.0  # on top of that, since the "it" of a later clause is what the one before has named


class Parse:
    def __init__(
        self, text: str, context: Context, language: Language, phrases: Phrases, frames: Sequence[Frame]
    ) -> None:
        self._frames = frames
        self.context, self.sentence = context, read_entities(text, Setting(language.code, context.today, context.zone))
        self.classes = WordClasses(self.sentence, language)
        self.phrases, self.entities = phrases.find(self.sentence, self.classes, context.situation)
        has_a_joint = any(any(map(str.isalpha, joint)) for joint in language.joint.findall(text))
        self.coverage = Coverage(self.sentence, self.classes, may_be_several=has_a_joint)
        self._roles = {skill: {phrase.name for phrase in found} for skill, found in self.phrases.items()}
        self._pieces: dict[str, list[Piece]] = {}

    def _fitting(self, skill: str) -> Iterator[Phrase]:
        """A name never holds a word that is a whole phrase of the skill, such as its verbs.

        Items never run on into a second command, as they would in "add tea to one list and jam to another", or in
        "I need new tyres, put that on my list".
        """
        found = self.phrases.get(skill, [])
        keywords = {one.start for one in found if one.stop == one.start + 1 and not one.slots}
        joints = self.classes.places("additions") | {len(self.sentence.words)}
        nouns = [one for one in found if not one.slots]  # "my list", which "my party list" says with a value
        ends = [
            one
            for one in found
            if one.stop in joints and one.slots
            if any(noun.name == one.name and one.start <= noun.start < noun.stop <= one.stop for noun in nouns)
        ]
        pronouns = self.classes.places("pronouns")
        pointing_back = [one for one in nouns if one.stop in pronouns]
        for phrase in found:
            series = [(slot, one) for slot, one in phrase.slots if isinstance(one, FreeText) and one.kind == "items"]
            if any(
                items.start < one.start and one.stop + 1 == items.stop for _, items in series for one in pointing_back
            ):
                continue
            if any(
                items.start < one.start
                and one.stop < items.stop + (items.stop == len(self.sentence.words))
                and slot not in dict(one.slots)
                for slot, items in series
                for one in ends
            ):
                continue
            names = (value for _, value in phrase.slots if isinstance(value, FreeText) and value.kind == "name")
            if all(keywords.isdisjoint(range(name.start, name.stop)) for name in names):
                yield phrase

    def pieces(self, frame: Frame, roles: Collection[str] | None = None) -> list[Piece]:
        """The pieces of the phrases that the frame allows, or else of those `roles`."""
        if frame.skill not in self._pieces:
            self._pieces[frame.skill] = [*map(self.coverage.piece, self._fitting(frame.skill))]
        return [
            piece for piece in self._pieces[frame.skill] if piece.role in (frame.allows if roles is None else roles)
        ]

    def cover(self, frame: Frame) -> Cover | None:
        roles = self._roles.get(frame.skill)
        if not roles or any(roles.isdisjoint(names) for names in frame.needs):
            return None
        return self.coverage.best(frame, self.pieces(frame))

    @cached_property
    def best(self) -> tuple[Frame, Cover] | None:
        return self._cheapest(frame for frame in self._frames if not frame.is_last_resort)

    @cached_property
    def last_resort(self) -> tuple[Frame, Cover] | None:
        return self._cheapest(frame for frame in self._frames if frame.is_last_resort)

    def _cheapest(self, frames: Iterable[Frame]) -> tuple[Frame, Cover] | None:
        """The cheapest cover. A frame that the context calls for wins a near tie, and an earlier one a true tie."""
        covers = [(frame, cover) for frame in frames if frame.applies(self.context) and (cover := self.cover(frame))]
        return min(covers, key=lambda one: round(one[1].cost - self._bonus(one[0]), 6), default=None)

    def _bonus(self, frame: Frame) -> float:
        points_back = self.context.is_later_clause and frame.after and self.classes.places("pronouns")
        return _IN_CONTEXT_BONUS * frame.is_conditional + _SAME_REQUEST_BONUS * bool(points_back)
