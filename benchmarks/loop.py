"""The whole pipeline: a real "jarvis" directly before a real order, and before synthesized home commands."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from corpus import Corpus, argument_parser

from wakeful import Assistant, Intent
from wakeful.config import Config
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import espeak_sentences
from wakeful.train.data.synthetic.voices import KokoroSpeakers

Request = tuple[Floats, str | None, dict[str, Any]]

COMMANDS: list[tuple[str, str | None, dict[str, Any]]] = [
    ("Turn on the TV.", "TurnOn", {"name": "TV"}),
    ("Turn off the bed light.", "TurnOff", {"name": "Bed Light"}),
    ("Turn the standing light on.", "TurnOn", {"name": "Standing Light"}),
    ("Turn on the Fee-elbo lamp.", "TurnOn", {"name": "Fjällbo Lamp"}),
    ("Turn off Shivawn's fan.", "TurnOff", {"name": "Siobhan's Fan"}),
    ("Turn off the lights in the office.", "TurnOff", {"area": "Office"}),
    ("Set the kitchen lights to red.", "SetColor", {"area": "Kitchen", "color": "red"}),
    ("Lock the front door.", "Lock", {"door": "Front Door"}),
    ("Unlock the garage door.", "Unlock", {"door": "Garage Door"}),
    ("Is the sliding door locked?", "DoorState", {"door": "Sliding Door"}),
    ("Activate party time.", "Activate", {"scene": "Party Time"}),
    ("Set a timer for fifteen minutes.", "StartTimer", {"minutes": 15}),
    ("Set a timer for fifty minutes.", "StartTimer", {"minutes": 50}),
    ("Set a timer for two hours.", "StartTimer", {"hours": 2}),
    ("Set a timer for twelve seconds.", "StartTimer", {"seconds": 12}),
    ("Cancel the timer.", "CancelTimer", {}),
    ("Timer status.", "TimerStatus", {}),
    ("Pause.", "Pause", {}),
    ("Resume.", "Resume", {}),
    ("Next.", "Next", {}),
    ("Skip.", "Next", {}),
    ("Add bananas to my shopping list.", "AddToList", {"item": "bananas"}),
    ("What time is it?", "GetTime", {}),
    ("What's the weather in Reykjavik?", "GetWeather", {"city": "Reykjavik"}),
    ("Never mind.", "Nevermind", {}),
]
TRAPS: list[tuple[str, str | None, dict[str, Any]]] = [
    (text, None, {})
    for text in (
        "Don't unlock the front door.",
        "Turn on the oven.",
        "Unlock the back door.",
        "I locked the garage door.",
        "Turn off the TV tomorrow.",
        "Set the bedroom lights to red.",
        "Turn on the desk light.",
        "Did you turn on the TV?",
        "Set the kitchen lights to pink.",
        "The garage door is unlocked.",
    )
]


def spoken(corpus: Corpus, lines: list[tuple[str, str | None, dict[str, Any]]], voices: int) -> Iterator[Request]:
    speakers, rng = KokoroSpeakers(corpus.kokoro_voices), np.random.default_rng(4)
    for text, intent, slots in lines * voices:
        yield 0.5 * speakers.speak(" ".join(espeak_sentences(text)), rng), intent, slots


def report(name: str, intents: Path, wakes: list[Floats], requests: Iterable[Request]) -> None:
    assistant, outcomes = Assistant(Config(intents=[intents])), []
    for wake, (samples, intent, slots) in zip(wakes, requests, strict=False):
        stream = assistant.stream()
        events = stream.feed(np.r_[wake, samples]) + stream.finish()
        acted = [(event.intent, event.slots) for event in events if isinstance(event, Intent) and event.intent]
        is_right = acted == ([(intent, slots)] if intent else [])
        outcomes.append((is_right, bool(acted) and not is_right, not events))
    right, wrong, asleep = np.mean(outcomes, axis=0)
    print(f"{name}: {right:.1%} of {len(outcomes)} right, {wrong:.1%} wrong, {asleep:.1%} did not wake")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth call, and fewer voices")
    arguments = parser.parse_args()
    shared, voices = arguments.corpus, max(3 // arguments.every, 1)
    calls = [samples for clip, samples in shared.load("wake") if clip.text == "jarvis"][:: arguments.every]
    orders = ((samples, clip.fields["intent"], clip.fields["slots"]) for clip, samples in shared.load("orders"))
    report("orders", shared.order_intents, calls, orders)
    report("home commands", shared.home, calls, spoken(shared, COMMANDS, voices))
    report("home traps", shared.home, calls, spoken(shared, TRAPS, voices))
