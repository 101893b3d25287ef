"""Security headers and error responses, for every route."""

import traceback

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, InternalServerError

# Bytes. The longest allowed text fits even when every character is percent-encoded.
MAX_BODY = 1_000_000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_MESSAGES = {
    403: "Your account may not open this page.",
    404: "There is nothing at this address.",
    405: "This address cannot be used in that way.",
    413: f"That was too much to send at once. The limit is {MAX_BODY:,} bytes.",
    500: "Something went wrong on our side, so no advice was given.",
}
_EXPIRED = "That page had expired, or cookies are turned off. Signpost needs one cookie to hold your answers."


def install(app: Flask) -> None:
    app.after_request(_add_headers)
    app.register_error_handler(HTTPException, _refuse)
    app.register_error_handler(Exception, _fail)


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _refuse(error: HTTPException) -> Response:
    status = error.code or 500
    message = _EXPIRED if isinstance(error, CSRFError) else _MESSAGES.get(status, "That request could not be used.")
    if request.path.startswith("/api/"):
        response = jsonify(field="body" if status == 413 else None, message=message)
    else:
        response = make_response(render_template("error.html", message=message, status=status))
    response.status_code = status
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _fail(error: Exception) -> Response:
    # An exception's message may quote an answer, so only its type and place are logged.
    stack = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, stack)
    return _refuse(InternalServerError())
