import pytest

from tests.browser.phone import COLOURS, OVERFLOW, violations


@pytest.mark.parametrize(("scheme", "rules"), [("light", {}), ("dark", COLOURS)], ids=["light", "dark"])
def test_axe_finds_nothing_on_any_page_state(phone, scheme, rules):
    person, found = phone(scheme=scheme), {}
    for state in person.tour():
        if report := violations(person.page, **rules):
            found[state] = report
        assert person.page.evaluate(OVERFLOW) <= 0, state
    assert not found, "\n".join(f"{state}: {report}" for state, report in found.items())


def test_every_page_state_works_without_script_at_320_px_and_double_text(phone):
    person = phone(width=320, script=False, text=200)
    assert [state for state in person.tour() if person.page.evaluate(OVERFLOW) > 0] == []
    assert person.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
