"""The database. An interview is one row, found by a hash of its browser's secret."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    DateTime,
    Delete,
    Dialect,
    String,
    Text,
    TypeDecorator,
    bindparam,
    delete,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from webapp.database import address_of, connect, is_sqlite, migrate

HELD_FOR = timedelta(days=1)
# A day short of the promised 30, so that the hourly purge is always in time.
KEPT_FOR = timedelta(days=29)


class Base(DeclarativeBase):
    pass


class Moment(TypeDecorator[datetime]):
    """A time that goes in and comes out in UTC. SQLite would drop its zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


class InterviewRow(Base):
    __tablename__ = "interviews"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    version: Mapped[int]
    state: Mapped[str] = mapped_column(Text)
    expires: Mapped[datetime] = mapped_column(Moment, index=True)


# Every step runs these, and building one takes longer than running it.
_MINE = InterviewRow.key == bindparam("owner")
_LOAD = select(InterviewRow.state, InterviewRow.version).where(_MINE, InterviewRow.expires > bindparam("now"))
_REPLACE = update(InterviewRow).where(_MINE, InterviewRow.version == bindparam("over"))
_DROP_EXPIRED = delete(InterviewRow).where(_MINE, InterviewRow.expires <= bindparam("now"))
_ADD = insert(InterviewRow)


@dataclass(frozen=True)
class Saved:
    state: str
    version: int


class Store:
    def __init__(self, url: str) -> None:
        """Connects, and applies any migrations that are due."""
        self.engine = connect(url)
        migrate(self.engine)
        # A statement that commits itself saves PostgreSQL two round trips, and never holds SQLite's one write lock
        # while its thread waits its turn to run.
        self._at_once = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # SQLite begins no transaction for a read, so changing its mode would only cost time.
        self._for_reading = self.engine if is_sqlite(self.engine) else self._at_once

    @property
    def name(self) -> str:
        return address_of(self.engine)

    def close(self) -> None:
        self.engine.dispose()

    def ping(self) -> None:
        with self.engine.connect() as connection:
            connection.execute(select(InterviewRow.version).limit(1))

    def load(self, owner: str) -> Saved | None:
        with self._for_reading.connect() as connection:
            row = connection.execute(_LOAD, {"owner": digest(owner), "now": datetime.now(UTC)}).first()
        return Saved(*row) if row else None

    def save(self, owner: str, state: str, expires: datetime, *, over: int) -> bool:
        """Replaces version `over`, or 0 for none. False if another request got there first."""
        key, values = digest(owner), {"state": state, "expires": expires, "version": over + 1}
        try:
            with self._at_once.connect() as connection:
                if over:
                    return connection.execute(_REPLACE, {"owner": key, "over": over, **values}).rowcount == 1
                connection.execute(_DROP_EXPIRED, {"owner": key, "now": datetime.now(UTC)})
                connection.execute(_ADD, {"key": key, **values})
        except IntegrityError:
            return False
        return True

    def erase(self, owner: str) -> None:
        self.wipe(delete(InterviewRow).where(InterviewRow.key == digest(owner)))

    def purge(self) -> None:
        """Deletes every row, of any table, whose `expires` has passed."""
        now, tables = datetime.now(UTC), reversed(Base.metadata.sorted_tables)
        self.wipe(*(delete(table).where(table.c.expires <= now) for table in tables if "expires" in table.c))

    def wipe(self, *deletions: Delete) -> None:
        """Deletes in one transaction, and leaves no copy in SQLite's files."""
        with self.engine.connect() as connection:
            deleted = sum(connection.execute(deletion).rowcount for deletion in deletions)
            connection.commit()
            if deleted and is_sqlite(self.engine):
                # The write-ahead log still holds the old pages.
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def digest(secret: str) -> str:
    """What is stored in place of a random secret."""
    return hashlib.sha256(secret.encode()).hexdigest()
