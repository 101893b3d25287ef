"""Migrations, the purge, and backups."""

import re
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import insert, inspect, text

from tests.nurse.desk import Desk
from tests.service.helpers import add_account, rows, set_all, signed_in, signpost
from tests.web.person import Person
from webapp.database import connect
from webapp.nurse.demo import populate
from webapp.staff.tables import LogRow, StaffRow
from webapp.storage import Base, InterviewRow

MARK = "xylophone"


def contents(app):
    """Every row that a backup should bring back."""
    tables = (table for table in Base.metadata.sorted_tables if not table.name.endswith("_sessions"))
    return {table.name: sorted(rows(app, *table.c), key=repr) for table in tables if table is not LogRow.__table__}


def holder_of(app, owner):
    person = Person(app)
    with person.client.session_transaction() as session:
        session["owner"] = owner
    return person


@pytest.fixture
def released(tmp_path):
    """The first release's database, with its dates moved so that nothing has expired."""
    dump, now = (Path(__file__).parent / "released-0.1.0.sql").read_text(), datetime.now(UTC)
    dump = re.sub(r"\d{4}-\d\d-\d\d(?=T)", str(now.date()), dump)
    dump = re.sub(r"\d{4}-\d\d-\d\d(?= )", str(now.date() + timedelta(days=2)), dump)
    with closing(sqlite3.connect(tmp_path / "released.sqlite3")) as database:
        database.executescript(dump)
    return tmp_path / "released.sqlite3"


@pytest.mark.parametrize("restored", [False, True])
def test_the_released_database_migrates_and_its_interviews_open(make_app, settings, released, restored):
    if restored:
        assert signpost(settings.database(), "restore", released, "--yes").exit_code == 0
    app = make_app() if restored else make_app(database_url=f"sqlite:///{released}")
    finished = holder_of(app, "finished")
    assert finished.interview.latest()["temperature"] == 38.2
    assert finished.get("/check").finish().page.select(".verdict")
    assert holder_of(app, "halfway").get("/check").finish().status == 200
    assert holder_of(app, "ambulance").get("/check").heading == "Call an ambulance now"


def test_a_migration_that_fails_changes_nothing(settings):
    engine = connect(settings.database())
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE reports (id INTEGER)"))
    assert "already exists" in signpost(settings.database(), "users", "list").output
    assert inspect(engine).get_table_names() == ["reports"]
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused(app, settings):
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "a newer Signpost" in signpost(settings.database(), "users", "list").output


def test_the_purge_empties_every_table_that_expires_and_leaves_no_trace(app, tmp_path):
    def on_disk():
        return any(MARK.encode() in path.read_bytes() for path in tmp_path.iterdir())

    store = app.extensions["store"]
    Person(app).say(f"I have a cough. {MARK}")
    signed_in(app).submit("/report", {"message": MARK})
    before = contents(app)
    store.purge()
    assert contents(app) == before
    assert on_disk() == (store.engine.name == "sqlite")
    expiring = [table for table in Base.metadata.sorted_tables if "expires" in table.c]
    for table in expiring:
        set_all(app, table, expires=datetime.now(UTC))
    store.purge()
    assert [table.name for table in expiring if rows(app, table.c.expires)] == []
    assert not on_disk()
    assert rows(app, StaffRow.name) == [("nurse",)]


def test_a_restore_under_a_running_app_brings_back_every_row(app, settings, tmp_path):
    person, nurse, file = Person(app).begin(), signed_in(app), tmp_path / "backup"
    with app.app_context():
        populate("nurse")
    before = contents(app)
    assert signpost(settings.database(), "backup", file).exit_code == 0
    assert file.stat().st_mode & 0o077 == 0
    person.submit("[action='/erase']")
    add_account(app.extensions["store"], "later")
    assert signpost(settings.database(), "restore", file).exit_code == 1
    assert signpost(settings.database(), "restore", file, "--yes").exit_code == 0
    assert contents(app) == before
    assert nurse.get("/staff/pulse").status_code == 303
    assert nurse.sign_in("nurse").status_code == 303


