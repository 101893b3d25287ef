"""Whom each finding can be put to, and in what words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Ints
from engine.case import Role
from engine.schema import Finding, Sex

Mask = NDArray[np.bool_]
PREGNANT = "pregnant"
# Findings that belong together on one screen.
SYMPTOMS, DETAILS, HISTORY, SIGNS, VALUES = range(5)

_PERSON = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}|\b(yourself|yours|your|you)\b", re.IGNORECASE)
_THIRD_PERSON = {"you": "they", "your": "their", "yours": "theirs", "yourself": "themselves"}


def addressed(text: str, for_self: bool = True) -> str:
    """A question or help text, put to the patient or to someone answering for them."""

    def swap(match: re.Match[str]) -> str:
        if match[3] is None:
            return match[1 if for_self else 2]
        other = _THIRD_PERSON[match[3].lower()]
        return match[3] if for_self else other.capitalize() if match[3][0].isupper() else other

    return _PERSON.sub(swap, text)


@dataclass(frozen=True)
class Audience:
    """One entry a finding, in the network's row order."""

    min_age: Floats
    max_age: Floats
    asked_from: Floats
    by_sex: dict[Sex | None, Mask]
    by_role: dict[Role, Mask]
    in_pregnancy: Mask
    stands_alone: Mask
    pool: Ints

    @classmethod
    def compile(cls, findings: Sequence[Finding]) -> Self:
        groups = {finding.id for finding in findings if finding.kind == "group"}
        by_id = {finding.id: finding for finding in findings}
        asked = np.array([f.asked and f.kind != "group" for f in findings])
        by_sex: dict[Sex | None, Mask] = {None: np.ones(len(findings), dtype=bool)}
        by_sex["female"] = np.array([f.applies.sex != "male" for f in findings])
        by_sex["male"] = np.array([f.applies.sex != "female" for f in findings])
        return cls(
            min_age=np.array([f.applies.min_age for f in findings], dtype=float),
            max_age=np.array([f.applies.max_age for f in findings], dtype=float),
            asked_from=np.array([f.asked_from for f in findings], dtype=float),
            by_sex=by_sex,
            by_role={"nurse": asked, "patient": asked & ~np.array([f.for_clinician for f in findings])},
            in_pregnancy=np.array([f.applies.pregnant for f in findings]),
            stands_alone=np.array([f.parent is None or f.parent in groups for f in findings]),
            pool=np.array([_pool(by_id[f.covers[0]] if f.covers else f, groups) for f in findings]),
        )

    def applicable(self, age: float | None, sex: Sex | None, pregnant: bool | None = None) -> Mask:
        """The findings that could apply to such a person. What is unknown excludes nothing."""
        mask = self.by_sex[sex]
        if age is not None:
            mask = mask & (self.min_age <= age) & (age <= self.max_age)
        return mask & ~self.in_pregnancy if pregnant is False else mask


def _pool(finding: Finding, groups: set[str]) -> int:
    if finding.valued or finding.kind == "history":
        return VALUES if finding.valued else HISTORY
    if finding.for_clinician:
        return SIGNS
    return SYMPTOMS if finding.parent is None or finding.parent in groups else DETAILS
