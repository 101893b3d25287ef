"""Browsers that have signed in to an account before. Each has its own tries, which no stranger can use up.

A cookie holds one mark for each such account: a random id, signed for the account's password hash. So it names nobody,
and a new password voids every mark.
"""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from flask import after_this_request, current_app, request
from itsdangerous import Signer
from werkzeug import Response

# Enough for a ward's shared computer, and well within a cookie's 4,096 bytes.
_MOST_MARKS = 50
_KEPT_FOR = timedelta(days=365)
_COOKIE, _BETWEEN = "device", "|"


@dataclass(frozen=True)
class Devices:
    """The cookie is sent only to pages under `path`."""

    path: str

    def known(self, password_hash: str | None) -> str | None:
        """This browser's id, if it has signed in with that password. Pass None if there is no such account."""
        return next((mark.partition(".")[0] for mark in _marks() if _signer(password_hash).validate(mark)), None)

    def remember(self, password_hash: str) -> None:
        mark = _signer(password_hash).sign(self.known(password_hash) or secrets.token_urlsafe(12)).decode()
        self._keep([mark, *_others(password_hash)])

    def forget(self, password_hash: str) -> None:
        self._keep(_others(password_hash))

    def _keep(self, marks: list[str]) -> None:
        @after_this_request
        def set_cookie(response: Response) -> Response:
            response.set_cookie(
                _COOKIE,
                _BETWEEN.join(marks[:_MOST_MARKS]),
                max_age=_KEPT_FOR if marks else 0,
                path=request.script_root + self.path,
                secure=current_app.config["SESSION_COOKIE_SECURE"],
                httponly=True,
                samesite="Strict",
            )
            return response


def _signer(password_hash: str | None) -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt=f"device {password_hash}")


def _marks() -> list[str]:
    return [mark for mark in request.cookies.get(_COOKIE, "").split(_BETWEEN)[:_MOST_MARKS] if mark]


def _others(password_hash: str) -> list[str]:
    return [mark for mark in _marks() if not _signer(password_hash).validate(mark)]
