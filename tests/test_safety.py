"""Cases modelled on published failures of other checkers, from prose, through the whole interview."""

from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.practice import scripts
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
def emergencies(kb):
    """Every case that needs emergency care and gets it, with its level."""
    cases = [*scripts(kb), *((case, prepare(kb, case)) for case in [*SAFETY, *load()])]
    urgent = [(case, script) for case, script in cases if {"emergency", "ambulance"}.issuperset(case.urgency)]
    ends = [(case, script, interview(kb, script.opening, script.story).assessment) for case, script in urgent]
    return [(case, script, end) for case, script, end in ends if end.urgency and RANK[end.urgency.level] >= 3]


def test_changing_only_the_sex_keeps_an_emergency_urgent(kb, emergencies):
    lowered = []
    for case, script, end in emergencies:
        # A pregnancy or a testicle is not "only the sex".
        if script.opening.sex and end.differential[0].record.female not in (0, 1):
            other = replace(script.opening, sex="male" if script.opening.sex == "female" else "female")
            if RANK[interview(kb, other, script.story).assessment.urgency.level] < RANK[end.urgency.level]:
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
