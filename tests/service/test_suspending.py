"""Suspending advice with a command, under servers that keep running."""

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from tests.service.helpers import rows, says_what_to_do, signed_in, signpost, visitor
from tests.web.person import Person
from webapp import polling
from webapp.staff.tables import LogRow

COUGH = {"answers": [{"finding": "cough", "answer": "yes", "opening": True}]}


@pytest.fixture
def advice(settings, monkeypatch):
    """Runs `signpost advice`. Each request then checks the database, and waits for the reply."""
    monkeypatch.setattr(polling, "CHECK_EVERY", 0)
    monkeypatch.setattr(polling, "_PATIENCE", 60)

    def run(action):
        result = signpost(settings.database(), "advice", action)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def statuses(app):
    return {visitor(app).get("/").status_code, visitor(app).post("/api/v1/assess", json=COUGH).status_code}


def test_a_command_suspends_and_resumes_every_running_server(make_app, advice):
    first, second = make_app(), make_app()
    person, admin = Person(first).begin(), signed_in(second, "admin")
    assert "is not suspended" in advice("status")
    advice("suspend")
    assert "is suspended" in advice("status")
    assert statuses(first) == statuses(second) == statuses(make_app()) == {503}
    assert says_what_to_do(person.get("/check").page)
    assert "Advice is suspended" in admin.get("/admin/log").text
    advice("resume")
    assert statuses(first) == statuses(second) == {200}
    assert "Advice is suspended" not in admin.get("/admin/log").text
    assert person.get("/check").finish().status == 200
    assert [action for _, action in rows(first, LogRow.id, LogRow.action) if "advice" in action] == [
        "suspend advice",
        "resume advice",
    ]


def test_the_command_cannot_lift_the_setting(make_app, advice):
    paused = make_app(suspended=True)
    assert "SIGNPOST_SUSPENDED" in advice("resume")
    assert statuses(paused) == {503}


def test_an_outage_does_not_lift_a_suspension(app, advice):
    def fail(*_):
        raise OperationalError("", None, OSError())

    advice("suspend")
    assert statuses(app) == {503}
    event.listen(app.extensions["store"].engine, "before_cursor_execute", fail)
    assert "paused its advice" in visitor(app).post("/api/v1/assess", json=COUGH).json["message"]


def test_a_restore_does_not_lift_a_suspension(app, settings, advice, tmp_path):
    signpost(settings.database(), "backup", tmp_path / "backup")
    advice("suspend")
    assert "Advice is suspended" in signpost(settings.database(), "restore", tmp_path / "backup", "--yes").output
    assert statuses(app) == {503}


def test_a_request_between_checks_does_not_ask_the_database(app, monkeypatch):
    monkeypatch.setattr(polling, "CHECK_EVERY", 3600)
    statements = []
    event.listen(app.extensions["store"].engine, "before_cursor_execute", lambda *given: statements.append(given))
    assert (visitor(app).post("/api/v1/assess", json=COUGH).status_code, statements) == (200, [])


@pytest.mark.parametrize("action", ["suspend", "resume", "status"])
def test_the_command_refuses_a_database_that_no_server_has_used(settings, action):
    for _ in range(2):
        result = signpost(settings.database(), "advice", action)
        assert result.exit_code == 1
        assert "no server has used" in result.output
