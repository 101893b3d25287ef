import json
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select, update

from tests.account.holder import COLD, PASSWORD, Holder
from tests.web.test_privacy import MARK, stored_bytes
from webapp.account.tables import AccountRow, PatientSessionRow
from webapp.storage import Base

PAST = datetime.now(UTC) - timedelta(days=1)


def change(app, table, **values):
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(update(table).values(values))


def rows_held(app):
    tables = [table for name, table in Base.metadata.tables.items() if name.startswith("patient_")]
    with app.extensions["store"].engine.connect() as connection:
        return [connection.scalar(select(func.count()).select_from(table)) for table in tables]


def test_a_username_is_the_same_whatever_its_capitals_and_spaces(app, holder):
    other = Holder(app).get("/account/new").submit(name=" ROBIN ", password=PASSWORD, again=PASSWORD)
    assert "taken" in other.text
    assert other.sign_in("Robin ").is_signed_in


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"name": "x" * 61}, "3 to 60"), ({"password": "short"}, "12 to 200"), ({"again": "other"}, "not the same")],
)
def test_a_refused_account_says_why_and_echoes_no_password(person, fields, message):
    person.get("/account/new").submit(**{"name": "robin", "password": PASSWORD, "again": PASSWORD} | fields)
    assert (person.status, message in person.text, PASSWORD in str(person.page)) == (422, True, False)


def test_a_wrong_password_and_an_unknown_name_look_alike(holder, person):
    assert person.sign_in(password="wrong").text == person.sign_in("nobody").text
    assert not person.is_signed_in


def test_guessing_is_limited_by_name_and_does_not_block_recovery_or_anyone_else(app, holder):
    Holder(app).register("alex")
    assert [Holder(app).sign_in("Robin" + " " * n, "wrong").status for n in range(11)] == [422] * 10 + [429]
    assert Holder(app).sign_in().status == 429
    assert Holder(app).sign_in("alex").is_signed_in
    assert Holder(app).recover(holder.code).is_signed_in


def use_up_the_tries(app, name="robin"):
    assert [Holder(app).sign_in(name, "wrong").status for _ in range(11)][-1] == 429


def signed_out(holder):
    return holder.get("/").submit("[action='/erase']")


def test_a_stranger_cannot_use_up_the_tries_of_a_browser_that_has_signed_in_before(app, holder):
    signed_out(signed_out(holder).register("alex"))
    use_up_the_tries(app)
    assert signed_out(holder.sign_in()).sign_in().is_signed_in
    assert [signed_out(holder).sign_in(password="wrong").status for _ in range(9)] == [422] * 8 + [429]
    cookie = holder.client.get_cookie("device", path="/account")
    assert (cookie.http_only, cookie.same_site, "robin" in cookie.value) == (True, "Strict", False)


def test_a_browser_is_known_only_to_its_own_account_and_only_until_the_password_changes(app, holder, person):
    other = signed_out(Holder(app).register("alex"))
    person.recover(holder.code)
    use_up_the_tries(app)
    assert [each.sign_in(password="a quite new password").status for each in (other, holder)] == [429, 429]
    assert signed_out(person).sign_in(password="a quite new password").is_signed_in


@pytest.mark.parametrize("cookie", [".", "a.b|é|", "x" * 4000])
def test_a_made_up_device_cookie_earns_no_tries(app, holder, person, cookie):
    use_up_the_tries(app)
    person.client.set_cookie("device", cookie, path="/account")
    assert person.sign_in().status == 429


def test_deleting_an_account_takes_its_mark_out_of_the_browser(holder):
    holder.get("/account/delete").submit(current=PASSWORD)
    assert holder.client.get_cookie("device", path="/account") is None


def test_guessing_a_recovery_code_is_limited(holder, person):
    assert [person.recover("AAAA").status for _ in range(11)] == [422] * 10 + [429]
    person.client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    assert person.recover(holder.code).is_signed_in


