import time

import pytest
from click.testing import CliRunner

from tests.learning.clinic import sore_throats, written
from vignettes.load import BUILT_IN
from webapp import polling
from webapp.commands.learn import learn
from webapp.learning import trial


@pytest.fixture
def command(kb, settings, monkeypatch):
    """Runs `signpost learn` on the app's database. It tries the built-in emergencies only, to be quick."""
    monkeypatch.setattr(trial, "SHIPPED_CASES", (BUILT_IN,))
    site = {"SIGNPOST_DATA_DIR": str(settings.data_dir), "SIGNPOST_DATABASE_URL": settings.database_url}
    return lambda *arguments: CliRunner().invoke(learn, arguments, env=site, catch_exceptions=False)


@pytest.fixture
def students(tmp_path):
    return written(tmp_path / "students.jsonl", sore_throats())


@pytest.fixture
def version_after(monkeypatch):
    """The knowledge version that an app reports, once it is no longer the given one."""
    monkeypatch.setattr(polling, "CHECK_EVERY", 0)

    def version(app, old):
        for _ in range(600):
            if (new := app.test_client().get("/healthz").json["knowledge_version"]) != old:
                break
            time.sleep(0.1)
        return new

    return version
