"""What a nurse does while a reply is on its way."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Held, loaded, stop_the_clock, until
from tests.nurse.keyboard import arrive, keys, saved

ASKED = "#questions .ask > span[id]"


@pytest.fixture
def intake(station):
    page = station()
    keys(page, "a")
    arrive(page, "#name")
    keys(page, "<Alt+c>")
    page.keyboard.insert_text("40M sore throat")
    saved(page)
    return page


def holding(page, *presses):
    held = Held(page, page.url)
    keys(page, *presses)
    held.wait()
    return held


def test_a_waiting_press_does_not_record_a_half_typed_reading(intake):
    held = holding(intake, "<Alt+q>", "nn")
    keys(intake, "<Alt+v>", "11")
    held.release()
    saved(intake)
    assert intake.locator("#v-pulse").input_value() == "11"
    keys(intake, "2", "<Enter>")
    expect(intake.locator(".reading")).to_contain_text("112")


def test_a_refusal_does_not_take_the_focus_from_someone_who_has_moved_on(intake):
    held = holding(intake, "<Alt+s>", "<Alt+t>", "1")
    keys(intake, "<Alt+a>", "Peni")
    held.release()
    expect(intake.locator("#confirm")).to_be_visible()
    keys(intake, "cillin")
    assert intake.locator("#allergies").input_value() == "Penicillin"


def test_a_search_is_not_emptied_by_a_late_reply_and_one_that_fails_is_given_back(intake):
    box = intake.locator("#query")
    box.fill("cough")
    saved(intake)
    held = holding(intake, "<Enter>")
    keys(intake, "cough")
    held.release()
    saved(intake)
    assert box.input_value() == "cough"
    box.fill("zzqqxx")
    keys(intake, "<Enter>")
    expect(intake.locator("#refusal")).to_contain_text("No finding matches")
    assert box.input_value() == "zzqqxx"


def test_questions_do_not_change_under_a_nurse_who_has_come_to_them(intake):
    asked, held = intake.locator(ASKED).all_inner_texts(), Held(intake, intake.url)
    intake.locator("#complaint").fill("40M ankle pain")
    held.wait()
    keys(intake, "<Alt+q>")
    held.release()
    saved(intake)
    assert intake.locator(ASKED).all_inner_texts() == asked


def test_a_question_that_was_just_answered_is_not_opened_again_by_an_earlier_reply(intake):
    first = holding(intake, "<Alt+q>", "nu")
    second = Held(intake, intake.url)
    first.release()
    second.wait()
    assert intake.locator("#questions .ask").nth(1).get_attribute("data-open") is None
    second.release()
    saved(intake)


def test_it_does_not_say_saved_while_typing_waits_its_turn(intake):
    stop_the_clock(intake)
    held = holding(intake, "<Alt+q>", "n")
    keys(intake, "<Alt+a>", "Latex")
    held.release()
    expect(intake.locator(".coded-no")).to_be_visible()
    assert intake.locator("#saved").inner_text() == "Saving…"
    intake.clock.resume()
    saved(intake)


def test_typing_after_close_was_pressed_is_not_thrown_away(intake):
    keys(intake, "<Alt+t>", "<Tab>")
    intake.locator("#reason").fill("Looks well")
    intake.locator("#decide-5").click()
    intake.locator("#disposition").select_option(index=1)
    saved(intake)
    intake.locator("#close").focus()
    held = holding(intake, "<Enter>")
    keys(intake, "<Alt+a>", "Latex")
    held.release()
    expect(intake.locator("#refusal")).to_contain_text("Reopen it to save anything more")
    assert intake.locator("#allergies").input_value() == "Latex"


def test_typing_before_the_script_arrives_is_saved(station):
    page = station()
    script = Held(page, "**/nurse.js*")
    page.get_by_role("button", name="Add a patient").click(no_wait_after=True)
    script.wait()
    until(page, page.locator("#name").count)
    page.locator("#name").fill("Demo Early")
    script.release()
    loaded(page)
    expect(page.locator("#banner")).to_contain_text("Demo Early")
