import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from sqlalchemy import select

from engine.levels import RANK
from engine.urgency import Reason, Urgency
from tests.account.holder import COLD
from webapp.patient.assessing import assessed
from webapp.storage import InterviewRow


@pytest.fixture
def ill(person):
    assert person.begin(COLD).finish().level == "self_care"
    return person


def expires(app):
    with app.extensions["store"].engine.connect() as connection:
        return connection.scalar(select(InterviewRow.expires))


def test_a_finished_check_that_is_not_kept_lasts_an_hour_or_four_on_the_way_to_hospital(app, ill):
    def hours_left():
        return round((expires(app) - datetime.now(UTC)) / timedelta(hours=1))

    assert (hours_left(), "erased 1 hour after" in ill.text) == (1, True)
    assert (ill.say("My dad has collapsed and is not breathing").level, hours_left()) == ("ambulance", 4)
    assert (ill.begin(COLD).level, hours_left()) == (None, 24)


def test_the_reminder_holds_no_health_detail_and_keeps_the_check_until_it_is_due(app, ill):
    assert "keeps this check for up to 30 days" in ill.text
    path, form = ill.filled("[action$='.ics']")
    response = ill.client.post(path, data=form)
    (event,) = icalendar.Calendar.from_ical(response.data).events
    assert response.mimetype == "text/calendar"
    assert {name: str(event[name]) for name in event.keys() - {"UID", "DTSTAMP", "DTSTART", "DURATION"}} == {
        "SUMMARY": "Signpost check-in",
        "DESCRIPTION": "Open http://localhost/check/again in the browser that you used before.",
        "URL": "http://localhost/check/again",
        "CLASS": "PRIVATE",
        "TRANSP": "TRANSPARENT",
    }
    assert datetime.now(UTC) + timedelta(hours=23) < event.start < expires(app)
    assert ill.client.get_cookie("session").expires > event.start


def test_getting_better_is_the_expected_course_and_the_timeline_shows_both(ill):
    ill.wait(days=3).check_in("better")
    assert (ill.level, "following its usual course" in ill.text) == ("self_care", True)
    entries = [
        " ".join(line.get_text().split()) for line in ill.follow("how it has gone").page.select(".timeline > li")
    ]
    assert re.match(r"Check-in 1 · (just now|\d minutes? ago)", entries[0])
    assert entries[1].startswith("First check · 3 days ago")
    assert ill.page.select("svg.chart-plot")


def test_something_new_in_the_persons_own_words_changes_the_advice(ill):
    ill.wait(days=3).check_in("worse", "now I have earache and a high fever")
    assert RANK[ill.level] > RANK["self_care"]
    assert "worse, or be something else" in ill.text
    assert f"{COLD} … now I have earache" in ill.get("/check/summary").text


def test_saying_that_something_is_new_brings_the_box_to_say_what(ill):
    ill.wait(days=3).get("/check/again").submit().compare("same", "something")
    assert ill.heading == "What is new?"
    assert ill.follow("Skip this").submit(**ill.denial()).path != "/check/words"


def test_feeling_much_worse_with_nothing_new_brings_the_box_for_the_main_problem(ill):
    ill.wait(days=3).get("/check/again").submit().compare("much_worse", "nothing")
    assert ill.heading == "What is the main problem now?"
    assert ill.submit(words="I am coughing up blood").submit("[name=confirm]").finish().level != "self_care"
    assert "coughing_blood" in ill.interview.latest()


def test_a_held_level_is_lifted_once_a_clinician_has_examined_the_person(person):
    assert person.begin("I am coughing up blood").finish().level != "self_care"
    person.wait(days=2).get("/check/again").submit().compare("gone", "nothing")
    while not person.page.select("[name='answer.seen_by_clinician']"):
        person.submit(**person.denial())
    assert person.submit(**{"answer.seen_by_clinician": "sent_home"}).finish().level == "self_care"


def test_history_given_before_a_check_in_is_remembered_on_saving(person):
    person.begin(f"{COLD}. I have asthma").finish().wait(days=2).check_in("better")
    person.register(path="/check/save").add_person(days_old=30 * 366).submit()
    assert "Asthma" in person.get("/account/").follow("Robin").text


def test_a_danger_sign_at_a_check_in_interrupts_it(ill):
    assert ill.wait(days=1).get("/check/again").submit(words="my lips have turned blue").level == "ambulance"
    assert ill.path == "/check/result"


def test_a_check_in_gives_no_advice_until_it_is_finished_and_a_double_tap_starts_one(ill):
    start = ill.wait(days=2).get("/check/again").filled()
    ill.post(*start).post(*start).get("/check/again").submit()
    assert len(ill.interview.earlier) == 1
    assert ill.get("/check/result").path == "/check/question/1"


def test_old_advice_says_that_it_is_old(ill):
    assert "may have changed" not in ill.text
    assert "These answers are from 10 days ago" in ill.wait(days=10).get("/check/result").text
    assert "These answers are from 10 days ago" in ill.measure(pulse=70).get("/check").finish().text


def test_crisis_contacts_outlast_a_check_in(person):
    person.begin("I have a headache and I want to die").finish().wait(days=1)
    assert person.check_in("gone").page.select("a[href='tel:988']")


def test_a_check_in_from_the_history_works_in_another_browser_but_not_after_a_month(holder, person):
    holder.begin_for("Robin").finish().wait(days=2)
    person.sign_in().follow("Robin").follow("Runny nose").press("Check in now").check_in("better")
    assert "1 check-in" in holder.get("/account/").follow("Robin").text
    assert "start a new one" in holder.wait(days=31).get("/check/again").text


def test_no_banner_is_less_urgent_than_the_result(person, monkeypatch):
    person.begin("I have a fever and I have had a kidney transplant").get("/check/result")
    assert person.level == "emergency"

    def graver(kb, interview):
        entry = assessed(kb, interview)
        urgency = Urgency.of(
            [Reason("ambulance", "It could be grave.", "differential"), *entry.assessment.urgency.grounds]
        )
        return replace(entry, assessment=replace(entry.assessment, urgency=urgency))

    monkeypatch.setattr("webapp.patient.visit.assessed", graver)
    assert [person.get(f"/check/{page}").level for page in ("result", "timeline", "answers")] == ["ambulance"] * 3


def test_a_finished_checks_banner_speaks_of_no_more_questions(person):
    person.track().measure(temperature=37, systolic=200, diastolic=125).get("/check/timeline")
    assert "See what to do now" in person.text
    assert "finish these questions" not in person.text


def test_the_timeline_gives_the_latest_reading_even_when_there_is_no_plot(ill):
    ill.measure(when="4", pulse=66).measure(pulse=72, temperature=36.9).get("/check/timeline")
    assert "36.9 °C" in ill.text
    assert "Pulse 72 /min" in ill.text
