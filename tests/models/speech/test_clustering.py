import numpy as np
from sklearn.cluster import KMeans

from wakeful.models.speech.whisper.clustering import typical_members


def test_it_chooses_as_scikit_learn_does_with_which_the_calibration_was_fitted():
    rng = np.random.default_rng(0)
    points = rng.normal(0, 3, (12, 20))[rng.integers(12, size=400)] + rng.normal(size=(400, 20))
    distances = KMeans(10, n_init=1, random_state=0).fit_transform(points)
    assert typical_members(points, 10) == distances.argmin(axis=0)[distances.argmin(axis=1)].tolist()
