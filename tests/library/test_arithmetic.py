"""The library's figures against worked values, an independent library, and the engine itself."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from engine.assess import assess
from engine.case import Answer, Case
from engine.facts import Facts
from engine.inference import infer
from engine.inspection import what_if
from engine.inspection.accuracy import Accuracy, Counts
from engine.inspection.compare import compare
from engine.inspection.lookup import find_findings, find_hypotheses
from engine.inspection.population import Population, written
from engine.inspection.profiles import causes, grade, importance, profile
from engine.inspection.readings import Densities
from engine.inspection.stakes import Stakes
from engine.inspection.trace import adjusted, trace
from engine.levels import RANK
from tests.engine.generated import build, condition, finding, random_case, random_kb

SEEDS = st.integers(0, 10**6)
NEVER = 1e-9


def two_conditions(first, second, **keys):
    """The finding "test" has these frequencies. Everyone has the complaint."""
    findings = [finding("complaint"), finding("test", rate=NEVER), *keys.pop("findings", [])]
    ill = condition("ill", {"always": ["complaint"], first: ["test"]}, **keys)
    return build(findings, [ill, condition("other", {"always": ["complaint"], second: ["test"]})])


def test_iliads_creatine_kinase():
    """Sumner and Shultz: a true positive rate of 0.50 and a false positive rate of 0.20."""
    accuracy = Population.of(written(two_conditions(0.5, 0.2)), Case()).accuracy("test", ["ill"])
    assert (accuracy.sensitivity, accuracy.specificity) == pytest.approx((0.5, 0.8))
    assert (accuracy.positive_ratio, accuracy.negative_ratio) == pytest.approx((2.5, 0.625))
    assert accuracy.counts(0.1) == Counts(50, 50, 180, 720)
    assert (accuracy.positive_value(0.1), accuracy.negative_value(0.1)) == pytest.approx((50 / 230, 720 / 770))


def test_iliads_chest_x_ray():
    """Their Figure 5: an infiltrate in pneumonia has LR+ 47.5, and its absence divides the odds by 19.6."""
    accuracy = Accuracy(0.95, 0.98)
    assert (accuracy.positive_ratio, 1 / accuracy.negative_ratio) == pytest.approx((47.5, 19.6))


def test_iliads_adjustment_and_qmrs_grades():
    """Heart failure at its 5% prevalence scores nothing. QMR's 2 is 0.06 to 0.35, and its 4 is 0.63 to 0.97."""
    assert [adjusted(p, 0.05) for p in (0.01, 0.05, 0.525, 1)] == pytest.approx([0, 0, 0.5, 1])
    assert [grade(p) for p in (0.05, 0.06, 0.34, 0.45, 0.63, 0.96, 0.97)] == [1, 2, 2, 3, 4, 4, 5]


@pytest.mark.parametrize(("chance", "entropy"), [(0.9, 0.47), (0.99, 0.08)])
def test_a_separator_leaves_the_entropy_in_the_slides(chance, entropy):
    kb = two_conditions(chance, round(1 - chance, 3))
    [pair] = compare(kb, kb.records)
    assert [(row.finding.id, round(1 - row.bits, 2)) for row in pair.questions] == [("test", entropy)]


@given(st.floats(0, 1), st.floats(0, 1), st.floats(0, 1))
def test_any_test_divides_a_thousand_people(sensitivity, specificity, pretest):
    accuracy = Accuracy(sensitivity, specificity)
    counts = vars(accuracy.counts(pretest)).values()
    assert sum(counts) == 1000
    assert min(counts) >= 0
    assert 0 <= accuracy.positive_value(pretest) <= 1
    assert 0 <= accuracy.negative_value(pretest) <= 1


def test_evoking_strength_uses_real_incidence():
    kb = two_conditions(0.8, 0.1, incidence={0: 25})
    link = next(link for link in profile(kb, kb.hypotheses["ill"]) if link.finding.id == "test")
    assert link.evoking == pytest.approx(25 * 0.8 / (25 * 0.8 + 100 * 0.1))
    assert link.reported < link.frequency == 0.8
    first, second = causes(kb, kb.findings["test"])
    assert (first.record.id, first.evoking, second.evoking) == ("ill", pytest.approx(2 / 3), pytest.approx(1 / 3))
    assert first.accuracy.positive_ratio == pytest.approx(8)


def test_bleeding_is_more_important_than_a_headache(kb):
    assert importance(kb, "headache") < 3 < importance(kb, "vomiting_blood")


@given(SEEDS)
def test_a_likelihood_ratio_is_the_engines_own_update(seed):
    kb = random_kb(seed, pair_penalty=0, tempering=1, prior_exponent=1)
    case = random_case(kb, seed, share=0)

    def odds(*answers):
        chance = infer(kb, Facts.of(kb, replace(case, answers=case.answers + answers))).marginal[0]
        return chance / (1 - chance)

    for name in {f"f{index}" for index in range(1, 9)} - Facts.of(kb, case).yes:
        accuracy = Population.of(kb, case).accuracy(name, ["c0"])
        assert accuracy.positive_ratio == pytest.approx(odds(Answer(name)) / odds())
        assert accuracy.negative_ratio == pytest.approx(odds(Answer(name, "no")) / odds())


@given(SEEDS)
def test_reading_by_row_gives_the_chances_that_the_interview_uses(seed):
    kb = random_kb(seed)
    people, names = Population.of(kb, Case(70)), [f"f{index}" for index in range(9)]
    assert people.chances(names) == pytest.approx(people.chances(names, range(kb.network.size)))


