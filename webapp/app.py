"""Puts the web app together."""

from pathlib import Path

from flask import Flask
from flask_wtf.csrf import CSRFProtect
from werkzeug.local import LocalProxy

from engine.audience import addressed
from engine.kb import load
from webapp import (
    account,
    admin,
    aids,
    api,
    charts,
    delivery,
    gate,
    guards,
    learning,
    library,
    limits,
    nurse,
    offline,
    patient,
    problems,
    rendering,
    reports,
    shedding,
    staff,
    wording,
)
from webapp.access import open_to
from webapp.config import Settings
from webapp.contacts import Directory
from webapp.services import advice_suspended, knowledge, store
from webapp.staff import sessions
from webapp.storage import KEPT_FOR, Store
from webapp.suspension import Suspension

_PACKAGE = Path(__file__).parent
# A wheel carries the templates and static files inside the package. A checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def create_app(settings: Settings | None = None, *, counters: Path | None = None) -> Flask:
    """Also applies the migrations and purges what has expired. Processes forked from it share the file `counters`."""
    settings = settings or Settings.from_environment()
    kb = load()
    contacts = Directory.of(kb.guidance, settings.region)
    app = Flask(__name__, template_folder=_ASSETS / "templates", static_folder=_ASSETS / "static")
    app.config.update(
        SECRET_KEY=settings.secret(),
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.https,
        PERMANENT_SESSION_LIFETIME=KEPT_FOR,
        # Otherwise a slow response could bring back the cookie as it was before a later one changed it.
        SESSION_REFRESH_EACH_REQUEST=False,
        # The token lasts as long as the session, so that a slow reader loses no answer.
        WTF_CSRF_TIME_LIMIT=None,
    )
    # A choice's options are in the order to show them.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions.update(knowledge=kb, store=Store(settings.database()))
    app.extensions["store"].purge()
    app.extensions["suspension"] = Suspension(app.extensions["store"], always=settings.suspended)
    rendering.install(app)
    app.jinja_env.globals.update(
        contacts=contacts,
        guidance=kb.guidance,
        knowledge_version=LocalProxy(lambda: knowledge().version),
        site_scope=kb.site,
        advice_suspended=LocalProxy(advice_suspended),
        percent=charts.percent,
    )
    app.jinja_env.filters.update(
        addressed=addressed,
        age=wording.age,
        likelihood=wording.likelihood,
        answer_to=wording.answer_to,
        clinical_name=wording.clinical_name,
    )
    shedding.install(app)
    # The API reads no cookie and stores nothing, so there is nothing to forge.
    CSRFProtect(app).exempt(api.blueprint)
    for layer in (guards, problems, delivery, sessions):
        layer.install(app)
    limits.install(app, settings, counters)
    app.before_request(gate.admit)
    open_to("anyone")(app.view_functions["static"])
    for part in (patient, account, reports, offline, library, aids, staff, nurse, admin, learning, api):
        app.register_blueprint(part.blueprint)
    app.register_blueprint(nurse.sharing_blueprint)
    app.add_url_rule("/healthz", view_func=healthz)
    return app


@open_to("anyone")
def healthz() -> dict[str, str]:
    store().ping()
    return {"status": "ok", "knowledge_version": knowledge().version}
