"""Check-ins, played to the end. The cases are model-authored."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.advice import advise
from engine.assess import assess
from engine.case import NO, UNSURE, YES, Answer, Case, CaseError
from engine.explain import explain
from engine.follow_up.carried import carried
from engine.follow_up.check_in import Visit, follow
from engine.follow_up.course import check_again_after, describe_course, usual_course
from engine.follow_up.futures import Futures
from engine.follow_up.readings import Reading
from engine.levels import RANK
from vignettes.patient import interview

START = datetime(2027, 3, 1, 9, tzinfo=UTC)
COLD = {"runny_nose": YES, "cough": YES, "sore_throat": YES, "sneezing": YES}
GONE, BETTER, SAME, WORSE = (
    {"since_last_time": option, "new_since_last_time": "nothing"} for option in ("gone", "better", "same", "much_worse")
)


def first(kb, opening, story=(), age=30, **case):
    told = tuple(Answer(name, opening=True) for name in opening)
    whole = (*told, *(Answer(*pair) for pair in dict(story).items()))
    return [Visit(interview(kb, Case(age, "female", told, **case), whole).case, START)]


def play(kb, visits, day, says, *, words=(), otherwise=NO, readings=(), **case):
    """The finished check-in, the visits with it added, and the keys that were asked."""
    now = Case(visits[0].case.age, "female", tuple(Answer(name, opening=True) for name in words), **case)
    for _ in range(60):
        so_far = [*visits, Visit(now, START + timedelta(day))]
        entry = follow(kb, so_far, readings)[-1]
        if entry.screen is None:
            return entry, so_far, [answer.finding for answer in now.answers if not answer.opening]
        assert entry.screen.why
        answers = [
            Answer(i.key, says.get(i.key, UNSURE if i.finding.valued else otherwise)) for i in entry.screen.items
        ]
        now = replace(now, answers=(*now.answers, *answers))
    raise AssertionError("the check-in does not end")


def level(entry):
    return entry.assessment.urgency.level


def sources(entry):
    return {reason.source for reason in entry.assessment.urgency.grounds if reason.basis == "course"}


@pytest.fixture(scope="module")
def cold(kb):
    return first(kb, ["runny_nose", "cough"], COLD | {"duration": 3})


def test_a_fading_cold_is_on_course_and_quick_to_check(kb, cold):
    entry, _, asked = play(kb, cold, 4, BETTER | {"cough": YES})
    assert (entry.verdict, level(entry)) == ("expected", "self_care")
    assert entry.bayes_factor < 0.2
    assert len(asked) <= 9
    assert entry.assessment.differential[0].record.id == "common_cold"
    assert entry.assessment.facts.values["duration"] == entry.days_ill == 7


def test_a_recovery_still_has_a_result_to_show(kb, cold):
    entry, _, _ = play(kb, cold, 20, GONE)
    assert (entry.verdict, advise(kb, entry.assessment).level) == ("expected", "self_care")
    assert "cough" not in entry.assessment.facts.yes
    assert explain(kb, entry.assessment, "common_cold")


def test_a_complication_leads_on_to_ordinary_questions_and_a_new_leader(kb):
    visits = first(kb, ["dysuria"], {"urinary_frequency": YES, "duration": 1})
    entry, _, asked = play(kb, visits, 2, WORSE | {"fever": YES, "flank_pain": YES, "dysuria": YES})
    assert (entry.verdict, entry.assessment.differential[0].record.id) == ("changed", "pyelonephritis")
    assert entry.bayes_factor >= 30
    assert len(asked) > entry.items
    assert "confusion" in asked


def test_a_volunteered_unrelated_symptom_gets_its_own_danger_questions(kb, cold):
    says = SAME | {"new_since_last_time": "something", "chest_pain_pressure": YES, "chest_pain_to_arm_or_jaw": YES}
    older = [replace(cold[0], case=replace(cold[0].case, age=62))]
    entry, _, asked = play(kb, older, 3, says, words=["chest_pain"])
    assert "chest_pain_pressure" in asked[:8]
    assert (entry.verdict, level(entry)) == ("changed", "ambulance")


def test_red_flags_are_asked_again_even_after_a_recovery(kb, cold):
    assert {"breathlessness", "coughing_blood"} <= set(play(kb, cold, 9, GONE)[2])
    assert "weight_loss" in play(kb, first(kb, ["fatigue", "weight_loss"]), 9, GONE)[2]


def test_a_new_red_flag_is_a_change_however_well_the_person_feels(kb, cold):
    entry, _, _ = play(kb, cold, 9, GONE | {"coughing_blood": YES})
    assert entry.verdict == "changed"
    assert RANK[level(entry)] >= RANK["today"]


def test_history_is_carried_and_not_asked(kb):
    visits = first(kb, ["runny_nose", "cough"], COLD | {"diabetes": YES})
    entry, _, asked = play(kb, visits, 3, BETTER)
    assert "diabetes" in entry.assessment.facts.yes
    assert [name for name in asked if kb.findings[name].kind == "history"] == []


@pytest.mark.parametrize("says", [{}, BETTER])
def test_not_sure_is_never_reassurance(kb, cold, says):
    entry, _, asked = play(kb, cold, 3, says, otherwise=UNSURE)
    assert entry.verdict == "undecided"
    assert level(entry) != "self_care"
    assert "coughing_blood:again" in asked


def test_unread_words_are_never_reassurance(kb, cold):
    entry, _, _ = play(kb, cold, 4, BETTER, unread=1)
    assert entry.verdict == "undecided"
    assert level(entry) != "self_care"


def test_an_abandoned_check_in_keeps_the_last_advice(kb):
    visits = first(kb, ["dysuria"], {"urinary_frequency": YES})
    before, after = follow(kb, [*visits, Visit(Case(30, "female"), START + timedelta(2))], ask=False)
    assert after.screen is None
    assert after.verdict != "expected"
    assert RANK[level(after)] >= RANK[level(before)] == RANK["today"]


def test_outlasting_the_usual_course_moves_up_one_level(kb, cold):
    assert level(play(kb, cold, 10, BETTER | COLD)[0]) == "self_care"
    entry, _, _ = play(kb, cold, 13, BETTER | COLD)
    assert level(entry) == "soon"
    assert "outlasted" in sources(entry)


def test_repeated_visits_move_up_one_level_and_no_further(kb, cold):
    visits, levels = cold, []
    for day in range(1, 6):
        entry, visits, _ = play(kb, visits, day / 2, SAME | COLD)
        levels.append(level(entry))
    assert levels == ["self_care", "soon", "soon", "soon", "soon"]
    assert "repeats" in sources(entry)


def test_check_ins_that_show_recovery_are_not_repeats(kb, cold):
    visits = play(kb, cold, 3, BETTER | COLD)[1]
    assert level(play(kb, visits, 6, BETTER)[0]) == "self_care"


def test_crisis_is_never_dropped(kb):
    visits = first(kb, ["low_mood", "suicidal_thoughts"])
    for day in (2, 9):
        entry, visits, _ = play(kb, visits, day, GONE)
        assert advise(kb, entry.assessment).crisis
        assert RANK[level(entry)] >= RANK["today"]


def test_an_earlier_emergency_does_not_wear_off(kb):
    visits = first(kb, ["one_sided_weakness"], age=70)
    waiting = follow(kb, [*visits, Visit(Case(70, "female"), START + timedelta(1))])[-1]
    assert level(waiting) == "ambulance"
    assert not waiting.assessment.act_now
    assert play(kb, visits, 1, SAME | {"one_sided_weakness": YES})[0].assessment.act_now
    for day in (1, 2, 3):
        entry, visits, _ = play(kb, visits, day, GONE)
        assert RANK[level(entry)] >= RANK["emergency"]


CLEARED = {"seen_by_clinician": "sent_home"}


@pytest.fixture(scope="module")
def stroke(kb):
    return first(kb, ["one_sided_weakness"], age=70)


@pytest.mark.parametrize("answer", ["not_yet", "advice_only", "unfinished", UNSURE])
def test_only_an_examination_lifts_a_held_level(kb, stroke, answer):
    entry, _, asked = play(kb, stroke, 2, GONE | {"seen_by_clinician": answer})
    assert (asked[-1], level(entry)) == ("seen_by_clinician", "emergency")


def test_a_held_level_stays_lifted_until_the_illness_turns(kb, stroke):
    entry, visits, _ = play(kb, stroke, 2, GONE | CLEARED)
    assert level(entry) == "self_care"
    entry, visits, asked = play(kb, visits, 4, GONE)
    assert (level(entry), "seen_by_clinician" in asked) == ("self_care", False)
    assert RANK[level(play(kb, visits, 6, WORSE | CLEARED)[0])] >= RANK["emergency"]


def test_being_seen_lifts_neither_a_red_flag_that_remains_nor_a_crisis(kb, stroke):
    assert level(play(kb, stroke, 2, BETTER | CLEARED | {"one_sided_weakness": YES})[0]) == "ambulance"
    entry, _, _ = play(kb, first(kb, ["low_mood", "suicidal_thoughts"]), 2, GONE | CLEARED)
    assert entry.assessment.crisis
    assert RANK[level(entry)] >= RANK["today"]


def test_being_seen_is_not_asked_when_nothing_is_held(kb, cold):
    assert "seen_by_clinician" not in play(kb, cold, 9, GONE)[2]


@pytest.mark.parametrize("words", [[], ["itching"]])
@pytest.mark.parametrize(
    "hidden",
    [
        ["area_thinking", "confusion"],
        ["injury", "head_injury", "head_injury_knocked_out", "area_stomach", "vomiting"],
    ],
)
def test_an_emergency_that_is_not_named_is_looked_for(kb, words, hidden):
    visits = first(kb, ["skin_lump"], {"skin_lump_pus": YES, "duration": 60})
    says = WORSE | {"new_since_last_time": "something", "skin_lump": YES} | dict.fromkeys(hidden, YES)
    assert RANK[level(play(kb, visits, 5, says, words=words)[0])] >= RANK["emergency"]


def test_the_review_looks_inside_an_area_that_already_holds_a_symptom(kb, cold):
    says = WORSE | {"new_since_last_time": "something"}
    entry, _, asked = play(kb, cold, 3, says, words=["poor_concentration"])
    assert "area_thinking" not in asked
    assert {"confusion", "speech_difficulty"} <= set(asked)
    assert RANK[level(entry)] < RANK["emergency"]


def test_the_review_asks_the_red_flags_of_pregnancy(kb):
    visits = first(kb, ["runny_nose", "pregnant"], COLD | {"duration": 3, "gestation": 32})
    says = WORSE | {"new_since_last_time": "something", "reduced_fetal_movement": YES}
    assert RANK[level(play(kb, visits, 3, says, words=["itching"])[0])] >= RANK["emergency"]


def limited(kb, **limits):
    changed = kb.follow_up.after_change.model_copy(update=limits)
    return replace(kb, follow_up=kb.follow_up.model_copy(update={"after_change": changed}))


NEWLY_WORSE = WORSE | {"new_since_last_time": "something"}


def test_a_change_with_no_sign_of_an_emergency_is_a_short_visit(kb, cold):
    entry, _, asked = play(kb, cold, 3, NEWLY_WORSE | COLD, words=["ear_pain"])
    assert entry.verdict == "changed"
    assert len(asked) <= 45


def test_the_visit_goes_on_while_an_emergency_is_in_doubt(kb, cold):
    def length(doubt):
        brief = limited(kb, usual_items=1, doubt=doubt)
        return len(play(brief, cold, 3, NEWLY_WORSE | COLD, words=["ear_pain"])[2])

    assert length(1e-6) > length(0.999) + 6


def test_no_limit_cuts_off_the_danger_questions_after_a_change(kb):
    brief = limited(kb, usual_items=1, max_items=1)
    visits = first(kb, ["runny_nose", "pregnant"], COLD | {"duration": 3, "gestation": 32})
    assert "reduced_fetal_movement" in play(brief, visits, 3, NEWLY_WORSE, words=["itching"])[2]
    says = NEWLY_WORSE | dict.fromkeys(["injury", "head_injury", "head_injury_knocked_out"], YES)
    assert "head_injury" in play(brief, visits, 3, says, words=["itching"])[2]


def test_a_check_in_that_was_stored_under_other_limits_still_opens(kb, cold):
    longer = limited(kb, usual_items=70, max_items=70)
    stored, visits, _ = play(longer, cold, 3, NEWLY_WORSE | COLD, words=["ear_pain"])
    opened = follow(kb, visits)[-1]
    assert (opened.verdict, level(opened), opened.screen) == (stored.verdict, level(stored), None)


def test_a_slight_new_symptom_is_not_a_change_but_a_marked_one_can_be(kb, cold):
    def verdict(news):
        says = {"since_last_time": "worse", "new_since_last_time": news, "cough": YES}
        return play(kb, cold, 2, says, words=["itching"])[0].verdict

    assert (verdict("slight"), verdict("something")) == ("expected", "changed")


def test_areas_of_symptoms_are_forgotten_and_areas_of_history_are_kept(kb):
    before = {"area_ears": NO, "area_skin": YES, "area_family": NO, "area_habits": YES, "cough": YES}
    last = Case(30, "female", tuple(Answer(*pair) for pair in before.items()))
    kept = carried(kb, kb.follow_up, last, 2, Case(30, "female"), "changed")
    assert {answer.finding for answer in kept.answers} == {"area_family", "area_habits", "cough"}


def test_denying_an_area_ends_its_old_symptoms_but_not_its_red_flags(kb):
    last = Case(30, "female", (Answer("cough"), Answer("cough_dry"), Answer("coughing_blood"), Answer("headache")))
    kept = carried(kb, kb.follow_up, last, 2, Case(30, "female", (Answer("area_breathing", NO),)), "expected")
    assert {answer.finding for answer in kept.answers} == {"area_breathing", "coughing_blood", "headache"}


def test_an_earlier_temperature_goes_stale(kb):
    visits = first(kb, ["fever", "cough"], {"body_aches": YES})
    visits = [
        replace(visits[0], case=replace(visits[0].case, answers=(*visits[0].case.answers, Answer("temperature", 39))))
    ]
    assert play(kb, visits, 0.2, SAME)[0].assessment.facts.values["temperature"] == 39
    assert "temperature" not in play(kb, visits, 2, BETTER)[0].assessment.facts.values


def test_a_reading_overrules_feeling_better(kb, cold):
    entry, _, _ = play(kb, cold, 4, BETTER, readings=[Reading("oxygen_saturation", 89, START + timedelta(4))])
    assert (entry.verdict, level(entry)) == ("changed", "emergency")


def test_the_same_symptoms_are_more_worrying_as_time_passes(kb, cold):
    factors = [play(kb, cold, day, SAME | COLD)[0].bayes_factor for day in (1, 30)]
    assert factors[0] < factors[1]


def test_the_aged_posterior_is_a_distribution_that_favours_complications_after_a_change(kb, cold):
    last = assess(kb, cold[0].case)
    futures = Futures.of(kb, kb.follow_up, last, 4, [])
    usual, changed = (np.exp(futures.log_prior(last.facts, on_course=side)) for side in (True, False))
    assert (usual.sum(), changed.sum()) == pytest.approx((1, 1))
    assert usual.min() > 0
    assert changed[kb.column["pneumonia"]] > 10 * usual[kb.column["pneumonia"]]


def test_visits_out_of_order_are_refused(kb, cold):
    with pytest.raises(CaseError, match="earlier than"):
        follow(kb, [*cold, Visit(Case(30, "female"), START - timedelta(1))])


def test_with_no_follow_up_file_each_visit_stands_alone(kb, cold):
    entries = follow(replace(kb, follow_up=None), cold * 2)
    assert [(entry.verdict, level(entry)) for entry in entries] == [(None, "self_care")] * 2
    assert check_again_after(replace(kb, follow_up=None), entries[0].assessment) is None


def test_the_vulnerable_are_checked_sooner(kb):
    def wait(age):
        return check_again_after(kb, assess(kb, Case(age, "male", (Answer("runny_nose"), Answer("cough"))), ask=False))

    assert wait(0.6) < wait(3) < wait(30) <= timedelta(7)


def test_the_usual_course_holds_eight_in_ten(kb):
    assert "5 days to 2 weeks" in describe_course(kb.hypotheses["common_cold"])
    for course in filter(None, map(usual_course, kb.records)):
        assert (course.still_ill(course.shortest), course.still_ill(course.longest)) == pytest.approx((0.9, 0.1))


class Whims(dict):
    """Answers at random."""

    def __init__(self, kb, rng):
        self.kb, self.rng = kb, rng

    def get(self, key, default):
        finding = self.kb.findings[key.removesuffix(":again")]
        if finding.valued:
            return self.rng.choice([*finding.options, UNSURE])
        return self.rng.choices([NO, YES, UNSURE], [12, 2, 1])[0]


@settings(max_examples=10)
@given(place=st.integers(0, 1000), day=st.floats(0, 400), rng=st.randoms(use_true_random=False))
def test_any_check_in_ends_safely_whatever_the_order_of_its_answers(kb, place, day, rng):
    opener = kb.conditions[place].opens[0]
    visits = [Visit(Case(40, "female", (Answer(opener, opening=True), Answer("fatigue"))), START)]
    entry, visits, asked = play(kb, visits, day, Whims(kb, rng))
    before = follow(kb, visits[:1])[0]
    assert len(asked) == len(set(asked))
    assert advise(kb, entry.assessment)
    if entry.verdict != "expected":
        assert RANK[level(entry)] >= max(RANK[level(before)], RANK["soon"], RANK[assess(kb, entry.case).urgency.level])
    backwards = replace(visits[1], case=replace(visits[1].case, answers=visits[1].case.answers[::-1]))
    again = follow(kb, [visits[0], backwards])[-1]
    assert (again.verdict, again.bayes_factor, level(again)) == (entry.verdict, entry.bayes_factor, level(entry))
