"""Keeps one process's knowledge in step with the overlay that the database says is in use."""

import logging

from engine.cache import cached
from engine.kb import KnowledgeBase
from engine.learning.apply import applied, version_with
from engine.learning.overlay import Overlay, OverlayError
from engine.reader import search
from webapp.learning.overlays import Overlays
from webapp.polling import Poll

_log = logging.getLogger(__name__)


def overlaid(kb: KnowledgeBase, overlay: Overlay) -> KnowledgeBase:
    """Kept on disk, so that the processes of one machine compile it once between them."""
    return cached("overlaid", version_with(kb, overlay), lambda: applied(kb, overlay))


class LiveKnowledge:
    def __init__(self, shipped: KnowledgeBase, overlays: Overlays) -> None:
        self._shipped, self._overlays = shipped, overlays
        self._kb = shipped
        self._number: int | None = None
        self._poll = Poll(self._follow, "which overlay is in use")
        self._switch(overlays.active())

    def current(self) -> KnowledgeBase:
        self._poll.check_if_due()
        return self._kb

    def check(self) -> None:
        self._poll.check()

    def _follow(self) -> None:
        if (number := self._overlays.active()) != self._number:
            self._switch(number)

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
