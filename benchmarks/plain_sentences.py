"""Short commands from a file of 248 plain sentences, most of which have neighbours that differ in one word.

Kokoro speaks them, in voices that Parakeet's calibration has not heard. Each is heard near the microphone through the
endpointer, and then cut out of a far room with a song. A sentence with the same meaning counts as right.
"""

import itertools
import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import languages
import numpy as np
from corpus import add_speech_model, argument_parser
from living_room_scenes import Scenes

from wakeful import Assistant, Intent
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.models.intents.understanding import Understanding
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import KokoroSpeakers
from wakeful.train.evaluate.spoken_intents import hear

PLACES = ("", "kitchen", "bedroom", "hall", "study")
SWITCHED = ("turn {way} the {place} {thing}", "switch the {place} {thing} {way}", "{place} {thing} {way}")
ADJUSTED = ("turn the {place} {thing} {way}", "turn {way} the {place} {thing}", "{verb} the {place} {thing}")
OTHERS = {
    "fetch {}": ("my keys", "my coat", "the post", "some water", "my glasses", "a towel"),
    "{} the radio": ("start", "silence"),
}
OUTCOMES = ("right", "asked", "refused", "wrong")


def sentences() -> Iterator[tuple[str, str]]:
    """Each sentence with its intent."""
    for wordings, things, verbs in (
        (SWITCHED, ("lights", "lamp", "fan", "speaker"), {"on": "", "off": ""}),
        (ADJUSTED, ("heating", "volume", "brightness", "music"), {"up": "increase", "down": "decrease"}),
    ):
        for wording, thing, way, place in itertools.product(wordings, things, verbs, PLACES):
            text = wording.format(way=way, place=place, thing=thing, verb=verbs[way])
            yield " ".join(text.split()), f"{place}-{thing}-{way}"
    yield from ((wording.format(word), word) for wording, words in OTHERS.items() for word in words)


def outcome(commands: list[Intent] | list[Understanding], meant: str) -> str:
    if done := {one.intent for one in commands if one.intent}:
        return "right" if done == {meant} else "wrong"
    return "asked" if any(one.suggestion for one in commands) else "refused"


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--count", type=int, default=100, metavar="N", help="how many of the sentences are spoken")
    parser.add_argument("--show", action="store_true", help="list each failure")
    add_speech_model(parser)
    arguments = parser.parse_args()
    meanings, scenes = dict(sentences()), Scenes(arguments.corpus, "reporting")
    intents = {
        name: {"data": [{"sentences": [text for text, own in meanings.items() if own == name]}]}
        for name in meanings.values()
    }
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "commands.yaml")).write_text(json.dumps({"language": "en", "intents": intents}))
        assistant = Assistant(Config(intents=[path], speech={"model": arguments.model}))
    voices = KeptSpeech(
        cache_folder() / "benchmark-speech/kokoro", partial(KokoroSpeakers, arguments.corpus.kokoro_voices)
    )
    counts = {"near": Counter[str](), "far, with a song": Counter[str]()}
    for take, text in enumerate(random.Random(0).sample([*meanings], arguments.count)):
        said = np.pad(voices.say(text, take), 4800)
        near = [
            one for one in languages.hear(assistant, scenes.heard_in("near", take, said))[0] if isinstance(one, Intent)
        ]
        far = [*map(assistant.registry.policy.decide, hear(assistant.registry, scenes.heard_in("song", take, said)))]
        for (room, count), commands in zip(counts.items(), (near, far), strict=True):
            count[result := outcome(commands, meanings[text])] += 1
            if arguments.show and result != "right":
                print(f"  {room}: {result} | {text} | {[(one.text, one.confidence) for one in commands]}", flush=True)
    print(f"{arguments.count} of {len(meanings)} sentences")
    print_table(("room", *OUTCOMES), [[room, *(count[name] for name in OUTCOMES)] for room, count in counts.items()])
