"""The site's own accuracy, overrides and alert rates, counted by the database from closed intakes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from sqlalchemy import ColumnElement, Engine, case, func, select

from engine.kb import KnowledgeBase
from vignettes.statistics import Estimate, share
from webapp.nurse.tables import IntakeRow

_CONFIRMED = IntakeRow.confirmed.is_not(None)
_GRADED = IntakeRow.suggested.is_not(None) & IntakeRow.chosen.is_not(None)
_ASSESSED = IntakeRow.engine_level.is_not(None)
_CONDITIONS: dict[str, ColumnElement[bool]] = {
    # Only a record that was opened in error is closed with this left null.
    "closed": IntakeRow.alerted.is_not(None),
    "confirmed": _CONFIRMED,
    "first": _CONFIRMED & (IntakeRow.confirmed_rank == 1),
    "first_three": _CONFIRMED & (IntakeRow.confirmed_rank <= 3),
    "listed": _CONFIRMED & IntakeRow.confirmed_rank.is_not(None),
    "graded": _GRADED,
    "raised": IntakeRow.chosen < IntakeRow.suggested,
    "lowered": IntakeRow.chosen > IntakeRow.suggested,
    "assessed": _ASSESSED,
    "alerted": _ASSESSED & IntakeRow.alerted,
    "emergency": IntakeRow.engine_level.in_(["emergency", "ambulance"]),
}
# Each measure, and the records that it is a share of.
_AMONG = {
    **dict.fromkeys(["first", "first_three", "listed"], "confirmed"),
    **dict.fromkeys(["raised", "lowered"], "graded"),
    **dict.fromkeys(["alerted", "emergency"], "assessed"),
}
STEPS = 12
_COMMONEST = 10


class Tally(Counter[str]):
    def share(self, measure: str) -> Estimate:
        return share(self[measure], self[_AMONG[measure]])


@dataclass(frozen=True)
class Figures:
    """`steps` is keyed by when each began. `conditions` gives, for the commonest, how often each was ranked first."""

    total: Tally
    by_mode: dict[str, Tally]
    steps: dict[datetime, Tally]
    conditions: dict[str, Estimate]


def figures(engine: Engine, kb: KnowledgeBase, days: int | None) -> Figures:
    """Over the last so many days, or since the first record, cut into equal steps of whole days."""
    tomorrow = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    counts = [func.count(case((holds, 1))) for holds in _CONDITIONS.values()]
    total, by_mode, steps = Tally(), defaultdict[str, Tally](Tally), defaultdict[datetime, Tally](Tally)
    with engine.connect() as connection:
        if days is None:
            first = connection.scalar(select(func.min(IntakeRow.closed))) or tomorrow
            days = max((tomorrow - first).days + 1, 1)
        step = -(-days // STEPS)
        edges = [tomorrow - timedelta(days=min(step * back, days)) for back in range(-(-days // step), -1, -1)]
        # One range of the index a step needs no date function, and those differ between databases.
        for start, end in pairwise(edges):
            within = IntakeRow.closed >= start, IntakeRow.closed < end
            for mode, *found in connection.execute(
                select(IntakeRow.mode, *counts).where(*within).group_by(IntakeRow.mode)
            ):
                for tally in (total, by_mode[mode], steps[start]):
                    tally.update(dict(zip(_CONDITIONS, found, strict=True)))
        by_condition = select(IntakeRow.confirmed, func.count(), func.count(case((_CONDITIONS["first"], 1))))
        by_condition = by_condition.where(IntakeRow.closed >= edges[0], _CONFIRMED).group_by(IntakeRow.confirmed)
        seen, right = Counter[str](), Counter[str]()
        for stored, count, first_count in connection.execute(by_condition.order_by(IntakeRow.confirmed)):
            record = kb.hypotheses.get(kb.renamed_hypotheses.get(str(stored), str(stored)))
            name = record.name if record else f"{stored} (not in the knowledge base)"
            seen[name] += count
            right[name] += first_count
    conditions = {name: share(right[name], count) for name, count in seen.most_common(_COMMONEST)}
    return Figures(total, dict(by_mode), dict(steps), conditions)
