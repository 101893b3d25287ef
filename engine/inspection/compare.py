"""The findings that best tell two conditions apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from engine.arrays import largest
from engine.information import choice_gain, gains
from engine.inspection.population import everyone, written
from engine.kb import KnowledgeBase
from engine.schema import Applies, Finding, Hypothesis

_EVEN = np.array([0.5, 0.5])
_MOST_QUESTIONS, _MOST_TESTS = 6, 3
_LEAST_BITS = 0.01
_YES_NO = ("symptom", "history", "sign", "test")


@dataclass(frozen=True)
class Separator:
    """`bits` is what the answer tells about two equally likely conditions: 1 settles it.

    `chances` is the finding's frequency in each, as written. A duration or a choice has none.
    """

    finding: Finding
    bits: float
    chances: tuple[float, float] | None = None


@dataclass(frozen=True)
class Pair:
    """`questions` can be put to the patient. `tests` need a clinician."""

    first: Hypothesis
    second: Hypothesis
    questions: list[Separator]
    tests: list[Separator]


def compare(kb: KnowledgeBase, records: Sequence[Hypothesis]) -> list[Pair]:
    findings = [finding for finding in kb.findings.values() if finding.kind in _YES_NO]
    columns = [kb.column[record.id] for record in records]
    chances = everyone(written(kb), Applies()).chances([finding.id for finding in findings], columns)
    pairs = []
    for a, b in combinations(range(len(records)), 2):
        bits = gains(_EVEN, chances[:, [a, b]])
        ranked = [
            Separator(findings[row], float(bits[row]), (float(chances[row, a]), float(chances[row, b])))
            for row in largest(bits, int((bits >= _LEAST_BITS).sum())).tolist()
        ]
        for name, table in kb.network.courses.tables.items():
            if (gain := choice_gain(_EVEN, table[:, [columns[a], columns[b]]])) >= _LEAST_BITS:
                ranked.append(Separator(kb.findings[name], gain))
        ranked.sort(key=lambda separator: -separator.bits)
        questions = _distinct(kb, [s for s in ranked if not s.finding.for_clinician], _MOST_QUESTIONS)
        tests = _distinct(kb, [s for s in ranked if s.finding.for_clinician], _MOST_TESTS)
        pairs.append(Pair(records[a], records[b], questions, tests))
    return pairs


def _distinct(kb: KnowledgeBase, ranked: list[Separator], most: int) -> list[Separator]:
    """A symptom and its detail say much the same, so only the more telling is kept."""
    best: list[Separator] = []
    related: set[str] = set()
    for separator in ranked:
        if (name := separator.finding.id) not in related:
            best.append(separator)
            related.update(kb.lineage(name), kb.descendants[name])
    return best[:most]
