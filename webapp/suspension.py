"""Whether advice is suspended: by a setting, or by a command, which every process on the database follows."""

from sqlalchemy import func, select

from webapp.polling import Poll
from webapp.staff import log
from webapp.staff.tables import LogRow
from webapp.storage import Store

# The access log is never purged, so the later of these two entries is the state, and says who set it and when.
_SUSPEND, _RESUME = "suspend advice", "resume advice"
_LATEST = select(
    *(select(func.max(LogRow.id)).where(LogRow.action == action).scalar_subquery() for action in (_SUSPEND, _RESUME))
)


def set_suspended(store: Store, suspended: bool) -> None:
    log.write(store, log.COMMAND_LINE, _SUSPEND if suspended else _RESUME)


def is_suspended(store: Store) -> bool:
    with store.engine.connect() as connection:
        suspended, resumed = connection.execute(_LATEST).one()
    return (suspended or 0) > (resumed or 0)


class Suspension:
    """One process's view, which an outage leaves as it was."""

    def __init__(self, store: Store, *, always: bool) -> None:
        self._store, self._always = store, always
        self._poll = Poll(self._follow, "whether advice is suspended")
        self._follow()

    def current(self) -> bool:
        self._poll.check_if_due()
        return self._suspended

    def _follow(self) -> None:
        self._suspended = self._always or is_suspended(self._store)
