"""A test's value of information."""

from dataclasses import dataclass, replace

import numpy as np

from engine.decisions.schema import DecisionAid
from engine.decisions.tree import Folded, Inputs, fold


@dataclass(frozen=True)
class Worth:
    """`information` is what the result adds to the expected utility of the choice that follows, before any toll.

    `perfect` is the same for a test that would name the true state. `blind` is that choice made without a result.
    """

    finding: str
    test: Folded
    blind: Folded
    information: float
    perfect: float

    @property
    def net(self) -> float:
        return self.information - self.test.toll


def worths(aid: DecisionAid, inputs: Inputs, tree: Folded) -> list[Worth]:
    """One for each test node, judged where the tree first comes to it."""
    first: dict[str, Folded] = {}
    layer = [tree]
    while layer := [branch for step in layer for branch in step.branches]:
        for step in layer:
            if step.kind == "test":
                first.setdefault(step.node, step)
    choices = {aid.nodes[name].then for name in first}
    certain = np.eye(len(inputs.belief))
    knowing = {name: [fold(aid, replace(inputs, belief=row), name).value for row in certain] for name in choices}
    found = []
    for name, test in first.items():
        node = aid.nodes[name]
        assert node.test is not None
        blind = fold(aid, replace(inputs, belief=test.belief), node.then)
        gains = test.value + test.toll - blind.value, float(test.belief @ knowing[node.then]) - blind.value
        # Neither can be negative but by rounding.
        found.append(Worth(node.test, test, blind, max(gains[0], 0), max(gains[1], 0)))
    return found
