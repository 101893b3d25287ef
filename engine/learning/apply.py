"""Lays an overlay over the knowledge as written, and compiles the result."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from engine.case import MAX_AGE
from engine.kb import KnowledgeBase
from engine.learning.overlay import Link, Overlay
from engine.learning.protected import can_learn, keeps_prior
from engine.schema import Frequencies, Hypothesis

_AGES = [None, *(np.linspace(0, MAX_AGE**0.5, 57) ** 2).tolist()]


@dataclass
class Changes:
    """An overlay under today's ids. `skipped` says which of its lines this knowledge base cannot take, and why."""

    factors: dict[str, float] = field(default_factory=dict)
    frequencies: dict[str, dict[str, float]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, kb: KnowledgeBase, overlay: Overlay) -> Self:
        """The guards are applied again here, since the file or the knowledge may have been edited since."""
        changes = cls()
        for name, lesson in overlay.conditions.items():
            record = kb.hypotheses.get(kb.renamed_hypotheses.get(name, name))
            if record is None:
                changes.skipped.append(f"{lesson.name}: it is no longer in the knowledge base.")
                continue
            if lesson.prior and lesson.prior.factor < 1 and keeps_prior(record):
                changes.skipped.append(f"{lesson.name}: it can be an emergency, so it is not made rarer.")
            elif lesson.prior:
                changes.factors[record.id] = lesson.prior.factor
            changes._add_links(kb, record, lesson.findings)
        return changes

    def _add_links(self, kb: KnowledgeBase, record: Hypothesis, links: Mapping[str, Link]) -> None:
        renamed = {kb.renamed_findings.get(name, name): link for name, link in links.items()}
        listed = listed_findings(kb, record)
        # Parents first.
        for name in sorted(renamed, key=lambda name: kb.network.row.get(name, -1)):
            if name not in kb.findings:
                why = "it is no longer in the knowledge base"
            elif not can_learn(kb, record, name):
                why = "this link is protected"
            elif not (kb.audience.stands_alone[kb.network.row[name]] or kb.findings[name].parent in listed):
                why = "its parent is no longer listed"
            else:
                listed.add(name)
                self.frequencies.setdefault(record.id, {})[name] = renamed[name].learned
                continue
            self.skipped.append(f"{record.name}, {renamed[name].name}: {why}.")


def version_with(kb: KnowledgeBase, overlay: Overlay) -> str:
    """The shipped version, a plus sign, and a fingerprint of the overlay."""
    return f"{kb.version}+{hashlib.sha256(overlay.model_dump_json().encode()).hexdigest()[:8]}"


def applied(kb: KnowledgeBase, overlay: Overlay) -> KnowledgeBase:
    """The shipped knowledge `kb`, with the overlay's values in place of its own."""
    changes = Changes.of(kb, overlay)
    lift = _emergency_lift(kb, changes.factors)
    hypotheses = {}
    for name, record in kb.hypotheses.items():
        factor = changes.factors.get(name, 1) * (lift if keeps_prior(record) else 1)
        scaled = record.model_copy(update={"incidence": {age: factor * rate for age, rate in record.incidence.items()}})
        hypotheses[name] = with_frequencies(scaled, changes.frequencies.get(name, {}))
    return KnowledgeBase.compile(replace(kb.source, hypotheses=hypotheses), version_with(kb, overlay))


def listed_findings(kb: KnowledgeBase, record: Hypothesis) -> set[str]:
    """What a condition is written to cause or to require."""
    caused = {name for band, names in record.findings.items() if band != "against" for name in names}
    return caused.union(*map(kb.lineage, record.requires))


def as_table(frequencies: Mapping[str, float]) -> Frequencies:
    """Exact frequencies in the form of a condition's `findings`."""
    table: Frequencies = {}
    for name, frequency in frequencies.items():
        table[frequency] = (*table.get(frequency, ()), name)
    return table


def with_frequencies(record: Hypothesis, frequencies: Mapping[str, float]) -> Hypothesis:
    table = as_table(frequencies)
    for band, names in record.findings.items():
        if kept := tuple(name for name in names if name not in frequencies):
            table[band] = table.get(band, ()) + kept
    return record.model_copy(update={"findings": table})


def _emergency_lift(kb: KnowledgeBase, factors: Mapping[str, float]) -> float:
    """Priors are shares, so commoner colds would make heart attacks rarer. This factor on emergencies undoes that."""
    priors = kb.network.priors
    others = np.array([not keeps_prior(record) for record in kb.records])
    if not others.any():
        return 1.0
    gains = np.array([factors.get(record.id, 1) for record in kb.records])[others] ** priors.exponent
    weights = np.exp([priors.log_prior(age, sex)[others] for age in _AGES for sex in priors.by_sex])
    return float(max(1, ((weights * gains).sum(axis=1) / weights.sum(axis=1)).max()) ** (1 / priors.exponent))
