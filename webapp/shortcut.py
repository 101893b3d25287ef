"""Makes a step one request: a form sent by htmx gets the page that it leads to, in place of a redirect."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug import Response

_HANDED_ON, _FOLLOWING = "signpost.handed_on", "signpost.following"


def is_following() -> bool:
    """Whether this is the second half of a step, which the browser did not send."""
    return _FOLLOWING in request.environ


def handed_on() -> dict[str, Any]:
    """Where the post leaves what it has worked out, for the page that follows. It ends with the step."""
    handed: dict[str, Any] = request.environ.get(_HANDED_ON, {})
    return handed


class Shortcut:
    """It does on the server just what the browser would have done, so a route need not know."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST" or "HTTP_HX_BOOSTED" not in environ:
            return self._app(environ, start_response)
        environ = environ | {_HANDED_ON: {}}
        reply = Response.from_app(self._app, dict(environ), buffered=True)
        if reply.status_code == 303:
            address, cookies = reply.headers["Location"], reply.headers.getlist("Set-Cookie")
            reply = Response.from_app(self._app, _visit(environ, address, cookies), buffered=True)
            reply.headers.setlist("Set-Cookie", cookies + reply.headers.getlist("Set-Cookie"))
            reply.headers["HX-Push-Url"] = address
            if reply.status_code in (307, 308):
                # These would have the browser post the form again.
                reply.status_code = 303
        return reply(environ, start_response)


def _visit(environ: WSGIEnvironment, address: str, new_cookies: list[str]) -> WSGIEnvironment:
    parts = urlsplit(address)
    # Of two cookies with one name, the first is read.
    cookies = [*(cookie.partition(";")[0] for cookie in new_cookies), environ.get("HTTP_COOKIE", "")]
    return environ | {
        _FOLLOWING: True,
        "REQUEST_METHOD": "GET",
        "PATH_INFO": unquote(parts.path, "latin-1").removeprefix(environ["SCRIPT_NAME"]),
        "QUERY_STRING": parts.query,
        "HTTP_COOKIE": "; ".join(cookies),
        "CONTENT_TYPE": "",
        "CONTENT_LENGTH": "0",
        "wsgi.input": BytesIO(),
    }
