"""Charts of home readings, and of an illness against its usual course."""

from datetime import UTC, datetime, timedelta

from markupsafe import Markup

from engine.densities import DURATION
from engine.follow_up.course import describe_course, usual_course
from engine.kb import KnowledgeBase
from webapp import charts
from webapp.interviews.interview import Interview
from webapp.patient.measuring import DIASTOLIC, SYSTOLIC, measures, unit_of
from webapp.patient.visit import Visit

# More dots than this run together on a phone.
_MOST_DOTS = 60
_CURVE_STEPS = 36
# A condition must be this likely before its course is drawn.
_LIKELY = 0.25


def reading_plots(kb: KnowledgeBase, interview: Interview) -> list[Markup]:
    """One for each measure with two readings or more. No "normal" band is drawn, since that depends on the person."""
    now, drawn = datetime.now(UTC), []
    for name in (name for name in measures(kb) if name != DIASTOLIC):
        names = {SYSTOLIC: "Top number", DIASTOLIC: "Bottom number"} if name == SYSTOLIC else {name: ""}
        runs = {part: [r for r in interview.readings if r.measure == part][-_MOST_DOTS:] for part in names}
        if len(runs[name]) < 2:
            continue
        title, unit = (
            "Blood pressure" if name == SYSTOLIC else kb.findings[name].label,
            unit_of(kb, name, interview.units),
        )
        step, words = _time_step(now - runs[name][0].time)
        series = [
            charts.Series(
                names[part] or title, [((r.time - now) / step, round(unit.typed(r.value), 1)) for r in run], dots=True
            )
            for part, run in runs.items()
        ]
        first, last = series[0].points[0][1], series[0].points[-1][1]
        ago = charts.Axis(f"{words} ago", high=0, show=lambda steps: f"{abs(round(steps, 1)):g}")
        summary = f"{len(runs[name])} readings, from {first:g} to {last:g} {unit.label}."
        drawn.append(charts.lines(title, series, ago, charts.Axis(unit.label), summary=summary, size="short"))
    return drawn


def course_plot(visit: Visit) -> tuple[str, Markup | None] | None:
    """The likeliest condition's usual course in words, and as a curve with this illness marked on it."""
    if visit.unanswered_page or not visit.has_complaint or visit.assessment.differential[0].probability < _LIKELY:
        return None
    record, day = visit.assessment.differential[0].record, visit.entry.days_ill
    words, course = f"{record.lay} fits best. {describe_course(record)}", usual_course(record)
    if course is None or DURATION not in visit.assessment.facts.values:
        return words, None
    end = 1.2 * max(course.longest, day)
    days = (end * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    curve = charts.Series("Recovered", [(x, 100 * (1 - course.still_ill(x))) for x in days], filled=True)
    return words, charts.lines(
        "How soon people usually recover",
        [curve],
        charts.Axis("Days since it began", low=0, high=end),
        charts.Axis("People in 100 who have recovered", low=0, high=100, show=lambda people: f"{people:.0f}"),
        rules=[charts.Rule("Last check", day, axis="x", tone="violet")],
        summary=f"By day {day:.0f}, about {100 * (1 - course.still_ill(day)):.0f} in 100 have recovered.",
        size="short",
    )


def _time_step(span: timedelta) -> tuple[timedelta, str]:
    if span > timedelta(days=2):
        return timedelta(days=1), "Days"
    return (timedelta(hours=1), "Hours") if span > timedelta(hours=2) else (timedelta(minutes=1), "Minutes")
