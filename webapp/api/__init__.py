"""The JSON API. It stores nothing."""

from webapp.api.routes import blueprint

__all__ = ["blueprint"]
