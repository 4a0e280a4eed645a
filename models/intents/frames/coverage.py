"""The coverage check: it gives each word of a request one role in a frame, at the least cost.

A word belongs to a phrase of the frame, to the politeness around it, or to the fillers. Any other is unexplained, and
nothing is done while there is one. The costs only rank the ways to cover a request: a word in a known phrase is
cheaper than a filler, which is cheaper than free text.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wakeful.models.entities.chart import Several, Slots
from wakeful.models.entities.reader import Sentence
from wakeful.models.intents.frames.declarations import Frame
from wakeful.models.intents.frames.free_text import VALUE_KINDS, FreeText
from wakeful.models.intents.frames.phrases import Phrase
from wakeful.models.intents.frames.word_classes import LIGHT_VERBS, WordClasses

POLITENESS, FILLER, WORDING, UNEXPLAINED = "politeness", "filler", "wording", "unexplained"
INTERJECTION, _OPENING, _MARK = "interjection", "opening", "mark"
SMALL_ROLES = (POLITENESS, FILLER, WORDING, INTERJECTION, _OPENING)
_PHRASE_COST, _FREE_WORD_COST, _TIME_IN_TEXT_COST, UNEXPLAINED_COST = 0.1, 1.0, 0.5, 100.0
_CUT_TIME_COST = 10.0  # for a phrase whose own free text holds a piece of its own time
_SKIPPED = (
    (_OPENING, 0.2, ("openings", "wishes", "addresses")),
    (POLITENESS, 0.2, ("closings",)),
    (INTERJECTION, 0.35, ("interjections",)),
    (POLITENESS, 1.2, ("addresses",)),  # more than free text, since "love" may end a title
    (FILLER, 0.3, ("fillers",)),
)
_SKIPPED_IN_A_QUESTION = ((_OPENING, 0.2, ("inquiries",)), (FILLER, 0.4, ("question_fillers",)))
# A frame may allow this phrase, which no skill defines: any verb that only says that something is to be done.
LIGHT_VERB, _LIGHT_VERB_COST = "light_verb", 0.45
_LACK_COST = 0.25  # of two covers that are nearly alike, the one that leaves nothing to ask wins
_CUT_COMPOUND_COST = 1.5  # "Packliste" is one name, and not the verb "pack" with the noun "Liste"
_ROOM_BONUS = 0.01  # in a home with several rooms, "wake everyone" names them all
_MOST_WAYS = 24  # that are kept at each word


@dataclass(frozen=True, slots=True)
class Piece:
    """Some words in one role, which is a phrase's name or one of the constants above."""

    role: str
    start: int
    stop: int
    cost: float
    slots: Slots = ()
    # What lies at its first and its last word: "time", "text", "piece of a time" in free text, "filler" or nothing.
    edges: tuple[str, str] = ("", "")


class Cover(NamedTuple):
    cost: float
    pieces: tuple[Piece, ...]
    values: Mapping[str, Any]

    @property
    def unexplained(self) -> list[int]:
        return [piece.start for piece in self.pieces if piece.role == UNEXPLAINED]

    @property
    def free_texts(self) -> list[FreeText]:
        return [value for piece in self.pieces for _, value in piece.slots if isinstance(value, FreeText)]


# Free text keeps its own small words, as in "turn the oven on", and never holds a piece of the time beside it.
_NEVER_ADJACENT = {("text", "filler"), ("piece of a time", "filler"), ("piece of a time", "time")}
_NEVER_ADJACENT |= {(second, first) for first, second in _NEVER_ADJACENT}


def _joined(several: Collection[str], values: Mapping[str, Any], slots: Slots) -> Mapping[str, Any] | None:
    """The values with these slots added. None if a slot is said twice, and the two values do not make one."""
    joined = dict(values)
    for name, value in slots:
        if name not in joined or joined[name] == value:
            joined[name] = value
            continue
        listed, other = sorted((joined[name], value), key=lambda one: not isinstance(one, Several))
        if isinstance(listed, Several) and name not in several:  # one entity, such as "at 6 and 7", said them all
            each = [type(one) is type(other) and one.merged(other) for one in listed]
            if not all(each):
                return None
            joined[name] = Several(each)
            continue
        *earlier, last = joined[name] if isinstance(joined[name], Several) else [joined[name]]
        if merged := type(last) is type(value) and hasattr(last, "merged") and last.merged(value):
            joined[name] = Several([*earlier, merged]) if earlier else merged
        elif name in several:
            joined[name] = Several([*earlier, last, value])
        else:
            return None
    return joined


