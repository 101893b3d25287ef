import pytest

from tests.web.person import Person
from webapp.app import create_app
from webapp.config import Settings


@pytest.fixture
def app(kb, tmp_path):
    app = create_app(Settings(tmp_path))
    yield app
    app.extensions["store"].engine.dispose()


@pytest.fixture
def person(app):
    return Person(app)
