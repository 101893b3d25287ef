"""`signpost kb check` names the file and key of each kind of error."""

import json
import statistics

import pytest
import yaml
from click.testing import CliRunner

from engine.assess import assess
from engine.case import Answer, Case
from engine.check import check
from engine.kb import default_directory, load
from engine.source import KnowledgeError
from webapp.commands.kb import kb as kb_command
from webapp.commands.simulate import simulate

NAMES = ["cough", "wheeze", "rash", "itch", "fever", "thirst", "nausea"]
FILE = "conditions/test/cold.yaml"


def symptom(name, **keys):
    return {"name": name, "lay": name, "ask": f"Any {name}?", "help": "Say so.", "rate": 0.05, **keys}


@pytest.fixture
def files():
    def shipped(name):
        return yaml.safe_load((default_directory() / name).read_bytes())

    findings = {name: symptom(name) for name in NAMES}
    findings["cough"]["details"] = {"barking": symptom("barking")}
    cold = {
        **{"name": "Cold", "lay": "A cold", "icd10": "J00", "about": "A virus.", "incidence": {0: 100}},
        **{"duration": ["1d", "1w"], "opens": ["cough"], "findings": {"usual": [*NAMES, "barking"]}},
        **{"urgency": "self_care", "lasts": "ongoing", "advice": ["Rest."], "watch": ["It gets worse."]},
    }
    return {
        "model.yaml": {**shipped("model.yaml"), "sex_overridden_by": []},
        "advice.yaml": {"levels": shipped("advice.yaml")["levels"]},
        "findings/test.yaml": {"findings": findings},
        FILE: cold,
    }


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(data if isinstance(data, str) else yaml.safe_dump(data))
    return folder


def test_a_sound_folder_passes(tmp_path, files):
    assert check(write(tmp_path, files)) == []


@pytest.mark.parametrize(
    ("change", "key", "words"),
    [
        ({"icd10": "J99.99"}, "icd10", "not a complete ICD-10-CM code"),
        ({"urgency": "later"}, "urgency", "self_care"),
        ({"formerly": ["cold"]}, "formerly", "'cold' is still in use"),
        ({"colour": "red"}, "colour", "not permitted"),
        ({"duration": ["1d", "soon"]}, "duration.1", "is not a time"),
        ({"findings": {"usual": [*NAMES, "gills"]}}, "findings", "'gills' is not a finding"),
        ({"findings": {"usual": [*NAMES[1:], "barking"]}}, "findings", "without its parent 'cough'"),
        ({"findings": {"usual": ["cough"]}}, "findings", "at least 8"),
        ({"raises": [{"when": {"some": ["rash"]}, "to": "today"}]}, "raises.0.when", "is not a rule"),
        (
            {"about": "Nasopharyngeal inflammation characteristically accompanies " * 2 + "this."},
            "about",
            "hard to read",
        ),
        ({"advice": ["Rest", "and drink."]}, "advice", "not a whole sentence"),
    ],
)
def test_a_faulty_condition_is_named(tmp_path, files, change, key, words):
    files[FILE] |= change
    assert any((p.file, p.key) == (FILE, key) and words in p.message for p in check(write(tmp_path, files)))


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (symptom("hiccups"), "no condition, protocol or advice uses it"),
        (symptom("Wheeze"), "nearly the same"),
        (symptom("hiccups", parent="nowhere"), "missing or faulty"),
        (symptom("hiccups", flag="today"), "needs simpler"),
        (symptom("hiccups", formerly=["wheeze"]), "'wheeze' is still in use"),
    ],
)
def test_a_faulty_finding_is_named(tmp_path, files, extra, words):
    files["findings/z.yaml"] = {"findings": {"extra": extra}}
    problems = check(write(tmp_path, files))
    assert any(p.file == "findings/z.yaml" and p.key.startswith("extra") and words in p.message for p in problems)


def test_two_conditions_that_cannot_be_told_apart_are_named(tmp_path, files):
    files["conditions/test/twin.yaml"] = files[FILE] | {"name": "Twin", "lay": "A twin"}
    assert [str(problem) for problem in check(write(tmp_path, files))] == [
        f"conditions/test/twin.yaml: findings: no patient's answers can tell it from {FILE}"
    ]


@pytest.mark.parametrize("text", ["name: A\nname: B\n", "name: A\n  lay: [B\n"])
def test_bad_yaml_stops_the_load_and_names_the_line(tmp_path, files, text):
    with pytest.raises(KnowledgeError, match=f"{FILE}: line 2"):
        load(write(tmp_path, files | {FILE: text}))


def test_the_cache_follows_the_content(tmp_path, files):
    first = load(write(tmp_path / "a", files))
    assert load(write(tmp_path / "b", files)).version == first.version
    files[FILE]["name"] = "Chill"
    assert load(write(tmp_path / "c", files)).records[0].name == "Chill"


def test_the_command_fails_on_a_fault(tmp_path, files):
    files[FILE]["icd10"] = "J"
    result = CliRunner().invoke(kb_command, ["check", str(write(tmp_path, files))])
    assert (result.exit_code, f"{FILE}: icd10:" in result.output) == (1, True)


def test_the_shipped_knowledge_is_sound_broad_and_deep(kb):
    assert check(default_directory()) == []
    rows = json.loads(CliRunner().invoke(kb_command, ["list", "--json"]).stdout)
    assert len(rows) >= 750
    assert statistics.median(row["findings"] for row in rows) >= 25
    assert len(kb.warning_columns) >= 40


def test_simulated_patients_are_mostly_recovered():
    result = json.loads(CliRunner().invoke(simulate, ["gout", "croup", "--patients", "10", "--json"]).stdout)
    assert result["summary"]["patients"] == 20
    assert result["summary"]["top3"] >= 0.7


@pytest.mark.parametrize(("evidence", "alerts"), [(0, []), (50, ["poor_fit"])])
def test_a_model_file_from_the_first_release_loads_and_keeps_its_warning(tmp_path, files, evidence, alerts):
    model = files["model.yaml"]
    del model["interview"]["follow_up_worth"], model["alerts"]["fit"]
    model["alerts"]["evidence"] = evidence
    case = Case(30, "male", tuple(Answer(name, opening=name == "cough") for name in [*NAMES, "barking"]))
    assert [alert.id for alert in assess(load(write(tmp_path, files)), case).alerts] == alerts
