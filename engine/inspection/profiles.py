"""The links between conditions and findings, graded on INTERNIST's scales."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.inspection.accuracy import Accuracy
from engine.inspection.population import everyone, written
from engine.kb import KnowledgeBase
from engine.schema import Applies, Finding, Frequencies, Hypothesis

# Sumner and Shultz give QMR's 2 as 0.06 to 0.35, and its 4 as 0.63 to 0.97. The other grades lie around those.
_GRADES = (0.06, 0.35, 0.63, 0.97)
_NONSPECIFIC = 0.01
# Importance rises by one as a finding's background rate falls below one in each of these.
_RARITIES = (20, 100, 500, 2500)


def grade(chance: float) -> int:
    """From 1 to 5."""
    return 1 + bisect_right(_GRADES, chance)


def importance(kb: KnowledgeBase, name: str) -> int:
    """From 1 to 5. The general alert weighs an unexplained symptom by this same rarity, and its details not at all.

    A red flag is never passed over, however common.
    """
    rate = math.prod(kb.network.background[kb.network.row[step]] for step in kb.lineage(kb.headline(name)))
    return 5 if kb.findings[name].flag else 1 + bisect_right(_RARITIES, 1 / rate)


def frequencies(kb: KnowledgeBase, table: Frequencies) -> dict[str, float]:
    """The figure behind each band of a knowledge file. Zero stands for "against"."""
    return {
        name: 0.0 if band == "against" else kb.model.bands[band] if isinstance(band, str) else band
        for band, names in table.items()
        for name in names
    }


@dataclass(frozen=True)
class Link:
    """`frequency` is the file's figure, and `reported` the engine's. Both are among those who have `among`.

    `evoking` is the share of all who seek care with the finding that have this condition.
    """

    finding: Finding
    among: Finding | None
    frequency: float
    reported: float
    evoking: float
    importance: int

    @property
    def frequency_grade(self) -> int:
        return grade(self.frequency)

    @property
    def evoking_grade(self) -> int:
        return evoking_grade(self.evoking)


def evoking_grade(share: float) -> int:
    """From 0 to 5."""
    return grade(share) if share >= _NONSPECIFIC else 0


def profile(kb: KnowledgeBase, record: Hypothesis) -> list[Link]:
    """What a condition causes: the commonest first, each followed by its details."""
    column = kb.column[record.id]
    caused = {name: figure for name, figure in frequencies(kb, record.findings).items() if figure}
    lines = {name: [step for step in kb.lineage(name) if kb.findings[step].kind != "group"] for name in caused}
    names = sorted(
        (name for name in caused if lines[name]),
        key=lambda name: [(-caused.get(step, 0), step) for step in reversed(lines[name])],
    )
    steps = sorted({step for line in lines.values() for step in line})
    heard = dict(zip(steps, everyone(kb, Applies()).chances(steps, [column])[:, 0].tolist(), strict=True))
    evoking: dict[str, float] = {}
    for applies in {kb.findings[name].applies for name in names}:
        people, alike = everyone(written(kb), applies), [n for n in names if kb.findings[n].applies == applies]
        joint = people.chances(alike) * people.shares
        evoking |= zip(alike, (joint[:, column] / joint.sum(axis=1)).tolist(), strict=True)
    links = []
    for name in names:
        among = kb.findings[lines[name][1]] if len(lines[name]) > 1 else None
        reported = heard[name] / (heard[among.id] if among else 1)
        links.append(Link(kb.findings[name], among, caused[name], reported, evoking[name], importance(kb, name)))
    return links


@dataclass(frozen=True)
class Cause:
    """`accuracy` sets it against everyone else who seeks care. `evoking` is its share of those with the finding."""

    record: Hypothesis
    accuracy: Accuracy
    evoking: float

    @property
    def evoking_grade(self) -> int:
        return evoking_grade(self.evoking)


def causes(kb: KnowledgeBase, finding: Finding, option: str | None = None) -> list[Cause]:
    """Each hypothesis that lists a finding, or a choice's option, as written. The most strongly evoked come first."""
    people = everyone(written(kb), finding.applies)
    chance, shares = people.chance(finding.id, option), people.shares
    joint = chance * shares
    total = joint.sum()
    elsewhere = np.clip((total - joint) / np.maximum(1 - shares, 1e-12), 0, 1)
    columns = sorted(_listers(kb).get((finding.id, option), ()), key=lambda c: (-joint[c], c))
    return [
        Cause(kb.records[c], Accuracy(float(chance[c]), float(1 - elsewhere[c])), float(joint[c] / total))
        for c in columns
    ]


@lru_cache(maxsize=4)
def _listers(kb: KnowledgeBase) -> dict[tuple[str, str | None], set[int]]:
    """The columns that make each finding, or each option of a choice, likelier."""
    listers: dict[tuple[str, str | None], set[int]] = {}
    for column, record in enumerate(kb.records):
        tables = (record.findings, *(variation.findings for variation in record.varies))
        names = [name for table in tables for name, figure in frequencies(kb, table).items() if figure]
        names += [*record.requires, *(name for name, risk in record.risks.items() if risk > 1)]
        chosen = [(name, option) for name, options in record.choices.items() for option in options]
        for key in (*((name, None) for name in names), *chosen):
            listers.setdefault(key, set()).add(column)
    return listers
