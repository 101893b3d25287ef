"""A suggested level on the Emergency Severity Index."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.acuity.outlook import Causes
from engine.acuity.schema import Criterion, EsiRules, Workup
from engine.assess import Assessment
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.schema import Resource
from engine.urgency import Reason, floors

_COUNTS = {
    5: "No resource is expected.",
    4: "One kind of resource is expected.",
    3: "Two or more kinds of resource are expected.",
}


@dataclass(frozen=True)
class Esi:
    """`level` is 1 to 5, and `resources` names the kinds that are expected.

    `prompts` are things for the nurse to weigh that did not set the level, such as a high pain score.
    """

    level: int
    name: str
    reasons: tuple[str, ...]
    resources: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()


def suggest_esi(kb: KnowledgeBase, rules: EsiRules, assessment: Assessment) -> Esi | None:
    """Follows the index's steps: a life to save, high risk, then resources. None where nothing was understood."""
    facts, prompts = assessment.facts, tuple[str, ...]()
    causes = Causes.of(kb, rules.outlook, facts) if assessment.posterior else None
    flags = list(floors(kb, facts, []))
    if facts.age is None:
        facts, prompts = replace(facts, age=rules.assumed_age), ("No age is recorded, so an adult's limits were used.",)
    workups = [workup for workup in rules.workups if workup.holds(facts)]
    kinds, grounds = _resources(rules, workups, flags, causes)
    if len(kinds) < 2 and assessment.urgency and assessment.urgency.level == "ambulance":
        kinds |= set(rules.red_flag_needs)
        grounds = [*assessment.urgency.reasons, *(workup.reason for workup in workups if workup.needs)]
    resources = tuple(name for kind, name in rules.resource_names.items() if kind in kinds)
    if reasons := _met(rules.life_saving, facts):
        return Esi(1, rules.levels[1].name, reasons, resources, prompts)
    risk = rules.outlook.overruling_risk_share if workups else rules.outlook.high_risk_share
    if reasons := _met(rules.high_risk, facts) or _grave(assessment.crisis, flags, causes, risk):
        return Esi(2, rules.levels[2].name, reasons, resources, prompts)
    if not grounds:
        return None
    level = 5 - min(len(kinds), 2)
    prompts += _met(rules.prompts, facts)
    return Esi(level, rules.levels[level].name, (_COUNTS[level], *dict.fromkeys(grounds)), resources, prompts)


def _met(criteria: Iterable[Criterion], facts: Facts) -> tuple[str, ...]:
    return tuple(dict.fromkeys(criterion.reason for criterion in criteria if criterion.holds(facts)))


def _grave(crisis: bool, flags: list[Reason], causes: Causes | None, risk: float) -> tuple[str, ...]:
    """High risk that no criterion names: a red flag that needs an ambulance, a crisis, or the likely causes."""
    reasons = [flag.text for flag in flags if flag.level == "ambulance"]
    if crisis:
        reasons.append("Thoughts of suicide or self-harm were voiced.")
    if causes and causes.risk >= risk:
        reasons.append(f"This may be a condition that cannot wait: {causes.grave[0][0].name}.")
    return tuple(dict.fromkeys(reasons))


def _resources(
    rules: EsiRules, workups: list[Workup], flags: list[Reason], causes: Causes | None
) -> tuple[set[Resource], list[str]]:
    """The kinds expected, and why: by the complaint's usual work-up, else by a red flag, else by the likely causes."""
    if needed := [workup for workup in workups if workup.needs]:
        return {kind for workup in needed for kind in workup.needs}, [workup.reason for workup in needed]
    if urgent := [flag.text for flag in flags if flag.level in ("emergency", "ambulance")]:
        return set(rules.red_flag_needs), urgent
    if causes:
        likely = causes.resources(rules.outlook.overruling_share if workups else rules.outlook.resource_share)
        # A minor complaint can have a cause that is not: a rash that is a drug reaction.
        if not workups or len(likely) > 1:
            return set(likely), [f"Judged from the likely causes before any denial, led by {causes.shares[0][0].name}."]
    return set(), [workup.reason for workup in workups]
