"""Typed requests for timers, alarms and reminders in six languages, against public tables of their right values.

The odd lines are reported, and the even lines were used for tuning. A request is wrong if it gets an intent with other
values.
"""

import json
import time
from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

import numpy as np
from corpus import argument_parser
from household import HALVES

from wakeful import Assistant
from wakeful.config import config_from_dict
from wakeful.events import Intent

_UNITS_S = {"hours": 3600, "minutes": 60, "seconds": 1}


def _fits(event: Intent, row: dict[str, Any]) -> bool:
    slots, times = event.slots, {row.get("time")}
    if row.get("either_half"):
        times.add(f"{(int(row['time'][:2]) + 12) % 24:02}{row['time'][2:]}")
    length_s = sum(slots.get(unit, 0) * size_s for unit, size_s in _UNITS_S.items())
    return (
        event.intent == row["intent"]
        and ("date" not in row or slots.get("date") == row["date"])
        and ("time" not in row or slots.get("time") in times)
        and abs(row.get("seconds", length_s) - length_s) < 1
    )


def judged(assistant: Assistant, row: dict[str, Any]) -> tuple[str, list[Intent], float]:
    """ "right", "wrong" or "neither", with the last turn's intents and the processor time that it took."""
    stream = assistant.stream(now=datetime.fromisoformat(row["now"]) if "now" in row else None)
    for turn in row["say"]:
        started_s = time.process_time()
        events = [event for event in stream.read(turn) if isinstance(event, Intent)]
    took_s = time.process_time() - started_s
    if "if_asked" in row and events and events[0].missing:
        events = [event for event in stream.read(row["if_asked"]) if isinstance(event, Intent)]
    if len(events) == 1 and _fits(events[0], row):
        return "right", events, took_s
    return "wrong" if any(event.intent for event in events) else "neither", events, took_s


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--split", choices=HALVES, default="held-out")
    parser.add_argument("--show", action="store_true", help="list each failure")
    arguments = parser.parse_args()
    by_language = defaultdict(list)
    for line in (arguments.corpus.text / "times.jsonl").read_text().splitlines()[HALVES[arguments.split] :: 2]:
        by_language[(row := json.loads(line))["language"]].append(row)
    assistant, total = None, Counter()
    for code, rows in by_language.items():
        config = config_from_dict({"language": {"heard": code, "reply": "en"}})
        assistant = Assistant(config, assistant and assistant.registry.reloaded(config))
        results = [judged(assistant, row) for row in rows]
        total += (counts := Counter(result[0] for result in results))
        right, median_ms = counts["right"] / len(rows), 1000 * np.median([result[2] for result in results])
        print(f"{code}: {right:.1%} of {len(rows)} right, {counts['wrong']} wrong, {median_ms:.1f} ms")
        for row, (verdict, events, _) in zip(rows, results, strict=True):
            if arguments.show and verdict != "right":
                wanted = [row.get(key) for key in ("now", "date", "time", "seconds") if key in row]
                print(f"  {verdict}: {row['say'][-1]} {wanted} {[(one.intent, one.slots) for one in events]}")
    print(f"all: {total['wrong'] / total.total():.1%} of {total.total()} acted on wrongly")
