"""A logistic regression over named clues, as a YAML file holds it."""

import math

from engine.schema import Frozen

# Each clue that is present, with its value.
Worths = dict[str, float]


class Regression(Frozen):
    bias: float
    weights: dict[str, float]

    def weigh(self, worths: Worths) -> float:
        return math.fsum(self.weights.get(clue, 0) * worth for clue, worth in worths.items())

    def chance(self, worths: Worths, weighed: float = 0) -> float:
        """`weighed` is the sum for any clues that were weighed earlier."""
        return (1 + math.tanh((self.bias + weighed + self.weigh(worths)) / 2)) / 2
