"""Estimates with their 95% intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

_Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    """`of` is how many cases it rests on. A share also has its `count`."""

    value: float | None = None
    of: int = 0
    low: float | None = None
    high: float | None = None
    count: int | None = None


def share(count: int, of: int) -> Estimate:
    """With Wilson's interval, which stays honest at 0% and 100%."""
    if not of:
        return Estimate()
    centre = (count + _Z**2 / 2) / (of + _Z**2)
    half = _Z * math.sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    return Estimate(count / of, of, centre - half if count else 0.0, centre + half if count < of else 1.0, count)


def mean(counts: Counter[int]) -> Estimate:
    """With the normal interval, kept within the values seen."""
    of = counts.total()
    if of < 2:
        return Estimate(next(iter(counts), None), of)
    value = sum(x * times for x, times in counts.items()) / of
    half = _Z * math.sqrt(sum((x - value) ** 2 * times for x, times in counts.items()) / (of - 1) / of)
    return Estimate(value, of, max(value - half, min(counts)), min(value + half, max(counts)))


def quantile(counts: Counter[int], fraction: float) -> Estimate:
    """The value at that place in order, or midway between two. The interval is a pair of order statistics.

    It is left out where there are too few cases to reach that far.
    """
    of = counts.total()
    if not of:
        return Estimate()
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))

    def at(place: int) -> int:
        return next(value for value, upto in zip(values, reached, strict=True) if upto >= place)

    place, half = round(of * fraction, 9), _Z * math.sqrt(of * fraction * (1 - fraction))
    value = (at(math.ceil(place)) + at(math.floor(place) + 1)) / 2
    low, high = math.floor(place - half), math.ceil(place + half + 1)
    return Estimate(value, of, at(low), at(high)) if low >= 1 and high <= of else Estimate(value, of)
