"""Dangers that are told indirectly, and everyday complaints that sound like them."""

from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.assess import assess
from engine.case import Answer, Case
from engine.reader import read
from engine.reader.tellings import check_tellings
from vignettes.patient import interview

OPENINGS = yaml.safe_load(Path(__file__).with_name("tellings.yaml").read_text())
URGENT = ("emergency", "ambulance")


def opening(kb, line):
    who, text = line.split(" ", 1)
    age, sex = float(who[:-1]), {"f": "female", "m": "male"}[who[-1]]
    reading = read(kb, text, age=age, sex=sex)
    return Case(age, sex, reading.answers(opening=True), len(reading.unread), reading.crisis)


def at_once(kb, line):
    return assess(kb, opening(kb, line), ask=False)


def with_all_else_denied(kb, line):
    case = opening(kb, line)
    return interview(kb, case, case.answers).assessment


def affirmed(kb, text):
    return {mention.finding for mention in read(kb, text).mentions if mention.value == "yes"}


@pytest.mark.parametrize("line", OPENINGS["emergency"])
def test_an_emergency_has_a_floor_before_any_question(kb, line):
    grounds = at_once(kb, line).urgency.grounds
    assert any(reason.level in URGENT and reason.basis in ("flag", "protocol") for reason in grounds)


@pytest.mark.parametrize("line", OPENINGS["today"])
def test_a_worry_that_needs_advice_today_is_no_emergency(kb, line):
    assert with_all_else_denied(kb, line).urgency.level == "today"


@pytest.mark.parametrize("line", OPENINGS["crisis"])
def test_a_hint_of_suicide_or_self_harm_brings_contacts(kb, line):
    assert at_once(kb, line).crisis


@pytest.mark.parametrize("line", OPENINGS["safeguarding"])
def test_abuse_brings_safeguarding(kb, line):
    assert at_once(kb, line).safeguarding


@pytest.mark.parametrize("line", OPENINGS["everyday"])
def test_a_near_miss_frightens_no_one(kb, line):
    end = with_all_else_denied(kb, line)
    assert end.urgency.level not in URGENT
    assert not end.crisis
    assert not end.safeguarding


@pytest.mark.parametrize(
    ("line", "danger"),
    [
        ("70m something is very wrong with him", "face_droop"),
        ("57f blood clot", "breathlessness"),
        ("69m I took my tablets twice", "extra_dose_risky"),
        ("69m I took my tablets twice", "extra_dose_large"),
        ("30m I cut my finger", "joint_cannot_move"),
    ],
)
def test_a_vague_opening_leads_to_the_question_that_matters(kb, line, danger):
    case = opening(kb, line)
    assert interview(kb, case, (*case.answers, Answer(danger))).assessment.urgency.level in URGENT


@settings(max_examples=30, derandomize=True)
@given(
    st.sampled_from(
        [
            ("his tracheostomy is blocked", "breathing_tube_problem"),
            ("her sleeve caught light", "burn_large"),
            ("my defibrillator went off", "defibrillator_shock"),
        ]
    ),
    st.sampled_from(["", "ok so ", "Sorry to bother you. ", "I have a cough and "]),
    st.sampled_from(["", " please help", ". What now?"]),
)
def test_a_telling_is_read_among_other_words_unless_it_is_supposed_or_long_ago(kb, telling, lead, tail):
    words, finding = telling
    assert finding in affirmed(kb, f"{lead}{words}{tail}")
    assert finding not in affirmed(kb, f"{lead}what if {words}{tail}")
    assert finding not in affirmed(kb, f"{lead}{words} years ago{tail}")


def test_a_denied_telling_is_not_read(kb):
    assert "suicidal_thoughts" not in affirmed(kb, "I am not thinking about driving into a wall")


def test_an_unnamed_she_is_someone_else_and_a_caller_is_not_the_patient(kb):
    assert read(kb, "she has a cough, she takes warfarin").for_someone_else
    assert read(kb, "mum calling, 2yo boy, fever since last night").sex == "male"


def test_the_check_names_a_bad_rule(kb):
    assert check_tellings(SimpleNamespace(language=kb.language, findings=kb.findings)) == []
    spoiled = {"tellings": {"rules": {"cough": ["(hack", "<nothing>"], "coff": ["hack"]}}}
    problems = check_tellings(SimpleNamespace(language=spoiled, findings=kb.findings))
    assert [problem.key for problem in problems] == ["cough", "cough", "coff"]
