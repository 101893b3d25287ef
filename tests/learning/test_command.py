"""`signpost learn`, and the apps that follow it."""

import json

import pytest
from click.testing import CliRunner
from sqlalchemy import insert, select, update
from sqlalchemy.exc import OperationalError

from engine.case import Answer, Case
from engine.learning.apply import applied
from engine.learning.overlay import Overlay
from engine.learning.scores import split
from engine.reader import index, read
from tests.learning.clinic import closed_row, sore_throats, written
from vignettes.vignette import Vignette
from webapp.commands.audit import audit
from webapp.learning.examples import from_cases, from_intakes
from webapp.learning.overlays import OverlayRow, Overlays
from webapp.nurse.intake import Entry, Stamp
from webapp.nurse.tables import IntakeRow
from webapp.staff.tables import LogRow


def gathered(kb, cases):
    return from_cases(kb, map(Vignette.of, cases))


def test_running_apps_follow_learning_and_rolling_back(kb, make_app, command, students, version_after):
    running = make_app()
    result = json.loads(command(students, "--json").stdout)
    assert (result["active"], result["refusals"]) == (True, [])
    assert result["after"]["log_loss"] < result["before"]["log_loss"]
    assert result["after"]["shipped_emergencies"]["count"] == 15
    learned = version_after(running, kb.version)
    assert learned == result["knowledge_version"] == make_app().test_client().get("/healthz").json["knowledge_version"]
    case = {"age": 20, "sex": "male", "answers": [{"finding": "sore_throat", "answer": "yes", "opening": True}]}

    def chance():
        differential = running.test_client().post("/api/v1/assess", json=case).json["differential"]
        return sum(entry["probability"] for entry in differential if entry["id"] == "infectious_mononucleosis")

    with_overlay = chance()
    assert "nothing new" in command(students).stderr
    assert "The shipped values are in use" in command("--roll-back").stdout
    assert version_after(running, learned) == kb.version
    assert chance() < with_overlay
    with running.extensions["store"].engine.connect() as connection:
        actions = connection.scalars(select(LogRow.action).order_by(LogRow.id)).all()
    assert actions == ["learn overlay", "activate overlay", "roll back overlay"]


def test_an_overlay_can_be_reviewed_and_audited_before_it_is_activated(command, students, tmp_path):
    assert "signpost learn --activate 1" in command(students, "--no-activate").stdout
    assert "Not in use" in command("--list").stdout
    text = command("--show", "1").stdout
    assert Overlay.parse(text).conditions["infectious_mononucleosis"].findings["cough"].name == "Cough"
    assert "student" not in text
    (tmp_path / "overlay.yaml").write_text(text, encoding="utf-8")
    options = [written(tmp_path / "few.jsonl", sore_throats(20)), "--json", "--all-at-once"]
    before, after = (
        json.loads(CliRunner().invoke(audit, [*options, *more]).stdout)
        for more in ([], ["--overlay", str(tmp_path / "overlay.yaml")])
    )
    assert after["summary"]["top1"] > before["summary"]["top1"]
    assert CliRunner().invoke(audit, ["--overlay", students]).exit_code == 2
    assert command("--activate", "1").stdout == "Overlay 1 is in use.\n"


def test_a_refused_overlay_can_never_be_activated(kb, command, tmp_path):
    cases = list(sore_throats())
    for case, example in zip(cases, gathered(kb, cases).examples, strict=True):
        case["diagnosis"] = "Viral pharyngitis" if split([example])[1] else "Glandular fever"
    result = command(written(tmp_path / "misleading.jsonl", cases))
    assert result.exit_code == 1
    assert "Refused. Its log loss is no lower" in result.stdout
    assert command("--activate", "1").exit_code == 1
    assert [entry["active"] for entry in json.loads(command("--list", "--json").stdout)] == [False]


def test_it_learns_from_closed_intakes(kb, app, command):
    examples = gathered(kb, sore_throats()).examples
    rows = [closed_row(example.case, confirmed=example.condition) for example in examples]
    case = examples[0].case
    rows += [closed_row(case), closed_row(case, confirmed="gone"), closed_row(case, "error", confirmed="common_cold")]
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(insert(IntakeRow), [*rows, closed_row(closed=None)])
    result = json.loads(command("--json").stdout)
    assert (result["active"], result["learned_from"] + result["held_out"]) == (True, 150)
    assert result["left_out"] == {"no confirmed diagnosis in the knowledge base": 2, "opened in error": 1}


