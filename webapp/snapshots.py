"""Backups. One is a SQLite file whichever database it came from, so it can be restored to either."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, Table, func, select

from webapp.database import address_of, alone, is_sqlite, migrate, opened, revision_of

_BATCH = 1000


class BackupError(ValueError):
    """A backup that cannot be made or used."""


def back_up(engine: Engine, path: Path) -> int:
    """Copies the database as it stood at one moment, without holding up writers. Returns the count of rows."""
    if path.exists():
        raise BackupError(f"{path} already exists.")
    if not path.parent.is_dir():
        raise BackupError(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        with _one_moment(engine) as source, opened(f"sqlite:///{draft}") as copy:
            # The source is not migrated, so a backup taken before an upgrade suits the old version too.
            migrate(copy, revision_of(source, f"{address_of(engine)} holds nothing of Signpost's."))
            with copy.begin() as target:
                count = _replace(source, target)
        os.replace(draft, path)
    return count


def restore(path: Path, engine: Engine) -> int:
    """Replaces every row in one transaction, so a running server sees all of the backup or none of it."""
    with tempfile.TemporaryDirectory() as folder:
        # It may need migrating, and the backup itself must stay as it is.
        draft = shutil.copyfile(path, Path(folder) / "backup")
        # A data folder's own file, left by a killed server, has its last commits in the log beside it.
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{draft}-wal")
        with opened(f"sqlite:///{draft}") as copy:
            with copy.connect() as source:
                revision_of(source, f"{path} is not a Signpost backup.")
                if source.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
                    raise BackupError(f"{path} is damaged.")
            migrate(copy)
            with copy.connect() as source, alone(engine) as target:
                return _replace(source, target)


@contextmanager
def _one_moment(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN" if is_sqlite(engine) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield connection


def _tables(connection: Connection) -> dict[str, Table]:
    """Parents come before their children."""
    if not is_sqlite(connection.engine):
        # SQLite holds times in UTC, with no zone.
        connection.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")
    metadata = MetaData()
    metadata.reflect(connection)
    return {table.name: table for table in metadata.sorted_tables if table.name != "alembic_version"}


def _replace(source: Connection, target: Connection) -> int:
    originals, postgres, count = _tables(source), not is_sqlite(target.engine), 0
    tables = [table for name, table in _tables(target).items() if name in originals]
    if postgres:
        names = ", ".join(map(target.dialect.identifier_preparer.format_table, tables))
        target.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
    for table in reversed(tables):
        target.execute(table.delete())
    # Sign-ins are left out, so that a restore cannot bring back one that has been ended.
    for table in (table for table in tables if not table.name.endswith("_sessions")):
        original = originals[table.name]
        query = select(original).order_by(*original.primary_key).execution_options(yield_per=_BATCH)
        for rows in source.execute(query).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
            count += len(rows)
        if postgres and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.greatest(func.max(serial), func.nextval(sequence)))))
    return count
