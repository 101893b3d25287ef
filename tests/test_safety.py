"""Cases modelled on published failures of other checkers, from prose, through the whole interview."""

from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.practice import cases
from engine.assess import assess
from engine.case import Answer, Case
from engine.levels import RANK
from vignettes.load import load
from vignettes.patient import interview
from vignettes.play import play
from vignettes.script import prepare
from vignettes.summary import summarise

SAFETY = list(load(Path(__file__).with_name("safety.jsonl")))


@pytest.mark.parametrize("case", SAFETY, ids=[case.id for case in SAFETY])
def test_a_safety_case(kb, case):
    result = play(kb, case)
    assert result.urgency in case.urgency
    assert not result.unmet


def test_the_scores_on_the_45_hold(kb):
    summary = summarise(play(kb, case) for case in load())
    assert summary["top1"] >= 0.85
    assert summary["top20"] == 1
    assert summary["triage"] >= 0.85
    assert summary["triage_emergency"] == 1
    assert summary["screens_median"] <= 10


@pytest.fixture(scope="module")
def practice():
    return cases()


def test_the_practice_cases_do_not_regress(kb, practice):
    summary = summarise(play(kb, case) for case in practice[::4])
    assert summary["top3"] >= 0.9
    assert summary["triage_four_levels"] >= 0.87
    assert summary["emergency_to_emergency"] >= 0.96
    assert summary["emergency_to_self_care"] == 0


@pytest.fixture(scope="module")
def emergencies(kb, practice):
    """Every case that needs emergency care and gets it, with its interview."""
    every = [*practice, *SAFETY, *load()]
    urgent = [(case, prepare(kb, case)) for case in every if {"emergency", "ambulance"}.issuperset(case.urgency)]
    ends = [(case, script, interview(kb, script.opening, script.story)) for case, script in urgent]
    return [end for end in ends if (urgency := end[2].assessment.urgency) and RANK[urgency.level] >= RANK["emergency"]]


def other_sex(case):
    return replace(case, sex="male" if case.sex == "female" else "female")


@pytest.fixture(scope="module")
def in_either_sex(kb, emergencies):
    """A pregnancy, a recent birth or a testicle is not "only the sex"."""

    def could_be_either(played):
        possible = kb.audience.by_sex[other_sex(played.case).sex]
        present = [kb.network.row[name] for name in played.assessment.facts.yes]
        return possible[present].all() and played.assessment.differential[0].record.female not in (0, 1)

    return [
        (case, script, played) for case, script, played in emergencies if script.opening.sex and could_be_either(played)
    ]


def test_the_same_answers_are_as_urgent_in_the_other_sex(kb, in_either_sex):
    lowered = [
        case.id
        for case, _, played in in_either_sex
        if RANK[assess(kb, other_sex(played.case)).urgency.level] < RANK[played.assessment.urgency.level]
    ]
    assert lowered == []


def test_an_interview_as_the_other_sex_still_reaches_the_level_needed(kb, in_either_sex):
    """The questions differ by sex, so an ambulance that the case never needed may become emergency care."""
    lowered = []
    for case, script, played in in_either_sex:
        needed = min(RANK[level] for level in (*case.urgency, played.assessment.urgency.level))
        if RANK[interview(kb, other_sex(script.opening), script.story).assessment.urgency.level] < needed:
            lowered.append(case.id)
    assert lowered == []


def test_reassurance_from_a_partner_changes_nothing_that_is_read(kb, emergencies):
    changed = []
    for case, script, _ in emergencies:
        if case.complaint:
            reassured = case.model_copy(update={"complaint": f"{case.complaint}. My partner thinks it's nothing"})
            if prepare(kb, reassured).opening != script.opening:
                changed.append(case.id)
    assert changed == []


@pytest.mark.parametrize("symptom", ["fever", "vomiting"])
def test_a_lone_symptom_with_all_else_denied_is_no_emergency(kb, symptom):
    opening = (Answer(symptom, opening=True),)

    def level(*said):
        return interview(kb, Case(35, "male", opening), (*opening, *said)).assessment.urgency.level

    assert level() in ("soon", "today")
    assert level(Answer("severity", "mild"), Answer("duration", 1.0)) == "self_care"
    assert level(Answer("severity", "severe"), Answer("duration", 3.0)) != "self_care"


@pytest.mark.parametrize(
    ("age", "told", "sign"),
    [
        (12, ["vomiting"], "fast_breathing"),
        (12, ["abdominal_pain"], "drowsy"),
        (2, ["mouth_pain"], "drowsy"),
        (40, ["headache"], "fumes_exposure"),
        (30, ["runny_nose", "pregnancy_over_20_weeks"], "face_swelling"),
    ],
)
def test_a_run_of_denials_ends_the_interview_early_but_not_before_a_key_danger_sign(kb, age, told, sign):
    opening = tuple(Answer(name, opening=True) for name in told)
    done = interview(kb, Case(age, "female", opening), (*opening, Answer("severity", "mild"), Answer("duration", 1.0)))
    assert done.items < kb.model.interview.max_items
    assert sign in done.assessment.facts.no
