"""What another page needs in order to offer the aids that its case can feed."""

from pydantic import TypeAdapter

from engine.assess import Assessment
from engine.case import Case
from engine.decisions.feed import suits
from engine.decisions.schema import DecisionAid
from webapp.services import knowledge

CASE = TypeAdapter(Case)


def aids_for(assessment: Assessment) -> list[DecisionAid]:
    return [aid for aid in knowledge().decisions.values() if suits(aid, assessment)]


def packed_case(case: Case) -> str:
    """For a hidden field."""
    return CASE.dump_json(case).decode()
