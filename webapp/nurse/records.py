"""Reads, writes and finds intakes in the database."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Select, delete, insert, or_, select, union, update

from webapp.nurse import birth
from webapp.nurse.intake import CODEC, Intake
from webapp.nurse.line import Line, Listed, in_order
from webapp.nurse.picture import Picture
from webapp.nurse.tables import TERM_LENGTH, IntakeRow, TermRow
from webapp.services import store

MOST_FOUND = 50
_MOST_WORDS = 6
_LOCAL_DIGITS = 8
_LINE = TypeAdapter(Line)
_LISTED = select(IntakeRow.id, IntakeRow.arrived, IntakeRow.line)
_BATCH = 500


@dataclass(frozen=True)
class Record:
    number: int
    version: int
    intake: Intake


def load(number: int) -> Record | None:
    with store().engine.connect() as connection:
        row = connection.execute(select(IntakeRow.version, IntakeRow.state).where(IntakeRow.id == number)).first()
    return Record(number, row.version, CODEC.validate_json(row.state)) if row else None


def version_of(number: int) -> int | None:
    with store().engine.connect() as connection:
        return connection.scalar(select(IntakeRow.version).where(IntakeRow.id == number))


def add(connection: Connection, picture: Picture) -> int:
    number = connection.execute(insert(IntakeRow).values(version=1, **columns(picture)).returning(IntakeRow.id))
    return _index(connection, number.scalar_one(), picture)


def save(connection: Connection, over: Record, picture: Picture) -> bool:
    """False if the record has changed since it was loaded."""
    unchanged = IntakeRow.id == over.number, IntakeRow.version == over.version
    change = update(IntakeRow).where(*unchanged).values(version=over.version + 1, **columns(picture))
    if not connection.execute(change).rowcount:
        return False
    if terms(picture) != terms(Picture(picture.kb, over.intake)):
        connection.execute(delete(TermRow).where(TermRow.intake_id == over.number))
        _index(connection, over.number, picture)
    return True


def columns(picture: Picture) -> dict[str, Any]:
    intake = picture.intake
    outcome = intake.outcome
    # A record opened in error says nothing of any patient.
    real = outcome if outcome and outcome.disposition != "error" else None
    decision = intake.decision if real else None
    confirmed = intake.diagnosis.id if real and intake.diagnosis else None
    ranked = [picture.kb.renamed_hypotheses.get(c.id, c.id) for c in outcome.differential] if outcome else []
    return {
        "mode": intake.mode,
        "arrived": intake.opened.at,
        "line": _LINE.dump_json(Line.of(picture)).decode(),
        "state": CODEC.dump_json(intake, exclude_defaults=True).decode(),
        "closed": outcome and outcome.stamp.at,
        "confirmed": confirmed,
        "confirmed_rank": ranked.index(confirmed) + 1 if confirmed and confirmed in ranked else None,
        "engine_level": real and real.level,
        "suggested": decision and decision.suggested,
        "chosen": decision and decision.grade,
        "alerted": real and bool(real.alerts),
        "knowledge_version": outcome and outcome.knowledge_version,
    }


def waiting() -> list[Listed]:
    return in_order(_listed(_LISTED.where(IntakeRow.closed.is_(None))))


def lately_closed(count: int) -> list[Listed]:
    return _listed(_LISTED.where(IntakeRow.closed.is_not(None)).order_by(IntakeRow.closed.desc()).limit(count))


def find(query: str) -> list[Listed]:
    """By the start of any words of the name, or by record number, telephone, date of birth or "#" and its number.

    Those who are waiting come first, then the newest.
    """
    words = _words(query)[:_MOST_WORDS]
    if not words:
        return []
    days = [_day(day) for day in birth.possible_dates(query, datetime.now(UTC).astimezone().date())]
    by_words = select(TermRow.intake_id).where(_starts(max(words, key=len)))
    for word in words if len(words) > 1 else ():
        by_words = by_words.where(TermRow.intake_id.in_(select(TermRow.intake_id).where(_starts(word)).correlate(None)))
    whole = select(TermRow.intake_id).where(or_(_starts("".join(words)), TermRow.term.in_([*days, *_telephone(query)])))
    own = re.fullmatch(r"#(\d{1,9})", query.strip())
    matched = IntakeRow.id == int(own[1]) if own else IntakeRow.id.in_(union(by_words, whole))
    open_now = in_order(_listed(_LISTED.where(matched, IntakeRow.closed.is_(None))))
    past = _LISTED.where(matched, IntakeRow.closed.is_not(None)).order_by(IntakeRow.id.desc()).limit(MOST_FOUND)
    return open_now + _listed(past)


def arrived_between(start: datetime, end: datetime) -> Iterator[tuple[Listed, Intake]]:
    query = _LISTED.add_columns(IntakeRow.state).where(IntakeRow.arrived >= start, IntakeRow.arrived < end)
    with store().engine.connect() as connection:
        rows = connection.execution_options(yield_per=_BATCH).execute(query.order_by(IntakeRow.arrived))
        for number, arrived, line, state in rows:
            yield Listed(number, arrived, _LINE.validate_json(line)), CODEC.validate_json(state)


def terms(picture: Picture) -> set[str]:
    intake = picture.intake
    name = _words(intake.text("name"))
    numbers = ("".join(_words(intake.text(key))) for key in ("record_number", "callback"))
    found = {*name, "".join(name), *_words(intake.text("record_number")), *numbers, *map(_day, picture.who.dates)}
    return {term[:TERM_LENGTH] for term in (*found, *_telephone(intake.text("callback"))) if term}


def _index(connection: Connection, number: int, picture: Picture) -> int:
    if found := terms(picture):
        connection.execute(insert(TermRow), [{"term": term, "intake_id": number} for term in found])
    return number


def _words(text: str) -> list[str]:
    """Without case, accents or apostrophes."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text[:200].casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", plain))


def _day(day: date) -> str:
    return f"*{day.isoformat()}"


def _telephone(text: str) -> list[str]:
    """A number's last digits, which are the same with or without its country code."""
    digits = re.sub(r"\D", "", text)
    return [f"+{digits[-_LOCAL_DIGITS:]}"] if len(digits) >= _LOCAL_DIGITS else []


def _starts(word: str) -> ColumnElement[bool]:
    return TermRow.term.between(word[:TERM_LENGTH], word[:TERM_LENGTH] + chr(sys.maxunicode))


def _listed(query: Select[Any, Any, Any]) -> list[Listed]:
    with store().engine.connect() as connection:
        return [Listed(number, at, _LINE.validate_json(line)) for number, at, line in connection.execute(query)]
