"""Clean speech for the wake verifier's trials: phrases cut from recordings, and synthesized ones."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from tqdm import tqdm

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import mel_power
from wakeful.models.phonemes import WORD_END, espeak_sentences, is_vowel, split_words, text_phonemes, word_phonemes
from wakeful.models.search.ctc import force_align
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.wake.phrases import typed_phrase
from wakeful.models.wake.weakness import weakness
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.parallel import map_with_progress
from wakeful.train.data.synthetic.voices import PiperSpeakers, through_opus
from wakeful.train.data.text.sentences import vocabulary

CALL, LONGER_WORD = "call", "longer word"
GREETINGS = ("hey", "okay", "hello", "hi")
# The benchmark's phrases. No trial has a word of theirs.
HELD_OUT_PHRASES = ("alexa", "computer", "jarvis", "smart mirror", "snowboy", "view glass")
_MOST_PHRASE_PHONEMES, _MOST_WORD_PHONEMES = 14, 10
_FRAMES_A_CUT = 250
_PHONEME_LEAD_FRAMES, _LAST_PHONEME_FRAMES, _PAUSE_LEAD_FRAMES = 3, 25, 10
_WORDS_AROUND = 3
_TALK_BEFORE_SHARE, _TALK_AFTER_SHARE = 0.15, 0.3
_REQUESTS = ("what time is it", "turn on the light", "is it raining", "set a timer", "open the door", "add milk")
_ENDINGS = ("aɪzd", "ɪŋ", "əbəl", "ˈændɚ", "ˈeɪʃən", "ɪks", "ɚi", "nəs", "mənt", "ˈoʊni")


def _is_held_out(text: str) -> bool:
    return any(word in text.lower() for phrase in HELD_OUT_PHRASES for word in phrase.split())


def plain_phonemes(text: str) -> list[int]:
    return [phoneme for phoneme in text_phonemes(text) if phoneme != WORD_END]


def phrase_words() -> list[str]:
    return [
        word for word in vocabulary() if not _is_held_out(word) and len(plain_phonemes(word)) <= _MOST_WORD_PHONEMES
    ]


def is_fair_phrase(text: str, decoder: WhisperDecoder) -> bool:
    """Whether a user could type this phrase without a warning."""
    if _is_held_out(text) or not 0 < len(plain_phonemes(text)) <= _MOST_PHRASE_PHONEMES:
        return False
    return weakness(typed_phrase(text), decoder) is None


def _cuts(
    mel: Floats, text: str, log_probs: Floats, is_usable: Callable[[str], bool], rng: np.random.Generator
) -> Iterator[tuple[Floats, str]]:
    """Runs of words, some with the talk before or after them."""
    words = split_words(text.lower())
    aligned = force_align(log_probs, text_phonemes(" ".join(words)))
    if not aligned or np.count_nonzero(aligned.phonemes == WORD_END) != len(words):
        return
    frames, word_ends = aligned.frames * FRAMES_PER_STATE, np.flatnonzero(aligned.phonemes == WORD_END)
    first_frames, last_frames = frames[np.r_[0, word_ends[:-1] + 1]], frames[word_ends - 1]
    # A phoneme shows near its own start, so a word begins just before its first one.
    stops = np.minimum(last_frames + _LAST_PHONEME_FRAMES, np.r_[first_frames[1:] - _PHONEME_LEAD_FRAMES, len(mel)])
    starts = np.maximum(first_frames - _PAUSE_LEAD_FRAMES, np.r_[0, stops[:-1]])
    spans = [(first, first + count) for count in range(1, 5) for first in range(len(words) - count + 1)]
    spans = [(first, end) for first, end in spans if is_usable(" ".join(words[first:end]))]
    for at in rng.permutation(len(spans))[: len(mel) // _FRAMES_A_CUT + 1]:
        first, end = spans[at]
        before, after = _WORDS_AROUND * (rng.random(2) < [_TALK_BEFORE_SHARE, _TALK_AFTER_SHARE])
        yield mel[starts[max(first - before, 0)] : stops[min(end + after, len(words)) - 1]], " ".join(words[first:end])


def cut_calls(
    speech: Corpus, counts: dict[str, int], read: Callable[[Floats], Floats], is_usable: Callable[[str], bool]
) -> Corpus:
    """Cuts runs of words from recordings, to stand for calls.

    `counts` is by group of the corpus, and `read` gives the CTC head's scores. Each text is the phrase.
    """
    rng, mels, cuts = np.random.default_rng(0), list(speech.clips()), list[tuple[Floats, str]]()
    for group, count in tqdm(counts.items(), "Cutting phrases", unit="corpus"):
        wanted = len(cuts) + count
        for index in rng.permutation(np.flatnonzero((speech.groups == group) & (speech.texts != ""))):
            cuts += _cuts(mels[index], str(speech.texts[index]), read(mels[index]), is_usable, rng)
            if len(cuts) >= wanted:
                break
    return Corpus.of([mel for mel, _ in cuts], [CALL] * len(cuts), [text for _, text in cuts])


def _ipa(text: str) -> str:
    return " ".join(espeak_sentences(text))


def _word_starts(words: Sequence[str]) -> list[tuple[str, str]]:
    """Each word that opens a longer one, such as "person" and "personal", with that one."""
    known = set(words)
    pairs = ((word[:end], word) for word in words for end in range(5, len(word) - 1) if word[:end] in known)
    return [
        (short, long)
        for short, long in pairs
        if word_phonemes(long)[: len(start := word_phonemes(short)[:-1])] == start
        and any(map(is_vowel, word_phonemes(long)[len(start) :]))
    ]


def synthesized_calls(calls: int, longer_words: int, is_usable: Callable[[str], bool]) -> Corpus:
    """Synthesizes calls.

    Each text is the phrase. In the group LONGER_WORD, its last word is said as the start of another.
    """
    words, speakers = phrase_words(), PiperSpeakers()
    word_starts = [(short, long) for short, long in _word_starts(words) if is_usable(short)]

    def draw_phrase(rng: np.random.Generator) -> str:
        names = [words[at] for at in rng.integers(len(words), size=1 + (rng.random() < 0.3))]
        text = " ".join([str(rng.choice(GREETINGS))] * (rng.random() < 0.3) + names)
        return text if is_usable(text) else draw_phrase(rng)

    def say(number: int) -> tuple[Floats, str]:
        rng = np.random.default_rng([0, number])
        text = draw_phrase(rng)
        if number < calls:
            ipa = _ipa(f"{text} {rng.choice(_REQUESTS)}" if rng.random() < _TALK_AFTER_SHARE else text)
        elif rng.random() < 0.5:
            ipa = _ipa(text) + str(rng.choice(_ENDINGS))
        else:
            text, longer = word_starts[rng.integers(len(word_starts))]
            ipa = _ipa(longer)
        samples = speakers.speak(ipa + str(rng.choice([*".,!?"])), rng)
        return mel_power(through_opus(samples, int(rng.integers(14_000, 40_000)))), text

    mels, texts = zip(*map_with_progress(say, range(calls + longer_words), "Saying phrases"), strict=True)
    return Corpus.of(mels, [CALL] * calls + [LONGER_WORD] * longer_words, texts)
