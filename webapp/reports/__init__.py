"""Problems that people report to the admin."""

from webapp.reports.form import blueprint

__all__ = ["blueprint"]
