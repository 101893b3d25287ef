"""Chooses yes/no questions that tell two sides apart, such as emergencies from all else."""

import numpy as np

from engine.arrays import Floats, largest
from engine.audience import Mask
from engine.facts import Facts
from engine.information import entropy
from engine.kb import KnowledgeBase
from engine.screen import Item, Purpose, Screen

_SHORTLIST = 30
_TINY = 1e-12


def most_telling(weights: Floats, side: Mask, chances: Floats, count: int) -> list[int]:
    """The rows of `chances` that together leave the least doubt whether the true state is on this `side`."""

    def doubt(outcomes: Floats, chances: Floats) -> Floats:
        total = np.zeros(len(chances))
        for answer in (chances, 1 - chances):
            either = answer @ outcomes.T + _TINY
            total += (either * entropy(answer @ (outcomes * side).T / either)).sum(axis=1)
        return total

    outcomes = weights[None, :]
    rows, chosen = largest(-doubt(outcomes, chances), _SHORTLIST).tolist(), list[int]()
    while rows and len(chosen) < count:
        chosen.append(rows.pop(int(doubt(outcomes, chances[rows]).argmin())))
        outcomes = np.vstack([outcomes * chances[chosen[-1]], outcomes * (1 - chances[chosen[-1]])])
    return chosen


def open_questions(kb: KnowledgeBase, facts: Facts, unasked: Mask) -> Mask:
    """A detail waits for its parent, and "no" to an area spares the questions in it."""
    network = kb.network
    ready = kb.audience.stands_alone | network.mask(facts.yes)[network.parent]
    return unasked & ready & ~network.mask(facts.no)[network.area]


def checklist(kb: KnowledgeBase, names: list[str], purpose: Purpose, remaining: int) -> Screen:
    # A detail and its parent on one list could be answered against each other, and so could a symptom and its area.
    names = [name for name in names if kb.network.areas.of.get(name) not in names]
    names = [name for name in names if not any(name in kb.descendants[other] for other in names)]
    items = tuple(Item(kb.findings[name]) for name in sorted(names, key=kb.network.row.__getitem__))
    return Screen(items, purpose, remaining=remaining)
