"""Whose speech is taken as a follow-up, in simulated living rooms with faint noise.

The first 1.6 s of a read sentence stand for the request. The follow-up is the next part of that sentence, or of
another person's, which comes from another place in the room.
"""

import itertools
from collections import Counter

import numpy as np
from corpus import Corpus, argument_parser, speech_span

from wakeful.cli.output import print_table
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, mel_power
from wakeful.models.speech.voice_print import VoicePrint
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.sound.rooms import heard_through, simulate_room

_ROOMS, _REQUEST_SAMPLES = 4, round(1.6 * SAMPLE_RATE_HZ)
_LENGTHS_S = (1.5, 0.6)
_CASES = (("the asker", 0), ("the asker, who has moved", 0), *(("another person", db) for db in (0, -6, -12)))


def measure(corpus: Corpus, tunes: bool) -> None:
    rng, taken = np.random.default_rng(int(not tunes)), Counter[tuple[str, int, float]]()
    rooms = [simulate_room(rng) for _ in range(_ROOMS)]
    spoken = (samples[speech_span(samples)] for _, samples in load_clips(corpus.clips("speech-en")[not tunes :: 2]))
    pairs = [*itertools.pairwise(one * (0.03 / one.std()) for one in spoken if len(one) > 2.6 * SAMPLE_RATE_HZ)]

    def voice(response: Floats, samples: Floats) -> VoicePrint:
        noise = rng.normal(0, 1e-3, len(samples)).astype(np.float32)
        return VoicePrint.of(mel_power(heard_through(response, samples) + noise))

    for (own, other), room in zip(pairs, itertools.cycle(rooms), strict=False):
        asker = voice(room.talker, own[:_REQUEST_SAMPLES])
        for (who, gain_db), length_s in itertools.product(_CASES, _LENGTHS_S):
            words = (other if who == "another person" else own)[_REQUEST_SAMPLES:][: round(length_s * SAMPLE_RATE_HZ)]
            response = room.talker if who == "the asker" else room.background
            taken[who, gain_db, length_s] += voice(response, words * 10 ** (gain_db / 20)).is_like(asker)
    rows = [(*case, *(f"{taken[*case, length_s] / len(pairs):.0%}" for length_s in _LENGTHS_S)) for case in _CASES]
    print_table((f"speaker, {len(pairs)} pairs", "dB", *(f"taken, {length_s} s" for length_s in _LENGTHS_S)), rows)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--tune", action="store_true", help="use the sentences and rooms that the limits were set on")
    arguments = parser.parse_args()
    measure(arguments.corpus, arguments.tune)
