"""Staff accounts, their sessions, and the log of what they do."""

from webapp.staff.pages import blueprint

__all__ = ["blueprint"]