def test_a_recovery_code_works_once_and_ends_every_other_session(app, holder, person):
    new_code = person.recover(holder.code.lower().replace("-", " ")).page.select_one(".recovery").string
    assert (person.is_signed_in, holder.is_signed_in) == (True, False)
    assert Holder(app).recover(holder.code).status == Holder(app).sign_in().status == 422
    assert Holder(app).recover(new_code).is_signed_in


def test_a_new_code_needs_the_password_and_can_leave_it_unchanged(app, holder, person):
    person.sign_in()
    assert holder.get("/account/password").submit(current="wrong").status == 422
    assert holder.submit(current=PASSWORD).page.select_one(".recovery").string != holder.code
    assert (holder.is_signed_in, person.is_signed_in, person.sign_in().is_signed_in) == (True, False, True)


def test_an_idle_session_ends_and_takes_the_open_check_with_it(app, holder):
    items = holder.begin_for("Robin").items
    change(app, PatientSessionRow, expires=PAST)
    assert holder.get("/check").path == "/account/sign-in"
    assert holder.get("/check/answers").path == "/"
    assert holder.sign_in().follow("Robin").follow("not finished").press("Carry on").items == items


def test_use_does_not_prolong_a_session_for_ever(app, holder):
    for started, prolonged in ((datetime.now(UTC), True), (PAST, False)):
        soon = datetime.now(UTC) + timedelta(minutes=5)
        change(app, PatientSessionRow, started=started, expires=soon)
        holder.get("/account/")
        with app.extensions["store"].engine.connect() as connection:
            assert (connection.scalar(select(PatientSessionRow.expires)) > soon) == prolonged


def test_a_copied_cookie_is_useless_after_signing_out(holder, person):
    holder.begin_for("Robin")
    person.client.set_cookie("session", holder.client.get_cookie("session").value)
    assert person.get("/check").items
    holder.submit("[action='/erase']")
    assert not person.get("/check").items
    assert not person.is_signed_in


def test_the_download_holds_everything_and_no_secret(app, holder):
    Holder(app).register("alex").add_person("Alex")
    holder.begin_for("Robin", f"{COLD}. I have asthma").finish().measure(pulse=72)
    response = holder.client.get("/account/export")
    download = json.loads(response.text)
    (robin,) = download["people"]
    assert (robin["name"], robin["readings"][0]["value"]) == ("Robin", 72)
    assert {"finding": "asthma_history", "value": "yes", "opening": False} in robin["standing"]
    assert robin["checks"][0]["words"].startswith(COLD)
    assert robin["checks"][0]["advised"][0]["instruction"]
    assert download["findings"]["pulse"] == {"name": "Pulse", "unit": "/min"}
    assert "argon2" not in response.text
    assert response.headers["Cache-Control"] == "no-store"


def test_deleting_needs_the_password_and_leaves_no_row_or_session(app, holder, person):
    person.sign_in()
    holder.begin_for("Robin").measure(pulse=72)
    assert holder.get("/account/delete").submit(current="wrong").status == 422
    assert all(rows_held(app))
    holder.submit(current=PASSWORD)
    assert not any(rows_held(app))
    assert not person.is_signed_in


@pytest.mark.sqlite_only
@pytest.mark.parametrize("what", ["account", "person", "check"])
def test_what_is_deleted_leaves_nothing_on_disk(holder, tmp_path, what):
    holder.begin_for("Robin", f"I have a cough. {MARK}")
    assert MARK.encode() in stored_bytes(tmp_path)
    holder.get("/account/")
    if what == "account":
        holder.follow("Delete my account")
    elif what == "person":
        holder.follow("Robin").follow("Change details").follow("Delete this person")
    else:
        holder.follow("Robin").follow("not finished").follow("Delete this check")
    holder.submit(current=PASSWORD)
    assert MARK.encode() not in stored_bytes(tmp_path)
    assert holder.get("/check").path == "/"


def test_an_account_that_nobody_uses_is_purged(app, holder):
    holder.begin_for("Robin").measure(pulse=72)
    change(app, AccountRow, expires=PAST)
    app.extensions["store"].purge()
    assert not any(rows_held(app))
