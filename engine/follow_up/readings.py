"""Home readings: a recent one is an answer, and a run of them can be a trend."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from engine.assess import Assessment, assess
from engine.case import UNSURE, Answer, Case
from engine.facts import Facts
from engine.follow_up.course import days_between
from engine.follow_up.raising import raised
from engine.follow_up.schema import Trend
from engine.kb import KnowledgeBase
from engine.urgency import Reason, Urgency, floors


@dataclass(frozen=True)
class Reading:
    """`measure` is a number finding's id, and `value` is in that finding's unit."""

    measure: str
    value: float
    time: datetime


def is_recent(kb: KnowledgeBase, reading: Reading, now: datetime) -> bool:
    """Whether a reading still says how the person is."""
    limit = kb.follow_up.recent.get(reading.measure) if kb.follow_up else None
    return limit is not None and 0 <= days_between(reading.time, now) <= limit


def readings_in(kb: KnowledgeBase, case: Case, time: datetime) -> list[Reading]:
    """The readings that were given as answers."""
    measures = kb.follow_up.recent if kb.follow_up else {}
    numbers = [a for a in case.answers if a.finding in measures and not isinstance(a.value, str)]
    return [Reading(answer.finding, float(answer.value), time) for answer in numbers]


def with_readings(kb: KnowledgeBase, case: Case, readings: Iterable[Reading], now: datetime) -> Case:
    """The case with the latest recent reading of each measure that it does not already answer."""
    given = {answer.finding for answer in case.answers if answer.value != UNSURE}
    latest = {r.measure: r.value for r in _in_order(readings) if is_recent(kb, r, now) and r.measure not in given}
    return replace(case, answers=(*case.answers, *(Answer(*pair) for pair in latest.items())))


def trends(kb: KnowledgeBase, facts: Facts, readings: Iterable[Reading], now: datetime) -> Iterator[Reason]:
    """The trends that hold. Each must end in a recent reading."""
    ordered = _in_order(readings)
    for trend in kb.follow_up.trends if kb.follow_up else ():
        run = [r for r in ordered if r.measure == trend.measure and 0 <= days_between(r.time, now) <= trend.within]
        applies = run and is_recent(kb, run[-1], now) and (trend.when is None or facts.holds(trend.when))
        if applies and _holds(trend, run, facts):
            yield Reason(trend.level, trend.reason, "course", trend.measure, service=trend.service)


def readings_urgency(kb: KnowledgeBase, person: Case, readings: Sequence[Reading], now: datetime) -> Urgency | None:
    """What readings call for with no symptom at all, or None. `person` holds age, sex and standing history."""
    facts = Facts.of(kb, with_readings(kb, person, readings, now))
    anyway = set(floors(kb, Facts.of(kb, person), []))
    grounds = [*(r for r in floors(kb, facts, []) if r not in anyway), *trends(kb, facts, readings, now)]
    return Urgency.of(grounds) if grounds else None


def assess_with_readings(
    kb: KnowledgeBase, case: Case, readings: Sequence[Reading], now: datetime, *, ask: bool = True
) -> Assessment:
    """`assess`, with recent readings as answers and trends as floors."""
    assessment = assess(kb, with_readings(kb, case, readings, now), ask=ask)
    return raised(kb, assessment, list(trends(kb, assessment.facts, [*readings, *readings_in(kb, case, now)], now)))


def _in_order(readings: Iterable[Reading]) -> list[Reading]:
    return sorted(readings, key=lambda reading: reading.time)


def _holds(trend: Trend, run: list[Reading], facts: Facts) -> bool:
    if each := trend.each:
        past = [r for r in run if replace(facts, values={r.measure: r.value}).holds(each)]
        # Days are counted back from the latest reading, so that no time zone is needed.
        return run[-1] in past and len({round(days_between(r.time, run[-1].time)) for r in past}) >= trend.days
    change = trend.change or 0
    return any(round((run[-1].value - reading.value) / change, 9) >= 1 for reading in run)
