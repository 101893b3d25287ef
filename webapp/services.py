"""What the running app holds."""

from flask import current_app

from engine.kb import KnowledgeBase
from webapp.storage import Store


def knowledge() -> KnowledgeBase:
    kb: KnowledgeBase = current_app.extensions["knowledge"]
    return kb


def store() -> Store:
    interviews: Store = current_app.extensions["store"]
    return interviews
