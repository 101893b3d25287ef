"""Broad questions, such as "any trouble with your ears?". An area is present when any finding that it covers is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import prod
from typing import Self

from engine.schema import Finding


@dataclass(frozen=True)
class Areas:
    findings: Mapping[str, Finding]
    of: dict[str, str]

    @classmethod
    def compile(cls, findings: Mapping[str, Finding]) -> Self:
        return cls(findings, {member: name for name, area in findings.items() for member in area.covers})

    def holding(self, names: Collection[str]) -> set[str]:
        """The areas that any of these findings falls in."""
        return {self.of[name] for name in names if name in self.of}

    def rates(self, rates: Mapping[str, float], background: Mapping[str, float]) -> dict[str, float]:
        """The chance of "yes" to each area that `rates` touches. Its own rate stands for what has no finding."""

        def rate(name: str | None) -> float:
            return rates.get(name, background[name]) if name else 1

        def none_of(area: Finding) -> float:
            by_group: dict[str | None, float] = {}
            for member in area.covers:
                group = self.findings[member].parent
                by_group[group] = by_group.get(group, 1) * (1 - rate(member))
            return prod(1 - rate(group) * (1 - none) for group, none in by_group.items())

        areas = (self.findings[name] for name in sorted(self.holding(rates)))
        return {area.id: 1 - (1 - area.rate) * none_of(area) for area in areas}
