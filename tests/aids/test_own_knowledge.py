"""A site's own knowledge base, through every interface: the example, and the smallest that there can be."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
import yaml
from bs4 import BeautifulSoup

from engine.assess import assess
from engine.case import Answer, Case
from engine.check import check
from engine.decisions.feed import inputs_for
from engine.decisions.tree import fold
from engine.kb import load
from engine.reader import read
from engine.site import laid_over
from engine.source import SHIPPED
from tests.aids.visitor import EXAMPLE, Visitor
from tests.service.helpers import signed_in, visitor
from tests.web.person import Person
from vignettes.load import BUILT_IN
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population
from webapp.nurse.intake import DISPOSITIONS

CONDITION = """
name: {0}
lay: {0}
icd10: L29.9
about: The skin is sore.
incidence: {{0: 100}}
duration: [1d, 1w]
opens: [scalp_itch]
findings: {{always: [scalp_itch], {1}: [scalp_flakes]}}
urgency: self_care
lasts: [1w, 2w]
advice: [Ask a pharmacist.]
watch: [It spreads.]
"""
SMALLEST = {
    "site.yaml": "{name: Scalp clinic, about: Itchy scalps.}",
    "findings/scalp.yaml": """
findings:
  scalp_itch: {name: Scalp itch, lay: Itchy scalp, ask: "Does your scalp itch?", help: Any itch., rate: 0.02}
  scalp_flakes: {name: Scalp flakes, lay: Flaky scalp, ask: "Does your scalp flake?", help: Any flakes., rate: 0.02}
