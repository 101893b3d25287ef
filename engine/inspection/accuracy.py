"""How well a yes/no result tells those with a condition from those without."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Counts:
    true_positive: int
    false_negative: int
    false_positive: int
    true_negative: int


@dataclass(frozen=True)
class Accuracy:
    """A test's characteristics. `pretest` is the probability of the condition before the result is known.

    >>> round(Accuracy(sensitivity=0.5, specificity=0.8).positive_ratio, 1)
    2.5
    """

    sensitivity: float
    specificity: float

    @property
    def positive_ratio(self) -> float:
        return _ratio(self.sensitivity, 1 - self.specificity)

    @property
    def negative_ratio(self) -> float:
        return _ratio(1 - self.sensitivity, self.specificity)

    def positive_value(self, pretest: float) -> float:
        """The chance of the condition after a positive result."""
        return _updated(pretest, self.sensitivity, 1 - self.specificity)

    def negative_value(self, pretest: float) -> float:
        """The chance of being free of it after a negative result."""
        return _updated(1 - pretest, self.specificity, 1 - self.sensitivity)

    def counts(self, pretest: float, people: int = 1000) -> Counts:
        """Whole people, who add up to `people`."""
        ill = round(people * pretest)
        found, cleared = round(ill * self.sensitivity), round((people - ill) * self.specificity)
        return Counts(found, ill - found, people - ill - cleared, cleared)


def _ratio(with_it: float, without: float) -> float:
    return with_it / without if without else math.inf if with_it else 1.0


def _updated(prior: float, if_so: float, if_not: float) -> float:
    """Bayes' rule. A result that cannot occur tells nothing."""
    total = prior * if_so + (1 - prior) * if_not
    return prior * if_so / total if total else prior