@pytest.mark.parametrize("centre", [3, -3])
def test_roc_area_matches_scikit_learn_on_simulated_readings(centre):
    marks = {"test": {"centre": centre, "threshold": centre / 2}}
    number = finding("reading", kind="number", unit="u", limits=(-99, 99), spread=0.8, marks=marks)
    densities = Densities.of(
        Population.of(written(two_conditions(0.8, 0.1, findings=[number])), Case()), number, ["ill"]
    )
    rng = np.random.default_rng(0)
    ill = rng.random(200_000) < 0.5
    readings = rng.logistic(centre * (rng.random(len(ill)) < np.where(ill, 0.8, 0.1)), 0.8)
    assert densities.above == (centre > 0)
    assert densities.area == pytest.approx(roc_auc_score(ill, readings * centre), abs=0.004)
    accuracy, positive = densities.accuracy(centre / 3), readings / centre > 1 / 3
    assert accuracy.sensitivity == pytest.approx(positive[ill].mean(), abs=0.004)
    assert accuracy.specificity == pytest.approx(1 - positive[~ill].mean(), abs=0.004)


@pytest.mark.parametrize(
    ("name", "ill"), [("temperature", "influenza"), ("oxygen_saturation", "pulmonary_embolism"), ("duration", "gout")]
)
def test_roc_area_matches_scikit_learn_on_the_shipped_densities(kb, name, ill):
    densities = Densities.of(Population.of(written(kb), Case()), kb.findings[name], [ill])
    scores = np.tile(densities.edges[1:], 2) * (1 if densities.above else -1)
    labels = np.repeat([1, 0], len(densities.with_it))
    weights = np.append(densities.with_it, densities.without)
    assert densities.area == pytest.approx(roc_auc_score(labels, scores, sample_weight=weights))


@given(SEEDS)
def test_the_waterfall_ends_at_the_engines_posterior(seed):
    kb = random_kb(seed)
    assessment = assess(kb, random_case(kb, seed))
    for candidate in assessment.differential:
        path = trace(kb, assessment, candidate.record.id)
        singles = assessment.posterior.probability[: kb.network.size]
        assert path.stages[-1].probability == pytest.approx(singles[kb.column[candidate.record.id]] / singles.sum())
        assert path.explanation.probability == candidate.probability


@given(SEEDS)
def test_the_first_stage_is_the_engines_posterior_on_the_complaint_alone(seed):
    kb = random_kb(seed, pair_penalty=0)
    case = random_case(kb, seed)
    opening = replace(case, answers=case.answers[:1])
    name = opening.answers[0].finding
    stages = trace(kb, assess(kb, case), "c0").stages
    if kb.headline(name) == name:
        assert stages[0].probability == pytest.approx(infer(kb, Facts.of(kb, opening)).marginal[0])
    assert stages[0].text == f"Came with: {kb.headline(name)}"


@given(SEEDS)
def test_the_engine_changes_its_level_at_each_flip(seed):
    kb = random_kb(seed, pair_penalty=0)
    case = random_case(kb, seed)
    assessment = assess(kb, case)
    now, log_prior = assessment.posterior.marginal[0], assessment.posterior.log_prior

    def cheapest(probability):
        """Moves the posterior by way of the prior."""
        moved = log_prior.copy()
        moved[0] += math.log(probability / (1 - probability) * (1 - now) / now)
        grounds = assess(kb, case, log_prior=moved, ask=False).urgency.grounds
        return min((reason.level for reason in grounds if reason.basis == "differential"), key=RANK.get)

    flips = Stakes.of(kb, assessment).flips("c0")
    for flip in flips:
        assert (cheapest(flip.probability - 1e-6), cheapest(flip.probability + 1e-6)) == (flip.below, flip.above)
    assert bool(flips) == (cheapest(1e-7) != cheapest(1 - 1e-7))


@given(SEEDS)
def test_no_single_change_moves_the_leader_more_than_the_one_named(seed):
    kb = random_kb(seed)
    case = random_case(kb, seed)
    inquiry = what_if.Inquiry(kb, case)
    leader, pivot = inquiry.assessment.differential[0], inquiry.among_given().leader
    for name, value in what_if.given(case).items():
        other = {"yes": "no", "no": "yes", "fast": "slow", "slow": "fast"}.get(value, "unsure")
        if posterior := assess(kb, what_if.changed(kb, case, name, other), ask=False).posterior:
            moved = abs(posterior.marginal[kb.column[leader.record.id]] - leader.probability)
            assert moved <= abs(pivot.probability - leader.probability)


@given(SEEDS, st.lists(st.tuples(st.integers(1, 8), st.sampled_from(["yes", "no", "unsure"])), max_size=6))
def test_a_changed_answer_stands_and_never_contradicts_the_rest(seed, changes):
    kb = random_kb(seed)
    case = random_case(kb, seed)
    for index, value in changes:
        case = what_if.changed(kb, case, f"f{index}", value)
        facts = Facts.of(kb, case)
        assert (f"f{index}" in facts.yes) == (value == "yes")


def test_taking_back_a_detail_keeps_the_complaint(kb):
    case = Case(answers=(Answer("chest_pain_central", opening=True),))
    assert "chest_pain" in Facts.of(kb, what_if.changed(kb, case, "chest_pain_central", "no")).opening


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("MI", "heart_attack"),
        ("heart att", "heart_attack"),
        ("I21.9", "heart_attack"),
        ("influensa", "influenza"),
        ("limbic encephalitis", "autoimmune_brain_disease"),
    ],
)
def test_a_condition_is_found_by_any_of_its_names(kb, query, name):
    assert find_hypotheses(kb, query)[0].id == name


def test_numbers_and_tests_are_found(kb):
    assert [find_findings(kb, query)[0].id for query in ("pulse", "troponin")] == ["pulse", "raised_troponin"]
