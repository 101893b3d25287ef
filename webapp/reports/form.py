"""The form on which anyone reports a problem."""

import contextlib
import secrets
from datetime import UTC, datetime

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError

from webapp.access import open_to
from webapp.limits import limiter
from webapp.patient.visit import find
from webapp.reports.records import KEPT_FOR, Attachment, ReportRow
from webapp.services import knowledge, store
from webapp.storage import digest

MAX_MESSAGE = 4000

blueprint = Blueprint("reports", __name__, url_prefix="/report")


@blueprint.route("", methods=["GET", "POST"])
@limiter.limit("60 per hour", methods=["POST"])
@open_to("anyone")
def report() -> ResponseReturnValue:
    visit, errors = find(), {}
    message = request.form.get("message", "").replace("\r\n", "\n").strip()
    consents, draft = request.form.get("attach") == "yes", request.form.get("draft") or secrets.token_urlsafe(16)
    if request.method == "POST":
        if not message:
            errors["message"] = "Say what went wrong."
        elif len(message) > MAX_MESSAGE:
            errors["message"] = f"Use {MAX_MESSAGE:,} characters or fewer. This has {len(message):,}."
        elif consents and visit is None:
            errors["message"] = "Your check is no longer here, so it cannot be sent. You can still send your message."
        else:
            _send(draft, message, Attachment.of(knowledge(), visit).model_dump_json() if consents and visit else None)
            return redirect(url_for(".sent"), 303)
    page = render_template(
        "reports/form.html",
        has_check=visit is not None,
        message=message,
        consents=consents,
        draft=draft,
        days=KEPT_FOR.days,
        errors=errors,
    )
    return page, 422 if errors else 200


@blueprint.get("/sent")
@open_to("anyone")
def sent() -> str:
    return render_template("reports/sent.html", has_check=find() is not None)


def _send(draft: str, message: str, attachment: str | None) -> None:
    now = datetime.now(UTC)
    addition = insert(ReportRow).values(
        key=digest(f"{draft} {attachment is None} {message}"),
        received=now,
        message=message,
        attachment=attachment,
        knowledge_version=knowledge().version,
        expires=now + KEPT_FOR,
    )
    with contextlib.suppress(IntegrityError), store().engine.begin() as connection:
        connection.execute(addition)
