"""What is sent when a request cannot be served. Every such page says what to do in an emergency."""

import traceback

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from flask_limiter import RateLimitExceeded
from flask_wtf.csrf import CSRFError
from sqlalchemy import exc
from werkzeug.exceptions import HTTPException, InternalServerError, ServiceUnavailable

from webapp.guards import MAX_BODY

_RETRY_SECONDS = 30
_MESSAGES = {
    403: "Your account may not open this page.",
    404: "There is nothing at this address.",
    405: "This address cannot be used in that way.",
    413: f"That was too much to send at once. The limit is {MAX_BODY:,} bytes.",
    500: "Something went wrong on our side, so no advice was given.",
}
_EXPIRED = "That page had expired, or cookies are turned off. Signpost needs one cookie to hold your answers."
# Their forms carry passwords, which are never written into a page.
_NOT_RESENT = {"staff", "account"}


class UnavailableError(ServiceUnavailable):
    heading = "Sorry, that did not work"

    def __init__(self) -> None:
        super().__init__(retry_after=_RETRY_SECONDS)


class OutageError(UnavailableError):
    description = "Signpost cannot reach or save its records just now, so your last step may not have been saved."


class BusyError(UnavailableError):
    heading = "Signpost is very busy"
    description = "It cannot start a new check just now. Try again in a minute, but do not wait if you feel very ill."


class SuspendedError(UnavailableError):
    heading = "Signpost is not giving advice just now"
    description = (
        "The people who run this service have paused its advice. "
        "If you feel unwell, please talk to a person. In an emergency, call for an ambulance."
    )


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _refuse)
    app.register_error_handler(Exception, _fail)


def _refuse(error: HTTPException) -> Response:
    status, message = error.code or 500, _message(error)
    if request.path.startswith("/api/"):
        response = jsonify(field="body" if status == 413 else None, message=message)
    else:
        heading = "Page not found" if status == 404 else getattr(error, "heading", UnavailableError.heading)
        passing = isinstance(error, CSRFError | RateLimitExceeded | InternalServerError | OutageError | BusyError)
        page = render_template("error.html", heading=heading, message=message, again=_again() if passing else None)
        response = make_response(page)
    response.status_code = status
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    # signpost.js tells by this that the page is ours, and not a proxy's.
    response.headers["Signpost-Problem"] = "1"
    if isinstance(error, RateLimitExceeded):
        response.headers["Retry-After"] = str(error.limit.limit.get_expiry())
    return response


def _message(error: HTTPException) -> str:
    if isinstance(error, CSRFError):
        return _EXPIRED
    if isinstance(error, RateLimitExceeded):
        return f"There have been too many tries. The limit is {error.limit.limit}. Please wait, and try again."
    if isinstance(error, UnavailableError):
        return str(error.description)
    return _MESSAGES.get(error.code or 500, "That request could not be used.")


def _again() -> list[tuple[str, str]] | None:
    """The fields with which to repeat the request, so that nothing typed is lost."""
    if request.method == "GET":
        return []
    # Another site's form must not be handed a good token.
    if request.origin != request.host_url.rstrip("/") or _NOT_RESENT & set(request.blueprints):
        return None
    return [(name, value) for name, value in request.form.items(multi=True) if name != "csrf_token"]


def _fail(error: Exception) -> Response:
    # An exception's message may quote an answer, so only its type and place are logged.
    if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
        cause = getattr(error, "orig", error)
        name = getattr(cause, "sqlite_errorname", type(cause).__name__)
        current_app.logger.error("The database failed with %s in %s", name, request.endpoint)
        return _refuse(OutageError())
    stack = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, stack)
    return _refuse(InternalServerError())
