from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from tests.web.person import Person
from webapp.storage import InterviewRow

MARK = "xylophone"


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("signpost.sqlite3*"))


def test_an_interview_belongs_to_its_browser(app, person):
    person.begin().finish()
    for path in ("/check", "/check/result", "/check/summary", "/check/answers", "/check/question/1"):
        assert Person(app).get(path).path == "/"


def test_the_cookie_holds_no_answer(person):
    person.begin()
    with person.client.session_transaction() as session:
        assert set(session) <= {"owner", "csrf_token", "_permanent"}
    cookie = person.client.get_cookie("session")
    assert (cookie.http_only, cookie.same_site, cookie.expires) == (True, "Lax", None)


@pytest.mark.sqlite_only
def test_erasing_leaves_nothing_on_disk(person, tmp_path):
    start = person.get("/").filled(words=f"I have a cough. {MARK}")
    person.post(*start).post(*start).introduce()
    assert MARK.encode() in stored_bytes(tmp_path)
    assert person.submit("[action='/erase']").heading == "Your answers have been erased"
    assert MARK.encode() not in stored_bytes(tmp_path)
    assert person.get("/check").path == "/"


@pytest.mark.sqlite_only
def test_an_expired_interview_is_unreachable_and_then_purged(app, person, tmp_path):
    store, other = app.extensions["store"], Person(app)
    person.say(f"I have a cough. {MARK}")
    with store.engine.begin() as connection:
        connection.execute(update(InterviewRow).values(expires=datetime.now(UTC) - timedelta(seconds=1)))
    other.begin()
    assert person.get("/check").path == "/"
    store.purge()
    assert MARK.encode() not in stored_bytes(tmp_path)
    assert other.get("/check").items


def test_a_finished_interview_is_offered_only_if_kept(app, person):
    def offered():
        return bool(person.get("/").page.select("a[href='/check']"))

    def days_left():
        with app.extensions["store"].engine.connect() as connection:
            return (connection.scalar(select(InterviewRow.expires)).replace(tzinfo=UTC) - datetime.now(UTC)).days

    person.begin()
    assert offered()
    person.get("/check").finish()
    assert (offered(), days_left()) == (False, 0)
    person.get("/check/result").submit("[name=keep]")
    assert (offered(), days_left()) == (True, 28)
    assert "throat" not in person.text
    assert person.client.get_cookie("session").expires
    person.get("/check").submit("[name=keep]")
    assert (offered(), days_left()) == (False, 0)


def test_a_fault_gives_emergency_numbers_and_logs_no_answer(person, monkeypatch, caplog):
    def fail(_kb, interview):
        raise KeyError(interview.story[0].finding)

    person.begin("I have a cough")
    monkeypatch.setattr("webapp.patient.visit.assessed", fail)
    assert person.get("/check").status == 500
    assert person.page.select("a[href='tel:999']")
    assert "KeyError" in caplog.text
    assert "cough" not in caplog.text
    assert person.submit("[action='/erase']").interview is None


@pytest.mark.parametrize("over", [0, 1])
def test_only_one_of_two_racing_saves_wins(app, over):
    store, later = app.extensions["store"], datetime.now(UTC) + timedelta(hours=1)
    if over:
        store.save("owner", "earlier", later, over=0)
    assert [store.save("owner", state, later, over=over) for state in ("first", "second")] == [True, False]
    assert store.load("owner").state == "first"
