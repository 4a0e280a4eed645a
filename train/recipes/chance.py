"""Measures how well other speech fits a phrase by chance, and learns to foresee that from the phrase's sounds."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import maximum_filter1d
from tqdm import tqdm, trange

from wakeful.models.arrays import Floats
from wakeful.models.features import FRAMES_PER_S, STEP_FRAMES
from wakeful.models.phonemes import BLANK, SYMBOLS, WORD_END, Sounds, text_sounds
from wakeful.models.speech.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.head import PhonemeHead
from wakeful.models.store.cache import fetch
from wakeful.models.wake.chance import CANDIDATES_AN_HOUR, FALSE_FITS_AN_HOUR, sound_pairs
from wakeful.models.wake.fit import ending_at, floored
from wakeful.models.wake.gru import PhonemeModel
from wakeful.models.wake.search import SOUND_FLOOR
from wakeful.train.data.scenes import SceneMaker
from wakeful.train.data.sentences import vocabulary
from wakeful.train.recipes.speech import SpeechData, load_teaching

_HOURS, _WINDOW_FRAMES, _PHRASES = 1.5, 240, 500
_COMMON_WORDS = 5000  # these really are said in the corpus, which is no chance


def _without_long_blanks(log_probs: Floats) -> Floats:
    sure = np.r_[False, log_probs[:, BLANK] > -0.01, False]
    return np.asfortranarray(log_probs[~(sure[:-2] & sure[1:-1] & sure[2:])])


def _level(log_probs: Floats, sounds: Sounds, times_an_hour: float) -> float:
    track = ending_at(log_probs, sounds)
    return float(np.sort(track[track == maximum_filter1d(track, 25)])[-round(times_an_hour * _HOURS)])


def _table(phrases: list[Sounds], level: Callable[[Sounds], float], log_bigrams: Floats) -> Floats:
    """A level is a sum over sounds, plus a share of how likely their order is in English."""
    features = np.zeros((len(phrases), len(SYMBOLS) + 2))
    for row, phrase in zip(features, phrases, strict=True):
        for pair in sound_pairs(phrase):
            row[[pair[1], -2, -1]] += 1, log_bigrams[pair], 1
    levels = np.array([level(phrase) for phrase in tqdm(phrases, "Fitting phrases", unit="phrase")])
    shrinkage = np.diag([0 if column == WORD_END else 5 for column in range(len(SYMBOLS))] + [0, 0])
    fitted = np.linalg.solve(features.T @ features + shrinkage, features.T @ levels)
    tqdm.write(
        f"Levels are foreseen to within {np.std(features @ fitted - levels):.1f} of {levels.std():.1f}."
    )
    return np.asarray(fitted[:-2] + fitted[-2] * log_bigrams + fitted[-1], np.float32)


def chance_levels(data: SpeechData, gru: PhonemeModel, head: PhonemeHead) -> Floats:
    corpus, labels, encoder = (
        data.corpus(),
        load_teaching(data).labels,
        SpeechEncoder(fetch(whisper_source("base"))),
    )
    maker = SceneMaker(corpus, labels, corpus.shares(data.weights), data.noise_mel(), seed=0)
    by_gru, by_head, state = [], [], gru.first_state()
    for _ in trange(round(_HOURS * 3600 * FRAMES_PER_S / _WINDOW_FRAMES), desc="Listening", unit="window"):
        mel = maker.surroundings.apply(maker.speech(_WINDOW_FRAMES, 2, 0.8).mel)
        by_head.append(head.read(encoder.encode(mel))[0])
        for step in (mel * (0.003 / mel.mean())).reshape(-1, STEP_FRAMES, mel.shape[1]):
            hearing, state = gru.step(step, state)
            by_gru.append(np.log(hearing.sounds + SOUND_FLOOR))
    gru_scores, head_scores = (
        _without_long_blanks(np.concatenate(by_gru)),
        _without_long_blanks(floored(np.concatenate(by_head))),
    )
    rng, words, phrases = maker.rng, vocabulary()[_COMMON_WORDS:], list[Sounds]()
    while len(phrases) < _PHRASES:
        sounds = text_sounds(
            " ".join(
                [
                    rng.choice(["", "", "", "hey", "okay"]),
                    *(words[at] for at in rng.integers(len(words), size=rng.integers(1, 3))),
                ]
            )
        )
        if 5 <= len(sound_pairs(sounds)) - 1 <= 13:
            phrases.append(sounds)
    counts = np.ones((len(SYMBOLS), len(SYMBOLS)), np.float32)
    spoken = labels.sounds[labels.sounds != WORD_END]
    for sequence in (labels.sounds, spoken):
        np.add.at(counts, (sequence[:-1], sequence[1:]), 1)
    log_bigrams = np.log(counts / counts.sum(axis=1, keepdims=True))
    return np.stack(
        [
            _table(phrases, lambda sounds: _level(gru_scores, sounds, CANDIDATES_AN_HOUR), log_bigrams),
            _table(phrases, lambda sounds: _level(head_scores, sounds, FALSE_FITS_AN_HOUR), log_bigrams),
        ]
    )
