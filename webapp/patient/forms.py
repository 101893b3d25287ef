"""Reads submitted forms, and fills them in again from stored answers."""

from collections.abc import Iterable, Sequence

from werkzeug.datastructures import MultiDict

from engine.case import NO, UNSURE, YES, Answer
from engine.schema import Sex
from engine.screen import Item
from webapp import quantities

Form = MultiDict[str, str]
SEXES: dict[str, Sex | None] = {"female": "female", "male": "male", "other": None}


class FormError(ValueError):
    """`errors` maps each control's id to its message."""

    def __init__(self, errors: dict[str, str]) -> None:
        super().__init__()
        self.errors = errors


def typed_words(form: Form) -> str:
    """Browsers send a line break as two characters."""
    return form.get("words", "").replace("\r\n", "\n")


def is_checklist(items: Sequence[Item]) -> bool:
    return len(ticks(items)) > 1 and not any(item.finding.valued for item in items)


def ticks(items: Sequence[Item]) -> list[Item]:
    """Good news is a question of its own, or "None of these" would deny it along with the bad."""
    return [item for item in items if not item.finding.reassuring]


def read_answers(items: Sequence[Item], form: Form) -> tuple[Answer, ...]:
    """One answer for each item. Raises `FormError`: a blank is never taken as "no"."""
    listed = ticks(items) if is_checklist(items) else []
    answers, errors = {}, {}
    try:
        answers = {answer.finding: answer for answer in _read_checklist(listed, form)} if listed else {}
    except FormError as error:
        errors = error.errors
    for item in (item for item in items if item not in listed):
        try:
            answers[item.key] = Answer(item.key, _read_value(item, form))
        except ValueError as error:
            errors[item.key] = f"{item.finding.label}: {error}" if len(items) > 1 else str(error)
    if errors:
        raise FormError(errors)
    return tuple(answers[item.key] for item in items)


def filled_in(items: Sequence[Item], values: Iterable[str | float]) -> Form:
    """The form that `read_answers` would read as these values."""
    form: Form = MultiDict()
    checklist = is_checklist(items)
    for item, value in zip(items, values, strict=True):
        if not isinstance(value, str):
            amount, unit = quantities.as_typed(value, quantities.units_for(item.finding.unit))
            form.update({f"answer.{item.key}": amount, f"unit.{item.key}": unit})
        elif (checklist and not item.finding.reassuring) or item.finding.kind == "number":
            form.add(value, item.key)
        else:
            form[f"answer.{item.key}"] = value
    if checklist and YES not in form and UNSURE not in form:
        form["none"] = "on"
    return form


def read_ticks(items: Sequence[Item], form: Form) -> tuple[Answer, ...]:
    """What is left unticked is "no"."""
    keys = {item.key for item in items}
    ticked, doubted = keys.intersection(form.getlist(YES)), keys.intersection(form.getlist(UNSURE))
    if ticked & doubted:
        raise FormError({"checklist": "Tick an answer or its “Not sure”, but not both."})
    return tuple(Answer(i.key, YES if i.key in ticked else UNSURE if i.key in doubted else NO) for i in items)


def _read_checklist(items: Sequence[Item], form: Form) -> tuple[Answer, ...]:
    answers = read_ticks(items, form)
    values = {answer.value for answer in answers}
    if values == {NO} and "none" not in form:
        raise FormError({"checklist": "Tick any that apply, or tick “None of these”."})
    if YES in values and "none" in form:
        raise FormError({"checklist": "Tick the ones that apply or “None of these”, but not both."})
    return answers


def _read_value(item: Item, form: Form) -> str | float:
    finding, text = item.finding, form.get(f"answer.{item.key}", "").strip()
    if finding.kind != "number":
        if text not in (*(finding.options or (YES, NO)), UNSURE):
            raise ValueError("Choose an answer, or “Not sure”.")
        return text
    doubted = item.key in form.getlist(UNSURE)
    if doubted == bool(text):
        raise ValueError(f"Enter a number or tick “Not sure”{', but not both' * doubted}.")
    if doubted:
        return UNSURE
    return quantities.parse(text, form.get(f"unit.{item.key}", ""), quantities.units_for(finding.unit), finding.limits)
