"""How conditions, as written, turn into probabilities."""

import math

import pytest

from engine.assess import assess
from engine.case import Answer, Case, CaseError
from engine.frequencies import Reports
from engine.settings import Fit
from engine.spans import describe_span, parse_span
from tests.engine.generated import build, condition, finding


def chances(kb, *answers, age=40, sex="female"):
    return {c.record.id: c.probability for c in assess(kb, Case(age, sex, answers), ask=False).differential}


def test_a_listed_finding_is_a_noisy_or_with_its_background():
    kb = build([finding("cough", rate=0.1)], [condition("cold", {0.5: ["cough"]})]).as_written()
    assert Reports(kb.findings, kb.hypotheses, kb.model).rates(kb.records[0], {}) == {"cough": pytest.approx(0.55)}


@pytest.mark.parametrize("risks", [{"diabetes": 5}, {"type_1": 5}, {"diabetes": 2, "type_1": 5}])
def test_a_risk_factor_multiplies_the_odds_by_its_relative_risk(risks):
    findings = [
        finding("thirst"),
        finding("diabetes", kind="history"),
        finding("type_1", kind="history", parent="diabetes"),
    ]
    pair = [condition("a", {"usual": ["thirst"]}, risks=risks), condition("b", {"usual": ["thirst"]})]
    kb = build(findings, pair, tempering=1).as_written()
    exposed = chances(kb, Answer("thirst"), Answer("type_1"))
    unexposed = chances(kb, Answer("thirst"), Answer("diabetes", "no"))
    assert (exposed["a"] / exposed["b"]) / (unexposed["a"] / unexposed["b"]) == pytest.approx(5)


def test_denying_a_red_flag_counts_for_more_than_denying_another_symptom():
    findings = [finding("ache"), finding("itch"), finding("bleeding", flag="emergency")]
    pair = [condition("a", {"usual": ["ache", "itch", "bleeding"]}), condition("b", {"usual": ["ache"]})]
    kb = build(findings, pair)
    flag, other = (chances(kb, Answer("ache"), Answer(name, "no"))["a"] for name in ("bleeding", "itch"))
    assert 0 < flag < other


def test_a_frequency_can_depend_on_history():
    findings = [finding("sweat"), finding("pain"), finding("diabetes", kind="history")]
    quiet = [{"when": "diabetes", "findings": {"occasional": ["pain"]}}]
    kb = build(
        findings,
        [
            condition("attack", {"usual": ["sweat"], "always": ["pain"]}, varies=quiet),
            condition("flu", {"usual": ["sweat"]}),
        ],
    ).as_written()
    painless = Answer("sweat"), Answer("pain", "no")
    assert chances(kb, *painless, Answer("diabetes"))["attack"] > 2 * chances(kb, *painless)["attack"]


def test_a_common_condition_that_cannot_cause_the_complaint_loses():
    findings = [finding("lump", rate=0.01), finding("cough")]
    common = condition("cold", {"usual": ["cough"]}, incidence={0: 20000})
    kb = build(findings, [common, condition("tumour", {"always": ["lump"]}, incidence={0: 50})])
    assert chances(kb, Answer("lump", opening=True))["cold"] < chances(kb, Answer("lump"))["cold"] / 3


def test_findings_in_a_group_count_less_than_independent_ones():
    pair = [condition("flu", {"usual": ["fever", "chills"]}), condition("other", {"usual": ["ache"]})]
    apart = [finding("ache"), finding("fever", rate=0.02), finding("chills", rate=0.02)]
    grouped = [finding("ache"), finding("hot", kind="group", rate=0.04)]
    grouped += [finding(name, parent="hot", rate=0.5) for name in ("fever", "chills")]
    both = Answer("fever"), Answer("chills")
    assert chances(build(grouped, pair), *both)["other"] > 3 * chances(build(apart, pair), *both)["other"]


