import re

from playwright.sync_api import expect


def test_focus_follows_each_swap(phone):
    person = phone(width=320)
    page = person.page
    person.say("I have a cough and a headache")
    expect(page.locator("h1")).to_be_focused()
    person.tap("Continue")
    expect(page.locator(".errors")).to_be_focused()
    person.introduce()
    person.tap(page.locator("[name=no][value=cough]"))
    expect(page.locator("[name=yes][value=cough]")).to_be_focused()


def test_none_of_these_excludes_the_ticks(phone):
    person = phone()
    person.begin()
    tick, doubt, none = (person.page.locator(f"[name={name}]").first for name in ("yes", "unsure", "none"))
    while not none.count():
        person.deny()
    for first, second in [(tick, none), (none, tick), (tick, doubt)]:
        first.check()
        second.check()
        expect(first).not_to_be_checked()


def test_reload_and_the_browsers_back_button_lose_nothing(phone):
    person = phone()
    page = person.page
    person.begin()
    person.deny()
    second = page.locator("main form").inner_text()
    page.reload()
    assert page.locator("main form").inner_text() == second
    page.go_back()
    expect(page.get_by_text("Question 1")).to_be_visible()
    expect(page.locator(":checked").first).to_be_attached()


def test_a_dropped_connection_says_so_and_keeps_the_words(phone):
    person = phone()
    page = person.page
    page.goto("/")
    page.get_by_label("What is wrong?").fill("I have a cough")
    page.context.set_offline(True)
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("That did not get through")).to_be_visible()
    page.context.set_offline(False)
    person.tap("Continue")
    expect(page).to_have_url(re.compile("/check/about"))


def test_the_summary_prints_on_one_page_and_erasing_leaves_no_trace(phone):
    person = phone()
    page = person.page
    person.begin()
    person.finish()
    person.tap("Summary to print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1
    person.tap("Leave and erase")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    page.go_back()
    expect(page.get_by_text("There is no check open")).to_be_visible()
