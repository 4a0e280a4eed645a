"""Trains the request head: the CTC head, taught further to hear only the nearest talker, across a room.

A scene is one or two utterances, most often heard through one of 150 simulated rooms. A television or a song plays in
over half of the scenes, 6 to 24 dB below the talker, and only the talker's words are the target. The songs are speech
that a vocoder holds on notes, over the noise files whose names start with `music-`. Training takes up to 25 minutes on
one core, and about 6 GB of memory.
"""

import copy
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch.nn import functional

from wakeful.models import weights
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL
from wakeful.models.speech.whisper.loudness import LOUDNESS_FEATURES
from wakeful.models.store.cache import fetch
from wakeful.train.data.manifest import list_clips
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.room_bank import Backgrounds, Responses
from wakeful.train.data.speech.room_scenes import RoomScene, RoomSceneMaker
from wakeful.train.data.speech.utterances import Utterances, UtteranceSource
from wakeful.train.data.workspace import stage
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead
from wakeful.train.recipes.loop import blended, fit
from wakeful.train.recipes.speech import Example, SpeechData, ctc_loss
from wakeful.train.recipes.teacher import packed_features

_ROOMS, _TELEVISION_HOURS = 150, 3.0
_BATCH_STATES, _RATE = 4500, 8e-4
_FRESH_SCENES, _USES_OF_A_SCENE = 80, 3  # encoding a scene costs as much as training on it three times
_KEPT_SCENES = 14_000  # 3 GB
_HIGH_VOICE_SHARE = 0.07
_KEPT_SHARE = 0.25  # of the first weights, which know synthesized speech and its many rare words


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


def _scene_maker(data: SpeechData, seed: int) -> RoomSceneMaker:
    speech = stage(data.work / "speech-samples", Recordings, lambda: Recordings.read(data.clips(), "speech"))
    utterances = stage(data.work / "utterances", Utterances, lambda: Utterances.cut(speech))
    responses = stage(data.work / "responses", Responses, lambda: Responses.simulate(_ROOMS))

    def play() -> Backgrounds:
        rng, noise = np.random.default_rng(2), Recordings.read(list_clips(*data.noise), "noise")
        return Backgrounds.play(speech, data.weights, noise, responses, _TELEVISION_HOURS, rng)

    rng = np.random.default_rng(seed)
    source = UtteranceSource(speech, utterances, data.weights, rng)
    return RoomSceneMaker(
        source, responses, stage(data.work / "backgrounds", Backgrounds, play), _HIGH_VOICE_SHARE, rng
    )


def train_request_head(data: SpeechData, steps: int) -> CtcHead:
    head = with_loudness(load_original(CtcHead(), data.aligner or weights.CTC_HEAD))
    checkpoint = data.work / "request-head.pt"
    # A run that goes on from a checkpoint must not draw its first scenes again.
    seed = torch.load(checkpoint)["step"] if checkpoint.exists() else 0
    maker = _scene_maker(data, seed)
    batches = scene_batches(maker.scene, maker.rng, head)
    first = copy.deepcopy(head)
    trained = fit(head, lambda: ctc_loss(head, next(batches)), steps, _RATE, checkpoint, "Request head", with_muon=True)
    return blended(trained, first, _KEPT_SHARE)
