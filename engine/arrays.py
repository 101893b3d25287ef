"""Array types, and the one sparse structure that the network needs."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


@dataclass(frozen=True)
class Lines:
    """A sparse table's entries, row after row (or column after column), so that a few lines are quick to fetch.

    `across` is each entry's place along its line.
    """

    starts: Ints
    across: Ints
    values: Floats

    @classmethod
    def of(cls, line: Ints, across: Ints, values: Floats, count: int) -> Self:
        order = np.argsort(line, kind="stable")
        return cls(np.searchsorted(line[order], np.arange(count + 1)), across[order], values[order])

    def on(self, lines: Ints) -> tuple[Ints, Ints]:
        """How many entries each of these lines has, and the entries' numbers."""
        starts = self.starts[lines]
        counts = self.starts[lines + 1] - starts
        return counts, np.arange(counts.sum()) + (starts + counts - counts.cumsum()).repeat(counts)


def largest(values: Floats, count: int) -> Ints:
    """The places of the largest values, largest first. Ties keep their order."""
    if len(values) <= 4 * count:
        return (-values).argsort(kind="stable")[:count]
    places: Ints = (values >= np.partition(values, -count)[-count]).nonzero()[0]
    return places[(-values[places]).argsort(kind="stable")[:count]]
