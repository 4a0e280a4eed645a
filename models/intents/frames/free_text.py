"""The spans that may be free text, such as a task or a name. Free text never takes a piece of something else."""

from collections.abc import Iterator
from dataclasses import dataclass

from wakeful.models.entities.chart import Entity
from wakeful.models.entities.reader import Sentence
from wakeful.models.intents.frames.word_classes import WordClasses

# A name is a few plain words. A text is any words with no negation at an edge, and a quote is any words at all.
# A label is a name that may hold a time, a number or a verb. Items are a text that is split into a series, and things
# are items so plain that they can be no clause. A title is a text that is no time, and a word is any one word.
SERIES_KINDS = ("items", "things")
VALUE_KINDS = ("number", "duration", "when")  # an entity of these kinds is never dropped or cut in two
_LONGEST_NAME_WORDS, _LONGEST_THINGS_WORDS = 3, 12
_OPENS_A_CLAUSE = ("negations", "conditions", "subjects", "auxiliaries", "question_words")


@dataclass(frozen=True, slots=True)
class FreeText:
    kind: str
    start: int
    stop: int


def cuts(sentence: Sentence) -> set[int]:
    """The places between words that lie within a value."""
    return {at for one in sentence.entities if one.kind in VALUE_KINDS for at in range(one.start + 1, one.stop)}


def _things(sentence: Sentence, classes: WordClasses) -> Iterator[Entity]:
    """The spans that can be a series of things.

    They hold no verb, pronoun or time, no small word at an end, and an article only where an item begins.
    """
    words, articles, joints = sentence.words, classes.places("articles"), classes.places("additions")
    joints |= {at for at, word in enumerate(words) if word.text == ","}
    numbers = {at for one in sentence.entities if one.kind == "number" for at in range(one.start, one.stop)}
    times = (one for one in sentence.entities if one.kind in ("when", "duration"))
    foreign = {at for one in times if not numbers.issuperset(span := range(one.start, one.stop)) for at in span}
    foreign |= classes.places(*_OPENS_A_CLAUSE, "actions", "pronouns", "closings") - joints
    foreign |= {at for at, word in enumerate(words) if word.text in ".;:!?"}
    small, inside = (classes.places("fillers") - numbers) | joints, cuts(sentence)
    for start in (at for at in range(len(words)) if at not in (small - articles) | inside):
        for at in range(start, min(start + _LONGEST_THINGS_WORDS, len(words))):
            if at in foreign or (at in articles - inside and at > start and at - 1 not in joints):
                break
            if at not in small | articles and at + 1 not in inside and not numbers.issuperset(range(start, at + 1)):
                yield Entity("things", start, at + 1, FreeText("things", start, at + 1))


def free_texts(sentence: Sentence, classes: WordClasses) -> Iterator[Entity]:
    words, inside, negations = sentence.words, cuts(sentence), classes.places("negations")
    glued = {at for at in range(1, len(words)) if words[at - 1].stop == words[at].start and words[at].text.isalpha()}
    # A mark after a space opens something, as in ".profile", and ends nothing.
    plain = [
        at
        for at, one in enumerate(words)
        if one.text not in ".,;:!?"
        or (one.text == "." and sentence.text[one.start - 1] == " " and one.stop < len(sentence.text))
    ]
    opens_a_clause, subjects = classes.places(*_OPENS_A_CLAUSE), classes.places("subjects")
    timed = {at for one in sentence.entities if one.kind in VALUE_KINDS for at in range(one.start, one.stop)}
    marks = set(range(len(words))).difference(plain)
    small = marks | opens_a_clause | classes.places("fillers", "closings", "articles")
    no_name, no_label = small | timed | classes.places("actions"), small | classes.places("interjections")
    conditions, verbs = classes.places("conditions"), classes.places_but_nouns("copulas")
    times = {(one.start, one.stop) for one in sentence.entities if one.kind == "when"}
    joints = classes.places("additions")
    addressed = {start for start, stop in classes.spans("addresses") if stop > max(plain, default=0)}
    yield from _things(sentence, classes)
    opening = min(set(plain) - classes.places("openings", "addresses"), default=0)
    for start in (at for at in plain if at not in inside):
        for stop in (at + 1 for at in plain if at >= start and at + 1 not in inside):
            # "Honey" may be a name, but "the chicken love" is the chicken.
            is_a_name = no_name.isdisjoint(range(start, stop)) and addressed.isdisjoint(range(start + 1, stop))
            if stop - start <= _LONGEST_NAME_WORDS and is_a_name:
                yield Entity("name", start, stop, FreeText("name", start, stop))
            if stop - start <= _LONGEST_NAME_WORDS and no_label.isdisjoint(range(start, stop)):
                yield Entity("label", start, stop, FreeText("label", start, stop))
            # With "{item} on my list", the item is never "don't put milk" or "did you put milk".
            if start in glued or stop in glued:
                continue
            if start <= opening and start in opens_a_clause:
                if start and start in subjects:  # "kannst du ich habe Hunger übersetzen"
                    yield Entity("quote", start, stop, FreeText("quote", start, stop))
                continue
            is_plain = negations.isdisjoint((start, stop - 1))
            is_enclosed = negations >= {start, stop - 1} and stop - start > 2  # as "Ne me quitte pas" is
            is_a_title = (is_plain or is_enclosed) and start not in conditions and (start, stop) not in times
            are_items = is_plain and start not in joints and stop - 1 not in verbs  # "the jam is" is no item
            is_a_word = " " not in sentence.said(start, stop)
            kinds = {"quote": True, "text": is_plain, "items": are_items, "title": is_a_title, "word": is_a_word}
            for kind in (kind for kind, fits in kinds.items() if fits):
                yield Entity(kind, start, stop, FreeText(kind, start, stop))
