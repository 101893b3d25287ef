"""The fast engine against a slow one, and against pyAgrum, on generated networks."""

import numpy as np
import pyagrum
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.agrum import network_of
from engine.facts import Facts
from engine.inference import infer
from engine.information import Contenders, best_list, gains
from engine.urgency import state_levels
from tests.engine import reference
from tests.engine.generated import random_case, random_kb

seeds = st.integers(0, 10**6)


def states_of(kb, states):
    pairs = zip(states.first, states.second, strict=True)
    return [tuple(kb.records[column].id for column in pair if column < kb.network.size) for pair in pairs]


def unanswered(kb, facts):
    return [n for n, f in kb.findings.items() if not f.valued and f.kind != "group" and n not in facts.yes | facts.no]


def fast_gains(kb, facts, posterior, names):
    contenders = Contenders.of(kb, posterior, state_levels(kb, facts, posterior))
    rows = np.array([kb.network.row[name] for name in names], dtype=np.intp)
    return contenders, contenders.chances(kb, posterior, rows)


@given(seeds, seeds)
def test_posterior_matches_the_slow_reference(kb_seed, case_seed):
    kb = random_kb(kb_seed)
    case = random_case(kb, case_seed)
    posterior = infer(kb, Facts.of(kb, case))
    assert posterior.probability == pytest.approx(reference.posterior(kb, case, states_of(kb, posterior)))


@given(seeds, seeds)
def test_gains_match_the_slow_reference(kb_seed, case_seed):
    kb = random_kb(kb_seed)
    case = random_case(kb, case_seed)
    facts = Facts.of(kb, case)
    names = unanswered(kb, facts)[:3]
    contenders, chances = fast_gains(kb, facts, infer(kb, facts), names)
    slow = [reference.gain(kb, case, states_of(kb, contenders), contenders.weights, name) for name in names]
    assert gains(contenders.weights, chances) == pytest.approx(slow, abs=1e-8)


def agrum_network(kb, case):
    tables = [reference.rates(kb, case, name) for name in kb.hypotheses]
    rates = {name: [table[name] for table in tables] for name in kb.findings}
    return network_of(kb, list(reference.priors(kb, case).values()), rates)


@given(seeds, seeds)
def test_posterior_and_gains_match_pyagrum(kb_seed, case_seed):
    kb = random_kb(kb_seed, tempering=1, pair_penalty=0, opening_minor=1, opening_unexplained=1)
    case = random_case(kb, case_seed)
    case = type(case)(case.age, case.sex, tuple(a for a in case.answers if not kb.findings[a.finding].valued))
    facts = Facts.of(kb, case)
    posterior = infer(kb, facts)
    network = agrum_network(kb, case)
    oracle = pyagrum.LazyPropagation(network)
    oracle.setEvidence({answer.finding: answer.value for answer in case.answers})
    assert posterior.marginal == pytest.approx(oracle.posterior("cause").toarray())
    names = unanswered(kb, facts)
    contenders, chances = fast_gains(kb, facts, posterior, names)
    unweighted = np.append(posterior.probability[contenders.first[:-1]], 0)
    for name, gain in zip(names, gains(unweighted, chances), strict=True):
        oracle.addJointTarget({"cause", name})
        joint = oracle.jointPosterior({"cause", name})
        expected = joint.sumOut([name]).entropy() + joint.sumOut(["cause"]).entropy() - joint.entropy()
        assert gain == pytest.approx(expected, abs=1e-8)


def test_a_checklist_passes_over_a_question_that_repeats_another():
    splits_halves, splits_odd_from_even = [0.99, 0.99, 0.01, 0.01], [0.9, 0.1, 0.9, 0.1]
    chances = np.array([splits_halves, splits_halves, splits_odd_from_even])
    picks = best_list(np.full(4, 0.25), chances, np.ones(3), np.eye(3, dtype=bool), given=0, cost=0.2)
    assert list(picks) == [0, 2]
