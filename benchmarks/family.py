"""Loose requests to put something right, and for alarms, sleep sounds, routines and quiet, typed and spoken.

The odd lines are reported, and the even lines were used for tuning. A request is wrong if it gets an intent and its
outcome is another than the line's. It is missed if Wakeful asks or refuses.
"""

import argparse
import re
from collections import Counter
from datetime import datetime
from pathlib import Path

import numpy as np
from household import HALVES

from wakeful import Assistant
from wakeful.events import Intent, Reply, Transcript
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.voice.piper import PiperVoice

NOW = datetime(2027, 3, 3, 20, 20)
CONFIG = {
    "routines": {"movie time": ["volume three", "set a timer for two hours"]},
    "skills": {"media": {"stations": {"Radio 4": "https://radio.example/4", "Jazz FM": "https://radio.example/jazz"}}},
}


def outcome(assistant: Assistant, turns: list[str], voice: PiperVoice | None) -> tuple[str, bool, str]:
    """The last turn's intents and replies, whether it had an intent, and its transcript. Only that turn is spoken."""
    stream = assistant.stream(now=NOW)
    for turn in turns[:-1] if voice else turns:
        events = stream.feed(np.zeros(int(turn) * SAMPLE_RATE_HZ)) if turn.startswith("+") else stream.read(turn)
    if voice:
        stream.listen()
        events = stream.feed(np.pad(voice.as_heard(turns[-1]), SAMPLE_RATE_HZ // 3)) + stream.finish()
    told = (
        f"[{one.intent} {one.slots}]" if isinstance(one, Intent) else one.text
        for one in events
        if isinstance(one, Intent | Reply)
    )
    has_acted = any(isinstance(one, Intent) and one.intent for one in events)
    return " ".join(told), has_acted, " ".join(one.text for one in events if isinstance(one, Transcript))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=Path, default=Path(__file__).parent / "data/family-requests.txt")
    parser.add_argument("--split", choices=HALVES, default="held-out")
    parser.add_argument("--voices", nargs="*", default=[], help="speak the requests with these Piper voices in turn")
    parser.add_argument("--show", action="store_true", help="list each failure")
    arguments = parser.parse_args()
    lines = [line for line in arguments.requests.read_text().splitlines() if not line.startswith("#")]
    assistant, voices, counts = Assistant.from_config(CONFIG), [*map(PiperVoice, arguments.voices)] or [None], Counter()
    for at, line in enumerate(lines[HALVES[arguments.split] :: 2]):
        turns, _, pattern = line.partition(" => ")
        told, has_acted, heard = outcome(assistant, turns.split(" | "), voices[at % len(voices)])
        counts[verdict := "right" if re.search(pattern, told) else "wrong" if has_acted else "missed"] += 1
        if arguments.show and verdict != "right":
            print(f"  {verdict}: {line}\n      {heard}: {told}")
    print(", ".join(f"{verdict} {counts[verdict]}" for verdict in ("right", "wrong", "missed")), f"of {counts.total()}")
