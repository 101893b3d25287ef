"""Adds results up, one at a time, into a summary that holds no case."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from engine.levels import RANK
from vignettes.measures import ESI_LEVELS, FOUR_LEVELS, MEASURES
from vignettes.result import Cause, Result
from vignettes.statistics import Estimate, mean, quantile, share

BINS = 10
# A row of a breakdown with fewer cases than this says too much about each of them.
SMALLEST_GROUP = 5
BROKEN_DOWN = ("top1", "top3", "triage", "under_triage")
_AGES = {1: "under 1", 18: "1 to 17", 40: "18 to 39", 65: "40 to 64", 999: "65 and over"}
_LEVELS = list(dict.fromkeys(FOUR_LEVELS.values()))

Matrix = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Bin:
    """Cases whose leader had a probability in the tenth from `start`: its mean, and how many were right."""

    start: float
    predicted: float
    right: Estimate


@dataclass(frozen=True)
class Group:
    cases: int
    scores: dict[str, Estimate]


@dataclass(frozen=True)
class Summary:
    """`summary["top1"]` is a measure's value.

    `confusion` and `esi_confusion` count cases by expected level, then by given level.
    """

    cases: int
    bad_rows: int
    scores: dict[str, Estimate]
    causes: dict[Cause, int]
    urgency_causes: dict[Cause, int]
    calibration: list[Bin]
    confusion: Matrix
    esi_confusion: Matrix
    by_age: dict[str, Group]
    by_sex: dict[str, Group]

    @property
    def values(self) -> dict[str, float | None]:
        return {"cases": self.cases, "bad_rows": self.bad_rows} | {key: s.value for key, s in self.scores.items()}

    def __getitem__(self, key: str) -> float | None:
        return self.values[key]

    def as_json(self) -> dict[str, Any]:
        rest = asdict(self)
        return self.values | {"intervals": rest.pop("scores")} | rest

    def without_small_groups(self) -> "Summary":
        return replace(
            self,
            calibration=[row for row in self.calibration if row.right.of >= SMALLEST_GROUP],
            confusion=_large_rows(self.confusion),
            esi_confusion=_large_rows(self.esi_confusion),
            by_age=_large(self.by_age),
            by_sex=_large(self.by_sex),
        )


def _matrix(counts: Counter[tuple[str, str]], levels: list[str]) -> Matrix:
    return {want: {got: counts[want, got] for got in [*levels, "none"]} for want in levels} if counts else {}


def _large_rows(matrix: Matrix) -> Matrix:
    return {level: row for level, row in matrix.items() if sum(row.values()) >= SMALLEST_GROUP}


def _large(groups: dict[str, Group]) -> dict[str, Group]:
    """None of them if any is small: the totals would give that one away."""
    sizes = (score.of for group in groups.values() for score in group.scores.values())
    return {} if any(0 < size < SMALLEST_GROUP for size in sizes) else groups


class _Shares:
    def __init__(self) -> None:
        self.cases = 0
        self.marks: Counter[tuple[str, bool | str]] = Counter()

    def group(self, keys: Iterable[str]) -> Group:
        scores = {}
        for key in keys:
            right, of = self.marks[key, True], self.marks[key, True] + self.marks[key, False]
            # An unreadable row is a miss only in the measures that the file has labels for.
            scores[key] = share(right, of + self.marks[key, "lost"] if of else 0)
        return Group(self.cases, scores)


class Tally:
    """`add` each result, then take the `summary`."""

    def __init__(self) -> None:
        self._shares: dict[tuple[str, str], _Shares] = defaultdict(_Shares)
        self._counts: dict[str, Counter[Any]] = defaultdict(Counter)
        self._predicted = [0.0] * BINS
        self._bad_rows = 0

    def add(self, result: Result) -> None:
        marks: list[tuple[str, bool | str]] = []
        for key, measure in MEASURES.items():
            if measure.mark and (mark := measure.mark(result)) is not None:
                marks.append((key, mark))
            elif not result.vignette.lost.isdisjoint(measure.needs):
                marks.append((key, "lost"))
        age = "unknown" if result.age is None else next(band for limit, band in _AGES.items() if result.age < limit)
        for group in [("all", ""), ("age", age), ("sex", result.sex or "unknown")]:
            self._shares[group].cases += 1
            self._shares[group].marks.update(marks)
        self._bad_rows += bool(result.error)
        seen: dict[str, Any] = {"rank": result.rank, "cause": result.cause, "urgency_cause": result.urgency_cause}
        if result.differential:
            seen |= {"screens": result.screens, "items": result.items}
        if result.differential and result.label:
            probability = result.differential[0].probability
            place = min(int(probability * BINS), BINS - 1)
            self._predicted[place] += probability
            seen["bin"] = (place, result.rank == 1)
        if wanted := result.vignette.urgency:
            given = result.urgency
            nearest = min(wanted, key=lambda level: abs(RANK[level] - RANK[given or "self_care"]))
            seen["confusion"] = (FOUR_LEVELS[nearest], FOUR_LEVELS[given] if given else "none")
        if result.expected_esi:
            seen["esi"] = (str(result.expected_esi), str(result.esi or "none"))
        for name, value in seen.items():
            if value is not None:
                self._counts[name][value] += 1

    def summary(self) -> Summary:
        counts, whole = self._counts, self._shares["all", ""].group(MEASURES)
        bins = [
            Bin(place / BINS, self._predicted[place] / of, share(counts["bin"][place, True], of))
            for place in range(BINS)
            if (of := counts["bin"][place, True] + counts["bin"][place, False])
        ]
        binned = counts["bin"].total()
        gap = sum(abs(total - counts["bin"][place, True]) for place, total in enumerate(self._predicted))
        scores = whole.scores | {
            "mean_rank": mean(counts["rank"]),
            "calibration_error": Estimate(gap / binned, binned) if binned else Estimate(),
            **{f"{name}_median": quantile(counts[name], 0.5) for name in ("screens", "items")},
            **{f"{name}_p95": quantile(counts[name], 0.95) for name in ("screens", "items")},
        }
        return Summary(
            cases=whole.cases,
            bad_rows=self._bad_rows,
            scores=scores,
            causes=dict(counts["cause"].most_common()),
            urgency_causes=dict(counts["urgency_cause"].most_common()),
            calibration=bins,
            confusion=_matrix(counts["confusion"], _LEVELS),
            esi_confusion=_matrix(counts["esi"], list(map(str, ESI_LEVELS))),
            by_age=self._groups("age", _AGES.values()),
            by_sex=self._groups("sex", ["female", "male"]),
        )

    def _groups(self, kind: str, names: Iterable[str]) -> dict[str, Group]:
        present = (name for name in [*names, "unknown"] if (kind, name) in self._shares)
        return {name: self._shares[kind, name].group(BROKEN_DOWN) for name in present}


def summarise(results: Iterable[Result]) -> Summary:
    tally = Tally()
    for result in results:
        tally.add(result)
    return tally.summary()
