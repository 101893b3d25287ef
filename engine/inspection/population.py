"""A group of patients: which conditions they have, and how often each condition shows a finding."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.audience import PREGNANT
from engine.case import Answer, Case
from engine.facts import Facts
from engine.inference import Posterior, infer
from engine.information import Contenders
from engine.inspection.accuracy import Accuracy
from engine.kb import KnowledgeBase
from engine.schema import Applies

# The engine's "any age" stops here too.
OLDEST = 85


@lru_cache(maxsize=4)
def written(kb: KnowledgeBase) -> KnowledgeBase:
    """`kb.as_written()`, compiled once."""
    return kb.as_written()


def log_shares(incidence: Floats) -> Floats:
    """A prior that is not flattened."""
    floored = np.maximum(incidence, 1e-20)
    return np.asarray(np.log(floored / floored.sum()))


@dataclass(frozen=True, eq=False)
class Population:
    """People like a case, each with one condition, in proportion to its real incidence and its fit.

    Pass `written(kb)` for the frequencies as written, or `kb` for the answers that the engine expects to hear.
    """

    kb: KnowledgeBase
    case: Case
    posterior: Posterior

    @classmethod
    def of(cls, kb: KnowledgeBase, case: Case, applies: Applies | None = None) -> Self:
        """`applies` narrows what the case leaves open to the people whom a finding can be put to."""
        applies = applies or Applies()
        case = replace(case, sex=case.sex or applies.sex)
        if applies.pregnant and PREGNANT in kb.findings:
            case = replace(case, answers=(*case.answers, Answer(PREGNANT)))
        facts, priors = Facts.of(kb, case), kb.network.priors
        incidence = priors.incidence(facts.age, facts.sex)
        if facts.age is None and (applies.min_age > 0 or applies.max_age < OLDEST):
            ages = np.linspace(applies.min_age, max(applies.min_age, min(applies.max_age, OLDEST)), 24)
            incidence = np.mean([priors.incidence(age, facts.sex) for age in ages], axis=0)
        return cls(kb, case, infer(kb, facts, log_shares(incidence)))

    @property
    def shares(self) -> Floats:
        """The share who have each hypothesis."""
        singles = self.posterior.probability[: self.kb.network.size]
        return np.asarray(singles / singles.sum())

    def chances(self, findings: Sequence[str], columns: Sequence[int] | None = None) -> Floats:
        """The chance of each yes/no finding (a row) under each hypothesis, or under some."""
        network = self.kb.network
        if columns is None and not self.posterior.evidence.names:
            # With no answers to allow for, reading a few rows is ten times quicker than reading every column.
            lines = [[network.row[step] for step in self.kb.lineage(name)] for name in findings]
            rates = network.by_finding(np.concatenate(lines), self.posterior.columns)[0][:, :-1]
            return np.multiply.reduceat(rates, np.cumsum([0, *map(len, lines[:-1])]))
        first = np.arange(network.size) if columns is None else np.array(columns, dtype=np.intp)
        states = Contenders(first, np.full(len(first), network.size), network.levels[first], self.shares[first])
        return states.chances(self.kb, self.posterior, np.array([network.row[n] for n in findings], dtype=np.intp))

    def chance(self, finding: str, option: str | None = None) -> Floats:
        """The chance of a finding, or of one option of a choice, under each hypothesis."""
        if option is None:
            return np.asarray(self.chances([finding])[0])
        return self.kb.network.courses.likelihood(self.kb.findings[finding], option)[:-1]

    def split(self, conditions: Collection[str], rivals: Collection[str] = ()) -> tuple[Floats, Floats]:
        """Weights over the hypotheses for those with one of `conditions`, and for `rivals` or else everyone else."""
        shares = self.shares
        ill, others = (np.isin(range(len(shares)), [self.kb.column[n] for n in ids]) for ids in (conditions, rivals))
        # Where nothing else is known, the others are like nobody, and so show no finding.
        with_it, without = (shares * mask / (shares @ mask or 1) for mask in (ill, others if rivals else ~ill))
        return with_it, without

    def accuracy(
        self, finding: str, conditions: Collection[str], rivals: Collection[str] = (), option: str | None = None
    ) -> Accuracy:
        """How well a finding picks out those with one of `conditions`."""
        chance = self.chance(finding, option)
        with_it, without = self.split(conditions, rivals)
        return Accuracy(float(chance @ with_it), float(1 - chance @ without))


@lru_cache(maxsize=256)
def everyone(kb: KnowledgeBase, applies: Applies) -> Population:
    """All who seek care, of those whom a finding can be put to."""
    return Population.of(kb, Case(), applies)
