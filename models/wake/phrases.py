"""A wake phrase, typed or trained."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wakeful.errors import InputError, ModelError
from wakeful.models import weights
from wakeful.models.phonemes import WORD_END, Phonemes, parse_phonemes, pronunciations, split_words, word_phonemes
from wakeful.models.speech.whisper.encoder import Encoding
from wakeful.models.store.session import Session, open_session
from wakeful.models.wake.model_file import SUFFIX, Description, ModelFile

DEFAULT_PHRASE = weights.FOLDER / f"jarvis{SUFFIX}"
MAX_PHRASE_CHARACTERS = 60
MAX_PHRASE_PHONEMES = 26
_MOST_PRONUNCIATIONS = 8


@dataclass(frozen=True)
class Trained:
    description: Description
    session: Session

    def logit(self, encoding: Encoding) -> float:
        """The GRU's highest over the window."""
        return float(self.session.run(None, {"middle": encoding.middle, "states": encoding.states})[0].max())

    def margin(self, encoding: Encoding) -> float:
        return self.description.weight * (self.logit(encoding) - self.description.threshold)


@dataclass(frozen=True)
class Phrase:
    text: str
    pronunciations: tuple[Phonemes, ...]
    sensitivity: float
    is_said_as_written: bool = True
    trained: Trained | None = None
    language: str = "en"
    sets_language: bool = False  # the request after it is in its language
    in_english: "Phrase | None" = None  # where no language was given, the text may as well be said as English

    @property
    def phoneme_count(self) -> int:
        return max(sum(phoneme != WORD_END for phoneme in phonemes) for phonemes in self.pronunciations)

    @property
    def window_frames(self) -> int:
        """What the verifier hears: the phrase said slowly, and a little on both sides."""
        return self.trained.description.window_frames if self.trained else 84 + 8 * self.phoneme_count


def _is_latin(text: str) -> bool:
    return all("LATIN" in unicodedata.name(letter, "") for letter in text if letter.isalpha())


def typed_phrase(text: str, phonemes: Sequence[str] = (), sensitivity: float = 0.5, language: str = "en") -> Phrase:
    too_long = InputError(
        f"A wake phrase has at most {MAX_PHRASE_CHARACTERS} letters and {MAX_PHRASE_PHONEMES} sounds. Shorten it."
    )
    if len(text) > MAX_PHRASE_CHARACTERS:
        raise too_long
    if len(phonemes) > _MOST_PRONUNCIATIONS:
        raise InputError(f"A wake phrase has at most {_MOST_PRONUNCIATIONS} pronunciations. Keep the likeliest.")
    if language == "en" and not (phonemes or _is_latin(text)):
        raise InputError(f"{text!r} is not in Latin letters. Give its `language`, or its `sounds`.")
    ways = [*map(parse_phonemes, phonemes)] or pronunciations(text, language=language)
    if not ways or not text.strip():
        raise InputError(f"The wake phrase {text!r} has no words. Give one, such as 'hey jarvis'.")
    if language == "en" and not phonemes:
        ways.append(tuple(phoneme for word in split_words(text) for phoneme in word_phonemes(word, "en-gb")))
    phrase = Phrase(
        text.strip(), tuple(dict.fromkeys(ways)), sensitivity, is_said_as_written=not phonemes, language=language
    )
    if phrase.phoneme_count > MAX_PHRASE_PHONEMES:
        raise too_long
    return phrase


def phrase_in_either(text: str, phonemes: Sequence[str], sensitivity: float, language: str) -> Phrase:
    """Said in the language or in English, as "hey computer" may be in a German home."""
    if language == "en" or not (phonemes or _is_latin(text)):
        return typed_phrase(text, phonemes, sensitivity, language)
    english = typed_phrase(text, phonemes, sensitivity)
    try:
        own = typed_phrase(text, phonemes, sensitivity, language)
    except InputError:  # it has too many sounds in that language
        return english
    ways = dict.fromkeys([*own.pronunciations, *english.pronunciations])
    return replace(own, pronunciations=tuple(ways), in_english=english)


def phrase_of(model: ModelFile, sensitivity: float = 0.5) -> Phrase:
    description = model.description
    session = open_session(model.graph, 1, "Make it again with `wakeful train wake`.", ("middle", "states"))
    typed = typed_phrase(description.phrase, description.sounds, sensitivity)
    return replace(typed, is_said_as_written=description.is_said_as_written, trained=Trained(description, session))


def trained_phrase(path: Path, sensitivity: float = 0.5) -> Phrase:
    return phrase_of(ModelFile.read(path), sensitivity)


def shipped_names() -> list[str]:
    return sorted(path.stem.replace("-", " ") for path in weights.FOLDER.glob(f"*{SUFFIX}"))


def shipped_model(text: str) -> Path | None:
    name = " ".join(split_words(text.lower()))
    return weights.FOLDER / f"{name.replace(' ', '-')}{SUFFIX}" if name in shipped_names() else None


def find_model(given: Path) -> Path:
    """A file, or the name of a shipped model."""
    found = given if given.is_file() else shipped_model(given.name)
    if not found:
        raise ModelError(
            f"There is no wake model {given}. Give a trained file, or one of: {', '.join(shipped_names())}."
        )
    return found