class Coverage:
    """Finds how well each frame accounts for the words of one request."""

    def __init__(self, sentence: Sentence, classes: WordClasses, may_be_several: bool) -> None:
        """With no word such as "and", a second value is a correction or a mistake, and makes no second command."""
        self._words, self._classes, self._may_be_several = sentence.words, classes, may_be_several
        self._times = [one for one in sentence.entities if one.kind == "when"]
        self._timed = {at for one in self._times for at in range(one.start, one.stop)}
        pieces = (one for one in sentence.entities if one.kind in (*VALUE_KINDS, "time_piece", "ordinal"))
        self._open_ends = classes.places_but_nouns("open_ends", "copulas")
        subjects = classes.places("subjects")
        self._new_clauses = {one.stop for one in self._times if one.stop in subjects}  # "at five | she gets home"
        ordinals = (one for one in sentence.entities if one.kind == "ordinal")
        self._within_ordinals = {at for one in ordinals for at in range(one.start + 1, one.stop)}
        self._time_pieces = {at for one in pieces for at in (one.start, one.stop - 1)} - classes.places("articles")

    def piece(self, phrase: Phrase, free_word_costs: Mapping[int, float] = {}) -> Piece:
        free = [value for _, value in phrase.slots if isinstance(value, FreeText)]
        places = [at for one in free for at in range(one.start, one.stop)]
        cost = sum(free_word_costs.get(at, _FREE_WORD_COST) + _TIME_IN_TEXT_COST * (at in self._timed) for at in places)
        cost -= _ROOM_BONUS * any(name == "room" for name, _ in phrase.slots)
        first = self._words[phrase.start]
        if phrase.start and (before := self._words[phrase.start - 1]).stop == first.start:
            cost += _CUT_COMPOUND_COST * (before.text + first.text).isalpha()
        times = [one for _, value in phrase.slots for one in self._times if value is one.value]
        has_a_time, beside = bool(times), {at for one in times for at in (one.start - 1, one.stop)}
        cost += _CUT_TIME_COST * bool(beside & self._time_pieces & set(places))
        cost += _CUT_TIME_COST * (phrase.start in self._within_ordinals)  # "the twenty third" is never the third

        def edge(at: int) -> str:
            if at not in places:
                return "time" * has_a_time
            is_a_name = any(one.kind == "name" for one in free)
            # The last time in "swimming is at four" or "call Ann at five she gets home at six" ends that text.
            if at == phrase.stop - 1 and (at in self._open_ends or not self._new_clauses.isdisjoint(places[1:])):
                return "piece of a time"
            return "piece of a time" if at in self._time_pieces else "" if is_a_name else "text"

        edges = edge(phrase.start), edge(phrase.stop - 1)
        return Piece(phrase.name, phrase.start, phrase.stop, _PHRASE_COST + cost, phrase.slots, edges)

    def _skipped(self, frame: Frame) -> Iterator[Piece]:
        for role, cost, names in (*_SKIPPED, *_SKIPPED_IN_A_QUESTION * (frame.effect == "answers")):
            edges = ("filler" * (role in (FILLER, INTERJECTION)), "filler" * (role == FILLER))
            yield from (Piece(role, *span, cost, (), edges) for span in self._classes.spans(*names))
        if LIGHT_VERB in frame.allows:
            yield from (Piece(LIGHT_VERB, *span, _LIGHT_VERB_COST) for span in self._classes.spans(*LIGHT_VERBS))
        for at, word in enumerate(self._words):
            is_a_mark = word.text in ".,;:!?-"
            yield Piece(_MARK if is_a_mark else UNEXPLAINED, at, at + 1, 0.05 if is_a_mark else UNEXPLAINED_COST)

    def best(self, frame: Frame, pieces: Iterable[Piece]) -> Cover | None:
        """The cheapest cover of the request by this frame. None if the pieces cannot give all that the frame needs."""
        several = frame.several if self._may_be_several else ()
        starting: dict[int, list[Piece]] = defaultdict(list)
        for piece in (*pieces, *sorted(self._skipped(frame), key=lambda piece: (piece.cost, piece.stop))):
            starting[piece.start].append(piece)
        # At each word, the cheapest cover so far for each: needs that are met, slots that are filled, and last edge.
        ways: list[dict[tuple[frozenset[int], frozenset[str], str], Cover]] = [{} for _ in range(len(self._words) + 1)]
        ways[0][frozenset(), frozenset(), _OPENING] = Cover(0.0, (), {})
        for at in range(len(self._words)):
            for (met, _, last), cover in _cheapest(ways[at]):
                for piece in starting[at]:
                    if (last, piece.edges[0]) in _NEVER_ADJACENT or (piece.role == _OPENING and last != _OPENING):
                        continue
                    slots = (*piece.slots, *[(piece.role, True)] * (piece.role in frame.flags))
                    if (values := _joined(several, cover.values, slots) if slots else cover.values) is None:
                        continue
                    meets = met.union(number for number, names in enumerate(frame.needs) if piece.role in names)
                    is_opening = last == _OPENING and piece.role in (_OPENING, _MARK, INTERJECTION)
                    edge = last if piece.role == _MARK and last == "piece of a time" else piece.edges[1]
                    key = meets, frozenset(values), _OPENING if is_opening else edge
                    cost, known = cover.cost + piece.cost, ways[piece.stop].get(key)
                    if not known or cost < known.cost - 1e-9:
                        ways[piece.stop][key] = Cover(cost, (*cover.pieces, piece), values)
        whole = (cover for (met, _, _), cover in ways[-1].items() if len(met) == len(frame.needs))
        return min(whole, key=lambda one: one.cost + _LACK_COST * len(frame.asks - one.values.keys()), default=None)


def _cheapest(
    ways: Mapping[tuple[frozenset[int], frozenset[str], str], Cover],
) -> Sequence[tuple[tuple[frozenset[int], frozenset[str], str], Cover]]:
    return sorted(ways.items(), key=lambda way: way[1].cost)[:_MOST_WAYS]
