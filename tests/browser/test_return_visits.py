import icalendar
from playwright.sync_api import expect

from tests.browser.phone import COLOURS, OVERFLOW, violations
from tests.browser.return_visits import add_pressure, begin_tracking_in_pregnancy, tour


def test_axe_finds_nothing_on_any_page_state_in_light_or_dark(phone):
    person, found = phone(), {}
    for state in tour(person):
        for scheme, rules in (("dark", COLOURS), ("light", {})):
            person.page.emulate_media(color_scheme=scheme)
            if report := violations(person.page, **rules):
                found[state, scheme] = report
        assert person.page.evaluate(OVERFLOW) <= 0, state
    assert not found, "\n".join(f"{state}: {report}" for state, report in found.items())


def test_every_page_state_works_without_script_at_320_px_and_double_text(phone):
    person = phone(width=320, script=False, text=200)
    assert [state for state in tour(person) if person.page.evaluate(OVERFLOW) > 0] == []


def test_rising_pressure_in_pregnancy_reaches_the_midwife_and_then_the_hospital(phone):
    person = phone()
    page = person.page
    begin_tracking_in_pregnancy(person)
    add_pressure(person, "110", "68", "14 days ago")
    add_pressure(person, "118", "72", "7 days ago")
    expect(page.get_by_text("No reading has set off a warning")).to_be_visible()
    expect(page.locator(".chart-dot")).to_have_count(4)

    # No single figure is past a threshold here. Only the rise is.
    add_pressure(person, "133", "79")
    expect(page.get_by_text("Blood pressure is rising")).to_be_visible()
    person.finish()
    expect(page.locator(".verdict.level-today")).to_contain_text("maternity")
    with page.expect_download() as download:
        page.get_by_role("button", name="remind me").click()
    assert len(icalendar.Calendar.from_ical(download.value.path().read_bytes()).events) == 1

    person.tap("See or add home readings")
    add_pressure(person, "168", "112")
    expect(page.locator(".verdict.level-emergency")).to_be_visible()
