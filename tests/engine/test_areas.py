"""Broad questions must not hide a danger, or count an answer twice."""

from engine.assess import assess
from engine.case import Answer, Case
from engine.schema import Protocol
from tests.engine.generated import build, condition, finding
from vignettes.patient import interview

FINDINGS = [
    *(finding(name) for name in ("ache", "cough")),
    finding("blue", flag="ambulance"),
    finding("chest", kind="area", rate=0.01, covers=["cough", "blue"]),
]
CONDITIONS = [condition("strain", {"usual": ["ache"]}), condition("flu", {"usual": ["ache", "cough"]})]


def check(*answers, protocols=()):
    return assess(build(FINDINGS, CONDITIONS, protocols), Case(40, "male", (Answer("ache", opening=True), *answers)))


def asked(assessment):
    return [item.key for item in assessment.question.items] if assessment.question else []


def test_yes_to_a_broad_question_brings_its_red_flags():
    assert check().question.purpose != "danger"
    assessment = check(Answer("chest"))
    assert ("blue" in asked(assessment), assessment.question.purpose) == (True, "danger")


def test_no_to_a_broad_question_does_not_answer_a_danger_question():
    protocol = Protocol.model_validate({"id": "p", "file": "p", "name": "P", "for": "ache", "ask": ["blue"]})
    assert asked(check(Answer("chest", "no"), protocols=[protocol])) == ["blue"]
    assert check(Answer("chest", "no"), Answer("blue")).urgency.level == "ambulance"


def test_a_finding_replaces_the_answer_to_its_broad_question():
    alone = check(Answer("cough")).differential
    assert [check(Answer("cough"), Answer("chest", said)).differential for said in ("yes", "no")] == [alone, alone]


def test_a_yes_to_an_area_is_followed_up_however_long_the_interview_has_been(kb):
    skin = [name for name, f in kb.findings.items() if f.kind == "symptom" and f.region == "skin" and not f.flag]
    denials = [Answer(name, "no") for name in skin[: kb.model.interview.max_items]]
    opening = Case(30, "male", (Answer("fatigue", opening=True), *denials, Answer("area_temperature")))
    assert len(denials) == kb.model.interview.max_items
    assert "fever" in interview(kb, opening, (Answer("fatigue"), Answer("fever"))).assessment.facts.yes
