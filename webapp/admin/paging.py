"""Pages of a long table, newest first. Each starts from a row's number, so the last is as quick as the first."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import request
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from webapp.services import store
from webapp.storage import Base

SIZE = 50
_LARGEST = 2**31 - 1


@dataclass(frozen=True)
class Page:
    rows: Sequence[Base]
    has_newer: bool
    has_older: bool


def page_of(table: type[Base], number: InstrumentedAttribute[int], conditions: Sequence[ColumnElement[bool]]) -> Page:
    """The page that the request's `before` or `after` asks for."""
    before, after = (min(max(request.form.get(name, 0, int), 0), _LARGEST) for name in ("before", "after"))
    query = select(table).where(*conditions).limit(SIZE + 1)
    with Session(store().engine) as database:
        if after:
            rows = database.scalars(query.where(number > after).order_by(number)).all()
            return Page(rows[:SIZE][::-1], has_newer=len(rows) > SIZE, has_older=True)
        rows = database.scalars((query.where(number < before) if before else query).order_by(number.desc())).all()
        return Page(rows[:SIZE], has_newer=bool(before), has_older=len(rows) > SIZE)
