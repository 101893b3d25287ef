"""Two to five conditions side by side."""

from flask import Blueprint

from engine.inspection.compare import compare
from engine.inspection.lookup import find_hypotheses
from webapp.access import open_to
from webapp.library import curves
from webapp.library.navigation import asked, hypothesis, page
from webapp.library.search import Search
from webapp.services import knowledge

MOST = 5

pages = Blueprint("compare", __name__)


@pages.route("/compare", methods=["GET", "POST"])
@open_to("anyone")
def show() -> str:
    kb, search = knowledge(), Search.posted()
    named = list({record.id: record for record in map(hypothesis, asked().getlist("c"))}.values())
    records = named[:MOST]
    return page(
        "compare",
        records=records,
        most=MOST,
        too_many=len(named) > MOST,
        search=search,
        matches=[record for record in find_hypotheses(kb, search.words) if record not in records],
        pairs=compare(kb, records) if len(records) > 1 else [],
        curves=[curves.age_curves(kb, records), curves.time_course(kb, records)] if len(records) > 1 else [],
    )
