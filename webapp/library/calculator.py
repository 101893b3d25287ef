"""One finding as a test for one condition, with the reader's own settings."""

import math

import numpy as np
from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from engine.arrays import Floats
from engine.case import MAX_AGE, Answer, Case
from engine.densities import DURATION
from engine.explain import describe_value
from engine.inspection.population import Population, written
from engine.inspection.readings import Densities
from engine.kb import KnowledgeBase
from engine.schema import Finding, Hypothesis, Sex
from engine.spans import parse_span
from webapp import charts, quantities
from webapp.charts import Axis, Group, Mark, Rule, Series
from webapp.library.curves import time_axis

_DEFAULT_PRETEST = 10
_SPANS = [parse_span(span) for span in ("1h", "6h", "1d", "2d", "4d", "1w", "2w", "3w", "6w", "3mo", "6mo", "1y")]
_SLIDER_STOPS = 60


class Calculator:
    """`written` is the accuracy from the files' frequencies, and `heard` that of the answers the engine expects.

    A setting that cannot be used is named in `problems`, and its default stands in.
    """

    def __init__(
        self, kb: KnowledgeBase, finding: Finding, option: str | None, record: Hypothesis, form: MultiDict[str, str]
    ) -> None:
        self.finding, self.record, self.form = finding, record, form
        self.timed = finding.id == DURATION
        self.problems: dict[str, str] = {}
        pretest = self._typed("pretest", "%", 100)
        self.pretest = (_DEFAULT_PRETEST if pretest is None else pretest) / 100
        # A complaint that includes the finding would make it positive in everyone.
        measured = {finding.id, *finding.marks}
        openers = (kb.findings[name] for name in record.opens if measured.isdisjoint(kb.lineage(name)))
        self.complaints = {opener.id: opener for opener in openers if opener.kind != "group"}
        self.complaint = self.complaints.get(form.get("complaint", ""))
        sexes: dict[float, Sex] = {0: "male", 1: "female"}
        answers = (Answer(self.complaint.id, opening=True),) if self.complaint else ()
        self.case = Case(self._typed("age", "years", MAX_AGE), sexes.get(record.female), answers)
        people = [Population.of(version, self.case, finding.applies) for version in (written(kb), kb)]
        self.share = float(people[0].shares[kb.column[record.id]])
        self.densities: Densities | None = None
        if finding.kind == "number":
            self.densities = Densities.of(people[0], finding, [record.id])
            heard = Densities.of(people[1], finding, [record.id], above=self.densities.above)
            self.areas = self.densities.area, heard.area
            self.stops = _SPANS if self.timed else _stops(self.densities.edges)
            wanted = form.get("threshold", type=float)
            wanted = wanted if wanted is not None and math.isfinite(wanted) else self.densities.best_threshold
            self.threshold = min(self.stops, key=lambda stop: abs(stop - wanted))
            self.written, self.heard = (each.accuracy(self.threshold) for each in (self.densities, heard))
        else:
            self.written, self.heard = (each.accuracy(finding.id, [record.id], option=option) for each in people)

    def _typed(self, name: str, unit: str, most: float) -> float | None:
        if not (text := self.form.get(name, "").strip()):
            return None
        try:
            return quantities.parse(text, unit, (quantities.Unit(unit),), (0, most))
        except ValueError:
            self.problems[name] = f"Enter a number from 0 to {most}, using digits."
            return None

    def reading(self, value: float) -> str:
        if self.timed:
            return describe_value(self.finding, value)
        return f"{charts.number(value)} {self.finding.unit}"

    def people(self) -> Markup:
        counts = self.written.counts(self.pretest)
        groups = [
            Group("have it, and test positive", counts.true_positive, "red"),
            Group("have it, and test negative (missed)", counts.false_negative, "red", hollow=True),
            Group("do not have it, and test positive (false alarms)", counts.false_positive, "accent"),
            Group("do not have it, and test negative", counts.true_negative, "muted", hollow=True),
        ]
        return charts.icon_array(f"Of 1,000 people at {charts.percent(self.pretest)}, as written", groups)

    def curves(self) -> tuple[Markup, Markup]:
        """The two densities, and the ROC curve."""
        assert self.densities is not None
        edges, name = self.densities.edges, self.finding.name
        axis = Axis(f"{name} ({self.finding.unit})", edges[0], edges[-1])
        widths = np.diff(np.log10(edges) if self.timed else edges)
        middles = (edges[1:] + edges[:-1]) / 2
        series = [
            Series(label, list(zip(middles, shares / widths, strict=True))[::2], filled=True)
            for label, shares in (("With it", self.densities.with_it), ("Without it", self.densities.without))
        ]
        densities = charts.lines(
            "Readings with and without the condition",
            series,
            time_axis(f"{name} (log scale)", edges) if self.timed else axis,
            Axis("Density", 0),
            rules=[Rule(self.reading(self.threshold), self.threshold, "x")],
        )
        roc = charts.lines(
            f"ROC curve: area {self.densities.area:.2f}",
            [
                Series(name, sorted(zip(*self.densities.curve, strict=True))),
                Series("Chance", [(0, 0), (1, 1)], tone="muted"),
            ],
            Axis("False positive rate", 0, 1, show=charts.percent),
            Axis("Sensitivity", 0, 1, show=charts.percent),
            marks=[Mark(self.reading(self.threshold), 1 - self.written.specificity, self.written.sensitivity)],
            size="square",
        )
        return densities, roc


def _stops(edges: Floats) -> list[float]:
    """The slider's positions: round numbers, such as tenths of a degree."""
    digits = -math.floor(math.log10((edges[-1] - edges[0]) / _SLIDER_STOPS))
    counts = range(math.ceil(edges[0] * 10**digits), math.floor(edges[-1] * 10**digits) + 1)
    return [round(count / 10**digits, digits) for count in counts]
