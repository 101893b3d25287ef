"""The symptoms of each part of the body."""

from collections import defaultdict

from engine.kb import KnowledgeBase
from engine.schema import Finding, Region, Sex

REGIONS: dict[Region, str] = {
    "head": "Head",
    "eyes": "Eyes",
    "ears": "Ears",
    "nose": "Nose",
    "mouth": "Mouth and teeth",
    "throat": "Throat and neck",
    "chest": "Chest and breathing",
    "belly": "Belly",
    "pelvis": "Pee, periods and genitals",
    "back": "Back and spine",
    "arms": "Arms and hands",
    "legs": "Legs and feet",
    "skin": "Skin and hair",
    "mind": "Mood and mind",
    "general": "Whole body",
}


def symptoms_in(kb: KnowledgeBase, region: str, age: float | None, sex: Sex | None) -> list[Finding]:
    """Those that such a person most often comes with are first."""
    weight: dict[str, float] = defaultdict(float)
    for record, incidence in zip(kb.records, kb.network.priors.incidence(age, sex).tolist(), strict=True):
        for place, name in enumerate(record.opens, 1):
            weight[name] += incidence / place
    applies = kb.audience.applicable(age, sex)
    symptoms = [
        finding
        for row, finding in enumerate(kb.findings.values())
        if finding.region == region and finding.kind == "symptom" and applies[row]
        if kb.audience.stands_alone[row] or finding.id in weight
    ]
    return sorted(symptoms, key=lambda finding: -weight[finding.id])
