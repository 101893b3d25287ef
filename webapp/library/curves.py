"""The age curve and the time course, for one condition or several."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from engine.arrays import Floats
from engine.densities import DURATION
from engine.inspection.population import everyone
from engine.inspection.readings import spread_of
from engine.kb import KnowledgeBase
from engine.schema import Applies, Hypothesis, Sex
from engine.spans import DAYS_IN, describe_span
from webapp import charts
from webapp.charts import Axis, Band, Series

_AGES = (0, 0.25, 0.5, 1, 2, 3, 4, *np.arange(5, 91, 2.5).tolist())
_AGE_AXIS = Axis("Age in years", 0, _AGES[-1])
_TIME_TICKS = {DAYS_IN["h"]: "hour", 1.0: "day", DAYS_IN["mo"]: "month", DAYS_IN["y"]: "year"}


def time_axis(label: str, edges: Floats) -> Axis:
    return Axis(label, edges[0], edges[-1], log=True, show=describe_span, ticks=_TIME_TICKS)


@lru_cache(maxsize=12)
def _incidence(kb: KnowledgeBase, sex: Sex | None) -> Floats:
    return np.array([kb.network.priors.incidence(age, sex) for age in _AGES])


@lru_cache(maxsize=4)
def _durations(kb: KnowledgeBase) -> tuple[Floats, Floats]:
    edges, table = spread_of(everyone(kb, Applies()), kb.findings[DURATION])
    return edges[::4], np.vstack([np.zeros(table.shape[1]), table.cumsum(axis=0)])[::4]


def age_curve(kb: KnowledgeBase, record: Hypothesis) -> Markup:
    sexes: dict[Sex | None, str] = {"female": "Female", "male": "Male"}
    curves = {label: _incidence(kb, sex)[:, kb.column[record.id]] for sex, label in sexes.items()}
    if record.female == 0.5:
        curves = {"Either sex": curves["Female"]}
    series = [Series(label, list(zip(_AGES, rates, strict=True))) for label, rates in curves.items() if rates.any()]
    return charts.lines("How often it presents, by age", series, _AGE_AXIS, Axis("Episodes per 100,000 a year", 0))


def age_curves(kb: KnowledgeBase, records: Sequence[Hypothesis]) -> Markup:
    """On a log axis, since one may be a thousand times commoner. It stops where a condition is all but unknown."""
    rates = _incidence(kb, None)[:, [kb.column[record.id] for record in records]]
    least = max(rates.max(axis=0).min() / 100, 1e-4)
    series = []
    for record, column in zip(records, rates.T, strict=True):
        shown = np.flatnonzero(column >= min(least, column.max()))
        points = list(zip(_AGES, np.maximum(column, least), strict=True))
        series.append(Series(record.name, points[shown[0] : shown[-1] + 1]))
    return charts.lines("How often each presents", series, _AGE_AXIS, Axis("Episodes per 100,000 a year", log=True))


def time_course(kb: KnowledgeBase, records: Sequence[Hypothesis]) -> Markup:
    if DURATION not in kb.findings:
        return Markup()
    edges, by_then = _durations(kb)
    series = [Series(r.name, list(zip(edges, by_then[:, kb.column[r.id]], strict=True))) for r in records]
    return charts.lines(
        "How soon people seek help",
        series,
        time_axis("Time since it began (log scale)", edges),
        Axis("Share who have come by then", 0, 1, show=charts.percent),
        bands=[Band("The usual range", *records[0].duration, axis="x")] if len(records) == 1 else [],
    )
