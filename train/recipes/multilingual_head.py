"""Trains models/weights/multilingual-head.onnx, the CTC head for other languages.

It trains the CTC head further, in about an hour on one core. It needs `espeak-ng` and SVOX Pico's `pico2wave`. Its
speech is Common Voice's read sentences in 25 languages, some English, and 2.7 hours of requests that it synthesizes in
German, French, Spanish, Italian and Dutch. Those come from MASSIVE, and from Home Assistant's sentences with the
model-written names in `train/languages/names.yaml`. It hears no real German, French or Spanish. The targets are
espeak's sounds, each as the nearest English one (`models/other_phonemes.py`).
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from wakeful.models import weights
from wakeful.models.frontend.features import mel_power
from wakeful.models.phonemes import text_phonemes
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.manifest import Clip, list_clips
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.acoustics import Acoustics
from wakeful.train.data.sound.room_bank import Backgrounds, Responses, at_speed
from wakeful.train.data.speech.foreign_speech import read_sentences, synthesized_requests
from wakeful.train.data.speech.room_scenes import RoomScene, RoomSceneMaker
from wakeful.train.data.speech.utterances import Utterances, UtteranceSource
from wakeful.train.data.synthetic.foreign_voices import Synthesizer
from wakeful.train.data.workspace import stage
from wakeful.train.export.graphs import ctc_head_graph
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead
from wakeful.train.recipes.loop import fit
from wakeful.train.recipes.request_head import scene_batches, with_loudness
from wakeful.train.recipes.speech import ctc_loss
from wakeful.whole_files import write_whole

_MINUTES: dict[Synthesizer, float] = {"pico": 20, "espeak": 10, "kokoro": 7}  # in each language
# English is kept for its many real voices.
_WEIGHTS = {"languages": 4.0, "kokoro": 3.0, "pico": 1.0, "espeak": 0.6, "librispeech": 0.8, "arctic": 0.5}
_LONGEST_ENGLISH_S = 6
_ROOMS, _TELEVISION_HOURS = 60, 1.0
_NEAR_SHARE, _HIGH_VOICE_SHARE = 0.5, 0.04
_STEPS, _RATE = 2400, 1e-3


def _clips(data: Path, work: Path) -> list[Clip]:
    english = [
        clip
        for clip in list_clips(data / "train/speech")
        if clip.path.name.split("-")[0] in _WEIGHTS and (clip.duration_s or 0) < _LONGEST_ENGLISH_S
    ]
    made = [clip for name, minutes in _MINUTES.items() for clip in synthesized_requests(data, work, name, minutes)]
    return [*read_sentences(data, held_out=False), *made, *english]


def _utterances(clips: Sequence[Clip], speech: Recordings) -> Utterances:
    labels = [text_phonemes(str(clip.text).lower(), clip.fields.get("language", "en")) for clip in clips]
    return Utterances.whole(speech, labels)


def _near_scene(source: UtteranceSource, acoustics: Acoustics) -> RoomScene:
    """Draws a scene at the microphone, in a quiet room."""
    rng, (samples, phonemes) = acoustics.rng, source.draw()
    mel = mel_power(np.pad(at_speed(samples, rng.triangular(0.85, 1, 1.18)), rng.integers(8000, size=2).tolist()))
    heard = acoustics.equalize(acoustics.warp(mel), 2.5)
    return RoomScene(acoustics.add_noise(heard, acoustics.steady_noise(len(mel)), rng.uniform(20, 60)), phonemes)


def train_multilingual_head(data: Path, work: Path, steps: int) -> CtcHead:
    clips, checkpoint = _clips(data, work), work / "head.pt"
    speech = stage(work / "samples", Recordings, lambda: Recordings.read(clips, "speech"))
    utterances = stage(work / "utterances", Utterances, lambda: _utterances(clips, speech))
    responses = stage(work / "responses", Responses, lambda: Responses.simulate(_ROOMS))

    def play() -> Backgrounds:
        noise = Recordings.read(list_clips(data / "train/noise"), "noise")
        return Backgrounds.play(speech, _WEIGHTS, noise, responses, _TELEVISION_HOURS, np.random.default_rng(2))

    # A run that goes on from a checkpoint must not draw its first scenes again.
    rng = np.random.default_rng(torch.load(checkpoint)["step"] if checkpoint.exists() else 0)
    source, acoustics = UtteranceSource(speech, utterances, _WEIGHTS, rng), Acoustics(rng)
    rooms = RoomSceneMaker(source, responses, stage(work / "backgrounds", Backgrounds, play), _HIGH_VOICE_SHARE, rng)
    head = with_loudness(load_original(CtcHead(), weights.CTC_HEAD))
    batches = scene_batches(
        lambda: _near_scene(source, acoustics) if rng.random() < _NEAR_SHARE else rooms.scene(), rng, head
    )
    return fit(
        head, lambda: ctc_loss(head, next(batches)), steps, _RATE, checkpoint, "Multilingual head", with_muon=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with train/, text/ and kokoro-voices/")
    parser.add_argument("--out", type=Path, default=weights.MULTILINGUAL_HEAD)
    parser.add_argument("--steps", type=int, default=_STEPS)
    parser.add_argument("--work", type=Path, default=cache_folder() / "multilingual-head", help="keeps finished stages")
    arguments = parser.parse_args()
    write_whole(arguments.out, ctc_head_graph(train_multilingual_head(arguments.data, arguments.work, arguments.steps)))


if __name__ == "__main__":
    main()
