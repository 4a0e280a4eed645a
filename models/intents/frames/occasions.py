"""Words that name a day by an occasion, such as "on my birthday" or "the morning of the exam". No calendar has it."""

from collections.abc import Iterator, Sequence

from wakeful.models.entities.chart import Several
from wakeful.models.entities.when import When
from wakeful.models.intents.frames.coverage import Cover, Piece
from wakeful.models.intents.frames.parse import Parse
from wakeful.models.languages.interface import Language
from wakeful.models.languages.lexicon import GAP
from wakeful.models.languages.words import fold

_LONGEST_GAP_WORDS = 3
_PARTING = ("destinations", "purposes", "time_prepositions", "additions", "infinitive_markers", "quoting", "subjects")


def _ends(phrase: Sequence[str], words: Sequence[str], at: int, plain: set[int]) -> Iterator[int]:
    """Where the phrase may end if it starts here, the longest way first. A gap holds only `plain` words."""
    if not phrase:
        yield at
    elif phrase[0] == GAP:
        stops = range(at + _LONGEST_GAP_WORDS, at - 1, -1)
        for stop in (stop for stop in stops if plain.issuperset(range(at, stop))):
            yield from _ends(phrase[1:], words, stop, plain)
    elif words[at : at + 1] == [fold(phrase[0])]:
        yield from _ends(phrase[1:], words, at + 1, plain)


def _gives_a_day(piece: Piece) -> bool:
    values = (one for _, value in piece.slots for one in (value if isinstance(value, Several) else [value]))
    return any(isinstance(one, When) and (one.days or one.recurrence or one.delay_s) for one in values)


def unknown_day(parse: Parse, cover: Cover, language: Language) -> str:
    """The words for such a day, where the command has a time and no other day. It would else be set for today."""
    if not any(isinstance(value, When | Several) for value in cover.values.values()):
        return ""
    sentence = parse.sentence
    words = [word.text for word in sentence.words]
    timed = {at for one in sentence.entities if one.kind == "when" for at in range(one.start, one.stop)}
    said = enumerate(sentence.said(at, at + 1).lower() for at in range(len(words)))
    plain = {at for at, word in said if words[at].isalpha() and not language.is_any(word, *_PARTING)} - timed
    dated = [piece for piece in cover.pieces if _gives_a_day(piece)]
    # In "work on the birthday cake", the word describes the next one.
    within_text = {at for one in cover.free_texts for at in range(one.start + 1, one.stop)} & plain
    for phrase in language.classes["occasions"]:
        for start in range(len(words)):
            stop = next(_ends(phrase, words, start, plain), 0)
            if not stop or stop - 1 in timed or (stop in within_text and phrase[-1] != GAP):
                continue
            if all(start < one.stop and one.start < stop for one in dated):
                return sentence.said(start, stop)
    return ""
