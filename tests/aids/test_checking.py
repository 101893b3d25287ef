"""A faulty aid is refused, with the node at fault."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError

from engine.decisions.links import problems
from engine.links import Links
from tests.aids.trees import chance, choose, make, outcomes

STATES = {
    "for": "sore_throat",
    "states": {"strep": {"name": "S", "conditions": ["strep_throat"]}, "other": {"name": "O"}},
}
NAMED = {"chances": {"odds": {"name": "Odds", "p": 0.5}}}
SWAB = {"test": "strep_test_positive", "then": "again"}
DEEP = {f"n{n}": choose(f"n{n + 1}", f"n{n + 1}") for n in range(60)} | {"n60": choose("good", "bad")}


def faults(kb, nodes, /, **parts):
    aid = make(**{"outcomes": outcomes(good=1000, bad=0), "nodes": {"first": choose("good", "step")} | nodes} | parts)
    return [f"{p.key}: {p.message}" for p in problems(Links(replace(kb.source, decisions={"aid": aid})))]


@pytest.mark.parametrize(
    ("nodes", "parts", "fault"),
    [
        ({"step": chance(good=0.5, bad=0.4)}, {}, "nodes.step: the chances add up to 0.9, not 1"),
        ({"step": chance(good=0.5, nowhere=0.5)}, {}, "nodes.step: 'nowhere' is not a node or an outcome"),
        ({"step": chance(good="rest", bad="rest")}, {}, "nodes.step: only one branch can take the rest"),
        ({"step": chance(good="1 - 0.5", bad="rest")}, {}, "nodes.step: '1 - 0.5' is not under chances"),
        ({"step": chance(good="odds", bad=0.5)}, NAMED, "nodes.step: a named chance can be varied"),
        ({"step": chance(first=0.5, bad=0.5)}, {}, "nodes.first: leads back to itself: first > step > first"),
        ({"step": choose("good", "bad"), "spare": choose("good", "bad")}, {}, "nodes.spare: nothing uses it"),
        ({"step": choose("good", "bad"), "good": choose("bad", "bad")}, {}, "good: names two things"),
        ({"first": chance(good=0.5, bad=0.5)}, {}, "nodes.first: the first node must be a choice"),
        ({"step": choose("n0", "bad")} | DEEP, {}, "nodes.n51: grows past 2,000 branches"),
        ({"step": chance(good={"strep": 1}, bad="rest")}, STATES, "nodes.step: 'good' has no chance for other"),
        ({"step": chance(good={"flu": 1, "else": 0}, bad="rest")}, STATES, "nodes.step: 'flu' is not a state"),
        (
            {"step": chance(good={"strep": 1, "else": 0.5}, bad=0.5)},
            STATES,
            "nodes.step: the chances for strep add up to 1.5",
        ),
        ({"step": SWAB, "again": choose("good", "bad")}, {}, "nodes.step: a test needs states"),
        ({"step": SWAB | {"then": "bad"}}, STATES, "nodes.step: a test must lead to a choice"),
        (
            {"step": SWAB | {"test": "cough"}, "again": choose("good", "bad")},
            STATES,
            "nodes.step.test: 'cough' is a symptom",
        ),
        (
            {"step": chance(later="odds", bad="rest"), "later": chance(good="odds", bad="rest")},
            NAMED,
            "nodes.step: 'odds' is used again further down",
        ),
        (
            {"step": choose("good", "bad")},
            STATES | {"states": {"a": {"name": "A", "conditions": ["no_such"]}, "b": {"name": "B"}}},
            "states.a: 'no_such' is not a condition",
        ),
    ],
)
def test_a_fault_is_named(kb, nodes, parts, fault):
    (found,) = faults(kb, nodes, **parts)
    assert found.startswith(fault)


def test_a_sound_aid_has_no_fault(kb):
    assert faults(kb, {"step": SWAB, "again": choose("good", "bad")}, **STATES) == []


def test_a_node_is_of_one_kind():
    with pytest.raises(ValidationError, match=r"nodes.first\n.*exactly one"):
        make(outcomes=outcomes(a=1, b=0), nodes={"first": choose("a", "b") | chance(a=0.5, b=0.5)})


def test_the_manual_s_example_is_sound(kb):
    manual = (Path(__file__).parents[2] / "docs" / "decision-aids.md").read_text()
    assert faults(kb, {}, **yaml.safe_load(manual.split("```yaml")[1].split("```")[0])) == []
