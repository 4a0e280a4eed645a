"""The wake verifier's trials: a typed phrase, and noisy speech that is or is not that phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, STEP_FRAMES
from wakeful.models.frontend.frames import Frame, PhonemeModel
from wakeful.models.wake.rate_limiter import RateLimiter
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.sound.scenes import Surroundings
from wakeful.train.data.wake.verifier_speech import CALL, GREETINGS, phrase_words, plain_phonemes

HALF_PHRASE, NEAR_WORD, OTHER_SPEECH = "half phrase", "near word", "other speech"
UNBROKEN_TALK = "unbroken talk"
_USUAL_POWER = 0.003
_PADDING_FRAMES = FRAMES_PER_S
_QUIET_SHARE, _QUIET_SNR_DB = 0.25, 45
_HALF_PHRASE_SHARE, _NEAR_WORD_SHARE = 0.35, 0.2
_FEWEST_CHANGED_PHONEMES, _NEAR_WORDS = 2, 8  # one changed phoneme is an accent
_TALK_FRAMES, _TALK_PIECES, _PHRASES_IN_TALK = 5 * FRAMES_PER_S, 6, 150


@dataclass(frozen=True)
class Trial:
    kind: str
    phrases: Sequence[str]
    mel: Floats

    def frames(self, gru: PhonemeModel) -> Iterator[Frame]:
        """The frames that the front end would give at a usual level. They have no samples."""
        mel = self.mel[len(self.mel) % STEP_FRAMES :] * np.float32(_USUAL_POWER / self.mel.mean())
        state = gru.first_state()
        for step in mel.astype(np.float32).reshape(-1, STEP_FRAMES, MEL_BINS):
            scores, state = gru.step(step, state)
            yield Frame(step[:0, 0], step, scores)


class SteadyLimiter(RateLimiter):
    """A rate limiter whose bars stay where they are put."""

    def pass_step(self) -> None:
        pass

    count_ranking = count_rejection = pass_step


class TrialMaker:
    def __init__(self, speech: Floats, noise: Floats, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._surroundings, self._words = Surroundings(speech, noise, self._rng), phrase_words()
        self._word_phonemes = [plain_phonemes(word) for word in self._words]

    def _in_a_room(self, mel: Floats) -> Floats:
        acoustics = self._surroundings.acoustics
        if self._rng.random() < _QUIET_SHARE:
            return acoustics.add_noise(mel, acoustics.steady_noise(len(mel)), _QUIET_SNR_DB)
        return self._surroundings.apply(acoustics.warp(mel))

    def _with_unsaid_word(self, text: str) -> str:
        kind, word = self._rng.random(), self._words[self._rng.integers(len(self._words))]
        if kind < 0.4:
            return f"{self._rng.choice(GREETINGS)} {text}"
        return f"{word} {text}" if kind < 0.6 else f"{text} {word}"

    def _with_near_word(self, text: str) -> str:
        words = text.split()
        at = int(np.argmax([len(word) for word in words]))
        nearest = process.extract(
            plain_phonemes(words[at]), self._word_phonemes, scorer=Levenshtein.distance, limit=200
        )
        near = [index for _, distance, index in nearest if distance >= _FEWEST_CHANGED_PHONEMES][:_NEAR_WORDS]
        words[at] = self._words[self._rng.choice(near)]
        return " ".join(words)

    def around_calls(self, said: Corpus) -> Iterator[Trial]:
        """Trials of each clip with its own phrase, and of some calls again with a phrase that they only come near."""
        for clip, kind, text in zip(said.clips(), said.groups.tolist(), said.texts.tolist(), strict=True):
            mel = np.pad(clip, ((_PADDING_FRAMES, _PADDING_FRAMES), (0, 0)))
            yield Trial(kind, [text], self._in_a_room(mel))
            if kind == CALL and self._rng.random() < _HALF_PHRASE_SHARE:
                yield Trial(HALF_PHRASE, [self._with_unsaid_word(text)], self._in_a_room(mel))
            if kind == CALL and self._rng.random() < _NEAR_WORD_SHARE:
                yield Trial(NEAR_WORD, [self._with_near_word(text)], self._in_a_room(mel))

    def in_talk(self, speech: Corpus, phrases: Sequence[str], hours: float) -> Iterator[Trial]:
        """Unbroken speech, and many phrases that its transcripts do not have."""
        transcripts = " ".join(speech.texts.tolist()).lower()
        unsaid = [phrase for phrase in dict.fromkeys(phrases) if phrase.lower() not in transcripts]
        for _ in range(round(hours * 3600 * FRAMES_PER_S / _TALK_FRAMES / _TALK_PIECES)):
            pieces = (self._surroundings.acoustics.excerpt(speech.mel, _TALK_FRAMES) for _ in range(_TALK_PIECES))
            mel = np.concatenate([noisy / noisy.mean() for noisy in map(self._in_a_room, pieces)])
            yield Trial(OTHER_SPEECH, self._rng.permutation(unsaid)[:_PHRASES_IN_TALK].tolist(), mel)
