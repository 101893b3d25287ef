"""A person's checks, with the advice as it was given."""

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.access import open_to
from webapp.account import checks, sessions, standing
from webapp.account.people import profile_at
from webapp.services import knowledge

A_PAGE = 20
_OPENS = {"advice": "patient.home.resume", "check_in": "patient.check_in.begin"}

pages = Blueprint("history", __name__)


def _check_at(check_id: str) -> checks.Check:
    return checks.find(check_id) or abort(404)


@pages.get("/people/<profile_id>", defaults={"page": 1})
@pages.get("/people/<profile_id>/<int(min=1, max=9999):page>")
@open_to("patient_account")
def person(profile_id: str, page: int) -> str:
    profile = profile_at(profile_id)
    found = checks.of(profile, limit=A_PAGE + 1, skip=(page - 1) * A_PAGE)
    return render_template(
        "account/person.html",
        profile=profile,
        checks=found[:A_PAGE],
        older=page + 1 if len(found) > A_PAGE else None,
        held=standing.described(knowledge(), profile.standing),
    )


@pages.route("/checks/<check_id>", methods=["GET", "POST"])
@open_to("patient_account")
def check(check_id: str) -> ResponseReturnValue:
    found = _check_at(check_id)
    if request.method == "GET":
        return render_template("account/check.html", check=found)
    session[sessions.IN_HAND] = found.id
    return redirect(url_for(_OPENS.get(request.form.get("open", ""), _OPENS["advice"])), 303)


@pages.route("/checks/<check_id>/delete", methods=["GET", "POST"])
@open_to("patient_account")
def delete(check_id: str) -> ResponseReturnValue:
    found = _check_at(check_id)
    if request.method == "GET":
        what = "this check and its check-ins, but not the home readings or the health history"
        return render_template("account/confirm.html", what=what, profile=found.profile)
    checks.erase(found.id, found.profile)
    flash("That check has been deleted.")
    return redirect(url_for(".person", profile_id=found.profile.id), 303)
