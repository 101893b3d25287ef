"""The traffic-light table for children under five."""

from dataclasses import dataclass

from engine.acuity.schema import Colour, Light, LightRules
from engine.facts import Facts
from engine.kb import KnowledgeBase


@dataclass(frozen=True)
class Feature:
    colour: Light
    text: str


@dataclass(frozen=True)
class TrafficLight:
    """`features` are those present, red first. `missing` names readings still to take, so the colour may yet rise.

    The table was written for fever. `feverish` is false where none is recorded, and it is then only a guide.
    """

    colour: Light
    action: str
    features: tuple[Feature, ...]
    missing: tuple[str, ...]
    feverish: bool


def traffic_light(kb: KnowledgeBase, rules: LightRules, facts: Facts) -> TrafficLight | None:
    """None unless the patient is known to be of an age for it. The worst feature decides."""
    if not facts.holds(rules.scope):
        return None
    colours: dict[Light, Colour] = {"red": rules.red, "amber": rules.amber, "green": rules.green}
    features = tuple(
        Feature(light, feature.reason)
        for light, colour in colours.items()
        for feature in colour.features
        if feature.holds(facts)
    )
    worst = features[0].colour if features else "green"
    missing = tuple(kb.findings[name].name for name in rules.measure if name not in facts.values)
    return TrafficLight(worst, colours[worst].action, features, missing, facts.holds(rules.feverish))