def test_too_few_cases_are_refused_however_often_they_are_copied(command, tmp_path):
    for cases in (sore_throats(40), [*sore_throats(12)] * 50):
        result = command(written(tmp_path / "few.jsonl", cases))
        assert (result.exit_code, "Too few confirmed cases" in result.stderr) == (1, True)
    assert "Too few" in command().stderr
    assert command("--list", "--json").stdout == "[]\n"


def test_unusable_cases_are_counted_and_prose_says_only_what_it_says(kb):
    cases = [
        {"complaint": "I have a sore throat", "text": "No cough.", "diagnosis": "Glandular fever", "icd10": "B, J02"},
        {"complaint": "I have a sore throat", "text": "No cough.", "diagnosis": "Glandular fever", "icd10": "B2, J02"},
        {"complaint": "cough"},
        {"complaint": "cough", "diagnosis": "Dragon pox"},
        {"complaint": "hello there", "diagnosis": "Glandular fever"},
    ]
    found = gathered(kb, cases)
    [example] = found.examples
    assert (example.condition, example.asked) == ("infectious_mononucleosis", frozenset())
    assert {answer.finding: answer.value for answer in example.case.answers} == {"sore_throat": "yes", "cough": "no"}
    assert list(found.left_out) == [
        "bad row",
        "no diagnosis",
        "diagnosis not in the knowledge base",
        "no symptom understood",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--show", "9" * 30], "There is no overlay"),
        (["--list", "--roll-back"], "one thing at a time"),
        (["--roll-back"], "nothing to roll back"),
        ([__file__], "must end in one of"),
    ],
)
def test_a_mistake_is_named(command, arguments, message):
    result = command(*arguments)
    assert result.exit_code
    assert message in result.stderr


def test_overlays_stack_and_a_stale_change_does_nothing(app, command, students):
    command(students, "--no-activate")
    overlays = Overlays(app.extensions["store"])
    second = overlays.add(overlays.overlay(1), overlays.all()[1].trial, "a copy")
    assert overlays.activate(1, over=None)
    assert not overlays.activate(second, over=None)
    assert overlays.activate(second, over=1)
    assert [stored.state for stored in overlays.all().values()] == ["In use", "Replaced"]
    assert [overlays.roll_back(number) for number in (1, second, second)] == [False, True, False]
    assert overlays.active() == 1


def test_an_outage_or_a_damaged_overlay_does_not_stop_the_site(kb, make_app, command, students, monkeypatch):
    command(students)
    running = make_app()
    live = running.extensions["live_knowledge"]
    with running.extensions["store"].engine.begin() as connection:
        connection.execute(update(OverlayRow).values(text="conditions: ["))
    assert make_app().extensions["live_knowledge"].current() is kb

    def down(_):
        raise OperationalError("", None, OSError())

    monkeypatch.setattr(Overlays, "active", down)
    live.check()
    assert live.current().version.startswith(f"{kb.version}+")


def test_an_overlay_does_not_rebuild_the_readers_index(kb, monkeypatch):
    shipped = read(kb, "a bad cough").answers(opening=True)
    monkeypatch.setattr(index.Index, "__init__", lambda *_: pytest.fail("The index was built again."))
    learned = applied(kb, Overlay(knowledge=kb.version, cases=0, conditions={}))
    assert read(learned, "a bad cough").answers(opening=True) == shipped


def test_only_a_patients_answers_to_questions_count_as_asked(kb, app):
    sources = {"sore_throat": "patient", "cough": "patient", "fever": "nurse"}
    entries = tuple(Entry(n, "yes", n, "", source, Stamp(""), n == "sore_throat") for n, source in sources.items())
    row = closed_row(Case(answers=tuple(map(Answer, sources))), entries=entries, confirmed="common_cold")
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(insert(IntakeRow), [row])
    assert [example.asked for example in from_intakes(kb, app.extensions["store"].engine).examples] == [{"cough"}]
