"""After a change, the person is also interviewed as a stranger, so that the old diagnosis cannot close the search."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.assess import Assessment, assess
from engine.audience import SYMPTOMS, Mask
from engine.case import Case
from engine.facts import Facts
from engine.follow_up.carried import without_old_symptoms
from engine.follow_up.decision import checklist
from engine.follow_up.schema import FollowUpRules
from engine.inference import Posterior, infer
from engine.information import Contenders
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.screen import MAX_ITEMS, Screen
from engine.urgency import Reason

# A "yes" to a red flag settles the level by itself, so it is worth this many ordinary symptoms.
_FLAG_WORTH = 3
_TINY = 1e-30


def afresh(
    kb: KnowledgeBase, rules: FollowUpRules, aged: Assessment, case: Case, now: Case, log_prior: Floats
) -> tuple[Assessment, list[Reason]]:
    """`aged` with its next screen, and the grounds that the ordinary prior gives with and without the old symptoms.

    `aged` is the assessment of `case` under `log_prior`.
    """
    today, limits, asked = without_old_symptoms(kb, rules, case, now), rules.after_change, now.asked
    alone, whole = assess(kb, today, ask=False), assess(kb, case, ask=False)
    sent = any(view.urgency and RANK[view.urgency.level] >= RANK["emergency"] for view in (aged, alone, whole))
    facts, emergencies = alone.facts, _Emergencies.of(kb, alone.facts, log_prior)
    in_doubt = not sent and emergencies.posterior.probability.sum() >= limits.doubt
    left = max((limits.max_items if in_doubt else limits.usual_items) - asked, 0)
    stranger = _within(left, kb, today)
    screen = stranger.question
    if screen is None or screen.purpose not in ("danger", "ask_again", "check_flag"):
        # What a person names as new is often not what matters, so the rest is looked for.
        searching = not sent and rules.overall.new.test(facts) is not False
        unasked = unasked_findings(kb, case, facts) & (kb.audience.pool == SYMPTOMS)
        due = unasked & _due(kb, rules, stranger, searching=searching)
        others = unasked & ~kb.network.mask(facts.no)[kb.network.area] & (searching and asked < limits.usual_items)
        screen = emergencies.ask(due, others) or screen
    grounds = [reason for view in (whole, stranger) if view.urgency for reason in view.urgency.grounds]
    return replace(aged, question=screen) if screen else _within(left, kb, case, log_prior), grounds


def _within(items: int, kb: KnowledgeBase, case: Case, log_prior: Floats | None = None) -> Assessment:
    """The ordinary interview, with so many items left. It asks its danger questions even when there are none."""
    interview = kb.model.interview.model_copy(update={"max_items": case.asked + items})
    return assess(replace(kb, model=kb.model.model_copy(update={"interview": interview})), case, log_prior=log_prior)


def _due(kb: KnowledgeBase, rules: FollowUpRules, stranger: Assessment, *, searching: bool) -> Mask:
    """What the review asks, however unlikely it is and however long the visit has been."""
    network, facts = kb.network, stranger.facts
    # With no symptom there is no interview to ask what lay behind a "yes" to an area.
    due = network.mask(() if stranger.urgency else facts.yes)[network.area]
    if searching:
        due |= network.mask(rules.after_change.always_ask)[:-1]
        due |= _flagged(kb) & ~kb.audience.applicable(facts.age, facts.sex, False)
    return due


def _flagged(kb: KnowledgeBase) -> Mask:
    return kb.network.mask(name for name, finding in kb.findings.items() if finding.flag)[:-1]


@dataclass(frozen=True)
class _Emergencies:
    """The part of the posterior that needs emergency care, given a change and today's answers."""

    kb: KnowledgeBase
    posterior: Posterior
    ranks: Ints

    @classmethod
    def of(cls, kb: KnowledgeBase, facts: Facts, log_prior: Floats) -> Self:
        # The symptom that was named may be a passing one, so it is not taken as the reason for coming.
        posterior = infer(kb, replace(facts, opening=frozenset()), log_prior)
        ranks = np.maximum(kb.network.levels[posterior.first], kb.network.levels[posterior.second])
        # Never quite nothing, so that there is always something to rank the questions by.
        grave = posterior.probability * (ranks >= RANK["emergency"]) + _TINY
        return cls(kb, replace(posterior, probability=grave), ranks)

    def ask(self, due: Mask, others: Mask) -> Screen | None:
        """The findings that are `due`, then the `others` that such an emergency would most likely show."""
        kb, rows = self.kb, np.flatnonzero(due | others)
        if not len(rows):
            return None
        states = Contenders.of(kb, self.posterior, self.ranks)
        worth = states.chances(kb, self.posterior, rows) @ states.weights * np.where(_flagged(kb)[rows], _FLAG_WORTH, 1)
        names = [kb.network.finding_ids[row] for row in rows[np.lexsort((-worth, ~due[rows]))[:MAX_ITEMS]]]
        return checklist(kb, names, danger=True, remaining=2)
