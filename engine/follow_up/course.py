"""How long an illness usually lasts, and when to check on it again."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from engine.assess import Assessment
from engine.kb import KnowledgeBase
from engine.schema import Condition, Hypothesis
from engine.spans import describe_span

_SHORTEST_DAYS = 1 / 1440


@dataclass(frozen=True)
class UsualCourse:
    """Eight in ten recover between `shortest` and `longest` days from the start."""

    shortest: float
    longest: float

    @property
    def median(self) -> float:
        return float(np.sqrt(self.shortest * self.longest))

    def still_ill(self, days: float) -> float:
        """The share who have not recovered so long after the start: a logistic curve in log time."""
        steepness = 2 * np.log(9) / np.log(self.longest / self.shortest)
        return float(np.exp(-np.logaddexp(0, steepness * np.log(max(days, _SHORTEST_DAYS) / self.median))))


def usual_course(record: Hypothesis) -> UsualCourse | None:
    """None for a lasting condition or a warning profile."""
    return UsualCourse(*record.lasts) if isinstance(record, Condition) and record.lasts != "ongoing" else None


def describe_course(record: Hypothesis) -> str:
    if course := usual_course(record):
        shortest, longest = describe_span(course.shortest), describe_span(course.longest)
        return f"With the right care, this usually clears {shortest} to {longest} after it starts."
    if isinstance(record, Condition):
        return "This tends to last, or to come and go. It should not get steadily worse."
    return "Signpost does not know how long this should last."


def is_overdue(record: Hypothesis, days: float) -> bool:
    """An illness that people often bring later than `lasts`, such as one that recurs, is allowed that long."""
    course = usual_course(record)
    return course is not None and days > max(course.longest, record.duration[1])


def check_again_after(kb: KnowledgeBase, assessment: Assessment) -> timedelta | None:
    """The wait before the next check-in. None if there is no result, or the knowledge has no `follow_up.yaml`."""
    if kb.follow_up is None or assessment.urgency is None:
        return None
    least, most = kb.follow_up.check_after[assessment.urgency.level]
    course = usual_course(assessment.differential[0].record)
    # Halfway through the usual illness, there is a change to see.
    days = float(np.clip(round(course.median / 2), least, most)) if course else most
    sooner = [rule.after for rule in kb.follow_up.sooner if assessment.facts.holds(rule.when)]
    return timedelta(days=min([days, *sooner]))


def days_between(earlier: datetime, later: datetime) -> float:
    return (later - earlier) / timedelta(days=1)