def test_a_backup_moves_a_site_from_sqlite_to_any_database_and_back(make_app, settings, tmp_path):
    def move(source, target):
        file = tmp_path / f"backup-{len(list(tmp_path.glob('backup-*')))}"
        assert signpost(source, "backup", file).exit_code == signpost(target, "restore", file, "--yes").exit_code == 0
        return make_app(database_url=target)

    first, last = (f"sqlite:///{tmp_path / name}" for name in ("first", "last"))
    original = make_app(database_url=first)
    with original.app_context():
        populate(add_account(original.extensions["store"], "nurse").name)
    moved = move(first, settings.database())
    assert contents(moved) == contents(original) == contents(move(settings.database(), last))
    assert add_account(moved.extensions["store"], "later").id > 1


def test_a_backup_taken_amid_writes_shows_one_moment(app, settings, tmp_path):
    """Each transaction adds a row to two tables, so a consistent copy has as many of one as of the other."""
    stop, begun, later = threading.Event(), threading.Event(), datetime.now(UTC) + timedelta(days=1)

    def write():
        for number in range(10**6):
            last = stop.is_set()
            with app.extensions["store"].engine.begin() as connection:
                connection.execute(insert(InterviewRow).values(key=str(number), version=1, state="", expires=later))
                connection.execute(insert(LogRow).values(at=later, who="ada", action="write"))
            begun.set()
            if last:
                return

    writer = threading.Thread(target=write)
    writer.start()
    assert begun.wait(60)
    result = signpost(settings.database(), "backup", tmp_path / "backup")
    stop.set()
    writer.join()
    assert result.exit_code == 0
    with closing(sqlite3.connect(tmp_path / "backup")) as copy:
        counts = {copy.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("interviews", "access_log")}
    assert len(counts) == 1
    assert 0 < counts.pop() < len(rows(app, LogRow.id))


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"not a database" * 99, lambda whole: whole[:-9000]])
def test_a_bad_backup_is_refused_and_changes_nothing(app, settings, tmp_path, damage):
    Person(app).say("I have a cough")
    file, before = tmp_path / "backup", contents(app)
    signpost(settings.database(), "backup", file)
    file.write_bytes(damage(file.read_bytes()))
    assert "Nothing was restored" in signpost(settings.database(), "restore", file, "--yes").output
    assert "already exists" in signpost(settings.database(), "backup", file).output
    assert contents(app) == before


def test_a_restore_from_a_data_folder_takes_the_commits_still_in_its_log(make_app, settings, tmp_path):
    file = tmp_path / "left-behind"
    old = make_app(database_url=f"sqlite:///{file}")
    add_account(old.extensions["store"], "latest")
    assert b"latest" not in file.read_bytes()
    assert signpost(settings.database(), "restore", file, "--yes").exit_code == 0
    assert "latest" in signpost(settings.database(), "users", "list").output


def test_a_backup_names_a_missing_folder(app, settings, tmp_path):
    assert "There is no folder" in signpost(settings.database(), "backup", tmp_path / "nowhere" / "backup").output


@pytest.mark.sqlite_only
def test_a_page_left_open_over_a_restore_cannot_save_into_another_patients_record(app, settings, tmp_path):
    nurse = signed_in(app)
    signpost(settings.database(), "backup", tmp_path / "backup")
    old = Desk(nurse).send(name="Demo Lost")
    signpost(settings.database(), "restore", tmp_path / "backup", "--yes")
    nurse.sign_in("nurse")
    new = Desk(nurse).send(name="Demo New")
    assert new.number == old.number
    old.hidden["csrf_token"] = new.hidden["csrf_token"]
    assert "backup was restored" in old.send(heard=False, allergies="Latex").refusal
    assert "Demo New" not in nurse.post(f"{old.path}/refresh", data=old.hidden).text
    assert not new.picture.intake.text("allergies")


def test_a_restore_says_when_it_leaves_advice_suspended(app, settings, tmp_path):
    def run(*arguments):
        return signpost(settings.database(), *arguments).output

    run("backup", tmp_path / "backup")
    assert "suspended" not in run("restore", tmp_path / "backup", "--yes")
    run("advice", "suspend")
    assert "Advice is suspended" in run("restore", tmp_path / "backup", "--yes")
