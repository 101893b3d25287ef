"""The bodies of `/assess`."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from engine.advice import advise
from engine.alerts import Alert
from engine.assess import Assessment, Candidate
from engine.case import MAX_ANSWERS, Answer, Case, Role
from engine.explain import Explanation, explain
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.reader import MAX_TEXT
from engine.screen import Item, Purpose, Screen
from webapp.api.shared import AboutPatient, Body


def _one_message(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """Without this, a union reports an error for each of its members, under that member's name."""
    try:
        return check(value)
    except ValidationError:
        raise ValueError('expected "yes", "no", "unsure", an option\'s id or a number') from None


class GivenAnswer(Body):
    finding: str = Field(description="A finding's id, exactly as a question or a mention gave it.")
    answer: Annotated[str | float, WrapValidator(_one_message)] = Field(
        description="`yes`, `no`, `unsure`, an option's id, or a number in the finding's unit."
    )
    opening: bool = Field(False, description="True for what the person came with, unprompted.")


class AssessRequest(AboutPatient):
    answers: list[GivenAnswer] = Field(max_length=MAX_ANSWERS)
    unread: int = Field(0, ge=0, le=MAX_TEXT, description="From `/parse`.")
    crisis: bool = Field(False, description="Send true once any response has said true.")
    for_self: bool = Field(True, description="False words the questions for someone answering for the patient.")
    role: Role = Field("patient", description="Only a nurse is asked for signs and tests.")

    def case(self) -> Case:
        answers = tuple(Answer(given.finding, given.answer, given.opening) for given in self.answers)
        return Case(self.age, self.sex, answers, self.unread, self.crisis, self.role)


class QuestionItem(BaseModel):
    finding: str
    text: str
    label: str
    help: str
    kind: Literal["yes_no", "choice", "number"]
    options: dict[str, str] | None = Field(description="A choice's ids and their words.")
    unit: str | None
    limits: tuple[float, float] | None
    covers: tuple[str, ...] = Field(description="For a broad question: answer yes if any of these findings is present.")

    @classmethod
    def of(cls, item: Item, for_self: bool) -> Self:
        finding = item.finding
        number = finding.kind == "number"
        return cls(
            finding=item.key,
            text=item.question(for_self),
            label=finding.label,
            help=item.help(for_self),
            kind="number" if number else "choice" if finding.valued else "yes_no",
            options=finding.options or None,
            unit=finding.unit if number else None,
            limits=finding.limits if number else None,
            covers=finding.covers,
        )


class Question(BaseModel):
    items: list[QuestionItem]
    purpose: Purpose
    why: str
    remaining: int = Field(description="An estimate of the screens after this one.")

    @classmethod
    def of(cls, screen: Screen, for_self: bool) -> Self:
        items = [QuestionItem.of(item, for_self) for item in screen.items]
        return cls(items=items, purpose=screen.purpose, why=screen.why, remaining=screen.remaining)


class DifferentialEntry(BaseModel):
    id: str
    name: str
    lay: str
    icd10: str | None = Field(description="Null for a warning profile.")
    probability: float
    level: Level = Field(description="What it would need in this patient.")
    explanation: Explanation | None = Field(description="Given for the conditions that `advice` names.")

    @classmethod
    def of(cls, candidate: Candidate, explanation: Explanation | None) -> Self:
        record = candidate.record
        return cls(
            id=record.id,
            name=record.name,
            lay=record.lay,
            icd10=candidate.icd10,
            probability=candidate.probability,
            level=candidate.level,
            explanation=explanation,
        )


class UrgencyLevel(BaseModel):
    level: Level
    reasons: list[str]


class AdviceText(BaseModel):
    instruction: str
    deadline: str
    service: str
    fallback: str
    first_aid: list[str]
    meanwhile: list[str]
    watch: list[str]
    crisis: list[str]
    safeguarding: list[str]
    likely: list[str] = Field(description="Ids in the differential.")
    not_ruled_out: list[str] = Field(description="Ids of serious conditions that remain possible.")


class AssessResponse(BaseModel):
    question: Question | None = Field(description="Null at the end. Until then the rest is provisional.")
    differential: list[DifferentialEntry]
    urgency: UrgencyLevel | None = Field(description="Null when there is nothing to assess.")
    advice: AdviceText | None
    alerts: list[Alert]
    crisis: bool
    safeguarding: bool
    act_now: bool = Field(description="Show the advice at once, even if `question` offers more.")
    knowledge_version: str

    @classmethod
    def of(cls, kb: KnowledgeBase, assessment: Assessment, for_self: bool) -> Self:
        urgency, text, explanations = assessment.urgency, None, {}
        if urgency:
            advice = advise(kb, assessment)
            likely = [candidate.record.id for candidate in advice.likely]
            serious = [candidate.record.id for candidate in advice.not_ruled_out]
            text = AdviceText.model_validate(vars(advice) | {"likely": likely, "not_ruled_out": serious})
            explanations = {name: explain(kb, assessment, name) for name in likely + serious}
        return cls(
            question=Question.of(assessment.question, for_self) if assessment.question else None,
            differential=[DifferentialEntry.of(c, explanations.get(c.record.id)) for c in assessment.differential],
            urgency=UrgencyLevel(level=urgency.level, reasons=urgency.reasons) if urgency else None,
            advice=text,
            alerts=list(assessment.alerts),
            crisis=assessment.crisis,
            safeguarding=assessment.safeguarding,
            act_now=assessment.act_now,
            knowledge_version=kb.version,
        )
