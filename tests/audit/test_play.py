import concurrent.futures
import itertools
import pickle
from dataclasses import replace

import pytest

from tests.engine.generated import build, condition, finding
from vignettes.labels import accepted
from vignettes.load import load
from vignettes.play import Options, play
from vignettes.run import LONG_RUN, run
from vignettes.script import prepare
from vignettes.vignette import Vignette


@pytest.fixture(scope="module")
def small():
    """A cough is nearly always the cold. Only the rash, which is never asked, or the sign tells otherwise."""
    findings = [
        finding("cough"),
        finding("dry_cough", parent="cough"),
        finding("sneeze"),
        finding("rash", asked=False, rate=0.0001),
        finding("spots_seen", kind="sign", rate=0.0001),
    ]
    cough = {"always": ["cough"]}
    conditions = [
        condition("cold", cough | {"common": ["sneeze"]}, icd10="J00", aka=["chest infection"], incidence={0: 1000}),
        condition("measles", {"always": ["cough", "rash", "spots_seen"]}, icd10="B05.9"),
        *(
            condition(name, cough, incidence={0: 1}, **keys).model_copy(update={"name": title})
            for name, title, keys in [
                ("a", "Acute bronchitis", {"icd10": "J20.9", "lasts": ["1w", "3w"], "aka": ["chest infection"]}),
                ("b", "Ménière's disease", {"icd10": "H81.09"}),
                ("c", "Iron deficiency anaemia", {"icd10": "D50.9"}),
                ("d", "Hypothyroidism", {"icd10": "E03.9"}),
                ("e", "Chronic kidney disease", {"icd10": "N18.9", "aka": ["kidney failure"]}),
                ("f", "Type 2 diabetes", {"icd10": "E11.9"}),
                ("g", "Hepatitis A", {"icd10": "B15.9"}),
            ]
        ),
    ]
    return build(findings, conditions)


def coded(**fields):
    return Vignette.of({"age": 30, "sex": "f", "opening": ["cough"], **fields})


@pytest.mark.parametrize(
    ("labels", "right"),
    [
        ({"icd10": "b059, H81.0"}, {"measles", "b"}),
        ({"icd10": "J20.91"}, set()),
        ({"icd10": "A00", "diagnosis": "Measles"}, set()),
        ({"diagnosis": "MENIERE DISEASE"}, {"b"}),
        ({"diagnosis": "Iron-deficiency anemia (IDA)"}, {"c"}),
        ({"diagnosis": "bronchitis"}, {"a"}),
        ({"diagnosis": "Diabetes, type 2"}, {"f"}),
        *(
            ({"diagnosis": name}, set())
            for name in ["Hyperthyroidism", "Chronic bronchitis", "Acute kidney failure", "Type 1 diabetes",
                         "Hepatitis", "Hepatitis B", "German measles", "Measles (German)", "chest infection", "acute"]
        ),
    ],
)  # fmt: skip
def test_a_label_matches_its_own_illness_and_no_other(small, labels, right):
    assert accepted(small, coded(**labels)) == right


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"diagnosis": "cold"}, None),
        ({"diagnosis": "gout"}, "not_in_knowledge_base"),
        ({"diagnosis": "measles", "present": ["rash"]}, "never_asked"),
        ({"diagnosis": "measles"}, "outranked"),
        ({"diagnosis": "cold", "present": ["no_such_finding"]}, "bad_row"),
        ({"diagnosis": "cold", "opening": ["dry_cough"], "absent": ["cough"]}, "bad_row"),
    ],
)
def test_a_miss_has_its_cause(small, fields, cause):
    assert play(small, coded(**fields)).cause == cause


def test_unread_words_are_blamed_only_if_they_could_have_mattered(small):
    case = coded(diagnosis="measles")
    script = prepare(small, case)
    causes = [play(small, case, script=replace(script, near=frozenset([name]))).cause for name in ("rash", "sneeze")]
    assert causes == ["words_not_understood", "outranked"]


def test_only_a_nurse_gives_signs(small):
    case = coded(diagnosis="measles", present=["spots_seen"])
    patient, nurse = (play(small, case, Options(role=role, all_at_once=True)) for role in ("patient", "nurse"))
    assert (patient.differential[0].id, nurse.differential[0].id, nurse.screens) == ("cold", "measles", 0)


@pytest.mark.parametrize("unstated", ["no", "unsure"])
def test_what_a_case_leaves_out_gets_the_unstated_answer(small, unstated):
    result = play(small, coded(), Options(unstated))
    assert {said.answer for exchange in result.transcript for said in exchange.items} == {unstated}


def test_understood_holds_the_opening_with_its_parents_and_none_of_the_story(small):
    result = play(small, coded(opening=["dry_cough"], present=["sneeze"]))
    assert [said.finding for said in result.understood] == ["dry_cough", "cough"]


def test_labels_do_not_change_the_interview(kb):
    case = next(load())
    blind = case.model_copy(update={"diagnosis": "", "icd10": (), "urgency": ()})
    seen, unseen = play(kb, case), play(kb, blind)
    assert (seen.transcript, seen.differential, seen.urgency) == (
        unseen.transcript,
        unseen.differential,
        unseen.urgency,
    )
    assert pickle.loads(pickle.dumps(seen)) == seen


def test_the_complaint_is_volunteered_and_the_text_waits_to_be_asked(kb):
    script = prepare(kb, Vignette.of({"complaint": "I have a cough", "text": "I am a 40 year old man with a fever."}))
    assert "cough" in {answer.finding for answer in script.opening.answers if answer.opening}
    assert "fever" in {a.finding for a in script.story} - {a.finding for a in script.opening.answers}
    assert (script.opening.age, script.opening.sex) == (40, "male")


def test_with_no_complaint_the_text_is_the_complaint(kb):
    assert "fever" in {said.finding for said in play(kb, Vignette.of({"text": "I have a fever"})).understood}


def test_nothing_understood_gives_no_result_and_is_a_miss(kb):
    result = play(kb, Vignette.of({"complaint": "zzzz qqqq", "text": "fever", "icd10": "J1", "urgency": "soon"}))
    assert (result.differential, result.urgency) == ((), None)
    assert (result.cause, result.urgency_cause) == ("words_not_understood", "words_not_understood")


def test_a_story_past_the_readers_limit_is_a_bad_row(kb):
    assert play(kb, Vignette.of({"text": "cough " * 100_000})).error


def test_a_pool_gives_the_same_results_in_the_same_order(small):
    cases = [coded(id=n, age=n % 90, diagnosis="cold") for n in range(LONG_RUN + 21)]
    assert list(run(small, cases, jobs=2)) == list(run(small, cases, jobs=1))


def test_a_long_run_reads_only_a_little_ahead(small):
    taken = itertools.count()
    results = run(small, (coded(id=next(taken)) for _ in range(100_000)), jobs=2)
    assert next(results).vignette.id == "0"
    results.close()
    assert next(taken) <= 2 * LONG_RUN


def test_a_small_run_starts_no_pool(small, monkeypatch):
    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", None)
    assert len(list(run(small, [coded()] * 3, jobs=2))) == 3
