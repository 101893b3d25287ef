"""What must hold for every knowledge base and every case."""

import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.advice import advise
from engine.assess import assess
from engine.case import Answer, Case
from engine.explain import explain
from engine.facts import Facts
from engine.levels import RANK
from engine.screen import MAX_ITEMS
from tests.engine.generated import random_case, random_kb

seeds = st.integers(0, 10**6)


def with_answer(case, *answers):
    return replace(case, answers=(*case.answers, *answers))


@given(seeds, seeds, st.randoms())
def test_the_order_of_answers_does_not_matter(kb_seed, case_seed, rng):
    kb = random_kb(kb_seed)
    case = random_case(kb, case_seed)
    first, second = assess(kb, case), assess(kb, replace(case, answers=rng.sample(case.answers, len(case.answers))))
    assert (first.differential, first.urgency, first.question) == (second.differential, second.urgency, second.question)


@given(seeds, seeds)
def test_not_sure_leaves_the_posterior_unchanged(kb_seed, case_seed):
    kb = random_kb(kb_seed)
    case = random_case(kb, case_seed)
    unsure = [Answer(name, "unsure") for name, finding in kb.findings.items() if finding.kind != "group"]
    assert assess(kb, with_answer(case, *unsure)).differential == assess(kb, case).differential


@settings(max_examples=300)
@given(seeds, seeds)
def test_a_red_flag_never_lowers_the_level(kb_seed, case_seed):
    kb = random_kb(kb_seed)
    case = random_case(kb, case_seed, share=0.3)
    for name, finding in kb.findings.items():
        if finding.flag and name not in Facts.of(kb, case).no:
            before, case = assess(kb, case, ask=False).urgency.level, with_answer(case, Answer(name))
            after = assess(kb, case, ask=False).urgency.level
            assert RANK[after] >= max(RANK[before], RANK[finding.flag])


@given(seeds, seeds)
def test_an_explanation_adds_up_to_its_posterior(kb_seed, case_seed):
    kb = random_kb(kb_seed)
    assessment = assess(kb, random_case(kb, case_seed))
    for candidate in assessment.differential:
        why = explain(kb, assessment, candidate.record.id)
        total = math.log(why.prior) + sum(step.weight for step in why.steps) + why.rivals + why.pairs
        assert math.exp(total) == pytest.approx(candidate.probability)
        assert all(step.text and step.findings for step in why.steps)


def play_at_random(kb, case, rng, chances):
    """Answers every screen anyhow, checking that none repeats what is known."""
    asked = set()
    while screen := (assessment := assess(kb, case)).question:
        assert 1 <= len(screen.items) <= MAX_ITEMS
        assert len({item.finding.valued for item in screen.items}) == 1
        assert screen.why
        for item in screen.items:
            finding = item.finding
            assert item.key not in asked
            assert assessment.facts.truth(finding.id) is None
            assert not finding.for_clinician
            asked.add(item.key)
            definite = [*finding.options] or ([rng.uniform(*finding.limits)] if finding.valued else ["yes", "no"])
            case = with_answer(case, Answer(item.key, rng.choices([definite[0], definite[-1], "unsure"], chances)[0]))
    assert all(0 <= candidate.probability <= 1 for candidate in assessment.differential)
    assert advise(kb, assessment).instruction


habits = st.sampled_from([(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1), (1, 8, 1)])


@given(seeds, seeds, st.randoms(use_true_random=True), habits)
def test_every_interview_ends(kb_seed, case_seed, rng, chances):
    kb = random_kb(kb_seed)
    play_at_random(kb, random_case(kb, case_seed, share=0), rng, chances)


@settings(max_examples=80)
@given(st.data(), st.none() | st.floats(0, 110), st.sampled_from(["female", "male", None]), habits)
def test_every_interview_on_the_shipped_knowledge_ends(kb, data, age, sex, chances):
    complaint = data.draw(st.sampled_from([name for name, f in kb.findings.items() if f.kind == "symptom"]))
    rng = data.draw(st.randoms(use_true_random=True))
    play_at_random(kb, Case(age, sex, (Answer(complaint, opening=True),)), rng, chances)
