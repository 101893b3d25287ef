"""The ways that an illness may have gone since the last visit, and what answers say about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints, largest
from engine.assess import Assessment
from engine.audience import Mask
from engine.densities import DURATION
from engine.evidence import Evidence
from engine.facts import Facts
from engine.follow_up.course import usual_course
from engine.follow_up.schema import Alternative, FollowUpRules, Path
from engine.kb import KnowledgeBase
from engine.urgency import state_levels

# How many conditions stand for each path.
_LEADERS, _RIVALS = 12, 40
# A missed illness is one that the posterior underrated, so its share is flattened by this power.
_FLATTEN = 0.5
# No phase of the usual course is ever certain.
_LEAST_PHASE = 0.08
# The ordinary prior's share in the prior of a check-in. With much less after a change, the old diagnosis and a grave
# look-alike, each favoured, would make a pair that outweighs the answers.
_OPEN_ON_COURSE, _OPEN_AFTER_CHANGE = 0.05, 0.9
_TINY = 1e-12


@dataclass(frozen=True)
class Futures:
    """One state for each path and condition. Each side's `weights` add up to one.

    `rates` holds each finding's chance of being reported now, given its parent. `says` is the same for the options
    of each overall question. `novel` marks the symptoms that would be new.
    """

    kb: KnowledgeBase
    rules: FollowUpRules
    columns: Ints
    changed: Mask
    weights: Floats
    rates: Floats
    says: dict[str, Floats]
    novel: Mask

    @classmethod
    def of(cls, kb: KnowledgeBase, rules: FollowUpRules, last: Assessment, days: float, told: Iterable[str]) -> Self:
        """`told` holds what the person has volunteered, so that illnesses which explain it are among the states."""
        assert last.posterior is not None
        network, facts = kb.network, last.facts
        new = np.array([network.row[name] for name in told if not facts.truth(name)], dtype=np.intp)
        fit = np.log(network.by_finding(new, last.posterior.columns)[0][:, :-1]).sum(axis=0)
        states = _states(kb, rules, last, days, np.exp(fit - fit.max()))
        paths = [path for path, columns, _ in states for _ in columns]
        columns = np.concatenate([columns for _, columns, _ in states])
        weights = np.concatenate([weights for _, _, weights in states])
        changed = np.array([isinstance(path, Alternative) for path in paths])
        weights /= np.where(changed, weights[changed].sum(), weights[~changed].sum())
        background = network.background[:, None]
        written = network.by_hypothesis(np.arange(len(background)), last.posterior.columns[columns])
        caused = 1 - np.minimum((1 - written) / (1 - background), 1) ** rules.asked_outright
        before = np.where(changed, (caused @ (weights * ~changed))[:, None], caused)
        # A "no" last time counts for nothing: people overlook symptoms, and the usual course brings more.
        before[[network.row[name] for name, present in facts.known.items() if present]] = 1
        keeps, brings = np.array([(path.keeps, path.brings) for path in paths]).T
        rates = 1 - (1 - background) * (1 - keeps * before) * (1 - brings * caused)
        tables = {name: np.array([path.says[name] for path in paths]).T for name in rules.overall.ask}
        says = {name: table / table.sum(axis=0) for name, table in tables.items()}
        rates = rates.clip(_TINY, kb.model.reporting.required)
        symptoms = network.mask(name for name, finding in kb.findings.items() if finding.kind == "symptom")
        novel = (symptoms & ~network.mask(facts.present))[:-1] & kb.audience.stands_alone
        novel &= kb.audience.applicable(facts.age, facts.sex)
        return cls(kb, rules, columns, changed, weights, rates, says, novel)

    def given(self, facts: Facts) -> tuple[Floats, Floats]:
        """Each state's probability after this visit's answers, from even odds; and each finding's chance in it."""
        evidence = Evidence.of(self.kb, facts)
        factors, updated = evidence.propagate(self.rates[evidence.rows])
        scores = np.log(self.weights + _TINY) + self.kb.model.inference.tempering * np.log(factors).sum(axis=0)
        if any(self.novel[self.kb.network.row[name]] for name in facts.opening):
            # That something is new is asked outright, so a named symptom counts only as one of all that could be new.
            scores -= np.log(self.outright(self.rates)[self.novel].sum(axis=0))
        for name, table in self.says.items():
            if name in facts.values:
                scores += np.log(table[list(self.kb.findings[name].options).index(str(facts.values[name]))])
        weights = np.exp(scores - scores.max())
        chances = self.rates.copy()
        chances[evidence.rows] = updated
        return weights / weights.sum(), self.outright(chances)

    def outright(self, rates: Floats) -> Floats:
        """Each finding's chance together with its parent."""
        # A last row of ones stands for "no parent".
        return np.asarray(rates * np.vstack([rates, np.ones(rates.shape[1])])[self.kb.network.parent])

    def bayes_factor(self, weights: Floats) -> float:
        """For "worse, or something else" against the expected course."""
        return float((weights[self.changed].sum() + _TINY) / (weights[~self.changed].sum() + _TINY))

    def log_prior(self, facts: Facts, *, on_course: bool) -> Floats:
        """The aged posterior of one side, mixed with the ordinary prior so that it excludes nothing."""
        network = self.kb.network
        anything = np.exp(network.priors.log_prior(facts.age, facts.sex))
        share = _OPEN_ON_COURSE if on_course else _OPEN_AFTER_CHANGE
        aged = np.bincount(self.columns, self.weights * (self.changed != on_course), network.size + 1)
        return np.asarray(np.log((1 - share) * (aged[:-1] + aged[-1] * anything) + share * anything))


