"""Staff sessions. The cookie holds a secret; whether it still counts is decided here, on the server."""

import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from flask import Flask
from flask_login import LoginManager, current_user, login_user, logout_user
from sqlalchemy import delete, insert, select, update

from webapp.devices import Devices
from webapp.services import store
from webapp.staff.tables import SessionRow, StaffRow
from webapp.storage import digest

IDLE = timedelta(minutes=30)
LONGEST = timedelta(hours=16)
# Where the cookie notes the page that was asked for before signing in.
WANTED = "staff_wanted"
devices = Devices("/staff")
# A session's end is moved on no more often than this, so that most requests write nothing.
_STEP = timedelta(minutes=1)


@dataclass(frozen=True)
class Member:
    """Flask-Login's `current_user`."""

    secret: str = field(repr=False)
    id: int
    name: str
    role: str
    must_change: bool
    started: datetime
    expires: datetime

    is_active = is_authenticated = True
    is_anonymous = False

    def get_id(self) -> str:
        return self.secret


def install(app: Flask) -> None:
    # Its context processor would query the database for every page, even the one that says the database is down.
    manager = LoginManager(app, add_context_processor=False)
    manager.session_protection = None
    manager.user_loader(_load)
    app.jinja_env.globals["current_user"] = current_user


def begin(account: StaffRow) -> bool:
    """False if the account is disabled, or has changed since its password was checked."""
    secret, now = secrets.token_urlsafe(32), datetime.now(UTC)
    unchanged = (StaffRow.id == account.id, StaffRow.password_hash == account.password_hash, ~StaffRow.disabled)
    with store().engine.begin() as connection:
        if not connection.execute(update(StaffRow).where(*unchanged).values(last_sign_in=now)).rowcount:
            return False
        row = {"key": digest(secret), "staff_id": account.id, "started": now, "expires": now + IDLE}
        connection.execute(insert(SessionRow).values(row))
    end()
    login_user(Member(secret, account.id, account.name, account.role, account.must_change, now, now + IDLE))
    devices.remember(account.password_hash)
    return True


def end() -> None:
    if current_user.is_authenticated:
        with store().engine.begin() as connection:
            connection.execute(delete(SessionRow).where(SessionRow.key == digest(current_user.secret)))
    logout_user()


def prolong(member: Member) -> None:
    expires = min(datetime.now(UTC) + IDLE, member.started + LONGEST)
    if expires - member.expires >= _STEP:
        with store().engine.begin() as connection:
            mine = SessionRow.key == digest(member.secret)
            connection.execute(update(SessionRow).where(mine).values(expires=expires))


def _load(secret: str) -> Member | None:
    query = (
        select(StaffRow.id, StaffRow.name, StaffRow.role, StaffRow.must_change, SessionRow.started, SessionRow.expires)
        .join(SessionRow)
        .where(SessionRow.key == digest(secret), SessionRow.expires > datetime.now(UTC), ~StaffRow.disabled)
    )
    with store().engine.connect() as connection:
        row = connection.execute(query).first()
    return Member(secret, *row) if row else None
