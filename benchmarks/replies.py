"""Whether values survive in translated replies, what a cached reply costs, and the translator's memory."""

import itertools
import random
import re
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

import psutil

from wakeful.cli.output import print_table
from wakeful.config import Config, LanguageConfig
from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.actions.replies import action_reply
from wakeful.daemon.session.replies import machine_wording
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.system.memory import give_back_memory
from wakeful.models.translate.translator import Translator

_REPLIES = 200
_NAMES = (
    "Fjällbo Lamp", "Siobhan's Fan", "Light", "Front Door", "客厅灯", "Łódź", "X11Q", "{level}", "R2-D2 & Co.", "off",
    "St. Mary's No. 2", 'The "Big" One', "Señor Café", "🎄 Tree", "iPhone 15", "May", "Dr. Who? Room", "</s>", "ØRSTED",
)  # fmt: skip
_NUMBERS = (0, 1, -5, 21.5, "1,000", "007", 37, "3:05", 1234567, "0.25", "1/2", 100)
_SAYS = (
    "Turning on {name}.",
    "The {name} is set to {level} percent.",
    "It is {level} degrees in the {name}.",
    "I added {name} to your list, which now has {level} items.",
    "Moved {name} to {other}. That took {level} seconds.",
    "{name}: {level}%, {other}: off.",
    "Is {name} the one that you meant, or {other}?",
    "{output}",
)
_OUTPUTS = ("The {name} has used {level} watts today.", "Your parcel for {name} arrives in {level} days.")


def generated() -> list[tuple[str, tuple[str, ...], list[str]]]:
    """Each reply, the names that it was given, and every value that it must keep."""
    rng, replies = random.Random(0), []
    for say in itertools.islice(itertools.cycle(_SAYS), _REPLIES):
        (name, other), level = rng.sample(_NAMES, 2), rng.choice(_NUMBERS)
        values = {"name": name, "other": other, "level": level}
        source = rng.choice(_OUTPUTS) if say == "{output}" else say
        reply = action_reply(say, Filler(values | {"output": source.format(**values)}, Path()))
        replies.append(
            (reply or "", (name, other), [str(value) for key, value in values.items() if f"{{{key}}}" in source])
        )
    return replies


def _has(text: str, value: str) -> bool:
    return bool(re.search(rf"(?<![\w-])(?<!\d[.,]){re.escape(value)}(?!\w|[.,]\d)", text))


def _megabytes() -> int:
    return int(psutil.Process().memory_info().rss) >> 20


def measure() -> None:
    cases, rows, before = generated(), [], _megabytes()
    translator = Translator(after_unloading=give_back_memory, idle_s=3)
    configs = {language: Config(language=LanguageConfig(reply=language)) for language in ("de", "fr", "ro")}
    Replies(configs["de"], translator).check()
    ready = _megabytes()
    for language, config in configs.items():
        speaker, started = Replies(config, translator), time.process_time()
        said = [speaker.reply(reply, names) for reply, names, _ in cases]
        total_s, loaded = time.process_time() - started, _megabytes()
        changed = sum(
            not all(_has(one.text, value) for value in case[2]) for one, case in zip(said, cases, strict=True)
        )
        restarted, cached_s = Replies(config, translator), []
        for reply, names, _ in (case for index, case in enumerate(cases) if _SAYS[index % len(_SAYS)] != "{output}"):
            started = time.process_time()
            restarted.reply(reply, names)
            cached_s.append(time.process_time() - started)
        english = sum(one.language == "en" for one in said)
        cached = f"{1000 * statistics.median(cached_s):.2f}, {1000 * max(cached_s):.2f}"
        rows.append((language, len(cases), changed, english, f"{total_s:.1f}", cached))
    print_table(("language", "replies", "values changed", "left in English", "CPU s", "cached: median, most ms"), rows)
    time.sleep(4)
    print(
        f"Added memory: {ready - before} MB ready, {loaded - before} MB in use, {_megabytes() - before} MB idle again"
    )


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as empty,
        mock.patch.object(machine_wording, "cache_folder", lambda: Path(empty)),
    ):
        measure()
