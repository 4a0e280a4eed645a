"""Why a phrase would make a poor wake phrase."""

from collections.abc import Sequence

from wakeful.models.other_phonemes import unheard_sounds
from wakeful.models.phonemes import is_vowel, split_words
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.wake.phrases import Phrase

_FEWEST_PHONEMES = 5
# Whisper's tokenizer numbers words roughly by how often they are said.
_COMMON_TOKENS = 2600
_RARE_BY_LENGTH = 4  # this many common words are seldom said in a row


def weakness(phrase: Phrase, decoder: WhisperDecoder) -> str | None:
    syllables = sum(map(is_vowel, phrase.pronunciations[0]))
    if syllables < 2 or phrase.phoneme_count < _FEWEST_PHONEMES:
        size = f"{syllables} syllable{'s' * (syllables != 1)}, {phrase.phoneme_count} sounds"
        return f"{phrase.text!r} is too short ({size}), so other words will sound like it. Use three syllables or more."
    words = split_words(phrase.text.replace("'s", ""))
    rarest = max(
        (
            min(
                max(decoder.tokens(form)[:-1]) + _COMMON_TOKENS * (len(decoder.tokens(form)) > 2)
                for form in (word.lower(), word.title())
            )
            for word in words
        ),
        default=_COMMON_TOKENS,
    )
    if rarest < _COMMON_TOKENS and len(words) < _RARE_BY_LENGTH:
        return f"{phrase.text!r} is too common in everyday talk, which will wake it. Add a name or a rare word."
    return None


def unheard_in(text: str, sounds: Sequence[str]) -> str | None:
    """A warning if the IPA has sounds that the models take for others."""
    if not (lost := unheard_sounds(" ".join(sounds))):
        return None
    pairs = ", ".join(f"{sound} as {other}" for sound, other in lost.items())
    fix = "Try it with `wakeful detect`, or choose another phrase."
    return f"{text!r} has sounds that Wakeful cannot tell from others: it hears {pairs}. {fix}"
