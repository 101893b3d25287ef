import pytest

from engine.kb import load
from tests.aids.visitor import EXAMPLE
from webapp import app as web


@pytest.fixture(scope="session")
def kidney():
    return load(EXAMPLE)


@pytest.fixture
def app_for(make_app, monkeypatch):
    """Starts an app on another knowledge base."""

    def start(knowledge):
        monkeypatch.setattr(web, "load", lambda: knowledge)
        return make_app()

    return start
