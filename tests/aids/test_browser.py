"""Every state of the aids' pages, on a phone."""

from playwright.sync_api import expect

from tests.browser.phone import OVERFLOW, Phone, violations

# Labels in the tree that run into their row's value, or out of the drawing.
CLASHES = """[...document.querySelectorAll(".tree g")].flatMap(row => {
  const value = row.querySelector(".tree-value").getBBox(), texts = [...row.querySelectorAll("text:not(.tree-value)")];
  const end = text => text.getBBox().x + text.getBBox().width;
  return texts.filter((text, n) => end(text) > value.x + (n ? value.width : 0)).map(text => text.textContent);
})"""


def tour(phone):
    page = phone.page
    page.goto("/library/aids")
    yield "index"
    phone.tap("A gangrenous foot")
    phone.unfold()
    yield "foot"
    page.get_by_label("Medicine curing the foot").fill("99")
    phone.tap("Work it out again")
    yield "faulty"
    page.get_by_label("Medicine curing the foot").last.fill("")
    phone.tap("Work it out again")
    phone.tap("Find your own values")
    yield "gamble"
    while page.locator("#risk").count():
        phone.tap("They feel the same")
    yield "own-values"
    page.goto("/library/aids/sore_throat")
    phone.tap("work up a case")
    yield "patient"
    page.get_by_role("textbox", name="Age").fill("20")
    page.get_by_label("Male", exact=True).check()
    phone.tap("Continue")
    yield "questions"
    phone.tap("weigh the choice now")
    page.get_by_label("Vary one number").focus()
    page.get_by_label("Vary one number").select_option("swab_bother")
    expect(page.locator("#varied .chart-x")).to_contain_text("The bother of a swab")
    yield "throat"


def test_each_page_passes_axe_and_fits_a_phone(site, new_context):
    page = new_context(base_url=site, viewport={"width": 360, "height": 740}).new_page()
    phone = Phone(page, site, script=True, text=100)
    for state in tour(phone):
        assert not violations(page), state
        assert page.evaluate(OVERFLOW) <= 0, state
        assert page.evaluate(CLASHES) == [], state
    page.emulate_media(color_scheme="dark")
    assert not violations(page, runOnly=["color-contrast"])
    assert page.evaluate("document.activeElement.id") == "vary"
    assert phone.faults == []
