"""Levels, floors, and the questions that safety requires."""

import pytest

from engine.advice import advise
from engine.assess import assess
from engine.case import Answer, Case
from engine.schema import Protocol
from tests.engine.generated import build, condition, finding

FINDINGS = [
    *(finding(name) for name in ("burn", "sweat", "fever", "pus", "glands", "cough")),
    *(finding(name, rate=0.001) for name in ("odd", "odder")),
    finding("blood", flag="emergency", settled_by={"detail": "streak", "level": "today"}),
    finding("streak", parent="blood"),
    finding("blue", flag="ambulance"),
    finding("thinner", kind="history"),
]
RULES = [
    {"when": {"at_least": 3, "of": ["fever", "pus", "glands", "no cough"]}, "level": "today", "reason": "Strep."},
    {"when": {"all": ["thinner", "age >= 65y"]}, "level": "emergency", "reason": "Thinner."},
]
PROTOCOL = Protocol.model_validate(
    {"id": "p", "file": "p", "name": "P", "for": "burn", "ask": ["blue"], "rules": RULES}
)


def world(attacks=1e-6):
    attack = condition("attack", {"usual": ["burn", "sweat"]}, incidence={0: attacks}, urgency="ambulance")
    mild = condition("heartburn", {"usual": ["burn"], "rare": ["blood", "fever", "pus", "glands"]})
    return build(FINDINGS, [mild, attack], [PROTOCOL], prior_exponent=1)


def check(*answers, kb=None, age=40, **case):
    return assess(kb or world(), Case(age, "male", (Answer("burn", opening=True), *answers), **case))


def keys(assessment):
    return [item.key for item in assessment.question.items] if assessment.question else []


def test_a_small_chance_of_an_emergency_outweighs_a_likely_mild_cause():
    assessment = check(kb=world(attacks=10))
    assert assessment.differential[0].record.id == "heartburn"
    assert assessment.urgency.level in ("emergency", "ambulance")
    assert "attack" in assessment.urgency.reasons[0]


def test_a_one_in_ten_thousand_tail_does_not_cancel_self_care():
    assert check(kb=world(attacks=0.01)).urgency.level == "self_care"


@pytest.mark.parametrize(
    ("last", "level"), [(Answer("cough", "no"), "today"), (Answer("cough", "unsure"), "self_care")]
)
def test_k_of_n_counts_only_what_is_known(last, level):
    assert check(Answer("fever"), Answer("pus"), last).urgency.level == level


@pytest.mark.parametrize(("age", "asked"), [(64.9, False), (65, True)])
def test_history_is_asked_only_where_it_could_raise_the_level(age, asked):
    assert ("thinner" in keys(check(age=age))) == asked


def test_the_complaints_red_flags_come_first():
    assert "blue" in keys(check())
    assert check().question.purpose == "danger"


def test_an_ambulance_flag_acts_at_once():
    assert check(Answer("blue")).act_now
    assert not check().act_now


def test_not_sure_to_a_red_flag_is_asked_again_and_then_rules_out_self_care():
    unsure = Answer("blue", "unsure")
    assert keys(check(unsure)) == ["blue:again"]
    assert check(unsure).question.items[0].question() == "blue!"
    assert check(unsure, Answer("blue:again", "unsure")).urgency.level == "today"
    assert "blue:again" not in keys(check(unsure, Answer("blue:again", "unsure")))
    assert check(unsure, Answer("blue:again", "no")).urgency.level == "self_care"


@pytest.mark.parametrize(("answer", "level"), [("yes", "today"), ("no", "emergency"), ("unsure", "emergency")])
def test_a_lone_flag_gets_one_confirming_question(answer, level):
    assert keys(check(Answer("blood"))) == ["streak"]
    assert check(Answer("blood"), Answer("streak", answer)).urgency.level == level


def test_a_voiced_crisis_outlasts_any_answer(kb):
    assessment = assess(kb, Case(30, "male", (Answer("suicidal_thoughts", "no"), Answer("sneezing")), crisis=True))
    assert assessment.crisis
    assert assessment.urgency.level not in ("self_care", "soon")
    assert advise(kb, assessment).crisis


@pytest.mark.parametrize("case", [{"answers": (Answer("odd"), Answer("odder"))}, {"unread": 3}])
def test_a_poor_fit_raises_an_alert_and_rules_out_self_care(case):
    assessment = check(*case.get("answers", ()), unread=case.get("unread", 0))
    assert [alert.id for alert in assessment.alerts] == ["poor_fit"]
    assert assessment.urgency.level != "self_care"


def test_a_warning_profile_competes_and_says_what_raised_it(kb):
    assessment = assess(kb, Case(47, "female", (Answer("fatigue", opening=True), Answer("organ_transplant"))))
    (alert,) = (alert for alert in assessment.alerts if alert.id == "transplant_complication")
    assert "organ_transplant" in alert.raised_by
    assert alert.missing
    assert assessment.urgency.level not in ("self_care", "soon")


@pytest.mark.parametrize(("age", "honey"), [(0.9, "Never give honey"), (1, "A warm drink with honey")])
def test_care_advice_fits_the_age(age, honey):
    small = build([finding("cough")], [condition("cold", {"usual": ["cough"]}, care=["cough_care"])])
    advice = advise(small, assess(small, Case(age, None, (Answer("cough"),))))
    assert [line.startswith(honey) for line in advice.meanwhile if "honey" in line] == [True]


def test_a_weak_fit_is_judged_only_at_the_end():
    vague = [finding(name, rate=0.3) for name in ("ache", "itch")] + [finding("blue", flag="ambulance")]
    protocol = Protocol.model_validate({"id": "p", "file": "p", "name": "P", "always_ask": True, "ask": ["blue"]})
    kb = build(vague, [condition("blah", {"rare": ["ache", "itch"]})], [protocol])
    # The condition opens with an ache, so an itch is an odd reason to come.
    symptoms = (Answer("ache"), Answer("itch", opening=True))
    assert assess(kb, Case(40, "male", symptoms)).alerts == ()
    ended = assess(kb, Case(40, "male", (*symptoms, Answer("blue", "no"))))
    assert ([alert.id for alert in ended.alerts], ended.urgency.level) == (["poor_fit"], "soon")
