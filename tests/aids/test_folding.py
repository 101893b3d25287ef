"""Fold-back, value of information, flip points and the standard gamble."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from engine.decisions.gamble import RISKS, Bracket, to_value, utility
from engine.decisions.links import tree_faults
from engine.decisions.sensitivity import one_way
from engine.decisions.tree import Inputs, fold
from engine.decisions.worth import worths
from engine.information import choice_gain
from tests.aids.trees import chance, choose, diagnostic_trees, make, outcomes


@pytest.fixture
def foot(kb):
    return kb.decisions["gangrenous_foot"]


def test_the_lecture_s_foot_favours_medicine_at_850_and_the_operation_at_900(foot):
    """The lecture says "0.6 times 995, 0.4 times 0". It slips in calling full health 1 on a scale of 1,000."""
    tree = fold(foot, Inputs(foot.numbers))
    values = {step.node: step.value for step in tree.walk()}
    assert values["more_medicine"] == approx(597)
    assert values["foot_operation"] == approx(841.5)
    assert values["medicine"] == approx(0.7 * 1000 + 0.25 * 686)
    assert tree.best.node == "medicine"
    assert fold(foot, Inputs(foot.numbers | {"without_foot": 900})).best.node == "foot_operation"
    (flip,) = one_way(foot, Inputs(foot.numbers), "without_foot").flips
    assert (flip.at, flip.below, flip.above) == (approx(871.5 / 0.99, abs=1e-9), 1, 0)


def test_a_later_choice_that_flips_puts_a_corner_in_the_curve(foot):
    corners, values = one_way(foot, Inputs(foot.numbers), "without_leg").curves[1]
    assert corners == approx([0, 597 / 0.98, 1000])
    assert values == approx([849.25, 849.25, 945])


def test_the_lecture_s_gamble_values_a_lost_foot_at_nine_tenths(foot):
    assert utility(foot, risk=100) == approx(900)
    assert to_value(foot) == ["slow_recovery", "without_foot", "without_leg"]


def test_the_slides_surgery_is_worth_the_sum_of_chance_times_value():
    """The slide gives the four values, and leaves the chances open."""
    aid = make(
        outcomes=outcomes(dead=0, obstructed=600, complicated=900, perfect=1000),
        nodes={
            "first": choose("surgery", "obstructed"),
            "surgery": chance(dead=0.05, obstructed=0.15, complicated=0.2, perfect=0.6),
        },
    )
    assert fold(aid, Inputs(aid.numbers)).value == approx(90 + 180 + 600)


@pytest.mark.parametrize(
    ("belief", "bits"),
    [((0.5, 0.5), 1), ((0.1, 0.9), 0.47), ((0.01, 0.99), 0.08), ((0.001, 0.999), 0.01), ((0.005, 0.495, 0.5), 1.04)],
)
def test_the_slides_entropies(belief, bits):
    """The slide prints the last as (.005, .455, .5), which adds up to 0.96. Its 1.04 is right for .495."""
    assert choice_gain(np.array(belief), np.eye(len(belief))) == approx(bits, abs=0.005)


def test_testing_pays_between_the_two_closed_form_thresholds():
    benefit, harm, cost, sensitivity, false_positive = 400, 100, 10, 0.9, 0.2
    aid = make(
        states={"ill": {"name": "Ill"}, "well": {"name": "Well"}},
        outcomes=outcomes(fine=1000, harmed=1000 - harm, missed=1000 - benefit),
        tolls={"cost": {"name": "Cost", "points": cost}},
        nodes={
            "first": {"choose": [*choose("wait", "treat")["choose"], {"say": "Test", "then": "test", "toll": "cost"}]},
            "test": {"test": "swab", "then": "second"},
            "second": choose("wait", "treat"),
            "wait": chance(missed={"ill": 1, "well": 0}, fine="rest"),
            "treat": chance(harmed={"ill": 0, "well": 1}, fine="rest"),
        },
    )
    inputs = Inputs(aid.numbers, np.array([0.2, 0.8]), {"swab": np.array([sensitivity, false_positive])})
    low = (false_positive * harm + cost) / (false_positive * harm + sensitivity * benefit)
    high = ((1 - false_positive) * harm - cost) / ((1 - false_positive) * harm + (1 - sensitivity) * benefit)
    assert [(f.at, f.below, f.above) for f in one_way(aid, inputs, "ill").flips] == [
        (approx(low), 0, 2),
        (approx(high), 2, 1),
    ]
    (worth,) = worths(aid, inputs, fold(aid, inputs))
    assert worth.test.branches[0].belief[0] == approx(0.18 / (0.18 + 0.16))
    assert (worth.information, worth.net, worth.perfect) == approx((80 - 8 - 16, 46, 80))
    useless = replace(inputs, positive={"swab": np.array([1.0, 1.0])})
    assert worths(aid, useless, fold(aid, useless))[0].information == approx(0)


def influence_diagram_value(aid, inputs, effects, only=None):
    """The best expected utility by pyAgrum. `only` forces one first option."""
    import pyagrum as gum
    import pyagrum.influence_diagram as diagrams

    tests, (n_treatments, n_states, n_outcomes) = list(inputs.positive), effects.shape
    model = diagrams.InfluenceDiagram()
    for name, size in (("state", n_states), ("result", 2), ("outcome", n_outcomes)):
        model.addChanceNode(gum.LabelizedVariable(name, "", size))
    for name, size in (("test", len(tests) + 1), ("treat", n_treatments)):
        model.addDecisionNode(gum.LabelizedVariable(name, "", size))
    for name in ("worth", "test_toll", "treat_toll"):
        model.addUtilityNode(gum.LabelizedVariable(name, "", 1))
    arcs = "state>result test>result result>treat test>treat state>outcome treat>outcome"
    for arc in f"{arcs} outcome>worth test>test_toll treat>treat_toll".split():
        model.addArc(*arc.split(">"))
    model.cpt("state").fillWith(inputs.belief.tolist())
    for state in range(n_states):
        for test, rate in enumerate([0.5, *(float(inputs.positive[name][state]) for name in tests)]):
            model.cpt("result")[{"state": state, "test": test}] = [rate, 1 - rate]
        for treatment in range(n_treatments):
            model.cpt("outcome")[{"state": state, "treat": treatment}] = effects[treatment, state].tolist()
    tolls = [0.0, *(-aid.numbers[f"{name}_toll"] for name in tests)]
    model.utility("test_toll").fillWith([t if only in (None, n) else -1e6 for n, t in enumerate(tolls)])
    model.utility("treat_toll").fillWith([-aid.numbers[f"r{n}_toll"] for n in range(n_treatments)])
    model.utility("worth").fillWith([outcome.utility for outcome in aid.outcomes.values()])
    solver = diagrams.ShaferShenoyLIMIDInference(model)
    solver.makeInference()
    return solver.MEU()["mean"]


@given(diagnostic_trees())
def test_fold_back_and_value_of_information_match_pyagrum(drawn):
    aid, inputs, effects = drawn
    assert tree_faults(aid) == []
    tree = fold(aid, inputs)
    assert tree.value == approx(influence_diagram_value(aid, inputs, effects))
    blind, *tested = (influence_diagram_value(aid, inputs, effects, only) for only in range(len(tree.branches)))
    found = worths(aid, inputs, tree)
    assert [worth.net for worth in found] == approx([value - blind for value in tested], abs=1e-6)
    assert all(worth.information <= worth.perfect + 1e-9 for worth in found)


@given(diagnostic_trees(), st.sampled_from(["s0", "s1", "o0", "named", "t0_toll", "r1_toll"]))
def test_curves_and_flips_match_folding_again_at_each_value(drawn, name):
    aid, inputs, _ = drawn
    found = one_way(aid, inputs, name)

    def values(at):
        return np.array([option.value for option in fold(aid, inputs.with_value(aid, name, at)).branches])

    for flip in found.flips:
        tied = values(flip.at)
        assert tied[flip.below] == approx(tied.max(), abs=1e-7) == tied[flip.above]
    for at in np.linspace(0, found.limit, 12):
        again = values(at)
        assert [np.interp(at, *curve) for curve in found.curves] == approx(again)
        if found.flips:
            leader = next((flip.below for flip in found.flips if at < flip.at), found.flips[-1].above)
        else:
            leader = values(found.limit / 2).argmax()
        assert again[leader] == approx(again.max())


@given(st.floats(0, 1000))
def test_five_replies_bracket_a_consistent_person_s_risk(true_risk):
    replies = []
    while not (bracket := Bracket.after(replies)).settled:
        replies.append("equal" if bracket.risk == true_risk else "gamble" if bracket.risk < true_risk else "certain")
    assert len(replies) <= 5
    assert RISKS[bracket.taken] <= true_risk <= RISKS[bracket.refused]
