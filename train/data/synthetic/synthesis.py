"""A transcribed corpus of synthesized speech, written as clips and a manifest."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import espeak_sentences
from wakeful.train.data.synthetic.voices import Speakers, as_opus
from wakeful.train.data.text.sentences import SentenceSource


def says_any(text: str, held_out: Sequence[str]) -> bool:
    return any(phrase.casefold() in text.casefold() for phrase in held_out)


def synthesize_corpus(
    folder: Path, speakers: Speakers, sentences: SentenceSource, hours: float, held_out: Sequence[str]
) -> None:
    """Fill the folder up to `hours`, going on from whatever an earlier run left there."""
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / "manifest.jsonl"
    manifest.touch()
    durations_s = [json.loads(line)["duration"] for line in manifest.read_text().splitlines()]
    clips, done_s = len(durations_s), sum(durations_s)
    rng = np.random.default_rng([zlib.crc32(folder.name.encode()), clips])
    bar = tqdm(desc=f"Synthesizing {folder.name}", total=round(hours * 3600), initial=round(done_s), unit="s")
    with bar, manifest.open("a", buffering=1) as rows:
        while done_s < hours * 3600:
            text = sentences.draw(rng)
            if says_any(text, held_out):
                continue
            ipa = " ".join(espeak_sentences(text + rng.choice([".", ".", "?", "!", ","])))
            samples = speakers.speak(ipa, rng)
            name, duration_s = f"{folder.name}-{clips:06}.opus", len(samples) / SAMPLE_RATE_HZ
            (folder / name).write_bytes(as_opus(samples, int(rng.integers(14_000, 40_000))))
            rows.write(json.dumps({"audio_filepath": name, "duration": duration_s, "text": text}) + "\n")
            clips, done_s = clips + 1, done_s + duration_s
            bar.update(round(done_s) - bar.n)
