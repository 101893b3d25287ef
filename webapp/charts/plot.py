"""Lines over numbers or time, with shaded bands, threshold lines and marked points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from webapp.charts.axes import Axis, Scale, Value
from webapp.charts.markup import Tone, across, empty, figure, key, tag

_TONES: tuple[Tone, ...] = ("accent", "amber", "violet", "green", "red", "muted")
# A smooth curve's table gives about this many of its points. Every dot is listed.
_CURVE_ROWS = 12
_LINE_HEIGHT = 15
# A letter of a label, as a share of the plot's width on a phone.
_LETTER_WIDTH = 0.026


@dataclass(frozen=True)
class Series:
    """Points are joined in the order given. `dots` suits readings, and `filled` a density."""

    name: str
    points: Sequence[tuple[Value, float]]
    dots: bool = False
    filled: bool = False
    tone: Tone | None = None


@dataclass(frozen=True)
class Band:
    """A shaded range of one axis, named in the key. An end of None runs to the edge."""

    label: str
    low: Value | None
    high: Value | None
    axis: Literal["x", "y"] = "y"
    tone: Tone = "green"


@dataclass(frozen=True)
class Rule:
    """A threshold line. Its label is drawn beside it, so keep it to a few words."""

    label: str
    value: Value
    axis: Literal["x", "y"] = "y"
    tone: Tone = "red"


@dataclass(frozen=True)
class Mark:
    """A ringed point. Its label is drawn beside it, so keep it to a few words."""

    label: str
    x: Value
    y: float
    tone: Tone = "red"


def lines(
    title: str,
    series: Sequence[Series],
    x: Axis,
    y: Axis,
    *,
    bands: Sequence[Band] = (),
    rules: Sequence[Rule] = (),
    marks: Sequence[Mark] = (),
    summary: str = "",
    size: Literal["short", "usual", "square"] = "usual",
) -> Markup:
    """`summary` says what the chart shows, to a screen reader. The figures follow in a folded table."""
    series = [line for line in series if len(line.points)]
    if not series:
        return empty(title)
    points = [point for line in series for point in line.points] + [(mark.x, mark.y) for mark in marks]
    scales = {}
    for index, (name, axis) in enumerate((("x", x), ("y", y))):
        ends = [end for band in bands if band.axis == name for end in (band.low, band.high) if end is not None]
        thresholds = [rule.value for rule in rules if rule.axis == name]
        scales[name] = Scale.fit(axis, [*(point[index] for point in points), *ends, *thresholds])
    xs, ys = scales["x"], scales["y"]
    drawing = tag(
        "svg",
        "chart-plot",
        *(_band(band, scales[band.axis]) for band in bands),
        *_grid(xs, ys),
        *(_series(line, _look(line, index), xs, ys) for index, line in enumerate(series)),
        *_rules(rules, scales),
        *(_mark(mark, xs, ys) for mark in marks),
        role="img",
        aria_label=f"{title}. {summary or f'{y.label}, by {x.label}.'}",
    )
    widest = max((len(label) for _, label in ys.ticks()), default=0)
    return figure(
        title,
        f"lines chart-{size}",
        tag("p", "chart-y", y.label),
        tag("div", "chart-frame" + " chart-roomy" * (widest > 4), drawing),
        tag("p", "chart-x", x.label),
        _key(series, bands),
        _figures(series, scales, bands, rules, marks),
    )


def _look(line: Series, index: int) -> str:
    return f"tone-{line.tone or _TONES[index % len(_TONES)]} dash-{index % 4}"


def _span(classes: str, axis: str, share: float) -> Markup:
    """A line right across the plot, at a share of one axis."""
    if axis == "x":
        return tag("line", classes, x1=across(share), x2=across(share), y1=0, y2="100%")
    return tag("line", classes, x1=0, x2="100%", y1=across(1 - share), y2=across(1 - share))


def _grid(xs: Scale, ys: Scale) -> Iterator[Markup]:
    for share, label in ys.ticks():
        yield _span("chart-grid", "y", share)
        yield tag("text", "chart-tick", label, x=-6, y=across(1 - share), dy=4, text_anchor="end")
    for share, label in xs.ticks():
        anchor = "end" if share > 0.95 and len(label) > 4 else "middle"
        yield _span("chart-grid", "x", share)
        yield tag("text", "chart-tick", label, x=across(share), y="100%", dy=17, text_anchor=anchor)
    yield _span("chart-axis", "y", 0)


def _band(band: Band, scale: Scale) -> Markup:
    low = 0.0 if band.low is None else scale.share(band.low)
    high = 1.0 if band.high is None else scale.share(band.high)
    classes, extent = f"chart-band tone-{band.tone}", across(max(0.0, high - low))
    if band.axis == "x":
        return tag("rect", classes, x=across(low), width=extent, height="100%")
    return tag("rect", classes, y=across(1 - high), height=extent, width="100%")


def _series(line: Series, look: str, xs: Scale, ys: Scale) -> Markup:
    places = [(xs.share(x), 1 - ys.share(y)) for x, y in line.points]
    path = " ".join(f"{1000 * x:.0f},{1000 * y:.0f}" for x, y in places)
    shapes = [tag("polyline", "chart-line", points=path)]
    if line.filled:
        closed = f"{1000 * places[0][0]:.0f},1000 {path} {1000 * places[-1][0]:.0f},1000"
        shapes.insert(0, tag("polygon", "chart-band", points=closed))
    # Only this inner drawing stretches, so dots stay round and text keeps its size.
    stretched = tag("svg", "", *shapes, viewBox="0 0 1000 1000", preserveAspectRatio="none")
    dotted = places if line.dots or len(set(places)) == 1 else []
    return tag(
        "g", look, stretched, *(tag("circle", "chart-dot", cx=across(x), cy=across(y), r=3.5) for x, y in dotted)
    )


def _label(text: str, x: float, y: float, dy: int, others: Sequence[float] = ()) -> Markup:
    """On the side with more room, unless only the other side fits it without crossing one of the `others` lines."""
    width = (len(text) + 2) * _LETTER_WIDTH
    clear_left, clear_right = (
        start >= 0 and end <= 1 and not any(start < other < end for other in others)
        for start, end in ((x - width, x), (x, x + width))
    )
    leftwards = x > 0.5 if clear_left == clear_right else clear_left
    anchor, dx = ("end", -7) if leftwards else ("start", 7)
    return tag("text", "chart-label", text, x=across(x), y=across(y), dx=dx, dy=dy, text_anchor=anchor)


def _rules(rules: Sequence[Rule], scales: dict[str, Scale]) -> Iterator[Markup]:
    upright, places = 0, [scales["x"].share(rule.value) for rule in rules if rule.axis == "x"]
    for rule in rules:
        if not scales[rule.axis].holds(rule.value):
            continue
        share = scales[rule.axis].share(rule.value)
        upright += rule.axis == "x"
        if rule.axis == "x":
            label = _label(rule.label, share, 0, upright * _LINE_HEIGHT - 3, places)
        else:
            label = _label(rule.label, 0, 1 - share, _LINE_HEIGHT if share > 0.97 else -5)
        yield tag("g", f"tone-{rule.tone}", _span("chart-rule", rule.axis, share), label)


def _mark(mark: Mark, xs: Scale, ys: Scale) -> Markup:
    x, y = xs.share(mark.x), 1 - ys.share(mark.y)
    ring = tag("circle", "chart-ring", cx=across(x), cy=across(y), r=6)
    return tag("g", f"tone-{mark.tone}", ring, _label(mark.label, x, y, 20 if y < 0.2 else -10))


def _key(series: Sequence[Series], bands: Sequence[Band]) -> Markup:
    entries = [
        (tag("line", f"chart-line {_look(line, index)}", x1=0, x2=24, y1=6, y2=6), line.name)
        for index, line in enumerate(series)
        if len(series) > 1
    ]
    entries += [(tag("rect", f"chart-band tone-{band.tone}", width=24, height=12), band.label) for band in bands]
    return key(dict.fromkeys(entry for entry in entries if entry[1])) if entries else Markup()


def _figures(
    series: Sequence[Series],
    scales: dict[str, Scale],
    bands: Sequence[Band],
    rules: Sequence[Rule],
    marks: Sequence[Mark],
) -> Markup:
    xs, ys = scales["x"], scales["y"]
    notes = [f"{band.label}: {_range(band, scales[band.axis])}" for band in bands if band.label]
    notes += [f"{rule.label}: {scales[rule.axis].text(rule.value)}" for rule in rules if rule.label]
    notes += [f"{mark.label}: {ys.text(mark.y)} at {xs.text(mark.x)}" for mark in marks if mark.label]
    head = tag("tr", "", *(tag("th", "", scale.axis.label, scope="col") for scale in (xs, ys)))
    tables = []
    for line in series:
        stride = 1 if line.dots else max(1, len(line.points) // _CURVE_ROWS)
        listed = [*line.points[:-1:stride], line.points[-1]]
        rows = (tag("tr", "", tag("td", "", xs.text(x)), tag("td", "", ys.text(y))) for x, y in listed)
        tables.append(tag("table", "", tag("caption", "", line.name), tag("thead", "", head), tag("tbody", "", *rows)))
    paragraphs = (tag("p", "chart-note", note) for note in notes)
    return tag("details", "chart-figures", tag("summary", "", "Show the figures"), *paragraphs, *tables)


def _range(band: Band, scale: Scale) -> str:
    ends = (("from", band.low), ("up to", band.high))
    return " ".join(f"{word} {scale.text(end)}" for word, end in ends if end is not None)
