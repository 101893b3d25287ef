"""The database. An interview is one row, found by a hash of its browser's secret."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import ColumnElement, DateTime, String, Text, create_engine, delete, event, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

HELD_FOR = timedelta(days=1)
# A day short of the promised 30, so that the hourly purge is always in time.
KEPT_FOR = timedelta(days=29)


class Base(DeclarativeBase):
    pass


class InterviewRow(Base):
    __tablename__ = "interviews"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    version: Mapped[int]
    state: Mapped[str] = mapped_column(Text)
    expires: Mapped[datetime] = mapped_column(DateTime(timezone=True), index=True)


@dataclass(frozen=True)
class Saved:
    state: str
    version: int


class Store:
    def __init__(self, url: str) -> None:
        """Connects, and applies any migrations that are due."""
        self.engine = create_engine(url, hide_parameters=True)
        self._sqlite = self.engine.dialect.name == "sqlite"
        if self._sqlite:
            event.listen(self.engine, "connect", _tune_sqlite)
        with self.engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "webapp:migrations")
            command.upgrade(config, "head")

    def ping(self) -> None:
        with self.engine.connect() as connection:
            connection.execute(select(InterviewRow.version).limit(1))

    def load(self, owner: str) -> Saved | None:
        query = select(InterviewRow.state, InterviewRow.version).where(
            InterviewRow.key == _key(owner), InterviewRow.expires > datetime.now(UTC)
        )
        with self.engine.connect() as connection:
            row = connection.execute(query).first()
        return Saved(*row) if row else None

    def save(self, owner: str, state: str, expires: datetime, *, over: int) -> bool:
        """Replaces version `over`, or 0 for none. False if another request got there first."""
        mine, values = InterviewRow.key == _key(owner), {"state": state, "expires": expires, "version": over + 1}
        try:
            with self.engine.begin() as connection:
                if over:
                    change = update(InterviewRow).where(mine, InterviewRow.version == over).values(values)
                    return connection.execute(change).rowcount == 1
                connection.execute(delete(InterviewRow).where(mine, InterviewRow.expires <= datetime.now(UTC)))
                connection.execute(insert(InterviewRow).values(key=_key(owner), **values))
        except IntegrityError:
            return False
        return True

    def erase(self, owner: str) -> None:
        self._delete(InterviewRow.key == _key(owner))

    def purge(self) -> None:
        """Deletes every interview that has expired."""
        self._delete(InterviewRow.expires <= datetime.now(UTC))

    def _delete(self, which: ColumnElement[bool]) -> None:
        with self.engine.connect() as connection:
            deleted = connection.execute(delete(InterviewRow).where(which)).rowcount
            connection.commit()
            if deleted and self._sqlite:
                # The write-ahead log still holds the old pages.
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _key(owner: str) -> str:
    return hashlib.sha256(owner.encode()).hexdigest()


def _tune_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
