"""A patient's session. The cookie holds a secret; whether it still counts is decided on the server.

Nothing here touches Flask-Login or the staff's tables, so neither kind of session can pass for the other.
"""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from flask import g, session
from sqlalchemy import delete, insert, select, update

from webapp.account.tables import AccountRow, PatientSessionRow
from webapp.devices import Devices
from webapp.services import store
from webapp.storage import digest

IDLE = timedelta(minutes=30)
LONGEST = timedelta(hours=12)
# An account that nobody signs in to for this long is purged.
UNUSED_FOR = timedelta(days=730)
# Keys in the cookie: the session's secret, the account's check in hand, and a wish to save the browser's check.
SECRET, IN_HAND, SAVING = "patient_session", "patient_check", "patient_saving"
devices = Devices("/account")
# A session's end is moved on no more often than this, so that most requests write nothing.
_STEP = timedelta(minutes=1)


@dataclass(frozen=True)
class Holder:
    """Whoever is signed in."""

    id: str
    name: str


def signed_in() -> bool:
    return holder() is not None


def holder() -> Holder | None:
    if "holder" not in g:
        g.holder = _load(session[SECRET]) if SECRET in session else None
        if g.holder is None and SECRET in session:
            _forget()
    found: Holder | None = g.holder
    return found


def account_id() -> str:
    """For routes that are open only to a patient account."""
    found = holder()
    assert found is not None, "nobody is signed in"
    return found.id


def begin(account: str, password_hash: str) -> bool:
    """False if the account has been recovered or deleted since its password was checked."""
    secret, now = secrets.token_urlsafe(32), datetime.now(UTC)
    unchanged = (AccountRow.id == account, AccountRow.password_hash == password_hash)
    with store().engine.begin() as connection:
        if not connection.execute(update(AccountRow).where(*unchanged).values(expires=now + UNUSED_FOR)).rowcount:
            return False
        row = {"key": digest(secret), "account_id": account, "started": now, "expires": now + IDLE}
        connection.execute(insert(PatientSessionRow).values(row))
    end()
    session[SECRET] = secret
    devices.remember(password_hash)
    return True


def end() -> None:
    if SECRET in session:
        store().wipe(delete(PatientSessionRow).where(PatientSessionRow.key == digest(session[SECRET])))
    _forget()
    g.pop("holder", None)


def _forget() -> None:
    for key in (SECRET, IN_HAND):
        session.pop(key, None)


def _load(secret: str) -> Holder | None:
    now, mine = datetime.now(UTC), PatientSessionRow.key == digest(secret)
    query = (
        select(AccountRow.id, AccountRow.name, PatientSessionRow.started, PatientSessionRow.expires)
        .join(PatientSessionRow)
        .where(mine, PatientSessionRow.expires > now)
    )
    with store().engine.begin() as connection:
        row = connection.execute(query).first()
        if row is None:
            return None
        expires = min(now + IDLE, row.started + LONGEST)
        if expires - row.expires >= _STEP:
            connection.execute(update(PatientSessionRow).where(mine).values(expires=expires))
    return Holder(row.id, row.name)
