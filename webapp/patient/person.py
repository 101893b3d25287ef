"""Who the check is for, and what is already known of them."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from engine.audience import PREGNANT
from engine.case import MAX_AGE, NO, UNSURE, YES, CaseError
from engine.screen import Item
from webapp import quantities
from webapp.access import open_to
from webapp.account import profiles, sessions
from webapp.account.profiles import Profile
from webapp.interviews.interview import COULD_BE_PREGNANT, Interview
from webapp.patient.forms import SEXES, Form, FormError, read_ticks
from webapp.patient.story import told
from webapp.patient.visit import DetourError, Visit, current
from webapp.quantities import AGE_UNITS
from webapp.services import knowledge

PREGNANCY_CHOICES = {YES: "Yes", "maybe": "Possibly", NO: "No", UNSURE: "I do not know, or would rather not say"}

pages = Blueprint("person", __name__)


@pages.route("/check/about", methods=["GET", "POST"])
@open_to("anyone")
def about() -> ResponseReturnValue:
    visit, errors = current(), {}
    if visit.interview.earlier:
        return visit.onward()
    # Advice or a reading that is on one person's record cannot move to another's.
    fixed = visit.profile if visit.interview.advised or visit.interview.measured else None
    people = [fixed] if fixed else profiles.everyone() if sessions.signed_in() else []
    if request.method == "POST":
        profile = next((profile for profile in people if profile.id == request.form.get("person")), None)
        if profile is None and (fixed or "person" in request.form):
            raise DetourError
        try:
            interview = as_profile(visit.interview, profile) if profile else _introduced(visit.interview, request.form)
        except FormError as error:
            errors = error.errors
        else:
            if interview.words and not (interview.story_edited or visit.interview.introduced):
                # Age and sex can change what the words mean.
                interview = told(knowledge(), interview, interview.words)
            if not Visit(interview).asks_pregnancy and interview.pregnancy not in (YES, "maybe"):
                interview = replace(interview, pregnancy=None)
            if visit.interview.introduced and profile != visit.profile:
                interview = replace(interview, pregnancy=None)
            return visit.save_under(profile, interview).onward()
    form = request.form if errors else {} if visit.profile else _filled_in(visit.interview)
    page = render_template("patient/about.html", form=form, units=AGE_UNITS, people=people, fixed=fixed, errors=errors)
    return page, 422 if errors else 200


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


@pages.route("/check/background", methods=["GET", "POST"])
@open_to("anyone")
def background() -> ResponseReturnValue:
    """Nothing that a profile remembers counts until it is confirmed here."""
    kb, visit, errors = knowledge(), current(), {}
    interview, remembered = visit.interview, visit.to_confirm
    if not remembered:
        return visit.onward()
    items = {answer.finding: Item(kb.findings[answer.finding]) for answer in remembered}
    form: Form = MultiDict((str(answer.value), answer.finding) for answer in remembered)
    if request.method == "POST":
        form = request.form
        if set(form.getlist("item")) != items.keys():
            raise DetourError
        try:
            # What the person is not sure of is left for the questions, which can explain it.
            sure = tuple(answer for answer in read_ticks(list(items.values()), form) if answer.value != UNSURE)
            return visit.save(replace(interview, standing=sure, standing_confirmed=True)).onward()
        except FormError as error:
            errors = error.errors
        except CaseError as error:
            errors = {"checklist": str(error)}
    groups = [[items[answer.finding] for answer in remembered if answer.value == value] for value in (YES, NO)]
    page = render_template("patient/background.html", visit=visit, groups=groups, form=form, errors=errors)
    return page, 422 if errors else 200


def as_profile(interview: Interview, profile: Profile) -> Interview:
    age = min(profile.age(interview.started), MAX_AGE)
    return replace(interview, for_self=profile.for_self, age=age, sex=profile.sex, introduced=True)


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
    if form.get("sex") not in SEXES:
        errors["sex"] = "Choose an answer for sex at birth."
    if errors:
        raise FormError(errors)
    return replace(interview, for_self=form["who"] == "me", age=age, sex=SEXES[form["sex"]], introduced=True)


def _filled_in(interview: Interview) -> dict[str, str]:
    form = {"sex": interview.sex or ("other" if interview.introduced else ""), "age_unit": "years"}
    if interview.introduced or interview.words:
        form["who"] = "me" if interview.for_self else "other"
    if interview.age is not None:
        form["age"], form["age_unit"] = quantities.as_typed(interview.age, AGE_UNITS)
    return form
