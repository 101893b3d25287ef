"""Rate limits. They are shared through Redis if there is one, and within one server if not."""

from pathlib import Path

from flask import Flask, current_app, request, session
from flask_limiter import ApplicationLimit, Limiter
from flask_limiter.util import get_remote_address

from webapp.config import Settings
from webapp.counters import Counters
from webapp.shortcut import is_following
from webapp.storage import digest

_NEVER_REFUSED = {"healthz", "patient.home.emergency", "patient.home.erase", "offline.page"}
_REDIS_SECONDS = 0.25


def begins_a_check() -> bool:
    if request.method != "POST" or (request.view_args or {}).get("checking"):
        return False
    return request.endpoint in ("patient.home.start", "patient.complaint.pick", "patient.readings.begin")


def _browser_or_address() -> str:
    """Browsers are counted apart, so that one in a waiting room cannot lock out the rest."""
    token = session.get("csrf_token")
    return digest(token) if token else get_remote_address()


def _setting(name: str) -> str:
    return str(current_app.config[name])


limiter = Limiter(
    get_remote_address,
    application_limits=[
        ApplicationLimit(
            lambda: _setting("REQUEST_LIMIT"),
            key_function=_browser_or_address,
            exempt_when=lambda: request.endpoint in _NEVER_REFUSED,
        ),
        ApplicationLimit(
            lambda: _setting("NEW_CHECK_LIMIT"), scope="new checks", exempt_when=lambda: not begins_a_check()
        ),
    ],
    key_prefix="signpost",
    storage_options={"socket_connect_timeout": _REDIS_SECONDS, "socket_timeout": _REDIS_SECONDS},  # type: ignore[dict-item]
    in_memory_fallback_enabled=True,
    swallow_errors=True,
)
# A step is one request, and is counted once.
limiter.request_filter(is_following)


def install(app: Flask, settings: Settings, counters: Path | None) -> None:
    app.config.update(
        RATELIMIT_STORAGE_URI=settings.redis_url or f"{Counters.STORAGE_SCHEME[0]}://{counters or ''}",
        REQUEST_LIMIT=settings.request_limit,
        NEW_CHECK_LIMIT=settings.new_check_limit,
    )
    limiter.init_app(app)
