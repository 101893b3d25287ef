"""The nurse's side of a handover: entering a code, and confirming whose it is."""

from dataclasses import replace
from datetime import UTC, datetime

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from webapp.access import open_to
from webapp.limits import limiter
from webapp.nurse import codes, drafts, entries, records
from webapp.nurse.identity import Identity
from webapp.nurse.intake import Handover, Intake, RefusedError, Stamp
from webapp.nurse.picture import pictured
from webapp.services import store
from webapp.staff import log

_WHO = ("name", "born", "record_number")
_NO_SUCH_CODE = "That code is wrong, used or out of date. Check it, or ask the patient to get a new one."

pages = Blueprint("handover", __name__)


@pages.post("/handover")
@limiter.limit(
    codes.WRONG_TRIES,
    key_func=lambda: str(current_user.get_id() and current_user.id),
    deduct_when=lambda _: "wrong_code" in g,
)
@open_to("nurse")
def enter() -> ResponseReturnValue:
    found, errors = codes.look_up(request.form.get("code", "")), {}
    if found is None:
        g.wrong_code = True
        log.record("wrong handover code")
        return render_template("nurse/handover.html", shared=None, errors={"code": _NO_SUCH_CODE}), 422
    if "confirm" in request.form:
        try:
            number = _take(found[0])
        except RefusedError as refusal:
            errors = {refusal.control: str(refusal)}
        else:
            log.record("take handover", number)
            return redirect(url_for("nurse.intake.show", number=number), 303)
    log.record("view handover")
    age = datetime.now(UTC) - found[0].answered
    page = render_template("nurse/handover.html", shared=found[0], old=age, waiting=records.waiting(), errors=errors)
    return page, 422 if errors else 200


def with_handover(intake: Intake, shared: Handover, stamp: Stamp) -> Intake:
    """The answers keep their own time, so that a nurse can see how old they are."""
    arriving = (replace(entry, stamp=replace(entry.stamp, version=stamp.version)) for entry in shared.entries)
    return entries.added(replace(intake, handover=replace(shared, entries=())), arriving)


def _take(shared: Handover) -> int:
    form, into = request.form, _chosen_record()
    stamp = Stamp(current_user.name, version=into.version + 1 if into else 1)
    intake = with_handover(into.intake if into else Intake("visit", stamp), shared, stamp)
    for name in _WHO:
        text, held = form.get(name, "").strip(), intake.text(name)
        if text and held and text.casefold() != held.casefold():
            raise RefusedError(f"That record already has “{held}”. Check the record, or empty this box.", name)
        if text and not held:
            intake = drafts.written(intake, name, text, stamp)
    who = Identity.of(intake)
    if not who.name:
        raise RefusedError("Ask the patient's name, and enter it.", "name")
    if "born" in who.problems and form.get("born"):
        raise RefusedError("Give the date of birth with its month in letters and its year in full.", "born")
    if who.doubts and "despite" not in form:
        raise RefusedError(f"{who.doubts} Check that these answers are this patient's.", "despite")
    picture = pictured(intake)
    with store().engine.begin() as connection:
        if not codes.spend(connection, form["code"]):
            raise RefusedError(_NO_SUCH_CODE, "name")
        if into and not records.save(connection, into, picture):
            raise RefusedError("That record has just changed. Confirm again.", "into")
        return into.number if into else records.add(connection, picture)


def _chosen_record() -> records.Record | None:
    if not request.form.get("into"):
        return None
    number = request.form.get("into", 0, int)
    record = records.load(number) if 0 < number < 10**9 else abort(400)
    if record is None or record.intake.outcome or record.intake.handover:
        raise RefusedError("That record is closed, or already has shared answers.", "into")
    return record
