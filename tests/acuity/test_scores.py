from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from vitalscore.scores.news2 import score_news2

from engine.acuity.acuity import Acuity, acuity, target_wait
from engine.acuity.links import problems
from engine.assess import Assessment
from engine.case import Answer, Case
from engine.facts import Facts
from engine.links import Links
from webapp.quantities import as_typed, parse, units_for

NORMAL = {
    "breathing_rate": 16, "oxygen_saturation": 98, "on_oxygen": "no", "systolic": 120, "pulse": 70,
    "consciousness": "alert", "temperature": 37,
}  # fmt: skip
RANGES = {
    "breathing_rate": range(2, 61),
    "oxygen_saturation": range(70, 101),
    "systolic": range(50, 251),
    "pulse": range(20, 201),
    "temperature": [tenth / 10 for tenth in range(320, 421)],
    "consciousness": ["alert", "confused", "voice", "pain", "unresponsive"],
}
LETTERS = dict(zip(RANGES["consciousness"], "ACVPU", strict=True))
BANDS = {"low": "Low", "low_medium": "Medium", "medium": "Medium", "high": "High"}
MONTH = 1 / 12


def scored(kb, age=50, **answers):
    case = Case(age, answers=tuple(Answer(*pair) for pair in answers.items()))
    return acuity(kb, Assessment(Facts.of(kb, case)))


def agrees_with_vitalscore(kb, readings, scale_2):
    ours = scored(kb, **readings, hypercapnic_failure="yes" if scale_2 else "no").news2
    theirs = score_news2(
        readings["breathing_rate"],
        readings["oxygen_saturation"],
        readings["on_oxygen"] == "yes",
        readings["systolic"],
        readings["pulse"],
        LETTERS[readings["consciousness"]],
        readings["temperature"],
        use_spo2_scale2=scale_2,
    )
    parts = [getattr(theirs, f"{name}_score") for name in ("rr", "spo2", "o2", "sbp", "hr", "consciousness", "temp")]
    assert [part.points for part in ours.parts] == parts
    assert (ours.total, BANDS[ours.band_id], ours.scale) == (theirs.total, theirs.risk.value, 1 + scale_2)


@pytest.mark.parametrize("name", RANGES)
def test_news2_agrees_with_vitalscore_at_every_value(kb, name):
    settings = [(False, "no"), (False, "yes"), (True, "no"), (True, "yes")]
    for scale_2, oxygen in settings if name == "oxygen_saturation" else settings[:1]:
        for value in RANGES[name]:
            agrees_with_vitalscore(kb, NORMAL | {name: value, "on_oxygen": oxygen}, scale_2)


@settings(derandomize=True, deadline=None)
@given(
    st.fixed_dictionaries({n: st.sampled_from(list(r)) for n, r in (RANGES | {"on_oxygen": ["yes", "no"]}).items()}),
    st.booleans(),
)
def test_news2_agrees_with_vitalscore_on_whole_sets(kb, readings, scale_2):
    agrees_with_vitalscore(kb, readings, scale_2)


@pytest.mark.parametrize(
    ("changes", "total", "band"),
    [
        ({"pulse": 111, "breathing_rate": 21}, 4, "low"),
        ({"pulse": 131}, 3, "low_medium"),
        ({"pulse": 111, "breathing_rate": 21, "systolic": 110}, 5, "medium"),
        ({"pulse": 111, "breathing_rate": 21, "systolic": 100}, 6, "medium"),
        ({"pulse": 111, "breathing_rate": 21, "systolic": 90}, 7, "high"),
        ({"temperature": 38.04}, 0, "low"),
        ({"temperature": 38.05}, 1, "low"),
        ({"temperature": 35.04}, 3, "low_medium"),
        ({"pulse": 90.4}, 0, "low"),
        ({"pulse": 90.5}, 1, "low"),
        ({"confusion": "yes"}, 3, "low_medium"),
    ],
)
def test_news2_bands_and_readings_between_steps(kb, changes, total, band):
    score = scored(kb, **NORMAL | changes).news2
    assert (score.words, score.band_id) == (str(total), band)


def test_an_incomplete_news2_is_only_a_least_and_never_low(kb):
    score = scored(kb, pulse=95, temperature=37).news2
    assert (score.words, score.band, score.complete, len(score.missing)) == ("at least 1", None, False, 5)
    assert scored(kb, pulse=135, systolic=85, breathing_rate=30).news2.band_id == "high"
    assert scored(kb).news2.words == "not recorded"


