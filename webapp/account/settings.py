"""A new password or recovery code, downloading everything, and deleting everything."""

from flask import Blueprint, Response, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from pydantic_core import to_json

from webapp.access import open_to
from webapp.account import accounts, checks, profiles, sessions
from webapp.account.entry import form_page, new_password_faults, secured, tries_limited
from webapp.account.tables import AccountRow
from webapp.services import knowledge, store

_WRONG = {"current": "That is not your password."}

pages = Blueprint("settings", __name__)


def _name() -> str:
    holder = sessions.holder()
    return holder.name if holder else ""


def _confirmed() -> AccountRow | None:
    return accounts.with_password(_name(), request.form.get("current", ""))


_guarded = tries_limited("patient password", _name)


@pages.route("/password", methods=["GET", "POST"])
@_guarded
@open_to("patient_account")
def password() -> ResponseReturnValue:
    errors = {}
    if request.method == "POST":
        new, account = request.form.get("password") or request.form.get("again"), _confirmed()
        errors = ({} if account else _WRONG) | (new_password_faults() if new else {})
        if account and not errors:
            return secured(account, new or request.form["current"]) or redirect(url_for("account.sign_in"), 303)
    return form_page("account/password.html", errors)


@pages.get("/export")
@open_to("patient_account")
def export() -> Response:
    """All that the account holds but its hashes, as stored, with the names of the findings that it mentions."""
    account, findings, people = accounts.named(_name()), knowledge().findings, []
    mentioned: set[str] = set()
    for profile in profiles.everyone():
        readings, held = checks.readings(profile), [check.as_stored for check in checks.of(profile)]
        people.append({**vars(profile), "readings": readings, "checks": held})
        mentioned.update((answer.finding for answer in profile.standing), (reading.measure for reading in readings))
        mentioned.update(answer.finding_id for interview in held for answer in interview.every_answer())
    everything = {
        "username": _name(),
        "created": account and account.created,
        "people": people,
        "findings": {
            name: {"name": findings[name].label, "unit": findings[name].unit or None}
            for name in sorted(mentioned & findings.keys())
        },
    }
    attachment = {"Content-Disposition": "attachment; filename=signpost.json"}
    return Response(to_json(everything, indent=2), mimetype="application/json", headers=attachment)


@pages.route("/delete", methods=["GET", "POST"])
@_guarded
@open_to("patient_account")
def delete() -> ResponseReturnValue:
    if request.method == "GET":
        return render_template("account/delete.html", errors={})
    account = _confirmed()
    if account is None:
        return form_page("account/delete.html", _WRONG)
    accounts.erase(account)
    sessions.devices.forget(account.password_hash)
    store().erase(session.get("owner", ""))
    session.clear()
    flash("Your account, and everything in it, has been deleted.")
    return redirect(url_for("patient.home.start"), 303)
