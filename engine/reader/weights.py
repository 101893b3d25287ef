"""The learned pass's tables: `language/learned.yaml`, and how well findings go together in the knowledge base."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Ints, Lines
from engine.kb import KnowledgeBase
from engine.schema import Frozen

# Any finding turns up this often in the story of any condition.
_STRAY = 0.003


class Learned(Frozen):
    """`clues` alternates a clue and its weight. `examples` counts the sentences that told of the finding."""

    bias: float
    examples: int
    clues: str


class LearnedFile(Frozen):
    """`judge` weighs the grounds for a proposal. `needed` is the chance at which each kind of proposal is read."""

    needed: dict[str, float]
    judge: dict[str, float]
    findings: dict[str, Learned]


@dataclass(frozen=True)
class Weights:
    """Everything is indexed by the network's rows. `frequency` has a column for each hypothesis."""

    needed: dict[str, float]
    judge: dict[str, float]
    bias: Floats
    examples: Floats
    clue_number: dict[str, int]
    by_clue: Lines
    frequency: NDArray[np.float32]

    @classmethod
    def of(cls, kb: KnowledgeBase, file: LearnedFile) -> Self | None:
        """None for a knowledge base that lacks most of the findings, since the weights were fitted to another."""
        network = kb.as_written().network
        known = {kb.renamed_findings.get(name, name): learned for name, learned in file.findings.items()}
        known = {name: learned for name, learned in known.items() if name in network.row}
        if 2 * len(known) <= len(file.findings):
            return None
        bias, examples = np.full(len(network.row), -np.inf), np.zeros(len(network.row))
        clue_number: dict[str, int] = {}
        clues: list[int] = []
        rows: list[int] = []
        weights: list[float] = []
        for name, learned in known.items():
            row, parts = network.row[name], learned.clues.split()
            bias[row], examples[row] = learned.bias, learned.examples
            clues += [clue_number.setdefault(clue, len(clue_number)) for clue in parts[::2]]
            weights += map(float, parts[1::2])
            rows += [row] * (len(parts) // 2)
        return cls(
            file.needed,
            file.judge,
            bias,
            examples,
            clue_number,
            Lines.of(np.array(clues), np.array(rows), np.array(weights), len(clue_number)),
            (network.overall() + _STRAY).astype(np.float32),
        )

    def scores(self, clues: Iterable[str]) -> Floats:
        """What these clues add to each finding's log odds."""
        entries = self.by_clue.on(self._numbers(clues))[1]
        return np.asarray(np.bincount(self.by_clue.across[entries], self.by_clue.values[entries], len(self.bias)))

    def each(self, clues: list[str], row: int) -> dict[str, float]:
        """What each clue adds to one finding's log odds."""
        known = [clue for clue in clues if clue in self.clue_number]
        counts, entries = self.by_clue.on(self._numbers(known))
        own = self.by_clue.across[entries] == row
        places, weights = np.arange(len(known)).repeat(counts)[own], self.by_clue.values[entries[own]]
        return {known[place]: float(weight) for place, weight in zip(places, weights, strict=True)}

    def _numbers(self, clues: Iterable[str]) -> Ints:
        return np.array([self.clue_number[clue] for clue in clues if clue in self.clue_number], dtype=np.intp)
