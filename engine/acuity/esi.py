"""A suggested level on the Emergency Severity Index."""

from dataclasses import dataclass

from engine.acuity.schema import EsiRules
from engine.assess import Assessment
from engine.kb import KnowledgeBase


@dataclass(frozen=True)
class Esi:
    """`level` is 1 to 5, and `resources` names the kinds that are expected.

    `prompts` are things for the nurse to weigh that did not change the level, such as a high pain score.
    """

    level: int
    name: str
    reasons: tuple[str, ...]
    resources: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()


def suggest_esi(kb: KnowledgeBase, rules: EsiRules, assessment: Assessment) -> Esi | None:
    """None where nothing was understood."""
    facts, differential = assessment.facts, assessment.differential
    resources = tuple(
        name
        for kind, name in rules.resource_names.items()
        if sum(entry.probability for entry in differential if kind in entry.record.resources) >= 0.5
    )
    for level, criteria in ((1, rules.life_saving), (2, rules.high_risk)):
        if reasons := tuple(criterion.reason for criterion in criteria if criterion.holds(facts)):
            return Esi(level, rules.levels[level].name, reasons, resources)
    if not differential:
        return None
    grave = [entry for entry in differential if entry.level == "ambulance"]
    if sum(entry.probability for entry in grave) >= rules.high_risk_share:
        return Esi(2, rules.levels[2].name, (f"High risk: possible {grave[0].record.name}.",), resources)
    level = 5 - min(len(resources), 2)
    reason = ("No resource is expected.", "One kind of resource is expected.", "Two or more kinds are expected.")
    prompts = tuple(criterion.reason for criterion in rules.danger_zone if criterion.holds(facts))
    return Esi(level, rules.levels[level].name, (reason[5 - level],), resources, prompts)
