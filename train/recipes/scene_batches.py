"""Training examples for a CTC head that also hears loudness, made from scenes as they are drawn."""

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch.nn import functional

from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL
from wakeful.models.speech.whisper.loudness import LOUDNESS_FEATURES
from wakeful.models.store.cache import fetch
from wakeful.train.data.speech.room_scenes import RoomScene
from wakeful.train.networks.speech import CtcHead
from wakeful.train.recipes.speech import Example
from wakeful.train.recipes.teacher import packed_features

_BATCH_STATES = 4500
_FRESH_SCENES, _USES_OF_A_SCENE = 80, 3  # encoding a scene costs as much as training on it three times
_KEPT_SCENES = 14_000  # 3 GB


def with_loudness(plain: CtcHead) -> CtcHead:
    """A head that takes the loudness too, and as yet ignores it."""
    head, state = CtcHead(hears_loudness=True), plain.state_dict()
    for name, filling in (("mean", 0), ("deviation", 1), ("stem.weight", 0)):
        state[name] = functional.pad(state[name], (0, LOUDNESS_FEATURES), value=filling)
    head.load_state_dict(state)
    return head


def scene_batches(scene: Callable[[], RoomScene], rng: np.random.Generator, head: CtcHead) -> Iterator[list[Example]]:
    """New scenes among earlier ones. The scenes of a batch are of like length, so that little of it is padding."""
    encoder, kept = SpeechEncoder(fetch(whisper_source(HEAD_MODEL))), deque[Example](maxlen=_KEPT_SCENES)
    while True:
        scenes = (scene() for _ in range(_FRESH_SCENES))
        fresh = [(packed_features(encoder, head, one.heard), torch.tensor(one.phonemes)) for one in scenes]
        kept.extend(fresh)
        # Favouring the later ones evens out the uses: the first scenes have the longest time to be drawn.
        earlier = (len(kept) * rng.random((_USES_OF_A_SCENE - 1) * _FRESH_SCENES) ** 0.4).astype(int)
        batches: list[list[Example]] = [[]]
        for example in sorted([*fresh, *(kept[at] for at in earlier)], key=lambda one: -len(one[0])):
            if batches[-1] and len(batches[-1]) * len(batches[-1][0][0]) >= _BATCH_STATES:
                batches.append([])
            batches[-1].append(example)
        yield from (batches[at] for at in rng.permutation(len(batches)))
