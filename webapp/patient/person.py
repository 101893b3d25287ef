"""Who the check is for."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from engine.audience import PREGNANT
from engine.case import MAX_AGE, NO, UNSURE, YES
from engine.schema import Sex
from webapp import quantities
from webapp.access import open_to
from webapp.patient.forms import Form, FormError
from webapp.patient.interview import COULD_BE_PREGNANT, Interview
from webapp.patient.story import told
from webapp.patient.visit import Visit, current
from webapp.quantities import AGE_UNITS
from webapp.services import knowledge

PREGNANCY_CHOICES = {YES: "Yes", "maybe": "Possibly", NO: "No", UNSURE: "I do not know, or would rather not say"}
_SEXES: dict[str, Sex | None] = {"female": "female", "male": "male", "other": None}

pages = Blueprint("person", __name__)


@pages.route("/check/about", methods=["GET", "POST"])
@open_to("anyone")
def about() -> ResponseReturnValue:
    visit, errors = current(), {}
    if request.method == "POST":
        try:
            interview = _introduced(visit.interview, request.form)
        except FormError as error:
            errors = error.errors
        else:
            if interview.words and not (interview.story_edited or visit.interview.introduced):
                # Age and sex can change what the words mean.
                interview = told(knowledge(), interview, interview.words)
            if not Visit(interview).asks_pregnancy and interview.pregnancy not in (YES, "maybe"):
                interview = replace(interview, pregnancy=None)
            return visit.save(interview).onward()
    form = request.form if errors else _filled_in(visit.interview)
    return render_template("patient/about.html", form=form, units=AGE_UNITS, errors=errors), 422 if errors else 200


@pages.route("/check/more", methods=["GET", "POST"])
@open_to("anyone")
def pregnancy() -> ResponseReturnValue:
    visit, errors = current(), {}
    if not (visit.asks_pregnancy or visit.interview.pregnancy):
        return visit.onward()
    if request.method == "POST":
        if (choice := request.form.get("pregnancy", "")) in PREGNANCY_CHOICES:
            return visit.save(visit.interview.with_pregnancy(knowledge(), choice)).onward()
        errors = {"pregnancy": "Choose an answer."}
    known = visit.assessment.facts.truth
    suggested = YES if known(PREGNANT) else "maybe" if known(COULD_BE_PREGNANT) else None
    page = render_template(
        "patient/pregnancy.html",
        question=knowledge().findings[PREGNANT].ask,
        choices=PREGNANCY_CHOICES,
        chosen=visit.interview.pregnancy or suggested,
        errors=errors,
    )
    return page, 422 if errors else 200


def _introduced(interview: Interview, form: Form) -> Interview:
    errors, age = {}, None
    if form.get("who") not in ("me", "other"):
        errors["who"] = "Choose who this check is for."
    try:
        age = quantities.parse(form.get("age", ""), form.get("age_unit", ""), AGE_UNITS, (0, MAX_AGE))
    except ValueError as error:
        errors["age"] = f"Age: {error}"
    # "0 years" could be a newborn or a baby of eleven months, and the advice differs.
    if age == 0 and form["age_unit"] != "days":
        errors["age"] = "Give a baby's age in months, weeks or days, using a smaller unit in place of 0."
    if form.get("sex") not in _SEXES:
        errors["sex"] = "Choose an answer for sex at birth."
    if errors:
        raise FormError(errors)
    return replace(interview, for_self=form["who"] == "me", age=age, sex=_SEXES[form["sex"]], introduced=True)


def _filled_in(interview: Interview) -> dict[str, str]:
    form = {"sex": interview.sex or ("other" if interview.introduced else ""), "age_unit": "years"}
    if interview.introduced or interview.words:
        form["who"] = "me" if interview.for_self else "other"
    if interview.age is not None:
        form["age"], form["age_unit"] = quantities.as_typed(interview.age, AGE_UNITS)
    return form
