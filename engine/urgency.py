"""How soon to get help: least expected loss over the whole posterior, with floors beneath it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.alerts import Alert
from engine.arrays import Floats, Ints
from engine.facts import Facts
from engine.inference import Posterior
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, RANK, Level, highest

# Below this probability a condition keeps its usual level, unchecked against its `raises`.
_NEGLIGIBLE = 1e-3

Basis = Literal["flag", "protocol", "differential", "alert", "unsure", "crisis", "course"]


@dataclass(frozen=True)
class Reason:
    """One ground for a level. `source` is the id of the finding, protocol, condition or alert behind it."""

    level: Level
    text: str
    basis: Basis
    source: str = ""
    crisis: bool = False
    safeguarding: bool = False
    service: str | None = None
    first_aid: str | None = None


@dataclass(frozen=True)
class Urgency:
    """`grounds` holds every reason, most urgent first."""

    level: Level
    grounds: tuple[Reason, ...]

    @classmethod
    def of(cls, grounds: list[Reason]) -> "Urgency":
        return cls(highest(r.level for r in grounds), tuple(sorted(grounds, key=lambda r: -RANK[r.level])))

    @property
    def reasons(self) -> list[str]:
        """Why the level is what it is."""
        return list(dict.fromkeys(reason.text for reason in self.grounds if reason.level == self.level))


def state_levels(kb: KnowledgeBase, facts: Facts, posterior: Posterior) -> Ints:
    """The rank of the level that each state would need, for this patient."""
    ranks = kb.network.levels.copy()
    for column in np.flatnonzero(posterior.marginal > _NEGLIGIBLE).tolist():
        for step in kb.records[column].raises:
            if RANK[step.to] > ranks[column] and facts.holds(step.when):
                ranks[column] = RANK[step.to]
    return np.maximum(ranks[posterior.first], ranks[posterior.second])


def expected_losses(kb: KnowledgeBase, need: Floats) -> Floats:
    """The expected loss of advising each level, from the chance that each is needed."""
    loss: Floats = np.array([[kb.model.loss[needed][advised] for advised in LEVELS] for needed in LEVELS])
    return need @ loss


def needs(kb: KnowledgeBase, facts: Facts, posterior: Posterior, ranks: Ints) -> Floats:
    """The chance that each level is needed. Sex ratios are left out: a woman's chest pain is as urgent as a man's."""
    blind = kb.network.priors.sex_blind[facts.sex]
    weights = posterior.probability * blind[posterior.first] * blind[posterior.second]
    return np.asarray(np.bincount(ranks, weights, len(LEVELS)) / weights.sum())


def from_differential(kb: KnowledgeBase, facts: Facts, posterior: Posterior, ranks: Ints) -> Reason:
    rank = int(expected_losses(kb, needs(kb, facts, posterior, ranks)).argmin())
    size = kb.network.size
    # Name the likeliest condition that needs at least this level.
    column = int(np.where(ranks[:size] >= rank, posterior.marginal, -1).argmax())
    record = kb.records[column]
    if rank == 0:
        text = "The likeliest causes get better with care at home."
    elif column == posterior.marginal.argmax():
        text = f"The best fit for these answers needs this care: {record.lay}."
    else:
        text = f"This is not the likeliest cause, but it needs ruling out: {record.lay}."
    return Reason(LEVELS[rank], text, "differential", record.id)


def floors(kb: KnowledgeBase, facts: Facts, alerts: list[Alert]) -> Iterator[Reason]:
    """Every floor that holds, whatever the differential says."""
    for protocol in kb.protocols:
        if protocol.scope is None or facts.holds(protocol.scope):
            for rule in protocol.rules:
                if facts.holds(rule.when):
                    extras = rule.crisis, rule.safeguarding, rule.service, rule.first_aid
                    yield Reason(rule.level, rule.reason, "protocol", protocol.id, *extras)
    for name in sorted(name for name, present in facts.known.items() if present):
        finding = kb.findings[name]
        if finding.flag:
            settler = finding.settled_by
            level = settler.level if settler and settler.detail in facts.yes else finding.flag
            yield Reason(level, f"This is a warning sign: {finding.label}.", "flag", name, first_aid=finding.first_aid)
    for name in sorted(facts.unsure):
        if flag := kb.findings[name].flag:
            text = f"You were not sure about a warning sign, so someone should check: {kb.findings[name].label}."
            yield Reason("today" if RANK[flag] >= RANK["emergency"] else "soon", text, "unsure", name)
    yield from map(from_alert, alerts)


def from_alert(alert: Alert) -> Reason:
    return Reason(alert.level, f"This may be beyond what Signpost knows: {alert.title}.", "alert", alert.id)
