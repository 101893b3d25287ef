"""How a knowledge base does on cases that it did not learn from."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.assess import assess
from engine.kb import KnowledgeBase
from engine.learning.counts import Example
from engine.levels import Level

# One case in this many is held out.
HELD_OUT_ONE_IN = 3
# So that one mislabelled case cannot outweigh all the others.
_LEAST_PROBABILITY = 1e-6


@dataclass(frozen=True, slots=True)
class Outcome:
    """`rank` is the confirmed condition's place in the differential, and `level` the advice."""

    loss: float
    rank: int | None
    level: Level | None


def split(examples: Iterable[Example]) -> tuple[list[Example], list[Example]]:
    """The cases to learn from, and those held out.

    A case's content picks its side. So its copies go with it, and it stays held out as more cases come.
    """
    sides: tuple[list[Example], list[Example]] = [], []
    for example in examples:
        case = example.case
        content = repr((case.age, case.sex, sorted(f"{a.finding}={a.value}" for a in case.answers)))
        sides[int.from_bytes(hashlib.sha256(content.encode()).digest()) % HELD_OUT_ONE_IN == 0].append(example)
    return sides


def outcome(kb: KnowledgeBase, example: Example) -> Outcome:
    """From the recorded answers alone: what was not asked stays unknown."""
    result = assess(kb, example.case, ask=False)
    probability = result.posterior.marginal[kb.column[example.condition]] if result.posterior else 0
    ranked = [candidate.record.id for candidate in result.differential]
    return Outcome(
        loss=-math.log(max(probability, _LEAST_PROBABILITY)),
        rank=ranked.index(example.condition) + 1 if example.condition in ranked else None,
        level=result.urgency.level if result.urgency else None,
    )


def log_loss(outcomes: Sequence[Outcome]) -> float:
    """The mean surprise at the confirmed condition, in nats."""
    return fmean(result.loss for result in outcomes)
