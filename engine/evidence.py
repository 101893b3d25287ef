"""The part of the finding forest that a case touches, and the message passing over it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.densities import adult_scale, mark_ratio
from engine.facts import Facts
from engine.kb import KnowledgeBase


@dataclass(frozen=True)
class Hidden:
    """A finding that was not answered but has evidence on or below it, and so is summed out."""

    place: int
    ratio: float
    children: list[int]


@dataclass(frozen=True)
class Evidence:
    """`names` starts with the `yes_count` present findings. `tops` are the places that each give one factor."""

    names: list[str]
    rows: Ints
    yes_count: int
    hidden: list[Hidden]
    tops: list[int]

    @classmethod
    def of(cls, kb: KnowledgeBase, facts: Facts) -> Self:
        findings, row = kb.findings, kb.network.row
        ratios = {
            marked: mark_ratio(findings[name], findings[marked], adult_scale(findings[name], float(value), facts.age))
            for name, value in facts.values.items()
            for marked in findings[name].marks
            if marked not in facts.yes and marked not in facts.no
        }
        # "No" to a parent or to an area already says "no" to all beneath it.
        area = kb.network.areas.of
        denied = {name for name in facts.no if findings[name].parent not in facts.no and area.get(name) not in facts.no}
        unanswered = {step for name in (*denied, *ratios) for step in kb.lineage(name)} - facts.yes - denied
        # Sorting makes the arithmetic, to the last bit, independent of the order of the answers.
        names = [name for part in (facts.yes, denied, unanswered) for name in sorted(part, key=row.__getitem__)]
        children: dict[str | None, list[int]] = {}
        for place, name in enumerate(names):
            parent = findings[name].parent
            children.setdefault(parent if parent in unanswered else None, []).append(place)
        # Details have later rows than their parents, so going backwards meets them first.
        hidden = [
            Hidden(place, ratios.get(names[place], 1.0), children.get(names[place], []))
            for place in reversed(range(len(names) - len(unanswered), len(names)))
        ]
        rows = np.array([row[name] for name in names], dtype=np.intp)
        return cls(names, rows, len(facts.yes), hidden, children.get(None, []))

    def propagate(self, rates: Floats) -> tuple[Floats, Floats]:
        """From each finding's rate given its parent: the likelihood factors, and the rates given the evidence too."""
        messages = 1 - rates
        messages[: self.yes_count] = rates[: self.yes_count]
        updated = np.zeros_like(rates)
        updated[: self.yes_count] = 1
        for node in self.hidden:
            present = rates[node.place] * node.ratio
            for child in node.children:
                present *= messages[child]
            messages[node.place] += present
            updated[node.place] = present / messages[node.place]
        return messages[self.tops], updated
