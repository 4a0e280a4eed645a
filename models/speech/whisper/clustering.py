"""k-means, which the converter runs once for each Whisper model. A library for it would double the install."""

import numpy as np

from wakeful.models.arrays import Floats

_MOST_ROUNDS = 300


def _squared_distances(points: Floats, centres: Floats) -> Floats:
    squares = (points**2).sum(axis=1)[:, None] - 2 * points @ centres.T + (centres**2).sum(axis=1)
    return np.asarray(np.maximum(squares, 0))


def _first_centres(points: Floats, count: int) -> Floats:
    """Greedy k-means++: each is the best of a few points, which are drawn by their distance from those before."""
    rng = np.random.RandomState(0)
    chosen = [int(rng.uniform() * len(points))]
    nearest = _squared_distances(points, points[chosen])[:, 0]
    while len(chosen) < count:
        drawn = np.searchsorted(np.cumsum(nearest), rng.uniform(size=2 + int(np.log(count))) * nearest.sum())
        outcomes = np.minimum(nearest[:, None], _squared_distances(points, points[drawn]))
        best = outcomes.sum(axis=0).argmin()
        chosen.append(int(drawn[best]))
        nearest = outcomes[:, best]
    return points[chosen]


def typical_members(points: Floats, clusters: int) -> list[int]:
    """For each row of `points`, the row that lies nearest to the centre of its cluster."""
    points = points.astype(np.float64) - points.mean(axis=0)
    centres = _first_centres(points, clusters)
    for _ in range(_MOST_ROUNDS):
        distances = _squared_distances(points, centres)
        labels, earlier = distances.argmin(axis=1), centres.copy()
        for label in np.unique(labels):
            centres[label] = points[labels == label].mean(axis=0)
        if np.array_equal(centres, earlier):
            break
    return [*map(int, distances.argmin(axis=0)[labels])]
