"""After a change, the person is also interviewed as a stranger, so that the old diagnosis cannot close the search."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.alerts import weak_fit
from engine.arrays import Floats, Ints
from engine.assess import Assessment, assess
from engine.audience import SYMPTOMS, Mask
from engine.case import Case
from engine.facts import Facts
from engine.follow_up.carried import new_symptoms, without_old_symptoms
from engine.follow_up.raising import raised
from engine.follow_up.schema import FollowUpRules
from engine.follow_up.telling import checklist
from engine.follow_up.view import EMERGENCY, View
from engine.inference import Posterior, infer
from engine.information import Contenders
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.screen import MAX_ITEMS, Screen
from engine.urgency import Reason, from_alert

# A "yes" to a red flag settles the level by itself, so it is worth this many ordinary symptoms.
_FLAG_WORTH = 3
_TINY = 1e-30


@dataclass(frozen=True)
class Afresh:
    """The visit under the aged prior, then the ordinary one: `whole`, and as a `stranger` with no old symptoms."""

    rules: FollowUpRules
    aged: View
    whole: View
    stranger: View

    @classmethod
    def of(cls, rules: FollowUpRules, aged: View, now: Case) -> Self:
        kb, today = aged.kb, without_old_symptoms(aged.kb, rules, aged.case, now)
        whole = View(kb, aged.case, assess(kb, aged.case, ask=False))
        return cls(rules, aged, whole, whole if today == aged.case else View(kb, today, assess(kb, today, ask=False)))

    @property
    def grounds(self) -> list[Reason]:
        """What the ordinary prior gives."""
        return [*self.whole.grounds, *self.stranger.grounds]

    def finished(self) -> Assessment:
        """The aged assessment, with the alert that is judged only once an interview is over."""
        kb, result = self.aged.kb, self.aged.result
        if result.alerts or result.crisis or not result.posterior or not (alert := weak_fit(kb, result.posterior)):
            return result
        return raised(kb, replace(result, alerts=(alert,)), [from_alert(alert)])

    def screen(self, before: Facts, asked: int, log_prior: Floats) -> Screen | None:
        """`before` is what was known at the last visit, and `asked` counts the items of this one."""
        aged, stranger, limits = self.aged, self.stranger, self.rules.after_change
        kb, facts, views = aged.kb, stranger.result.facts, (aged, self.whole, stranger)
        usual, most = limits.usual_items - asked, limits.max_items - asked
        screen = stranger.interview(usual)
        if screen and screen.purpose in ("danger", "ask_again", "check_flag"):
            return screen
        sending = {reason.basis for view in views for reason in view.grounds if RANK[reason.level] >= EMERGENCY}
        # More answers can change what a differential calls for, but not a floor.
        settled = bool(sending - {"differential"})
        # What a person names as new is often not what matters, so the rest is looked for.
        searching = not settled and self.rules.overall.new.test(facts) is not False
        unfound = facts.holds(self.rules.overall.new) and not new_symptoms(kb, before, facts)
        unasked = unasked_findings(kb, aged.case, facts) & (kb.audience.pool == SYMPTOMS)
        due = unasked & _due(kb, self.rules, stranger.result, searching=searching)
        others = (
            unasked & ~kb.network.mask(facts.no)[kb.network.area] & (searching and (most if unfound else usual) > 0)
        )
        emergencies = _Emergencies.of(kb, facts, log_prior)
        screen = emergencies.ask(due, others) or screen or aged.interview(usual)
        if screen or settled or most <= 0:
            return screen
        riskiest = max(views, key=lambda view: view.risk)
        if limits.doubt <= riskiest.risk < limits.sure:
            return riskiest.rule_in_or_out()
        if not sending and emergencies.posterior.probability.sum() >= limits.doubt:
            return stranger.interview(most) or aged.interview(most)
        return None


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
        grave = posterior.probability * (ranks >= EMERGENCY) + _TINY
        return cls(kb, replace(posterior, probability=grave), ranks)

    def ask(self, due: Mask, others: Mask) -> Screen | None:
        """The findings that are `due`, then the `others` that such an emergency would most likely show."""
        kb, rows = self.kb, np.flatnonzero(due | others)
        if not len(rows):
            return None
        states = Contenders.of(kb, self.posterior, self.ranks)
        worth = states.chances(kb, self.posterior, rows) @ states.weights * np.where(_flagged(kb)[rows], _FLAG_WORTH, 1)
        names = [kb.network.finding_ids[row] for row in rows[np.lexsort((-worth, ~due[rows]))[:MAX_ITEMS]]]
        return checklist(kb, names, "danger", 2)
