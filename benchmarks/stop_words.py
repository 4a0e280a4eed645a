"""Does a real voice's bare "stop" silence a ring, and do other words leave it ringing?

The microphone hears the built-in ring through a measured room response, a word by a real speaker, and white noise 40 dB
below the word. That goes through the echo canceller, the front end and the detector that a room uses while it rings.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import soxr
from corpus import argument_parser
from scipy.signal import fftconvolve

from wakeful.config import Config
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.stop_words import LEAST_MARGIN, StopWords
from wakeful.daemon.transports.local import tones
from wakeful.daemon.transports.local.echo import EchoCanceller
from wakeful.daemon.transports.local.playback import Playback
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ as RATE
from wakeful.models.frontend.features import STEP_SAMPLES
from wakeful.models.frontend.frames import FrontEnd
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.sound.rooms import from_direct_sound

_WORDS_A_RING = 12
_TURN_SAMPLES = 26 * STEP_SAMPLES  # each word has 2.08 s, so it falls anywhere in the ring's round of 1.76 s
_LEAD_SAMPLES = 4 * STEP_SAMPLES
_WORD_LEVEL = 0.05
_LOUDNESS_SAMPLES = 2048
_THRESHOLDS = (0, -1, -2, -3, -4)


@dataclass(frozen=True)
class Scene:
    name: str
    ring_db: float  # above the word
    is_far: bool  # the word passes through another room response
    cancels_echo: bool = True


SCENES = (
    Scene("near, ring as loud as the word", 0, False),
    Scene("across the room, ring 10 dB louder", 10, True),
    Scene("near, ring as loud, no echo cancelling", 0, False, False),
)


def at_level(samples: Floats, level: float) -> Floats:
    frames = samples[: len(samples) // _LOUDNESS_SAMPLES * _LOUDNESS_SAMPLES].reshape(-1, _LOUDNESS_SAMPLES)
    return samples * np.float32(level / np.sqrt(np.square(frames).mean(axis=1).max()))


def microphone(
    words: Sequence[Floats], scene: Scene, rooms: Sequence[Floats], rng: np.random.Generator
) -> Iterator[Floats]:
    size, (own, talker) = (len(words) + 1) * _TURN_SAMPLES, rng.choice(len(rooms), 2, replace=False)
    played = np.resize(soxr.resample(tones.ring(), tones.TONE_RATE_HZ, RATE), size)
    echo = np.r_[np.zeros(rng.integers(RATE // 20, RATE // 5)), fftconvolve(played, rooms[own])][:size]
    heard = at_level(echo, _WORD_LEVEL * 10 ** (scene.ring_db / 20)) + rng.normal(0, _WORD_LEVEL / 100, size)
    for at, word in enumerate(words, 1):
        said = at_level(fftconvolve(word, rooms[talker]) if scene.is_far else word, _WORD_LEVEL)
        said = said[: _TURN_SAMPLES - _LEAD_SAMPLES]
        heard[at * _TURN_SAMPLES + _LEAD_SAMPLES :][: len(said)] += said
    canceller, playback = EchoCanceller(), Playback(0.0)
    playback.add(played, "", 0.0)
    for at, block in enumerate(heard.astype(np.float32).reshape(-1, STEP_SAMPLES), 1):
        yield canceller.feed(block, at * STEP_SAMPLES / RATE, playback if scene.cancels_echo else None)


def scores(registry: ModelRegistry, blocks: Iterator[Floats], count: int, least_margin: float) -> list[float]:
    """For each word, the best margin of "stop" or "snooze" in its turn. The first turn has only the ring."""
    best, detector = [-np.inf] * (count + 2), StopWords(registry.verifier, lambda _: True)
    detector.least_margin = least_margin
    for at, frame in enumerate(FrontEnd(registry.phoneme_model, rests=True).feed_all(blocks, 0)):
        if found := detector.step(frame, 0):
            turn = at * STEP_SAMPLES // _TURN_SAMPLES
            best[turn] = max(best[turn], found.score)
    return best[1 : count + 1]


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--tune", action="store_true", help="try several thresholds on the training words")
    parser.add_argument("--every", type=int, default=1, metavar="N", help='use every Nth word that is not "stop"')
    parser.add_argument("--stops", type=int, metavar="N", help='use only N recordings of "stop"')
    parser.add_argument("--scenes", type=int, nargs="+", default=range(len(SCENES)), metavar="N")
    arguments = parser.parse_args()
    clips = list_clips(arguments.corpus.eval.parent / ("train" if arguments.tune else "eval") / "words")
    others = [clip for clip in clips if clip.text != "stop"][:: arguments.every]
    chosen = [clip for clip in clips if clip.text == "stop"][: arguments.stops] + others
    loaded = list(load_clips([clip for clip in clips if clip in chosen]))
    order = np.random.default_rng(0).permutation(len(loaded))
    spoken, is_stop = [loaded[at][1] for at in order], np.array([loaded[at][0].text == "stop" for at in order])
    responses = [
        from_direct_sound(samples)
        for samples in map(read_audio, sorted((arguments.corpus.eval / "rooms").glob("*.flac")))
    ]
    models = ModelRegistry(Config())
    for one in (SCENES[at] for at in arguments.scenes):
        generator, heard_as, started_s = np.random.default_rng(1), [], time.process_time()
        for start in range(0, len(spoken), _WORDS_A_RING):
            some = spoken[start : start + _WORDS_A_RING]
            audio = microphone(some, one, responses, generator)
            heard_as += scores(models, audio, len(some), _THRESHOLDS[-1] if arguments.tune else LEAST_MARGIN)
        print(f"{one.name} ({time.process_time() - started_s:.0f} CPU seconds)")
        for level in _THRESHOLDS if arguments.tune else (LEAST_MARGIN,):
            silences = np.array(heard_as) >= level
            right, wrong = (f"{silences[kind].sum()} of {kind.sum()}" for kind in (is_stop, ~is_stop))
            print(f'  margin {level}: "stop" silences {right}, other words {wrong}', flush=True)
