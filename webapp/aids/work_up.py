"""A clinician steps through the interview, signs and tests included, and then weighs the choice."""

from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from engine.case import MAX_AGE, Case, CaseError
from engine.decisions.feed import opening_case, suits
from engine.facts import Facts
from engine.schema import Sex
from engine.screen import Screen
from webapp import quantities
from webapp.access import open_to
from webapp.aids import plot
from webapp.aids.sheet import Sheet, StaleError
from webapp.patient.forms import FormError, read_answers
from webapp.services import knowledge

_SEXES: dict[str, Sex | None] = {"female": "female", "male": "male", "other": None}


@open_to("anyone")
def step() -> ResponseReturnValue:
    """Each `mark` in the form is how many answers there were before one screen, so that it can be taken back."""
    sheet, form = Sheet.posted(), request.form
    if not sheet.aid.complaint:
        raise StaleError
    case, marks, errors = sheet.case, form.getlist("mark", type=int), {}
    try:
        if case and "back" in form:
            case = replace(case, answers=case.answers[: marks.pop()]) if marks else None
        elif case is None and "continue" in form:
            case = _introduced(opening_case(sheet.aid))
        elif case and "continue" in form and sheet.assessment and sheet.assessment.question:
            case, marks = _answered(case, sheet.assessment.question), [*marks, len(case.answers)]
        sheet = replace(sheet, case=case)
    except FormError as error:
        errors = error.errors
    context = {"sheet": sheet, "errors": errors, "form": form if errors else MultiDict[str, str]()}
    if sheet.assessment is None:
        page = render_template("aids/patient.html", units=quantities.AGE_UNITS, **context)
    elif not sheet.assessment.differential:
        raise StaleError
    else:
        kb, differential = knowledge(), sheet.assessment.differential
        page = render_template(
            "aids/work_up.html",
            marks=marks,
            causes=plot.likeliest([(candidate.record.name, candidate.probability) for candidate in differential]),
            confident=kb.model.interview.confident,
            suited=suits(sheet.aid, sheet.assessment),
            findings=kb.findings,
            units_for=quantities.units_for,
            **context,
        )
    return page, 422 if errors else 200


def _introduced(case: Case) -> Case:
    form, errors, age = request.form, {}, None
    try:
        age = quantities.parse(form.get("age", ""), form.get("age_unit", ""), quantities.AGE_UNITS, (0, MAX_AGE))
    except ValueError as error:
        errors["age"] = f"Age: {error}"
    if form.get("sex") not in _SEXES:
        errors["sex"] = "Choose an answer for sex at birth."
    if errors:
        raise FormError(errors)
    return replace(case, age=age, sex=_SEXES[form["sex"]], role="nurse")


def _answered(case: Case, screen: Screen) -> Case:
    """Each item has its own controls here, so each is read by itself."""
    errors = {}
    for item in screen.items:
        try:
            fuller = replace(case, answers=case.answers + read_answers([item], request.form))
            Facts.of(knowledge(), fuller)
            case = fuller
        except FormError as error:
            errors[item.key] = f"{item.finding.name}: {error.errors[item.key]}"
        except CaseError as error:
            errors[item.key] = str(error)
    if errors:
        raise FormError(errors)
    return case
