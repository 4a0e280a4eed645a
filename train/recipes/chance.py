"""Measures how well other speech fits a phrase by chance, and learns to foresee that from its phonemes."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter1d
from tqdm import tqdm, trange

from wakeful.models import weights
from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import FRAMES_PER_S, STEP_FRAMES
from wakeful.models.frontend.frames import Frame, PhonemeModel
from wakeful.models.phonemes import BLANK, SYMBOLS, WORD_END, Phonemes, text_phonemes
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.store.cache import fetch
from wakeful.models.wake.chance import CANDIDATES_AN_HOUR, FALSE_FITS_AN_HOUR, phoneme_pairs
from wakeful.models.wake.fit import ending_at, floored
from wakeful.models.wake.search import PHONEME_FLOOR
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import list_clips
from wakeful.train.data.sound.scenes import Surroundings
from wakeful.train.data.text.sentences import vocabulary

_WINDOW_FRAMES, _PHRASES = 240, 500
_USUAL_POWER = 0.003
_COMMON_WORDS = 5000  # these really are said in the corpus, which is no chance


def _without_long_blanks(log_probs: Floats) -> Floats:
    sure = np.r_[False, log_probs[:, BLANK] > -0.01, False]
    return np.asfortranarray(log_probs[~(sure[:-2] & sure[1:-1] & sure[2:])])


def _level(log_probs: Floats, phonemes: Phonemes, times: float) -> float:
    track = ending_at(log_probs, phonemes)
    return float(np.sort(track[track == maximum_filter1d(track, 25)])[-max(round(times), 1)])


def _table(phrases: list[Phonemes], level: Callable[[Phonemes], float], log_bigrams: Floats) -> Floats:
    """A level is a sum over phonemes, plus a share of how often their order is heard."""
    features = np.zeros((len(phrases), len(SYMBOLS) + 2))
    for row, phrase in zip(features, phrases, strict=True):
        for pair in phoneme_pairs(phrase):
            row[[pair[1], -2, -1]] += 1, log_bigrams[pair], 1
    levels = np.array([level(phrase) for phrase in tqdm(phrases, "Fitting phrases", unit="phrase")])
    shrinkage = np.diag([0 if column == WORD_END else 5 for column in range(len(SYMBOLS))] + [0, 0])
    fitted = np.linalg.solve(features.T @ features + shrinkage, features.T @ levels)
    tqdm.write(f"Levels are foreseen to within {np.std(features @ fitted - levels):.1f} of {levels.std():.1f}.")
    return np.asarray(fitted[:-2] + fitted[-2] * log_bigrams + fitted[-1], np.float32)


def _listen(speech: Floats, surroundings: Surroundings, hours: float, models: Path) -> tuple[Floats, Floats]:
    """The GRU's and the head's log probabilities for drawn stretches of the speech."""
    gru, head = PhonemeModel(models / weights.PHONEME_GRU.name), PhonemeHead(models / weights.CTC_HEAD.name)
    encoder = SpeechEncoder(fetch(whisper_source("base")))
    by_gru, by_head, state = [], [], gru.first_state()
    for _ in trange(math.ceil(hours * 3600 * FRAMES_PER_S / _WINDOW_FRAMES), desc="Listening", unit="window"):
        mel = surroundings.acoustics.excerpt(speech, _WINDOW_FRAMES)
        mel = surroundings.apply(mel) if surroundings.acoustics.rng.random() < 0.5 else mel
        by_head.append(head.read(encoder.encode(mel)))
        for step in (mel * (_USUAL_POWER / (mel.mean() + 1e-20))).reshape(-1, STEP_FRAMES, mel.shape[1]):
            scores, state = gru.step(step, state)
            by_gru.append(np.log(Frame(step, step, scores).phonemes + PHONEME_FLOOR))
    return _without_long_blanks(np.concatenate(by_gru)), _without_long_blanks(floored(np.concatenate(by_head)))


def _made_up_phrases(rng: np.random.Generator) -> list[Phonemes]:
    words, phrases = vocabulary()[_COMMON_WORDS:], list[Phonemes]()
    while len(phrases) < _PHRASES:
        names = (words[at] for at in rng.integers(len(words), size=rng.integers(1, 3)))
        phonemes = text_phonemes(" ".join([rng.choice(["", "", "", "hey", "okay"]), *names]))
        if 5 <= len(phoneme_pairs(phonemes)) - 1 <= 13:
            phrases.append(phonemes)
    return phrases


def _log_bigrams(heard: Ints) -> Floats:
    counts = np.ones((len(SYMBOLS), len(SYMBOLS)), np.float32)
    for sequence in (heard, heard[heard != WORD_END]):
        np.add.at(counts, (sequence[:-1], sequence[1:]), 1)
    return np.asarray(np.log(counts / counts.sum(axis=1, keepdims=True)))


def chance_levels(speech: Sequence[Path], noise: Sequence[Path], hours: float, models: Path) -> Floats:
    """Fits the table of chance levels. `models` is the folder of the GRU and the head."""
    rng, speech_mel = np.random.default_rng(0), Corpus.read(list_clips(*speech), "speech").mel
    noise_mel = Corpus.read(list_clips(*noise), "noise").mel if noise else None
    by_gru, by_head = _listen(speech_mel, Surroundings(speech_mel, noise_mel, rng), hours, models)
    phrases, log_bigrams = _made_up_phrases(rng), _log_bigrams(greedy(by_head).phonemes)
    return np.stack(
        [
            _table(phrases, lambda phonemes: _level(by_gru, phonemes, CANDIDATES_AN_HOUR * hours), log_bigrams),
            _table(phrases, lambda phonemes: _level(by_head, phonemes, FALSE_FITS_AN_HOUR * hours), log_bigrams),
        ]
    )
