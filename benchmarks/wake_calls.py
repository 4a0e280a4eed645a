"""Calls that are hard to wake on: first names, high voices, a phrase that runs into its command, and far rooms."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import av
import numpy as np
from corpus import Corpus, speech_span
from living_room_scenes import PARTS, Scenes

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.sound.living_room import in_room
from wakeful.train.data.sound.mixing import levelled, with_noise
from wakeful.train.data.sound.room_bank import at_speed
from wakeful.train.data.sound.rooms import RoomKind, simulate_room
from wakeful.train.data.synthetic.voices import KokoroSpeakers, through_opus

NAMES = """
Amelia Athena Christopher Olivia Sophia Samantha Benjamin Jonathan Natalie Julia Oliver Emily Anthony Maria Vanessa
Dominic Fiona Elijah Gabriel Serena Timothy Miranda Nicholas Helena Joanna Barnaby Matilda Cameron Diana Leonie
Theodore Naomi Adrian Melissa Jeremy Aurora Rebecca Sebastian Camilla Melody Orlando Ramona Jessica Elliot Sabrina
Marina Gregory Louisa Monica Tobias
""".split()  # noqa: SIM905
_COMMANDS = ("turn on the light", "what time is it", "set a timer for five minutes", "is the front door locked", "stop")
_RUN_ON_PHRASES = ("jarvis", "alexa", "computer", "smart mirror")
_RUN_ON_CALLS, _REAL_CALLS, _VOICES_A_NAME = 20, 40, 2
_SEMITONES = 9
_AT_A_DESK = RoomKind(reverberation_s=(0.25, 0.5), talker_distance_m=(0.3, 1.5))
_HOME_SNR_DB, _HOME_BITS_PER_S = 20, 24_000


@dataclass(frozen=True)
class Call:
    phrase: str
    samples: Floats


def raised(samples: Floats, semitones: float) -> Floats:
    """Higher in pitch and in formants, at the same pace."""
    factor = 2 ** (semitones / 12)
    graph = av.filter.Graph()
    source = graph.add_abuffer(format="flt", sample_rate=SAMPLE_RATE_HZ, layout="mono")
    graph.link_nodes(source, graph.add("atempo", str(1 / factor)), graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(at_speed(samples, factor)[None], format="flt", layout="mono")
    frame.sample_rate = SAMPLE_RATE_HZ
    graph.push(frame)
    graph.push(None)
    pieces = []
    try:
        while True:
            pieces.append(graph.pull().to_ndarray()[0])
    except EOFError:
        return np.concatenate(pieces)


class Calls:
    """The two parts share no name, recording or room."""

    def __init__(self, corpus: Corpus, part: str) -> None:
        self._corpus, self._part, self._scenes = corpus, PARTS.index(part), Scenes(corpus, part)
        self.kinds: dict[str, Callable[[], Iterator[Call]]] = {
            "names": self._names,
            "high": self._high,
            "run-on": self._run_on,
            "spliced": self._spliced,
            "television": self._television,
        }

    @cached_property
    def _speakers(self) -> KokoroSpeakers:
        return KokoroSpeakers(self._corpus.kokoro_voices)

    def _at_home(self, text: str, index: int) -> Floats:
        """Speaks the text in a Kokoro voice, up to 1.5 m from the microphone, over a kitchen's noise, and through a
        codec.
        """
        path = cache_folder() / f"benchmarks/call-{self._part}-{index}-{text.replace(' ', '-')}.npy"
        if not path.exists():
            rng = np.random.default_rng([self._part, index])
            said = np.pad(self._speakers.speak(" ".join(espeak_sentences(text)), rng), SAMPLE_RATE_HZ)
            heard = in_room(said, simulate_room(rng, _AT_A_DESK), None, rng)
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, through_opus(with_noise(heard, self._corpus.noises[0], _HOME_SNR_DB, rng), _HOME_BITS_PER_S))
        return np.load(path)

    def _real(self) -> Iterator[Call]:
        clips = self._corpus.clips("wake")[self._part :: 2]
        return (Call(str(clip.text), samples) for clip, samples in load_clips(clips[:: len(clips) // _REAL_CALLS]))

    def _names(self) -> Iterator[Call]:
        for index, name in enumerate(NAMES[self._part :: 2] * _VOICES_A_NAME):
            yield Call(name, self._at_home(f"{name}.", index))

    def _high(self) -> Iterator[Call]:
        return (Call(one.phrase, np.pad(raised(one.samples, _SEMITONES), SAMPLE_RATE_HZ)) for one in self._real())

    def _run_on(self) -> Iterator[Call]:
        for index in range(_RUN_ON_CALLS):
            phrase, command = _RUN_ON_PHRASES[index % len(_RUN_ON_PHRASES)], _COMMANDS[index % len(_COMMANDS)]
            yield Call(phrase, self._at_home(f"{phrase} {command}.", index))

    def _spliced(self) -> Iterator[Call]:
        """A real call and a real order, each cut at its first and last word."""
        for call, (_, order) in zip(
            self._real(), load_clips(self._corpus.clips("orders")[self._part :: 2]), strict=False
        ):
            phrase, command = (levelled(one[speech_span(one)]) for one in (call.samples, order))
            joined = np.pad(np.r_[phrase, command[: 2 * SAMPLE_RATE_HZ]], SAMPLE_RATE_HZ)
            yield Call(call.phrase, in_room(joined, None, None, np.random.default_rng(0)))

    def _television(self) -> Iterator[Call]:
        for scene in self._scenes.first(_REAL_CALLS, "television"):
            yield Call("jarvis", scene.samples[2 * SAMPLE_RATE_HZ : scene.request.start + 3 * SAMPLE_RATE_HZ // 2])
