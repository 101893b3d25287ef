"""A nurse at a keyboard, in a browser."""

from playwright.sync_api import expect

from tests.browser.phone import loaded
from tests.service.helpers import PASSWORD


def sign_in(page, name):
    page.goto("/staff/sign-in")
    page.locator("[name=name]").focus()
    keys(page, name, "<Tab>", PASSWORD, "<Enter>")
    page.locator("#board").wait_for()
    loaded(page)


def keys(page, *presses):
    for each in presses:
        page.keyboard.press(each[1:-1]) if each.startswith("<") else page.keyboard.type(each)


def arrive(page, selector):
    expect(page.locator(selector)).to_be_focused()
    loaded(page)


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")
