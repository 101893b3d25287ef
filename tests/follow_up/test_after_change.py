"""What follows a change: emergencies are looked for, and ruled out before anyone is sent. Model-authored cases."""

from dataclasses import replace

import pytest

from engine.assess import assess
from engine.case import YES, Answer, Case
from engine.follow_up import afresh, check_in
from engine.follow_up.check_in import follow
from engine.follow_up.view import View
from engine.levels import RANK
from tests.follow_up.test_check_in import BETTER, COLD, NEWLY_WORSE, WORSE, first, level, limited, play

MARKED = BETTER | {"new_since_last_time": "something"}


@pytest.fixture(scope="module")
def cold(kb):
    return first(kb, ["runny_nose", "cough"], COLD | {"duration": 3})


@pytest.mark.parametrize(
    "story",
    [
        ["back_pain", "back_pain_lower", "leg_pain", "area_spine", "area_limbs"],
        ["heartburn", "indigestion", "nausea", "area_stomach"],
    ],
)
def test_a_minor_illness_that_is_only_worse_is_not_an_emergency(kb, story):
    says = dict.fromkeys(story, YES)
    entry, _, _ = play(kb, first(kb, story[:1], says | {"duration": 3}), 2, WORSE | says)
    assert entry.verdict != "expected"
    assert RANK["soon"] <= RANK[level(entry)] < RANK["emergency"]


def test_denying_the_questions_that_rule_out_lowers_the_risk(kb):
    case = Case(60, "male", (Answer("abdominal_pain", opening=True), Answer("vomiting")))
    before = View(kb, case, assess(kb, case, ask=False))
    for _ in range(3):
        screen = View(kb, case, assess(kb, case, ask=False)).rule_in_or_out()
        case = replace(case, answers=(*case.answers, *(Answer(item.key, "no") for item in screen.items)))
    assert View(kb, case, assess(kb, case, ask=False)).risk < 0.7 * before.risk


def test_the_commonest_signs_of_danger_are_asked_however_long_the_visit(kb):
    visits = first(kb, ["knee_pain"], {"duration": 3})
    asked = play(limited(kb, usual_items=1, max_items=1), visits, 3, NEWLY_WORSE, words=["itching"])[2]
    assert {"breathlessness", "chest_pain", "confusion"} <= set(asked)


def test_the_search_goes_on_while_the_new_symptom_has_not_been_found(kb, cold):
    brief = limited(kb, usual_items=1, doubt=0.999)
    assert len(play(brief, cold, 3, NEWLY_WORSE)[2]) > len(play(brief, cold, 3, NEWLY_WORSE, words=["itching"])[2]) + 12


def test_a_marked_symptom_that_seems_to_be_passing_still_gets_a_check_for_danger(kb, cold):
    entry, _, asked = play(kb, cold, 6, MARKED, words=["dry_skin"])
    assert entry.verdict == "expected"
    assert "confusion" in asked
    entry, _, _ = play(kb, cold, 6, MARKED | {"confusion": YES}, words=["dry_skin"])
    assert entry.verdict == "changed"
    assert RANK[level(entry)] >= RANK["emergency"]


def test_no_case_is_assessed_twice_under_one_prior(kb, cold, monkeypatch):
    visits, calls = play(kb, cold, 3, NEWLY_WORSE, words=["ear_pain"])[1], []

    def counted(kb, case, *, ask, log_prior=None):
        calls.append((case, log_prior is None))
        return assess(kb, case, ask=ask, log_prior=log_prior)

    monkeypatch.setattr(afresh, "assess", counted)
    monkeypatch.setattr(check_in, "assess", counted)
    assert follow(kb, visits)[-1].verdict == "changed"
    assert 2 <= len(calls) == len(set(calls)) <= 3
