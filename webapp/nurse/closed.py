"""Closed intakes, for learning from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sqlalchemy import Engine, select

from engine.carry import carried_over
from engine.case import Case
from engine.kb import KnowledgeBase
from webapp.nurse.intake import CODEC, Outcome
from webapp.nurse.tables import IntakeRow


@dataclass(frozen=True)
class ClosedIntake:
    """`case` and `confirmed` are in the present knowledge base's terms. `outcome` is as it was given.

    `asked` holds the findings put to the patient as questions, so that a no was as likely to be kept as a yes.
    """

    id: int
    case: Case
    confirmed: str | None
    outcome: Outcome
    asked: frozenset[str]


def closed_intakes(engine: Engine, kb: KnowledgeBase, confirmed_only: bool = False) -> Iterator[ClosedIntake]:
    """Oldest first. `confirmed` is None if there is no diagnosis, or the knowledge base no longer holds it."""
    query = select(IntakeRow.id, IntakeRow.confirmed, IntakeRow.state).where(IntakeRow.closed.is_not(None))
    if confirmed_only:
        query = query.where(IntakeRow.confirmed.is_not(None))
    with engine.connect() as connection:
        for number, stored, state in connection.execution_options(yield_per=500).execute(query.order_by(IntakeRow.id)):
            intake = CODEC.validate_json(state)
            outcome = intake.outcome
            assert outcome is not None
            name = kb.renamed_hypotheses.get(stored or "", stored)
            confirmed = name if name in kb.hypotheses else None
            if confirmed or not confirmed_only:
                answers = tuple(filter(None, carried_over(kb, outcome.case.answers)))
                asked = frozenset(
                    kb.renamed_findings.get(entry.finding, entry.finding)
                    for entry in intake.entries
                    if entry.source == "patient" and not (entry.opening or entry.struck)
                )
                yield ClosedIntake(number, replace(outcome.case, answers=answers), confirmed, outcome, asked)
