"""Adapts the shipped CTC head to a user's own recordings."""

import copy

import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor

from wakeful.errors import InputError
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.store.cache import fetch
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.sound.scenes import SceneMaker
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead
from wakeful.train.recipes.loop import blended, fit
from wakeful.train.recipes.speech import ScenePool, SpeechData, ctc_loss
from wakeful.train.recipes.teacher import encoder_features, packed_features, teach

_FEWEST_CLIPS, _CHECKED_EVERY = 10, 5
_RATE = 3e-4
_KEPT_SHARE = 0.4  # of the shipped weights, so that other voices and words are not forgotten


@torch.no_grad()
def _sound_error_rate(head: CtcHead, encoder: SpeechEncoder, corpus: Corpus) -> float:
    errors = 0
    for index, mel in enumerate(corpus.clips()):
        log_probs: Floats = head(head.standardize(encoder_features(encoder, mel))[None])[0].numpy()
        errors += Levenshtein.distance(greedy(log_probs).phonemes.tolist(), corpus.phonemes(index))
    return errors / sum(len(corpus.phonemes(index)) for index in range(len(corpus)))


def adapt_head(data: SpeechData, steps: int) -> tuple[CtcHead, str]:
    """The head, and a report on the clips that were kept out of training."""
    whole = data.corpus()
    clips = [(mel, str(text)) for mel, text in zip(whole.clips(), whole.texts, strict=True) if text]
    if len(clips) < _FEWEST_CLIPS:
        raise InputError(f"Adapting needs {_FEWEST_CLIPS} or more recordings under 29 s, with their words. Add some.")
    learned, checked = (
        Corpus.of([mel for mel, _ in some], [""] * len(some), [text for _, text in some])
        for some in ([clip for at, clip in enumerate(clips) if at % _CHECKED_EVERY], clips[::_CHECKED_EVERY])
    )
    shipped, encoder = (load_original(CtcHead(), weights.CTC_HEAD), SpeechEncoder(fetch(whisper_source("base"))))
    labels = teach(shipped, learned, [packed_features(encoder, shipped, mel) for mel in learned.clips()]).labels
    head = copy.deepcopy(shipped)
    pool = ScenePool(SceneMaker(learned, labels, learned.shares({}), data.noise_mel(), seed=0), encoder, head)

    def next_loss() -> Tensor:
        return ctc_loss(head, pool.batch())

    adapted = fit(head, next_loss, steps, _RATE, data.work / "adapted.pt", "Adapting")
    adapted = blended(adapted, shipped, _KEPT_SHARE)
    before, after = (_sound_error_rate(one, encoder, checked) for one in (shipped, adapted))
    advice = "" if after < before else " That is no gain: record more, or keep the shipped head."
    rates = f"{before:.1%} before, {after:.1%} after"
    return adapted, f"Sounds misheard in {len(checked)} clips kept out of training: {rates}.{advice}"
