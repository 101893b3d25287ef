"""The nurse's intake station. docs/nurse.md describes it."""

from flask import Blueprint

from webapp.nurse import (
    allergies,
    birth,
    deciding,
    drafts,
    entries,
    exports,
    handover,
    pages,
    queue,
    sharing,
    vitals,
    words,
)

blueprint = Blueprint("nurse", __name__, url_prefix="/nurse")
for _part in (queue, pages, handover, exports):
    blueprint.register_blueprint(_part.pages)
sharing_blueprint = sharing.pages

_HELPERS = {
    "allergies": allergies,
    "diagnosis_for": deciding.diagnosis_for,
    "drafts": drafts,
    "vitals": vitals,
    "reference": entries.reference,
    "spelled": birth.spelled,
}
# Globals, since imported macros see no context.
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(station=_HELPERS, nurse_words=words))
