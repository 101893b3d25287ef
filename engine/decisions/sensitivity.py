"""One-way sensitivity analysis, with exact flip points.

Each path's share of the expected utility is a straight line in any one number. Chance nodes add such lines and
choices take their upper edge, so two folds, one at each end of the range, give every curve exactly.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from engine.arrays import Floats
from engine.decisions.schema import REST, SCALE, DecisionAid
from engine.decisions.tree import TOLERANCE, Folded, Inputs, branch_chances, fold

# The corners of a line made of straight pieces: where they are, and the values there.
Curve = tuple[Floats, Floats]


@dataclass(frozen=True)
class Flip:
    """`below` and `above` are the places of the options that are best on each side."""

    at: float
    below: int
    above: int


@dataclass(frozen=True)
class Sensitivity:
    """The expected utility of each first option, as one number runs from 0 to `limit`."""

    name: str
    now: float
    limit: float
    curves: tuple[Curve, ...]
    flips: tuple[Flip, ...]


def limit(aid: DecisionAid, inputs: Inputs, name: str) -> float:
    """The most that a number can be. A chance can grow only by what the `rest` branches hold."""
    if name not in aid.chances:
        return 1.0 if name in aid.states else SCALE
    most = 1.0
    for node in aid.nodes.values():
        uses = np.array([sum(branch.p_in(state) == name for branch in node.chance) for state in aid.state_ids])
        if uses.any():
            rest = branch_chances(aid, node, inputs.numbers)[[branch.p for branch in node.chance].index(REST)]
            most = min(most, inputs.numbers[name] + float((rest[uses > 0] / uses[uses > 0]).min()))
    return most


def one_way(aid: DecisionAid, inputs: Inputs, name: str) -> Sensitivity:
    """Varies a named utility, chance or toll, or a state's chance."""
    ends = np.array([0, limit(aid, inputs, name)])
    low, high = (fold(aid, inputs.with_value(aid, name, end)) for end in ends.tolist())

    def curve(low: Folded, high: Folded, reach: Floats, paid: Floats) -> Curve:
        if low.p is not None and high.p is not None:
            reach = reach * (low.p, high.p)
        if low.kind == "outcome":
            return ends, reach * (np.array([low.value, high.value]) - paid)
        paid = np.add(paid, (low.toll, high.toll))
        parts = [curve(*pair, reach, paid) for pair in zip(low.branches, high.branches, strict=True)]
        return reduce(_upper if low.kind == "choice" else _sum, parts)

    curves = tuple(curve(*pair, np.ones(2), np.zeros(2)) for pair in zip(low.branches, high.branches, strict=True))
    return Sensitivity(name, inputs.value(aid, name), float(ends[1]), curves, _flips(curves))


def _aligned(first: Curve, second: Curve) -> tuple[Floats, Floats, Floats]:
    if first[0] is second[0]:
        return first[0], first[1], second[1]
    xs = np.union1d(first[0], second[0])
    return xs, np.interp(xs, *first), np.interp(xs, *second)


def _sum(first: Curve, second: Curve) -> Curve:
    xs, one, other = _aligned(first, second)
    return xs, one + other


def _upper(first: Curve, second: Curve) -> Curve:
    xs, one, other = _aligned(first, second)
    lead = one - other
    crossed = np.flatnonzero(lead[:-1] * lead[1:] < 0)
    if not len(crossed):
        return xs, np.maximum(one, other)
    xs = np.union1d(xs, xs[crossed] + np.diff(xs)[crossed] * lead[crossed] / -np.diff(lead)[crossed])
    return xs, np.maximum(np.interp(xs, *first), np.interp(xs, *second))


def _flips(curves: tuple[Curve, ...]) -> tuple[Flip, ...]:
    corners = reduce(_upper, curves)[0]
    starts, ends = corners[:-1], corners[1:]
    wide = ends - starts > TOLERANCE
    values = np.array([np.interp((starts + ends)[wide] / 2, *curve) for curve in curves])
    leaders = (values >= values.max(axis=0) - TOLERANCE).argmax(axis=0).tolist()
    pieces = pairwise(zip(starts[wide].tolist(), leaders, strict=True))
    return tuple(Flip(at, below, above) for (_, below), (at, above) in pieces if below != above)
