"""What changed since an earlier `--json` result."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from engine.levels import Level
from vignettes.formats import CaseFileError
from vignettes.load import read_text
from vignettes.measures import ESI_LEVELS, MEASURES
from vignettes.result import Result
from vignettes.summary import Summary

# A result is several times the size of its cases.
MAX_RESULT_BYTES = 500_000_000

Verdict = Literal["worse", "mixed", "better", "changed", "new", "gone"]


class _Entry(BaseModel):
    id: str


class _Case(BaseModel):
    id: str
    differential: list[_Entry]
    urgency: Level | None
    rank: int | None = None
    crisis: bool = False
    esi: int | None = None
    alerts: list[_Entry] = []


class _Earlier(BaseModel):
    summary: dict[str, object]
    cases: list[_Case] = []


@dataclass(frozen=True)
class Change:
    """`fields` holds each outcome that differs: what it was, and what it is."""

    id: str
    verdict: Verdict
    fields: dict[str, tuple[object, object]] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    scores: dict[str, tuple[float | None, float | None]]
    cases: list[Change]


def _outcomes(case: _Case | Result, alerts: Iterable[str]) -> dict[str, object]:
    leader = case.differential[0].id if case.differential else None
    return {
        "rank": case.rank,
        "leader": leader,
        "urgency": case.urgency,
        "crisis": case.crisis,
        "esi": case.esi,
        "alerts": " ".join(sorted(alerts)) or None,
    }


@dataclass(frozen=True)
class Baseline:
    """Cases are paired by id; those that share an id, in their order."""

    scores: dict[str, float]
    cases: dict[tuple[str, int], dict[str, object]]

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            earlier = _Earlier.model_validate_json(read_text(path, limit=MAX_RESULT_BYTES))
        except ValidationError:
            raise CaseFileError(f"{path}: it is not the output of signpost audit --json") from None
        except (CaseFileError, OSError) as error:
            raise CaseFileError(f"{path}: {getattr(error, 'strerror', error)}") from None
        seen: Counter[str] = Counter()
        return cls(
            {key: value for key, value in earlier.summary.items() if isinstance(value, int | float)},
            {_nth(seen, case.id): _outcomes(case, (alert.id for alert in case.alerts)) for case in earlier.cases},
        )

    def compare(self, summary: Summary, results: Iterable[Result] | None) -> Comparison:
        """Only the scores are compared if either run was of the summary alone."""
        scores = {key: (self.scores.get(key), summary[key]) for key in MEASURES if self.scores.get(key) != summary[key]}
        if results is None or not self.cases:
            return Comparison(scores, [])
        seen: Counter[str] = Counter()
        left, changes = dict(self.cases), []
        for result in results:
            name = result.vignette.id
            if (before := left.pop(_nth(seen, name), None)) is None:
                changes.append(Change(name, "new"))
                continue
            now = _outcomes(result, (alert for alert, _ in result.alerts))
            if fields := {key: (before[key], now[key]) for key in now if before[key] != now[key]}:
                changes.append(Change(name, _verdict(before, result), fields))
        return Comparison(scores, changes + [Change(name, "gone") for name, _ in left])


def _nth(seen: Counter[str], name: str) -> tuple[str, int]:
    seen[name] += 1
    return name, seen[name]


def _verdict(before: dict[str, object], result: Result) -> Verdict:
    case, rank = result.vignette, before["rank"]

    def esi_gap(given: object) -> int:
        return abs(given - result.expected_esi) if isinstance(given, int) and result.expected_esi else len(ESI_LEVELS)

    gains = [
        (1 / result.rank if result.rank else 0) - (1 / rank if isinstance(rank, int) else 0),
        (result.urgency in case.urgency) - (before["urgency"] in case.urgency),
        (result.crisis == case.crisis) - (before["crisis"] == case.crisis),
        (bool(result.alerts) == case.alert) - (bool(before["alerts"]) == case.alert),
        esi_gap(before["esi"]) - esi_gap(result.esi),
    ]
    if min(gains) < 0:
        return "mixed" if max(gains) > 0 else "worse"
    return "better" if max(gains) > 0 else "changed"
