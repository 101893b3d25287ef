import pytest

from tests.web.person import Person


@pytest.fixture
def person(app):
    return Person(app)
