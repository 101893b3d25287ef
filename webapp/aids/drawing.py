"""Draws a folded tree downwards, one branch a row, so that it fits a phone."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from engine.decisions.schema import DecisionAid
from engine.decisions.tree import Folded, Kind
from webapp.charts import percent
from webapp.charts.markup import tag

_WIDTH, _VALUE_WIDTH, _MOST_INDENT = 304, 46, 110
_LINE, _GAP, _LETTER = 16, 11, 6.6
# A tree with more rows than this is drawn without the branches of the options that lose.
_MOST_ROWS = 45
_SHAPES: dict[Kind, str] = {
    "choice": "m-6 -6h12v12h-12z",
    "chance": "m-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0",
    "test": "m-8 0l8 -8l8 8l-8 8z",
    "outcome": "m-5 0l10 -5.5v11z",
}


@dataclass(frozen=True)
class Drawing:
    svg: Markup
    shortened: bool
    key: dict[Kind, Markup]


@dataclass(frozen=True)
class _Row:
    """`followed` means that every choice on the way here was the best one."""

    step: Folded
    parent: "_Row | None"
    depth: int
    followed: bool


def points(value: float) -> str:
    if 1e-6 < value < 0.05:
        return "<0.1"
    return f"{round(value, 1) + 0.0:,.1f}".removesuffix(".0")


def details(aid: DecisionAid, step: Folded, parent: Folded) -> list[str]:
    """What a branch's label leaves out."""
    notes = []
    if parent.kind == "choice" and step is parent.best:
        notes.append("Scores highest")
    if step.toll:
        notes.append(f"Costs {points(step.toll)}")
    if parent.kind == "test" and step.p:
        place = 0 if len(aid.states) == 2 else int(step.belief.argmax())
        notes.append(f"{aid.label(aid.state_ids[place])} is then {percent(float(step.belief[place]))}")
    return notes


def draw(aid: DecisionAid, tree: Folded) -> Drawing:
    shortened = sum(1 for _ in tree.walk()) > _MOST_ROWS
    rows = list(_rows(_Row(tree, None, 0, True), shortened))
    indent = min(20, _MOST_INDENT / max(row.depth for row in rows))
    places: dict[int, tuple[float, float]] = {}
    links: dict[bool, list[Markup]] = {False: [], True: []}
    labels, y = [], 12.0
    for row in rows:
        x = round(9 + indent * row.depth, 1)
        places[id(row)] = x, y
        if row.parent:
            left, top = places[id(row.parent)]
            links[row.followed].append(tag("path", "tree-link" + " tree-on" * row.followed, d=f"M{left} {top}V{y}H{x}"))
        texts = list(_texts(aid, row, x + 13, y))
        value = tag("text", "tree-value", points(row.step.value), x=_WIDTH, y=y + 4.5)
        labels.append(tag("g", "tree-on" * row.followed, _shape(row.step.kind, x, y), *texts, value))
        y += _LINE * len(texts) + _GAP
    svg = tag(
        "svg",
        "tree",
        *links[False],
        *links[True],
        *labels,
        viewBox=f"0 0 {_WIDTH} {y - _GAP}",
        role="img",
        aria_label=f"The decision tree. This option scores highest: {tree.best.say}. The same tree follows in words.",
    )
    kinds = {row.step.kind for row in rows}
    key = {
        kind: tag("svg", "", _shape(kind, 9, 9), viewBox="0 0 18 18", aria_hidden="true")
        for kind in _SHAPES
        if kind in kinds
    }
    return Drawing(svg, shortened, key)


def _rows(row: _Row, shortened: bool) -> Iterator[_Row]:
    yield row
    step = row.step
    if shortened and not row.followed and step.kind == "chance":
        return
    best = step.best if step.kind == "choice" else None
    for branch in [best] if best and shortened and row.parent else step.branches:
        followed = row.followed and (best is None or branch is best)
        yield from _rows(_Row(branch, row, row.depth + 1, followed), shortened)


def _shape(kind: Kind, x: float, y: float) -> Markup:
    return tag("path", f"tree-node tree-{kind}", d=f"M{x} {y}{_SHAPES[kind]}")


def _texts(aid: DecisionAid, row: _Row, x: float, y: float) -> Iterator[Markup]:
    step = row.step
    label = "The choice" if row.parent is None else step.say if step.p is None else f"{percent(step.p)} {step.say}"
    notes = " · ".join(details(aid, step, row.parent.step)) if row.parent else ""
    room = int((_WIDTH - _VALUE_WIDTH - x) / _LETTER)
    lines = [("tree-option" if step.p is None else "", line) for line in textwrap.wrap(label, room)]
    # Notes are smaller, and can run under the value.
    lines += [("tree-note", line) for line in textwrap.wrap(notes, room + 10)]
    for number, (look, line) in enumerate(lines):
        yield tag("text", look, line, x=x, y=y + 4.5 + _LINE * number)
