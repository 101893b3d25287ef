"""What a condition's look-alikes say about the findings that it does not list."""

from collections.abc import Iterator, Mapping
from math import ceil
from statistics import median_low

import numpy as np

from engine.schema import Finding

Caused = Mapping[str, Mapping[str, float]]
_NEIGHBOURS = 10
# Borrowed frequencies below this share of a finding's background rate change too little to keep.
_LEAST = 0.5
# Comparing every pair takes quadratic time, so more hypotheses than this are first parted into smaller sets.
MOST_COMPARED, _PART = 2000, 1000


def borrowed_frequencies(findings: Mapping[str, Finding], caused: Caused, share: float) -> dict[str, dict[str, float]]:
    """For each hypothesis, `share` of each finding's mean frequency among the most similar hypotheses.

    No author lists everything. Gout that does not list a sore hand should still be far less surprised by one than a
    cold is, because other joint diseases do list it.
    """
    if not share:
        return {name: {} for name in caused}
    names = list(findings)
    place = {name: index for index, name in enumerate(names)}
    if len(caused) > MOST_COMPARED:
        parts = (borrowed_frequencies(*part, share) for part in _parted(findings, caused, place))
        return {name: frequencies for part in parts for name, frequencies in part.items()}
    given_parent = np.zeros((len(names), len(caused)), dtype=np.float32)
    for column, frequencies in enumerate(caused.values()):
        given_parent[[place[name] for name in frequencies], column] = list(frequencies.values())
    overall, eligible = given_parent.copy(), np.ones_like(given_parent)
    for row, finding in enumerate(findings.values()):
        if finding.parent and findings[finding.parent].kind != "group":
            eligible[row] = given_parent[place[finding.parent]] > 0
            overall[row] *= overall[place[finding.parent]]
    rates = np.array([finding.rate for finding in findings.values()], dtype=np.float32)
    # Sharing a rare finding makes two conditions more alike than sharing a common one.
    profile = overall * np.log1p(len(caused) / (1 + overall.sum(axis=1, keepdims=True)))
    profile /= np.linalg.norm(profile, axis=0) + 1e-9
    likeness = profile.T @ profile
    np.fill_diagonal(likeness, 0)
    likeness *= likeness >= np.sort(likeness, axis=0)[-min(_NEIGHBOURS, len(caused))]
    # The added weight stands for a neighbour with no findings, so that a loner borrows little.
    borrowed = share * (given_parent @ likeness) / (eligible @ likeness + 0.3)
    grouped = np.array(
        [findings[f.parent].rate if f.parent and eligible[place[f.id]].all() else 1 for f in findings.values()]
    )
    worthwhile = borrowed > _LEAST * (rates * grouped)[:, None]
    return {
        name: {names[row]: float(borrowed[row, column]) for row in np.flatnonzero(worthwhile[:, column])}
        for column, name in enumerate(caused)
    }


def _parted(
    findings: Mapping[str, Finding], caused: Caused, place: Mapping[str, int]
) -> Iterator[tuple[dict[str, Finding], Caused]]:
    """Equal sets of hypotheses, each with the findings that it lists.

    The vocabulary keeps related findings together, so hypotheses that are close in it are mostly in one set.
    """
    ordered = sorted(caused, key=lambda name: median_low([place[finding] for finding in caused[name]] or [0]))
    size = ceil(len(ordered) / ceil(len(ordered) / _PART))
    for start in range(0, len(ordered), size):
        part = {name: caused[name] for name in ordered[start : start + size]}
        listed = {name for frequencies in part.values() for name in frequencies}
        while above := {parent for name in listed if (parent := findings[name].parent)} - listed:
            listed |= above
        yield {name: findings[name] for name in sorted(listed, key=place.__getitem__)}, part
