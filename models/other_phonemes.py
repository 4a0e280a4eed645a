"""The sounds of other languages, as the nearest of the English phonemes that the models score."""

import itertools
import re
import unicodedata

# espeak's voices are named by the language's code, except for these. A relative stands in for one that it lacks.
_VOICES = {"en": "en-us", "en-gb": "en", "zh": "cmn", "no": "nb", "nn": "nb", "fo": "is", "gl": "es", "oc": "ca"}
_VOICES |= {"br": "cy", "ps": "fa", "sa": "hi", "tg": "ru", "yi": "he", "tl": "id", "jw": "id", "su": "id"}
_VOICES |= dict.fromkeys(("bo", "ha", "km", "ln", "lo", "mg", "sn", "so", "yo"), "sw")  # it reads letters plainly
OTHER_ACCENTS = {"es": ("es-419",)}
# Many languages say these as English does, and espeak reads them by their letters. The list is model-written.
ENGLISH_LOANWORDS = frozenset({
    "timer", "timers", "countdown", "podcast", "playlist", "player", "song", "track", "play", "skip", "mute", "shuffle",
    "speaker", "soundbar", "receiver", "computer", "smart", "home", "office", "light", "party", "gaming", "lounge",
    "shopping", "baby", "router", "display", "update", "weekend", "okay",
})  # fmt: skip
# What everyday speech leaves out of a word's sounds, as a regular expression on its IPA and what is said for it.
_ELISIONS = {"nl": (("(?<=.ə)n$", ""), ("^eɪn$", "ən")), "fr": (("(?<=^[ʒdlsmtnk])ə$", ""),)}

_NEAREST = {
    "e": "eɪ", "eɪ": "eɪ", "ɛɪ": "eɪ", "o": "oʊ", "oʊ": "oʊ", "ɔø": "ɔɪ", "œy": "aʊ", "ʌʊ": "aʊ",
    "aɪ": "aɪ", "aʊ": "aʊ",
    "ɜ": "ʌ", "ɐ": "ʌ", "ɵ": "ʊ", "ɤ": "ʌ", "ɘ": "ə", "ɛ̃": "æn", "œ̃": "æn", "ɔ̃": "oʊn", "\u0303": "n",
    "ɾ": "ɹ", "ʀ": "ɹ", "ɽ": "ɹ", "ɻ": "ɹ", "x": "h", "χ": "h", "ħ": "h", "ɦ": "h", "c\u0327": "ʃ", "ɣ": "ɡ", "β": "b",
    "ɸ": "f", "ʎ": "lj", "ʝ": "j", "ɥ": "w", "ɭ": "l", "ɳ": "n", "ɴ": "n", "ɱ": "m", "ʈ": "t", "ɖ": "d", "ɟ": "dʒ",
    "q": "k", "ʂ": "ʃ", "ʐ": "ʒ", "ʑ": "ʒ", "ʔ": "", "ʕ": "",
}  # fmt: skip
_SOUND = re.compile("|".join(sorted(_NEAREST, key=len, reverse=True)))
# What English has no like of. Each is heard as another sound, so words that differ only by it are one word.
_LOST = {"y": "u", "ʏ": "ʊ", "ø": "ɚ", "œ": "ɚ", "ʉ": "u", "ɯ": "u", "x": "k", "ɬ": "l", "ʁ": "ɹ", "ʔ": "t", "ɕ": "ʃ"}


def espeak_voice(language: str) -> str:
    return _VOICES.get(language, language)


def in_english_sounds(ipa: str) -> str:
    """A long consonant counts once."""
    nearest = _SOUND.sub(lambda found: _NEAREST[found[0]], re.sub("[ˈˌː]", "", unicodedata.normalize("NFD", ipa)))
    return "".join(letter for letter, _ in itertools.groupby(nearest))


def elided(ipa: str, language: str) -> list[str]:
    """A word's shorter forms."""
    return [re.sub(sounds, said, ipa) for sounds, said in _ELISIONS.get(language, ()) if re.search(sounds, ipa)]


def unheard_sounds(ipa: str) -> dict[str, str]:
    """The sounds that the models cannot tell from another sound, each with that other."""
    letters = unicodedata.normalize("NFD", ipa)
    nasal = {unicodedata.normalize("NFC", found): found[0] for found in re.findall(".\u0303", letters)}
    return {sound: _LOST[sound] for sound in letters if sound in _LOST} | nasal