def _states(
    kb: KnowledgeBase, rules: FollowUpRules, last: Assessment, days: float, fit: Floats
) -> list[tuple[Path, Ints, Floats]]:
    assert last.posterior is not None
    paths, marginal = rules.paths, last.posterior.marginal
    ranks = state_levels(kb, last.facts, last.posterior)[: len(marginal)]
    graver = ranks > ranks[marginal.argmax()]
    leaders, shares = _top(marginal * ~graver, _LEADERS)
    phases = np.array([_phases(kb, column, last.facts, days) for column in leaders.tolist()]).T
    anything = np.exp(kb.network.priors.log_prior(last.facts.age, last.facts.sex))
    alternatives = [
        (paths.worsening, leaders, shares),
        (paths.complication, *_top(_complications(kb, rules, last.facts, marginal), _RIVALS)),
        (paths.look_alike, *_rivals(graver * marginal**_FLATTEN, fit)),
        (paths.unrelated, *_rivals(anything * (ranks > 0), fit)),
    ]
    usual = zip((paths.over, paths.easing, paths.steady), phases, strict=True)
    return [
        *((path, leaders, shares * phase) for path, phase in usual),
        *((path, columns, path.share * weights) for path, columns, weights in alternatives),
    ]


def _top(weights: Floats, count: int) -> tuple[Ints, Floats]:
    columns = largest(weights, min(count, int(np.count_nonzero(weights))))
    return columns, weights[columns] / (weights[columns].sum() + _TINY)


def _rivals(weights: Floats, fit: Floats) -> tuple[Ints, Floats]:
    """The likeliest, and those that best explain what is new. The background stands for all the rest."""
    columns = np.union1d(_top(weights, _RIVALS)[0], _top(weights * fit, _RIVALS)[0])
    shares = weights[columns] / (weights.sum() + _TINY)
    return np.append(columns, len(weights)), np.append(shares, max(1 - shares.sum(), 0))


def _phases(kb: KnowledgeBase, column: int, facts: Facts, days: float) -> Floats:
    """The chances that an illness on its usual course is now over, easing or much the same."""
    over = easing = 0.0
    if course := usual_course(kb.records[column]):
        began = min(float(facts.values.get(DURATION, np.exp(kb.network.courses.centre[column]))), course.longest)
        over = 1 - course.still_ill(began + days) / course.still_ill(began)
        easing = 1 - np.exp(-3 * days / course.median)
    phases = np.array([over, (1 - over) * easing, (1 - over) * (1 - easing)]) + _LEAST_PHASE
    return np.asarray(phases / phases.sum())


def _complications(kb: KnowledgeBase, rules: FollowUpRules, facts: Facts, marginal: Floats) -> Floats:
    """Each condition's weight as a complication, lowered where it is rare at this age or its setting is absent."""
    weights = np.zeros_like(marginal)
    for entry in rules.complications:
        source = marginal[[kb.column[name] for name in entry.of]].sum() / sum(entry.to.values())
        for name, weight in entry.to.items():
            if all(facts.truth(needed) is not False for needed in kb.hypotheses[name].requires):
                weights[kb.column[name]] += source * weight
    priors = kb.network.priors
    return np.asarray(weights * np.minimum(priors.incidence(facts.age, facts.sex) / (priors.any_age + _TINY), 1))
