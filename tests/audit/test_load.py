import csv
import io
import json

import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from vignettes import tables
from vignettes.formats import CaseFileError
from vignettes.load import MAX_BYTES, Loader, load
from vignettes.vignette import FIELDS, Vignette

RECORDS = [
    {"id": "007", "age": 0.5, "sex": "male", "complaint": 'A cough, "like a seal"; 38.5 °C', "icd10": ["J05.0"],
     "diagnosis": "Croup", "urgency": ["soon", "today"], "crisis": False},
    {"id": "b", "age": 61, "sex": "female", "complaint": "The room spins\nall day", "icd10": ["H81.0", "H83"],
     "diagnosis": "Ménière's disease", "urgency": ["self_care"], "crisis": True},
]  # fmt: skip
TABLE = [list(RECORDS[0])] + [["; ".join(v) if isinstance(v, list) else v for v in r.values()] for r in RECORDS]
UNTIDY = [["Study of 2026"], [], [f" {h.upper()} " for h in TABLE[0]], TABLE[1], ["", ""], TABLE[2], ["Total", 61.5]]
JSONL = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def as_csv(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def as_xlsx(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes about the study"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(out)
    return out.getvalue()


@pytest.fixture
def cases(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(Loader(**options).load(path))

    return read


SAVED = {
    "plain.jsonl": JSONL,
    "pasted.jsonl": f"```json\n# two cases\n{JSONL}\n```\n",
    "utf16.jsonl": JSONL.encode("utf-16"),
    "lines.json": JSONL,
    "list.JSON": json.dumps(RECORDS, indent=1),
    "wrapped.json": json.dumps({"title": "x", "cases": RECORDS}),
    "list.yaml": yaml.safe_dump(RECORDS).replace("'007'", "007"),
    "documents.yml": yaml.safe_dump_all(RECORDS),
    "plain.csv": as_csv(TABLE),
    "excel.csv": as_csv(TABLE).encode("utf-8-sig"),
    "european.csv": ("sep=;\r\n" + as_csv(UNTIDY, ";").replace("0.5", "0,5")).encode("cp1252"),
    "unicode.txt": as_csv(TABLE, "\t").encode("utf-16"),
    "joined.csv": as_csv([*TABLE[:2], TABLE[0], TABLE[2]], "|"),
    "untidy.xlsx": as_xlsx(UNTIDY),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_cases(cases, name):
    assert [case.model_dump(mode="json", include=set(RECORDS[0])) for case in cases(name, SAVED[name])] == RECORDS


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("age", "6 months", 0.5),
        ("age", "34-year-old", 34),
        ("age", 0, 0),
        ("age", "N/A", None),
        ("age", float("nan"), None),
        ("sex", " F ", "female"),
        ("sex", "\uff4d", "male"),
        ("icd10", "['j45', 'K711']", ("J45", "K711")),
        ("urgency", "Self care", ("self_care",)),
        ("urgency", "Ambulance or Emergency", ("emergency", "ambulance")),
        ("urgency", "Non-emergent", ("soon", "today")),
        ("alert", "Yes", True),
        ("esi", 3.0, 3),
    ],
)
def test_values_are_read_as_people_type_them(field, typed, meant):
    case = Vignette.of({"complaint": "cough", field: typed})
    assert (getattr(case, field), case.error) == (meant, "")


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("age", -1),
        ("age", 200),
        ("age", True),
        ("sex", 1),
        ("icd10", "J"),
        ("urgency", "red"),
        ("esi", 6),
        ("id", {"a": 1}),
    ],
)
def test_a_bad_value_is_named_and_the_other_labels_survive(field, typed):
    case = Vignette.of({"complaint": "cough", "diagnosis": "Croup", field: typed})
    assert case.error.startswith(f"{field}: ")
    assert (case.lost, case.diagnosis) == ({field}, "Croup")


