"""What the voices say when a wake phrase is trained: the phrase, and things that come near it. All in IPA."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wakeful.models.phonemes import (
    CONSONANTS,
    SYMBOLS,
    VOWELS,
    WORD_END,
    Phonemes,
    espeak_sentences,
    is_vowel,
    text_phonemes,
)
from wakeful.models.wake.phrases import Phrase
from wakeful.train.data.text.sentences import SentenceSource

_ENDINGS = ("aɪzd", "ɪŋ", "əbəl", "ˈændɚ", "ˈeɪʃən", "ɪks", "ɚi", "nəs", "mənt", "ˈoʊni")
# How speakers of other languages and dialects shift English phonemes.
_ACCENTS = (
    ("ɾ", "t"), ("ɚ", "ə"), ("ɚ", "ɛɹ"), ("ə", "ɑ"), ("ɐ", "ɑ"), ("ɐ", "ə"), ("ə", "oʊ"), ("ɪ", "iː"), ("ɪ", "ə"),
    ("ɛ", "æ"), ("æ", "ɑ"), ("ɑː", "ɔː"), ("v", "w"), ("θ", "t"), ("ð", "d"), ("ɹ", "ɾ"), ("s", "z"), ("eɪ", "ɛ"),
)  # fmt: skip
_SIMILAR_WORDS, _WORDS_SEARCHED = 60, 12_000


def _written(phonemes: Phonemes) -> str:
    """The phonemes in IPA, with each word's first full vowel stressed."""
    ipa, is_stressed = "", False
    for phoneme in phonemes:
        if is_vowel(phoneme) and not is_stressed and SYMBOLS[phoneme] != "ə":
            ipa, is_stressed = ipa + "ˈ", True
        ipa, is_stressed = (ipa + " ", False) if phoneme == WORD_END else (ipa + SYMBOLS[phoneme], is_stressed)
    return ipa.strip()


def _spoken(text: str, voice: str = "en-us") -> str:
    return " ".join(espeak_sentences(text, voice))


class PhraseScripts:
    def __init__(self, phrase: Phrase) -> None:
        self._phrase, self._sentences = phrase, SentenceSource()
        self._ways = [_written(phonemes) for phonemes in phrase.pronunciations]
        if phrase.is_said_as_written:
            self._ways = [_spoken(phrase.text)] * 2 + [_spoken(phrase.text, "en"), self._ways[0]]
        self._phonemes = [phoneme for phoneme in phrase.pronunciations[0] if phoneme != WORD_END]
        words = self._sentences.words[:_WORDS_SEARCHED]
        phonemes = [[phoneme for phoneme in text_phonemes(word) if phoneme != WORD_END] for word in words]
        half = len(self._phonemes) // 2
        self._alike = []  # real words that sound like the whole, the first half and the second half
        for part in (self._phonemes, self._phonemes[:half], self._phonemes[half:]):
            nearest = process.extract(part, phonemes, scorer=Levenshtein.normalized_distance, limit=_SIMILAR_WORDS)
            self._alike.append([words[index] for _, _, index in nearest])

    def _closed(self, ipa: str, rng: np.random.Generator) -> str:
        return ipa + str(rng.choice([".", ".", ",", "!", "?"]))

    def phrase(self, rng: np.random.Generator) -> str:
        ipa = self._ways[rng.integers(len(self._ways))]
        for usual, shifted in _ACCENTS:
            if rng.random() < 0.1:
                ipa = ipa.replace(usual, shifted, 1)
        if rng.random() < 0.25:  # said slowly, part by part
            ipa = ipa.replace(" ", ", ")
        return self._closed(ipa, rng)

    def _with_changed_phonemes(self, rng: np.random.Generator) -> str:
        phonemes = list(self._phrase.pronunciations[0])
        places = [at for at, phoneme in enumerate(phonemes) if phoneme != WORD_END]
        for at in rng.choice(places, min(int(rng.integers(2, 4)), len(places)), replace=False):
            others = [SYMBOLS.index(symbol) for symbol in (VOWELS if is_vowel(phonemes[at]) else CONSONANTS)]
            phonemes[at] = int(rng.choice([other for other in others if other != phonemes[at]]))
        return _written(tuple(phonemes))

    def _is_far_enough(self, text: str) -> bool:
        return bool(
            Levenshtein.distance([phoneme for phoneme in text_phonemes(text) if phoneme != WORD_END], self._phonemes)
            >= 2
        )

    def near_miss(self, rng: np.random.Generator) -> str:
        kind, phonemes = rng.random(), self._phrase.pronunciations[0]
        groups = self._alike[:1] if kind < 0.2 else self._alike[1:]
        words = " ".join(group[int(len(group) * rng.random() ** 2)] for group in groups)
        if kind < 0.5 and self._is_far_enough(words):
            ipa = _spoken(words)
        elif kind < 0.75:
            ipa = self._with_changed_phonemes(rng)
        elif kind < 0.85:
            ipa = self._ways[0] + str(rng.choice(_ENDINGS))
        else:
            kept = max(len(phonemes) // 2 + int(rng.integers(-1, 1)), 1)
            ipa = _written(phonemes[:kept] if rng.random() < 0.5 else phonemes[-kept - 1 :])
        return self._closed(ipa, rng)

    def other_speech(self, rng: np.random.Generator) -> str:
        while self._phrase.text.casefold() in (text := self._sentences.draw(rng)).casefold():
            pass
        return self._closed(_spoken(text), rng)
