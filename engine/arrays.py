"""Array types, and the one sparse structure that the network needs."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


@dataclass(frozen=True)
class Lines:
    """Finds the entries of a sparse table that lie on given rows (or columns), in time linear in their number."""

    starts: Ints
    entries: Ints

    @classmethod
    def of(cls, line_of_entry: Ints, count: int) -> Self:
        entries = np.argsort(line_of_entry, kind="stable")
        return cls(np.searchsorted(line_of_entry[entries], np.arange(count + 1)), entries)

    def on(self, lines: Ints) -> tuple[Ints, Ints]:
        """For each entry on these lines: its line's place in `lines`, and the entry's number."""
        starts = self.starts[lines]
        counts = self.starts[lines + 1] - starts
        place = np.arange(len(lines)).repeat(counts)
        return place, self.entries[np.arange(len(place)) + (starts + counts - counts.cumsum())[place]]


def largest(values: Floats, count: int) -> Ints:
    """The places of the largest values, largest first. Ties keep their order."""
    if len(values) <= 4 * count:
        return np.argsort(-values, kind="stable")[:count]
    places = np.flatnonzero(values >= np.partition(values, -count)[-count])
    return places[np.argsort(-values[places], kind="stable")[:count]]
