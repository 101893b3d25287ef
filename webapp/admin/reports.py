"""Reading the problems that people have reported."""

from datetime import UTC, datetime

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from webapp.access import open_to
from webapp.admin.paging import page_of
from webapp.reports.records import Attachment, ReportRow
from webapp.services import store
from webapp.staff import log

pages = Blueprint("reports", __name__, url_prefix="/reports")


@pages.route("", methods=["GET", "POST"])
@open_to("admin")
def listing() -> str:
    """It shows nothing that a person wrote, so that reading a report always leaves a line in the log."""
    reviewed = request.args.get("show") == "reviewed"
    which = ReportRow.reviewed_by.is_not(None) if reviewed else ReportRow.reviewed_by.is_(None)
    page = page_of(ReportRow, ReportRow.id, [which, ReportRow.expires > datetime.now(UTC)])
    return render_template("admin/reports.html", page=page, reviewed=reviewed)


@pages.get("/<int:number>")
@open_to("admin")
def read(number: int) -> str:
    report = _find(number)
    log.record("view report", number)
    check = Attachment.model_validate_json(report.attachment) if report.attachment else None
    return render_template("admin/report.html", report=report, check=check)


@pages.post("/<int:number>/review")
@open_to("admin")
def review(number: int) -> ResponseReturnValue:
    _find(number)
    log.record("review report", number)
    with store().engine.begin() as connection:
        connection.execute(update(ReportRow).where(ReportRow.id == number).values(reviewed_by=current_user.name))
    flash(f"Report {number} is marked as reviewed.")
    return redirect(url_for(".listing"), 303)


@pages.post("/<int:number>/delete")
@open_to("admin")
def remove(number: int) -> ResponseReturnValue:
    _find(number)
    log.record("delete report", number)
    store().wipe(delete(ReportRow).where(ReportRow.id == number))
    flash(f"Report {number} is deleted.")
    return redirect(url_for(".listing"), 303)


def _find(number: int) -> ReportRow:
    query = select(ReportRow).where(ReportRow.id == number, ReportRow.expires > datetime.now(UTC))
    with Session(store().engine) as database:
        return database.scalar(query) or abort(404)
