import pytest

from tests.nurse.desk import Desk
from tests.nurse.keyboard import sign_in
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


@pytest.fixture
def station(site, new_context):
    faults = []

    def sit_down(name="nurse", scheme="light"):
        page = new_context(base_url=site, viewport={"width": 1366, "height": 800}, color_scheme=scheme).new_page()
        # The page gives up on a reply after a while, and a test that holds one must not race against that.
        page.add_init_script("AbortSignal.timeout = () => new AbortController().signal")
        page.on("pageerror", lambda error: faults.append(error))
        sign_in(page, name)
        return page

    yield sit_down
    assert faults == []