def test_news2_is_not_for_children_or_pregnancy_and_copd_alone_is_scale_1(kb):
    assert "under 16" in scored(kb, 15.99, **NORMAL).news2.not_applicable
    assert scored(kb, 16, **NORMAL).news2.total == 0
    assert scored(kb, 30, **NORMAL, pregnant="yes").news2.total is None
    assert scored(kb, **NORMAL | {"oxygen_saturation": 90}, copd_history="yes").news2.total == 3


@pytest.mark.parametrize(
    ("age", "name", "before", "after", "colours"),
    [
        (2.9 * MONTH, "temperature", 37.9, 38, "green red"),
        (3 * MONTH, "temperature", 38.9, 39, "green amber"),
        (5.9 * MONTH, "temperature", 38.9, 39, "green amber"),
        (6 * MONTH, "temperature", 38.9, 39, "green green"),
        (2, "temperature", 36, 35.9, "green red"),
        (5.9 * MONTH, "breathing_rate", 60, 61, "green red"),
        (6 * MONTH, "breathing_rate", 50, 51, "green amber"),
        (0.99, "breathing_rate", 50, 51, "green amber"),
        (1, "breathing_rate", 40, 41, "green amber"),
        (1, "breathing_rate", 60, 61, "amber red"),
        (0.99, "pulse", 160, 161, "green amber"),
        (1, "pulse", 150, 151, "green amber"),
        (1.99, "pulse", 150, 151, "green amber"),
        (2, "pulse", 140, 141, "green amber"),
        (4.99, "oxygen_saturation", 96, 95, "green amber"),
        (2, "capillary_refill", 2.9, 3, "green amber"),
        (2, "rash_non_blanching", "no", "yes", "green red"),
    ],
)
def test_traffic_light_boundaries(kb, age, name, before, after, colours):
    assert [scored(kb, age, **{name: value}).traffic_light.colour for value in (before, after)] == colours.split()


def test_the_worst_feature_decides_and_the_light_ends_at_five(kb):
    light = scored(kb, 2, temperature=39, pallor="yes", grunting="yes").traffic_light
    assert (light.colour, [feature.colour for feature in light.features]) == ("red", ["red", "amber"])
    assert light.feverish
    assert "Pulse" in light.missing
    assert scored(kb, 5, grunting="yes").traffic_light is None


def test_every_vital_range_is_marked_just_past_its_ends(kb):
    ages = [0.02, 0.1, 0.3, 0.7, 2, 4, 7, 11, 14, 40]
    for name, normals in kb.acuity.vitals.items():
        low, high = kb.findings[name].limits
        for age in ages:
            normal = next(n for n in normals if n.holds(Facts.of(kb, Case(age))))
            for ends, severe in ((normal.usual, False), (normal.safe, True)):
                for end, step, direction in ((ends[0], -0.01, "low"), (ends[1], 0.01, "high")):
                    if low <= end + step <= high:
                        inside, past = (scored(kb, age, **{name: v}).marks.get(name) for v in (end, end + step))
                        assert past.direction == direction
                        assert past.severe or not severe
                        assert inside is None or (severe and not inside.severe)


def test_a_mark_depends_on_the_age(kb):
    assert scored(kb, 0.5, pulse=140).marks == {}
    assert scored(kb, 40, pulse=140).marks["pulse"].words == "Very high"
    assert scored(kb, 0.5, pulse=90).marks["pulse"].words == "Low"


def test_target_waits_grow_with_the_level(kb):
    assert [target_wait(kb, level) / timedelta(minutes=1) for level in range(1, 6)] == [0, 10, 30, 60, 120]


def test_a_knowledge_base_with_no_acuity_rules_gives_nothing(kb):
    bare = replace(kb, acuity=None)
    assert (scored(bare, pulse=200), target_wait(bare, 1)) == (Acuity(), None)


def test_an_unknown_id_in_the_rules_is_named(kb):
    findings = {name: finding for name, finding in kb.findings.items() if name != "suture_removal"}
    found = list(problems(Links(replace(kb.source, findings=findings))))
    assert {problem.file for problem in found} == {"acuity.yaml", "language/triage.yaml"}
    assert all("suture_removal" in problem.message for problem in found)


def test_glucose_and_weight_in_either_unit():
    assert parse("180", "mg/dL", units_for("mmol/L"), (0, 99)) == pytest.approx(10, abs=0.02)
    assert parse("22", "lb", units_for("kg"), (0, 99)) == pytest.approx(9.98, abs=0.01)
    assert as_typed(5.5, units_for("mmol/L")) == ("5.5", "mmol/L")
