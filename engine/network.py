"""The knowledge base as arrays: a sparse table of findings by hypotheses over a background."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.areas import Areas
from engine.arrays import Floats, Ints, Lines
from engine.audience import Mask
from engine.densities import Courses
from engine.frequencies import Reports, headline
from engine.levels import RANK
from engine.priors import Priors
from engine.rules import Known, Rule
from engine.schema import Frequencies, Hypothesis
from engine.source import Source

# What a finding is to a hypothesis.
UNRELATED, CAUSED, OPENS = 0, 1, 2


@dataclass(frozen=True)
class Network:
    """Columns are the hypotheses, then the background, then one for each `varies` entry.

    `rows` and `columns` hold the same rates. `roles` has one item for each entry of `rows`.
    """

    finding_ids: tuple[str, ...]
    row: dict[str, int]
    parent: Ints
    area: Ints
    areas: Areas
    background: Floats
    rows: Lines
    roles: Ints
    columns: Lines
    variants: dict[Rule, tuple[Ints, Ints]]
    levels: Ints
    priors: Priors
    courses: Courses

    @classmethod
    def compile(cls, source: Source) -> Self:
        findings, records = source.findings, list(source.hypotheses.values())
        reports = Reports(findings, source.hypotheses, source.model)
        row = {name: index for index, name in enumerate(findings)}
        versions: list[tuple[int, Hypothesis, Frequencies]] = [(i, record, {}) for i, record in enumerate(records)]
        variants: dict[Rule, list[tuple[int, int]]] = {}
        for index, record in enumerate(records):
            for variation in record.varies:
                versions.append((len(versions) + 1, record, variation.findings))
                variants.setdefault(variation.when, []).append((index, len(versions)))
        entries = []
        for column, record, changes in versions:
            roles = {name: CAUSED for name, frequency in reports.caused(record, changes).items() if frequency}
            roles |= {headline(findings, name): OPENS for name in record.opens}
            rates = reports.rates(record, changes)
            entries.append(np.array([(row[n], column, roles.get(n, UNRELATED), rate) for n, rate in rates.items()]))
        table = np.concatenate([part.reshape(-1, 4) for part in entries])
        table = table[np.argsort(table[:, 0], kind="stable")]
        entry_row, entry_column, entry_role = table[:, :3].T.astype(np.intp, order="C")
        return cls(
            finding_ids=tuple(findings),
            row=row,
            parent=np.array([row.get(finding.parent or "", -1) for finding in findings.values()]),
            area=np.array([row.get(reports.areas.of.get(name, ""), -1) for name in findings]),
            areas=reports.areas,
            background=np.array(list(reports.background.values())),
            rows=Lines.of(entry_row, entry_column, table[:, 3], len(findings)),
            roles=entry_role.astype(np.int8),
            columns=Lines.of(entry_column, entry_row, table[:, 3], len(versions) + 1),
            variants={rule: (np.array(pairs)[:, 0], np.array(pairs)[:, 1]) for rule, pairs in variants.items()},
            levels=np.array([RANK[record.urgency] for record in records] + [0]),
            priors=Priors.compile(records, source.model.inference),
            courses=Courses.compile(records, list(findings.values()), source.model.inference),
        )

    @property
    def size(self) -> int:
        """The number of hypotheses, which is also the background's column."""
        return len(self.levels) - 1

    def mask(self, names: Iterable[str]) -> Mask:
        """True on these findings' rows. A spare last entry is false, for the -1 that means no parent or no area."""
        mask = np.zeros(len(self.parent) + 1, dtype=bool)
        mask[[self.row[name] for name in names]] = True
        return mask

    def columns_for(self, known: Known) -> Ints:
        """Each hypothesis's column for this patient (its last `varies` entry that holds), then the background's."""
        columns = np.arange(self.size + 1)
        for rule, (owners, variants) in self.variants.items():
            if rule.test(known):
                np.maximum.at(columns, owners, variants)
        return columns

    def by_finding(self, rows: Ints, columns: Ints) -> tuple[Floats, Ints]:
        """Rates and roles of a few findings under every hypothesis."""
        counts, entries = self.rows.on(rows)
        width = len(self.columns.starts) - 1
        rates = np.repeat(self.background[rows, None], width, axis=1)
        roles = np.zeros(rates.shape, dtype=self.roles.dtype)
        # Flat places are quicker than pairs of a row and a column.
        at = self.rows.across[entries] + (np.arange(len(rows)) * width).repeat(counts)
        rates.ravel()[at], roles.ravel()[at] = self.rows.values[entries], self.roles[entries]
        return rates.take(columns, axis=1), roles.take(columns, axis=1)

    def by_hypothesis(self, rows: Ints, columns: Ints) -> Floats:
        """Rates of many findings under a few hypotheses."""
        counts, entries = self.columns.on(columns)
        # Entries for findings that were not asked for land on a spare last row.
        slot = np.full(len(self.background), len(rows))
        slot[rows] = np.arange(len(rows))
        rates = np.repeat(np.append(self.background[rows], 0)[:, None], len(columns), axis=1)
        at = (slot * len(columns))[self.columns.across[entries]] + np.arange(len(columns)).repeat(counts)
        rates.ravel()[at] = self.columns.values[entries]
        return rates[:-1]

    def overall(self) -> Floats:
        """Every finding's rate under every hypothesis: among everyone, not only those who have its parent."""
        rates = self.by_hypothesis(np.arange(len(self.parent)), np.arange(self.size))
        for row in np.flatnonzero(self.parent >= 0):
            rates[row] *= rates[self.parent[row]]
        return rates


def together(first: Floats, second: Floats, background: Floats) -> Floats:
    """Noisy-OR of two hypotheses' rates, counting the background once."""
    return np.maximum(1 - (1 - first) * (1 - second) / (1 - background), np.minimum(first, second))
