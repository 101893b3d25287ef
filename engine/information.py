"""What each question is expected to tell, in bits."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints, largest
from engine.audience import Mask
from engine.inference import Posterior
from engine.kb import KnowledgeBase
from engine.levels import LEVELS
from engine.network import together
from engine.screen import MAX_ITEMS

# Questions are judged on this many states; the rest of the probability stands as the background.
CONTENDERS = 100
_TINY = 1e-12
_BITS_A_NAT = 1 / math.log(2)


def entropy(chance: Floats) -> Floats:
    """Of a yes/no answer."""
    # In place and in nats: numpy's natural logarithm uses vector instructions on more processors than its log2 does.
    other = 1 - chance
    yes, no = chance + _TINY, np.maximum(other, _TINY)
    np.log(yes, out=yes)
    np.log(no, out=no)
    yes *= chance
    no *= other
    yes += no
    yes *= -_BITS_A_NAT
    return yes


def gains(weights: Floats, chances: Floats) -> Floats:
    """The information in each yes/no question (a row of `chances`) about the state: H(T p) - H(T) p."""
    return entropy(chances @ weights) - entropy(chances) @ weights


def choice_gain(weights: Floats, table: Floats) -> float:
    """The same for one question with several answers, one a row."""
    overall = table @ weights
    return float((table * np.log2(table + _TINY)).sum(axis=0) @ weights - overall @ np.log2(overall + _TINY))


def best_list(
    weights: Floats, chances: Floats, worth: Floats, clash: Mask, given: int, cost: float
) -> dict[int, float]:
    """Fills a checklist greedily, valuing each row by what it adds to those already on the list.

    The first `given` rows are on it whatever their value. `worth` scales each row's bits.
    `clash` marks the pairs of rows that must not share a list.
    """
    noise = entropy(chances) @ weights
    outcomes = weights[None, :]
    chosen: dict[int, float] = {}
    barred = np.zeros(len(chances), dtype=bool)
    while len(chosen) < min(MAX_ITEMS, len(chances)):
        totals = outcomes.sum(axis=1) + _TINY
        values = (entropy(chances @ outcomes.T / totals) @ totals - noise) * worth
        values[barred] = -np.inf
        pick = len(chosen) if len(chosen) < given else int(values.argmax())
        if len(chosen) >= given and values[pick] < cost:
            break
        chosen[pick] = float(values[pick])
        barred |= clash[pick]
        barred[pick] = True
        outcomes = np.concatenate([outcomes * chances[pick], outcomes * (1 - chances[pick])])
    return chosen


@dataclass(frozen=True)
class Contenders:
    """The states worth asking about, weighted by probability and by what missing them would cost."""

    first: Ints
    second: Ints
    ranks: Ints
    weights: Floats

    @classmethod
    def of(cls, kb: KnowledgeBase, posterior: Posterior, ranks: Ints, advised: int = 0) -> Self:
        attention = np.array([kb.model.interview.attention[level] for level in LEVELS])
        # Missing a condition costs nothing extra if the advice already covers it.
        attention[: advised + 1] = 1
        weights = posterior.probability * attention[ranks]
        weights /= weights.sum()
        top = largest(weights, CONTENDERS)
        background = kb.network.size
        return cls(
            first=np.append(posterior.first[top], background),
            second=np.append(posterior.second[top], background),
            ranks=np.append(ranks[top], ranks[top[0]]),
            weights=np.append(weights[top], max(1 - weights[top].sum(), 0)),
        )

    def chances(self, kb: KnowledgeBase, posterior: Posterior, rows: Ints) -> Floats:
        """The chance of "yes" to each of some unanswered findings, in each state, given all the answers so far."""
        network, evidence = kb.network, posterior.evidence
        needed = np.zeros(len(network.parent) + 1, dtype=bool)
        needed[evidence.rows] = True
        parent = np.append(network.parent, -1)
        generations = [rows]
        while (above := parent[generations[-1]]).max(initial=-1) >= 0:
            generations.append(above)
        for generation in generations:
            needed[generation] = True
        table = np.flatnonzero(needed[:-1])
        count = len(self.first)
        paired = np.flatnonzero(self.second < network.size)
        rates = network.by_hypothesis(table, posterior.columns[np.append(self.first, self.second[paired])])
        rates[:, paired] = together(rates[:, paired], rates[:, count:], network.background[table, None])
        rates = rates[:, :count]
        slot = needed.cumsum() - 1
        # Something in an area that was affirmed must be present, so each of its findings is likelier.
        within = np.flatnonzero(network.mask(evidence.names[: evidence.yes_count])[network.area[rows]])
        affirmed = rates[slot[network.area[rows[within]]]]
        rates[slot[evidence.rows]] = evidence.propagate(rates[slot[evidence.rows]])[1]
        chances: Floats = rates[slot[rows]]
        for generation in generations[1:]:
            below = np.flatnonzero(generation >= 0)
            chances[below] *= rates[slot[generation[below]]]
        chances[within] = np.minimum(chances[within] / affirmed, kb.model.reporting.required)
        return chances

    def level_gains(self, chances: Floats) -> Floats:
        """The information in each yes/no question about the level that is needed."""
        members = (self.ranks[:, None] == np.arange(len(LEVELS))) * self.weights[:, None]
        totals = members.sum(axis=0)
        return gains(totals, chances @ members / (totals + _TINY))

    def table(self, whole: Floats) -> Floats:
        """A choice's table for these states. In a pair, either condition may have set the answer."""
        second = np.where(self.second < whole.shape[1] - 1, self.second, self.first)
        return (whole[:, self.first] + whole[:, second]) / 2
