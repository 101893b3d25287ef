"""The admin's view of how the site is doing, and of what it has learned."""

from flask import abort, current_app, flash, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from engine.learning.apply import Changes
from engine.learning.overlay import Overlay, OverlayError
from webapp.access import open_to
from webapp.learning import drawing
from webapp.learning.figures import figures
from webapp.learning.overlays import Overlays, Stored
from webapp.learning.results import share_words
from webapp.services import knowledge, store
from webapp.staff import log

PERIODS = {"month": ("30 days", 30), "quarter": ("12 weeks", 84), "year": ("A year", 365), "all": ("All time", None)}
_CONDITIONS_A_PAGE = 25


@open_to("admin")
def overview() -> str:
    period = request.args.get("period", "all")
    if period not in PERIODS:
        abort(404)
    log.record("view learning")
    return render_template(
        "learning/overview.html",
        periods=PERIODS,
        period=period,
        figures=figures(store().engine, knowledge(), PERIODS[period][1]),
        overlays=list(Overlays(store()).all().values()),
        drawing=drawing,
        share_words=share_words,
    )


@open_to("admin")
def overlay(number: int) -> str:
    stored, page = _stored(number), request.args.get("page", 1, type=int)
    try:
        learned, fault = Overlays(store()).overlay(number), ""
    except OverlayError as error:
        learned, fault = Overlay(knowledge="", cases=0, conditions={}), str(error)
    lessons = list(learned.conditions.values())
    pages = max(-(-len(lessons) // _CONDITIONS_A_PAGE), 1)
    if not 1 <= page <= pages:
        abort(404)
    log.record("view overlay", number)
    shipped = current_app.extensions["knowledge"]
    return render_template(
        "learning/overlay.html",
        stored=stored,
        fault=fault,
        outdated=not fault and learned.knowledge != shipped.version,
        skipped=Changes.of(shipped, learned).skipped,
        withheld=learned.withheld,
        lessons=lessons[(page - 1) * _CONDITIONS_A_PAGE :][:_CONDITIONS_A_PAGE],
        page=page,
        pages=pages,
    )


@open_to("admin")
def download(number: int) -> Response:
    text = Overlays(store()).text(_stored(number).id)
    log.record("export overlay", number)
    headers = {"Content-Type": "application/yaml", "Content-Disposition": f"attachment; filename=overlay-{number}.yaml"}
    return make_response(text, headers)


@open_to("admin")
def roll_back(number: int) -> Response:
    overlays = Overlays(store())
    if overlays.roll_back(_stored(number).id):
        log.record("roll back overlay", number)
        current_app.extensions["live_knowledge"].check()
        flash(f"Overlay {number} is rolled back. {overlays.in_use_words()}")
    else:
        flash(f"Overlay {number} was not in use, so nothing has changed.")
    return redirect(url_for(".overview"), 303)


def _stored(number: int) -> Stored:
    return Overlays(store()).all().get(number) or abort(404)
