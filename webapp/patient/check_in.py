"""Checking in later: the reminder, the first page of a check-in, and the timeline."""

import uuid
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from engine.case import CaseError
from engine.levels import highest
from webapp.access import open_to
from webapp.patient.forms import typed_words
from webapp.patient.measuring import listed
from webapp.patient.plots import course_plot, reading_plots
from webapp.patient.story import told
from webapp.patient.visit import DetourError, Visit, current
from webapp.services import knowledge

_START_AFRESH = "This check cannot be followed up any further. Please start a new one."

pages = Blueprint("check_in", __name__)


@pages.route("/check/again", methods=["GET", "POST"])
@open_to("anyone")
def begin() -> ResponseReturnValue:
    kb, visit, errors = knowledge(), current(), {}
    interview, words = visit.interview, typed_words(request.form)
    if interview.only_readings:
        # With no symptom to follow, checking in means measuring again.
        return visit.onward(url_for("patient.readings.show"))
    if not (interview.earlier or (visit.has_result and interview.introduced)):
        return visit.onward()
    if not (visit.check_again and interview.is_live and kb.follow_up):
        raise DetourError("patient.home.start", _START_AFRESH)
    if request.method == "POST":
        following = interview.checking_in(max(datetime.now(UTC), interview.as_of))
        if interview.floor and following.earlier != interview.earlier:
            following = replace(following, floor=highest([kb.follow_up.held.get(interview.floor, "soon"), "soon"]))
        try:
            return visit.save(told(kb, following, words) if words.strip() else following).onward()
        except CaseError as error:
            errors = {"words": str(error)}
    return render_template("patient/check_in.html", visit=visit, words=words, errors=errors), 422 if errors else 200


@pages.get("/check/timeline")
@open_to("anyone")
def timeline() -> str:
    visit = current()
    kb, interview = knowledge(), visit.interview
    latest = {line.label: line for line in reversed(listed(kb, interview.readings, interview.units))}
    return render_template(
        "patient/timeline.html",
        visit=visit,
        course=course_plot(visit),
        plots=reading_plots(kb, interview),
        latest=latest.values(),
    )


@pages.route("/check/reminder.ics", methods=["GET", "POST"])
@open_to("anyone")
def reminder() -> ResponseReturnValue:
    """Posting also keeps the check, as the button says, so that it is still there when the reminder comes."""
    visit = current()
    due = visit.check_again if visit.has_result else None
    if due is None:
        return visit.onward()
    if request.method == "POST" and visit.profile is None:
        visit = visit.save(replace(visit.interview, keep=True))
    attachment = {"Content-Disposition": "attachment; filename=reminder.ics"}
    return Response(_calendar(visit, due), mimetype="text/calendar", headers=attachment)


def _calendar(visit: Visit, due: datetime) -> bytes:
    """Calendars are synced and shared, so it holds a time and an address that are the same for anyone."""
    # Slow to import, and few people ask for a reminder.
    import icalendar

    title, in_account = "Signpost check-in", visit.profile is not None
    address = url_for("account.people.home" if in_account else "patient.check_in.begin", _external=True)
    alarm = icalendar.Alarm(action="DISPLAY", description=title)
    alarm.add("trigger", timedelta(0))
    event = icalendar.Event(uid=str(uuid.uuid4()), summary=title, url=address, transp="TRANSPARENT")
    event.add("description", f"Open {address}" + ("" if in_account else " in the browser that you used before."))
    event.add("class", "PRIVATE")
    event.add("dtstamp", datetime.now(UTC))
    event.add("dtstart", due.replace(second=0, microsecond=0))
    event.add("duration", timedelta(minutes=5))
    event.add_component(alarm)
    calendar = icalendar.Calendar(prodid="-//Signpost//Check-in//EN", version="2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
