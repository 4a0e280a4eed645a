"""The spans that may be free text, such as a task or a name. Free text never takes a piece of something else."""

from collections.abc import Iterator
from dataclasses import dataclass

from wakeful.models.entities.chart import Entity
from wakeful.models.entities.reader import Sentence
from wakeful.models.intents.frames.word_classes import WordClasses

# A name is a few plain words. A text is any words with no negation at an edge, and a quote is any words at all.
KINDS = ("name", "text", "quote")
VALUE_KINDS = ("number", "duration", "when")  # an entity of these kinds is never dropped or cut in two
_LONGEST_NAME_WORDS = 3
_OPENS_A_CLAUSE = ("negations", "conditions", "subjects", "auxiliaries", "question_words")


@dataclass(frozen=True, slots=True)
class FreeText:
    kind: str
    start: int
    stop: int


def cuts(sentence: Sentence) -> set[int]:
    """The places between words that lie within a value."""
    return {at for one in sentence.entities if one.kind in VALUE_KINDS for at in range(one.start + 1, one.stop)}


def free_texts(sentence: Sentence, classes: WordClasses) -> Iterator[Entity]:
    words, inside, negations = sentence.words, cuts(sentence), classes.places("negations")
    glued = {at for at in range(1, len(words)) if words[at - 1].stop == words[at].start and words[at].text.isalpha()}
    plain = [at for at, word in enumerate(words) if word.text not in ".,;:!?"]
    opens_a_clause, subjects = classes.places(*_OPENS_A_CLAUSE), classes.places("subjects")
    timed = {at for one in sentence.entities if one.kind in VALUE_KINDS for at in range(one.start, one.stop)}
    no_name = {*timed, *opens_a_clause, *classes.places("fillers", "closings", "articles", "actions")}
    no_name |= set(range(len(words))).difference(plain)
    opening = min(set(plain) - classes.places("openings", "addresses"), default=0)
    for start in (at for at in plain if at not in inside):
        for stop in (at + 1 for at in plain if at >= start and at + 1 not in inside):
            if stop - start <= _LONGEST_NAME_WORDS and no_name.isdisjoint(range(start, stop)):
                yield Entity("name", start, stop, FreeText("name", start, stop))
            # With "{item} on my list", the item is never "don't put milk" or "did you put milk".
            if start in glued or stop in glued:
                continue
            if start <= opening and start in opens_a_clause:
                if start and start in subjects:  # "kannst du ich habe Hunger übersetzen"
                    yield Entity("quote", start, stop, FreeText("quote", start, stop))
                continue
            for kind in ("quote", "text") if negations.isdisjoint((start, stop - 1)) else ("quote",):
                yield Entity(kind, start, stop, FreeText(kind, start, stop))
