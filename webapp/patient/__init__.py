"""The patient pages. docs/patient-flow.md follows a person through them."""

from datetime import UTC, datetime
from functools import partial

from flask import Blueprint

from webapp import wording
from webapp.patient import check_in, complaint, home, person, questions, readings, results, saving, visit
from webapp.patient.measuring import measures
from webapp.services import knowledge

blueprint = Blueprint("patient", __name__)
for _pages in (home, complaint, person, questions, results, check_in, readings, saving):
    blueprint.register_blueprint(_pages.pages)
for _filter in (wording.span, wording.from_now, wording.clock, wording.for_a_carer):
    blueprint.add_app_template_filter(_filter)
blueprint.add_app_template_filter(wording.VERDICTS.__getitem__, "verdict")
blueprint.add_app_template_global(partial(datetime.now, UTC), "now")
blueprint.add_app_template_global(lambda: bool(measures(knowledge())), "takes_readings")
blueprint.register_error_handler(visit.DetourError, visit.DetourError.follow)
