"""A number as a test: its density with and without a condition, and the ROC curve."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.case import Answer
from engine.densities import DURATION, adult_scale, log_density
from engine.evidence import Evidence
from engine.facts import Facts
from engine.inspection.accuracy import Accuracy
from engine.inspection.population import Population
from engine.schema import Finding
from engine.spans import DAYS_IN

_CELLS = 240
# The range runs this many spreads past the outermost typical reading, which leaves out under 0.1%.
_TAIL = 7


def has_density(number: Finding) -> bool:
    """Other numbers are used by rules alone."""
    return number.kind == "number" and (bool(number.marks) or number.id == DURATION)


def spread_of(people: Population, number: Finding) -> tuple[Floats, Floats]:
    """The edges of some narrow cells, and the share of each hypothesis's readings (a column) in each cell."""
    kb, case = people.kb, people.case
    if number.id == DURATION:
        edges = np.geomspace(DAYS_IN["min"], 100 * DAYS_IN["y"], _CELLS + 1)
        table = np.array([kb.network.courses.likelihood(number, days) for days in np.sqrt(edges[1:] * edges[:-1])])
    else:
        centres = [number.normal, *(mark.centre for mark in number.marks.values())]
        ends = np.array([min(centres) - _TAIL * number.spread, max(centres) + _TAIL * number.spread])
        low, high = np.clip(ends / adult_scale(number, 1, case.age), *number.limits)
        edges = np.linspace(low, high, _CELLS + 1)
        table = _likelihoods(people, number, (edges[1:] + edges[:-1]) / 2)
    return edges, table[:, :-1] / table[:, :-1].sum(axis=0)


def _likelihoods(people: Population, number: Finding, values: Floats) -> Floats:
    """The engine weighs a reading against the healthy density, so that density is multiplied back in."""
    kb, case = people.kb, people.case
    # A reading is asked only after this finding. One that the reading itself measures must stay open.
    given = (Answer(number.after),) if number.after and number.after not in number.marks else ()
    rates, rows = None, []
    for value in values.tolist():
        evidence = Evidence.of(kb, Facts.of(kb, replace(case, answers=(*given, Answer(number.id, value)))))
        if rates is None:
            rates = kb.network.by_finding(evidence.rows, people.posterior.columns)[0]
        healthy = np.exp(log_density(adult_scale(number, value, case.age), number.normal, number.spread))
        rows.append(healthy * evidence.propagate(rates)[0].prod(axis=0))
    return np.array(rows)


@dataclass(frozen=True)
class Densities:
    """The share of readings in each cell, with the condition and without. `above`: a high reading is positive."""

    edges: Floats
    with_it: Floats
    without: Floats
    above: bool

    @classmethod
    def of(
        cls,
        people: Population,
        number: Finding,
        conditions: Collection[str],
        rivals: Collection[str] = (),
        above: bool | None = None,
    ) -> Self:
        """Unless `above` says, the positive side is the one that does better than chance."""
        edges, table = spread_of(people, number)
        with_it, without = people.split(conditions, rivals)
        rising = cls(edges, table @ with_it, table @ without, above=True)
        return replace(rising, above=rising.area >= 0.5 if above is None else above)

    @property
    def curve(self) -> tuple[Floats, Floats]:
        """The false and the true positive rate, with the threshold at each edge."""
        below = np.clip(np.cumsum([[0, *self.without], [0, *self.with_it]], axis=1), 0, 1)
        false, true = below[:, -1:] - below if self.above else below
        return false, true

    @property
    def area(self) -> float:
        false, true = self.curve
        return abs(float(np.trapezoid(true, false)))

    @property
    def best_threshold(self) -> float:
        """Where sensitivity and specificity add up to most (Youden's index)."""
        false, true = self.curve
        return float(self.edges[(true - false).argmax()])

    def accuracy(self, threshold: float) -> Accuracy:
        false, true = (float(np.interp(threshold, self.edges, rates)) for rates in self.curve)
        return Accuracy(true, 1 - false)
