"""The clips that a wake phrase is trained on, and the windows that they are laid into."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from wakeful.daemon.service import history
from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, mel_power
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame, FrontEnd, PhonemeModel
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.wake.phrases import Phrase
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import Clip, list_clips, load_clips
from wakeful.train.data.parallel import map_with_progress
from wakeful.train.data.sound.acoustics import frame_energy, from_db, peak_loudness
from wakeful.train.data.sound.scenes import Surroundings
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers, through_opus
from wakeful.train.data.wake.phrase_scripts import PhraseScripts
from wakeful.train.data.workspace import stage

NO_PHRASE = -1
_KOKORO_SHARE = 0.2  # it takes six times as long as Piper
_LONGEST_RECORDING_FRAMES = 400
_WAKE_DELAY_FRAMES = 24  # a wake may be recorded this long after its window ended


@dataclass(frozen=True)
class PhraseSources:
    recordings: Sequence[Path] = ()
    false_wakes: Sequence[Path] = ()
    noise: Sequence[Path] = ()
    voices: Path | None = None
    marked_false_wakes: Sequence[Clip] = ()


@dataclass(frozen=True)
class PhraseClips:
    phrases: list[Floats]
    near_misses: list[Floats]
    other_speech: list[Floats]
    recordings: list[Floats]
    false_wakes: list[Floats]

    def split(self, every: int) -> tuple["PhraseClips", "PhraseClips"]:
        """Clips to learn from, and clips to check on. The user's own are too few to spare."""
        synthesized = (self.phrases, self.near_misses, self.other_speech)
        phrases, near, other = ([clip for at, clip in enumerate(clips) if at % every] for clips in synthesized)
        checked = PhraseClips(self.phrases[::every], self.near_misses[::every], self.other_speech[::every], [], [])
        return PhraseClips(phrases, near, other, self.recordings, self.false_wakes), checked


def _trimmed(mel: Floats) -> Floats:
    energy = frame_energy(mel)
    loud = np.flatnonzero(energy >= energy.max() * from_db(-35))
    return mel[max(loud[0] - 2, 0) : loud[-1] + 6] / peak_loudness(mel)


def read_recordings(folders: Sequence[Path]) -> list[Floats]:
    """The user saying the phrase, once in each."""
    model, recordings = PhonemeModel(), []
    for clip, samples in load_clips(list_clips(*folders)):
        heard = Frame.join(list(FrontEnd(model).feed_all([samples], 2)))
        spoken = np.flatnonzero(heard.speech > SPEECH_THRESHOLD) * MEL_FRAMES_PER_SCORE
        if not len(spoken) or spoken[-1] - spoken[0] > _LONGEST_RECORDING_FRAMES:
            fault = "over 4 s of speech" if len(spoken) else "no speech"
            raise InputError(f"{clip.name} holds {fault}. Each recording should be the phrase, said once.")
        recordings.append(_trimmed(heard.mel[max(spoken[0] - 16, 0) : spoken[-1] + 4]))
    return recordings


def marked_false_wakes(phrase: Phrase) -> list[Clip]:
    """The history's entries that the user said were not meant, each cut to the moments that woke it."""
    clips = []
    for recording, entry in history.entries():
        if entry.is_false_wake and entry.woke_at_s > 0:
            start_s = max(entry.woke_at_s - (phrase.window_frames + _WAKE_DELAY_FRAMES) / FRAMES_PER_S, 0)
            clips.append(
                Clip(recording, start_s, entry.woke_at_s - start_s, origin=str(recording.with_suffix(".json")))
            )
    return clips


def gather_clips(phrase: Phrase, sources: PhraseSources, count: int, work: Path) -> PhraseClips:
    recordings = read_recordings(sources.recordings)
    false_wake_clips = [*list_clips(*sources.false_wakes), *sources.marked_false_wakes]
    false_wakes = [mel_power(samples) for _, samples in load_clips(false_wake_clips)]
    kokoro = KokoroSpeakers(sources.voices) if sources.voices else None
    piper, scripts = cache(PiperSpeakers), cache(lambda: PhraseScripts(phrase))

    def synthesize(label: str, script: Callable[[PhraseScripts, np.random.Generator], str], clips: int) -> list[Floats]:
        def say(number: int) -> Floats:
            rng = np.random.default_rng([zlib.crc32(label.encode()), number])
            speakers = kokoro if kokoro and rng.random() < _KOKORO_SHARE else piper()
            samples = speakers.speak(script(scripts(), rng), rng)
            return _trimmed(
                mel_power(through_opus(samples, int(rng.integers(14_000, 40_000))) if rng.random() < 0.5 else samples)
            )

        def make() -> Corpus:
            piper(), scripts()  # loaded once, before the threads start
            mels = map_with_progress(say, range(clips), f"Saying {label}")
            return Corpus.of(mels, [label] * clips, [""] * clips)

        return list(stage(work / label.replace(" ", "-"), Corpus, make).clips())

    return PhraseClips(
        synthesize("the phrase", PhraseScripts.phrase, count),
        synthesize("near misses", PhraseScripts.near_miss, count),
        synthesize("other words", PhraseScripts.other_speech, count // 2),
        recordings,
        false_wakes,
    )


class WindowMaker:
    """Windows as the verifier meets them: a clip ends shortly before the window does."""

    def __init__(self, clips: PhraseClips, frames: int, noise: Floats | None, seed: int) -> None:
        self._clips, self._frames, self._rng = clips, frames, np.random.default_rng(seed)
        self._surroundings = Surroundings(np.concatenate(clips.other_speech), noise, self._rng)

    def _voiced(self, clips: Sequence[Floats]) -> Floats:
        clip = clips[int(self._rng.integers(len(clips)))]
        pace = np.exp(self._rng.uniform(-0.3, 0.2))
        return self._surroundings.acoustics.warp(clip[np.arange(0, len(clip) - 0.01, pace).astype(int)])

    def _lay(self, mel: Floats, clip: Floats, start: int) -> None:
        inside = clip[max(-start, 0) : max(len(mel) - start, 0)]
        mel[max(start, 0) : max(start, 0) + len(inside)] += inside

    def draw(self) -> tuple[Floats, int]:
        """A window, and the frame at which the phrase ends in it, or NO_PHRASE."""
        rng, clips, kind = self._rng, self._clips, self._rng.random()
        if kind > 0.9 and clips.false_wakes:
            false_wake = self._surroundings.acoustics.excerpt(
                clips.false_wakes[rng.integers(len(clips.false_wakes))], self._frames
            )
            return self._surroundings.apply(false_wake) if rng.random() < 0.5 else false_wake, NO_PHRASE
        is_phrase = kind < 0.4
        said = clips.recordings if clips.recordings and rng.random() < 0.3 else clips.phrases
        clip = self._voiced(said if is_phrase else clips.near_misses if kind < 0.8 else clips.other_speech)
        mel = np.zeros((self._frames, MEL_BINS), np.float32)
        end = self._frames - int(rng.integers(6, 36) if rng.random() < 0.9 else rng.integers(36, 70))
        self._lay(mel, clip, end - len(clip))
        if rng.random() < 0.3:
            before = self._voiced(clips.other_speech)
            self._lay(mel, before, end - len(clip) - len(before) - int(rng.integers(-5, 25)))
        if rng.random() < 0.35:
            self._lay(mel, self._voiced(clips.other_speech), end + int(rng.integers(-5, 15)))
        return self._surroundings.apply(mel, second_talker_share=0.1), end if is_phrase else NO_PHRASE
