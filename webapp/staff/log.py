"""The access log: who viewed, changed or exported what. It holds numbers of records, and nothing from them."""

from datetime import UTC, datetime

from flask_login import current_user
from sqlalchemy import insert

from webapp.services import store
from webapp.staff.tables import LogRow
from webapp.storage import Store


def record(action: str, record_id: int | str | None = None) -> None:
    """Notes what the signed-in member of staff did, such as `record("view intake", 12)`.

    It commits by itself, so call it outside any transaction of your own.
    """
    write(store(), current_user.name, action, record_id)


def write(database: Store, who: str, action: str, record_id: int | str | None = None) -> None:
    entry = {"who": who, "action": action, "record": None if record_id is None else str(record_id)}
    with database.engine.begin() as connection:
        connection.execute(insert(LogRow).values(at=datetime.now(UTC), **entry))
