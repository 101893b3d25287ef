"""The page of home readings."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from engine.case import CaseError
from engine.follow_up.readings import is_recent
from webapp.access import open_to
from webapp.account import checks, profiles, sessions
from webapp.interviews.interview import Interview
from webapp.patient import measuring
from webapp.patient.forms import FormError
from webapp.patient.person import as_profile
from webapp.patient.plots import reading_plots
from webapp.patient.shelves import InAccount, held_for
from webapp.patient.visit import DetourError, Visit, current, fresh
from webapp.quantities import units_for
from webapp.services import knowledge

# After this long, a reading starts a new check, so that pregnancy and medicines are asked about again.
_JOINS_A_CHECK_FOR = timedelta(days=7)

pages = Blueprint("readings", __name__)


@pages.before_request
def _only_with_measures() -> None:
    if not measuring.measures(knowledge()):
        abort(404)


@pages.post("/readings")
@open_to("anyone")
def begin() -> ResponseReturnValue:
    """For someone with a reading and no complaint."""
    if "person" not in request.form:
        visit = fresh()
        return visit.save(replace(visit.interview, tracking=True, story_confirmed=True)).onward()
    if not sessions.signed_in():
        raise DetourError("account.sign_in", "Sign in to add a reading for this person.")
    profile = profiles.find(request.form["person"]) or abort(404)
    latest = next(iter(checks.of(profile, limit=1)), None)
    if latest and latest.as_stored.finished and datetime.now(UTC) - latest.as_stored.began < _JOINS_A_CHECK_FOR:
        shelf = InAccount(latest.id, profile)
        shelf.take_in_hand(latest.interview)
        return redirect(url_for(".show"), 303)
    interview = Interview(tracking=True, story_confirmed=True, units=latest.as_stored.units if latest else {})
    return Visit(interview).save_under(profile, as_profile(interview, profile)).onward()


@pages.route("/check/readings", methods=["GET", "POST"])
@open_to("anyone")
def show() -> ResponseReturnValue:
    kb, visit, errors = knowledge(), current(), {}
    interview = visit.interview
    if not interview.introduced or (visit.asks_pregnancy and interview.pregnancy is None):
        # What a reading means depends on these.
        return visit.onward()
    if request.method == "POST":
        try:
            return _remove(visit) if "remove" in request.form else _add(visit)
        except FormError as error:
            errors = error.errors
        except CaseError as error:
            errors = {"when": str(error)}
    page = render_template(
        "patient/readings.html",
        visit=visit,
        measures=[kb.findings[name] for name in measuring.measures(kb)],
        when=measuring.WHEN,
        units_for=units_for,
        form=request.form if errors else {f"unit.{name}": unit for name, unit in interview.units.items()},
        lines=measuring.listed(kb, interview.readings, interview.units),
        plots=reading_plots(kb, interview),
        held_for=held_for(interview),
        errors=errors,
    )
    return page, 422 if errors else 200


def _add(visit: Visit) -> ResponseReturnValue:
    kb, now = knowledge(), datetime.now(UTC)
    if not visit.interview.is_live:
        raise DetourError("patient.home.start", "That check is too old to add to. Please start a new one.")
    added = measuring.read_readings(kb, request.form, now)
    units = visit.interview.units | {reading.measure: request.form[f"unit.{reading.measure}"] for reading in added}
    saved = visit.save(replace(measuring.with_added(kb, visit.interview, added, now), units=units))
    before, after = visit.assessment.urgency, saved.assessment.urgency
    if after and (saved.unanswered_page or before is None or after.level != before.level):
        return saved.onward(url_for("patient.results.result") if saved.has_result else None)
    if all(is_recent(kb, reading, now) for reading in added):
        flash("Saved." + " The advice is as urgent as it was." * bool(after))
    else:
        flash("Saved. It is too old to show how things are now, so measure again if you can.")
    return saved.onward(url_for(".show"))


def _remove(visit: Visit) -> ResponseReturnValue:
    saved = visit.save(measuring.without_line(knowledge(), visit.interview, request.form["remove"]))
    flash("That reading has been removed, and no longer counts.")
    return redirect(url_for(".show"), 303) if visit.interrupted else saved.onward(url_for(".show"))
