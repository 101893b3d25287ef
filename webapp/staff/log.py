"""The access log: who viewed, changed or exported what. It holds numbers of records, and nothing from them."""

from datetime import UTC, datetime

from flask_login import current_user
from sqlalchemy import func, insert, select
from sqlalchemy.orm import InstrumentedAttribute

from webapp.services import store
from webapp.staff.tables import LogRow
from webapp.storage import Store

# Who is named for what a command does. No account can have this name.
COMMAND_LINE = "(command line)"


def record(action: str, record_id: int | str | None = None) -> None:
    """Notes what the signed-in member of staff did, such as `record("view intake", 12)`.

    It commits by itself, so call it outside any transaction of your own.
    """
    write(store(), current_user.name, action, record_id)


def write(database: Store, who: str, action: str, record_id: int | str | None = None) -> None:
    entry = {"who": who, "action": action, "record": None if record_id is None else str(record_id)}
    with database.engine.begin() as connection:
        connection.execute(insert(LogRow).values(at=datetime.now(UTC), **entry))


def distinct(column: InstrumentedAttribute[str]) -> list[str]:
    """Hops along the column's index, where SELECT DISTINCT would read every row."""
    values = [""]
    with store().engine.connect() as connection:
        while value := connection.scalar(select(func.min(column)).where(column > values[-1])):
            values.append(value)
    return values[1:]
