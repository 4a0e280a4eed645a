"""A correction that comes as a request of its own, such as "no, I said flour", applied to the request before it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from rapidfuzz import fuzz

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import Sentence, read_entities
from wakeful.models.intents.frames.coverage import UNEXPLAINED
from wakeful.models.intents.frames.free_text import free_texts
from wakeful.models.intents.frames.word_classes import WordClasses
from wakeful.models.intents.understanding import Understanding, meaning_of
from wakeful.models.languages.interface import language
from wakeful.models.languages.words import fold

Span = tuple[int, int]  # of words
_KINDS = (("duration",), ("number",), ("when", "bare_when"), ("place",))  # a value replaces one of its own group
_ALIKE, _THE_SAME = 60, 85  # of 100, by their letters
_MOST_SPANS = 4


def _alike(earlier: Sentence, words: str, least_score: int) -> list[Span]:
    """The spans that may be a mishearing of the words, the likeliest first."""
    count, longest = len(earlier.words), len(words.split()) + 2
    spans = ((start, stop) for start in range(count) for stop in range(start + 1, min(start + longest, count) + 1))
    scored = sorted((-fuzz.ratio(fold(earlier.said(*span)), fold(words)), span) for span in spans)
    return [span for score, span in scored if -score >= least_score][:_MOST_SPANS]


def _of_the_same_kind(earlier: Sentence, said: Sentence) -> Iterator[Span]:
    """A day replaces only a day, so that "Tuesday" leaves the hour as it was. Of two rivals, neither is replaced."""
    for kinds in _KINDS:
        if values := [value for kind in kinds for value in said.whole(kind)]:
            spans = {
                (one.start, one.stop): one.value
                for one in earlier.entities
                if one.kind in kinds and any(_parts(one.value) == _parts(value) for value in values)
            }
            whole = [one for one in spans if not any(_lies_within(one, other) for other in spans)]
            yield from whole if len(whole) == 1 else ()


def _of_the_same_value(earlier: Sentence, said: Sentence) -> list[Span]:
    """A recognizer may write "fifty" once and "50" the next time."""
    values = [(kind, value) for kinds in _KINDS for kind in kinds for value in said.whole(kind)]
    return [(one.start, one.stop) for one in earlier.entities if (one.kind, one.value) in values][:_MOST_SPANS]


def _parts(value: object) -> list[bool]:
    """Which parts of a time it has. Other values have none."""
    return [bool(getattr(value, name, None)) for name in ("time", "days", "delay_s", "recurrence")]


def _lies_within(one: Span, other: Span) -> bool:
    return one != other and other[0] <= one[0] and one[1] <= other[1]


def _could_be_a_thing(said: Sentence, code: str) -> bool:
    """Unlike "that to your dad", which would make an item or a task of a remark."""
    spans = free_texts(said, WordClasses(said, language(code)))
    return any((one.kind, one.start, one.stop) == ("things", 0, len(said.words)) for one in spans)


def _only_free_text(earlier: Sentence, command: Understanding) -> list[Span]:
    """The one item, task or name, if there is just one. A list's name does not count beside its items."""
    texts = [value for role in command.roles for _, value in role.values if isinstance(value, str)]
    parts = [part for text in texts for part in getattr(text, "parts", ())] or texts
    return _alike(earlier, parts[0], 100)[:1] if len(parts) == 1 else []


def amended(
    text: str,
    commands: Sequence[Understanding],
    words: str,
    wrong: str,
    setting: Setting,
    understand: Callable[[str], list[Understanding]],
) -> list[Understanding]:
    """What `text` means with `words` in the place of `wrong`, or else of whatever they most plainly stand for.

    `commands` are what it was taken for. The result is empty unless every word is placed.
    """
    letters = words.replace("-", " ").replace(",", " ").replace(".", " ").split()
    if len(letters) > 2 and all(len(one) == 1 and one.isalpha() for one in letters):  # spelled, as a homophone must be
        words = "".join(letters).lower()
    earlier, said = read_entities(text, setting), read_entities(words, setting)
    if wrong:
        spans = [*_of_the_same_value(earlier, read_entities(wrong, setting)), *_alike(earlier, wrong, _ALIKE)]
    else:
        is_a_value = any(said.whole(kind) for kinds in _KINDS[:-1] for kind in kinds)
        text_spans = _only_free_text(earlier, commands[-1]) if _could_be_a_thing(said, setting.code) else []
        others = [] if is_a_value else [*_alike(earlier, words, _ALIKE), *text_spans]
        spans = [*_alike(earlier, words, _THE_SAME)[:1] * (not is_a_value), *_of_the_same_kind(earlier, said), *others]
    texts = [
        f"{text[: earlier.words[start].start]}{words}{text[earlier.words[stop - 1].stop :]}" for start, stop in spans
    ]
    intents = [one.intent or one.suggestion for one in commands]
    candidates = (
        found for found in map(understand, texts) if not any(intents) or [one.intent for one in found] == intents
    )
    # A device's name or an opposite, as in a correction within one request. "Off" for "on" gives another intent.
    spoken = f"{text.rstrip('.!? ')}, {language(setting.code).all_of('corrections')[0]}, {words}"
    repaired = map(understand, [] if wrong or commands[-1].roles else [spoken])
    whole = (found for found in chain(candidates, repaired) if all(one.intent for one in found))
    return next((found for found in whole if meaning_of(found) != meaning_of(commands)), [])


def _value_in(answer: str, setting: Setting) -> str:
    """The value that is all of an answer, but for words such as "no, I said" before it."""
    own = language(setting.code)
    tokens, at = [token for token in own.tokenize(answer) if token.word not in ",?"], 0
    while at < len(tokens):
        said = read_entities(words := answer[tokens[at].start :].strip(" .!?"), setting)
        if any(said.whole(kind) for kinds in _KINDS for kind in kinds):
            return words
        at += own.phrase_at([one.word for one in tokens], at, "corrections", "hesitations", "around_answers") or len(
            tokens
        )
    return ""


def with_correction(
    about: Understanding, answer: str, setting: Setting, understand: Callable[[str], list[Understanding]]
) -> Understanding | None:
    """The command that a question was about, where the answer is a value instead of a yes: "no, on Saturday".

    The value replaces its like, or else is added. Words that the question left out stay out.
    """
    intent, words = about.intent or about.suggestion, _value_in(answer, setting)
    if not (intent and words):
        return None
    text = " ".join(role.words for role in about.roles if role.name != UNEXPLAINED) if about.unexplained else about.text
    text = text.rstrip(".!? ")
    found = amended(text, [about], words, "", setting, understand) or understand(f"{text} {words}")
    return found[0] if [one.intent for one in found] == [intent] and found[0].free_text == about.free_text else None


def time_opening(text: str, setting: Setting) -> str:
    """The time or number that is all of the text, or else the time with which it opens."""
    said = read_entities(text, setting)
    if any(said.whole(kind) for kinds in _KINDS[:-1] for kind in kinds):
        return text
    stop = max((one.stop for one in said.entities if one.kind == "when" and not one.start), default=0)
    return said.said(0, stop) if stop else ""
