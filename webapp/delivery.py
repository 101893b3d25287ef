"""Keeps pages light: one request a step, compression, and static files that a browser need fetch only once."""

import hashlib
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_compress import Compress
from itsdangerous import URLSafeTimedSerializer

from webapp.access import declared
from webapp.shortcut import Shortcut


class _Sessions(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        self._serializer = super().get_signing_serializer(app)

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        # Flask builds one each time that it reads or writes the cookie.
        return self._serializer

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # `Vary: Cookie` would have every static file fetched again whenever the cookie changed.
        if request.endpoint != "static":
            super().save_session(app, session, response)


def install(app: Flask) -> None:
    folder = Path(str(app.static_folder))
    fingerprints = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:10]
        for path in folder.rglob("*")
        if path.is_file()
    }
    app.session_interface = _Sessions(app)
    app.wsgi_app = Shortcut(app.wsgi_app)  # type: ignore[method-assign]
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_STREAMS=False,
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_MIMETYPES=["text/html", "text/css", "text/javascript", "image/svg+xml"],
    )
    compress = Compress(app)

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = fingerprints.get(values["filename"])

    @app.after_request
    def lighten(response: Response) -> Response:
        if request.endpoint == "static" and response.status_code == 200:
            if request.args.get("v", "") == fingerprints.get((request.view_args or {})["filename"]):
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            # Flask-Compress does not gzip a stream.
            response.make_sequence()
        elif _could_leak():
            return response
        compressed: Response = compress.after_request(response)
        return compressed


def _could_leak() -> bool:
    """BREACH reads a secret from a page's compressed size, given a way to put chosen text on the same page.

    Another site can choose a query string, and a patient can choose words that staff will see. A form needs the token.
    """
    return bool(request.query_string) or declared("open_to") != "anyone"
