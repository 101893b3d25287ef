"""Security headers, and bounds on input, for every route."""

from flask import Flask, Response, current_app, request
from werkzeug.datastructures import ImmutableMultiDict, MultiDict
from werkzeug.routing import IntegerConverter

# Bytes. The longest allowed text fits even when every character is percent-encoded.
MAX_BODY = 1_000_000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _RowNumber(IntegerConverter):
    """A longer number would overflow a database's integer."""

    regex = r"\d{1,9}"


def install(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY, MAX_FORM_MEMORY_SIZE=MAX_BODY)
    app.url_map.converters["int"] = _RowNumber
    app.before_request(_drop_nul)
    app.after_request(_add_headers)


def _drop_nul() -> None:
    """PostgreSQL cannot store or search for this character."""

    def without(fields: MultiDict[str, str]) -> ImmutableMultiDict[str, str]:
        return ImmutableMultiDict([(name, value.replace("\0", "")) for name, value in fields.items(multi=True)])

    if request.blueprint != "api":
        request.args, request.form = without(request.args), without(request.form)


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if current_app.config["SESSION_COOKIE_SECURE"]:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response
