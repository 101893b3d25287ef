"""Confirmed diagnoses in, an overlay out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from engine.arrays import Floats
from engine.frequencies import Reports
from engine.kb import KnowledgeBase
from engine.learning.apply import as_table, listed_findings, with_frequencies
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
_ROUNDS, _CORRECTIONS = 3, 8

# By condition, then by finding.
Rates = dict[str, dict[str, float]]


def learn(kb: KnowledgeBase, examples: Sequence[Example]) -> Overlay:
    """`kb` is the shipped knowledge, so no case is ever counted twice."""
    patients = defaultdict(list)
    for example in examples:
        patients[example.condition].append(example)
    expected = _expected_cases(kb, examples)
    reports = Reports(kb.findings, kb.hypotheses, kb.model)
    records = sorted(kb.conditions, key=lambda record: (-len(patients[record.id]), record.id))
    common = [record for record in records if len(patients[record.id]) >= LEAST_COUNT]
    counts = {record.id: Counts.of(kb, record, patients[record.id]) for record in common}
    targets = {record.id: _targets(kb, reports, record, counts[record.id]) for record in common}
    frequencies, learned_reports = _inverted(kb, reports, targets)
    lessons = {}
    for record in records:
        prior = _prior(kb, record, len(patients[record.id]), float(expected[kb.column[record.id]]))
        learned = frequencies.get(record.id)
        links = _links(kb, record, counts[record.id], learned, reports, learned_reports) if learned else {}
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


def _targets(kb: KnowledgeBase, reports: Reports, record: Hypothesis, counts: Counts) -> dict[str, float]:
    """The updated reported rate of each finding whose link is to change."""
    present, row = counts.present, kb.network.row
    names = [kb.network.finding_ids[place] for place in np.flatnonzero(present + counts.absent >= LEAST_COUNT)]
    names = [name for name in names if can_learn(kb, record, name)]
    before = np.zeros(len(row))
    before[[row[name] for name in names]] = _reported(reports, record, names, {})
    after, listed, targets = counts.updated(before), listed_findings(kb, record), {}
    for name in names:
        at = row[name]
        # A new link needs firm evidence, and a listed parent. Parents come first, so theirs may be new too.
        firm = present[at] >= LEAST_COUNT and after[at] >= 2 * before[at]
        placed = kb.audience.stands_alone[at] or kb.findings[name].parent in listed
        if abs(after[at] - before[at]) >= _LEAST_RATE_CHANGE and (name in listed or (firm and placed)):
            targets[name] = float(after[at])
            listed.add(name)
    return targets


def _inverted(kb: KnowledgeBase, reports: Reports, targets: Rates) -> tuple[Rates, Reports]:
    """The frequencies that give these reported rates, and the reports under them.

    Counts are of reports, and the engine takes its omissions off every frequency. Written down as they stand, the
    counts would lose them twice. Omissions also grow with how much there is to tell, so this takes several rounds.
    """
    for _ in range(_ROUNDS):
        found = {name: _frequencies(reports, kb.hypotheses[name], rates) for name, rates in targets.items() if rates}
        changed = {name: with_frequencies(kb.hypotheses[name], frequencies) for name, frequencies in found.items()}
        reports = Reports(kb.findings, kb.hypotheses | changed, kb.model)
    return found, reports


def _frequencies(reports: Reports, record: Hypothesis, rates: Mapping[str, float]) -> dict[str, float]:
    """The log odds of a frequency and of its reported rate move nearly in step, so a few corrections suffice."""
    guess = target = _log_odds(np.array(list(rates.values())))
    for _ in range(_CORRECTIONS):
        frequencies = np.clip(1 / (1 + np.exp(-guess)), *_FREQUENCY_LIMITS)
        found = dict(zip(rates, frequencies.round(3).tolist(), strict=True))
        guess = _log_odds(frequencies) + target - _log_odds(_reported(reports, record, rates, found))
    return found


def _links(
    kb: KnowledgeBase, record: Hypothesis, counts: Counts, learned: Mapping[str, float], old: Reports, new: Reports
) -> dict[str, Link]:
    shipped, row = old.caused(record, {}), kb.network.row
    rates = np.column_stack([_reported(old, record, learned, {}), _reported(new, record, learned, learned)])
    return {
        name: Link(
            name=kb.findings[name].name,
            shipped=round(shipped.get(name, 0), 3),
            learned=learned[name],
            reported=reported,
            present=int(counts.present[row[name]]),
            absent=int(counts.absent[row[name]]),
            unasked=int(counts.unasked[row[name]]),
        )
        for name, reported in zip(learned, rates.round(3).tolist(), strict=True)
    }


def _reported(reports: Reports, record: Hypothesis, names: Iterable[str], frequencies: Mapping[str, float]) -> Floats:
    """The share of patients whom the engine expects to say yes; for a detail, of those with its parent."""
    rates = reports.rates(record, as_table(frequencies))

    def rate(name: str) -> float:
        parent = reports.findings[name].parent
        grouped = rate(parent) if parent and reports.findings[parent].kind == "group" else 1
        return grouped * rates.get(name, reports.background[name])

    return np.array([rate(name) for name in names])


def _log_odds(chance: Floats) -> Floats:
    return np.log(chance / (1 - chance))


def _short(value: float) -> float:
    return float(f"{value:.3g}")
