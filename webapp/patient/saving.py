"""Saving the browser's check into an account."""

from flask import Blueprint, flash, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.access import open_to
from webapp.account import profiles, sessions
from webapp.patient.person import as_profile
from webapp.patient.visit import current, find

pages = Blueprint("saving", __name__)


@pages.before_app_request
def _keep_the_banners() -> None:
    """Urgent advice and crisis contacts stay in view while the person makes an account."""
    if "account" in request.blueprints and session.get(sessions.SAVING):
        g.visit = find()


@pages.route("/check/save", methods=["GET", "POST"])
@open_to("anyone")
def save() -> ResponseReturnValue:
    """Sends the person to make an account or a profile first, if they need one, and they are brought back."""
    session.pop(sessions.SAVING, None)
    visit, errors = current(), {}
    if visit.profile:
        return visit.onward()
    session[sessions.SAVING] = True
    if not sessions.signed_in():
        return redirect(url_for("account.create"), 303)
    everyone = profiles.everyone()
    if not everyone:
        return redirect(url_for("account.people.details"), 303)
    interview = visit.interview
    fitting = {profile.id: profile for profile in everyone if profile.fits(interview)}
    if request.method == "POST":
        if profile := fitting.get(request.form.get("person", "")):
            visit = visit.save_under(profile, interview if interview.introduced else as_profile(interview, profile))
            del session[sessions.SAVING]
            flash("This check is saved in your account.")
            return visit.onward()
        errors = {"person": "Choose who this check was for."}
    names = {profile.id: profile.name for profile in fitting.values()}
    return render_template("patient/save.html", visit=visit, names=names, errors=errors), 422 if errors else 200
