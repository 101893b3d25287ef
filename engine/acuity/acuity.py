"""Everything that a triage nurse is shown about how sick a patient is."""

from dataclasses import dataclass, field
from datetime import timedelta

from engine.acuity.esi import Esi, Told, suggest_esi
from engine.acuity.news2 import News2, news2
from engine.acuity.traffic_light import TrafficLight, traffic_light
from engine.acuity.vitals import VitalMark, vital_marks
from engine.assess import Assessment
from engine.kb import KnowledgeBase


@dataclass(frozen=True)
class Acuity:
    """`traffic_light` is None past the age for it, and `esi` where there is nothing to go on.

    `marks` holds the abnormal readings by finding id. A knowledge base with no `acuity.yaml` leaves all of it empty.
    """

    news2: News2 | None = None
    traffic_light: TrafficLight | None = None
    esi: Esi | None = None
    marks: dict[str, VitalMark] = field(default_factory=dict)


def acuity(kb: KnowledgeBase, assessment: Assessment, told: Told | None = None) -> Acuity:
    """`told` is None where no complaint was written."""
    rules, facts = kb.acuity, assessment.facts
    if rules is None:
        return Acuity()
    return Acuity(
        news2=news2(rules.news2, facts),
        traffic_light=traffic_light(kb, rules.traffic_light, facts),
        esi=suggest_esi(kb, rules.esi, assessment, told),
        marks=vital_marks(rules.vitals, facts),
    )


def target_wait(kb: KnowledgeBase, level: int) -> timedelta | None:
    """How long a patient at an ESI level should wait at most; None with no `acuity.yaml`."""
    return timedelta(days=kb.acuity.esi.levels[level].wait) if kb.acuity else None
