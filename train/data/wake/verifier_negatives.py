"""The wake benchmark's speech without a phrase. One half sets the default threshold, and the other checks it."""

from pathlib import Path

import numpy as np

from wakeful.models.frontend.features import mel_power
from wakeful.train.data.manifest import Clip, list_clips, load_clips
from wakeful.train.data.sound.mixing import babble
from wakeful.train.data.wake.verifier_speech import HELD_OUT_PHRASES
from wakeful.train.data.wake.verifier_trials import UNBROKEN_TALK, Trial
from wakeful.train.data.wake.wake_clips import noisy_negatives, says

THRESHOLD_HALF, HELD_OUT_HALF = slice(0, None, 2), slice(1, None, 2)
_BABBLE_S = 120


def negative_clips(eval_folder: Path) -> list[Clip]:
    clips = list_clips(*(eval_folder / name for name in ("negatives", "speech-en", "orders")))
    return [clip for clip in clips if not any(says(clip, phrase) for phrase in HELD_OUT_PHRASES)]


def threshold_trial(eval_folder: Path) -> Trial:
    """The talk on which the default threshold is set, in another draw of noise than the benchmark's."""
    ((_, kitchen),) = load_clips(clip for clip in list_clips(eval_folder / "noise") if clip.fields["kind"] == "kitchen")
    talkers = [samples for _, samples in load_clips(list_clips(eval_folder / "speech-en")[THRESHOLD_HALF])]
    noises = [kitchen, babble(talkers, _BABBLE_S, np.random.default_rng(1))]
    noisy = noisy_negatives(negative_clips(eval_folder)[THRESHOLD_HALF], noises)
    return Trial(UNBROKEN_TALK, HELD_OUT_PHRASES, mel_power(np.concatenate([samples for _, samples in noisy])))
