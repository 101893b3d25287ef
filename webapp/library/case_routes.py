"""The patient's own case, and one that is typed in."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from engine.carry import carried_over
from engine.case import MAX_ANSWERS, Answer, Case, CaseError
from engine.kb import KnowledgeBase
from engine.reader import read
from webapp import quantities
from webapp.access import open_to
from webapp.library.case import case_page
from webapp.library.navigation import page
from webapp.library.suppose import SEXES, Person, State
from webapp.patient.forms import FormError
from webapp.patient.visit import DetourError, current
from webapp.services import knowledge

_FIELDS = ("complaint", "story", "age", "age_unit", "sex")
_UNREAD_SHOWN = 10

pages = Blueprint("case", __name__)
pages.register_error_handler(DetourError, DetourError.follow)


@pages.route("/your-case", methods=["GET", "POST"])
@open_to("anyone")
def own() -> ResponseReturnValue:
    visit = current()
    # As on the result page: no advice before the danger questions, and no list of conditions without an age.
    if not (visit.has_result and visit.interview.introduced):
        return visit.onward()
    interview, urgency, posterior = visit.interview, visit.assessment.urgency, visit.assessment.posterior
    assert urgency is not None
    assert posterior is not None
    notice = ""
    if interview.floor or any(reason.basis == "course" for reason in urgency.grounds):
        instruction = knowledge().guidance.levels[urgency.level].instruction
        notice = (
            f"Your advice is: {instruction}. It also rests on earlier checks and readings, "
            "so follow it even if the level worked out on this page is lower."
        )
    return case_page(
        visit.case,
        back=url_for("patient.results.result"),
        back_text="Back to your result",
        notice=notice,
        log_prior=posterior.log_prior if interview.earlier else None,
    )


@pages.route("/case", methods=["GET", "POST"])
@open_to("anyone")
def typed() -> ResponseReturnValue:
    state = State.posted()
    if "complaint" in request.form:
        state = State(typed={name: request.form.get(name, "").replace("\r\n", "\n") for name in _FIELDS})
    problems = {}
    if state.typed and "edit" not in request.form:
        try:
            case, notice = _read(knowledge(), state.typed)
        except FormError as error:
            problems = error.errors
        else:
            return case_page(
                case, back=url_for("library.browse.front"), back_text="Library", notice=notice, state=state
            )
    html = page("type_case", typed=state.typed, problems=problems, sexes=SEXES, age_units=quantities.AGE_UNITS)
    return html, 422 if problems else 200


def _read(kb: KnowledgeBase, typed: dict[str, str]) -> tuple[Case, str]:
    """The case, and a notice of what was left out of it. Raises `FormError`."""
    try:
        person = Person.typed(typed.get("age", ""), typed.get("age_unit", ""), typed.get("sex", ""))
    except ValueError as error:
        raise FormError({"age": str(error)}) from error
    age, sex, crisis = person.age, person.sex, False
    answers: list[Answer] = []
    unread: list[str] = []
    for name in ("complaint", "story"):
        text = typed.get(name, "")
        try:
            reading = read(kb, text, age=age, sex=sex)
        except CaseError as error:
            raise FormError({name: str(error)}) from error
        age, sex, crisis = reading.age if age is None else age, sex or reading.sex, crisis or reading.crisis
        answers += reading.answers(opening=name == "complaint")
        unread += [text[part.start : part.end] for part in reading.unread]
        if not (answers or crisis):
            raise FormError({name: "Name at least one symptom, such as “chest pain”."})
    answers = answers[:MAX_ANSWERS]
    kept = carried_over(kb, answers)
    clashes = [kb.findings[answer.finding].label for answer, stands in zip(answers, kept, strict=True) if not stands]
    notices = [
        f"{heading}: {'; '.join(parts[:_UNREAD_SHOWN])}."
        for heading, parts in (("Not understood", unread), ("Left out, as it clashes with another answer", clashes))
        if parts
    ]
    return Case(age, sex, tuple(filter(None, kept)), len(unread), crisis, "nurse"), " ".join(notices)
