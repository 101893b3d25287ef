"""One intake: its page, saving it, and its note."""

import secrets
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, flash, get_template_attribute, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user
from flask_wtf.csrf import generate_csrf

from webapp.access import open_to, polled
from webapp.library.case import case_page
from webapp.nurse import deciding, drafts, note, records
from webapp.nurse.editing import Edit
from webapp.nurse.identity import SEXES
from webapp.nurse.intake import DISPOSITIONS, Hand, RefusedError, Stamp
from webapp.nurse.picture import Picture, pictured
from webapp.nurse.screen import Screen
from webapp.services import knowledge, store
from webapp.staff import log

# The parts of the page that follow the record. Each is a macro of regions.html.
_REGIONS = (
    "banner", "verdict", "questions", "differential", "found", "matches", "readings", "scores", "grades", "trends",
)  # fmt: skip
_LOGGED_AS = {"decide": "triage intake", "close": "close intake", "reopen": "reopen intake"}
_REPLACED = "This record was lost when a backup was restored. Copy what you need from this page into a new one."

pages = Blueprint("intake", __name__, url_prefix="/intakes/<int:number>")


def opened(number: int, action: str) -> records.Record:
    record = records.load(number) or abort(404)
    log.record(action, number)
    return record


def _on_screen(number: int) -> records.Record:
    """The record that the posted form shows. After a restore, its number may have gone to another patient."""
    record = records.load(number) or abort(404)
    if request.form.get("arrived") not in (None, record.intake.opened.at.isoformat()):
        seen = request.form.get("seen", 0, int)
        refused = jsonify(version=seen, regions={}, fields={}, errors={}, refusal={"text": _REPLACED})
        abort(refused if _scripted() else 404)
    return record


@pages.get("")
@open_to("nurse")
def show(number: int) -> str:
    record = opened(number, "view intake")
    if record.intake.outcome:
        return _note_page(record)
    return _page(Screen(number, record.version, pictured(record.intake), secrets.token_hex(8)))


@pages.post("")
@open_to("nurse")
def save(number: int) -> ResponseReturnValue:
    form, page = request.form, request.form.get("page", "")[:32] or secrets.token_hex(8)
    verb = form.get("do", "").partition(" ")[0]
    while True:
        record = _on_screen(number)
        hand = Hand(Stamp(current_user.name, page=page, version=record.version + 1), form.get("seen", 0, int))
        edit = Edit(knowledge(), record.intake, form, hand)
        edit.apply()
        picture, changed = pictured(edit.intake), edit.intake != record.intake
        # Losing a race only means merging again, with the winner's record.
        if not changed or _saved(record, picture):
            break
    action = _LOGGED_AS.get(verb, "change intake") if not edit.refusal else "change intake"
    log.record(action if changed else "view intake", number)
    left = {name: text for name, text in form.items() if name not in edit.taken}
    screen = Screen(number, record.version + changed, picture, page, left, edit.errors, edit.refusal)
    if verb == "close" and not edit.refusal:
        flash(f"Record {number} is closed.")
        onward = url_for(".show", number=number)
        return jsonify(go=onward) if _scripted() else redirect(onward, 303)
    if _scripted():
        return jsonify(taken=edit.taken, said=edit.said, **_changes(screen))
    return _page(screen), 422 if edit.errors or edit.refusal else 200


@pages.get("/version")
@open_to("nurse")
@polled
def version(number: int) -> ResponseReturnValue:
    """The token lets a page go on saving after its nurse has signed in again."""
    return jsonify(version=records.version_of(number) or abort(404), token=generate_csrf())


@pages.post("/refresh")
@open_to("nurse")
@polled
def refresh(number: int) -> ResponseReturnValue:
    """Brings in another screen's changes."""
    record = _on_screen(number)
    log.record("view intake", number)
    screen = Screen(number, record.version, pictured(record.intake), request.form.get("page", ""), request.form)
    return jsonify(_changes(screen))


@pages.get("/note")
@open_to("nurse")
def handover_note(number: int) -> str:
    return _note_page(opened(number, "view note"))


@pages.route("/reasoning", methods=["GET", "POST"])
@open_to("nurse")
def reasoning(number: int) -> ResponseReturnValue:
    picture, back = pictured(opened(number, "view reasoning").intake), url_for(".show", number=number)
    if not picture.advising:
        return redirect(back, 303)
    outcome, notices = picture.intake.outcome, []
    if outcome and outcome.knowledge_version != picture.kb.version:
        notices.append("This uses today's knowledge base, not the one that the record was closed with.")
    if picture.intake.handover and picture.intake.handover.floors:
        notices.append("It leaves out the trend at home, which may make the record more urgent.")
    if picture.lost and not outcome:
        notices.append("It leaves out answers that the knowledge base no longer holds.")
    case = outcome.case if outcome else picture.case
    return case_page(case, back=back, back_text="Back to the record", frame="staff/base.html", notice=" ".join(notices))


@pages.post("/amend")
@open_to("nurse")
def amend(number: int) -> ResponseReturnValue:
    """A closed record can be reopened, or given its diagnosis once that is known."""
    record, form = records.load(number) or abort(404), request.form
    stamp, text = Stamp(current_user.name, version=record.version + 1), form.get("diagnosis", "").strip()
    try:
        if "reopen" in form:
            intake = deciding.reopened(record.intake)
        else:
            intake = drafts.written(record.intake, "diagnosis", text, stamp)
            intake = replace(intake, diagnosis=deciding.diagnosis_for(knowledge(), text) if intake.outcome else None)
        if form.get("seen", 0, int) != record.version or not _saved(record, pictured(intake)):
            raise RefusedError("Someone has just changed this record. Check it, then try again.")
    except RefusedError as refusal:
        return _note_page(opened(number, "view intake"), {"diagnosis": str(refusal)}), 409
    log.record("reopen intake" if "reopen" in form else "change diagnosis", number)
    return redirect(url_for(".show", number=number), 303)


def _saved(record: records.Record, picture: Picture) -> bool:
    # Assess first, so that the database is not held meanwhile.
    _ = picture.worsening, picture.acuity
    with store().engine.begin() as connection:
        return records.save(connection, record, picture)


def _scripted() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _changes(screen: Screen) -> dict[str, Any]:
    def part(name: str, *more: str) -> str:
        return str(get_template_attribute("nurse/regions.html", name)(screen, *more))

    regions = {name: part(name) for name in _REGIONS} | {f"{n}-notes": part("notes", n) for n in drafts.LABELS}
    refusal = screen.refusal and {"text": str(screen.refusal), "control": screen.refusal.control}
    return {
        "version": screen.version,
        "regions": regions,
        "fields": screen.saved(),
        "errors": screen.errors,
        "refusal": refusal,
    }


def _page(screen: Screen) -> str:
    dispositions = DISPOSITIONS[screen.picture.intake.mode]
    return render_template("nurse/intake.html", s=screen, kb=knowledge(), sexes=SEXES, dispositions=dispositions)


def _note_page(record: records.Record, errors: dict[str, str] | None = None) -> str:
    picture = pictured(record.intake)
    sections = note.sbar(picture)
    context = {"sections": sections, "text": note.as_text(sections), "kb": knowledge(), "errors": errors}
    return render_template("nurse/note.html", record=record, picture=picture, **context)
