"""The standard gamble: an outcome is worth the gamble, between the best and the worst, that feels equal to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, Self

from engine.decisions.schema import DecisionAid, Outcome

# Risks of the worst outcome, in 1,000. They are round, and close together where most answers fall.
RISKS = (0, 1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 180, 200, 250, 300, 350, 400, 450, 500, 550, 600,
         650, 700, 750, 800, 850, 900, 950, 1000)  # fmt: skip

Reply = Literal["gamble", "certain", "equal"]


@dataclass(frozen=True)
class Bracket:
    """The places in `RISKS` of the highest risk taken and the lowest refused. Each reply halves the gap."""

    taken: int = 0
    refused: int = len(RISKS) - 1

    @classmethod
    def after(cls, replies: Iterable[Reply]) -> Self:
        bracket = cls()
        for reply in replies:
            if not bracket.settled:
                offered = (bracket.taken + bracket.refused) // 2
                taken = bracket.taken if reply == "certain" else offered
                bracket = cls(taken, bracket.refused if reply == "gamble" else offered)
        return bracket

    @property
    def settled(self) -> bool:
        return self.refused - self.taken <= 1

    @property
    def risk(self) -> float:
        """In 1,000: the risk to offer next or, once settled, the one that feels equal."""
        if self.settled:
            return (RISKS[self.taken] + RISKS[self.refused]) / 2
        return RISKS[(self.taken + self.refused) // 2]


def anchors(aid: DecisionAid) -> tuple[Outcome, Outcome]:
    """The best and the worst outcomes, which fix the scale."""
    ranked = sorted(aid.outcomes.values(), key=lambda outcome: outcome.utility)
    return ranked[-1], ranked[0]


def to_value(aid: DecisionAid) -> list[str]:
    """The outcomes that a person is asked about."""
    best, worst = anchors(aid)
    return [name for name, o in aid.outcomes.items() if o.imagine and worst.utility < o.utility < best.utility]


def reversal(aid: DecisionAid, numbers: Mapping[str, float]) -> tuple[Outcome, Outcome] | None:
    """An outcome that these numbers put above one that the aid ranks higher, and that one. It may be a slip."""
    for (name, outcome), (other_name, other) in permutations(aid.outcomes.items(), 2):
        if outcome.utility < other.utility and numbers[name] > numbers[other_name]:
            return outcome, other
    return None


def utility(aid: DecisionAid, risk: float) -> float:
    """Of an outcome that feels equal to a gamble with this risk in 1,000."""
    best, worst = anchors(aid)
    return best.utility - (best.utility - worst.utility) * risk / 1000
