"""Signing in and out, and changing one's own password."""

from functools import partial

from flask import Blueprint, flash, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_limiter.util import get_remote_address
from flask_login import current_user
from werkzeug import Response

from webapp import passwords
from webapp.access import open_to, polled
from webapp.limits import limiter
from webapp.services import store
from webapp.staff import log, sessions
from webapp.staff.accounts import Accounts, key_of
from webapp.storage import digest

blueprint = Blueprint("staff", __name__, url_prefix="/staff")
_HOME = "/nurse"


def _wrong(response: Response) -> bool:
    return response.status_code == 422


def _name() -> str:
    return digest(key_of(request.form.get("name", "")[:200]))


def _device() -> str | None:
    if "device" not in g:
        name = request.form.get("name", "")
        account = Accounts(store(), by=name).find(name)
        g.device = sessions.devices.known(account.password_hash if account else None)
    device: str | None = g.device
    return device


_wrong_tries = partial(limiter.limit, methods=["POST"], deduct_when=_wrong)
# A browser that has signed in to the account before meets only its own limit, so nobody else can lock a nurse out.
_strangers_tries = partial(_wrong_tries, exempt_when=lambda: _device() is not None)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@_wrong_tries("10 per 15 minutes", key_func=lambda: _name() + (_device() or get_remote_address()))
@_strangers_tries("100 per hour", key_func=_name)
@_strangers_tries("300 per hour")
@open_to("anyone")
def sign_in() -> ResponseReturnValue:
    name, errors = request.form.get("name", ""), {}
    if request.method == "POST":
        account = Accounts(store(), by=name).find(name)
        right = passwords.matches(account.password_hash if account else None, request.form.get("password", ""))
        if account and right and sessions.begin(account):
            log.record("sign in")
            return _onward()
        # An unknown name is not kept: it may be a password typed into the wrong box.
        log.write(store(), account.name if account else "(unknown name)", "fail to sign in")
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
@_wrong_tries("20 per 15 minutes", key_func=lambda: str(current_user.id))
@open_to("nurse")
def password() -> ResponseReturnValue:
    errors, accounts = {}, Accounts(store(), by=current_user.name)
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
