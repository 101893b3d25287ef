from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.practice import FOLDER, cases
from engine.acuity.note import read_note
from engine.kb import default_directory
from engine.reader import check_language, read
from engine.reader.pipeline import read_through
from engine.source import read_source
from tests.reader.rambling import IDLE, RAMBLING

POSTS = cases([FOLDER / "lay-18.jsonl", FOLDER / "lay-21.jsonl"])


def affirmed(reading):
    return {mention.finding for mention in reading.mentions if mention.value == "yes"}


def test_a_saying_is_left_out_with_its_words_and_the_complaint_stays(kb):
    reading = read(kb, RAMBLING)
    assert affirmed(reading) == {"sore_throat", "runny_nose"}
    assert [(m.finding, RAMBLING[m.start : m.end]) for m in reading.left_out] == [(IDLE, "pulling teeth")]


def test_nothing_is_left_out_of_a_nurses_note(kb):
    reading = read_note(kb, RAMBLING).reading
    assert (IDLE in affirmed(reading), reading.left_out) == (True, ())


@settings(max_examples=40)
@given(st.sampled_from(POSTS))
def test_a_crisis_and_a_symptom_always_stand_and_a_red_flag_is_kept_or_offered(kb, post):
    sifted = read(kb, post.complaint, age=post.age, sex=post.sex)
    whole = read_through(kb, post.complaint, post.age, post.sex, sift=False)[0]
    assert sifted.crisis == whole.crisis
    assert any(kb.findings[name].kind == "symptom" for name in affirmed(sifted)) == any(
        kb.findings[name].kind == "symptom" for name in affirmed(whole)
    )
    offered = {step for mention in sifted.left_out for step in kb.lineage(mention.finding)}
    assert affirmed(sifted).isdisjoint(mention.finding for mention in sifted.left_out)
    assert {name for name in affirmed(whole) if kb.findings[name].flag} <= affirmed(sifted) | offered


def test_the_check_names_a_fault_in_the_weights():
    source, _ = read_source(default_directory())
    spoiled = source.language | {"misread": source.language["misread"] | {"needed": "half"}}
    problems = check_language(replace(source, language=spoiled))
    assert [(problem.file, problem.key) for problem in problems] == [("language/misread.yaml", "needed")]
