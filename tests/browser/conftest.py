import pytest

from tests.browser.phone import Phone


@pytest.fixture
def phone(site, new_context):
    phones = []

    def open_phone(width=360, scheme="light", script=True, text=100):
        context = new_context(
            base_url=site, viewport={"width": width, "height": 740}, color_scheme=scheme, java_script_enabled=script
        )
        phones.append(Phone(context.new_page(), site, script, text))
        return phones[-1]

    yield open_phone
    assert [fault for opened in phones for fault in opened.faults] == []
