"""Connecting to SQLite or PostgreSQL, and bringing its tables up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, create_engine, event, func, make_url, select

from webapp.config import SettingError

_WAIT_SECONDS = 10
_MIGRATION_LOCK = int.from_bytes(b"signpost")
# A database that has gone silent must give the error page in seconds, not minutes.
_POSTGRES_DEFAULTS = {"connect_timeout": "5", "tcp_user_timeout": str(_WAIT_SECONDS * 1000)}


def connect(address: str) -> Engine:
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _WAIT_SECONDS})
        event.listen(engine, "connect", _tune_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise SettingError("SIGNPOST_DATABASE_URL must start with postgresql:// or sqlite://.")
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_timeout=_WAIT_SECONDS)


@contextmanager
def opened(address: str) -> Iterator[Engine]:
    """For a short use, and with no migration."""
    engine = connect(address)
    try:
        yield engine
    finally:
        engine.dispose()


def is_sqlite(engine: Engine) -> bool:
    return engine.dialect.name == "sqlite"


@contextmanager
def alone(engine: Engine) -> Iterator[Connection]:
    """A transaction that waits for any other like it, in any process."""
    with engine.begin() as connection:
        if is_sqlite(engine):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        yield connection


def revision_of(connection: Connection, otherwise: str) -> str:
    """Raises `ValueError(otherwise)` if the database has none of Signpost's tables."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None:
        raise ValueError(otherwise)
    return revision


def address_of(engine: Engine) -> str:
    """Without any password."""
    return engine.url.set(query={}).render_as_string()


def migrate(engine: Engine, revision: str = "head") -> None:
    """All of the migrations that are due, or none. Of several processes that start at once, the first does the work."""
    with alone(engine) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "webapp:migrations")
        command.upgrade(config, revision)


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # When two processes turn a new file to WAL together, one is refused without SQLite's usual wait.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    for pragma in ("synchronous=FULL", "secure_delete=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
