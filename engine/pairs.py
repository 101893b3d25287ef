"""Chooses which pairs of hypotheses are worth weighing, since there are too many to weigh them all."""

import numpy as np

from engine.arrays import Floats, Ints, largest

_ANCHORS = 3
_PARTNERS = 30
# A pair must explain the "yes" answers better than either member does alone, by this many nats.
_LEAST_GAIN = 2


def likely_pairs(scores: Floats, explained: Floats, cost: Floats) -> tuple[Ints, Ints]:
    """Pairs the leaders with their best partners, and then the best of those partners with theirs.

    Two complaints each have their own differential, and the second round finds the rivals of the leaders.
    `explained` has a row of log likelihood ratios for each "yes". `cost` is the log prior and the weight of the "no"s.
    """
    size, alone = len(scores), explained.sum(axis=0)
    codes = []
    anchors, promise = largest(scores, _ANCHORS), np.full(size, -np.inf)
    for _ in range(2):
        for anchor in anchors.tolist():
            together = np.maximum(explained, explained[:, anchor, None]).sum(axis=0)
            partners = np.flatnonzero(together > np.maximum(alone, alone[anchor]) + _LEAST_GAIN)
            worth = (together + cost)[partners]
            best = largest(worth, _PARTNERS)
            partners = partners[best]
            promise[partners] = np.maximum(promise[partners], worth[best] + cost[anchor])
            codes.append(np.minimum(partners, anchor) * size + np.maximum(partners, anchor))
        promise[anchors] = -np.inf
        found = np.flatnonzero(np.isfinite(promise))
        anchors = found[largest(promise[found], _ANCHORS)]
    return np.divmod(np.unique(np.concatenate(codes)), size)
