"""Keeps a process in step with something in the database, at no cost to most requests."""

import logging
import threading
import time
from collections.abc import Callable

from sqlalchemy.exc import SQLAlchemyError

CHECK_EVERY = 1.0
# The request that starts a check waits at most this many seconds for it, and then goes on with what it had.
_PATIENCE = 0.25
_THREAD = "poll"


class Poll:
    """`follow` fetches the news and acts on it. `what` names it in the log."""

    def __init__(self, follow: Callable[[], None], what: str) -> None:
        self._follow, self._what = follow, what
        self._checked = time.monotonic()
        # Held while a check is under way.
        self._busy = threading.Lock()

    def check_if_due(self) -> None:
        if time.monotonic() - self._checked >= CHECK_EVERY:
            self.check()

    def check(self) -> None:
        """In a thread of its own, so that neither a slow database nor slow work holds up a request."""
        if self._busy.acquire(blocking=False):
            self._checked = time.monotonic()
            follower = threading.Thread(target=self._run, name=_THREAD, daemon=True)
            follower.start()
            follower.join(_PATIENCE)

    def _run(self) -> None:
        try:
            self._follow()
        except SQLAlchemyError as error:
            # The API needs no database, so it goes on with what it has.
            logging.getLogger(__name__).warning("Could not check %s: %s", self._what, type(error).__name__)
        finally:
            self._busy.release()


def finish_polls() -> None:
    """A check that a fork cut in two would never end, and so the new process would make no more."""
    for thread in threading.enumerate():
        if thread.name == _THREAD:
            thread.join()
