"""Adding, disabling and resetting staff accounts."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from webapp.access import open_to
from webapp.services import store
from webapp.staff.accounts import AccountError, Accounts, one_off_password

pages = Blueprint("users", __name__)


@pages.get("/")
@open_to("admin")
def home() -> ResponseReturnValue:
    return redirect(url_for(".listing"))


@pages.route("/accounts", methods=["GET", "POST"])
@open_to("admin")
def listing() -> ResponseReturnValue:
    name, role, errors = request.form.get("name", ""), request.form.get("role", "nurse"), {}
    if request.method == "POST":
        password = one_off_password()
        try:
            account = _accounts().add(name, role, password, must_change=True)
            return render_template("admin/one_off.html", account=account, password=password)
        except AccountError as error:
            errors = {"name": str(error)}
    page = render_template("admin/users.html", accounts=_accounts().all(), name=name, role=role, errors=errors)
    return page, 422 if errors else 200


@pages.post("/accounts/<int:number>/<any(disable, enable, reset):change>")
@open_to("admin")
def change(number: int, change: str) -> ResponseReturnValue:
    accounts = _accounts()
    account = accounts.numbered(number) or abort(404)
    if account.id == current_user.id:
        flash("You cannot change your own account here. Ask another admin.")
    elif change == "reset":
        password = one_off_password()
        accounts.set_password(account.name, password, must_change=True)
        return render_template("admin/one_off.html", account=account, password=password)
    else:
        accounts.set_disabled(account.name, change == "disable")
        flash(f"{account.name} is disabled and signed out." if change == "disable" else f"{account.name} is enabled.")
    return redirect(url_for(".listing"), 303)


def _accounts() -> Accounts:
    return Accounts(store(), by=current_user.name)
