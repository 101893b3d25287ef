import re
from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from limits import parse
from sqlalchemy import select, update

from engine.urgency import Reason
from tests.account.holder import PASSWORD, Holder
from tests.nurse.desk import Desk, text_of
from tests.service.helpers import rows, signed_in, visitor
from webapp.nurse import codes, words
from webapp.nurse.handover import with_handover
from webapp.nurse.intake import Gist, Handover, Intake, Stamp
from webapp.nurse.note import as_text, sbar
from webapp.nurse.picture import pictured
from webapp.nurse.tables import HandoverRow
from webapp.staff.tables import LogRow
from webapp.storage import InterviewRow

CONFIRM = {"confirm": "", "name": "Demo Patient"}


@pytest.fixture
def patient(app):
    client = visitor(app)
    client.submit("/", {"words": "I am a 60 year old man with crushing chest pain going down my left arm, no cough"})
    return client


def share(patient):
    check = BeautifulSoup(patient.get("/check/result").text, "html.parser").select_one("[action$=share] [name=check]")
    page = patient.submit("/check/share", {"check": check["value"]})
    assert page.request.url.endswith("/check/share")
    return BeautifulSoup(page.text, "html.parser").select_one("#code").text


def enter(nurse, code, **form):
    return nurse.submit("/nurse/handover", {"code": code, **form})


def stored(app):
    with app.extensions["store"].engine.connect() as connection:
        return connection.execute(select(HandoverRow)).all()


def test_nothing_reaches_staff_until_it_is_shared_and_the_code_is_not_stored(app, patient):
    assert stored(app) == []
    code = share(patient)
    assert code.replace("-", "") not in repr(stored(app)).replace("-", "")


def test_a_code_works_once_after_the_patient_is_confirmed(patient, nurse):
    code = share(patient)
    assert re.search(r"The answers are \d min old", enter(nurse, code.lower().replace("0", "o").replace("-", " ")).text)
    assert "patient's name" in text_of(enter(nurse, code, confirm="").text)
    assert enter(nurse, code, **CONFIRM).request.path == "/nurse/intakes/1"
    facts = Desk(nurse, 1).picture.assessment.facts
    assert (facts.age, facts.truth("chest_pain"), facts.truth("cough")) == (60, True, False)
    assert enter(nurse, code, **CONFIRM).status_code == 422
    assert "no longer works" in patient.get("/check/share").text


def test_an_age_that_does_not_fit_must_be_checked(patient, nurse):
    code, form = share(patient), CONFIRM | {"born": f"3 Apr {datetime.now(UTC).year - 25}"}
    assert "but the shared check gives 60 years" in enter(nurse, code, **form).text
    assert enter(nurse, code, **form, despite="on").status_code == 200


def test_shared_answers_join_a_waiting_record_without_denying_what_the_nurse_found(desk, patient):
    desk.send(complaint="cough")
    assert enter(desk.client, share(patient), **CONFIRM, into=desk.number).request.path == desk.path
    assert [desk.picture.assessment.facts.truth(name) for name in ("cough", "chest_pain")] == [True, True]


@pytest.mark.parametrize("path", ["/erase", "/check/share/stop"])
def test_erasing_or_cancelling_withdraws_the_code(app, patient, nurse, path):
    code = share(patient)
    patient.submit(path)
    assert (stored(app), enter(nurse, code).status_code) == ([], 422)


def test_deleting_an_account_withdraws_the_code(app):
    holder = Holder(app).register().say("My lips have turned blue").submit("[action$=share]")
    assert holder.get("/account/delete").submit(current="wrong").status == 422
    assert stored(app)
    holder.submit(current=PASSWORD)
    assert stored(app) == []


def test_a_new_code_ends_the_old_one_and_expires_itself(app, patient, nurse):
    old, new = share(patient), share(patient)
    assert [enter(nurse, code).status_code for code in (old, new)] == [422, 200]
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(update(HandoverRow).values(expires=datetime.now(UTC) - timedelta(seconds=1)))
    assert enter(nurse, new).status_code == 422


def test_wrong_codes_are_limited_for_each_account(app, patient, nurse):
    code, allowed = share(patient), parse(codes.WRONG_TRIES).amount
    assert enter(nurse, code).status_code == 200
    assert [enter(nurse, "0000-0000").status_code for _ in range(allowed + 1)] == [422] * allowed + [429]
    assert rows(app, LogRow.action).count(("wrong handover code",)) == allowed
    assert enter(signed_in(app), code).status_code == 429
    assert enter(signed_in(app, name="second"), code).status_code == 200


def test_a_day_of_guessing_at_a_thousand_live_codes_has_under_one_chance_in_a_million():
    limit = parse(codes.WRONG_TRIES)
    guesses = limit.amount * timedelta(days=1).total_seconds() / limit.get_expiry()
    assert guesses * 1000 / len(set(codes.ALPHABET)) ** codes.LENGTH < 1e-6


def test_a_level_raised_by_a_trend_at_home_stays_raised(app):
    stamp = Stamp("The patient")
    floor = Reason("emergency", "The oxygen level is falling.", "course")
    shared = Handover(stamp.at, "", Gist(30), True, "emergency", True, (), floors=(floor,))
    with app.app_context():
        picture = pictured(with_handover(Intake("visit", stamp), shared, stamp))
        assert (picture.level, list(picture.red_flags)) == ("emergency", [floor.text])
        assert floor.text.rstrip(".") in as_text(sbar(picture))


def test_an_allergy_in_the_patients_words_reaches_the_note(app, nurse):
    patient = visitor(app)
    patient.submit("/", {"words": "Crushing chest pain going down my left arm. I am allergic to aspirin"})
    number = int(enter(nurse, share(patient), **CONFIRM).request.path.split("/")[-1])
    assert "Allergies: Mentioned elsewhere: “I am allergic to aspirin”" in Desk(nurse, number).note


def test_a_code_can_be_shown_and_cancelled_after_its_check_has_expired(app, patient):
    code = share(patient)
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(update(InterviewRow).values(expires=datetime.now(UTC)))
    page = patient.get("/check/share").text
    assert code in page
    assert "chest" not in page
    assert "Nothing was shared" in patient.submit("/check/share/stop", {}).text
    assert stored(app) == []


def taken_in(person, nurse):
    code = person.get("/check/result").press("Get a code").page.select_one("#code").text
    return Desk(nurse, int(enter(nurse, code, **CONFIRM).request.path.split("/")[-1]))


def test_a_new_reading_does_not_make_old_answers_look_fresh_and_keeps_its_own_time(app, nurse):
    person = Holder(app).begin("I have had a runny nose and sneezing for 2 days").finish().wait(3)
    intake = taken_in(person.measure(when="2", oxygen_saturation=85), nurse).picture.intake
    [reading] = (entry for entry in intake.entries if entry.finding == "oxygen_saturation")
    assert intake.opened.at - intake.handover.answered >= timedelta(days=3)
    assert reading.stamp.at == person.interview.readings[0].time


def test_a_reading_from_another_day_is_dated():
    now = datetime.now(UTC)
    assert words.taken(now, now) == words.clock(now)
    assert words.taken(now - timedelta(days=2), now) == words.moment(now - timedelta(days=2))


def test_someone_who_is_pregnant_is_not_also_listed_as_possibly_pregnant(app, nurse):
    note = taken_in(Holder(app).track("female", "yes").measure(systolic=165, diastolic=112), nurse).note
    assert "History: Pregnancy" in note
    assert "History unsure" not in note
