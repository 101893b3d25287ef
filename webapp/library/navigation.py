"""Two ways to reach each page: at its own address, or posted to one address that tells the history nothing."""

import re
from typing import cast
from urllib.parse import parse_qsl, unquote, urlsplit

from flask import Blueprint, abort, current_app, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import CombinedMultiDict, MultiDict
from werkzeug.routing import RequestRedirect

from engine.schema import Hypothesis
from engine.spans import describe_span
from webapp import charts
from webapp.access import open_to
from webapp.library import words
from webapp.services import knowledge

_REFERENCE = ("library.browse", "library.condition", "library.finding", "library.compare")
_OWN_PATH = re.compile(r"(/[\w.~-]+)+/?", re.ASCII)

pages = Blueprint("navigation", __name__)


@pages.route("/open", methods=["GET", "POST"])
@open_to("anyone")
def discreetly() -> ResponseReturnValue:
    """Shows the page at the posted address `to`. `back` and `state` lead back to where the reader came from."""
    g.discreet = True
    if _OWN_PATH.fullmatch(back := request.form.get("back", "")):
        g.way_back = back
    # A reload or the Back button arrives with nothing posted.
    try:
        target = urlsplit(request.form.get("to") or url_for("library.browse.front"))
        path = unquote(target.path.removeprefix(request.script_root))
        endpoint, arguments = current_app.url_map.bind("").match(path, "GET")
    except (ValueError, RequestRedirect):
        abort(404)
    if endpoint.rpartition(".")[0] not in _REFERENCE:
        abort(404)
    g.library_query = MultiDict(parse_qsl(target.query))
    return cast(ResponseReturnValue, current_app.view_functions[endpoint](**arguments))


def asked() -> MultiDict[str, str]:
    """The page's settings: those in its form, then those in its address."""
    return CombinedMultiDict([request.form, g.get("library_query", request.args)])


def hypothesis(name: str) -> Hypothesis:
    """By its id, or one that it used to have."""
    kb = knowledge()
    return kb.hypotheses.get(kb.renamed_hypotheses.get(name, name)) or abort(404)


def page(template: str, **context: object) -> str:
    helpers = {"words": words, "number": charts.number, "span": describe_span}
    return render_template(f"library/{template}.html", kb=knowledge(), **helpers, **context)
