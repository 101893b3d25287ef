"""Counts what the patients with one condition said, and turns the counts into reported rates."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.case import Case
from engine.facts import Facts, measured_findings
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.schema import Hypothesis

# A shipped frequency weighs as much as this many patients.
SHIPPED_WEIGHT = 20


@dataclass(frozen=True, slots=True)
class Example:
    """A case with its confirmed condition, and the least level that was right for it, if that is known.

    `asked` holds the findings that were put as questions, so that a "no" would have been recorded as readily as a
    "yes". That is not so of an opening complaint or of a written note.
    """

    case: Case
    condition: str
    asked: frozenset[str] = frozenset()
    level: Level | None = None


@dataclass(frozen=True)
class Counts:
    """One entry a finding, in the network's row order. What was `told` came unprompted."""

    told_yes: Ints
    told_no: Ints
    asked_yes: Ints
    asked_no: Ints
    unasked: Ints

    @classmethod
    def of(cls, kb: KnowledgeBase, record: Hypothesis, examples: Iterable[Example]) -> Self:
        network = kb.network
        table = np.zeros((5, len(network.row)), dtype=np.intp)
        for example in examples:
            facts = Facts.of(kb, example.case)
            truths = dict.fromkeys(facts.no, False) | measured_findings(kb, facts.values, facts.age)
            truths |= dict.fromkeys(facts.yes, True)
            # A detail is counted among those who have its parent.
            counted = kb.audience.stands_alone | np.isin(network.parent, [network.row[n] for n in truths if truths[n]])
            counted[[network.row[name] for name in _varied(record, facts)]] = False
            silent = counted & kb.audience.applicable(facts.age, facts.sex)
            for name, truth in truths.items():
                if counted[row := network.row[name]]:
                    table[2 * (name in example.asked) + (not truth), row] += 1
                    silent[row] = False
            table[4] += silent
        return cls(*table)

    @property
    def present(self) -> Ints:
        return self.told_yes + self.asked_yes

    @property
    def absent(self) -> Ints:
        return self.told_no + self.asked_no

    def updated(self, shipped: Floats) -> Floats:
        """The posterior mean of each reported rate, with the shipped one as a Beta prior.

        Those who were asked speak for those who were not. What was told unprompted speaks for nobody else, since a
        "yes" is told far more readily than a "no": it moves a rate only as far as no silence could explain it.
        """
        asked = self.asked_yes + self.asked_no
        everyone = self.present + self.absent + self.unasked
        # The rate that the shipped value implies among those who did not speak up.
        implied = np.clip((shipped * everyone - self.told_yes) / np.maximum(asked + self.unasked, 1), 0, 1)
        unasked_rate = (SHIPPED_WEIGHT * implied + self.asked_yes) / (SHIPPED_WEIGHT + asked)
        yes = self.present + self.unasked * unasked_rate
        return np.asarray((SHIPPED_WEIGHT * shipped + yes) / (SHIPPED_WEIGHT + everyone))


def _varied(record: Hypothesis, facts: Facts) -> list[str]:
    """Findings that have another frequency in this patient, who so says nothing of the usual one."""
    holding = [variation for variation in record.varies if variation.when.test(facts)]
    return [name for variation in holding[-1:] for names in variation.findings.values() for name in names]
