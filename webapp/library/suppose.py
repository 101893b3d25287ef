"""What-ifs. They travel in the page's forms, and nothing is stored."""

from dataclasses import replace
from typing import Self

from flask import abort, request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.carry import carried_over
from engine.case import MAX_AGE, MAX_ANSWERS, UNSURE, Answer, Case, CaseError
from engine.inspection.what_if import changed, given
from engine.kb import KnowledgeBase
from engine.reader import read
from engine.schema import Finding, Sex
from webapp import quantities

MOST_CHANGES = 200
SEXES = {"": "Not known", "female": "Female", "male": "Male"}


class Person(BaseModel):
    age: float | None = Field(None, ge=0, le=MAX_AGE)
    sex: Sex | None = None

    @classmethod
    def typed(cls, age: str, unit: str, sex: str) -> Self:
        """Raises `ValueError` with a message about the age."""
        years = quantities.parse(age, unit, quantities.AGE_UNITS, (0, MAX_AGE)) if age.strip() else None
        return cls.model_validate({"age": years, "sex": sex if sex and sex in SEXES else None})


class State(BaseModel):
    """`typed` holds the form of a case that was typed in. A stored case is fetched anew each time."""

    model_config = ConfigDict(allow_inf_nan=False)

    typed: dict[str, str] = {}
    person: Person | None = None
    changes: dict[str, str | float] = Field({}, max_length=MOST_CHANGES)
    crisis: bool = False

    @classmethod
    def posted(cls) -> Self:
        try:
            return cls.model_validate_json(request.form.get("state") or "{}")
        except ValidationError:
            abort(400)

    def applied(self, kb: KnowledgeBase, case: Case) -> Case:
        case = replace(case, crisis=case.crisis or self.crisis)
        if self.person:
            case = replace(case, age=self.person.age, sex=self.person.sex)
        for name, value in self.changes.items():
            if answer := carried_over(kb, [Answer(name, value)])[0]:
                trial = changed(kb, case, answer.finding_id, answer.value)
                case = trial if len(trial.answers) <= MAX_ANSWERS else case
        return case

    def edited(self, kb: KnowledgeBase, case: Case) -> tuple[Self, dict[str, str]]:
        """With what the posted form changes, and the problem with each control that could not be used."""
        form, supposed = request.form, self.applied(kb, case)
        if "reset" in form:
            return type(self)(typed=self.typed, crisis=self.crisis), {}
        state, problems = self.model_copy(deep=True), {}
        changes: dict[str, str | float] = {}
        if "try" in form:
            name, _, option = form["try"].partition("=")
            changes[name] = option
        for name, value in given(supposed).items():
            try:
                if f"answer.{name}" in form and (new := _edited(kb.findings[name], value)) != value:
                    changes[name] = new
            except ValueError as error:
                problems[f"answer.{name}"] = f"{kb.findings[name].label}: {error}"
        try:
            typed = form.get("age", ""), form.get("age_unit", ""), form.get("sex", "")
            if "suppose" in form and typed != (*age_as_typed(supposed.age), supposed.sex or ""):
                state.person = Person.typed(*typed)
        except ValueError as error:
            problems["age"] = f"Age: {error}"
        try:
            if text := form.get("more", "").strip():
                reading = read(kb, text, age=supposed.age, sex=supposed.sex)
                changes |= {answer.finding: answer.value for answer in reading.answers(opening=False)}
                state.crisis |= reading.crisis
                if reading.unread or not reading.mentions:
                    missed = ", ".join(f"“{text[part.start : part.end]}”" for part in reading.unread[:5])
                    problems["more"] = f"Not understood: {missed or 'any of those words'}. Try other words."
        except CaseError as error:
            problems["more"] = str(error)
        # The latest change goes last, so that it wins.
        merged = {name: value for name, value in state.changes.items() if name not in changes} | changes
        if len(merged) > MOST_CHANGES:
            return state, problems | {"more": f"A what-if can change up to {MOST_CHANGES} answers."}
        state.changes = merged
        return state, problems


def age_as_typed(age: float | None) -> tuple[str, str]:
    return ("", "years") if age is None else quantities.as_typed(age, quantities.AGE_UNITS)


def as_typed(finding: Finding, value: str | float) -> tuple[str, str]:
    """A number's amount and unit. "Not sure" is a blank."""
    units = quantities.units_for(finding.unit)
    return ("", units[0].label) if isinstance(value, str) else quantities.as_typed(value, units)


def _edited(finding: Finding, value: str | float) -> str | float:
    text, unit = request.form[f"answer.{finding.id}"].strip(), request.form.get(f"unit.{finding.id}", "")
    if finding.kind != "number":
        return text
    # A number is rounded for its box, which is not a change.
    if (text, unit) == as_typed(finding, value):
        return value
    return quantities.parse(text, unit, quantities.units_for(finding.unit), finding.limits) if text else UNSURE
