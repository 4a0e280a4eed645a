"""What speakers do when they change their minds: they hesitate, correct a word, start again, or take it all back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from wakeful.models.intents.reading import phrase_at
from wakeful.models.intents.request import Request
from wakeful.models.languages.en.tokens import tokenize
from wakeful.models.languages.lexicon import english

Reader = Callable[[str], Request]
_PUNCTUATION = " ,;.!?-–—…"


@cache
def _hesitation() -> re.Pattern[str]:
    """Not "oh", which can be a zero, nor a word in capitals, such as "ER"."""
    words = sorted(word for (word,) in english().lists["hesitations"] if word != "oh")
    phonemes = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}+" for word in words)
    return re.compile(rf"[,…]?\s*(?<![\w'’-])(?:{phonemes})(?![\w'’-])[,.…]*")


def without_hesitations(text: str) -> str:
    return " ".join(_hesitation().sub(" ", text).split())


def without_lead_in(text: str) -> str:
    first, _, rest = without_hesitations(text).partition(" ")
    word = first.lower().rstrip(",")
    return (
        rest
        if rest and any(english().has(kind, word) for kind in ("lead_ins", "hesitations"))
        else f"{first} {rest}".strip()
    )


@dataclass(frozen=True)
class Break:
    """A run of words such as "no, sorry", with what was said before and after it."""

    before: str
    after: str
    words: tuple[str, ...]
    is_set_off: bool  # by a comma or a full stop before it
    is_closed: bool  # by one after it

    @property
    def may_correct(self) -> bool:
        """With no pause after them, "don't" and "stop" govern what follows: "the fan on, don't open the gate"."""
        words = list(self.words)
        ends_as_one = any(
            phrase_at(words, at, "corrections", "hesitations") == len(words) - at for at in range(len(words))
        )
        return ends_as_one or self.is_closed

    @property
    def is_hesitation(self) -> bool:
        return all(english().has("hesitations", word) for word in self.words)

    @property
    def is_withdrawal(self) -> bool:
        words = list(self.words)
        return not self.after and any(phrase_at(words, at, "withdrawals") for at in range(len(words)))

    @property
    def is_plain_withdrawal(self) -> bool:
        """Unlike "stop" or "don't wait", "never mind" and "no, stop" are hardly ever the end of a note or a title."""
        lexicon, words = english(), list(self.words)
        opening = phrase_at(words, 0, "corrections", "hesitations")
        return 0 < opening < len(words) or (
            len(words) > 1 and lexicon.has("withdrawals", *words) and "not" not in words
        )


def breaks(text: str) -> Iterator[Break]:
    """Those that follow some other word, the last first."""
    tokens = [token for token in tokenize(text) if token.word not in ",?"]
    words, runs, at = [token.word for token in tokens], [], 0
    while at < len(words):
        start = at
        while size := phrase_at(words, at, "corrections", "withdrawals", "hesitations", *["closings"] * (at > start)):
            at += size
        runs += [(start, at)] if 0 < start < at else []
        at += at == start
    for start, stop in reversed(runs):
        before, after = text[: tokens[start].start], text[tokens[stop - 1].stop :]
        kept = before.rstrip(_PUNCTUATION)
        is_set_off, is_closed = bool(before[len(kept) :].strip()), bool(re.match(r"\s*[,;.!…]", after))
        yield Break(kept, after.strip(_PUNCTUATION), tuple(words[start:stop]), is_set_off, is_closed)


def _like_the_repair(before: Request, after: Request) -> Iterator[tuple[int, int, int]]:
    """The tokens that the repair may stand in for, the last first, and the token at which the repair proper begins."""
    lexicon, earlier, later = english(), before.clause.tokens, after.clause.tokens
    mentioned = {mention.start: mention for mention in after.mentions}
    first = next(
        (
            at
            for at, token in enumerate(later)
            if at in mentioned or token.word in lexicon.opposite_words or not lexicon.has("fillers", token.word)
        ),
        None,
    )
    if first is None:
        return
    if repair := mentioned.get(first):
        for mention in reversed(before.mentions):
            if mention.values.keys() & repair.values.keys():
                yield mention.start, mention.stop, first
    if later[first].number is not None:
        unit = lexicon.units.get(after.word(first + 1))
        numbers = [at for at, token in enumerate(earlier) if token.number is not None][::-1]
        for at in sorted(numbers, key=lambda at: not unit or before.word(at + 1) != unit)[:1]:
            yield at, at + 1 + bool(unit and before.word(at + 1) in lexicon.units), first
    for at in reversed(range(len(earlier))):
        if earlier[at].word in lexicon.opposite_words.get(later[first].word, ()):
            yield at, at + 1, first


def repairs(one: Break, read: Reader) -> Iterator[str]:
    """The request with the words after the break in the place of their like, such as a name for a name."""
    before, after = read(one.before), read(one.after)
    if one.words == ("no",) and not one.is_closed and 0 in after.named:  # "the kettle on, no radio"
        return
    for start, stop, first in _like_the_repair(before, after):
        earlier, repair = before.clause.tokens, one.after[after.clause.tokens[first].start :]
        head, tail = one.before[: earlier[start].start], one.before[earlier[stop - 1].stop :]
        if earlier[stop - 1].number is not None and (unit := before.word(stop)) in english().units:
            tail = f" {unit}s{tail}" if earlier[stop].start == earlier[start].start else tail  # one span holds both
        yield head + repair + tail
        # The repair may say the rest again: "the hall light off, I mean the porch light on".
        if tail.strip() and len(after.clause.tokens) > first + 1:
            yield head + repair


def is_false_start(one: Break, read: Reader) -> bool:
    """Whether nothing came before the break but the opening of a command, as in "unlock, no, lock the gate"."""
    before, lexicon = read(one.before), english()
    parts = before.parts(before.named)
    verbs = [part for part in parts if part.senses & lexicon.actions or lexicon.has("light_verbs", *part.words)]
    is_bare = all(part in verbs or lexicon.has("fillers", *part.words) for part in parts)
    return bool(verbs) and is_bare and before.clause.mood == "plain" and not any(part.is_inflected for part in verbs)
