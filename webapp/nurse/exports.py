"""Files to take away: one intake as FHIR, and many as CSV."""

import csv
import io
import json
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from flask import Blueprint, Response, flash, redirect, request, stream_with_context, url_for
from flask.typing import ResponseReturnValue

from webapp.access import open_to
from webapp.nurse import fhir, records, words
from webapp.nurse.intake import Intake
from webapp.nurse.line import Listed
from webapp.nurse.pages import opened
from webapp.nurse.picture import pictured
from webapp.staff import log

COLUMNS = (
    "number", "mode", "arrived", "name", "date_of_birth", "age_and_sex", "record_number", "complaint", "allergies",
    "medicines", "score", "suggested", "triage", "triaged", "triaged_by", "reason", "closed", "disposition",
    "signpost_level", "leading_condition", "confirmed_diagnosis", "icd10", "knowledge_version",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_CHUNK = 64_000

pages = Blueprint("exports", __name__)


@pages.get("/intakes/<int:number>/fhir")
@open_to("nurse")
def bundle(number: int) -> Response:
    content = fhir.bundle(number, pictured(opened(number, "export FHIR").intake))
    return _file(json.dumps(content, indent=2, ensure_ascii=False), "application/fhir+json", f"intake-{number}.json")


@pages.post("/intakes.csv")
@open_to("nurse")
def table() -> ResponseReturnValue:
    try:
        first, last = (date.fromisoformat(request.form.get(end, "")) for end in ("first", "last"))
        start, end = (datetime.combine(day, time()).astimezone(UTC) for day in (first, last + timedelta(days=1)))
    except (ValueError, OverflowError):
        start = end = datetime.now(UTC)
    if start >= end:
        flash("Nothing was exported. Give two dates, the earlier one first.")
        return redirect(url_for("nurse.queue.waiting"), 303)
    log.record("export CSV", f"{first} to {last}")
    return _file(stream_with_context(_chunks(start, end)), "text/csv", f"intakes-{first}-to-{last}.csv")


def inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text.

    One that splits on semicolons starts a new cell after each, so those parts are marked too.
    """
    parts = " ".join(text.split()).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)


def _file(content: str | Iterator[str], kind: str, name: str) -> Response:
    return Response(content, mimetype=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def _chunks(start: datetime, end: datetime) -> Iterator[str]:
    # Excel reads UTF-8 only after a byte order mark.
    yield "\ufeff"
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for listed, intake in records.arrived_between(start, end):
        writer.writerow(inert(cell or "") for cell in _row(listed, intake))
        if buffer.tell() > _CHUNK:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _when(at: datetime) -> str:
    return at.astimezone().isoformat(timespec="seconds")


def _row(listed: Listed, intake: Intake) -> list[str | None]:
    line, decision, outcome, diagnosis = listed.line, intake.decision, intake.outcome, intake.diagnosis
    suggested = decision.suggested if decision else line.suggested
    return [
        *(str(listed.number), intake.mode, _when(listed.arrived), line.name, line.born, line.about),
        *(line.record_number, intake.text("complaint") or line.complaint),
        *(intake.text("allergies"), intake.text("medicines"), line.score),
        words.grade(intake.mode, suggested) if suggested else "",
        *(
            (words.grade(intake.mode, decision.grade), _when(decision.stamp.at), decision.stamp.by, decision.reason)
            if decision
            else ("",) * 4
        ),
        *((_when(outcome.stamp.at), line.disposition, outcome.level) if outcome else ("",) * 3),
        outcome.differential[0].name if outcome and outcome.differential else "",
        *((diagnosis.name, diagnosis.icd10) if diagnosis else ("",) * 2),
        outcome.knowledge_version if outcome else "",
    ]
