"""The library in Chromium: each kind of page through axe, and the parts that need a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import OVERFLOW, Held, Phone, stop_the_clock, violations

PAGES = {
    "front": "",
    "system": "/systems/breast",
    "coverage": "/coverage",
    "condition": "/conditions/heart_attack",
    "warning": "/conditions/autoimmune_brain_disease",
    "finding": "/findings/raised_troponin",
    "number": "/findings/temperature?condition=influenza",
    "compare": "/compare?c=heart_attack&c=pulmonary_embolism&c=pericarditis",
    "type": "/case",
}


@pytest.fixture
def open_phone(site, new_context):
    phones = []

    def open_phone(width=360, scheme="light", script=True):
        size = {"width": width, "height": 740}
        context = new_context(base_url=site, viewport=size, color_scheme=scheme, java_script_enabled=script)
        phones.append(Phone(context.new_page(), site, script, 100))
        return phones[-1]

    yield open_phone
    assert [fault for phone in phones for fault in phone.faults] == []


def sound(page):
    assert page.evaluate(OVERFLOW) <= 0, page.url
    assert not violations(page)


def type_case(phone):
    phone.page.goto("/library/case")
    phone.page.get_by_label("What they came with").fill("sore throat and fever for two days, age 20")
    phone.page.get_by_label("Other findings").fill("no cough, swollen glands, temperature 38.6")
    phone.tap("Show the reasoning")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_a_phone_and_passes_axe(open_phone, name):
    page = open_phone().page
    page.goto(f"/library{PAGES[name]}")
    sound(page)


def test_a_what_if_passes_axe_in_the_dark(open_phone):
    phone = open_phone(scheme="dark")
    type_case(phone)
    phone.tap("Try it")
    phone.unfold()
    sound(phone.page)


def test_the_threshold_moves_by_keyboard_and_keeps_its_focus(open_phone):
    page = open_phone().page
    page.goto(f"/library{PAGES['number']}")
    page.locator("#threshold").focus()
    page.locator("#threshold").fill("38")
    expect(page.get_by_text("positive at 38 °C or more")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("positive at 38.1 °C or more")).to_be_visible()
    expect(page.locator("#threshold")).to_be_focused()


def test_what_is_set_while_a_reply_is_on_its_way_is_kept(open_phone):
    page = open_phone().page
    page.goto(f"/library{PAGES['number']}")
    held = Held(page, "**/findings/temperature*")
    page.locator("#threshold").fill("38")
    held.wait()
    page.locator("#age").fill("4")
    held.release()
    expect(page.get_by_text("positive at 38 °C or more")).to_be_visible()
    page.keyboard.type("0")
    expect(page.locator("#age")).to_have_value("40")


def test_a_reply_does_not_put_back_a_number_that_has_since_been_corrected(open_phone):
    page = open_phone().page
    page.goto(f"/library{PAGES['number']}")
    stop_the_clock(page)
    held = Held(page, "**/findings/temperature*")
    page.locator("#age").fill("4")
    page.keyboard.press("Tab")
    page.clock.run_for(1000)
    held.wait()
    # The correction is still waiting out its delay when the reply comes.
    page.locator("#age").fill("40")
    page.keyboard.press("Tab")
    held.release()
    expect(page.locator(".htmx-request")).to_have_count(0)
    expect(page.locator("#age")).to_have_value("40")
    page.clock.resume()
    expect(page.locator("#age")).to_have_attribute("value", "40")


def test_a_form_answers_from_the_moment_it_is_drawn(open_phone):
    phone = open_phone()
    page = phone.page
    type_case(phone)
    page.evaluate("""() => new MutationObserver((_, observer) => {
        observer.disconnect();
        const select = document.getElementById("focus");
        select.value = "common_cold";
        select.dispatchEvent(new Event("change", { bubbles: true }));
    }).observe(document.body, { childList: true })""")
    phone.tap("See what follows")
    expect(page.locator("#trace figcaption").first).to_contain_text("Common cold")


def test_a_new_waterfall_leaves_its_list_and_what_was_unfolded_alone(open_phone):
    phone = open_phone()
    page = phone.page
    type_case(phone)
    held, choice = Held(page, page.url), page.locator("#focus").element_handle()
    choice.select_option("influenza")
    held.wait()
    page.get_by_text("The arithmetic in full").click()
    held.release()
    expect(page.locator("#trace figcaption").first).to_contain_text("Influenza")
    assert (page.locator("#arithmetic").is_visible(), choice.evaluate("list => list.isConnected")) == (True, True)


def test_a_complaint_that_the_next_condition_lacks_is_not_swapped_for_another(open_phone):
    page = open_phone().page
    page.goto(f"/library{PAGES['number']}")
    page.locator("#complaint").select_option("cough")
    page.locator("#condition").select_option("cystitis")
    expect(page.locator(".standfirst[role=status]")).to_contain_text("Acute cystitis")
    expect(page.locator("#complaint")).to_have_value("")


def test_a_search_shows_matches_as_it_is_typed(open_phone):
    page = open_phone().page
    page.goto("/library")
    page.get_by_label("Search for").press_sequentially("heart att")
    expect(page.locator("#matches a[href$='/heart_attack']")).to_be_visible()
    assert page.url.endswith("/library")


@pytest.mark.parametrize("script", [True, False])
def test_a_reader_goes_from_a_case_to_a_condition_and_back_leaving_no_name(open_phone, script):
    phone = open_phone(script=script)
    page = phone.page
    type_case(phone)
    page.get_by_label("Follow this condition").select_option("influenza")
    if not script:
        phone.tap(page.locator("#follow"))
    expect(page.locator("#trace figcaption").first).to_contain_text("Influenza")
    phone.tap(page.locator("#differential button").first)
    phone.tap(page.locator(".stacked button").first)
    expect(page.locator("#calculator")).to_be_visible()
    phone.tap("Back to the case")
    expect(page.locator("#differential")).to_be_visible()
    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"][1:]
    assert {entry["url"].rpartition("/")[2].removesuffix("#trace") for entry in history} == {"case", "open"}
    assert {entry["title"].split(" \u2013 ")[0] for entry in history} <= {"A case", "The reasoning", "Library"}
