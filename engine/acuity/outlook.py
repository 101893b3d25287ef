"""What the posterior says of risk and resources, for someone who has come to an emergency department."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.acuity.schema import Outlook
from engine.arrays import largest
from engine.facts import Facts
from engine.inference import infer
from engine.kb import KnowledgeBase
from engine.levels import LEVELS
from engine.schema import Hypothesis, Resource
from engine.urgency import state_levels

# The rest hold too little of the posterior to move a share.
_CONSIDERED = 60


@dataclass(frozen=True)
class Causes:
    """The likely causes, likeliest first, each with its share. `grave` are those that cannot wait."""

    shares: tuple[tuple[Hypothesis, float], ...]
    grave: tuple[tuple[Hypothesis, float], ...]

    @classmethod
    def of(cls, kb: KnowledgeBase, rules: Outlook, facts: Facts) -> Self:
        """Denials are left out: a run of "no" at the desk must not talk a high-risk story down."""
        posterior = infer(kb, replace(facts, no=frozenset()))
        ranks = state_levels(kb, facts, posterior)[: kb.network.size]
        weights = posterior.marginal * np.array([rules.attendance[level] for level in LEVELS])[ranks]
        columns = largest(weights, _CONSIDERED)
        shares = (weights[columns] / weights[columns].sum()).tolist()
        causes = tuple(zip((kb.records[column] for column in columns.tolist()), shares, strict=True))
        return cls(causes, tuple(cause for cause in causes if rules.cannot_wait(cause[0])))

    @property
    def risk(self) -> float:
        return sum(share for _, share in self.grave)

    def resources(self, least: float) -> list[Resource]:
        """The likeliest kinds: as many as causes that hold `least` of the posterior would take."""
        chances: dict[Resource, float] = {}
        for record, share in self.shares:
            for kind in record.resources:
                chances[kind] = chances.get(kind, 0) + share
        return [
            kind
            for count, kind in enumerate(sorted(chances, key=chances.__getitem__, reverse=True), 1)
            if sum(share for record, share in self.shares if len(record.resources) >= count) >= least
        ]
