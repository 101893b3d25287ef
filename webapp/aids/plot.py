"""An aid's charts: the states' chances, and one-way sensitivity."""

from itertools import pairwise

import numpy as np
from markupsafe import Markup

from engine.decisions.gamble import to_value
from engine.decisions.schema import DecisionAid
from engine.decisions.sensitivity import Sensitivity, one_way
from engine.decisions.tree import Folded, Inputs
from webapp.aids.drawing import points
from webapp.charts import Axis, Bar, Rule, Series, bars, lines, percent

_MOST_STATES = 5
# Each upright line is labelled at the top, so the curves are kept this far below it.
_ROOM_A_LABEL = 0.11


def chosen(aid: DecisionAid, inputs: Inputs, name: str) -> Sensitivity:
    """For the number asked for; else the leading state's chance; else the first utility that can flip the choice."""
    if name in aid.numbers or name in aid.states:
        return one_way(aid, inputs, name)
    if aid.states:
        return one_way(aid, inputs, aid.state_ids[0 if len(aid.states) == 2 else inputs.belief.argmax()])
    tried = (one_way(aid, inputs, name) for name in to_value(aid))
    return next((found for found in tried if found.flips), None) or one_way(aid, inputs, next(iter(aid.outcomes)))


def states(aid: DecisionAid, inputs: Inputs) -> Markup:
    ranked = sorted(zip(inputs.belief.tolist(), aid.states.values(), strict=False), key=lambda pair: -pair[0])
    return likeliest([(state.name, chance) for chance, state in ranked]) if ranked else Markup()


def likeliest(ranked: list[tuple[str, float]]) -> Markup:
    rows = [Bar(name, chance, percent(chance)) for name, chance in ranked[:_MOST_STATES]]
    return bars("The likeliest causes" if len(ranked) > _MOST_STATES else "How likely each cause is", rows, high=1)


def stretches(aid: DecisionAid, tree: Folded, varied: Sensitivity) -> list[tuple[str, str]]:
    """Each range of the number, and the option that scores highest in it."""
    if not varied.flips:
        return []
    edges = [_text(aid, varied, flip.at) for flip in varied.flips]
    between = (f"From {low} to {high}" for low, high in pairwise(edges))
    ranges = [f"Below {edges[0]}", *between, f"Above {edges[-1]}"]
    leaders = [varied.flips[0].below, *(flip.above for flip in varied.flips)]
    return [(where, tree.branches[leader].say) for where, leader in zip(ranges, leaders, strict=True)]


def chart(aid: DecisionAid, tree: Folded, varied: Sensitivity) -> Markup:
    """Shows the options that lead somewhere in the range, and the three that score highest now."""
    name, flips = varied.name, [flip.at for flip in varied.flips]
    start, end = _window(aid, varied)
    ranked = sorted(range(len(tree.branches)), key=lambda place: -tree.branches[place].value)
    shown = sorted({*ranked[:3], *(place for flip in varied.flips for place in (flip.below, flip.above))})
    scale = 100 if _is_chance(aid, varied) else 1
    series = []
    for place in shown:
        corners, values = varied.curves[place]
        xs = np.union1d(np.linspace(start, end, 11), corners[(start < corners) & (corners < end)])
        ys = np.interp(xs, corners, values)
        series.append(Series(tree.branches[place].say, list(zip((xs * scale).tolist(), ys.tolist(), strict=True))))
    rules = [Rule(f"Flips at {_text(aid, varied, at)}", at * scale, "x") for at in flips]
    scores = [score for line in series for _, score in line.points]
    bottom, top = min(scores), max(scores)
    label = f"{aid.label(name)} ({'chance, %' if scale == 100 else 'points'})"
    return lines(
        "How each option's score would change",
        series,
        Axis(label, start * scale, end * scale),
        Axis("Expected score", high=top + (top - bottom) * _ROOM_A_LABEL * (len(rules) + 1) if top > bottom else None),
        rules=[*rules, Rule(f"Now {_text(aid, varied, varied.now)}", varied.now * scale, "x", "muted")],
        summary=" ".join(f"{where}: {say}." for where, say in stretches(aid, tree, varied))
        or "The choice never flips.",
    )


def _window(aid: DecisionAid, varied: Sensitivity) -> tuple[float, float]:
    """The part of the range to draw. The whole of it would often crush the present value and the flips together."""
    marked = [varied.now, *(flip.at for flip in varied.flips)]
    low, high = min(marked), max(marked)
    if varied.name in aid.states or high - low < varied.limit * 1e-6:
        return 0, varied.limit
    return max(0, low - 3 * (high - low)), min(varied.limit, high + 3 * (high - low))


def _is_chance(aid: DecisionAid, varied: Sensitivity) -> bool:
    return varied.name in aid.chances or varied.name in aid.states


def _text(aid: DecisionAid, varied: Sensitivity, value: float) -> str:
    if not _is_chance(aid, varied):
        return points(value)
    return f"{points(100 * value)}%" if 0.01 <= value <= 0.99 else percent(value)
