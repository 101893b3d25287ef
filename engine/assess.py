"""The centre of the product: (knowledge base, case) -> assessment."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from engine.alerts import GENERAL, Alert, find_alerts, weak_fit
from engine.arrays import Floats, Ints, largest
from engine.case import YES, Case
from engine.facts import Facts
from engine.inference import Posterior, infer
from engine.interview import next_screen
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, RANK, Level
from engine.schema import Condition, Hypothesis
from engine.screen import Screen
from engine.urgency import Reason, Urgency, floors, from_alert, from_differential, state_levels

DIFFERENTIAL_SIZE = 20
# So many red flags at once need an ambulance. That also bounds the search over their subsets.
_MANY_FLAGS = 6


@dataclass(frozen=True)
class Candidate:
    """One line of the differential. `level` is what it would need in this patient."""

    record: Hypothesis
    probability: float
    level: Level

    @property
    def icd10(self) -> str | None:
        """None for a warning profile."""
        return self.record.icd10 if isinstance(self.record, Condition) else None


@dataclass(frozen=True)
class Assessment:
    """With no complaint there is nothing to assess: `urgency` and `question` are None and `differential` is empty.

    `act_now` means that the advice must be shown at once, even if `question` offers more.
    """

    facts: Facts = field(repr=False)
    posterior: Posterior | None = field(default=None, repr=False)
    differential: tuple[Candidate, ...] = ()
    urgency: Urgency | None = None
    alerts: tuple[Alert, ...] = ()
    question: Screen | None = None
    crisis: bool = False
    safeguarding: bool = False
    act_now: bool = False


@dataclass(frozen=True)
class Appraisal:
    """What the answers give as they stand, with no red flag left out and no question chosen."""

    posterior: Posterior
    ranks: Ints
    alerts: list[Alert]
    grounds: list[Reason]


def assess(kb: KnowledgeBase, case: Case, *, ask: bool = True, log_prior: Floats | None = None) -> Assessment:
    """Raises `CaseError` if the case is not valid.

    `ask=False` saves choosing the next screen. `log_prior` replaces the prior for the person's age and sex.
    """
    facts = Facts.of(kb, case)
    if not (case.crisis or _has_symptom(kb, facts) or any(floors(kb, facts, []))):
        return Assessment(facts)
    appraisal = appraise(kb, case, facts, log_prior)
    grounds = appraisal.grounds
    if case.crisis:
        text = "Thoughts of suicide or self-harm need support today."
        grounds.append(Reason("today", text, "crisis", crisis=True))
    urgency = Urgency.of(grounds + _without_flags(kb, case, Urgency.of(grounds).level, log_prior))
    posterior, ranks = appraisal.posterior, appraisal.ranks
    question = next_screen(kb, case, facts, posterior, ranks, urgency) if ask else None
    alerts = appraisal.alerts
    if ask and question is None and not alerts and (alert := weak_fit(kb, posterior)):
        alerts, urgency = [alert], Urgency.of([*urgency.grounds, from_alert(alert)])
    crisis = any(reason.crisis for reason in grounds)
    if crisis:
        # Someone in crisis is already sent to a person today, and should not be told that they do not fit.
        alerts = [alert for alert in alerts if alert.id != GENERAL]
    # A floor needs no more questions, and nor does a differential that mostly needs an ambulance.
    certain = posterior.probability[ranks == RANK["ambulance"]].sum() > 0.5 or any(
        reason.level == "ambulance" and reason.basis != "differential" for reason in urgency.grounds
    )
    return Assessment(
        facts=facts,
        posterior=posterior,
        differential=differential_of(kb, posterior, ranks),
        urgency=urgency,
        alerts=tuple(alerts),
        question=question,
        crisis=crisis,
        safeguarding=any(reason.safeguarding for reason in grounds),
        act_now=urgency.level == "ambulance" and bool(certain),
    )


def differential_of(kb: KnowledgeBase, posterior: Posterior, ranks: Ints) -> tuple[Candidate, ...]:
    top = largest(posterior.marginal, DIFFERENTIAL_SIZE)
    lines = zip(top.tolist(), posterior.marginal[top].tolist(), ranks[top].tolist(), strict=True)
    return tuple(Candidate(kb.records[column], probability, LEVELS[rank]) for column, probability, rank in lines)


def _has_symptom(kb: KnowledgeBase, facts: Facts) -> bool:
    present = (kb.findings[name] for name, truth in facts.known.items() if truth)
    return any(finding.kind not in ("history", "area") and not finding.reassuring for finding in present)


def appraise(kb: KnowledgeBase, case: Case, facts: Facts, log_prior: Floats | None) -> Appraisal:
    posterior = infer(kb, facts, log_prior)
    ranks = state_levels(kb, facts, posterior)
    alerts = find_alerts(kb, facts, posterior, case.unread)
    return Appraisal(
        posterior, ranks, alerts, [*floors(kb, facts, alerts), from_differential(kb, facts, posterior, ranks)]
    )


def _without_flags(kb: KnowledgeBase, case: Case, level: Level, log_prior: Floats | None) -> list[Reason]:
    """Grounds for a higher level that leaving out some red flags would give.

    By Bayes alone a flag can explain away a graver condition. Adding a flag must never lower the level.
    """
    flags = sorted({a.finding for a in case.answers if a.value == YES and kb.findings[a.finding_id].flag})
    if level != "ambulance" and len(flags) >= _MANY_FLAGS:
        return [Reason("ambulance", "There are many warning signs at once.", "protocol")]
    grounds: list[Reason] = []
    for count in range(1, len(flags) + 1):
        for left_out in combinations(flags, count):
            if level == "ambulance":
                return grounds
            lesser = replace(case, answers=tuple(a for a in case.answers if a.finding not in left_out))
            facts = Facts.of(kb, lesser)
            # Without the reason for coming, what is left is a stranger's case.
            if _has_symptom(kb, facts) and (facts.opening or not any(answer.opening for answer in case.answers)):
                grounds += [r for r in appraise(kb, lesser, facts, log_prior).grounds if RANK[r.level] > RANK[level]]
                level = Urgency.of(grounds).level if grounds else level
    return grounds
