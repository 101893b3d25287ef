"""The queue: who is waiting, adding someone, and finding a record."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from webapp.access import open_to, polled
from webapp.nurse import drafts, records
from webapp.nurse.intake import DISPOSITIONS, Intake, Stamp
from webapp.nurse.picture import pictured
from webapp.services import knowledge, store
from webapp.staff import log

_LATELY = 10

pages = Blueprint("queue", __name__)


@pages.route("", methods=["GET", "POST"], strict_slashes=False)
@open_to("nurse")
def waiting() -> str:
    query = request.form.get("query", "").strip()
    log.record("search intakes" if query else "view queue")
    found = records.find(query) if query else None
    closed = records.lately_closed(_LATELY)
    return render_template(
        "nurse/queue.html", query=query, found=found, most=records.MOST_FOUND, closed=closed, **_board()
    )


@pages.get("/queue")
@open_to("nurse")
@polled
def refresh() -> ResponseReturnValue:
    return jsonify(board=render_template("nurse/board.html", **_board()))


@pages.post("/intakes")
@open_to("nurse")
def add() -> ResponseReturnValue:
    mode = next((mode for mode in DISPOSITIONS if mode == request.form.get("mode")), None) or abort(400)
    intake = Intake(mode, Stamp(current_user.name, version=1))
    if mode == "call":
        intake = drafts.written(intake, "caller", "patient", intake.opened)
    with store().engine.begin() as connection:
        number = records.add(connection, pictured(intake))
    log.record("add intake", number)
    return redirect(url_for("nurse.intake.show", number=number), 303)


def _board() -> dict[str, Any]:
    now, kb, listed = datetime.now(UTC), knowledge(), records.waiting()
    return {"waiting": listed, "now": now, "overdue": {each.number for each in listed if each.overdue(kb, now)}}
