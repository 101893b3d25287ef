import re
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from tests.service.helpers import PASSWORD, add_account, page, rows, set_all, signed_in, visitor
from webapp.cli import main
from webapp.staff import sessions
from webapp.staff.accounts import Accounts
from webapp.staff.tables import LogRow, SessionRow, StaffRow

NEW = "a much better phrase"


def is_in(client):
    return client.get("/staff/pulse").status_code == 204


def logged(app):
    return [row[1:] for row in rows(app, LogRow.id, LogRow.who, LogRow.action, LogRow.record)]


def change_password(client, current=PASSWORD, new=NEW, again=NEW):
    return client.submit("/staff/password", {"current": current, "new": new, "again": again}, follow_redirects=False)


def test_a_new_site_has_no_account(app):
    assert rows(app, StaffRow.id) == []
    assert visitor(app).sign_in("admin", "").status_code == 422


def test_signing_in_returns_to_the_page_that_was_wanted(app):
    add_account(app.extensions["store"], "Zoë O'Neill", "admin")
    client = visitor(app)
    assert client.get("/admin/log").location == "/staff/sign-in"
    assert client.sign_in("  ZOË  o'neill ").location == "/admin/log"


def test_a_wrong_name_and_a_wrong_password_look_alike_and_a_mistyped_name_is_not_logged(app):
    add_account(app.extensions["store"], "ada")
    replies = [visitor(app).sign_in(name, "not the password") for name in ("ada", PASSWORD)]
    assert len({(reply.status_code, page(reply).select_one(".errors").text) for reply in replies}) == 1
    assert logged(app)[1:] == [("ada", "fail to sign in", None), ("(unknown name)", "fail to sign in", None)]


def test_a_copied_cookie_is_useless_after_signing_out(app):
    nurse, copy = signed_in(app), visitor(app)
    copy.set_cookie("session", nurse.get_cookie("session").value)
    assert is_in(copy)
    assert "You are signed out" in nurse.submit("/staff/sign-out").text
    assert not is_in(copy)


def test_work_prolongs_a_session_and_polling_does_not(app):
    nurse, soon = signed_in(app), datetime.now(UTC) + timedelta(minutes=5)
    set_all(app, SessionRow, expires=soon)
    assert is_in(nurse)
    assert rows(app, SessionRow.expires) == [(soon,)]
    nurse.get("/staff/password")
    assert rows(app, SessionRow.expires)[0][0] > soon + timedelta(minutes=20)


def test_an_idle_session_ends_and_a_page_left_open_is_sent_to_sign_in(app):
    nurse = signed_in(app)
    set_all(app, SessionRow, expires=datetime.now(UTC))
    reply = nurse.get("/staff/pulse", headers={"HX-Request": "true"})
    assert (reply.status_code, reply.headers["HX-Redirect"]) == (401, "/staff/sign-in")


def test_no_session_outlasts_the_longest_shift(app):
    nurse, soon = signed_in(app), datetime.now(UTC) + timedelta(minutes=5)
    set_all(app, SessionRow, started=soon - sessions.LONGEST, expires=soon)
    nurse.get("/staff/password")
    assert rows(app, SessionRow.expires) == [(soon,)]


def test_disabling_ends_every_session_for_good(app):
    desk, tablet, admin = signed_in(app), signed_in(app), signed_in(app, "admin")
    admin.submit("/admin/accounts/1/disable")
    assert not is_in(desk)
    assert desk.sign_in("nurse").status_code == 422
    admin.submit("/admin/accounts/1/enable")
    assert not is_in(tablet)
    assert desk.sign_in("nurse").status_code == 303
    assert {("admin", "disable account", "nurse"), ("admin", "enable account", "nurse")} <= set(logged(app))


def test_a_sign_in_that_races_a_reset_loses(app):
    store = app.extensions["store"]
    checked = add_account(store, "ada")
    Accounts(store, by="test").set_password("ada", NEW, must_change=True)
    with app.test_request_context():
        assert not sessions.begin(checked)


