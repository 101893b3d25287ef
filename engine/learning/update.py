"""Confirmed diagnoses in, an overlay out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from engine.arrays import Floats
from engine.frequencies import Reports
from engine.kb import KnowledgeBase
from engine.learning.apply import as_table, listed_findings
from engine.learning.counts import Counts, Example
from engine.learning.overlay import MAX_FACTOR, Lesson, Link, Overlay, Prior
from engine.learning.protected import can_learn, keeps_prior
from engine.schema import Hypothesis

# A shipped prior weighs as much as this many cases of its condition.
PRIOR_WEIGHT = 2
# No line rests on fewer patients, so none describes one person.
LEAST_COUNT = 5
# Smaller changes, to a factor's logarithm and to a reported rate, are not worth a line.
_LEAST_PRIOR_CHANGE, _LEAST_RATE_CHANGE = 0.05, 0.01
# A listed finding stays listed, and none becomes certain.
_FREQUENCY_LIMITS = 0.01, 0.99
_INVERSION_STEPS = 12


def learn(kb: KnowledgeBase, examples: Sequence[Example]) -> Overlay:
    """`kb` is the shipped knowledge, so no case is ever counted twice."""
    patients = defaultdict(list)
    for example in examples:
        patients[example.condition].append(example)
    expected = _expected_cases(kb, examples)
    reports = Reports(kb.findings, kb.hypotheses, kb.model)
    lessons = {}
    for record in sorted(kb.conditions, key=lambda record: (-len(patients[record.id]), record.id)):
        own = patients[record.id]
        prior = _prior(kb, record, len(own), float(expected[kb.column[record.id]]))
        links = _links(kb, reports, record, Counts.of(kb, record, own)) if len(own) >= LEAST_COUNT else {}
        if prior or links:
            lessons[record.id] = Lesson(name=record.name, prior=prior, findings=links)
    return Overlay(knowledge=kb.version, cases=len(examples), conditions=lessons)


def _expected_cases(kb: KnowledgeBase, examples: Sequence[Example]) -> Floats:
    """How the shipped incidences would share out these patients, given their ages and sexes."""
    expected = np.zeros(len(kb.records))
    for (age, sex), count in Counter((example.case.age, example.case.sex) for example in examples).items():
        incidence = kb.network.priors.incidence(age, sex)
        incidence[list(kb.warning_columns)] = 0
        expected += count * incidence / (incidence.sum() or 1)
    return expected


def _prior(kb: KnowledgeBase, record: Hypothesis, seen: int, expected: float) -> Prior | None:
    """A Gamma-Poisson update of the ratio of the local incidence to the shipped one."""
    least = 1 if keeps_prior(record) else 1 / MAX_FACTOR
    factor = min(max((PRIOR_WEIGHT + seen) / (PRIOR_WEIGHT + expected), least), MAX_FACTOR)
    if max(seen, expected) < LEAST_COUNT or abs(np.log(factor)) < _LEAST_PRIOR_CHANGE:
        return None
    shipped = kb.network.priors.any_age[kb.column[record.id]]
    return Prior(
        shipped=_short(shipped),
        learned=_short(shipped * factor),
        factor=_short(factor),
        seen=seen,
        expected=round(expected, 1),
    )


def _links(kb: KnowledgeBase, reports: Reports, record: Hypothesis, counts: Counts) -> dict[str, Link]:
    present, absent, row = counts.present, counts.absent, kb.network.row
    names = [kb.network.finding_ids[place] for place in np.flatnonzero(present + absent >= LEAST_COUNT)]
    names = [name for name in names if can_learn(kb, record, name)]
    before = np.zeros(len(row))
    before[[row[name] for name in names]] = _reported(reports, record, names, {})
    after = counts.updated(before)
    shipped = reports.caused(record, {})
    listed = listed_findings(kb, record)
    changed = []
    for name in names:
        at = row[name]
        # A new link needs firm evidence, and a listed parent. Parents come first, so theirs may be new too.
        firm = present[at] >= LEAST_COUNT and after[at] >= 2 * before[at]
        placed = kb.audience.stands_alone[at] or kb.findings[name].parent in listed
        if abs(after[at] - before[at]) >= _LEAST_RATE_CHANGE and (name in listed or (firm and placed)):
            changed.append(name)
            listed.add(name)
    learned = _frequencies(reports, record, changed, after[[row[name] for name in changed]])
    return {
        name: Link(
            name=kb.findings[name].name,
            shipped=round(shipped.get(name, 0), 3),
            learned=learned[name],
            reported=(round(before[row[name]], 3), round(rate, 3)),
            present=int(present[row[name]]),
            absent=int(absent[row[name]]),
            unasked=int(counts.unasked[row[name]]),
        )
        for name, rate in zip(changed, _reported(reports, record, changed, learned), strict=True)
    }


def _reported(reports: Reports, record: Hypothesis, names: list[str], frequencies: Mapping[str, float]) -> Floats:
    """The share of patients whom the engine expects to say yes; for a detail, of those with its parent."""
    rates = reports.rates(record, as_table(frequencies))

    def rate(name: str) -> float:
        parent = reports.findings[name].parent
        grouped = rate(parent) if parent and reports.findings[parent].kind == "group" else 1
        return grouped * rates.get(name, reports.background[name])

    return np.array([rate(name) for name in names])


def _frequencies(reports: Reports, record: Hypothesis, names: list[str], reported: Floats) -> dict[str, float]:
    """The frequencies that give these reported rates.

    Counts are of reports, and the engine takes its omissions off every frequency. Written down as they stand, the
    counts would lose them twice. The two log odds move nearly in step, so a few corrections find the inverse.
    """
    target = _log_odds(reported)
    guess = target
    for _ in range(_INVERSION_STEPS):
        frequencies = np.clip(1 / (1 + np.exp(-guess)), *_FREQUENCY_LIMITS)
        found = dict(zip(names, frequencies.round(3).tolist(), strict=True))
        guess = _log_odds(frequencies) + target - _log_odds(_reported(reports, record, names, found))
    return found


def _log_odds(chance: Floats) -> Floats:
    return np.log(chance / (1 - chance))


def _short(value: float) -> float:
    return float(f"{value:.3g}")
