"""Holds every request to what its route declares in `access.open_to`."""

from flask import abort, make_response, redirect, request, session, url_for
from flask_login import current_user
from werkzeug import Response

from webapp import account
from webapp.access import declared
from webapp.staff import sessions

_BEFORE_A_NEW_PASSWORD = {"staff.password", "staff.sign_out", "staff.pulse"}


def admit() -> Response | None:
    who = declared("open_to")
    if who == "anyone" or request.routing_exception:
        return None
    if who == "patient_account":
        return None if account.signed_in() else _send_to("account.sign_in")
    if who not in ("nurse", "admin"):
        abort(403)
    if not current_user.is_authenticated:
        if request.method == "GET" and not _wants_a_fragment() and not declared("polled"):
            session[sessions.WANTED] = request.script_root + request.path
        return _send_to("staff.sign_in")
    if current_user.must_change and request.endpoint not in _BEFORE_A_NEW_PASSWORD:
        return _send_to("staff.password")
    if who == "admin" and current_user.role != "admin":
        abort(403)
    if not declared("polled"):
        sessions.prolong(current_user)
    return None


def _wants_a_fragment() -> bool:
    return "HX-Request" in request.headers and "HX-Boosted" not in request.headers


def _send_to(endpoint: str) -> Response:
    if _wants_a_fragment():
        # htmx would follow a redirect, and put the whole page where the fragment belongs.
        return make_response("", 401, {"HX-Redirect": url_for(endpoint)})
    return redirect(url_for(endpoint), 303)
