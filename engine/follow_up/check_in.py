"""A check-in: (knowledge base, the visits of one illness, readings) -> verdict, assessment and next screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from engine.assess import Assessment, assess
from engine.case import Case, CaseError
from engine.densities import DURATION
from engine.facts import Facts
from engine.follow_up.afresh import Afresh
from engine.follow_up.carried import carried, is_lasting
from engine.follow_up.course import days_between
from engine.follow_up.decision import decide, has_new_danger
from engine.follow_up.futures import Futures
from engine.follow_up.raising import raised
from engine.follow_up.readings import Reading, assess_with_readings, readings_in, trends, with_readings
from engine.follow_up.schema import FollowUpRules, Verdict
from engine.follow_up.steps_up import from_verdict, held_level, holds, one_up, outlasted
from engine.follow_up.telling import open_questions
from engine.follow_up.view import View
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import RANK, Level, highest
from engine.safety_net import dangers
from engine.screen import MAX_ITEMS, Item, Screen
from engine.urgency import Reason, floors


@dataclass(frozen=True)
class Visit:
    """`case` holds only what was said at this visit."""

    case: Case
    time: datetime


@dataclass(frozen=True)
class CheckIn:
    """`case` is what was assessed: the visit's answers, those carried over, and recent readings.

    `verdict` is None at a first visit, and until enough is known. `bayes_factor` is for a change against the expected
    course, and `items` counts the answers behind it. `days_ill` runs from the start of the illness, if that is known,
    or else from the first visit.
    """

    time: datetime
    case: Case
    assessment: Assessment
    days_ill: float
    verdict: Verdict | None = None
    bayes_factor: float = 1
    items: int = 0

    @property
    def screen(self) -> Screen | None:
        return self.assessment.question


def follow(
    kb: KnowledgeBase, visits: Sequence[Visit], readings: Sequence[Reading] = (), *, ask: bool = True
) -> list[CheckIn]:
    """One entry a visit, oldest first. Only the last can have a screen, and `ask=False` says that it too is over.

    Raises `CaseError` if a case or a reading is not valid, or if the visits are out of order.
    """
    done: list[CheckIn] = []
    readings = list(readings)
    for visit in visits:
        if done and visit.time < done[-1].time:
            raise CaseError("time", "A check-in cannot be earlier than the visit before it.")
        asking = ask and len(done) == len(visits) - 1
        earlier = [entry for entry in done if entry.assessment.urgency]
        if earlier and kb.follow_up:
            done.append(_check_in(kb, kb.follow_up, earlier, visit, readings, asking))
        else:
            entry = first_check(kb, visit, readings)
            done.append(entry if asking else replace(entry, assessment=replace(entry.assessment, question=None)))
        readings += readings_in(kb, visit.case, visit.time)
    return done


def first_check(kb: KnowledgeBase, visit: Visit, readings: Sequence[Reading], *, ask: bool = True) -> CheckIn:
    """A visit with none before it. `ask=False` saves choosing a screen, for an interview that has not yet begun."""
    assessment = assess_with_readings(kb, visit.case, readings, visit.time, ask=ask)
    case = with_readings(kb, visit.case, readings, visit.time)
    return CheckIn(visit.time, case, assessment, float(assessment.facts.values.get(DURATION, 0)))


def _check_in(
    kb: KnowledgeBase, rules: FollowUpRules, earlier: list[CheckIn], visit: Visit, readings: list[Reading], ask: bool
) -> CheckIn:
    last = earlier[-1]
    days = days_between(last.time, visit.time)
    results = [entry.assessment.urgency for entry in earlier if entry.assessment.urgency]
    now = with_readings(kb, visit.case, readings, visit.time)
    now = replace(now, crisis=now.crisis or last.assessment.crisis)
    futures = Futures.of(kb, rules, last.assessment, days, sorted(Facts.of(kb, now).opening))
    flags = _flags(
        kb, rules, last, days, now, held_level(rules, results[_seen(kb, rules, [e.case for e in earlier]) :])
    )
    decision = decide(futures, last.assessment, now, flags, ask=ask)
    verdict = _guarded(kb, rules, last, days, now, decision.verdict)
    case = carried(kb, rules, last.case, days, now, verdict)
    log_prior = futures.log_prior(last.assessment.facts, on_course=verdict in ("expected", None))
    assessment = assess(kb, case, ask=verdict == "expected", log_prior=log_prior)
    if verdict and RANK[_level(assessment)] > max(RANK[results[-1].level], RANK["today"]):
        verdict = "changed"
    entry = CheckIn(visit.time, case, assessment, last.days_ill + days, verdict, decision.bayes_factor, decision.items)
    held = list(holds(rules, results, _seen(kb, rules, [e.case for e in (*earlier, entry)]), verdict))
    grounds = [
        from_verdict(results[-1], verdict),
        *held,
        *_lingering(rules, earlier, entry, results[0].level),
        *trends(kb, assessment.facts, [*readings, *readings_in(kb, visit.case, visit.time)], visit.time),
    ]
    if verdict in ("changed", "undecided"):
        afresh = Afresh.of(rules, View(kb, case, assessment), now)
        question = afresh.screen(last.assessment.facts, now.asked, log_prior) if ask else None
        assessment = replace(assessment if question else afresh.finished(), question=question)
        grounds += [reason for reason in afresh.grounds if RANK[reason.level] > RANK[_level(assessment)]]
    screen = decision.screen or assessment.question
    assessment = raised(kb, assessment, grounds, log_prior)
    if verdict == "expected" and not (screen and screen.purpose in ("ask_again", "check_flag")):
        screen = _last_dangers(kb, rules, case, assessment) or _ask_seen(kb, rules, assessment, held)
    screen = screen if ask else None
    safeguarding = assessment.safeguarding or last.assessment.safeguarding
    # A red flag that is only carried over must not cut short the check-in that asks about it.
    act_now = assessment.act_now if verdict else _own_floor(kb, now) == "ambulance"
    return replace(entry, assessment=replace(assessment, question=screen, safeguarding=safeguarding, act_now=act_now))


def _level(assessment: Assessment) -> Level:
    return assessment.urgency.level if assessment.urgency else "self_care"


def _seen(kb: KnowledgeBase, rules: FollowUpRules, cases: list[Case]) -> int:
    """How many visits came before the last one at which a clinician was said to have cleared the illness."""
    cleared = (place for place, case in enumerate(cases) if rules.seen and Facts.of(kb, case).holds(rules.seen.cleared))
    return max(cleared, default=0)


def _ask_seen(kb: KnowledgeBase, rules: FollowUpRules, assessment: Assessment, held: list[Reason]) -> Screen | None:
    """Asked only when an earlier result is all that keeps the level up."""
    facts, urgency = assessment.facts, assessment.urgency
    if not (rules.seen and urgency) or rules.seen.ask in {*facts.values, *facts.unsure}:
        return None
    if all(reason in held for reason in urgency.grounds if reason.level == urgency.level):
        return Screen((Item(kb.findings[rules.seen.ask]),), "course")
    return None


def _flags(kb: KnowledgeBase, rules: FollowUpRules, last: CheckIn, days: float, now: Case, level: Level) -> list[str]:
    """The red flags that were present or in doubt, then the danger questions of the old and new complaints."""
    before = last.assessment.facts
    volunteered = replace(now, answers=tuple(answer for answer in now.answers if answer.opening))
    facts = Facts.of(kb, carried(kb, rules, last.case, days, volunteered, None))
    present = [name for name in sorted({*before.known, *before.unsure}) if before.truth(name) is not False]
    found = _dangers(kb, rules, now, replace(last.assessment, facts=facts), level)
    return list(dict.fromkeys([*(name for name in present if kb.findings[name].flag), *found]))


def _dangers(kb: KnowledgeBase, rules: FollowUpRules, case: Case, assessment: Assessment, level: Level) -> list[str]:
    """The open yes/no questions that could raise the level, gravest first."""
    facts, posterior = assessment.facts, assessment.posterior
    assert posterior is not None
    unasked = unasked_findings(kb, case, facts)

    def askable(name: str) -> bool:
        if name == "age" or not unasked[kb.network.row[name]] or not facts.unsure.isdisjoint(kb.lineage(name)):
            return False
        return not (kb.findings[name].valued or is_lasting(kb, rules, name))

    found = dangers(kb, facts, posterior, level, askable)
    return sorted(found, key=lambda name: -found[name])


def _last_dangers(kb: KnowledgeBase, rules: FollowUpRules, case: Case, assessment: Assessment) -> Screen | None:
    """An illness that is on course needs no new diagnosis, only what today's answers have opened."""
    names = _dangers(kb, rules, case, assessment, _level(assessment))[:MAX_ITEMS]
    if not names and rules.overall.marked and assessment.facts.holds(rules.overall.marked):
        # A marked new symptom was put down to something passing, so the commonest signs of danger are checked.
        facts = assessment.facts
        ready = open_questions(kb, facts, unasked_findings(kb, case, facts))
        names = [name for name in rules.after_change.always_ask if ready[kb.network.row[name]]][:MAX_ITEMS]
    return Screen(tuple(Item(kb.findings[name]) for name in names), "danger") if names else None


