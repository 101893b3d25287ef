"""The result, and the summary to print."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from engine.case import YES
from engine.explain import explain
from webapp.access import open_to
from webapp.patient.measuring import listed
from webapp.patient.person import PREGNANCY_CHOICES
from webapp.patient.shelves import held_for
from webapp.patient.visit import Visit, current
from webapp.services import knowledge
from webapp.wording import clinical_name

pages = Blueprint("results", __name__)


@pages.get("/check/result")
@open_to("anyone")
def result() -> ResponseReturnValue:
    return _advice_page("patient/result.html")


@pages.get("/check/summary")
@open_to("anyone")
def summary() -> ResponseReturnValue:
    return _advice_page("patient/summary.html")


@pages.post("/check/go-on")
@open_to("anyone")
def go_on() -> ResponseReturnValue:
    visit = current()
    return visit.save(replace(visit.interview, went_on=True)).onward()


@pages.post("/check/keep")
@open_to("anyone")
def keep() -> ResponseReturnValue:
    visit, wanted = current(), request.form.get("keep") == "yes"
    if visit.profile:
        return visit.onward()
    visit = visit.save(replace(visit.interview, keep=wanted))
    flash("This check is kept. Find it on the first page." if wanted else "This check will not be offered again.")
    return visit.onward(url_for(".result") if visit.has_result else None)


def _carried(visit: Visit) -> list[str]:
    """What earlier rounds reported, and this one did not ask again."""
    said = {answer.finding_id for answer in visit.interview.case().answers}
    findings = (knowledge().findings[answer.finding_id] for answer in visit.case.answers if answer.value == YES)
    return [clinical_name(finding) for finding in findings if finding.id not in said]


def _advice_page(template: str) -> ResponseReturnValue:
    kb, visit = knowledge(), current()
    if not visit.has_result:
        return visit.onward()
    return render_template(
        template,
        visit=visit,
        advice=visit.advice,
        explain=partial(explain, kb, visit.assessment),
        findings=kb.findings,
        choices=PREGNANCY_CHOICES,
        readings=listed(kb, visit.interview.readings, visit.interview.units),
        carried=_carried(visit),
        held_for=held_for(visit.interview),
    )