def test_two_unrelated_illnesses_are_both_named():
    findings = [finding(name, rate=0.002) for name in "abcdef"]
    kb = build(findings, [condition("one", {"usual": [*"abc"]}), condition("two", {"usual": [*"def"]})])
    assert min(chances(kb, *map(Answer, "abcdef")).values()) > 0.9


def test_a_second_illness_is_found_though_the_first_rarely_causes_its_symptoms():
    findings = [finding(name, rate=0.002) for name in "abcdefg"]
    one, two = (
        condition("one", {"usual": [*"abcg"], "rare": [*"def"]}),
        condition("two", {"usual": [*"def"], "rare": [*"abcg"]}),
    )
    assert min(chances(build(findings, [one, two]), *map(Answer, "abcdefg")).values()) > 0.8


def test_an_illness_that_would_explain_nothing_more_is_not_weighed_as_a_second():
    findings = [finding(name, rate=0.002) for name in "abc"]
    kb = build(findings, [condition("one", {"usual": [*"ab"]}), condition("two", {"usual": ["c"]})])
    assert chances(kb, Answer("a"), Answer("b"))["two"] < 0.01


@pytest.mark.parametrize(("number", "low", "high"), [("temperature", 37.9, 38.0), ("duration", 13, 14)])
def test_numbers_have_no_cliff(kb, number, low, high):
    below, above = (chances(kb, Answer("cough", opening=True), Answer(number, value)) for value in (low, high))
    assert max(abs(below[name] - above[name]) for name in below.keys() & above.keys()) < 0.04


def test_unknown_sex_excludes_nothing_and_stated_organs_override_sex(kb):
    assert "testicular_torsion" in chances(kb, Answer("testicular_pain", opening=True), age=15, sex=None)
    belly = Answer("abdominal_pain_lower", opening=True), Answer("vaginal_bleeding"), Answer("missed_period")
    assert "ectopic_pregnancy" in list(chances(kb, *belly, age=28, sex="male"))[:5]


@pytest.mark.parametrize(
    ("answers", "field", "words"),
    [
        ([Answer("abdominal_pain", "no"), Answer("abdominal_pain_right_lower")], "answers.1.answer", "disagree"),
        ([Answer("cough"), Answer("cough", "no")], "answers.1.answer", "two different answers"),
        ([Answer("cough", "maybe")], "answers.0.answer", "yes, no or unsure"),
        ([Answer("temperature", 102)], "answers.0.answer", "25 to 45"),
        ([Answer("temperature", math.nan)], "answers.0.answer", "25 to 45"),
        ([Answer("onset", "yes")], "answers.0.answer", "sudden"),
        ([Answer("gills")], "answers.0.finding", "gills"),
        ([Answer("cough")] * 1001, "answers", "at most 1000"),
    ],
)
def test_a_faulty_case_gets_a_message_that_names_the_answer(kb, answers, field, words):
    with pytest.raises(CaseError, match=words) as caught:
        assess(kb, Case(30, "male", tuple(answers)))
    assert caught.value.field == field


@pytest.mark.parametrize("answers", [(), (Answer("cough", "no"),), (Answer("hypertension", opening=True),)])
def test_no_complaint_gives_no_differential_and_no_reassurance(kb, answers):
    assessment = assess(kb, Case(30, "male", answers))
    assert (assessment.differential, assessment.urgency, assessment.question) == ((), None, None)


@pytest.mark.parametrize(
    ("span", "words"), [("36h", "36 hours"), ("1d", "1 day"), ("21d", "3 weeks"), ("1y", "1 year")]
)
def test_spans_read_back_in_words(span, words):
    assert describe_span(parse_span(span)) == words


def test_fit_weights_that_a_site_leaves_out_count_for_nothing():
    fit = Fit(opening=1.3, denials=0.75, everything=0.2, each_symptom=-0.3, least=4.5)
    assert (fit.history, fit.prior, fit.each_complaint) == (0, 0, 0)
