"""The API's routes and its errors."""

from typing import Any

import flask
from flask import Blueprint, request
from pydantic import BaseModel, ValidationError
from spectree import Response, SpecTree

from engine.assess import assess
from engine.case import CaseError
from engine.reader import read
from webapp.access import open_to
from webapp.api.assessment import AssessRequest, AssessResponse
from webapp.api.parsing import ParseRequest, ParseResponse
from webapp.api.shared import Problem
from webapp.services import knowledge

Json = dict[str, Any]

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
# It only describes the routes. They validate their own bodies, because it reads malformed JSON as an empty object.
_spec = SpecTree(
    "flask",
    title="Signpost",
    version="1",
    description="Self-triage. Not a clinically validated medical device. Nothing that is sent is stored.",
    mode="strict",
    annotations=False,
    validation_error_model=Problem,
    naming_strategy=lambda model: model.__name__,
    nested_naming_strategy=lambda _parent, child: child,
)
_REFUSALS: dict[str, Any] = dict.fromkeys(("HTTP_413", "HTTP_429", "HTTP_503"), Problem)


@blueprint.post("/assess")
@open_to("anyone")
@_spec.validate(json=AssessRequest, resp=Response(HTTP_200=AssessResponse, **_REFUSALS), skip_validation=True)
def assess_case() -> flask.Response:
    """Assess a case, and choose the next question."""
    body, kb = AssessRequest.model_validate_json(request.get_data()), knowledge()
    return _sent(AssessResponse.of(kb, assess(kb, body.case()), body.for_self))


@blueprint.post("/parse")
@open_to("anyone")
@_spec.validate(json=ParseRequest, resp=Response(HTTP_200=ParseResponse, **_REFUSALS), skip_validation=True)
def parse_text() -> flask.Response:
    """Read findings from free text."""
    body, kb = ParseRequest.model_validate_json(request.get_data()), knowledge()
    return _sent(ParseResponse.of(kb, read(kb, body.text, age=body.age, sex=body.sex)))


@blueprint.get("/openapi.json")
@open_to("anyone")
def schema() -> Json:
    return dict(_spec.spec)


@blueprint.errorhandler(CaseError)
def _bad_case(error: CaseError) -> tuple[Json, int]:
    return _problem(error.field, str(error))


@blueprint.errorhandler(ValidationError)
def _bad_body(error: ValidationError) -> tuple[Json, int]:
    first = error.errors()[0]
    return _problem(".".join(map(str, first["loc"])) or "body", first["msg"])


def _sent(reply: BaseModel) -> flask.Response:
    """Given a dictionary, SpecTree would search every value for a model, which takes longer than the assessment."""
    return flask.Response(reply.model_dump_json(), mimetype="application/json")


def _problem(field: str, message: str) -> tuple[Json, int]:
    return Problem(field=field, message=f"{field}: {message}").model_dump(), 422
