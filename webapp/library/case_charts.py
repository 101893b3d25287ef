"""The charts on the case page."""

import numpy as np
from markupsafe import Markup

from engine.assess import Candidate
from engine.inspection.stakes import Flip, Stakes
from engine.inspection.trace import Trace, adjusted
from engine.inspection.what_if import Descent
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, RANK, Level
from engine.schema import Hypothesis
from webapp import charts
from webapp.charts import Axis, Bar, Rule, Series, Step, percent
from webapp.charts.markup import Tone
from webapp.library.words import LEVEL_NAMES
from webapp.wording import answer_to

_LEAST = 1e-6
# As on the result page, so that an emergency is never drawn in green.
_TONES: dict[Level, Tone] = dict(zip(LEVELS, ("green", "accent", "amber", "red", "violet"), strict=True))


def waterfalls(record: Hypothesis, trace: Trace) -> tuple[Markup, Markup]:
    """As a probability, and as the prevalence-adjusted figure."""
    prior, posterior = trace.explanation.prior, trace.explanation.probability
    path = [("Prior", prior, True), *((stage.text, stage.probability, False) for stage in trace.stages)]
    if percent(path[-1][1]) != percent(posterior):
        path.append(("Allowing for two conditions at once", posterior, False))
    path.append(("Posterior", posterior, True))
    low = max(_LEAST, 10 ** np.floor(np.log10(max(min(value for _, value, _ in path), _LEAST) / 1.5)))
    plain = charts.waterfall(
        f"{record.name}: probability after each answer",
        [Step(text, value, percent(value), total) for text, value, total in path],
        Axis("Probability (log scale)", low, 1, log=True, show=percent),
    )
    return plain, charts.waterfall(
        f"{record.name}: the prevalence-adjusted figure",
        [Step(text, adjusted(value, prior), total=total) for text, value, total in path],
        Axis("Prevalence-adjusted figure", 0, 1, show=percent),
    )


def descent(kb: KnowledgeBase, leader: Candidate, descent: Descent) -> Markup:
    rows = [("Now", leader.probability)]
    for answer, probability in descent.steps:
        finding = kb.findings[answer.finding]
        rows.append((f"{finding.label}: {answer_to(answer.value, finding)}", probability))
    if descent.open:
        rows.append((f"And the {descent.open} more that could count against it", descent.floor))
    bars = [
        Bar(text, value, percent(value), "amber" if place else "accent") for place, (text, value) in enumerate(rows)
    ]
    return charts.bars(f"{leader.record.name}, after each worst answer in turn", bars, high=1)


def losses(stakes: Stakes, candidate: Candidate, flips: list[Flip]) -> Markup:
    """Only the levels that are cheapest somewhere are drawn."""
    low = max(_LEAST, min(candidate.probability, flips[0].probability) / 4)
    chances = np.geomspace(low, 1, 49).tolist()
    table = np.array([stakes.supposing(candidate.record.id, chance).losses for chance in chances])
    levels = sorted({level for flip in flips for level in (flip.below, flip.above)}, key=LEVELS.index)
    # Above this, a line has long since lost, and would only flatten the others.
    ceiling = 3 * table.min(axis=1).max()
    series = [
        Series(
            LEVEL_NAMES[level],
            [(x, y) for x, y in zip(chances, table[:, RANK[level]], strict=True) if y <= ceiling],
            tone=_TONES[level],
        )
        for level in levels
    ]
    return charts.lines(
        f"Expected loss as the probability of {candidate.record.name} changes",
        series,
        Axis("Probability (log scale)", low, 1, log=True, show=percent),
        Axis("Expected loss: the lowest line wins", 0),
        rules=[
            Rule(f"Now {percent(candidate.probability)}", candidate.probability, "x", "violet"),
            *(Rule(f"Flips at {percent(flip.probability)}", flip.probability, "x", "muted") for flip in flips),
        ],
    )
