"""Signing in and out, and changing one's own password."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from webapp import passwords
from webapp.access import open_to, polled
from webapp.services import store
from webapp.staff import log, sessions
from webapp.staff.accounts import Accounts

blueprint = Blueprint("staff", __name__, url_prefix="/staff")
_HOME = "/nurse"


@blueprint.route("/sign-in", methods=["GET", "POST"])
@open_to("anyone")
def sign_in() -> ResponseReturnValue:
    name, errors = request.form.get("name", ""), {}
    if request.method == "POST":
        account = Accounts(store()).find(name)
        right = passwords.matches(account.password_hash if account else None, request.form.get("password", ""))
        if account and right and sessions.begin(account):
            log.record("sign in")
            return _onward()
        if account:
            # An unknown name is not logged: it may be a password typed into the wrong box.
            log.write(store(), account.name, "fail to sign in")
        errors = {"name": "That name and password do not match an account in use."}
    return render_template("staff/sign_in.html", name=name, errors=errors), 422 if errors else 200


@blueprint.post("/sign-out")
@open_to("nurse")
def sign_out() -> ResponseReturnValue:
    log.record("sign out")
    sessions.end()
    flash("You are signed out.")
    return redirect(url_for(".sign_in"), 303)


@blueprint.route("/password", methods=["GET", "POST"])
@open_to("nurse")
def password() -> ResponseReturnValue:
    errors, accounts = {}, Accounts(store())
    if request.method == "POST":
        old, new, again = (request.form.get(field, "") for field in ("current", "new", "again"))
        account = accounts.find(current_user.name)
        if not passwords.matches(account.password_hash if account else None, old):
            errors["current"] = "That is not your current password."
        if fault := passwords.fault(new):
            errors["new"] = fault
        elif new == old:
            errors["new"] = "Choose a password that differs from the current one."
        elif new != again:
            errors["again"] = "The two new passwords are not the same."
        if not errors:
            changed = accounts.set_password(current_user.name, new, must_change=False)
            log.record("change own password")
            sessions.begin(changed)
            flash("Your password is changed. You are signed out everywhere else.")
            return _onward()
    return render_template("staff/password.html", errors=errors, shortest=passwords.SHORTEST), 422 if errors else 200


@blueprint.get("/pulse")
@open_to("nurse")
@polled
def pulse() -> ResponseReturnValue:
    """Every staff page asks for this, so that one left open is cleared when its session ends."""
    return "", 204


def _onward() -> ResponseReturnValue:
    if current_user.must_change:
        return redirect(url_for(".password"), 303)
    return redirect(session.pop(sessions.WANTED, _HOME), 303)
