import pytest

from tests.nurse.desk import Desk
from tests.service.helpers import signed_in


@pytest.fixture
def nurse(app):
    return signed_in(app)


@pytest.fixture
def desk(nurse):
    return Desk(nurse)


@pytest.fixture
def other(app, desk):
    """A second nurse, on the same record."""
    return Desk(signed_in(app, name="second"), desk.number)
