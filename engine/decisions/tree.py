"""Folds a decision tree back by expected utility, revising the states by Bayes at every branch."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from engine.arrays import Floats
from engine.decisions.schema import REST, DecisionAid, Node

# Chances and utilities that differ by less than this are equal.
TOLERANCE = 1e-9

Kind = Literal["choice", "chance", "test", "outcome"]


class ChanceError(ValueError):
    """A node's chances do not add up. `names` are the named chances in it."""

    def __init__(self, message: str, names: list[str]) -> None:
        super().__init__(message)
        self.names = names


@dataclass(frozen=True)
class Inputs:
    """What a tree is folded with: its named numbers, each state's chance, and each test's positive rate by state."""

    numbers: Mapping[str, float]
    belief: Floats = field(default_factory=lambda: np.ones(1))
    positive: Mapping[str, Floats] = field(default_factory=dict)

    def value(self, aid: DecisionAid, name: str) -> float:
        return float(self.belief[aid.state_ids.index(name)]) if name in aid.states else self.numbers[name]

    def with_value(self, aid: DecisionAid, name: str, value: float) -> Self:
        """With one number changed. If it is a state's chance, the other states keep their proportions."""
        if name not in aid.states:
            return replace(self, numbers={**self.numbers, name: value})
        chosen = np.array(aid.state_ids) == name
        others = np.where(chosen, 0.0, self.belief if self.belief[~chosen].any() else 1.0)
        return replace(self, belief=chosen * value + (1 - value) * others / others.sum())


@dataclass(frozen=True)
class Folded:
    """One branch and all that follows it.

    `p` is its chance given the way there, or None for an option. `belief` is each state's chance once it is taken.
    `value` is the expected utility from here on, less this branch's own `toll`.
    """

    node: str
    kind: Kind
    say: str
    p: float | None
    toll: float
    belief: Floats
    value: float
    branches: tuple["Folded", ...]

    @property
    def best(self) -> "Folded":
        """Of a choice. A tie goes to the earlier option."""
        top = max(branch.value for branch in self.branches)
        return next(branch for branch in self.branches if branch.value >= top - TOLERANCE)

    def walk(self) -> Iterator["Folded"]:
        yield self
        for branch in self.branches:
            yield from branch.walk()


def branch_chances(aid: DecisionAid, node: Node, numbers: Mapping[str, float]) -> Floats:
    """A chance node's table: a row for each branch and a column for each state. Raises `ChanceError`."""
    written = [[branch.p_in(state) for state in aid.state_ids] for branch in node.chance]
    table = np.array([[numbers.get(p, 0.0) if isinstance(p, str) else p for p in row] for row in written])
    rest = [place for place, branch in enumerate(node.chance) if branch.p == REST]
    totals = table.sum(axis=0)
    for column in np.flatnonzero((totals - 1 if rest else abs(totals - 1)) > TOLERANCE).tolist():
        where = f" for {aid.state_ids[column]}" if aid.states else ""
        names = [p for row in written if isinstance(p := row[column], str) and p != REST]
        raise ChanceError(f"the chances{where} add up to {totals[column]:.10g}, not 1", names)
    table[rest] = np.maximum(1 - totals, 0)
    return table


def fold(aid: DecisionAid, inputs: Inputs, start: str | None = None) -> Folded:
    """The tree from `start`, or whole. Raises `ChanceError` if changed chances no longer add up."""
    tables = {name: branch_chances(aid, node, inputs.numbers) for name, node in aid.nodes.items() if node.chance}

    def visit(name: str, say: str, p: float | None, toll: float, belief: Floats) -> Folded:
        if name in aid.outcomes:
            return Folded(name, "outcome", say, p, toll, belief, inputs.numbers[name] - toll, ())
        node = aid.nodes[name]
        if node.choose:
            options = tuple(
                visit(option.then, option.say, None, inputs.numbers[option.toll] if option.toll else 0, belief)
                for option in node.choose
            )
            return Folded(name, "choice", say, p, toll, belief, max(o.value for o in options) - toll, options)
        if node.test:
            labels, table = ["Positive", "Negative"], np.array([rate := inputs.positive[node.test], 1 - rate])
        else:
            labels, table = [branch.say for branch in node.chance], tables[name]
        joint = table * belief
        chances = joint.sum(axis=1).tolist()
        branches = tuple(
            # A branch that cannot happen teaches nothing.
            visit(target, label, chance, 0, row / chance if chance else belief)
            for target, label, chance, row in zip(node.targets, labels, chances, joint, strict=True)
        )
        value = sum(chance * branch.value for chance, branch in zip(chances, branches, strict=True))
        return Folded(name, "test" if node.test else "chance", say, p, toll, belief, value - toll, branches)

    return visit(start or aid.start, "", None, 0, inputs.belief)
