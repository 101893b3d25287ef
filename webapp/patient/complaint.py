"""The complaint: search, the body map, and checking what was understood."""

from dataclasses import replace

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from engine.case import NO, YES, CaseError
from engine.reader import read, search
from webapp.access import open_to
from webapp.interviews.interview import Interview, details_of
from webapp.patient.body_map import REGIONS, symptoms_in
from webapp.patient.forms import typed_words
from webapp.patient.story import can_pick, picked, put_back, resolved, told
from webapp.patient.visit import DetourError, current, fresh, owner
from webapp.services import knowledge

MAX_QUERY = 200

pages = Blueprint("complaint", __name__)


@pages.route("/find", methods=["GET", "POST"], defaults={"checking": False})
@pages.route("/check/find", methods=["GET", "POST"], defaults={"checking": True})
@open_to("anyone")
def find(checking: bool) -> str:
    """Searches and regions are posted, so that they never reach an address."""
    owner()
    kb, interview = knowledge(), current().interview if checking else Interview()
    query, region = request.form.get("query", "").strip(), request.form.get("region")
    too_long, matches, crisis = len(query) > MAX_QUERY, [], False
    if region in REGIONS:
        matches = symptoms_in(kb, region, interview.age, interview.sex)
    elif query and not too_long:
        matches = list(filter(can_pick, search(kb, query, age=interview.age, sex=interview.sex)))
        crisis = read(kb, query).crisis
    as_you_type = request.headers.get("HX-Target") == "div#matches"
    return render_template(
        "parts/matches.html" if as_you_type else "patient/region.html" if region in REGIONS else "patient/find.html",
        checking=checking,
        regions=REGIONS,
        region=region,
        query=query,
        limit=MAX_QUERY if too_long else None,
        matches=matches,
        crisis_words=crisis,
    )


@pages.post("/pick", defaults={"checking": False})
@pages.post("/check/pick", defaults={"checking": True})
@open_to("anyone")
def pick(checking: bool) -> ResponseReturnValue:
    visit = current() if checking else fresh()
    try:
        visit = visit.save(picked(knowledge(), visit.interview, request.form.get("finding", "")))
    except CaseError as error:
        raise DetourError(notice="That symptom could not be added. Please choose again.") from error
    return visit.onward(url_for(".story") if checking else None)


@pages.route("/check/words", methods=["GET", "POST"])
@open_to("anyone")
def words() -> ResponseReturnValue:
    visit, errors = current(), {}
    text = visit.interview.words
    if request.method == "POST":
        text = typed_words(request.form)
        try:
            if text != visit.interview.words or not text:
                visit = visit.save(told(knowledge(), visit.interview, text))
            return visit.onward()
        except CaseError as error:
            errors = {"words": str(error)}
    return render_template("patient/words.html", words=text, errors=errors), 422 if errors else 200


@pages.route("/check/story", methods=["GET", "POST"])
@open_to("anyone")
def story() -> ResponseReturnValue:
    visit, errors = current(), {}
    if request.method == "POST":
        try:
            if "confirm" in request.form:
                return visit.save(replace(visit.interview, story_confirmed=True)).onward()
            return visit.save(replace(_edited(visit.interview), story_edited=True)).onward(url_for(".story"))
        except CaseError as error:
            errors = {"story": str(error)}
    page = render_template("patient/story.html", visit=visit, findings=knowledge().findings, errors=errors)
    return page, 422 if errors else 200


def _edited(interview: Interview) -> Interview:
    """Each button names the state that it wants, so that pressing it twice is the same as pressing it once."""
    kb, form = knowledge(), request.form
    if "unread" in form:
        interview = resolved(interview, form["unread"])
        return picked(kb, interview, form["finding"]) if "finding" in form else interview
    if "put_back" in form:
        return put_back(kb, interview, form["put_back"])
    given = interview.latest()
    for value in (YES, NO):
        if form.get(value) in given:
            return interview.changed(kb, form[value], value)
    if (name := form.get("remove", "")) in given:
        return interview.without({name, *(details_of(kb, name) if given[name] == YES else ())})
    return interview
