"""What speakers do when they change their minds: they hesitate, correct a word, start again, or take it all back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wakeful.models.intents.rewording.request import Request
from wakeful.models.languages.interface import Language

Reader = Callable[[str], Request]
_BREAK_WORDS = ("corrections", "withdrawals", "hesitations")
_PUNCTUATION = " ,;.!?-–—…"


@dataclass(frozen=True)
class Break:
    """A run of words such as "no, sorry", with what was said before and after it."""

    language: Language
    before: str
    after: str
    words: tuple[str, ...]
    is_set_off: bool  # by a comma or a full stop before it
    is_closed: bool  # by one after it

    @property
    def may_correct(self) -> bool:
        """Whether the words may start a correction.

        With no pause after them, "don't" and "stop" govern what follows instead: "the fan on, don't open the gate".
        """
        words, phrase_at = self.words, self.language.phrase_at
        ends = (at + phrase_at(words, at, "corrections", "hesitations") for at in range(len(words)))
        return len(words) in ends or self.is_closed

    @property
    def is_hesitation(self) -> bool:
        return all(self.language.has("hesitations", word) for word in self.words)

    @property
    def is_withdrawal(self) -> bool:
        starts = range(len(self.words))
        return not self.after and any(self.language.phrase_at(self.words, at, "withdrawals") for at in starts)

    @property
    def is_plain_withdrawal(self) -> bool:
        """Unlike "stop" or "don't wait", "never mind" and "no, stop" are hardly ever the end of a note or a title."""
        language, words = self.language, self.words
        opening = language.phrase_at(words, 0, "corrections", "hesitations")
        return 0 < opening < len(words) or (
            len(words) > 1 and language.has("withdrawals", *words) and language.all_of("negations")[0] not in words
        )


def breaks(language: Language, text: str) -> Iterator[Break]:
    """The breaks in the text that follow some other word, the last first."""
    tokens = [token for token in language.tokenize(text) if token.word not in ",?"]
    words, runs, at = [token.word for token in tokens], [], 0
    while at < len(words):
        start = at
        while size := language.phrase_at(words, at, *_BREAK_WORDS, *["closings"] * (at > start)):
            at += size
        runs += [(start, at)] if 0 < start < at else []
        at += at == start
    for start, stop in reversed(runs):
        before, after = text[: tokens[start].start], text[tokens[stop - 1].stop :]
        kept = before.rstrip(_PUNCTUATION)
        is_set_off, is_closed = bool(before[len(kept) :].strip()), bool(re.match(r"\s*[,;.!…]", after))
        yield Break(language, kept, after.strip(_PUNCTUATION), tuple(words[start:stop]), is_set_off, is_closed)


def _like_the_repair(before: Request, after: Request) -> Iterator[tuple[int, int, int]]:
    """The tokens that the repair may stand in for, the last first, and the token at which the repair proper begins."""
    language, earlier, later = before.language, before.clause.tokens, after.clause.tokens
    mentioned = {mention.start: mention for mention in after.mentions}
    is_filler = [language.has("fillers", one.word) and one.word not in language.opposite_words for one in later]
    if (first := next((at for at in range(len(later)) if at in mentioned or not is_filler[at]), None)) is None:
        return
    if repair := mentioned.get(first):
        for mention in reversed(before.mentions):
            if mention.values.keys() & repair.values.keys():
                yield mention.start, mention.stop, first
    if later[first].number is not None:
        unit = language.units.get(after.word(first + 1))
        numbers = [at for at, token in enumerate(earlier) if token.number is not None][::-1]
        for at in sorted(numbers, key=lambda at: not unit or language.units.get(before.word(at + 1)) != unit)[:1]:
            yield at, at + 1 + bool(unit and before.word(at + 1) in language.units), first
    for at in reversed(range(len(earlier))):
        if earlier[at].word in language.opposite_words.get(later[first].word, ()):
            yield at, at + 1, first


def repairs(one: Break, read: Reader) -> Iterator[str]:
    """The request with the words after the break in the place of their like, such as a name for a name."""
    before, after = read(one.before), read(one.after)
    if one.language.has("negations", *one.words) and not one.is_closed and 0 in after.named:
        return  # "the kettle on, no radio"
    for start, stop, first in _like_the_repair(before, after):
        earlier, repair = before.clause.tokens, one.after[after.clause.tokens[first].start :]
        head, tail = one.before[: earlier[start].start], one.before[earlier[stop - 1].stop :]
        if earlier[stop - 1].number is not None and (unit := before.word(stop)) in one.language.units:
            tail = f" {unit}{tail}" if earlier[stop].start == earlier[start].start else tail  # one span holds both
        yield head + repair + tail
        # The repair may say the rest again: "the hall light off, I mean the porch light on".
        if tail.strip() and len(after.clause.tokens) > first + 1:
            yield head + repair


def is_false_start(one: Break, read: Reader) -> bool:
    """Whether nothing came before the break but the opening of a command, as in "unlock, no, lock the gate"."""
    before = read(one.before)
    parts = before.parts(before.named)
    verbs = [part for part in parts if part.is_action or part.is_in("light_verbs")]
    is_bare = all(part in verbs or part.is_in("fillers") for part in parts)
    return bool(verbs) and is_bare and before.clause.mood == "plain" and not any(part.is_inflected for part in verbs)
