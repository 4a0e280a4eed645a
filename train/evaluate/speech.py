"""Error rates, and for each wrong transcript whether the search or the model is at fault."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import jiwer
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from wakeful.daemon.session.recordings import RecordingTranscriber
from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.models.speech.whisper.spelling import as_whisper_writes
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES
from wakeful.train.data.manifest import Clip


@dataclass(frozen=True)
class Marked:
    clip: Clip
    output: str
    errors: int
    units: int  # words, or characters in a language written without spaces
    by_character: bool
    # The search's fault if the model scores the truth above the output: a wider beam could then have found it.
    fault: Literal["search", "model"] | None = None
    truth_score: float | None = None
    output_score: float | None = None


@cache
def _normalizer(is_english: bool) -> Callable[[str], str]:
    normalizer: Callable[[str], str] = EnglishTextNormalizer() if is_english else BasicTextNormalizer()
    return normalizer


def count_errors(truth: str, output: str, language: str) -> tuple[int, int]:
    """Errors and the truth's length, after Whisper's normalizer."""
    texts = [_normalizer(language == "en")(text) for text in (truth, output)]
    wanted, got = ([*"".join(text.split())] if language in UNSPACED_LANGUAGES else text.split() for text in texts)
    if not (wanted and got):
        return len(wanted) + len(got), len(wanted)
    counts = jiwer.process_words(" ".join(wanted), " ".join(got))
    return counts.substitutions + counts.deletions + counts.insertions, len(wanted)


def _scores(window: Window, truth: str) -> tuple[float, float]:
    """The scores of the truth and of the transcript, length-normalized as the search ranks them.

    A truth in one case is tried as Whisper would write it too.
    """
    decoder, options = window.recognizer.decoder, window.recognizer.options
    forms = [truth, as_whisper_writes(truth.lower())] if truth.islower() or truth.isupper() else [truth]
    truths = [decoder.tokens(form, spaced=window.prompted.language not in UNSPACED_LANGUAGES) for form in forms]
    sequences = [*truths, list(window.hypothesis.tokens)]
    scores = [
        options.normalized(score, len(tokens))
        for score, tokens in zip(decoder.score(window.prompted, sequences), sequences, strict=True)
    ]
    return max(scores[:-1]), scores[-1]


def mark_transcripts(transcriber: RecordingTranscriber, clips: Iterable[tuple[Clip, Floats]]) -> Iterator[Marked]:
    for clip, samples in clips:
        truth, texts, window = clip.text or "", [], None
        for _, window in transcriber.windows([samples]):
            texts.append(window.recognize().text)
        language = window.language if window else transcriber.language or transcriber.expected_language
        errors, units = count_errors(truth, " ".join(texts), language)
        marked = Marked(clip, " ".join(texts), errors, units, language in UNSPACED_LANGUAGES)
        if errors and isinstance(window, Window) and len(texts) == 1:
            truth_score, output_score = _scores(window, truth)
            marked = replace(
                marked,
                fault="search" if truth_score > output_score else "model",
                truth_score=truth_score,
                output_score=output_score,
            )
        yield replace(marked, fault="model") if errors and not window else marked
