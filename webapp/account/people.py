"""The account's first page, and adding, changing and removing a person."""

from datetime import UTC, date, datetime, timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import IntegrityError

from engine.case import MAX_AGE, YES, Answer
from webapp.access import open_to
from webapp.account import checks, profiles, sessions, standing
from webapp.account.entry import onward
from webapp.account.profiles import Profile
from webapp.account.tables import LONGEST_NAME
from webapp.patient.forms import SEXES, Form, FormError
from webapp.services import knowledge, store

_TAKEN = "Someone in this account already has that name."

pages = Blueprint("people", __name__)


def profile_at(profile_id: str) -> Profile:
    """Someone else's profile is as absent as one that never was."""
    return profiles.find(profile_id) or abort(404)


@pages.get("/")
@open_to("patient_account")
def home() -> str:
    session.pop(sessions.SAVING, None)
    people = [(profile, next(iter(checks.of(profile, limit=1)), None)) for profile in profiles.everyone()]
    return render_template(
        "account/home.html",
        holder=sessions.holder(),
        people=people,
        room=len(people) < profiles.MOST,
        unsaved=sessions.IN_HAND not in session and store().load(session.get("owner", "")) is not None,
    )


@pages.route("/people/new", methods=["GET", "POST"], defaults={"profile_id": None})
@pages.route("/people/<profile_id>/details", methods=["GET", "POST"])
@open_to("patient_account")
def details(profile_id: str | None) -> ResponseReturnValue:
    profile, errors = profile_at(profile_id) if profile_id else None, {}
    others = [other for other in profiles.everyone() if other != profile]
    if request.method == "POST":
        try:
            given = _read_details(request.form, others)
            if profile is None:
                profiles.add(given)
                return redirect(onward(), 303)
            profiles.change(profile, given)
            return redirect(url_for("account.history.person", profile_id=profile.id), 303)
        except FormError as error:
            errors = error.errors
        except IntegrityError:
            errors = {"name": _TAKEN}
    has_self = any(other.for_self for other in others)
    form = request.form if errors else _filled_in(profile) if profile else {"who": "other" if has_self else ""}
    page = render_template("account/details.html", profile=profile, form=form, errors=errors)
    return page, 422 if errors else 200


@pages.route("/people/<profile_id>/delete", methods=["GET", "POST"])
@open_to("patient_account")
def delete(profile_id: str) -> ResponseReturnValue:
    profile = profile_at(profile_id)
    if request.method == "GET":
        what = f"{profile.name}, with all their checks, readings, history and medicines"
        return render_template("account/confirm.html", what=what, profile=profile)
    profiles.erase(profile)
    flash("That person, and everything about them, has been deleted.")
    return redirect(url_for(".home"), 303)


@pages.route("/people/<profile_id>/background", methods=["GET", "POST"])
@open_to("patient_account")
def background(profile_id: str) -> ResponseReturnValue:
    kb, profile, errors = knowledge(), profile_at(profile_id), {}
    choices = standing.choices(kb, profile)
    if request.method == "POST":
        if "remove" in request.form:
            revised = standing.without(kb, profile.standing, request.form["remove"])
        elif (name := request.form.get("finding", "")) in choices:
            revised = standing.merged(kb, profile.standing, [Answer(name, YES)])
        else:
            errors = {"finding": "Choose something from the list."}
        if not errors:
            with store().engine.begin() as connection:
                profiles.set_standing(connection, profile, revised)
            return redirect(url_for(".background", profile_id=profile.id), 303)
    held = standing.described(kb, profile.standing)
    page = render_template("account/background.html", profile=profile, held=held, choices=choices, errors=errors)
    return page, 422 if errors else 200


def _read_details(form: Form, others: list[Profile]) -> dict[str, object]:
    errors, name, born = {}, " ".join(form.get("name", "").split()), None
    if form.get("who") not in ("me", "other"):
        errors["who"] = "Choose who this is."
    elif form["who"] == "me" and any(other.for_self for other in others):
        errors["who"] = "You are already in this account. Choose “Someone I look after”."
    if not 0 < len(name) <= LONGEST_NAME:
        errors["name"] = f"Give a name or nickname of up to {LONGEST_NAME} characters."
    elif name.casefold() in (other.name.casefold() for other in others):
        errors["name"] = _TAKEN
    elif len(others) >= profiles.MOST:
        errors["name"] = f"An account can hold up to {profiles.MOST} people."
    try:
        born = _read_birth(form)
    except ValueError as error:
        errors["born"] = str(error)
    if form.get("sex") not in SEXES:
        errors["sex"] = "Choose an answer for sex at birth."
    if errors:
        raise FormError(errors)
    return {"name": name, "for_self": form["who"] == "me", "born": born, "sex": SEXES[form["sex"]]}


def _read_birth(form: Form) -> date:
    try:
        born = date(*(int(form.get(part, "")) for part in ("year", "month", "day")))
    except (ValueError, OverflowError):
        raise ValueError("Enter a real date of birth in numbers, such as 27 3 1990.") from None
    today = datetime.now(UTC).date()
    # It may already be tomorrow where the baby was born.
    if born > today + timedelta(days=1):
        raise ValueError("The date of birth cannot be in the future.")
    if born.year <= today.year - MAX_AGE:
        raise ValueError("Check the year of birth. It needs all four digits.")
    return born


def _filled_in(profile: Profile) -> dict[str, object]:
    born, who = profile.born, "me" if profile.for_self else "other"
    parts = {"day": born.day, "month": born.month, "year": born.year}
    return {"who": who, "name": profile.name, "sex": profile.sex or "other", **parts}
