import numpy as np
import pytest
import torch
from helpers import scene

from wakeful.models.frontend.features import mel_power
from wakeful.models.store.session import open_session
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.wake.ranker_candidates import gather_features
from wakeful.train.data.wake.ranker_trials import BusyRooms
from wakeful.train.export.graphs import ranker_graph
from wakeful.train.recipes.ranker import fit_ranker

TALK = ["The service charges vary from year to year.", "Our harvest is over, and the barn is being painted."]
PHRASES = [
    f"{start}{end}"
    for start in ("har", "ser", "char", "var", "bar", "jar")
    for end in ("vis", "nab", "jez", "vin", "ry")
]


def corpus_of(texts):
    return Corpus.of([mel_power(scene(text)) for text in texts], ["test"] * len(texts), texts)


def test_the_recipe_learns_to_rank_calls_above_chance_fits(registry, tmp_path):
    speech = corpus_of(TALK)
    rooms = BusyRooms(speech, speech.mel, seed=0)
    calls, chance_fits = (
        torch.tensor(gather_features(trials, registry.verifier).rows)
        for trials in (rooms.calls(corpus_of(["Jarvis", "Barnaby"]), 20), rooms.talk(PHRASES, 0.01, {}))
    )
    assert 30 < len(calls) <= 40 < len(chance_fits)
    network = fit_ranker([calls[:-10]], chance_fits[:-30], 150, tmp_path / "ranker.pt")
    held_out = torch.cat([calls[-10:], chance_fits[-30:]])
    (priorities,) = open_session(ranker_graph(network)).run(None, {"features": held_out.numpy()})
    assert priorities[:, 0] == pytest.approx(network(held_out).detach().numpy(), abs=1e-3)
    assert np.median(priorities[:10]) > np.percentile(priorities[10:], 90)
