"""A condition's page, or a warning profile's."""

from flask import Blueprint

from engine.inspection.profiles import frequencies, profile
from engine.schema import WarningProfile
from webapp.access import open_to
from webapp.library import curves
from webapp.library.navigation import hypothesis, page
from webapp.services import knowledge

pages = Blueprint("condition", __name__)


@pages.get("/conditions/<name>")
@open_to("anyone")
def show(name: str) -> str:
    kb, record = knowledge(), hypothesis(name)
    links = profile(kb, record)
    return page(
        "condition",
        record=record,
        warning=isinstance(record, WarningProfile),
        age_curve=curves.age_curve(kb, record),
        time_course=curves.time_course(kb, [record]),
        tables={
            "Symptoms and history": [link for link in links if not link.finding.for_clinician],
            "Signs and tests": [link for link in links if link.finding.for_clinician],
        },
        variations=[(variation.when, frequencies(kb, variation.findings)) for variation in record.varies],
    )
