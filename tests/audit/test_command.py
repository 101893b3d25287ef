import csv
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from vignettes.measures import MEASURES
from vignettes.run import LONG_RUN
from webapp.commands.audit import audit

COUGH = {"age": 30, "sex": "male", "opening": ["cough"], "icd10": ["J0", "J2"], "urgency": ["self_care"]}


@pytest.fixture(autouse=True)
def _scratch(kb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def invoke(*arguments, cases=None):
    if cases:
        Path("cases.jsonl").write_text("\n".join(c if isinstance(c, str) else json.dumps(c) for c in cases))
    return CliRunner().invoke(audit, [*(["cases.jsonl"] if cases else []), *arguments], catch_exceptions=False)


def test_the_built_in_cases_all_run_and_the_json_keeps_its_names():
    outcome = invoke("--json", "--html", "report.html")
    output = json.loads(outcome.stdout)
    summary, cases = output["summary"], output["cases"]
    assert (outcome.exit_code, summary["cases"], len(cases), summary["bad_rows"]) == (0, 45, 45, 0)
    assert {"top1", "top3", "top20", "triage"} <= summary.keys()
    assert {"id", "understood", "differential", "urgency", "alerts", "crisis", "screens", "items", "esi"} <= cases[
        0
    ].keys()
    assert cases[0]["understood"][0].keys() == {"finding", "name", "answer"}
    assert cases[0]["differential"][0].keys() == {"id", "name", "icd10", "probability"}
    first = [(c["differential"][0]["icd10"] or "").startswith(tuple(c["expected"]["icd10"])) for c in cases]
    assert summary["top1"] == sum(first) / 45
    page = Path("report.html").read_text(encoding="utf-8")
    for part in ["Calibration plot", "confusion matrix", "By age", "By sex", "bmj-45", "visible during", "MedAsk"]:
        assert part in page
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_published_marks_appear_beside_the_built_in_cases_only():
    assert "physicians 72.1%" in invoke("--all-at-once").stdout
    own = invoke("--html", "report.html", cases=[COUGH]).stdout
    assert "Top 1" in own
    assert "physicians" not in own + Path("report.html").read_text(encoding="utf-8")


def test_bad_rows_and_unknown_fields_are_named_and_the_rest_run():
    outcome = invoke("--json", cases=["{oops", COUGH | {"id": "x", "age": "old"}, COUGH | {"ward": 3}])
    output = json.loads(outcome.stdout)
    assert [bool(case["differential"]) for case in output["cases"]] == [False, False, True]
    assert (outcome.exit_code, output["summary"]["intervals"]["top1"]["of"]) == (0, 3)
    for words in ["line 1: not valid JSON", "line 2 (x): age", "ignored: ward"]:
        assert words in outcome.stderr


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_summary_only_shows_nothing_of_any_case(form):
    secret = COUGH | {"id": "secret", "diagnosis": "secret", "icd10": None, "secret": 1}
    cases = [secret, secret | {"sex": "secret"}, secret | {"present": ["secret"]}, "{secret", COUGH | {"id": "secret"}]
    Path("before.json").write_text(invoke("--json", cases=[secret | {"id": "secret-gone"}]).stdout)
    outcome = invoke("--summary-only", "--html", "report.html", "--compare", "before.json", *form, cases=cases)
    shown = outcome.output + Path("report.html").read_text(encoding="utf-8")
    assert (outcome.exit_code, "Top 1" in shown) == (0, True)
    assert not re.search("secret|cough|18 to 39|line 4", shown, re.IGNORECASE)


def test_text_from_a_case_stays_text_in_every_output():
    hostile = COUGH | {"id": "=1+1", "diagnosis": "@<script>x</script>\x1b[2J[/b]\ud800", "icd10": None}
    outcome = invoke("--html", "report.html", "--csv", "rows.csv", cases=[hostile])
    assert "[/b]" in outcome.stdout
    assert "\x1b" not in outcome.stdout
    assert "&lt;script&gt;" in (page := Path("report.html").read_text(encoding="utf-8"))
    assert "<script" not in page
    (row,) = csv.DictReader(Path("rows.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["id"], row["diagnosis"][:2], row["cause"]) == ("'=1+1", "'@", "not_in_knowledge_base")


def test_compare_lists_only_the_cases_that_changed():
    same, moved = COUGH | {"id": "same"}, COUGH | {"id": "moved"}
    before = json.loads(invoke("--json", cases=[same, same, moved, COUGH | {"id": "old"}]).stdout)
    moved["urgency"] = now = before["cases"][2]["urgency"]
    before["cases"][2]["urgency"] = None
    Path("before.json").write_text(json.dumps(before), encoding="utf-16")
    cases = [moved, same, same, COUGH | {"id": "fresh"}]
    assert json.loads(invoke("--json", "--compare", "before.json", cases=cases).stdout)["changes"]["cases"] == [
        {"id": "moved", "verdict": "better", "fields": {"urgency": [None, now]}},
        {"id": "fresh", "verdict": "new", "fields": {}},
        {"id": "old", "verdict": "gone", "fields": {}},
    ]
    assert f"urgency none to {now}" in invoke("--compare", "before.json", "--html", "report.html", cases=cases).stdout
    assert f"urgency none to {now}" in Path("report.html").read_text(encoding="utf-8")


def test_own_headings_and_words_are_mapped_by_option():
    Path("own.csv").write_text("Problem;Colour\nI have a cough;Green\n")
    mapping = ["--column", "Problem=complaint", "--column", "colour=urgency", "--urgency-word", "green=self-care,soon"]
    (case,) = json.loads(invoke("own.csv", "--json", *mapping).stdout)["cases"]
    assert (case["expected"]["urgency"], case["understood"][0]["finding"]) == (["self_care", "soon"], "cough")


def test_thresholds_set_the_exit_status():
    assert invoke("--min", "cases=1", "--max", "bad_rows=0", cases=[COUGH]).exit_code == 0
    outcome = invoke("--json", "--min", "top20=1%", cases=[COUGH | {"icd10": "Z99.99"}])
    assert (outcome.exit_code, json.loads(outcome.stdout)["summary"]["top20"]) == (1, 0)
    assert "top20 is 0, below" in outcome.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--min", "top1=73"], "0.85 or 85%"),
        (["--min", "top2=0.5"], "not a measure"),
        (["--max", "top1=nan"], "not a number"),
        (["--column", "dx"], "HEADING=FIELD"),
        (["--urgency-word", "red=now"], "not a level"),
        (["--encoding", "klingon"], "not an encoding"),
        (["--csv", "rows.csv", "--summary-only"], "cannot go with"),
        (["--csv", "cases.jsonl"], "overwritten"),
        (["--html", "missing/report.html"], "folder is missing"),
        (["--compare", "cases.jsonl"], "not the output"),
    ],
)
def test_a_bad_option_is_refused_and_nothing_is_lost(arguments, words):
    outcome = invoke(*arguments, cases=[COUGH])
    assert (outcome.exit_code, outcome.stdout, words in outcome.stderr) == (2, "", True)
    assert json.loads(Path("cases.jsonl").read_text()) == COUGH


def test_a_file_of_only_bad_rows_fails():
    assert invoke(cases=[{"story": "cough"}]).exit_code == 2


def test_a_long_run_shows_progress_on_standard_error():
    outcome = invoke("--json", "--all-at-once", "--jobs", "1", cases=[COUGH] * LONG_RUN)
    assert len(json.loads(outcome.stdout)["cases"]) == LONG_RUN
    assert f"Played {LONG_RUN} of {LONG_RUN}" in outcome.stderr


def test_the_manual_covers_every_option_and_measure():
    manual = (Path(__file__).parents[2] / "docs" / "auditing.md").read_text(encoding="utf-8")
    names = [*MEASURES, *(name for option in audit.params for name in option.opts if name.startswith("--"))]
    assert [name for name in names if f"`{name}" not in manual] == []


ESI_CASES = [
    {"id": "right", "age": 60, "opening": ["not_breathing"], "esi": 1},
    {"id": "near", "age": 60, "opening": ["face_droop"], "esi": 1},
    {"id": "far", "age": 30, "opening": ["toothache"], "esi": 3},
    {"id": "unread", "complaint": "zzz", "esi": 2},
]


def test_a_nurse_is_scored_on_esi_in_every_output():
    nurse = ("--as", "nurse", "--all-at-once")
    output = json.loads(invoke(*nurse, "--json", "--html", "r.html", "--csv", "r.csv", cases=ESI_CASES).stdout)
    summary = output["summary"]
    assert [case["esi"] for case in output["cases"]] == [1, 2, 5, 3]
    assert (summary["esi_exact"], summary["esi_within_one"], summary["esi_high_acuity"]) == (0.25, 0.75, 2 / 3)
    assert (summary["esi_under_triage"], summary["esi_confusion"]["2"]["3"]) == (0.75, 1)
    assert "ESI confusion matrix" in Path("r.html").read_text(encoding="utf-8")
    rows = list(csv.DictReader(Path("r.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (rows[2]["expected_esi"], rows[2]["esi"]) == ("3", "5")
    gated = invoke(*nurse, "--min", "esi_exact=70%", cases=ESI_CASES)
    assert (gated.exit_code, "Gave ESI 5, expected 3" in gated.stdout) == (1, True)


def test_a_patient_gets_no_esi_and_is_not_scored_on_it():
    output = json.loads(invoke("--json", "--all-at-once", cases=ESI_CASES).stdout)
    assert (output["summary"]["esi_exact"], output["cases"][0]["esi"]) == (None, None)
