"""Typed dialogues and spoken scenes whose events must not change. Run it to print a new record."""

import json
import re
import sys

from helpers import COTTAGE, ROOT, scene

from wakeful import Assistant
from wakeful.config import Config

RECORD = ROOT / "tests/formats/recorded-events.json"
CONFIG = {
    "intents": [COTTAGE],
    "actions": {
        "SwitchOn": {"run": ["true"], "say": "The {device} is on."},
        "SwitchOff": {"say": "The {device} is off."},
        "SetHeating": {"say": "{degrees} degrees in the {room}."},
        "OpenGate": {"confirm": True, "say": "It is open."},
    },
    "fallback": {"confirm": True, "say": "Passed on."},
}
DIALOGUES = [
    "turn on the radio | turn it off | say that again",
    "set the heating | the attic | eighteen",
    "turn it on | the oven | turn it on | the kettle",
    "unplug the radio | yes please | unplug the radio | no | yes",
    "turn on the kettle, open the side gate and turn off the radio | yes",
    "open the side gate | maybe | open the side gate | no | open the side gate | turn on the radio | yes",
    "close the side gate | don't turn on the radio | no | turn on the radio, no, the kettle",
    "who painted the mona lisa | yes | turn on the radio, never mind | stop",
    "set a timer | half an hour | set a pasta timer for 9 minutes | pause the pasta timer | timer status",
    "set a rice timer for 2 hours and 5 minutes | set a timer for 5 minutes | cancel the timer | the rice one",
    "cancel the timer | resume the timer | set a timer for 1 minute | cancel all timers",
    "set the volume to 40 percent | louder | quieter | what time is it | what's the date | never mind",
]
SCENES = [
    (0.5, "Jarvis, turn on the porch light.", 1.5),
    (0.5, "Jarvis.", 0.8, "Open the garden gate.", 1.5, "Yes, do it.", 1.5),
    (0.5, "Jarvis, set a timer for two seconds.", 4.0, "Jarvis, stop.", 1.0),
    (0.5, "Good morning, everyone.", 1.0, "Jarvis, open the garden gate.", 0.5),
]


def _fields(event, is_spoken):
    """Without what depends on the date, and for speech without the models' scores and timings."""
    fields = json.loads(event.to_json())
    if fields["event"] == "reply":
        fields["text"] = re.sub(r"^(It is|Today is) .*[MDHTdht]\.$", r"\1 ...", fields["text"])
    kept = (
        "event",
        "phrase",
        "intent",
        "slots",
        "suggestion",
        "missing",
        "ok",
        *["text"] * (fields["event"] == "reply"),
    )
    return {name: value for name, value in fields.items() if name in kept or not (is_spoken or name == "confidence")}


def events_now(assistant):
    found = {}
    for dialogue in DIALOGUES:
        stream = assistant.stream()
        found[dialogue] = [_fields(event, False) for text in dialogue.split(" | ") for event in stream.read(text)]
    for parts in SCENES:
        stream = assistant.stream()
        events = stream.feed(scene(*parts)) + stream.finish()
        found[" ".join(map(str, parts))] = [_fields(event, True) for event in events if event.event != "partial"]
    return found


if __name__ == "__main__":
    blocks = (
        f"{json.dumps(name)}: [\n" + ",\n".join(f" {json.dumps(event)}" for event in events) + "\n]"
        for name, events in events_now(Assistant(Config(**CONFIG))).items()
    )
    sys.stdout.write("{\n" + ",\n".join(blocks) + "\n}\n")
