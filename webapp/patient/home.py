"""The first page, and the pages that every other links to."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from engine.case import CaseError
from webapp.access import open_to
from webapp.account import sessions
from webapp.patient.forms import typed_words
from webapp.patient.story import told
from webapp.patient.visit import Visit, current, find, fresh, in_browser, owner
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
    page = render_template("patient/start.html", offered=_offered(), words=typed_words(request.form), errors=errors)
    return page, 422 if errors else 200


def _offered() -> Visit | None:
    """A check that is kept or unfinished. An account's finished checks are on its own pages."""

    def worth_offering(visit: Visit | None) -> Visit | None:
        return visit if visit and (visit.interview.keep or not visit.interview.finished) else None

    visit = find()
    if visit and visit.profile and visit.interview.finished and (other := worth_offering(in_browser())):
        other.shelf.take_in_hand(other.interview)
        return other
    return worth_offering(visit)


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
    had_account = sessions.SECRET in session
    store().erase(owner())
    sessions.end()
    session.clear()
    if had_account:
        flash("You are signed out. What is saved in your account stays there. No other answers are left.")
        return redirect(url_for(".start"), 303)
    return redirect(url_for(".erased"), 303)


@pages.get("/erased")
@open_to("anyone")
def erased() -> ResponseReturnValue:
    # Reached by the browser's Back button, it must not claim that a newer check is gone.
    return redirect(url_for(".start")) if find() or sessions.signed_in() else render_template("patient/erased.html")
