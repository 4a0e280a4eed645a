"""From a request to the skill's command that covers it best, with typed values."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.chart import Entity, Several
from wakeful.models.entities.items import read_items
from wakeful.models.entities.places import Place
from wakeful.models.entities.reader import Sentence, read_entities
from wakeful.models.intents.context import Context
from wakeful.models.intents.frames.coverage import UNEXPLAINED, WORDING, Cover, Piece
from wakeful.models.intents.frames.declarations import Frame, FramedSkill, read_frames
from wakeful.models.intents.frames.free_text import SERIES_KINDS, VALUE_KINDS, FreeText
from wakeful.models.intents.frames.occasions import unknown_day
from wakeful.models.intents.frames.parse import Parse
from wakeful.models.intents.frames.phrases import Phrases
from wakeful.models.intents.frames.proposals import slot_pieces, with_whole_text, wording_pieces
from wakeful.models.intents.frames.word_classes import DENYING, OF_A_CLAUSE
from wakeful.models.intents.understanding import Role, Understanding, slot_value
from wakeful.models.languages.interface import Language

_MOST_TO_ASK_ABOUT = 3  # unexplained words
_KEPT_PARSES = 16  # the readings and the clauses of one request are each asked about several times


def _as_said(sentence: Sentence, piece: Piece, value: Any) -> str:
    """The value's own words: "Glasgow", where the phrase is "in Glasgow"."""
    within = (
        one for one in sentence.entities if one.value is value and piece.start <= one.start < one.stop <= piece.stop
    )
    own: Entity | Piece = max(within, key=lambda one: one.stop - one.start, default=None) or piece
    return sentence.said(own.start, own.stop)


def _place_name(slot: str, value: Any) -> dict[str, str]:
    """The slot for one of a series of places. Its value may hold all the places of that name."""
    place = value[0] if isinstance(value, tuple) and value else value
    return {slot: place.name} if isinstance(place, Place) else {}


def _in_doubt(parse: Parse, frame: Frame, cover: Cover) -> tuple[str, ...]:
    """The slot to ask for again: the unexplained words may belong to the value beside them, or be a rival to one."""
    places = cover.unexplained
    unused = [
        one for one in parse.sentence.entities if one.kind in VALUE_KINDS and {*range(one.start, one.stop)} <= {*places}
    ]
    types = {type(one.value) for one in unused if one.kind != "number"}
    for piece in cover.pieces:
        is_beside = piece.start - 1 in places or piece.stop in places
        for name, value in piece.slots:
            if name in frame.asks and (type(value) in types if types else is_beside or unused):
                return (name,)
    return ()


