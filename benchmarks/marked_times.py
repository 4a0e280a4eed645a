"""Are times and dates read rightly, in the alarm, clock and calendar requests where MASSIVE marks one?

The reader gets the plain sentence. A request is right only if every mark in it is. MASSIVE marks words and gives no
values, so those are in `data/massive-times.yaml`.
"""

import json
import re
from datetime import date
from pathlib import Path

import yaml
from corpus import argument_parser

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.when import When

TODAY = date(2027, 3, 10)
INTENTS = ("alarm_", "datetime_", "calendar_set")


def values_of(when: When) -> set[str]:
    """All that was read, in the notation of the reference values."""
    found = {f"+{length_s:g}" for length_s in (when.delay_s, when.lead_s) if length_s}
    if when.time:
        found.add(f"{when.time.at:%H:%M}{'?' * when.time.is_ambiguous}")
    if days := when.days:
        found.add(f"{days.first}..{days.last}" if days.last > days.first else str(days.first))
        found |= {f"in {days.first:%Y}", f"in {days.first:%Y-%m}"}
    if repeats := when.recurrence:
        found.add(f"every {','.join(map(str, repeats.weekdays))}")
        found |= {f"+{repeats.interval * 60}"} if repeats.unit == "minute" else set()
    return found


def values_in(text: str, may_be_past: bool) -> set[str]:
    """The values of each time entity in the text that lies within no longer one."""
    kinds = ("when", "bare_when", "duration")
    found = [one for one in read_entities(text, Setting("en", TODAY)).entities if one.kind in kinds]
    inner = {
        (one.start, one.stop)
        for one in found
        for other in found
        if other.start <= one.start and one.stop <= other.stop and other.stop - other.start > one.stop - one.start
    }
    values = [one.value for one in found if (one.start, one.stop) not in inner]
    whens = [one if isinstance(one, When) else When(delay_s=one.seconds) for one in values]
    return {value for when in whens for value in values_of(when.in_the_past if may_be_past else when)}


def right_values(reference: str | list[str], day_part: str) -> set[str]:
    """MASSIVE's mark for the part of the day settles a time that has no am or pm."""
    if isinstance(reference, list):
        return set(reference)
    if not (reference.endswith("?") and day_part):
        return {reference}
    return {f"{int(reference[:2]) + 12 * ('morning' not in day_part):02}{reference[2:5]}"}


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    references = yaml.safe_load(Path(__file__).with_name("data").joinpath("massive-times.yaml").read_text())
    results = []
    for row in map(json.loads, (arguments.corpus.text / "massive-en-val.jsonl").read_text().splitlines()):
        marks = re.findall(r"\[(time|date) : ([^\]]+)\]", row["slots"]) if row["intent"].startswith(INTENTS) else []
        if known := [references[kind][words] for kind, words in marks if references[kind][words]]:
            part = "".join(re.findall(r"\[timeofday : ([^\]]+)\]", row["slots"]))
            read = values_in(
                row["text"],
                row["intent"].startswith("datetime_") and bool(re.search(r"\b(was|did|since)\b", row["text"])),
            )
            results.append(all(right_values(one, part) & read for one in known))
            if not results[-1]:
                print(f"wrong: {row['slots']} gave {sorted(one for one in read if not one.startswith('in '))}")
    print(f"{sum(results)} of {len(results)} requests are right ({sum(results) / len(results):.1%})")
