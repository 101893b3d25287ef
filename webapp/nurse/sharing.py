"""The patient's side of a handover: choosing to share, and the code to show."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import segno
from flask import Blueprint, Response, after_this_request, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.access import open_to
from webapp.nurse import codes, entries, words
from webapp.nurse.intake import Gist, Handover, Note, Stamp
from webapp.patient import measuring
from webapp.patient.visit import DetourError, Visit, current, find, owner
from webapp.services import knowledge

# Where the cookie keeps the code, so that the page can show it again, and the check that it is for.
_HELD = "handover"

pages = Blueprint("sharing", __name__)
pages.register_error_handler(DetourError, DetourError.follow)


@pages.post("/check/share")
@open_to("anyone")
def share() -> ResponseReturnValue:
    visit = current()
    if not visit.has_result:
        return visit.onward()
    session[_HELD] = [codes.issue(owner(), snapshot(visit)), visit.stamp]
    return redirect(url_for(".code"), 303)


@pages.get("/check/share")
@open_to("anyone")
def code() -> ResponseReturnValue:
    held, check = session.get(_HELD, ("", ""))
    found = codes.look_up(held)
    # A code outlasts a check that is not kept, and must still be there to show after a long wait.
    visit = None if found and find() is None else current()
    if visit and check != visit.stamp:
        return visit.onward()
    return render_template(
        "nurse/share.html",
        code=held if found else None,
        left=found and words.wait(found[1] - datetime.now(UTC)),
        changed=found and visit and visit.has_result and _answers(found[0]) != _answers(snapshot(visit)),
        qr=Markup(segno.make_qr(held, error="q").svg_inline(omitsize=True, light="#fff")),
    )


@pages.post("/check/share/stop")
@open_to("anyone")
def stop() -> ResponseReturnValue:
    held, _ = session.get(_HELD, ("", ""))
    if codes.look_up(held):
        codes.withdraw(owner())
        session.pop(_HELD)
        flash("The code no longer works. Nothing was shared.")
    return redirect(url_for(".code"), 303)


@pages.before_app_request
def _withdraw_on_erasing() -> None:
    if request.endpoint == "patient.home.erase":
        codes.withdraw(owner())
    elif request.endpoint == "account.settings.delete" and request.method == "POST":
        # Deleting clears the cookie, so the secret is read first.
        after_this_request(partial(_withdraw_if_deleted, owner()))


def _withdraw_if_deleted(secret: str, response: Response) -> Response:
    if "owner" not in session:
        codes.withdraw(secret)
    return response


def snapshot(visit: Visit) -> Handover:
    kb, interview, case, urgency = knowledge(), visit.interview, visit.case, visit.assessment.urgency
    assert urgency is not None, "only a result can be shared"
    answered = visit.answered
    taken: dict[object, datetime] = {(r.measure, r.value): r.time for r in interview.readings}
    # A home reading keeps the time at which it was measured.
    shared = (
        replace(entry, stamp=replace(entry.stamp, at=taken.get((entry.finding, entry.value), answered)))
        for entry in entries.entries_for(kb, case.answers, "patient", Stamp("The patient", answered))
    )
    notes = [Note(line.time, f"{line.label}: {line.shown}") for line in measuring.listed(kb, interview.readings, {})]
    notes += [
        Note(given.time, " ".join([f"Advised: {given.instruction}.", *given.reasons]))
        for given in interview.advised[:-1]
        if not given.withdrawn
    ]
    return Handover(
        answered=answered,
        words=interview.all_words,
        gist=Gist(case.age, case.sex, (*(part.words for part in interview.unread), *interview.lost), case.crisis),
        for_self=interview.for_self,
        level=urgency.level,
        finished=visit.unanswered_page is None,
        entries=tuple(shared),
        earlier=tuple(sorted(notes, key=lambda note: note.at)),
        floors=tuple(reason for reason in urgency.grounds if reason.basis == "course"),
    )


def _answers(handover: Handover) -> set[object]:
    return {handover.gist, *handover.earlier, *((entry.finding, entry.value) for entry in handover.entries)}
