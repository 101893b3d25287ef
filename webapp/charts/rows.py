"""Charts of one bar a row. Labels and values are ordinary text, so they wrap and need no alternative."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from webapp.charts.axes import Axis, Scale
from webapp.charts.markup import Tone, across, empty, figure, number, tag


@dataclass(frozen=True)
class Bar:
    """`text` stands in for the value as a plain number. A label may be markup, such as a link."""

    label: str
    value: float
    text: str = ""
    tone: Tone = "accent"


@dataclass(frozen=True)
class Step:
    """`value` is the running figure after this step. A `total` is a resting point, not a change."""

    label: str
    value: float
    text: str = ""
    total: bool = False


def bars(title: str, rows: Sequence[Bar], *, high: float | None = None) -> Markup:
    """Horizontal bars from zero. `high` is the value of a full bar, by default the greatest."""
    if not rows:
        return empty(title)
    values = [0.0, *(row.value for row in rows)]
    scale = Scale.fit(Axis("", min(values), max(values) if high is None else high), values)
    items = (
        _row(row.label, row.text or number(row.value), row.tone, _bar(scale.share(0), scale.share(row.value)))
        for row in rows
    )
    return figure(title, "rows", tag("ul", "", *items))


def waterfall(title: str, steps: Sequence[Step], axis: Axis) -> Markup:
    """Each bar runs from the figure before its step to the figure after, and ends in a dot."""
    if not steps:
        return empty(title)
    scale = Scale.fit(axis, [step.value for step in steps])
    ticks = scale.ticks()
    grid = Markup().join(tag("line", "chart-grid", x1=across(at), x2=across(at), y2="100%") for at, _ in ticks)
    items = []
    for before, step in zip([steps[0], *steps], steps, strict=False):
        start, end = scale.share(before.value), scale.share(step.value)
        tone: Tone = "violet" if step.total else "accent" if step.value >= before.value else "amber"
        bar = _bar(0, end) if step.total else _bar(start, end)
        dot = tag("circle", "chart-end", cx=across(end), cy="50%", r=4)
        items.append(_row(step.label, step.text or scale.text(step.value), tone, grid + bar + dot, step.total))
    labels = (tag("text", "chart-tick", label, x=across(at), y=13, text_anchor=_anchor(at)) for at, label in ticks)
    ruler = tag("svg", "chart-ruler", *labels, aria_hidden="true")
    return figure(title, "rows", tag("ol", "", *items), ruler, tag("p", "chart-x", axis.label))


def _anchor(share: float) -> str:
    return "start" if share < 0.05 else "end" if share > 0.95 else "middle"


def _bar(start: float, end: float) -> Markup:
    return tag("rect", "chart-bar", x=across(min(start, end)), width=across(abs(end - start)), height="100%", rx=2)


def _row(label: str, text: str, tone: Tone, shapes: Markup, total: bool = False) -> Markup:
    track = tag("svg", f"chart-track tone-{tone}", shapes, aria_hidden="true")
    return tag("li", "chart-total" * total, tag("span", "", label), " ", tag("b", "", text), track)
