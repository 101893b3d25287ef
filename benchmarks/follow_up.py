"""Check-ins on simulated courses, beside a fresh interview of the same people."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.courses import CHANGES, Course, Courses
from engine.case import Answer
from engine.follow_up.check_in import Visit, follow
from engine.kb import KnowledgeBase, load
from engine.levels import RANK, Level
from vignettes.patient import interview

COURSES = 320
# The constants in follow_up.yaml were chosen on seeds 1 to 8, 11 to 16 and 21 to 26.
SEED = 100
_START = datetime(2027, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Played:
    """`items` runs to the verdict, with every red flag. `all_items` adds the ordinary interview that may follow."""

    course: Course
    verdict: str
    bayes_factor: float
    items: int
    all_items: int
    level: Level

    @property
    def correct(self) -> bool:
        return self.verdict == ("expected" if self.course.kind == "expected" else "changed")


def run(data: Path) -> dict[str, Any]:
    kb = load()
    courses = simulate(kb, SEED, COURSES)
    played = [play(kb, course) for course in courses]
    fresh = [fresh_interview(kb, course) for course in courses if course.complaint]
    grave = [p for p in played if RANK[p.course.condition.urgency] >= RANK["emergency"]]
    fresh_grave = [level for course, _, level in fresh if RANK[course.condition.urgency] >= RANK["emergency"]]
    return summary(played) | {
        "fresh_median_items": median(items for _, items, _ in fresh),
        "fresh_median_items_after_change": median(items for course, items, _ in fresh if course.kind != "expected"),
        "lesser_changes_sent_to_emergency": {
            "check_in": fmean(RANK[p.level] >= RANK["emergency"] for p in played if _is_lesser_change(p.course)),
            "fresh_interview": fmean(RANK[level] >= RANK["emergency"] for c, _, level in fresh if _is_lesser_change(c)),
        },
        "emergencies": {
            "count": len(grave),
            "sent_to_emergency": fmean(RANK[p.level] >= RANK["emergency"] for p in grave),
            "sent_by_fresh_interview": fmean(RANK[level] >= RANK["emergency"] for level in fresh_grave),
            "left_at_home": fmean(p.level == "self_care" for p in grave),
        },
    }


def _is_lesser_change(course: Course) -> bool:
    return course.kind != "expected" and RANK[course.condition.urgency] < RANK["emergency"]


def simulate(kb: KnowledgeBase, seed: int, count: int) -> list[Course]:
    source = Courses(kb, seed)
    return [source.course(CHANGES[place // 2 % len(CHANGES)] if place % 2 else "expected") for place in range(count)]


def play(kb: KnowledgeBase, course: Course) -> Played:
    case, decided = replace(course.first, answers=course.volunteered), None
    while True:
        now = follow(kb, [Visit(course.first, _START), Visit(case, _START + timedelta(course.days))])[-1]
        # An "expected" verdict is not final until the last danger question has been answered.
        settled = now.screen is None or now.verdict in ("changed", "undecided")
        # The opening box for anything new is one item, whether or not it is filled in.
        items = 1 + len(case.answers) - len(course.volunteered)
        if settled and decided is None:
            decided = str(now.verdict), now.bayes_factor, items
        if now.screen is None:
            assert now.assessment.urgency
            assert decided
            return Played(course, *decided, items, now.assessment.urgency.level)
        case = replace(case, answers=case.answers + course.reply(kb, now.screen.items))


def fresh_interview(kb: KnowledgeBase, course: Course) -> tuple[Course, int, Level]:
    """The same person at the second visit, as a stranger who volunteers their main complaint."""
    opening = (Answer(str(course.complaint), opening=True),)
    result = interview(kb, replace(course.first, answers=opening), (*opening, *course.story))
    return course, result.items, result.assessment.urgency.level if result.assessment.urgency else "self_care"


def summary(played: list[Played]) -> dict[str, Any]:
    """An undecided check-in counts as wrong."""
    usual = [p for p in played if p.course.kind == "expected"]
    changed = [p for p in played if p.course.kind != "expected"]
    kinds = Counter(p.course.kind for p in played)
    return {
        "correct": fmean(p.correct for p in played),
        "median_items": median(p.items for p in played),
        "courses": len(played),
        "change_called_expected": fmean(p.verdict == "expected" for p in changed),
        "expected_called_changed": fmean(p.verdict == "changed" for p in usual),
        "undecided": fmean(p.verdict == "undecided" for p in played),
        "leaning_correct": fmean((p.bayes_factor > 1) == (p.course.kind != "expected") for p in played),
        "reached_bayes_factor_100": fmean(max(p.bayes_factor, 1 / p.bayes_factor) >= 100 for p in played),
        "mean_items": fmean(p.items for p in played),
        "median_items_to_advice": {
            "all": median(p.all_items for p in played),
            "expected": median(p.all_items for p in usual),
            "changed": median(p.all_items for p in changed),
        },
        "correct_by_kind": {k: sum(p.correct for p in played if p.course.kind == k) / n for k, n in kinds.items()},
    }
