"""Turning work away: new checks when the server is overloaded, and all advice when the operator suspends it."""

from collections.abc import Callable

from flask import Flask, request

from webapp.access import declared
from webapp.config import Settings
from webapp.limits import begins_a_check
from webapp.problems import BusyError, SuspendedError
from webapp.services import advice_suspended

# Blueprints and endpoints that give no advice. Any other public page closes, so a new one is closed until listed.
WITHOUT_ADVICE = {
    "static",
    "healthz",
    "offline",
    "reports",
    "staff",
    "account.people.home",
    "account.recover",
    "account.settings",
    "account.sign_in",
    "api.schema",
    "patient.home.emergency",
    "patient.home.erase",
    "patient.home.erased",
}


def install(app: Flask) -> None:
    @app.before_request
    def refuse_advice() -> None:
        public = declared("open_to") in ("anyone", "patient_account")
        if public and WITHOUT_ADVICE.isdisjoint([request.endpoint, *request.blueprints]) and advice_suspended():
            raise SuspendedError


def shed_new_checks(app: Flask, settings: Settings, waiting: Callable[[], int]) -> None:
    """`waiting` counts the requests that the server has received and not begun. Checks under way are never shed."""

    @app.before_request
    def refuse_when_busy() -> None:
        if begins_a_check() and waiting() >= settings.backlog:
            raise BusyError
