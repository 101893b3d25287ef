"""What a patient does while a reply is on its way."""

import re

from playwright.sync_api import expect

from tests.browser.phone import Held, stop_the_clock

COUNT_REPLIES = (
    "document.addEventListener('htmx:finally:request', () => document.documentElement.dataset.replies += '.')"
)


def watched(page):
    """Gives a function that waits until so many replies have been dealt with."""
    page.evaluate(f"document.documentElement.dataset.replies = ''; {COUNT_REPLIES}")
    return lambda count: expect(page.locator("html")).to_have_attribute("data-replies", "." * count)


def at_the_story(person):
    person.say("I have a cough and a headache and a sore throat")
    person.introduce()
    return person.page


def test_a_late_reply_does_not_replace_the_emergency_page(phone):
    person = phone()
    page = at_the_story(person)
    held, replies = Held(page, "**/check/story"), watched(page)
    page.get_by_role("button", name="Continue").click()
    held.wait()
    person.tap("Signs of an emergency")
    held.release()
    replies(2)
    assert "/emergency" in page.url
    expect(page.locator("h1")).to_contain_text("emergency")


def test_presses_are_all_sent_in_order_and_a_double_tap_once(phone):
    page = at_the_story(phone())
    held, sent = Held(page, "**/check/story"), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data.split("&")[-1]))
    page.locator("[name=no][value=cough]").dblclick()
    held.wait()
    page.locator("[name=remove][value=headache]").click()
    page.get_by_role("button", name="Continue").click()
    assert sent == ["no=cough"]
    held.release()
    expect(page).to_have_url(re.compile("/check/question/1"))
    assert sent == ["no=cough", "remove=headache", "confirm=yes"]


def test_an_answer_cannot_seem_to_change_once_sent_but_can_if_the_sending_fails(phone):
    person = phone()
    page = person.page
    person.begin()
    while not page.locator("[name=none]").count():
        person.deny()
    held, tick = Held(page, page.url), page.locator("[name=yes]").first
    page.locator("[name=none]").check()
    page.get_by_role("button", name="Continue").click()
    held.wait()
    tick.click(force=True)
    assert not tick.is_checked()
    held.route.abort("internetdisconnected")
    expect(page.locator("#offline")).to_be_focused()
    tick.check()


def test_new_matches_keep_the_focus_and_wait_for_a_press_to_end(phone):
    page = phone().page
    page.goto("/")
    box, match = page.get_by_label("Search for a symptom"), page.locator("#matches [value=headache]")
    box.fill("headach")
    expect(match).to_be_visible()
    held, replies = Held(page, "**/find"), watched(page)
    box.fill("headache")
    held.wait()
    match.focus()
    held.release()
    replies(1)
    assert match.evaluate("button => button === document.activeElement")

    stop_the_clock(page)
    held = Held(page, "**/find")
    box.fill("cough")
    page.clock.run_for(1000)
    held.wait()
    match.hover()
    page.mouse.down()
    with page.expect_response("**/find"):
        held.release()
    page.mouse.up()
    page.clock.resume()
    expect(page).to_have_url(re.compile("/check/about"))
