"""The first page, and the pages that every other links to."""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from engine.case import CaseError
from webapp.access import open_to
from webapp.patient.forms import typed_words
from webapp.patient.story import told
from webapp.patient.visit import current, find, fresh, owner
from webapp.services import knowledge, store

pages = Blueprint("home", __name__)


@pages.route("/", methods=["GET", "POST"])
@open_to("anyone")
def start() -> ResponseReturnValue:
    errors = {}
    if request.method == "POST":
        visit = fresh()
        try:
            return visit.save(told(knowledge(), visit.interview, typed_words(request.form))).onward()
        except CaseError as error:
            errors = {"words": str(error)}
    earlier = find()
    offered = earlier.interview if earlier and (earlier.interview.keep or not earlier.interview.finished) else None
    page = render_template("patient/start.html", offered=offered, words=typed_words(request.form), errors=errors)
    return page, 422 if errors else 200


@pages.get("/check")
@open_to("anyone")
def resume() -> ResponseReturnValue:
    return current().onward()


@pages.get("/emergency", defaults={"checking": False})
@pages.get("/check/emergency", defaults={"checking": True})
@open_to("anyone")
def emergency(checking: bool) -> str:
    # This page must open whatever has become of the interview, so it never loads it.
    return render_template("patient/emergency.html", checking=checking)


@pages.post("/erase")
@open_to("anyone")
def erase() -> ResponseReturnValue:
    store().erase(owner())
    session.clear()
    return redirect(url_for(".erased"), 303)


@pages.get("/erased")
@open_to("anyone")
def erased() -> ResponseReturnValue:
    # Reached by the browser's Back button, it must not claim that a newer check is gone.
    return redirect(url_for(".start")) if find() else render_template("patient/erased.html")