def test_own_headings_and_urgency_words_can_be_mapped(cases):
    columns = {"Problem": "complaint", "History": "text", "Exam": "text", "Gold": "urgency"}
    content = "problem,History,Exam,Gold,Urgency\ncough,for a week,no fever,AMBER,what the app said\n"
    (case,) = cases("own.csv", content, columns=columns, urgency_words={"Amber": ("today", "soon")})
    assert (case.complaint, case.text, case.urgency) == ("cough", "for a week\nno fever", ("soon", "today"))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", 'id,text\n1,"open quote\n2,cough\n', "quotation marks"),
        ("a.csv", "id,text\n1,cough, and fever\n2,cough\n", "more cells"),
        ("a.csv", "id,text\n1,\n2,cough\n", "no complaint"),
        ("a.csv", "age,text,Age\n1,rash,2\n3,cough,3\n", "given twice"),
        ("a.jsonl", '\n{"text": \n{"text": "cough"}\n', "not valid JSON"),
        ("a.jsonl", '\n[1]\n{"text": "cough"}\n', "must be an object"),
        pytest.param("a.jsonl", "\n" + "[" * 100_000 + '\n{"text": "cough"}\n', "nested", id="deep"),
    ],
)
def test_a_bad_row_is_named_and_the_next_still_loads(cases, name, content, words):
    bad, good = cases(name, content)
    assert words in bad.error
    assert (bad.where, good.text, good.error) == (f"{name} line 2", "cough", "")


REFUSED = {
    "empty.csv": ("", "no cases"),
    "own.csv": ("a,b\n1,2\n", "--column"),
    "cut.json": ('[\n {"text": "secret"', "line 2"),
    "deep.json": ("[" * 100_000, "nested"),
    "deep.yaml": ("- " * 100_000, "nested"),
    "bad.yaml": ("- text: secret: x", "line 1"),
    "not.xlsx": ("secret", "not a readable xlsx"),
    "cases.docx": ("secret", "must end in"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_unusable_file_is_refused_without_quoting_it(cases, name):
    content, words = REFUSED[name]
    with pytest.raises(CaseFileError, match=f"{name}: .*{words}") as refusal:
        cases(name, content)
    assert "secret" not in str(refusal.value)


def test_files_past_the_size_limits_are_refused(tmp_path, cases, monkeypatch):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(CaseFileError, match="larger than 50 MB"):
        list(load(tmp_path / "big.csv"))
    monkeypatch.setattr(tables, "MAX_UNPACKED", 1000)
    with pytest.raises(CaseFileError, match="unpacks"):
        cases("big.xlsx", as_xlsx(TABLE))


def test_yaml_aliases_cannot_multiply_a_case(cases):
    layers = "".join(f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    (case,) = cases("many.yaml", f"k0: &a0 [x]\n{layers}text: *a11\n")
    assert "10,000 values" in case.error


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(FIELDS), ANY_JSON))
def test_any_record_is_either_playable_or_has_an_error(record):
    case = Vignette.of(record, "line 1")
    assert case.error or case.complaint or case.text or case.opening


@given(story=st.text(st.sampled_from("ab ,;|\t\"'\né°\u2028")), separator=st.sampled_from(",;\t|"))
def test_any_story_survives_a_csv_file(tmp_path_factory, story, separator):
    path = tmp_path_factory.mktemp("csv") / "a.csv"
    path.write_bytes(as_csv([["id", "text"], ["1", f"cough {story}."]], separator).encode())
    assert [case.text for case in load(path)] == [f"cough {story}."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("story", ["38.5°C", "½ £5", "“ow” — “ow”…"])
def test_a_few_odd_characters_do_not_mislead_the_decoding(cases, encoding, story):
    assert cases("a.csv", f"text\n{story}\n".encode(encoding))[0].text == story


def test_another_encoding_can_be_named(cases):
    content = "id,text\n\u0436\u0430\u0440,fever\n".encode("cp1251")
    assert cases("a.csv", content, encoding="cp1251")[0].id == "\u0436\u0430\u0440"
    with pytest.raises(CaseFileError, match="not text in utf-8"):
        cases("a.csv", content, encoding="utf-8")
