"""A finished audit, and the wording that the terminal and the HTML page share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vignettes.compare import Change, Comparison
from vignettes.measures import MEASURES, PUBLISHED, Measure
from vignettes.play import Options
from vignettes.result import CAUSES, Result
from vignettes.statistics import Estimate
from vignettes.summary import Summary


@dataclass(frozen=True)
class Line:
    """One measure, ready to show."""

    measure: Measure
    estimate: Estimate
    value: str
    interval: str
    cases: str
    published: dict[str, float]

    @property
    def marks(self) -> str:
        return ", ".join(f"{who} {mark * 100:g}%" for who, mark in self.published.items())


@dataclass(frozen=True)
class Report:
    """`results` is None for a summary alone. With no `files`, the cases are the built-in 45."""

    summary: Summary
    results: Iterable[Result] | None
    options: Options
    files: tuple[str, ...]
    knowledge: str
    comparison: Comparison | None = None
    failures: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        if not self.files:
            return f"the {self.summary.cases} built-in cases"
        return f"{self.summary.cases:,} case{'s' * (self.summary.cases != 1)} from {', '.join(self.files)}"

    @property
    def method(self) -> str:
        options = self.options
        if options.all_at_once:
            return f"Every fact handed over at once, as a {options.role}. Knowledge base {self.knowledge}."
        unstated = "no" if options.unstated == "no" else "not sure"
        return (
            f'Interviewed as a {options.role}; what a case leaves out is "{unstated}". Knowledge base {self.knowledge}.'
        )

    def sections(self) -> dict[str, list[Line]]:
        """The measures that some case had a label for."""
        sections: dict[str, list[Line]] = {}
        for key, measure in MEASURES.items():
            if (score := self.summary.scores[key]).value is not None:
                interval = "" if score.low is None else f"{figure(key, score.low)} to {figure(key, score.high)}"
                cases = str(score.of) if score.count is None else f"{score.count}/{score.of}"
                published = {} if self.files else PUBLISHED.get(key, {})
                line = Line(measure, score, figure(key, score.value), interval, cases, published)
                sections.setdefault(measure.section, []).append(line)
        return sections

    def moved(self) -> Iterator[tuple[str, str, str]]:
        """Each score that differs from the earlier run: its title, what it was and what it is."""
        for key, (before, now) in self.comparison.scores.items() if self.comparison else ():
            if figure(key, before) != figure(key, now):
                yield MEASURES[key].title, figure(key, before), figure(key, now)


def figure(key: str, value: float | None) -> str:
    if value is None:
        return "none"
    if MEASURES[key].mark:
        return f"{value:.1%}"
    return f"{value:.3f}" if key == "calibration_error" else f"{round(value, 2):g}"


def level_words(level: str | None) -> str:
    return "no advice" if level in (None, "none") else str(level).replace("_", "-")


def faults(result: Result) -> list[str]:
    """What went wrong in a case, and why."""
    if result.error:
        return [f"Bad row: {result.error}"]
    found = []
    if result.cause:
        place = f"rank {result.rank}" if result.rank else "not listed"
        leader = f", behind {result.differential[0].name}" if result.differential else ""
        found.append(f"Diagnosis {place}{leader} ({CAUSES[result.cause]})")
    if result.urgency_cause:
        wanted = " or ".join(map(level_words, result.vignette.urgency))
        found.append(f"Gave {level_words(result.urgency)}, expected {wanted} ({CAUSES[result.urgency_cause]})")
    if result.esi_right is False:
        why = " ".join(result.esi_reasons).rstrip(".") or CAUSES["words_not_understood"]
        found.append(f"Gave {f'ESI {result.esi}' if result.esi else 'no ESI'}, expected {result.expected_esi} ({why})")
    for name in result.unmet:
        what = "Crisis contacts" if name == "crisis" else "Warning"
        found.append(f"{what} {'expected, not given' if getattr(result.vignette, name) else 'given, not expected'}")
    return found


def change_words(change: Change) -> str:
    return "; ".join(
        f"{name} {'none' if before is None else before} to {'none' if now is None else now}"
        for name, (before, now) in change.fields.items()
    )
