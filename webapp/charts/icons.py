"""An icon array: one dot a person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from webapp.charts.markup import Tone, empty, figure, key, tag

_CELL = 10


@dataclass(frozen=True)
class Group:
    """`hollow` draws rings, so that groups differ by more than colour."""

    label: str
    count: int
    tone: Tone = "accent"
    hollow: bool = False


def icon_array(title: str, groups: Sequence[Group]) -> Markup:
    """Suits 100 or 1,000 people. The key gives each count."""
    total = sum(group.count for group in groups)
    if not total:
        return empty(title)
    columns = 20 if total <= 200 else 40
    shapes, first = [], 0
    for group in groups:
        if group.count:
            shapes.append(_dots(group, "".join(_runs(first, first + group.count, columns))))
        first += group.count
    meanings = [f"{group.count:,} {group.label}" for group in groups]
    box = f"0 0 {columns * _CELL} {-(-total // columns) * _CELL}"
    drawing = tag("svg", "chart-people", *shapes, viewBox=box, role="img", aria_label=f"{title}: {'; '.join(meanings)}")
    return figure(
        title, "icons", drawing, key(zip((_dots(group, "M12 6h1") for group in groups), meanings, strict=True))
    )


def _runs(first: int, end: int, columns: int) -> Iterator[str]:
    """A dotted line a row, which is far smaller than a shape a person."""
    for row in range(first // columns, (end - 1) // columns + 1):
        left, right = max(first - row * columns, 0), min(end - row * columns, columns)
        yield f"M{left * _CELL + _CELL // 2} {row * _CELL + _CELL // 2}h{(right - left - 1) * _CELL + 1}"


def _dots(group: Group, path: str) -> Markup:
    holes = tag("path", "chart-person chart-hole", d=path) if group.hollow else ""
    return tag("g", f"tone-{group.tone}", tag("path", "chart-person", d=path), holes)
