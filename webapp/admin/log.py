"""Reading the access log."""

from datetime import UTC, date, datetime, time

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement

from webapp.access import open_to
from webapp.admin.paging import page_of
from webapp.staff import log
from webapp.staff.tables import LogRow

pages = Blueprint("log", __name__)
_EXACT = {"who": LogRow.who, "action": LogRow.action, "record": LogRow.record}


@pages.route("/log", methods=["GET", "POST"])
@open_to("admin")
def listing() -> ResponseReturnValue:
    """Filters are posted, so that no name reaches an address."""
    filters = {name: value for name in (*_EXACT, "from", "to") if (value := request.form.get(name, "").strip())}
    conditions, errors = [], {}
    for name, value in filters.items():
        try:
            conditions.append(_condition(name, value))
        except ValueError:
            errors[name] = f"Give the “{name}” date as year-month-day, such as 2026-03-31."
    page = render_template(
        "admin/log.html",
        page=page_of(LogRow, LogRow.id, conditions),
        filters=filters,
        people=log.distinct(LogRow.who),
        actions=log.distinct(LogRow.action),
        errors=errors,
    )
    return page, 422 if errors else 200


def _condition(name: str, value: str) -> ColumnElement[bool]:
    if name in _EXACT:
        return _EXACT[name] == value
    day = date.fromisoformat(value)
    if name == "from":
        return LogRow.at >= datetime.combine(day, time.min, UTC)
    return LogRow.at <= datetime.combine(day, time.max, UTC)
