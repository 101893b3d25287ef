"""Each level's expected loss, and the probabilities at which another level would cost least."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.assess import Assessment
from engine.facts import Facts
from engine.inference import Posterior
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, Level
from engine.urgency import expected_losses, needs, state_levels

_PRECISION = 1e-7


@dataclass(frozen=True)
class Flip:
    """As a condition's probability rises past this, the level with least loss goes from `below` to `above`."""

    probability: float
    below: Level
    above: Level


@dataclass(frozen=True)
class Stakes:
    kb: KnowledgeBase
    facts: Facts
    posterior: Posterior
    ranks: Ints

    @classmethod
    def of(cls, kb: KnowledgeBase, assessment: Assessment) -> Self:
        facts, posterior = assessment.facts, assessment.posterior
        assert posterior is not None, "there is no differential to weigh"
        return cls(kb, facts, posterior, state_levels(kb, facts, posterior))

    @property
    def need(self) -> Floats:
        """The chance that each level is needed."""
        return needs(self.kb, self.facts, self.posterior, self.ranks)

    @property
    def losses(self) -> Floats:
        return expected_losses(self.kb, self.need)

    @property
    def cheapest(self) -> Level:
        return LEVELS[int(self.losses.argmin())]

    def supposing(self, hypothesis: str, probability: float) -> Self:
        """With one condition at another probability, and the rest in their present proportions."""
        posterior, column = self.posterior, self.kb.column[hypothesis]
        holds = (posterior.first == column) | (posterior.second == column)
        floored = np.maximum(posterior.probability, 1e-300)
        if holds.all():
            return self
        scale = np.where(holds, probability / floored[holds].sum(), (1 - probability) / floored[~holds].sum())
        return replace(self, posterior=replace(posterior, probability=floored * scale))

    def flips(self, hypothesis: str) -> list[Flip]:
        """Each level is cheapest over one unbroken range, so halving finds every change."""

        def between(low: float, below: Level, high: float, above: Level) -> list[Flip]:
            middle = (low + high) / 2
            if below == above:
                return []
            if high - low < _PRECISION:
                return [Flip(middle, below, above)]
            level = self.supposing(hypothesis, middle).cheapest
            return between(low, below, middle, level) + between(middle, level, high, above)

        return between(0, self.supposing(hypothesis, 0).cheapest, 1, self.supposing(hypothesis, 1).cheapest)
