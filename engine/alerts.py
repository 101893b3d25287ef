"""Warnings that a case is beyond the knowledge base."""

from dataclasses import dataclass

import numpy as np

from engine.facts import Facts
from engine.inference import Posterior, complaint_places
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.network import OPENS, UNRELATED
from engine.schema import WarningProfile

GENERAL = "poor_fit"
# Unexplained symptoms must weigh this much, in nats of surprise, so that tiredness alone raises no alert.
_LEAST_SURPRISE = 4


@dataclass(frozen=True)
class Alert:
    """`raised_by` holds finding ids. `missing` names conditions that are not modelled; `check` is for a clinician."""

    id: str
    title: str
    message: str
    level: Level
    raised_by: tuple[str, ...]
    missing: tuple[str, ...] = ()
    check: tuple[str, ...] = ()


def find_alerts(kb: KnowledgeBase, facts: Facts, posterior: Posterior, unread: int) -> list[Alert]:
    alerts = []
    for column in kb.warning_columns:
        profile = kb.records[column]
        assert isinstance(profile, WarningProfile)
        if posterior.marginal[column] >= kb.model.alerts.warning or (profile.trigger and facts.holds(profile.trigger)):
            present = posterior.evidence.names[: posterior.evidence.yes_count]
            raised_by = tuple(
                name
                for place, name in enumerate(present)
                if kb.findings[name].kind != "group"
                and (posterior.roles[place, column] or posterior.terms[place, column] > 0)
            )
            level = "soon" if profile.urgency == "self_care" else profile.urgency
            alerts.append(
                Alert(profile.id, profile.lay, profile.about, level, raised_by, profile.missing, profile.check)
            )
    share, left_over = unexplained(kb, posterior, unread)
    if share >= kb.model.alerts.unexplained:
        alerts.append(_poor_fit(left_over))
    return alerts


def weak_fit(kb: KnowledgeBase, posterior: Posterior) -> Alert | None:
    """Fires when the leader is only the least bad: it seldom starts this way, or what it should bring was denied.

    Little fits before anything has been asked, so this is judged only once the interview is over.
    """
    weights, evidence = kb.model.alerts.fit, posterior.evidence
    leader, places = posterior.marginal.argmax(), complaint_places(kb, evidence)
    complaints = [evidence.names[place] for place in places]
    if weights is None:
        least = kb.model.alerts.evidence
        return _poor_fit(complaints) if least is not None and posterior.log_total < least * (len(places) - 1) else None
    # One usual symptom and nothing else is how a mild case looks.
    if posterior.roles[places, leader].tolist() == [OPENS]:
        return None
    terms = posterior.terms[:, leader]
    # With no opening complaint, there is none to be at odds with.
    opening = terms[-len(posterior.openers) :] if posterior.openers else -np.log(kb.model.inference.opening_unexplained)
    kinds = np.array([kb.findings[name].kind for name in evidence.names[: evidence.yes_count]], dtype=str)
    fit = (
        weights.opening * np.sum(opening)
        + weights.denials * terms[evidence.yes_count : len(evidence.tops)].sum()
        + weights.everything * terms.sum()
        + weights.history * terms[: evidence.yes_count][kinds == "history"].sum()
        + weights.prior * posterior.log_prior[leader]
        + weights.each_symptom * (kinds == "symptom").sum()
        + weights.each_complaint * len(places)
    )
    return _poor_fit(complaints) if fit < weights.least else None


def _poor_fit(symptoms: list[str]) -> Alert:
    message = "Nothing that Signpost knows explains all of this well. A clinician should hear the whole story."
    return Alert(GENERAL, "These answers do not fit well", message, "soon", tuple(symptoms))


def unexplained(kb: KnowledgeBase, posterior: Posterior, unread: int) -> tuple[float, list[str]]:
    """The share of the symptoms, weighted by rarity, that the leader leaves unexplained; and which they are.

    A pair does not count as an explanation: two known conditions can be made to fit almost anything.
    """
    evidence, network = posterior.evidence, kb.network
    places = complaint_places(kb, evidence)
    rows = evidence.rows[places]
    parents = network.parent[rows]
    surprise = -np.log(network.background[rows] * np.where(parents < 0, 1, network.background[parents]))
    left_over = posterior.roles[places, posterior.marginal.argmax()] == UNRELATED
    unknown = kb.model.alerts.unread_weight * unread
    missed = float(surprise[left_over].sum()) + unknown
    share = missed / (float(surprise.sum()) + unknown) if missed >= _LEAST_SURPRISE else 0.0
    return share, [evidence.names[place] for place, left in zip(places, left_over, strict=True) if left]