def _guarded(
    kb: KnowledgeBase, rules: FollowUpRules, last: CheckIn, days: float, now: Case, verdict: Verdict | None
) -> Verdict | None:
    """Some answers forbid reassurance, whatever the odds."""
    if verdict and has_new_danger(kb, last.assessment, Facts.of(kb, carried(kb, rules, last.case, days, now, None))):
        return "changed"
    said = Facts.of(kb, now)
    doubted = now.unread or any(kb.findings[name].flag for name in said.unsure) or said.unsure >= set(rules.overall.ask)
    alarming = said.holds(rules.overall.worse) or RANK[_own_floor(kb, now)] >= RANK["emergency"]
    return "undecided" if verdict == "expected" and (doubted or alarming) else verdict


def _own_floor(kb: KnowledgeBase, now: Case) -> Level:
    """What this visit's answers call for with nothing carried over."""
    return highest(reason.level for reason in floors(kb, Facts.of(kb, now), []))


def _lingering(rules: FollowUpRules, earlier: list[CheckIn], now: CheckIn, first: Level) -> Iterator[Reason]:
    if now.verdict is None:
        return
    facts, on_course = now.assessment.facts, now.verdict == "expected"
    gone = on_course and facts.holds(rules.overall.gone)
    improving = gone or (on_course and facts.holds(rules.overall.better))
    if not gone and outlasted(earlier[-1].assessment, now.days_ill):
        yield one_up(rules, first, now.verdict, "This has lasted longer than it usually does.", "outlasted")
    visits = 1 + sum(days_between(entry.time, now.time) <= rules.repeats.within for entry in earlier)
    if not improving and visits >= rules.repeats.visits:
        text = f"This is check number {visits} for the same illness, and it is not clearly better."
        yield one_up(rules, first, now.verdict, text, "repeats")
    if on_course and facts.holds(rules.overall.new) and facts.yes <= earlier[-1].assessment.facts.yes:
        yield Reason("self_care", "The new symptom was not named, so it needs a check of its own.", "course", "new")
