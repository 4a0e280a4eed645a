"""Trains the CTC head on Whisper's frozen encoder."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.store.cache import fetch
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import Clip, list_clips
from wakeful.train.data.parallel import map_with_progress
from wakeful.train.data.sound.scenes import SceneMaker
from wakeful.train.data.synthetic.synthesis import says_any
from wakeful.train.data.workspace import stage
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import ENCODER_FEATURES, CtcHead
from wakeful.train.recipes.loop import bfloat16_is_faster, fast_precision, fit
from wakeful.train.recipes.teacher import Teaching, encoder_features, packed_features, teach, unpack

Example = tuple[Tensor, Tensor]  # packed features and phonemes

_BOOTSTRAP_STEPS = 900
_BATCH_STATES = 6000
_SCENE_FRAMES = (128, 160, 200, 280, 400, 600)  # from a wake phrase to a long request
_USES_OF_A_SCENE = 4  # encoding a scene costs as much as training on it five times
_KEPT_SCENES = 6000  # of each length: 5 GB


@dataclass(frozen=True)
class SpeechData:
    speech: Sequence[Path]
    work: Path
    noise: Sequence[Path] = ()
    weights: Mapping[str, float] = field(default_factory=dict)
    held_out: Sequence[str] = ()
    # A trained head that tells where the words are. Without one, a first head is trained for that.
    aligner: Path | None = field(default=None, repr=False)

    def clips(self) -> list[Clip]:
        return [clip for clip in list_clips(*self.speech) if not says_any(clip.text or "", self.held_out)]

    def corpus(self) -> Corpus:
        return stage(self.work / "speech", Corpus, lambda: Corpus.read(self.clips(), "speech"))

    def noise_mel(self) -> Floats | None:
        if not self.noise:
            return None
        return stage(self.work / "noise", Corpus, lambda: Corpus.read(list_clips(*self.noise), "noise")).mel


def ctc_loss(head: CtcHead, examples: Sequence[Example]) -> Tensor:
    packed, phonemes = zip(*examples, strict=True)
    features = unpack(pad_sequence(list(packed), True), torch.bfloat16 if bfloat16_is_faster() else torch.float32)
    batch, states, _ = features.shape
    # Dropped channels and stretches of time keep it from learning the few sentences by heart.
    features[..., :ENCODER_FEATURES] *= (torch.rand(batch, 1, ENCODER_FEATURES) > 0.15).to(features.dtype) / 0.85
    features *= (torch.rand(batch, states // 2 + 1, 1) > 0.06).repeat_interleave(2, 1)[:, :states]
    with fast_precision():
        log_probs = head(features)
    lengths = torch.tensor([*map(len, packed)]), torch.tensor([*map(len, phonemes)])
    loss = functional.ctc_loss(
        log_probs.transpose(0, 1), torch.cat(phonemes), *lengths, reduction="sum", zero_infinity=True
    )
    return loss / lengths[1].sum().clamp(min=1)


class ScenePool:
    """Encoded scenes of several lengths. New ones keep coming in, and the oldest leave."""

    def __init__(self, maker: SceneMaker, encoder: SpeechEncoder, head: CtcHead) -> None:
        self._maker, self._encoder, self._head = maker, encoder, head
        self._pools: list[deque[Example]] = [deque(maxlen=_KEPT_SCENES) for _ in _SCENE_FRAMES]

    def _example(self, frames: int) -> Example:
        scene = self._maker.speech(frames, level_spread_db=2.5, whole_share=0.6)
        mel = self._maker.surroundings.apply(scene.mel, second_talker_share=0.08)
        return packed_features(self._encoder, self._head, mel), torch.from_numpy(scene.phonemes)

    def batch(self) -> list[Example]:
        rng = self._maker.rng
        index = rng.integers(len(_SCENE_FRAMES))
        frames, pool = _SCENE_FRAMES[index], self._pools[index]
        size = 2 * _BATCH_STATES // frames
        fresh = [self._example(frames) for _ in range(size // _USES_OF_A_SCENE)]
        pool.extend(fresh)
        return fresh + [pool[at] for at in rng.integers(len(pool), size=size - len(fresh))]


def _encode(head: CtcHead, encoder: SpeechEncoder, corpus: Corpus) -> list[Tensor]:
    return map_with_progress(lambda clip: packed_features(encoder, head, clip), list(corpus.clips()), "Encoding")


def _bootstrap(head: CtcHead, encoder: SpeechEncoder, corpus: Corpus, data: SpeechData) -> Teaching:
    """Scenes are cut at words, so a first head learns from whole clean clips where the words are."""
    rng, shares = np.random.default_rng(0), corpus.shares(data.weights, transcribed_only=True)
    clips, lengths = list(corpus.clips()), np.diff(corpus.bounds)
    sample = torch.cat([encoder_features(encoder, clips[at]) for at in rng.choice(len(clips), 200, p=shares)])
    head.mean, head.deviation = sample.mean(0)[:ENCODER_FEATURES], sample.std(0)[:ENCODER_FEATURES]
    packed = _encode(head, encoder, corpus)

    def next_loss() -> Tensor:
        length = lengths[rng.choice(len(clips), p=shares)]
        alike = shares * (np.abs(lengths - length) <= 0.15 * length)
        chosen = rng.choice(len(clips), max(2 * _BATCH_STATES // length, 1), p=alike / alike.sum())
        return ctc_loss(head, [(packed[at], torch.tensor(corpus.phonemes(at), dtype=torch.long)) for at in chosen])

    first = fit(head, next_loss, _BOOTSTRAP_STEPS, 2e-3, data.work / "bootstrap.pt", "First head", with_muon=True)
    return teach(first, corpus, packed)


def load_teaching(data: SpeechData) -> Teaching:
    def make() -> Teaching:
        encoder, corpus = SpeechEncoder(fetch(whisper_source("base")), threads=1), data.corpus()
        if not data.aligner:
            return _bootstrap(CtcHead(), encoder, corpus, data)
        head = load_original(CtcHead(), data.aligner)
        return teach(head, corpus, _encode(head, encoder, corpus))

    return stage(data.work / "teaching", Teaching, make)


def train_head(data: SpeechData, steps: int) -> CtcHead:
    corpus, teaching, head = data.corpus(), load_teaching(data), CtcHead()
    if data.aligner:
        load_original(head, data.aligner)
    else:
        head.load_state_dict(torch.load(data.work / "bootstrap.pt")["average"])
    shares = corpus.shares(data.weights, transcribed_only=True)
    maker = SceneMaker(corpus, teaching.labels, shares, data.noise_mel(), seed=steps)
    pool = ScenePool(maker, SpeechEncoder(fetch(whisper_source("base"))), head)
    checkpoint = data.work / "head.pt"
    return fit(head, lambda: ctc_loss(head, pool.batch()), steps, 1.5e-3, checkpoint, "CTC head", with_muon=True)
