"""The ways into an account: making one, signing in, and recovery."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_limiter import RouteLimit
from flask_limiter.util import get_remote_address

from webapp import passwords
from webapp.access import open_to
from webapp.account import accounts, sessions
from webapp.account.tables import AccountRow
from webapp.limits import limiter
from webapp.storage import digest

blueprint = Blueprint("account", __name__, url_prefix="/account")

TRIES_A_NAME = "10 per 15 minutes"
# Generous, since a waiting room shares one address. It bounds the hashing that one address can ask for.
_by_address = limiter.shared_limit("200 per 15 minutes", scope="patient accounts", methods=["POST"])


def tries_limited(scope: str, name: Callable[[], str], *, by_address: bool = False) -> RouteLimit:
    """Counts tries at one name: apart for each browser that has signed in to it, and together for all others."""

    def counted_as() -> str:
        account = accounts.named(name())
        device = sessions.devices.known(account.password_hash if account else None)
        # The limiter's store gets only a hash.
        return digest(repr((accounts.plain_name(name()), device or (by_address and get_remote_address()))))

    return limiter.shared_limit(TRIES_A_NAME, scope=scope, key_func=counted_as, methods=["POST"])


def _typed_name() -> str:
    return request.form.get("name", "")


@blueprint.route("/new", methods=["GET", "POST"])
@_by_address
@open_to("anyone")
def create() -> ResponseReturnValue:
    if sessions.signed_in():
        return redirect(onward(), 303)
    errors = {}
    if request.method == "POST":
        if fault := accounts.name_fault(_typed_name()):
            errors["name"] = fault
        errors |= new_password_faults()
        if not errors:
            code = accounts.new_code()
            if account := accounts.create(_typed_name(), request.form["password"], code):
                sessions.begin(account.id, account.password_hash)
                return _code_page("Your account is ready", account, code)
            errors["name"] = "That username is taken. Choose another, or sign in if it is yours."
    return form_page("account/create.html", errors)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@_by_address
@tries_limited("patient sign-in", _typed_name)
@open_to("anyone")
def sign_in() -> ResponseReturnValue:
    errors = {}
    if request.method == "POST":
        account = accounts.with_password(_typed_name(), request.form.get("password", ""))
        if not (account and sessions.begin(account.id, account.password_hash)):
            errors["name"] = "That username and password do not match an account."
    if sessions.signed_in() and not errors:
        return redirect(onward(), 303)
    return form_page("account/sign_in.html", errors)


@blueprint.route("/recover", methods=["GET", "POST"])
@_by_address
# A code is too long to guess from any number of addresses, so a stranger elsewhere cannot block this way in.
@tries_limited("patient recovery", _typed_name, by_address=True)
@open_to("anyone")
def recover() -> ResponseReturnValue:
    errors = {}
    if request.method == "POST" and not (errors := new_password_faults()):
        account = accounts.with_code(_typed_name(), request.form.get("code", ""))
        if account and (page := secured(account, request.form["password"])):
            return page
        errors["code"] = "That username and recovery code do not match an account. A code works only once."
    return form_page("account/recover.html", errors)


def secured(account: AccountRow, password: str) -> str | None:
    """Sets the password, signs every other browser out, and shows the new recovery code."""
    code = accounts.new_code()
    password_hash = accounts.secure(account, password, code)
    if password_hash is None or not sessions.begin(account.id, password_hash):
        return None
    return _code_page("Your old recovery code no longer works, and other devices are signed out", account, code)


def new_password_faults() -> dict[str, str]:
    password = request.form.get("password", "")
    if fault := passwords.fault(password):
        return {"password": fault}
    return {} if password == request.form.get("again") else {"again": "The two passwords are not the same."}


def form_page(template: str, errors: dict[str, str]) -> ResponseReturnValue:
    page = render_template(template, form=request.form, errors=errors, shortest=passwords.SHORTEST)
    return page, 422 if errors else 200


def onward() -> str:
    """Someone who came to save a check goes back to it."""
    return url_for("patient.saving.save" if session.get(sessions.SAVING) else "account.people.home")


def _code_page(news: str, account: AccountRow, code: str) -> str:
    # It answers the post itself: a redirect would have to store the code somewhere.
    return render_template("account/code.html", news=news, name=account.name, code=code, onward=onward())