""",
    "conditions/skin/dandruff.yaml": CONDITION.format("Dandruff", "usual"),
    "conditions/skin/lice.yaml": CONDITION.format("Lice", "rare"),
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="session")
def smallest(tmp_path_factory):
    return written(tmp_path_factory.mktemp("smallest"), SMALLEST)


@pytest.fixture(scope="session")
def standalone(tmp_path_factory):
    """With no site.yaml, it borrows no finding at all."""
    files = {name: text for name, text in SMALLEST.items() if name != "site.yaml"}
    for name, dropped in (("model.yaml", "sex_overridden_by"), ("advice.yaml", "care")):
        files[name] = yaml.safe_dump(laid_over(yaml.safe_load((SHIPPED / name).read_bytes()), {dropped: None}))
    return written(tmp_path_factory.mktemp("standalone"), files)


@pytest.fixture(params=["kidney", "smallest", "standalone"])
def own(request):
    """A knowledge base, and a complaint that it understands."""
    if request.param == "kidney":
        return load(EXAMPLE), "I am peeing much less than usual"
    return load(request.getfixturevalue(request.param)), "I have an itchy scalp"


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "webapp", *map(str, arguments)], capture_output=True, text=True)


def test_the_example_passes_the_check_and_lists_fourteen_causes():
    assert command("kb", "check", "--kb", EXAMPLE).stdout.startswith("No problems: 14 conditions")
    assert len(json.loads(command("kb", "list", "--json", "--kb", EXAMPLE).stdout)) == 14
    assert (
        json.loads(command("simulate", "--patients", 1, "--json", "--kb", EXAMPLE).stdout)["summary"]["patients"] == 14
    )


def test_the_audit_plays_the_folder_s_own_cases_or_says_why_not(smallest):
    cases = json.loads(command("audit", "--kb", EXAMPLE, "--as", "nurse", "--json").stdout)
    assert (cases["summary"]["cases"], cases["summary"]["top1"]) == (8, 1)
    assert all(case["differential"][0]["probability"] >= 0.95 for case in cases["cases"])
    refused = command("audit", "--kb", smallest)
    assert refused.returncode == 2
    assert "Name a file" in refused.stderr


def test_a_site_changes_only_what_it_states(kb, kidney):
    assert kidney.model.inference.pair_penalty == 0
    assert (kidney.model.loss, kidney.guidance.levels) == (kb.model.loss, kb.guidance.levels)
    assert kidney.findings["fever"].phrases == kb.findings["fever"].phrases
    assert kidney.findings["reduced_urine"].file == "findings/history.yaml"
    assert "cough" not in kidney.findings
    assert laid_over({"a": {"b": 1, "c": [2]}, "d": 3}, {"a": {"c": [4]}, "d": None}) == {"a": {"b": 1, "c": [4]}}


def test_shared_care_advice_brings_the_findings_that_make_it_safe(tmp_path):
    lice = SMALLEST["conditions/skin/lice.yaml"] + "care: [pain_relief]"
    assert "liver_disease" in load(written(tmp_path, SMALLEST | {"conditions/skin/lice.yaml": lice})).findings


def test_a_site_s_faults_are_named(tmp_path):
    site = "{name: A, about: B, findings: [no_such], protocols: [none_such]}"
    found = list(map(str, check(written(tmp_path, SMALLEST | {"site.yaml": site}))))
    assert "site.yaml: findings: 'no_such' is not in the shipped knowledge" in found
    assert "site.yaml: protocols: 'none_such' is not in the shipped knowledge" in found
    (tmp_path / "site.yaml").unlink()
    assert "add site.yaml" in str(check(tmp_path)[0])
    shutil.rmtree(written(tmp_path, SMALLEST) / "conditions")
    assert "conditions/: folder: holds no condition" in map(str, check(tmp_path))


def test_the_reader_copes_with_words_for_findings_that_a_site_lacks(own):
    knowledge, _ = own
    lines = [
        line
        for path in sorted(BUILT_IN.with_name("practice").glob("*.jsonl"))
        for line in path.read_text().splitlines()
    ]
    for case in map(json.loads, lines[::25]):
        reading = read(knowledge, f"{case.get('complaint', '')}. {case.get('text', '')}")
        assert {mention.finding for mention in reading.mentions} <= knowledge.findings.keys()


def test_a_patient_reaches_advice(own, app_for):
    knowledge, words = own
    person = Person(app_for(knowledge)).say(f"{words} since Tuesday, it came on suddenly and is severe")
    person.introduce(sex="female")
    if knowledge.site:
        assert knowledge.site.about in person.submit(pregnancy="no").page.text
    person.submit("[name=confirm]").finish()
    assert any(record.lay in person.text for record in knowledge.records)
    assert [person.get(path).status for path in ("/check/summary", "/check/answers", "/find")] == [200] * 3


@pytest.mark.parametrize("own", ["kidney", "smallest"], indirect=True)
def test_a_crisis_or_a_collapse_is_heard_whatever_the_site_is_about(own, app_for):
    person = Person(app_for(own[0]))
    assert "Talk to someone now" in person.say("I want to kill myself").text
    assert person.say("My dad has collapsed and is not breathing").page.select(
        ".verdict.level-ambulance, .level-ambulance"
    )


def test_the_api_reads_and_assesses(own, app_for):
    knowledge, words = own
    client = app_for(knowledge).test_client()
    mentions = client.post("/api/v1/parse", json={"text": words}).json["mentions"]
    answers = [{"finding": m["finding"], "answer": m["answer"], "opening": True} for m in mentions]
    result = client.post("/api/v1/assess", json={"age": 60, "sex": "male", "answers": answers}).json
    assert {entry["id"] for entry in result["differential"]} == knowledge.hypotheses.keys()
    assert result["question"]["items"]
    assert client.get("/api/v1/openapi.json").status_code == 200


def test_questions_stop_once_a_cause_passes_95_percent_and_never_ask_an_invasive_test(kidney):
    population, rng = Population(kidney, Noise(0, 0)), np.random.default_rng(0)
    invasive, passed = set(kidney.decisions["tests_and_treatments"].tests), 0
    for record in kidney.records * 3:
        opening, story = population.draw(rng, record.id)
        played = interview(kidney, Case(opening.age, opening.sex, opening.answers, role="nurse"), story)
        for turn in played.turns:
            assert turn.before.differential[0].probability < 0.95 or turn.screen.purpose in ("danger", "check_flag")
            assert invasive.isdisjoint(answer.finding for answer in turn.answers)
        passed += played.assessment.differential[0].probability >= 0.95
    assert passed > 42 / 2


@pytest.mark.parametrize(
    ("present", "best"),
    [
        ("fluid_loss dry_on_examination low_urine_sodium concentrated_urine", "Intravenous fluids"),
        ("anuria weak_stream palpable_bladder large_kidneys", "Surgery for obstruction"),
        ("fever pyuria bacteriuria flank_pain", "Antibiotics"),
        ("prolonged_shock granular_casts kidney_toxin urine_protein", "Supportive care"),
        ("weak_stream", "Pyelogram first"),
    ],
)
def test_the_treatment_follows_the_cause_and_doubt_makes_a_test_pay(kidney, present, best):
    case = Case(70, "male", (Answer("reduced_urine", opening=True), *map(Answer, present.split())), role="nurse")
    aid = kidney.decisions["tests_and_treatments"]
    assert fold(aid, inputs_for(kidney, aid, case)).best.say == best
    assert assess(kidney, case).urgency.level == "emergency"


def test_a_clinician_steps_from_the_complaint_to_the_choice(kidney, app_for):
    present = {"fever", "flank_pain", "pyuria", "bacteriuria", "burning_urine"}
    person = Visitor(app_for(kidney)).get("/library/aids").press("work up a case")
    assert person.press("Continue", {"age": "old", "sex": "female"}).status == 422
    first = person.press("Continue", {"age": "45"}).text

    def answers():
        names = [field["id"] for field in person.page.select("main fieldset")]
        return {f"answer.{name}": "yes" if name in present else "no" for name in names}

    person.press("Continue", list(answers().items())[1:])
    assert (person.status, len(person.page.select(".errors li"))) == (422, 1)
    assert len(person.page.select("[checked]")) == len(answers()) - 1
    assert person.press("Continue", answers()).press("Back").text == first
    while answers():
        assert person.press("Continue", answers()).status == 200
    assert person.page.h1.text == "One cause has passed 95%"
    person.press("Weigh the choice")
    assert next(iter(person.table("#scores"))) == "Antibiotics"
    assert len(person.page.select("#worths > li")) == 3
    assert person.page.select(".level-emergency")


def test_every_library_page_opens(own, app_for):
    knowledge, words = own
    client, seen, queue = visitor(app_for(knowledge)), {"/library"}, ["/library"]
    while queue:
        response = client.get(path := queue.pop())
        assert response.status_code == 200, path
        queue += (found := set(re.findall(r'href="(/library[^"#?]*)', response.text)) - seen)
        seen |= found
    assert seen >= {f"/library/conditions/{name}" for name in knowledge.hypotheses}
    case = client.submit("/library/case", {"complaint": words, "age": "60", "age_unit": "years", "sex": "male"})
    assert case.status_code == 200
    assert ("Weigh a choice" in case.text) == bool(knowledge.decisions)


def test_a_nurse_takes_an_intake_to_its_note(own, app_for):
    knowledge, words = own
    nurse = signed_in(app_for(knowledge))
    address = nurse.submit("/nurse/intakes", {"mode": "visit"}).request.path

    def send(**fields):
        page = BeautifulSoup(nurse.get(address).text, "html.parser")
        hidden = {box["name"]: box.get("value", "") for box in page.select("main [type=hidden]")}
        response = nurse.submit(address, hidden | fields)
        assert response.status_code == 200, fields
        return response.text

    send(complaint=words, age="60", do="save")
    send(do="deny_rest")
    send(do="decide 3", reason="By judgement")
    note = send(do="close", disposition=next(iter(DISPOSITIONS["visit"])))
    assert "is closed" in note
    assert any(record.name in note for record in knowledge.records)
    assert [nurse.get(path).status_code for path in ("/nurse", f"{address}/fhir")] == [200, 200]
