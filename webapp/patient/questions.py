"""The questions, and changing an earlier answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from engine.case import CaseError
from engine.screen import Item
from webapp.access import open_to
from webapp.interviews.interview import Answers, Interview
from webapp.patient.forms import Form, FormError, filled_in, is_checklist, read_answers, ticks
from webapp.patient.person import PREGNANCY_CHOICES
from webapp.patient.visit import DetourError, Visit, current
from webapp.quantities import units_for
from webapp.services import knowledge

pages = Blueprint("questions", __name__)


@pages.route("/check/question/<int:number>", methods=["GET", "POST"])
@open_to("anyone")
def question(number: int) -> ResponseReturnValue:
    """A form names its screen, so a replayed post answers that screen again and never the next."""
    visit = current()
    interview, screens = visit.interview, visit.interview.screens

    def appended(answers: Answers) -> Interview:
        return replace(interview, screens=(*screens, answers))

    if request.method == "POST" and number == len(screens) + 1 and interview.asking:
        # A sound answer to the question that is due needs only the next assessment. Any other goes the long way.
        with suppress(FormError, CaseError, DetourError):
            return _answered(visit, [Item.of(knowledge().findings, key) for key in interview.asking], appended, None)
    upcoming = visit.assessment.question
    place = {
        "number": number,
        "remaining": len(screens) - number + (1 + upcoming.remaining if upcoming else 0),
        "back": url_for(".question", number=number - 1) if number > 1 else url_for("patient.complaint.story"),
    }
    if 1 <= number <= len(screens):
        given = screens[number - 1]
        items = [Item.of(knowledge().findings, answer.finding) for answer in given]
        then = Visit(replace(interview, screens=screens[: number - 1])).assessment.question
        return _ask(
            visit,
            items,
            filled_in(items, (answer.value for answer in given)),
            lambda answers: _revised(interview, tuple(answer for answer in answers if answer not in given)),
            to=url_for(".question", number=number + 1) if number < len(screens) else None,
            why=then.why if then and list(then.items) == items else None,
            **place,
        )
    if upcoming is None or visit.unanswered_page != url_for(".question", number=number):
        if request.method == "POST":
            raise DetourError
        return visit.onward()
    return _ask(visit, upcoming.items, MultiDict(), appended, to=None, why=upcoming.why, **place)


@pages.get("/check/answers")
@open_to("anyone")
def review() -> str:
    visit = current()
    return render_template("patient/review.html", visit=visit, findings=knowledge().findings, choices=PREGNANCY_CHOICES)


@pages.route("/check/answers/<int:number>", methods=["GET", "POST"])
@open_to("anyone")
def change(number: int) -> ResponseReturnValue:
    """The address holds the answer's place in the list, since its name would be a health detail."""
    visit = current()
    interview, given = visit.interview, visit.interview.latest()
    if not 1 <= number <= len(given):
        raise DetourError
    name = list(given)[number - 1]
    items = [Item(knowledge().findings[name])]
    back = url_for(".review") if interview.story_confirmed else url_for("patient.complaint.story")
    return _ask(
        visit,
        items,
        filled_in(items, [given[name]]),
        lambda answers: replace(_revised(interview, answers), story_edited=True),
        to=back,
        back=back,
        why=None,
        number=None,
    )


def _revised(interview: Interview, answers: Answers) -> Interview:
    for answer in answers:
        interview = interview.changed(knowledge(), answer.finding_id, answer.value)
    return interview


def _answered(visit: Visit, items: Sequence[Item], record: Callable[[Answers], Interview], to: str | None) -> Response:
    if request.form.getlist("item") != [item.key for item in items]:
        raise DetourError
    saved = visit.save(record(read_answers(items, request.form)))
    # Hospital advice that is ready is not held up for more words.
    ready = saved.has_result and saved.warning is not None
    ask_what = not ready and saved.has_undescribed_change and not visit.has_undescribed_change
    return saved.onward(url_for("patient.complaint.words") if ask_what else to)


def _ask(
    visit: Visit,
    items: Sequence[Item],
    form: Form,
    record: Callable[[Answers], Interview],
    to: str | None,
    **context: object,
) -> ResponseReturnValue:
    errors = {}
    if request.method == "POST":
        form = request.form
        try:
            return _answered(visit, items, record, to)
        except FormError as error:
            errors = error.errors
        except CaseError as error:
            errors = {"checklist" if is_checklist(items) else items[0].key: str(error)}
    page = render_template(
        "patient/question.html",
        items=items,
        checklist=ticks(items) if is_checklist(items) else [],
        for_self=visit.interview.for_self,
        form=form,
        units_for=units_for,
        errors=errors,
        **context,
    )
    return page, 422 if errors else 200
