from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.case import Case, CaseError
from engine.facts import Facts
from engine.kb import default_directory
from engine.reader import MAX_TEXT, Reading, check_language, read, search
from engine.source import read_source

WORDS = """no not without but and or , . : my son I he had since for 3 days ago old 38.5 120/80 9/10 3/7 0/0 1,000
temp HR left severe pain swollen knee chest belly vomiting blood in cough dry fever pregnant weeks if take of back"""
PIECES = [*WORDS.split(), "\n", "Past history:", "Family history:", "worried I might", "zorblaxin", "9" * 400]


@settings(max_examples=300)
@given(st.text(max_size=80) | st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))
def test_any_text_gives_spans_within_it_and_valid_answers(kb, text):
    reading = read(kb, text)
    assert all(0 <= span.start < span.end <= len(text) for span in (*reading.mentions, *reading.unread))
    assert all(kb.findings[mention.finding].kind != "group" for mention in reading.mentions)
    answers = reading.answers(opening=True)
    assert len({answer.finding for answer in answers}) == len(answers)
    Facts.of(kb, Case(reading.age, reading.sex, answers))


def test_nothing_medical_reads_as_nothing(kb):
    assert read(kb, "ok") == read(kb, "") == Reading()


def test_text_past_the_limit_is_refused_and_text_within_it_is_read_to_the_end(kb):
    assert read(kb, "fever".rjust(MAX_TEXT)).mentions[0].end == MAX_TEXT
    with pytest.raises(CaseError, match="20,000") as refusal:
        read(kb, " " * (MAX_TEXT + 1))
    assert refusal.value.field == "text"


def test_a_mention_points_at_its_words_and_implies_its_parent(kb):
    text = "Oh dear, a dry cough"
    spans = [(m.finding, text[m.start : m.end], m.implied) for m in read(kb, text).mentions]
    assert spans == [("cough_dry", "dry cough", False), ("cough", "dry cough", True)]


@pytest.mark.parametrize(
    ("text", "age", "sex", "someone_else"),
    [
        ("A 45-year-old woman with a cough", 45, "female", False),
        ("62M, chest pain", 62, "male", False),
        ("my 6 month old son has a fever", 0.5, "male", True),
        ("I am 30 and my 70 year old father has diabetes. I have a cough", 30, None, False),
        ("cough for 3 years", None, None, False),
    ],
)
def test_who_the_patient_is(kb, text, age, sex, someone_else):
    reading = read(kb, text)
    assert (reading.age, reading.sex, reading.for_someone_else) == (age, sex, someone_else)


@pytest.mark.parametrize(
    ("text", "crisis"),
    [
        ("I want to end my life", True),
        ("I'm scared I might kill myself", True),
        ("I don't want to live anymore", True),
        ("I have been cutting myself", True),
        ("my friend wants to kill herself", True),
        ("I feel low but I am not suicidal", False),
        ("my back is killing me", False),
        ("I cut myself chopping onions", False),
    ],
)
def test_crisis(kb, text, crisis):
    assert read(kb, text).crisis is crisis


def test_only_medical_stretches_are_unread(kb):
    assert not read(kb, "I have a cough and I missed the bus to Zanzibar").unread
    [medicine] = read(kb, "I take warfarin and zorblaxin").unread
    assert (medicine.start, medicine.medicine) == (20, True)
    [guess] = read(kb, "I think I have an aortic dissection").unread
    assert "chest_pain" in guess.suggestions


@pytest.mark.parametrize(
    ("query", "finding"),
    [("heada", "headache"), ("tummy ac", "abdominal_pain"), ("diarhoea", "diarrhoea"), ("knee sw", "knee_swelling")],
)
def test_search_puts_the_plain_finding_first(kb, query, finding):
    assert search(kb, query)[0].id == finding


def test_search_keeps_to_what_can_apply(kb):
    assert not search(kb, "")
    assert "testicular_pain" not in [finding.id for finding in search(kb, "testicle pain", sex="female")]
    assert not any(finding.for_clinician for finding in search(kb, "crackles"))
    assert search(kb, "crackles", clinician=True)[0].id == "crackles"


def test_the_language_check_passes_and_names_faults():
    source, _ = read_source(default_directory())
    assert check_language(source) == []
    spoiled = source.findings["cough"].model_copy(update={"phrases": ("Feverish",), "combine": ("pain + gizzard",)})
    problems = check_language(replace(source, findings=source.findings | {"cough": spoiled}))
    assert any("gizzard" in problem.message for problem in problems)
    assert any("reads the same" in problem.message for problem in problems)


def test_a_word_cut_too_short_to_finish_is_listed_as_unread(kb):
    text = "cough, dysph since Monday"
    assert [text[part.start : part.end] for part in read(kb, text).unread] == ["dysph"]


def test_an_age_does_not_put_a_named_illness_in_the_past(kb):
    assert "headache" in {mention.finding for mention in read(kb, "35-year-old with a migraine").mentions}
