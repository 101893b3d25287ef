"""Puts an interview's rounds and readings to the engine."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from engine.assess import Assessment
from engine.case import Case
from engine.facts import Facts
from engine.follow_up.check_in import CheckIn, first_check, follow
from engine.follow_up.check_in import Visit as Round
from engine.follow_up.raising import raised
from engine.follow_up.readings import Reading, readings_urgency, with_readings
from engine.kb import KnowledgeBase
from engine.urgency import Reason
from webapp.interviews.interview import COULD_BE_PREGNANT, Interview
from webapp.interviews.stored import is_usable

_LOST = "Signpost can no longer use one of the answers, so it has kept the advice cautious."
_EARLIER_READING = "An earlier reading was a cause for concern. Unless a clinician has seen it, it still needs a check."
# How far back, and over how many sittings, a worrying reading still counts after a better one.
_HELD_FOR, _MOST_SITTINGS = timedelta(days=2), 12
# Each sitting is judged again, so the run of readings behind it is bounded too.
_MOST_BEHIND = 240


def assessed(kb: KnowledgeBase, interview: Interview) -> CheckIn:
    """The present round. Raises `CaseError` if the answers cannot be assessed."""
    readings = [reading for reading in interview.readings if is_usable(kb, reading)]
    now = Round(own_case(kb, interview), interview.as_of)
    if interview.only_readings:
        entry = _by_rules_alone(kb, now, readings)
    elif not (interview.story_confirmed or interview.screens or interview.earlier):
        # No question is put until the story is confirmed, and choosing one is half of the work.
        entry = first_check(kb, now, readings, ask=False)
    else:
        entry = follow(kb, [*interview.earlier, now], readings)[-1]
    grounds = list(_superseded(kb, entry, readings))
    if interview.floor:
        grounds.append(Reason(interview.floor, _LOST, "alert"))
    assessment = raised(kb, entry.assessment, grounds)
    return replace(entry, assessment=replace(assessment, act_now=assessment.act_now or interview.floor == "ambulance"))


def own_case(kb: KnowledgeBase, interview: Interview) -> Case:
    """A site's own knowledge base may know of pregnancy, but not of the chance of it."""
    case = interview.case()
    if COULD_BE_PREGNANT in kb.findings:
        return case
    return replace(case, answers=tuple(answer for answer in case.answers if answer.finding in kb.findings))


def _by_rules_alone(kb: KnowledgeBase, now: Round, readings: list[Reading]) -> CheckIn:
    """With no complaint a differential would be guesswork, so only the protocols and trends set the level."""
    case, urgency = with_readings(kb, now.case, readings, now.time), readings_urgency(kb, now.case, readings, now.time)
    assessment = Assessment(Facts.of(kb, case), act_now=urgency is not None and urgency.level == "ambulance")
    return CheckIn(now.time, case, raised(kb, assessment, list(urgency.grounds) if urgency else []), 0)


def _superseded(kb: KnowledgeBase, entry: CheckIn, readings: list[Reading]) -> Iterator[Reason]:
    """One better reading does not undo a dangerous one: the advice steps down only as far as at a check-in."""
    times = sorted({reading.time for reading in readings if entry.time - _HELD_FOR <= reading.time <= entry.time})
    if not (times and kb.follow_up):
        return
    answers = tuple(answer for answer in entry.case.answers if answer.finding not in kb.follow_up.recent)
    person = replace(entry.case, answers=answers)
    for time in times[-_MOST_SITTINGS:]:
        then = readings_urgency(kb, person, readings[-_MOST_BEHIND:], time)
        if then and (level := kb.follow_up.held.get(then.level)):
            yield Reason(level, _EARLIER_READING, "course", "held", service=then.grounds[0].service)
