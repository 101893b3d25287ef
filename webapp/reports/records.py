"""A report, and the copy of a check that it may carry."""

from datetime import datetime, timedelta
from typing import Self

from pydantic import BaseModel
from sqlalchemy import String, Text
from sqlalchemy.orm import Mapped, mapped_column

from engine.kb import KnowledgeBase
from webapp import wording
from webapp.patient.visit import Visit
from webapp.storage import Base, Moment

KEPT_FOR = timedelta(days=90)
_LEADERS = 5


class ReportRow(Base):
    """`key` is a hash of the form that sent it, so that a form sent twice makes one report."""

    __tablename__ = "reports"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(String(64), unique=True)
    received: Mapped[datetime] = mapped_column(Moment)
    message: Mapped[str] = mapped_column(Text)
    attachment: Mapped[str | None] = mapped_column(Text)
    knowledge_version: Mapped[str] = mapped_column(Text)
    reviewed_by: Mapped[str | None] = mapped_column(Text)
    expires: Mapped[datetime] = mapped_column(Moment, index=True)


class Attachment(BaseModel):
    """A check as it stood, all in words, so that it reads the same whatever becomes of the knowledge base."""

    words: str
    age: str | None
    sex: str | None
    answers: list[tuple[str, str]]
    advice: str | None
    reasons: list[str]
    differential: list[tuple[str, float]]

    @classmethod
    def of(cls, kb: KnowledgeBase, visit: Visit) -> Self:
        case, urgency = visit.case, visit.assessment.urgency
        latest = {answer.finding_id: answer.value for answer in case.answers}
        findings = ((kb.findings[name], value) for name, value in latest.items() if name in kb.findings)
        return cls(
            words=visit.interview.all_words,
            age=None if case.age is None else wording.age(case.age),
            sex=case.sex,
            answers=[
                (wording.clinical_name(finding), wording.answer_to(value, finding)) for finding, value in findings
            ],
            advice=kb.guidance.levels[urgency.level].instruction if urgency and visit.has_result else None,
            reasons=list(urgency.reasons) if urgency and visit.has_result else [],
            differential=[(one.record.name, one.probability) for one in visit.assessment.differential[:_LEADERS]],
        )
