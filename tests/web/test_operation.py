import os
import socket
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.web.person import Person
from webapp.storage import Base


def serve(tmp_path, *options, **settings):
    command = [sys.executable, "-m", "webapp", "serve", *options]
    environment = os.environ | {"SIGNPOST_DATA_DIR": str(tmp_path)} | settings
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_an_interview_survives_a_restart(person, make_app, tmp_path):
    items = person.begin().items
    restarted = Person(make_app())
    restarted.client.set_cookie("session", person.client.get_cookie("session").value)
    assert restarted.get("/check").items == items
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


def test_the_migrations_match_the_tables(app):
    with app.extensions["store"].engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_with_no_region_numbers_are_labelled_by_country(person):
    assert "911 United States, Canada" in person.get("/emergency").text


def test_a_region_shows_only_its_numbers(make_app):
    page = Person(make_app(region="uk")).get("/emergency").page
    assert {link["href"] for link in page.select("[href^=tel]")} == {"tel:999", "tel:111", "tel:116123"}


def test_a_missing_page_still_gives_emergency_numbers(person):
    assert person.get("/nowhere").status == 404
    assert person.page.select("a[href='tel:112']")


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("SIGNPOST_REGION", "atlantis", "SIGNPOST_REGION must be one of"),
        ("SIGNPOST_DATABASE_URL", "not a url", "cannot start"),
        ("SIGNPOST_KB_DIR", None, "knowledge base cannot be used"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, setting, value, message):
    result = serve(tmp_path, "--port", "0", **{setting: value or str(tmp_path)})
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Cannot listen on 127.0.0.1:{port}" in serve(tmp_path, "--port", str(port)).stderr