@pytest.mark.parametrize("reset", [False, True])
def test_a_one_off_password_opens_nothing_until_it_is_changed(app, reset):
    admin, client = signed_in(app, "admin"), signed_in(app, "admin", "ada") if reset else visitor(app)
    shown = admin.submit("/admin/accounts/2/reset" if reset else "/admin/accounts", {"name": "ada", "role": "admin"})
    one_off = page(shown).select_one(".secret").text
    assert not is_in(client)
    client.sign_in("ada", one_off)
    assert client.get("/admin/log").location == "/staff/password"
    assert change_password(client, one_off, one_off, one_off).status_code == 422
    change_password(client, one_off)
    assert client.get("/admin/log").status_code == 200
    assert visitor(app).sign_in("ada", one_off).status_code == 422


def test_a_new_password_signs_out_everywhere_else(app):
    desk, tablet = signed_in(app), signed_in(app)
    for wrong, field in [({"current": "no"}, "current"), ({"new": "short"}, "new"), ({"again": "other"}, "again")]:
        assert page(change_password(desk, **wrong)).select_one(".errors a")["href"] == f"#{field}"
    assert is_in(tablet)
    change_password(desk)
    assert (is_in(desk), is_in(tablet)) == (True, False)
    assert rows(app, StaffRow.password_hash)[0][0].startswith("$argon2id$")


@pytest.mark.parametrize("change", ["disable", "reset"])
def test_an_admin_cannot_lock_themselves_out(app, change):
    admin = signed_in(app, "admin")
    assert "Ask another admin" in admin.submit(f"/admin/accounts/1/{change}").text
    assert is_in(admin)


@pytest.mark.parametrize(
    ("name", "role", "message"),
    [("ADMIN", "nurse", "already"), ("<b>", "nurse", "letters"), ("", "nurse", "letters"), ("ada", "root", "role")],
)
def test_a_bad_account_is_refused_with_its_cause(app, name, role, message):
    refusal = page(signed_in(app, "admin").submit("/admin/accounts", {"name": name, "role": role}))
    assert message in refusal.select_one(".errors").text
    assert refusal.select_one("#name")["value"] == name


def test_guessing_is_stopped_without_locking_out_others(app):
    for name in ("ada", "bea"):
        add_account(app.extensions["store"], name)
    guesser = visitor(app)
    assert {guesser.sign_in("ada").status_code for _ in range(12)} == {303}
    assert [guesser.sign_in("Ada", "guess").status_code for _ in range(11)] == [422] * 10 + [429]
    refusal = guesser.sign_in("ada", headers={"Origin": "http://localhost"})
    assert (refusal.status_code, PASSWORD in refusal.text) == (429, False)
    assert guesser.sign_in("bea").status_code == 303
    assert visitor(app).sign_in("ada", environ_base={"REMOTE_ADDR": "192.0.2.7"}).status_code == 303


def test_the_users_command(app, settings):
    def users(*arguments, typed=None):
        return CliRunner(env={"SIGNPOST_DATABASE_URL": settings.database()}).invoke(main, ["users", *arguments], typed)

    assert "no accounts" in users("list").output
    one_off = re.search(r"password: (\S+)", users("add", "ada", "--role", "admin").output)[1]
    client = visitor(app)
    assert client.sign_in("ada", one_off).location == "/staff/password"
    assert "12 to 200" in users("reset", "ada", "--password-stdin", typed="short\n").output
    users("reset", "ada", "--password-stdin", typed=f"{NEW}\n")
    client.sign_in("ada", NEW)
    assert client.get("/admin/log").status_code == 200
    users("disable", "ada")
    assert not is_in(client)
    assert re.search(r"ada +admin +disabled", users("list").output)
    missing = users("enable", "bea")
    assert (missing.exit_code, "no account named bea" in missing.output) == (1, True)
    assert ("(command line)", "disable account", "ada") in logged(app)
