"""Speech in other languages, with its words: real read sentences, and synthesized requests."""

import itertools
import json
import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from hassil import Intents
from hassil.intents import TextSlotList, WildcardSlotList
from tqdm import tqdm
from yamlcore import CCoreLoader

from wakeful.config import language_code
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.sentences.official import official_content
from wakeful.train.data.manifest import Clip, list_clips
from wakeful.train.data.synthetic.foreign_voices import PICO_VOICES, ForeignSpeakers, Synthesizer
from wakeful.train.data.synthetic.voices import as_opus
from wakeful.train.data.text.minimal_pairs import MinimalPairs
from wakeful.train.data.text.requests import read_requests

FOLDER = Path(__file__).parents[2] / "languages"
LANGUAGES = ("de", "fr", "es", "it", "nl")
# Those of the read sentences that espeak pronounces well.
_READ = "as cs el eo et eu fi ga hi ia id it ka lt lv nl pl pt ro ru sv tr tt vi zh"
_HELD_OUT_EVERY = 5
_MOST_WORDS = 10
_NO_DOMAINS = ("area", "floor", "free")


def read_sentences(data: Path, held_out: bool) -> list[Clip]:
    """The head is never trained on those that are `held_out`, so that the calibration can use them."""
    clips = [clip for clip in list_clips(data / "train/unlabelled") if clip.fields.get("sentence")]
    return [
        replace(clip, text=clip.fields["sentence"], fields={"language": code})
        for at, clip in enumerate(clips)
        if (code := language_code(clip.fields["language"])) in _READ.split() and held_out == (at % _HELD_OUT_EVERY == 0)
        if clip.fields["language"] != "zh-HK"
    ]


def official_home(language: str, names: Mapping[str, list[str]] | None = None) -> Intents:
    """Home Assistant's sentences, with a home's names by their domain. Its wildcards take the `free` texts."""
    given = names or yaml.load((FOLDER / "names.yaml").read_bytes(), CCoreLoader)[language]
    intents = Intents.from_dict(official_content(language) or {})
    devices = [(name, name, {"domain": key}) for key, some in given.items() if key not in _NO_DOMAINS for name in some]
    intents.slot_lists["name"] = TextSlotList.from_tuples(devices, allow_template=False)
    intents.slot_lists |= {key: TextSlotList.from_strings(given[key]) for key in ("area", "floor")}
    wildcards = [name for name, one in intents.slot_lists.items() if isinstance(one, WildcardSlotList)]
    intents.slot_lists |= dict.fromkeys(wildcards, TextSlotList.from_strings(given["free"]))
    return intents


def drawn_commands(intents: Intents, seed: int) -> Iterator[str]:
    """An endless series of commands drawn from the intents."""
    for round_number in itertools.count():
        drawn = MinimalPairs([intents], seed * 1000 + round_number).sentences(200)
        yield from (one.text for one in drawn if 0 < len(one.text.split()) <= _MOST_WORDS)


def _texts(data: Path, language: str, seed: int) -> Iterator[str]:
    """Commands take turns with MASSIVE's requests, which have many more words."""
    commands, path = drawn_commands(official_home(language), seed), data / f"text/massive-{language}-train.jsonl"
    requests = (
        [row.text for row in read_requests(path) if len(row.text.split()) <= _MOST_WORDS] if path.exists() else []
    )
    rng = random.Random(seed)
    while True:
        yield rng.choice(requests) if requests and rng.random() < 0.6 else next(commands)


def synthesized_requests(data: Path, work: Path, synthesizer: Synthesizer, minutes: float) -> list[Clip]:
    """Synthesizes `minutes` of requests in each language that the synthesizer has.

    It goes on from what `work` holds.
    """
    folder, speakers = work / synthesizer, ForeignSpeakers(data / "kokoro-voices")
    folder.mkdir(parents=True, exist_ok=True)
    (manifest := folder / "manifest.jsonl").touch()
    rows = [json.loads(line) for line in manifest.read_text().splitlines()]
    languages = [*PICO_VOICES] if synthesizer == "pico" else LANGUAGES
    rng = np.random.default_rng([*synthesizer.encode(), len(rows)])
    texts = {language: _texts(data, language, int(rng.integers(1, 10_000))) for language in languages}
    done_s, wanted_s = sum(row["duration"] for row in rows), round(60 * minutes * len(languages))
    with (
        tqdm(desc=synthesizer, total=wanted_s, unit="s", mininterval=5) as bar,
        manifest.open("a", buffering=1) as file,
    ):
        for index in itertools.count(len(rows)):
            if done_s >= wanted_s:
                break
            language = languages[index % len(languages)]
            samples = speakers.speak(text := next(texts[language]), language, synthesizer, rng)
            name, duration_s = f"{synthesizer}-{index:06}.opus", len(samples) / SAMPLE_RATE_HZ
            (folder / name).write_bytes(as_opus(samples, int(rng.integers(14_000, 40_000))))
            file.write(
                json.dumps({"audio_filepath": name, "duration": duration_s, "text": text, "language": language}) + "\n"
            )
            done_s += duration_s
            bar.update(round(done_s) - bar.n)
    return list_clips(manifest)
