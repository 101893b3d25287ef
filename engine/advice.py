"""What to tell the person, put together from the level, the floors and the likeliest conditions."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.assess import Assessment, Candidate
from engine.kb import KnowledgeBase
from engine.levels import RANK, Level
from engine.schema import Hypothesis
from engine.urgency import Reason

# A condition must be this likely before its own advice is given.
_LIKELY = 0.25
# A serious condition this likely is named as not ruled out.
_POSSIBLE = 0.005


@dataclass(frozen=True)
class Advice:
    """`crisis` and `safeguarding` are empty unless they apply."""

    level: Level
    instruction: str
    deadline: str
    service: str
    fallback: str
    first_aid: tuple[str, ...]
    meanwhile: tuple[str, ...]
    watch: tuple[str, ...]
    crisis: tuple[str, ...]
    safeguarding: tuple[str, ...]
    likely: tuple[Candidate, ...]
    not_ruled_out: tuple[Candidate, ...]


def advise(kb: KnowledgeBase, assessment: Assessment) -> Advice:
    urgency, guidance, facts = assessment.urgency, kb.guidance, assessment.facts
    assert urgency is not None, "there is nothing to advise on"
    level, general = urgency.level, guidance.levels[urgency.level]
    hospital = RANK[level] >= RANK["emergency"]
    leader = assessment.differential[0]
    # Advice written for a mild illness would undercut a level that something graver has set.
    fitting = [
        candidate.record
        for candidate in assessment.differential[:2]
        if candidate.probability >= _LIKELY and RANK[level] - RANK[candidate.record.urgency] <= 1
        if not hospital or RANK[candidate.record.urgency] >= RANK["emergency"]
    ][:1]
    sources: list[Reason | Hypothesis] = [*(reason for reason in urgency.grounds if reason.level == level), *fitting]
    services = [guidance.services[key] for source in sources if (key := source.service)]
    first_aid = [key for source in sources if (key := source.first_aid)]
    care = [
        line.say
        for record in ([] if hospital else fitting)
        for key in record.care
        for line in guidance.care[key]
        if (line.when is None or line.when.test(facts)) and not (line.unless and line.unless.test(facts))
    ]
    likely = (leader, *(c for c in assessment.differential[1:5] if c.probability >= 0.05))
    return Advice(
        level=level,
        instruction=general.instruction,
        deadline=general.deadline,
        service=next((service.say for service in services if level in service.levels), general.service),
        fallback=general.fallback,
        first_aid=_once(line for key in _once(first_aid)[:2] for line in guidance.first_aid[key]),
        meanwhile=_once([*general.meanwhile, *(line for record in fitting for line in record.advice), *care]),
        watch=_once(
            [*(line for record in ([] if hospital else [leader.record]) for line in record.watch), *general.watch]
        ),
        crisis=guidance.crisis if assessment.crisis else (),
        safeguarding=guidance.safeguarding if assessment.safeguarding else (),
        likely=likely,
        not_ruled_out=tuple(
            candidate
            for candidate in assessment.differential[len(likely) :]
            if RANK[candidate.level] >= RANK["emergency"] and candidate.probability >= _POSSIBLE
        )[:3],
    )


def _once(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(lines))
