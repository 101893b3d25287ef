"""Advice as it was given. It holds words, so that no later change of knowledge can alter it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Self

from engine.advice import Advice
from engine.follow_up.check_in import CheckIn
from engine.follow_up.schema import Verdict
from engine.kb import KnowledgeBase
from engine.levels import Level

MOST = 100
# The kinds of finding that say something is wrong now.
COMPLAINTS = ("symptom", "sign", "test")


@dataclass(frozen=True)
class Advised:
    """`round` is 0 for the first check. `early` advice came before the last question.

    `withdrawn` means that the answers or readings were then changed, and left nothing to advise on.
    """

    time: datetime
    round: int
    knowledge_version: str
    level: Level
    instruction: str
    deadline: str
    service: str
    reasons: tuple[str, ...]
    to_do: tuple[str, ...]
    watch: tuple[str, ...]
    reported: tuple[str, ...]
    likely: tuple[tuple[str, float], ...]
    verdict: Verdict | None
    early: bool
    withdrawn: bool = False

    @classmethod
    def of(cls, kb: KnowledgeBase, entry: CheckIn, advice: Advice, *, number: int, early: bool) -> Self:
        assessment = entry.assessment
        assert assessment.urgency is not None
        present = (kb.findings[a.finding_id] for a in entry.case.answers if a.finding_id in assessment.facts.yes)
        return cls(
            time=datetime.now(UTC),
            round=number,
            knowledge_version=kb.version,
            level=advice.level,
            instruction=advice.instruction,
            deadline=advice.deadline,
            service=advice.service,
            reasons=tuple(assessment.urgency.reasons),
            to_do=(*advice.crisis, *advice.first_aid, *advice.safeguarding, *advice.meanwhile),
            watch=advice.watch,
            reported=tuple(dict.fromkeys(finding.label for finding in present if finding.kind in COMPLAINTS)),
            likely=tuple((c.record.lay, round(c.probability, 3)) for c in advice.likely),
            verdict=entry.verdict,
            early=early,
        )

    def _gist(self) -> object:
        names = [name for name, _ in self.likely]
        return self.round, self.level, self.reasons, self.reported, names, self.verdict, self.early, self.withdrawn


def with_latest(given: tuple[Advised, ...], latest: Advised) -> tuple[Advised, ...]:
    """Repeating advice adds nothing, and early advice gives way to fuller advice of the same level."""
    if given and given[-1]._gist() == latest._gist():
        return given
    if given and given[-1].early and (given[-1].round, given[-1].level) == (latest.round, latest.level):
        given = given[:-1]
    return (*given[:1], *given[1:][2 - MOST :], latest)


def with_last_withdrawn(given: tuple[Advised, ...]) -> tuple[Advised, ...]:
    return (*given[:-1], replace(given[-1], withdrawn=True)) if given else given
