"""Handover codes: short enough to read aloud, used once, and stored only as a keyed hash."""

import hmac
from datetime import UTC, datetime, timedelta

from flask import current_app
from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from webapp.nurse.intake import Handover
from webapp.nurse.tables import HandoverRow
from webapp.passwords import random_code
from webapp.services import store
from webapp.storage import digest

# Crockford's base 32, which has no I, L, O or U.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 8
LASTS = timedelta(hours=6)
# For each account.
WRONG_TRIES = "30 per hour"
_LOOKALIKES = str.maketrans("ILO", "110", "- ")
_CODEC = TypeAdapter(Handover)


def issue(owner: str, handover: Handover) -> str:
    """A new code, in place of any that this browser already has."""
    withdraw(owner)
    code = random_code(ALPHABET, LENGTH)
    row = {"key": _key(code), "owner": digest(owner), "snapshot": _CODEC.dump_json(handover).decode()}
    with store().engine.begin() as connection:
        connection.execute(insert(HandoverRow).values(expires=datetime.now(UTC) + LASTS, **row))
    return code


def look_up(code: str) -> tuple[Handover, datetime] | None:
    """What was shared, and when the code expires. This does not use the code up."""
    with store().engine.connect() as connection:
        row = connection.execute(select(HandoverRow.snapshot, HandoverRow.expires).where(_live(code))).first()
    return (_CODEC.validate_json(row.snapshot), row.expires) if row else None


def spend(connection: Connection, code: str) -> bool:
    """False if someone else got there first."""
    return connection.execute(delete(HandoverRow).where(_live(code))).rowcount == 1


def withdraw(owner: str) -> None:
    store().wipe(delete(HandoverRow).where(HandoverRow.owner == digest(owner)))


def _live(code: str) -> ColumnElement[bool]:
    return (HandoverRow.key == _key(code)) & (HandoverRow.expires > datetime.now(UTC))


def _key(code: str) -> str:
    # So short a code could be found from a plain hash by trying them all.
    plain = code.strip().upper().translate(_LOOKALIKES)
    return hmac.new(current_app.config["SECRET_KEY"].encode(), f"handover {plain}".encode(), "sha256").hexdigest()
