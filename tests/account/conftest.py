import pytest

from tests.account.holder import Holder


@pytest.fixture
def person(app):
    """Not signed in."""
    return Holder(app)


@pytest.fixture
def holder(app):
    """Signed in, with one profile, a man of 40 called Robin."""
    return Holder(app).register().add_person()
