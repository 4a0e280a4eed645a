"""Words as the phonemes that the GRU and the CTC heads score. These are English, and other languages borrow them."""

import itertools
import re
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from wakeful.errors import InputError
from wakeful.models.other_phonemes import ENGLISH_LOANWORDS, OTHER_ACCENTS, elided, espeak_voice, in_english_sounds

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

Phonemes = tuple[int, ...]

VOWELS = ("ɑ", "æ", "ʌ", "ə", "ɔ", "aʊ", "aɪ", "ɛ", "ɚ", "eɪ", "ɪ", "i", "oʊ", "ɔɪ", "ʊ", "u")
CONSONANTS = (*"bdðfɡhjklmnŋpɹsʃtθvwzʒ", "tʃ", "dʒ")
SYMBOLS = ("_", "|", *VOWELS, *CONSONANTS)
BLANK, WORD_END = 0, 1

# What espeak or a dictionary may write, as the nearest of our symbols.
_SPELLINGS = {symbol: symbol for symbol in SYMBOLS[2:]} | {
    "ɐ": "ə", "ᵻ": "ɪ", "ɨ": "ɪ", "ɜ": "ɚ", "ɝ": "ɚ", "ɚɹ": "ɚ", "ɜɹ": "ɚ", "əʊ": "oʊ", "ɒ": "ɑ", "a": "ɑ",
    "o": "ɔ", "e": "ɛ", "ø": "ɚ", "œ": "ɚ", "y": "u", "ʏ": "ʊ", "ʉ": "u", "ɯ": "u", "ɾ": "t", "ʔ": "t",
    "n\u0329": "ə n", "l\u0329": "ə l", "m\u0329": "ə m", "r": "ɹ", "ʁ": "ɹ", "g": "ɡ", "x": "k", "c": "k",
    "ɬ": "l", "ɫ": "l", "ʍ": "w", "ɲ": "n j", "ʧ": "tʃ", "ʤ": "dʒ", "ɕ": "ʃ", "ʋ": "v",
}  # fmt: skip
_SPELLING = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_MARKS = re.compile("[ˈˌːˑʲʰ'./\\[\\]\u0300-\u0328\u032a-\u036f]")
WORD = re.compile(r"\d+(?:[.,:]\d+)+|[^\W_]+(?:['’][^\W_]+)*|[%&]")

_ALSO_SAID = {"a": ("eɪ",), "the": ("ði",), "read": ("ɹɛd",), "live": ("lɪv", "laɪv"), "close": ("kloʊz",)}

_espeak_lock = threading.Lock()  # espeak's voice is global to the process


@cache
def _espeak() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def espeak_sentences(text: str, voice: str = "en-us") -> list[str]:
    """espeak's IPA for each sentence of the text, with stress and punctuation."""
    with _espeak_lock:
        return ["".join(sentence) for sentence in _espeak().phonemize(voice, text.replace("\0", " "))]


def split_words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFC", text))


def _read_ipa(ipa: str) -> Phonemes:
    phonemes: list[int] = []
    for word in _MARKS.sub("", unicodedata.normalize("NFD", ipa)).split():
        symbols = " ".join(_SPELLINGS[found] for found in _SPELLING.findall(word)).split()
        if symbols:
            phonemes += [*map(SYMBOLS.index, symbols), WORD_END]
    return tuple(phonemes)


def parse_phonemes(ipa: str) -> Phonemes:
    """Read a pronunciation that a user wrote in IPA. Each word closes with WORD_END."""
    unknown = _SPELLING.sub("", _MARKS.sub("", unicodedata.normalize("NFD", ipa))).split()
    phonemes = _read_ipa(ipa)
    if unknown or not phonemes:
        fault = f"has the unknown sound {unknown[0][0]!r}" if unknown else "has no sounds"
        raise InputError(f"{ipa!r} {fault}. Write it in IPA with these: {' '.join(SYMBOLS[2:])}")
    return phonemes


def show_phonemes(phonemes: Iterable[int]) -> str:
    return "".join(" " if phoneme == WORD_END else SYMBOLS[phoneme] for phoneme in phonemes).strip()


@lru_cache(maxsize=50_000)
def word_phonemes(word: str, language: str = "en") -> Phonemes:
    """The phonemes of one word said on its own, so that training and decoding agree whatever its neighbours are."""
    voice = espeak_voice(language)
    if language.startswith("en"):
        # Alone, espeak takes the article for the name of the letter.
        return _read_ipa("ə" if word == "a" else " ".join(espeak_sentences(word, voice)))
    return _read_ipa(in_english_sounds(" ".join(espeak_sentences(word, voice))))


def text_phonemes(text: str, language: str = "en") -> Phonemes:
    return tuple(phoneme for word in split_words(text) for phoneme in word_phonemes(word, language))


def is_vowel(phoneme: int) -> bool:
    return SYMBOLS[phoneme] in VOWELS


def _without_spelling(word: str, phonemes: Phonemes) -> Phonemes:
    """espeak spells out a first letter that no English word has there, as in "Fjällbo". People just say it."""
    letter = word_phonemes(word[0].upper())[:-1]
    if len(word) < 4 or word.isupper() or word[0].lower() not in "bdfklmnpstvz" or phonemes[: len(letter)] != letter:
        return phonemes
    if unicodedata.normalize("NFD", word[1].lower())[0] in "aeiouy":
        return phonemes
    return (*(phoneme for phoneme in letter if not is_vowel(phoneme)), *phonemes[len(letter) :])


def _ways_to_say(word: str, language: str) -> list[Phonemes]:
    if language != "en":
        accents = (language, *OTHER_ACCENTS.get(language, ()), *["en"] * (word.lower() in ENGLISH_LOANWORDS))
        ways = [word_phonemes(word, accent) for accent in accents]
        return [*ways, *map(parse_phonemes, elided(show_phonemes(ways[0]), language))]
    american = word_phonemes(word)
    return [_without_spelling(word, american), american, *map(parse_phonemes, _ALSO_SAID.get(word.lower(), ()))]


def pronunciations(text: str, limit: int = 4, language: str = "en") -> list[Phonemes]:
    """The usual ways to say the text, the plainest first."""
    if language != "en" and text.endswith("'"):  # the "l'" of "l'{name}" is said as before a vowel
        return [phonemes[:-2] for phonemes in pronunciations(f"{text}a", limit, language) if phonemes[:-2]]
    ways = [dict.fromkeys(_ways_to_say(word, language)) for word in split_words(text)]
    return [phonemes for choice in itertools.islice(itertools.product(*ways), limit) if (phonemes := sum(choice, ()))]
