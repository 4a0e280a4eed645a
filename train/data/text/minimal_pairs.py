"""Commands drawn from any intents file, and minimal pairs: sentences that differ from a command in one place."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from hassil import Intents
from hassil.intents import RangeSlotList, SlotList, TextSlotList
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wakeful.models.intents.sentences.files import spoken_forms
from wakeful.models.intents.sentences.patterns import Sampler
from wakeful.models.languages.interface import language
from wakeful.models.speech.differences import plain_phonemes
from wakeful.models.speech.readings.decisive import differs_in_endings
from wakeful.models.speech.readings.neighbours import opposites, other_numbers
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.train.data.text.sentences import vocabulary

_COMMON_WORDS, _NEAR_WORDS = 9000, 6
_FREE_TEXTS = (
    "bread", "green tea", "paper towels", "two lemons", "tinned tomatoes", "light bulbs", "a birthday card", "cat food",
    "call the dentist", "yellow submarine", "olive oil and rice", "pay the water bill", "batteries", "something quiet",
)  # fmt: skip
# Each frame goes round a whole command. The first kinds leave its meaning alone.
_FRAMES = {
    "hesitation": ("um, {}", "uh, {}", "and {}", "okay, {}", "so {}", "um {}", "oh, {}", "now {}"),
    "politeness": ("could you {}", "{} please", "please {}", "can you {} for me", "{}, thanks", "go ahead and {}"),
    "negation": ("don't {}", "do not {}", "never {}", "please don't {}", "no need to {}"),
    "statement": ("I'm going to {}", "I {}", "they {}", "I'll {}", "she can {}", "we always {}", "he'd {}"),
    "question": ("did you {}?", "should I {}?", "why {}?", "who can {}?", "how do I {}?"),
    "afterthought": ("{} tomorrow", "{} at six", "{}, never mind", "{}, stop", "{} later", "{} in Paris", "{}, no"),
}
_NO_VERBS = ("auxiliaries", "subjects", "question_words", "openings")
_PARTICLES = ("on", "off", "up", "down", "over")


@dataclass(frozen=True)
class Sentence:
    """A sentence of the templates, in pieces. Each piece that fills a slot comes with its list."""

    pieces: tuple[tuple[str, SlotList | None], ...]
    intents: Intents

    @property
    def text(self) -> str:
        return " ".join("".join(text for text, _ in self.pieces).split())

    def with_piece(self, at: int, text: str) -> str:
        return Sentence((*self.pieces[:at], (text, None), *self.pieces[at + 1 :]), self.intents).text


@dataclass(frozen=True)
class Script:
    """What a voice is to say, and how it came about: as a `command`, or by the kind of change made to one."""

    text: str
    kind: str


def said_values(values: SlotList, intents: Intents) -> list[str]:
    if isinstance(values, TextSlotList):
        return [form for value in values.values for form in spoken_forms(value.text_in, intents)]
    if isinstance(values, RangeSlotList):
        return [f"{number:g}" for number in values.get_numbers()]
    return list(_FREE_TEXTS)


@cache
def _common_words() -> dict[str, list[int]]:
    """Common words with their phonemes.

    Two tokenizers must know each, since either keeps some scraps of words whole, but seldom the same ones.
    """
    known = fetch(CATALOG["minilm"]).settings("tokenizer.json")["model"]["vocab"]
    words = (word for word in vocabulary()[:_COMMON_WORDS] if known.get(word, _COMMON_WORDS) < _COMMON_WORDS)
    return {word: plain_phonemes(word) for word in words}


def near_words(word: str) -> list[str]:
    """Common words that sound most like this one, though not the same. Its own inflections are left out."""
    found = process.extract(plain_phonemes(word), _common_words(), scorer=Levenshtein.distance, limit=3 * _NEAR_WORDS)
    root = word.lower()[:-1] if len(word) > 3 else word.lower()
    return [other for _, distance, other in found if distance and not other.startswith(root)][:_NEAR_WORDS]


def with_near_word(text: str, rng: random.Random) -> str | None:
    words = text.split()
    places = [at for at, word in enumerate(words) if word.isalpha() and not language("en").has("fillers", word.lower())]
    if not places or not (others := near_words(words[at := rng.choice(places)])):
        return None
    return " ".join([*words[:at], rng.choice(others), *words[at + 1 :]])


def with_other_ending(text: str, rng: random.Random) -> str | None:
    """A slip that leaves the meaning alone, such as "ice tea" for "iced tea". The first word is never changed."""
    words, lexicon = text.split(), language("en")
    changed = [
        " ".join([*words[:at], form, *words[at + 1 :]])
        for at, word in enumerate(words)
        for form in _common_words()
        if at and form[:3] == word[:3].lower() and lexicon.stem(form) == lexicon.stem(word.lower())
    ]
    slips = [one for one in changed if differs_in_endings(text, one, "en")]
    return rng.choice(slips) if slips else None


class MinimalPairs:
    def __init__(self, libraries: Sequence[Intents], seed: int) -> None:
        self._rng = random.Random(seed)
        self._intents = [
            (intents, blocks)
            for intents in libraries
            for intent in intents.intents.values()
            if (blocks := [block for block in intent.data if not (block.metadata or {}).get("exact")])
        ]
        self._changes: dict[str, Callable[[Sentence], str | None]] = {
            "opposite": lambda sentence: self._any(opposites(sentence.text)),
            "other value": self._other_value,
            "other number": self._other_number,
            "unknown value": self._unknown_value,
            "other verb": self._other_verb,
        }

    def _any(self, texts: Sequence[str]) -> str | None:
        return self._rng.choice(texts) if texts else None

    def _sentence(self, intents: Intents, sampler: Sampler) -> Sentence | None:
        """Draws a sentence, or None if one of its lists is empty."""
        pieces: list[tuple[str, SlotList | None]] = []
        for piece, _ in sampler.draw(self._rng.choice(sampler.block.sentences).expression, self._rng, keep=0.7):
            if isinstance(piece, str):
                pieces.append((piece, None))
            elif value := self._any(said_values(values := sampler.slot_list(piece), intents)):
                pieces.append((value, values))
            else:
                return None
        return Sentence(tuple(pieces), intents)

    def sentences(self, count: int) -> Iterator[Sentence]:
        """Draws at most `count` sentences, with the intents taking turns."""
        turns = self._rng.sample(self._intents, len(self._intents))
        for turn in range(count if turns else 0):
            intents, blocks = turns[turn % len(turns)]
            block = self._rng.choice(blocks)
            if block.sentences and (sentence := self._sentence(intents, Sampler(intents, block, language("en")))):
                yield sentence

    def name_lists(self) -> Iterator[dict[str, str]]:
        """For each list of names: every way to say one, and the value that it gives."""
        for intents in {id(intents): intents for intents, _ in self._intents}.values():
            for one in intents.slot_lists.values():
                values = one.values if isinstance(one, TextSlotList) else ()
                yield {form: str(value.value_out) for value in values for form in spoken_forms(value.text_in, intents)}

    def _slot(self, sentence: Sentence, kind: type[SlotList]) -> tuple[int, str, list[str]] | None:
        places = [(at, text, values) for at, (text, values) in enumerate(sentence.pieces) if isinstance(values, kind)]
        if not places:
            return None
        at, text, values = self._rng.choice(places)
        return at, text, said_values(values, sentence.intents)

    def _other_value(self, sentence: Sentence) -> str | None:
        if not (slot := self._slot(sentence, TextSlotList)):
            return None
        at, text, values = slot
        others = {value: plain_phonemes(value) for value in values if value != text}
        nearest = process.extractOne(plain_phonemes(text), others, scorer=Levenshtein.normalized_distance)
        return sentence.with_piece(at, nearest[2]) if nearest else None

    def _other_number(self, sentence: Sentence) -> str | None:
        """The sentence with a number that sounds alike, or one beyond the range."""
        if not (slot := self._slot(sentence, RangeSlotList)):
            return None
        at, text, values = slot
        beyond = round(float(values[-1])) + self._rng.choice([1, 2, 5, 10, 20, 50])
        return sentence.with_piece(at, self._any(other_numbers(text)) or str(beyond))

    def _unknown_value(self, sentence: Sentence) -> str | None:
        slot = self._slot(sentence, TextSlotList)
        changed = slot and with_near_word(slot[1], self._rng)
        return sentence.with_piece(slot[0], changed) if slot and changed else None

    def _other_verb(self, sentence: Sentence) -> str | None:
        """A word that sounds like the one that says what to do, or another particle: "turn up" for "turn off"."""
        words = sentence.text.split()
        for at, word in enumerate(words):
            if word in _PARTICLES and (at == 1 or at == len(words) - 1):
                return " ".join(
                    [*words[:at], self._rng.choice([one for one in _PARTICLES if one != word]), *words[at + 1 :]]
                )
        is_action = any(phrase == (words[0],) and meaning for phrase, meaning in language("en").listed(words[0]))
        verb = is_action and with_near_word(words[0], self._rng)
        return " ".join([verb, *words[1:]]) if verb else None

    def near_miss(self, sentence: Sentence) -> Script:
        """A change inside the sentence is twice as likely as words around it."""
        first = next((token.word for token in language("en").tokenize(sentence.text)), "")
        opens_with_verb = not any(language("en").has(kind, first) for kind in _NO_VERBS)
        kinds = [*self._changes, *self._changes, *(_FRAMES if opens_with_verb else ("hesitation", "afterthought"))]
        while True:
            if (kind := self._rng.choice(kinds)) in _FRAMES:
                return Script(self._rng.choice(_FRAMES[kind]).format(sentence.text), kind)
            if changed := self._changes[kind](sentence):
                return Script(changed, kind)

    def scripts(self, commands: int, near_misses: int) -> list[Script]:
        plain = [Script(sentence.text, "command") for sentence in self.sentences(commands)]
        return [*plain, *map(self.near_miss, self.sentences(near_misses))]
