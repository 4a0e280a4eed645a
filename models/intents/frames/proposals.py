"""What the trained model adds to a frame's cover: the spans that it tagged, and the words that it knows."""

from collections.abc import Collection, Iterator, Sequence

from wakeful.models.intents.frames.coverage import WORDING, Piece
from wakeful.models.intents.frames.declarations import Frame
from wakeful.models.intents.frames.free_text import VALUE_KINDS, FreeText
from wakeful.models.intents.frames.parse import Parse
from wakeful.models.intents.frames.phrases import Phrase
from wakeful.models.intents.frames.word_classes import DENYING, OF_A_CLAUSE

_WORDING_COST, _TAGGED_WORD_COST = 0.6, 0.4  # its wording is dearer than a filler, and its slots are cheap


def slot_pieces(
    parse: Parse, slot: str, span: tuple[int, int], kinds: set[str], wording: Collection[str]
) -> Iterator[Piece]:
    """The entities of those kinds that overlap a tagged span, which counts characters."""
    words, classes = parse.sentence.words, parse.classes
    tagged = {at: _TAGGED_WORD_COST for at, word in enumerate(words) if span[0] <= word.start < span[1]}
    kinds = kinds - ({"text", "quote"} if "name" in kinds else set())  # those need their cue, such as "called"
    kinds -= {"items"} if "things" in kinds else set()
    unknown = {at for at, word in enumerate(words) if word.text.isalpha() and word.text not in wording}
    quotable = tagged.keys() | (unknown - classes.places(*DENYING, *OF_A_CLAUSE, "actions", "fillers"))
    between = {*range(min(quotable, default=0), max(tagged, default=0))} - classes.places(*DENYING, "actions")
    prepositions = classes.places("fillers") - classes.places("articles")
    span_stop = max(tagged, default=0) + 1
    zones = {one.start for one in parse.sentence.entities if one.kind == "place" and one.stop > span_stop}
    for one in (one for one in parse.entities if one.kind in kinds):
        places = {*range(one.start, one.stop)}
        # Neither "the timer in Berlin" nor "an alarm at eight, Berlin time" is called Berlin.
        is_a_place = one.kind == "name" and (one.start - 1 in prepositions or one.start in zones)
        is_quotable = one.start in quotable and places <= quotable | between  # a title may hold a known word
        is_too_wide = one.kind in ("quote", "title") and (not is_quotable or len(places) == len(words))
        if not (places.isdisjoint(tagged) or is_a_place or is_too_wide):
            yield parse.coverage.piece(Phrase(slot, one.start, one.stop, ((slot, one.value),)), tagged)


def with_whole_text(parse: Parse, pieces: Sequence[Piece], slot: str, span: tuple[int, int]) -> list[Piece]:
    """Drops the pieces that would cut the start off a text, where a phrase's own cue shows where that begins.

    The model may tag only "oven" in "nudge me to check the oven", and "check" would then pass for wording.
    """
    first = next((at for at, word in enumerate(parse.sentence.words) if word.start >= span[0]), 0)
    # A text that holds one of these before the tagged words has begun too early: "I want to set a reminder to …".
    asking = parse.classes.places("openings", "wishes", "recipients")
    asking |= {one.start for one in pieces if one.stop > one.start + 1 and not one.slots}

    def start_of(piece: Piece) -> int | None:
        texts = (one for name, one in piece.slots if name == slot and isinstance(one, FreeText) and one.kind == "text")
        return next((text.start for text in texts if piece.start < text.start <= first < text.stop), None)

    starts = (start for one in pieces if (start := start_of(one)) and asking.isdisjoint(range(one.start, first)))
    earliest = min(starts, default=len(parse.sentence.words))
    return [one for one in pieces if getattr(dict(one.slots).get(slot), "start", 0) <= earliest]


def wording_pieces(parse: Parse, frame: Frame, wording: Collection[str], kept: Collection[int]) -> list[Piece]:
    """The words that the trained model may explain as an intent's wording.

    No value or negation is mere wording, whatever the training requests suggest. Nor is a word that is `kept`.
    """
    classes = parse.classes
    values = (one for one in parse.sentence.entities if one.kind in VALUE_KINDS)
    weighty = {at for one in values for at in range(one.start, one.stop)} - classes.places("articles", "fillers")
    weighty |= classes.places("negations").union(kept)
    if frame.effect != "answers":
        weighty |= classes.places(*DENYING) | (classes.places("other_people", "asking_about") & {0})
    known = [(at, at + 1) for at, word in enumerate(parse.sentence.words) if word.text in wording and at not in weighty]
    return [Piece(WORDING, *span, _WORDING_COST) for span in (*sorted(classes.spans("harmless_idioms")), *known)]
