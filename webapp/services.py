"""What the running app holds."""

from flask import current_app, g

from engine.kb import KnowledgeBase
from webapp.storage import Store


def knowledge() -> KnowledgeBase:
    """The shipped knowledge, under the overlay in use. It stays the same for the whole of a request."""
    if "knowledge" not in g:
        g.knowledge = current_app.extensions["live_knowledge"].current()
    kb: KnowledgeBase = g.knowledge
    return kb


def advice_suspended() -> bool:
    """It stays the same for the whole of a request."""
    if "suspended" not in g:
        g.suspended = current_app.extensions["suspension"].current()
    suspended: bool = g.suspended
    return suspended


def store() -> Store:
    interviews: Store = current_app.extensions["store"]
    return interviews