class FrameMatcher:
    """Matches requests in one language against the skills' frames."""

    def __init__(self, skills: Sequence[FramedSkill], language: Language) -> None:
        slots = {intent: names for skill in skills for intent, names in skill.slots.items()}
        self._language, self._slots = language, slots
        self.frames = [frame for skill in skills for frame in read_frames(skill, slots)]
        self._phrases = Phrases(skills, self.frames, language.code)
        # For an intent that is known otherwise: no phrase is needed, and all of its frames' phrases are allowed.
        self.open_frames: dict[str, Frame] = {}
        for frame in self.frames:
            known = self.open_frames.get(frame.intent, frame)
            allows = known.allows | frame.allows if frame.skill == known.skill and not frame.asked else known.allows
            none = frozenset[str]()
            self.open_frames[frame.intent] = replace(
                known, needs=(), allows=allows, during=none, after=none, asked=none
            )
        self._needed: dict[str, set[str]] = defaultdict(set)  # by skill, the phrases that some frame needs
        for frame in self.frames:
            self._needed[frame.skill].update(*frame.needs)
        self._parses = deque[Parse](maxlen=_KEPT_PARSES)

    def _parse(self, text: str, context: Context) -> Parse:
        known = (one for one in [*self._parses] if one.sentence.text == text and one.context is context)
        if not (parse := next(known, None)):
            self._parses.append(parse := Parse(text, context, self._language, self._phrases, self.frames))
        return parse

    def _event_slots(self, frame: Frame, values: Mapping[str, Any], said: Mapping[str, str]) -> dict[str, Any]:
        """A length is given in hours, minutes and seconds. What is no text or number is given as it was said."""
        slots: dict[str, Any] = {}
        for name, value in values.items():
            if hasattr(value, "slots"):
                slots |= value.slots if name == "length" or "length" not in values else {}
            elif isinstance(value, Fraction | int | float) and not isinstance(value, bool):
                slots[name] = slot_value(float(value))
            elif isinstance(value, str) or name in said:
                slots[name] = str(value) if isinstance(value, str) else said[name]
        accepted = self._slots.get(frame.intent, ())
        return {name: value for name, value in slots.items() if name in accepted}

    def _command(self, parse: Parse, frame: Frame, cover: Cover) -> Understanding:
        sentence, previous = parse.sentence, parse.context.previous

        def plain(value: Any) -> Any:
            if isinstance(value, Several):
                return Several(map(plain, value))
            if isinstance(value, FreeText) and value.kind in SERIES_KINDS:
                known = [name for names in parse.context.situation.values() for name in names]
                return read_items(
                    sentence,
                    (value.start, value.stop),
                    self._language.code,
                    known,
                    parse.classes.spans("interjections"),
                )
            return sentence.said(value.start, value.stop) if isinstance(value, FreeText) else value

        values = {name: plain(value) for name, value in cover.values.items()}
        said = {name: _as_said(sentence, piece, value) for piece in cover.pieces for name, value in piece.slots}
        slots = self._event_slots(frame, values, said)
        if frame.asked and previous:
            for name in (name for name in values if hasattr(previous.values.get(name), "updated")):
                newer, update = values[name], previous.values[name].updated
                values[name] = Several(map(update, newer)) if isinstance(newer, Several) else update(newer)
            values, slots = {**previous.values, **values}, previous.slots | slots
        roles = (
            Role(
                sentence.said(piece.start, piece.stop),
                piece.role,
                tuple((name, plain(one)) for name, one in piece.slots),
            )
            for piece in cover.pieces
            if any(word.text.isalnum() for word in sentence.words[piece.start : piece.stop]) or piece.slots
        )
        return Understanding(
            sentence.text,
            frame.intent,
            slots,
            1.0,
            free_text=" ".join(map(plain, cover.free_texts)),
            is_one_command=frame.is_one_command,
            is_verbatim=frame.is_verbatim,
            language=self._language.code,
            values=values,
            roles=tuple(roles),
            previous=replace(previous, previous=None) if previous and (frame.after or frame.asked) else None,
            is_answer=bool(frame.asked),
            effect=frame.effect,
        )

    def each(self, command: Understanding) -> list[Understanding]:
        """One command for each value of a slot that was said several times.

        Their `previous` is one that is more than a bare number, as in "five and ten minutes".
        """
        for name, several in command.values.items():
            if isinstance(several, Several):
                frame = self.open_frames[str(command.intent or command.suggestion)]
                # Slots that were said as often go together, as the tasks and times of two reminders do.
                alike = {
                    key: some
                    for key, some in command.values.items()
                    if isinstance(some, Several) and len(some) == len(several)
                }
                # "Two timers, for five and ten minutes" has counted them already.
                slots = {key: one for key, one in command.slots.items() if (key, one) != ("count", len(several))}
                *others, last = (
                    replace(
                        command,
                        values={**command.values, **{key: some[at] for key, some in alike.items()}},
                        slots=slots | self._event_slots(frame, {name: one}, _place_name(name, one)),
                    )
                    for at, one in enumerate(several)
                )
                fullest = others[0] if type(several[-1]) is Fraction else last
                return [replace(one, previous=one.previous or fullest) for one in (*others, last)]
        return [command]

    def _incomplete(self, parse: Parse, frame: Frame, cover: Cover) -> Understanding:
        """A question about the unexplained words, or else a refusal where they make it another kind of request."""
        sentence, places = parse.sentence, cover.unexplained
        runs = [
            (at, next(stop for stop in range(at, at + len(places) + 1) if stop not in places))
            for at in places
            if at - 1 not in places
        ]
        words = ", ".join(sentence.said(*run) for run in runs)
        command = replace(self._command(parse, frame, cover), intent=None, confidence=0.0)
        refused = Understanding(sentence.text, reason=f"{frame.intent} has no place for {words!r}", roles=command.roles)
        if not parse.classes.places(*DENYING).isdisjoint(places):
            return replace(refused, reason=f"{words!r} holds a negation, a condition or a doubt")
        explained = sum(piece.stop - piece.start for piece in cover.pieces if piece.role in frame.allows)
        is_near = len(places) <= min(_MOST_TO_ASK_ABOUT, explained - 1) and parse.classes.places(
            *OF_A_CLAUSE
        ).isdisjoint(places)
        # Gaps on both sides of free text show that its ends were guessed, so the rest is no request to agree to.
        is_torn = any(places[0] < one.start < places[-1] for one in cover.free_texts)
        if not is_near or is_torn or frame.effect == "answers":
            return replace(refused, unexplained=words if is_near else "")
        if missing := _in_doubt(parse, frame, cover):
            values = {name: value for name, value in cover.values.items() if name not in missing}
            command = replace(self._command(parse, frame, cover._replace(values=values)), intent=None, confidence=0.0)
        return replace(command, suggestion=frame.intent, missing=missing, unexplained=words, reason=refused.reason)

    def _complete(self, parse: Parse, frame: Frame, cover: Cover) -> Understanding:
        """The command of a cover that explains every word. A day that only an occasion gives is asked for."""
        command = self._command(parse, frame, cover)
        if not (words := "when" in frame.asks and unknown_day(parse, cover, self._language)):
            return command
        doubt = command.in_doubt(f"the day of {words!r} is not known")
        return replace(doubt, confidence=0.0, missing=("when",), unexplained=words)

    def match(self, text: str, context: Context) -> Understanding | None:
        """The command of the best frame, or None if no frame has all that it needs.

        With unexplained words, it has no intent.
        """
        parse = self._parse(text, context)
        if not parse.best:
            return None
        frame, cover = parse.best
        return self._incomplete(parse, frame, cover) if cover.unexplained else self._complete(parse, frame, cover)

    def last_resort(self, text: str, context: Context) -> Understanding | None:
        """The command of a frame so loose that it may only have a request which nothing else understands."""
        parse = self._parse(text, context)
        found = parse.last_resort
        return self._command(parse, *found) if found and not found[1].unexplained else None

    def with_values(self, command: Understanding, context: Context) -> Understanding:
        """Adds typed values to a command whose words one of the user's sentences has explained, and whose intent is a
        skill's.
        """
        if not (frame := self.open_frames.get(command.intent or command.suggestion or "")):
            return command
        parse = self._parse(command.text, context)
        cover = parse.coverage.best(frame, parse.pieces(frame))
        found = self._command(parse, frame, cover).values if cover else {}
        # Only the user's own slots are free text, since the sentence's other words are its wording.
        typed = {name: value for name, value in found.items() if not isinstance(value, str | Several)}
        texts = {name: value for name, value in command.slots.items() if isinstance(value, str)}
        for name in texts.keys() - typed.keys():  # a sentence may fix a slot that was not said, as in `place: Tokyo`
            given = read_entities(texts[name], Setting(self._language.code, context.today, context.zone))
            if fitting := [one for kind in sorted(self._phrases.kinds_of(frame, name)) for one in given.whole(kind)]:
                typed[name] = fitting[0]
        return replace(command, values=texts | typed, effect=frame.effect)

    def _is_contradicted(self, frame: Frame, piece: Piece, others: Sequence[Piece]) -> bool:
        """Whether it is the verb of frames of its own, after another frame's verb, as in "remind me to move"."""
        if piece.slots or piece.role not in frame.flags:
            return False
        own = [one for one in self.frames if one.intent == frame.intent and piece.role in one.allows]
        plain = [one for one in own if not one.is_conditional]
        if not (plain and all(frozenset([piece.role]) in one.needs for one in plain)):
            return False
        foreign = self._needed[frame.skill].difference(*(one.allows for one in own))
        return any(one.stop <= piece.start and one.role in foreign and not one.slots for one in others)

    def proposed(
        self,
        text: str,
        context: Context,
        intent: str,
        spans: Mapping[str, tuple[int, int]],
        wording: Collection[str],
        most_new_words: int,
    ) -> Understanding:
        """The same check for the trained model's intent. `wording` has the words that it knows to say that intent."""
        parse, frame = self._parse(text, context), self.open_frames[intent]
        for other in parse.pieces(frame, frame.unless):
            return Understanding(text, reason=f"{parse.sentence.said(other.start, other.stop)!r} is no {intent}")
        # The "no" of a follow-up, as in "no, at eight", would deny a request that follows nothing.
        plain = {name for one in self.frames if one.intent == intent and not one.is_conditional for name in one.allows}
        words, negations = parse.sentence.words, parse.classes.places("negations")
        pieces = [
            one for one in parse.pieces(frame) if one.role in plain or negations.isdisjoint(range(one.start, one.stop))
        ]
        # A phrase that takes any words for its items would explain every request.
        pieces = [one for one in pieces if all(getattr(value, "kind", "") != "items" for _, value in one.slots)]
        # One of a series of tasks with their times would be lost beside a tagged task.
        pieces = [one for one in pieces if sum(name in frame.several for name, _ in one.slots) < 2]
        pieces = [one for one in pieces if not self._is_contradicted(frame, one, pieces)]
        for slot, span in spans.items():
            pieces += slot_pieces(parse, slot, span, self._phrases.kinds_of(frame, slot), wording)
            pieces = with_whole_text(parse, pieces, slot, span)
        verbs = {piece.start for piece in parse.pieces(frame, self._needed[frame.skill]) if not piece.slots}
        own = {at for piece in pieces for at in range(piece.start, piece.stop)}
        # The verbs of other intents, and the words of a tagged text such as a task.
        kept = (verbs & parse.classes.places("actions")) - own
        for slot, (start, stop) in spans.items():
            if "text" in self._phrases.kinds_of(frame, slot):
                kept |= {at for at, word in enumerate(words) if start <= word.start < stop}

        def covered(known: Collection[str]) -> Cover:
            found = parse.coverage.best(frame, pieces + wording_pieces(parse, frame, known, kept))
            assert found, "a frame that needs nothing always has a cover"
            return found

        cover = covered(wording)
        # The first word may be an order of another kind, as in "print the shopping list".
        if 0 < len(cover.unexplained) <= most_new_words and 0 not in cover.unexplained:
            cover = covered(wording := {*wording, *(words[at].text for at in cover.unexplained)})
        # Free text beside an "and" is one of a series, so "dog" is no mere wording in "spell cat and dog".
        joints = parse.classes.places("additions")
        series = (one for one in cover.free_texts if one.kind not in ("title", "quote"))
        if any(one.start - 1 in joints or one.stop in joints for one in series):
            cover = covered(self._language.vocabulary.intersection(wording))
        if sum(one.stop - one.start for one in cover.free_texts) >= sum(word.text.isalnum() for word in words):
            return Understanding(text, reason="it is only a name")
        if not any(piece.role == UNEXPLAINED for piece in cover.pieces):
            return self._complete(parse, frame, cover)
        return self._incomplete(parse, replace(frame, allows=frame.allows | {WORDING, *spans}), cover)
