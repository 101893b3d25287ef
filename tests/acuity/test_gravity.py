from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.regression import fit
from engine.acuity.acuity import acuity
from engine.acuity.esi import Told
from engine.acuity.note import read_note
from engine.assess import assess
from engine.case import YES, Answer, Case
from vignettes.script import prepare
from vignettes.vignette import Vignette


def esi(kb, finding, gravity):
    case = Case(40, answers=(Answer(finding, YES, opening=True),), role="nurse")
    return acuity(kb, assess(kb, case, ask=False), Told(gravity=gravity)).esi


def test_grave_words_raise_level_3_and_say_why(kb):
    plain, grave = (esi(kb, "abdominal_pain", gravity) for gravity in (None, 20))
    assert (plain.level, grave.level) == (3, 2)
    assert "No rule names a risk" in grave.reasons[0]
    assert grave.resources == plain.resources


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(["not_breathing", "face_droop", "dysuria", "runny_nose"]), st.floats(-1000, 1000))
def test_words_move_no_other_level(kb, finding, gravity):
    assert esi(kb, finding, gravity) == esi(kb, finding, None)


def test_words_never_lower_level_3(kb):
    assert esi(kb, "abdominal_pain", -1000).level == 3


def test_a_grave_account_weighs_more_than_a_mild_one(kb):
    grave, mild = "found by his wife, gray, barely answers, brought by medics", "itchy toe for a week, walks in smiling"
    assert read_note(kb, grave).gravity > 0 > read_note(kb, mild).gravity


def test_readings_in_the_note_do_not_change_its_gravity(kb):
    assert read_note(kb, "belly ache. HR 80. BP 120/70").gravity == read_note(kb, "belly ache.").gravity


@pytest.mark.parametrize("text", ["40F stomach pain", "55M vertigo", "30M vomiting", "70F cough and fever"])
def test_a_short_common_complaint_stays_at_level_3(kb, text):
    note = read_note(kb, text)
    case = Case(note.reading.age, note.reading.sex, note.reading.answers(opening=True), role="nurse")
    assert acuity(kb, assess(kb, case, ask=False), Told(note.illnesses, gravity=note.gravity)).esi.level == 3


def test_without_weights_there_is_no_second_opinion(kb):
    bare = replace(kb, language={name: file for name, file in kb.language.items() if name != "gravity"})
    assert read_note(bare, "found gray").gravity is None
    assert esi(bare, "abdominal_pain", 20).level == 3


def test_the_fit_learns_which_clues_are_grave_and_drops_those_seen_once():
    model = fit([{"gray": 1}] * 5 + [{"itch": 1}] * 5 + [{"once": 1}], [True] * 5 + [False] * 6, 8, 0.1)
    assert model.chance({"gray": 1}) > 0.5 > model.chance({"itch": 1})
    assert "once" not in model.weights


def test_the_audit_carries_a_notes_gravity(kb):
    text = "50M found by his wife, gray"
    assert prepare(kb, Vignette(id="one", complaint=text), "nurse").gravity == read_note(kb, text).gravity != 0
