"""The patient pages. docs/patient-flow.md follows a person through them."""

from flask import Blueprint

from webapp.patient import complaint, home, person, questions, results, visit

blueprint = Blueprint("patient", __name__)
for _pages in (home, complaint, person, questions, results):
    blueprint.register_blueprint(_pages.pages)
blueprint.register_error_handler(visit.DetourError, visit.DetourError.follow)
