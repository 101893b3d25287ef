"""Home readings, alone and in runs."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.advice import advise
from engine.case import NO, Answer, Case, CaseError
from engine.follow_up.links import problems
from engine.follow_up.readings import Reading, assess_with_readings, readings_urgency, with_readings
from engine.follow_up.schema import Complication
from engine.levels import RANK
from engine.links import Links

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)
ADULT = Case(30, "female", (Answer("diabetes", NO),))
PREGNANT = Case(30, "female", (Answer("pregnant"),))


def run(measure, *values, apart=1.0, ago=0.0):
    return [Reading(measure, v, NOW - timedelta(ago + apart * place)) for place, v in enumerate(reversed(values))]


def level(kb, person, readings):
    urgency = readings_urgency(kb, person, readings, NOW)
    return urgency and urgency.level


@pytest.mark.parametrize(
    ("person", "measure", "levels"),
    [
        (ADULT, "diastolic", {39: "today", 40: None, 99: None, 100: "soon", 120: "today", 130: "emergency"}),
        (ADULT, "systolic", {70: "ambulance", 80: "emergency", 90: "today", 159: None, 160: "soon", 220: "emergency"}),
        (ADULT, "pulse", {30: "emergency", 40: "today", 120: None, 121: "today", 131: "emergency"}),
        (ADULT, "temperature", {35: "emergency", 39.9: None, 40: "today", 41: "emergency"}),
        (ADULT, "oxygen_saturation", {85: "ambulance", 91: "emergency", 93: "today", 94: None}),
        (ADULT, "glucose", {2.7: "emergency", 3.5: "today", 11: None, 11.1: "soon", 28: "emergency"}),
        (PREGNANT, "diastolic", {89: None, 90: "today", 110: "emergency"}),
        (PREGNANT, "systolic", {139: None, 140: "today", 160: "emergency"}),
        (Case(7, "male"), "systolic", {75: "emergency", 100: None, 150: "today", 180: "emergency"}),
        (Case(), "systolic", {50: "ambulance", 120: None, 220: "emergency"}),
    ],
)
def test_a_reading_alone_raises_the_advice(kb, person, measure, levels):
    assert {value: level(kb, person, run(measure, value)) for value in levels} == levels


@pytest.mark.parametrize(("measure", "values"), [("systolic", (110, 120, 132)), ("diastolic", (66, 74, 83))])
def test_rising_pressure_in_pregnancy_is_caught_below_the_threshold(kb, measure, values):
    rising = run(measure, *values, apart=5)
    assert level(kb, PREGNANT, rising[:1]) is None
    assert level(kb, ADULT, rising) is None
    assert level(kb, PREGNANT, run(measure, *values[::-1], apart=5)) is None
    advice = advise(kb, assess_with_readings(kb, PREGNANT, rising, NOW))
    assert advice.level == "today"
    assert "midwife" in advice.service


def test_pressure_with_a_headache_in_late_pregnancy_is_an_emergency(kb):
    case = Case(30, "female", (Answer("pregnancy_over_20_weeks"), Answer("headache", opening=True)))
    assert assess_with_readings(kb, case, run("systolic", 145), NOW).urgency.level == "emergency"


def test_a_fall_in_oxygen_counts_at_exactly_its_size(kb):
    assert [level(kb, ADULT, run("oxygen_saturation", start, 95)) for start in (97, 98)] == [None, "today"]


def test_days_are_counted_and_not_readings(kb):
    assert level(kb, ADULT, run("temperature", *[38.4] * 5)) == "today"
    assert level(kb, ADULT, run("temperature", *[38.4] * 5, apart=0.05)) is None
    assert level(kb, ADULT, run("temperature", *[38.4] * 5, 37)) is None


@pytest.mark.parametrize("ago", [1.01, -0.01])
def test_a_stale_or_future_reading_is_not_used(kb, ago):
    assert with_readings(kb, PREGNANT, run("systolic", 170, ago=ago), NOW) == PREGNANT
    assert level(kb, PREGNANT, run("systolic", 170, ago=ago)) is None


def test_an_answer_outranks_a_reading_and_the_latest_reading_the_rest(kb):
    readings = run("temperature", 39, 37.2, apart=0.1)
    assert with_readings(kb, ADULT, readings, NOW).answers[-1] == Answer("temperature", 37.2)
    answered = Case(30, "female", (Answer("temperature", 38),))
    assert with_readings(kb, answered, readings, NOW) == answered


def test_an_impossible_reading_is_refused_by_name(kb):
    with pytest.raises(CaseError, match="Temperature"):
        level(kb, ADULT, run("temperature", 101))


@given(st.lists(st.integers(100, 170), max_size=8), st.integers(100, 200), st.integers(0, 60))
def test_a_higher_pressure_is_never_less_urgent(kb, earlier, latest, more):
    low, high = (level(kb, PREGNANT, run("systolic", *earlier, latest + extra)) or "self_care" for extra in (0, more))
    assert RANK[high] >= RANK[low]


def test_wrong_ids_are_named(kb):
    wrong = {"complications": (Complication(of=("common_cold",), to={"lurgy": 1}),), "events": ("mishap",)}
    source = replace(kb.source, follow_up=kb.follow_up.model_copy(update=wrong))
    assert [problem.key for problem in problems(Links(source))] == ["complications.0", "events"]
