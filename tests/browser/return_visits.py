"""A tour of the pages for someone who comes back: readings, check-ins and an account."""

import secrets
from datetime import date

from playwright.sync_api import expect

PASSWORD = "three random words"


def add_pressure(person, top, bottom, when="Just now"):
    page = person.page
    page.get_by_role("textbox", name="top number").fill(top)
    page.get_by_role("textbox", name="bottom number").fill(bottom)
    page.get_by_label("When it was measured").select_option(label=when)
    person.tap("Save the reading")


def begin_tracking_in_pregnancy(person):
    person.page.goto("/")
    person.tap("I only have a home reading")
    person.introduce("Female")
    person.page.get_by_label("Yes", exact=True).check()
    person.tap("Continue")


def tour(person):
    """Yields the name of each page state as it is reached."""
    yield from _readings(person)
    yield from _check_in(person)
    yield from _new_account(person)
    yield from _in_account(person)


def _readings(person):
    begin_tracking_in_pregnancy(person)
    add_pressure(person, "70", "110")
    yield "readings-error"
    add_pressure(person, "108", "68", "7 days ago")
    add_pressure(person, "116", "72")
    yield "readings"


def _check_in(person):
    page = person.page
    person.say("I have had a runny nose and sneezing for 2 days. I have asthma")
    person.introduce()
    person.tap("Continue")
    person.finish()
    person.tap("Check in now")
    yield "check-in"
    person.tap("Start the check-in")
    yield "check-in-question"
    page.locator("[value=better]").check()
    page.locator("[value=nothing]").check()
    person.tap("Continue")
    person.finish()
    yield "check-in-result"
    person.tap("See how it has gone")
    yield "timeline"


def _new_account(person):
    page = person.page
    page.goto("/check/result")
    person.tap("Save to an account")
    person.tap("Create my account")
    yield "create-error"
    page.get_by_label("Username").fill(f"robin-{secrets.token_hex(3)}")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password, again").fill(PASSWORD)
    person.tap("Create my account")
    yield "recovery-code"
    person.tap("I have kept my code")
    page.get_by_label("Me", exact=True).check()
    page.get_by_label("Male", exact=True).check()
    for label, text in {"Name": "Robin", "Day": "1", "Month": "1", "Year": str(date.today().year - 34)}.items():
        page.get_by_label(label, exact=True).fill(text)
    yield "new-person"
    person.tap("Save")
    yield "save"
    person.tap("Save this check")
    expect(page.get_by_text("This check is saved in your account")).to_be_visible()


def _in_account(person):
    page = person.page
    person.say("I have a headache")
    yield "choose-person"
    person.tap("Robin")
    person.tap("Continue")
    yield "confirm-background"
    person.tap("This is right")
    page.goto("/account/")
    yield "account"
    person.tap("Robin")
    yield "person"
    person.tap("Add or remove")
    yield "background"
    person.tap("Back")
    person.tap("1 check-in")
    person.unfold()
    yield "past-check"
    person.tap("Delete this check")
    yield "confirm-deletion"
    for name in ("password", "delete"):
        page.goto(f"/account/{name}")
        yield name
    page.get_by_label("Your password").fill(PASSWORD)
    person.tap("Delete everything")
    person.tap("Sign in")
    yield "sign-in"
    person.tap("I forgot my password")
    yield "recover"
