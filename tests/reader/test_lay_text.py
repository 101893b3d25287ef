"""Model-labelled lay sentences that need the patient's age, or that test more than findings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.reader import read
from engine.reader.index import index_of


def affirmed(kb, text, **who):
    return {mention.finding for mention in read(kb, text, **who).mentions if mention.value == "yes"}


def test_a_finding_outside_its_ages_is_not_read(kb):
    assert "teething_signs" in affirmed(kb, "teething and a cough", age=0.6)
    assert affirmed(kb, "teething and a cough", age=40) == {"cough"}


def test_a_danger_in_plain_words_stands_at_any_age(kb):
    assert read(kb, "I want to end my life", age=4).crisis


def test_a_finding_against_the_stated_sex_needs_unmistakable_words(kb):
    assert "pregnant" not in affirmed(kb, "cough, the teacher is pregnant", age=30, sex="male")
    assert "pregnant" in affirmed(kb, "I am pregnant", age=30, sex="male")
    assert "testicular_pain" in affirmed(kb, "my testicle hurts", age=30, sex="female")


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Grandad's diabetic and he has been vomiting", "diabetes"),
        ("my flatmate has swallowed all her sertraline", "overdose"),
        ("I have a cough. My wife slumped over and I called out. She is not breathing", "not_breathing"),
        ("my daughter has a stabbing under her heel", "heel_pain"),
    ],
)
def test_another_patient_is_never_lost(kb, text, finding):
    assert finding in affirmed(kb, text)
    assert read(kb, text).for_someone_else


def test_weeks_are_an_age_for_a_baby_and_gestation_for_an_adult(kb):
    assert read(kb, "she is 9 weeks and has a cough").age < 1
    assert "pregnant" in affirmed(kb, "she is 9 weeks and has a cough", age=28, sex="female")
    assert read(kb, "I was feeding my 3 week old and felt dizzy").age is None


@pytest.mark.parametrize("text", ["my gout is playing up", "I reckon I have got a cold", "I think it is cystitis"])
def test_a_named_illness_gives_one_of_its_opening_symptoms(kb, text):
    symptoms = {name for name in affirmed(kb, text) if kb.findings[name].kind == "symptom"}
    assert symptoms & {name for condition in kb.conditions for name in condition.opens}


@pytest.mark.parametrize(
    "text",
    [
        "I have asthma",
        "I am scared I might have shingles",
        "my aunt has gout",
        "I had measles years ago",
        "I sell pots",
    ],
)
def test_background_fears_and_relatives_give_no_symptom(kb, text):
    assert not [name for name in affirmed(kb, text) if kb.findings[name].kind == "symptom"]


@settings(max_examples=60)
@given(st.data())
def test_no_red_flag_is_guessed_from_a_name(kb, data):
    name = data.draw(st.sampled_from(sorted(condition.name for condition in kb.conditions)))
    # Beside another symptom nothing is guessed, so what is read there comes from the words themselves.
    worded = affirmed(kb, f"I think I have {name}. I keep sneezing")
    assert all(not kb.findings[found].flag for found in affirmed(kb, f"I think I have {name}") - worded)


def test_a_site_that_gave_nothing_is_unread_with_suggestions(kb):
    text = "my knee is doing something peculiar"
    [stretch] = read(kb, text).unread
    assert "knee" in text[stretch.start : stretch.end]
    assert "knee_pain" in stretch.suggestions


@pytest.mark.parametrize(
    "text", ["I have a cough. My knee is fine", "a headache, and I put my feet up", "my knee hurts. I iced my knee"]
)
def test_a_site_named_in_passing_is_not_unread(kb, text):
    assert not read(kb, text).unread


@pytest.mark.parametrize(
    ("text", "age", "sex", "expected"),
    [
        ("discharge", 30, "female", {"vaginal_discharge"}),
        ("discharge", 30, "male", {"penile_discharge"}),
        ("discharge", 30, None, set()),
        ("I have had a lump for two weeks", 50, "male", {"skin_lump"}),
        ("crying", 0.3, "male", {"crying_excessively"}),
        ("no lump", 50, "male", set()),
        ("a lump of coal", 50, "male", set()),
    ],
)
def test_a_vague_word_is_read_only_as_the_whole_complaint(kb, text, age, sex, expected):
    assert affirmed(kb, text, age=age, sex=sex) == expected


@pytest.mark.parametrize("text", ["At 30 weeks I have heartburn", "Heartburn. 30 weeks."])
def test_bare_weeks_are_gestation_only_for_a_woman(kb, text):
    assert "pregnant" in affirmed(kb, text, age=28, sex="female")
    assert "pregnant" not in affirmed(kb, text, age=28, sex="male")


def test_a_short_age_can_open_a_note(kb):
    assert read(kb, "18mo with a rash").age == 1.5


def test_a_phrase_that_is_nearly_read_is_suggested_first(kb, monkeypatch):
    # The learned pass reads this one outright.
    monkeypatch.setattr(index_of(kb), "weights", None)
    reading = read(kb, "my ear at bedtime sometimes makes loud hissing noises")
    assert not reading.mentions
    assert reading.unread[0].suggestions[0] == "tinnitus"


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("EMS arrives with a 76-year-old who has chest pain", 76),
        ("A 30-year-old woman brings her 2-year-old with a fever", 2),
        ("A 30-year-old woman with chest pain arrives with her 2-year-old", 30),
        ("my 18 month old has a rash", 1.5),
    ],
)
def test_the_age_is_the_patients_not_the_escorts(kb, text, age):
    reading = read(kb, text)
    assert reading.age == pytest.approx(age, abs=0.01)
    assert any(mention.value == "yes" for mention in reading.mentions)
