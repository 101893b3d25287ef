import re

from playwright.sync_api import expect

from tests.browser.phone import Held, Phone, until, violations
from tests.nurse.keyboard import arrive, keys, saved, sign_in


def test_from_phone_to_queue_to_note_with_no_mouse(site, new_context, station):
    phone = Phone(new_context(base_url=site, viewport={"width": 360, "height": 740}).new_page(), site, True, 100)
    phone.say("I am a 58 year old man with crushing chest pain going down my left arm")
    phone.tap("Get a code to share")
    assert not violations(phone.page)
    code = phone.page.locator("#code").inner_text()

    page = station()
    # As a scanner types it, with no box chosen first.
    keys(page, *(f"<Shift+{sign}>" if sign.isalpha() else sign for sign in code), "<Enter>")
    arrive(page, "#name")
    assert not violations(page)
    keys(page, "Demo Keyboard", "<Enter>")
    arrive(page, "#complaint")
    expect(page.locator("#found")).to_contain_text("Chest pain")
    keys(page, "diaphoretic, denies SOB", "<Alt+s>", "nausea", "<Shift+Enter>")
    expect(page.locator(".coded-no")).to_contain_text(re.compile("Dyspnoea.*Nausea", re.DOTALL))
    keys(
        page, "<Alt+v>", "172", "<Tab>", "150/90", "<Tab>", "22", "<Tab>", "95", "<Tab>", "a", "<Tab>", "98.6", "<Tab>"
    )
    keys(page, "a", "<Tab>")
    expect(page.locator("#scores")).to_contain_text("NEWS2 6.")
    keys(page, *["<Tab>"] * 8, "<Enter>")
    expect(page.locator(".struck")).to_contain_text("172")
    keys(page, "<Alt+v>", "112", "<Enter>", "<Alt+a>", "Penicillin")
    expect(page.locator("#scores")).to_contain_text("NEWS2 5.")
    saved(page)
    keys(page, "<Alt+t>", "4")
    arrive(page, "#reason")
    assert not violations(page)
    keys(page, "<Alt+t>", "1")
    saved(page)
    if page.locator("#confirm").count():
        keys(page, "Looks grey", "<Enter>")
    expect(page.locator("#banner")).to_contain_text("ESI 1")

    keys(page, "<Alt+w>")
    expect(page.locator("#board tbody tr").first).to_contain_text(re.compile("ESI 1.*Demo Keyboard", re.DOTALL))
    assert not violations(page)
    keys(page, "<ArrowDown>", "<Enter>")
    arrive(page, "#complaint")
    keys(page, "<Alt+x>", "Adm", "<Tab>", "<Tab>", "<Enter>")
    note = page.locator(".sbar")
    for part in ("Demo Keyboard, 58 years", "crushing chest pain", "HR 112", "Temp 37°C", "Penicillin", "Admitted"):
        expect(note).to_contain_text(part)
    assert not violations(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    keys(page, "c")
    expect(page.locator("#said")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("SITUATION\nPatient: Demo Keyboard")


def test_quick_keys_answer_the_questions_that_were_on_the_screen(station):
    page = station()
    keys(page, "a")
    arrive(page, "#name")
    keys(page, "<Alt+c>", "40M headache")
    saved(page)
    asked = [text.removesuffix(" Flag") for text in page.locator("#questions .ask > span[id]").all_inner_texts()]
    keys(page, "<Alt+q>", "nun")
    saved(page)
    for state, name in zip(("no", "unsure", "no"), asked, strict=False):
        expect(page.locator(f".coded-{state}")).to_contain_text(name)
    keys(page, "0")
    saved(page)
    expect(page.locator("#questions :focus")).to_have_attribute("data-open", "")


def test_typing_survives_a_slow_reply_a_second_nurse_an_outage_and_being_signed_out(station):
    page, second = station(scheme="dark"), station("admin")
    keys(page, "t")
    arrive(page, "#location")
    held = Held(page, page.url)
    keys(page, "<Alt+c>", "cough")
    until(page, lambda: held.route)
    keys(page, " and fever")
    second.goto(page.url)
    keys(second, "<Alt+c>", "earache")
    saved(second)
    held.route.continue_()
    expect(page.locator("#complaint-notes")).to_contain_text(re.compile("earache.*cough and fever", re.DOTALL))
    expect(page.locator("#complaint")).to_have_value("cough and fever")
    arrive(page, "#complaint")
    assert not violations(page)
    page.get_by_role("button", name="Keep both").press("Enter")
    expect(second.locator("#complaint")).to_have_value("earache\ncough and fever")

    page.context.set_offline(True)
    keys(page, "<Alt+a>", "Latex")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    page.context.clear_cookies()
    page.context.set_offline(False)
    expect(page.locator("#signed-out")).to_be_visible()
    expect(page.locator("#intake")).to_be_hidden()
    sign_in(page.context.new_page(), "nurse")
    saved(page)
    expect(second.locator("#allergies")).to_have_value("Latex")


def test_the_queue_refreshes_itself_and_says_when_it_is_stale(station):
    page = station()
    page.clock.install()
    page.reload()
    second = page.context.new_page()
    second.goto("/nurse")
    keys(second, "a")
    arrive(second, "#name")
    keys(second, "Demo Newcomer")
    saved(second)
    page.clock.fast_forward(6000)
    expect(page.locator("#board")).to_contain_text("Demo Newcomer")
    page.context.set_offline(True)
    page.clock.fast_forward(20_000)
    expect(page.locator("#stale")).to_contain_text("out of date")
    page.context.set_offline(False)
    expect(page.locator("#stale")).to_be_hidden()
