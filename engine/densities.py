"""Numbers, durations and choices as likelihoods, so that the posterior has no cliff at any threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.schema import Finding, Hypothesis
from engine.settings import Inference

DURATION = "duration"
# An unremarkable complaint has lasted five days, give or take a great deal: centre and spread in log days.
ANY_DURATION = (float(np.log(5)), 1.5)
_SHORTEST_DAYS = 1 / 1440
_NARROWEST = 0.4
# How finely a person's answer is assumed to divide time, when the question's worth is judged.
_DURATION_EDGES = np.log([0.25, 2, 7, 21, 90])


def log_density(x: float | Floats, centre: float | Floats, spread: float | Floats) -> Floats:
    """The logistic density. Its tails are heavy, so the ratio of two with one spread is bounded."""
    z = np.abs((np.asarray(x) - centre) / spread)
    return np.asarray(-z - 2 * np.log1p(np.exp(-z)) - np.log(spread))


def adult_scale(number: Finding, value: float, age: float | None) -> float:
    """A child's reading, as the adult reading that would be as abnormal."""
    if age is None or not number.age_scale:
        return value
    return value / float(np.interp(age, list(number.age_scale), list(number.age_scale.values())))


def mark_ratio(number: Finding, mark: Finding, value: float) -> float:
    """How much likelier a reading is with the marked finding than with only its parent, or with nothing."""
    without = number.marks[mark.parent].centre if mark.parent in number.marks else number.normal
    with_it = number.marks[mark.id].centre
    return float(np.exp(log_density(value, with_it, number.spread) - log_density(value, without, number.spread)))


@dataclass(frozen=True)
class Courses:
    """Each hypothesis's duration and choices. The last column is the background."""

    centre: Floats
    spread: Floats
    outliers: float
    tables: dict[str, Floats]

    @classmethod
    def compile(cls, records: Sequence[Hypothesis], findings: Sequence[Finding], constants: Inference) -> Self:
        low, high = np.log([record.duration for record in records]).T
        centre = np.append((low + high) / 2, ANY_DURATION[0])
        # The written range runs from the 10th to the 90th percentile.
        spread = np.append(np.maximum((high - low) / (2 * np.log(9)), _NARROWEST), ANY_DURATION[1])
        below = 1 / (1 + np.exp((centre - _DURATION_EDGES[:, None]) / spread))
        bins = np.diff(below, axis=0, prepend=0, append=1)
        outliers = constants.duration_outliers
        tables = {f.id: _choice_table(f, records, constants) for f in findings if f.kind == "choice"}
        if any(finding.id == DURATION for finding in findings):
            tables[DURATION] = (1 - outliers) * bins + outliers * bins[:, -1:]
        return cls(centre, spread, outliers, tables)

    def likelihood(self, finding: Finding, value: float | str) -> Floats:
        if isinstance(value, str):
            return np.asarray(self.tables[finding.id][list(finding.options).index(value)])
        density = np.exp(log_density(np.log(max(value, _SHORTEST_DAYS)), self.centre, self.spread))
        return np.asarray((1 - self.outliers) * density + self.outliers * density[-1])


def _choice_table(choice: Finding, records: Sequence[Hypothesis], constants: Inference) -> Floats:
    options = list(choice.options)
    table = np.full((len(options), len(records) + 1), constants.choice_unlisted)
    for column, record in enumerate(records):
        for place, option in enumerate(record.choices.get(choice.id, ())):
            table[options.index(option), column] = constants.choice_weights[
                min(place, len(constants.choice_weights) - 1)
            ]
    return np.asarray(table / table.sum(axis=0))
