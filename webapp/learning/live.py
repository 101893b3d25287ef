"""Keeps one process's knowledge in step with the overlay that the database says is in use."""

import logging
import threading
import time

from sqlalchemy.exc import SQLAlchemyError

from engine.cache import cached
from engine.kb import KnowledgeBase
from engine.learning.apply import applied, version_with
from engine.learning.overlay import Overlay, OverlayError
from engine.reader import search
from webapp.learning.overlays import Overlays

CHECK_EVERY = 1.0
# The request that starts a check waits at most this many seconds for it, and then goes on with what it had.
_PATIENCE = 0.25
_log = logging.getLogger(__name__)


def overlaid(kb: KnowledgeBase, overlay: Overlay) -> KnowledgeBase:
    """Kept on disk, so that the processes of one machine compile it once between them."""
    return cached("overlaid", version_with(kb, overlay), lambda: applied(kb, overlay))


class LiveKnowledge:
    def __init__(self, shipped: KnowledgeBase, overlays: Overlays) -> None:
        self._shipped, self._overlays = shipped, overlays
        self._kb = shipped
        self._number: int | None = None
        self._checked = time.monotonic()
        # Held while a check or a switch is under way.
        self._busy = threading.Lock()
        self._switch(overlays.active())

    def current(self) -> KnowledgeBase:
        if time.monotonic() - self._checked >= CHECK_EVERY:
            self.check()
        return self._kb

    def check(self) -> None:
        """In a thread of its own, so that neither a slow database nor compiling holds up a request."""
        if self._busy.acquire(blocking=False):
            self._checked = time.monotonic()
            follower = threading.Thread(target=self._follow, daemon=True)
            follower.start()
            follower.join(_PATIENCE)

    def _follow(self) -> None:
        try:
            if (number := self._overlays.active()) != self._number:
                self._switch(number)
        except SQLAlchemyError as error:
            # The API needs no database, so it goes on with what it has.
            _log.warning("Could not check which overlay is in use: %s", type(error).__name__)
        finally:
            self._busy.release()

    def _switch(self, number: int | None) -> None:
        kb = self._shipped
        if number is not None:
            try:
                kb = overlaid(kb, self._overlays.overlay(number))
                if kb.language:
                    # Fetches the reader's indexes now, so that no patient waits for them.
                    search(kb, "pain")
            except OverlayError as error:
                # The site must still start, so that an admin can roll it back.
                _log.error("Overlay %d cannot be used, so the shipped values are. %s", number, error)
        self._kb, self._number = kb, number
