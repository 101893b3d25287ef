"""Hides each body system's conditions in turn, and counts the alerts on its patients and on everyone else's."""

from pathlib import Path
from typing import Any

import numpy as np

from engine.kb import KnowledgeBase, load
from engine.source import Source
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population

PATIENTS = 40


def run(data: Path) -> dict[str, Any]:
    kb, rng = load(), np.random.default_rng(0)
    population = Population(kb, Noise())

    def alerted(smaller: KnowledgeBase, names: list[str]) -> float:
        patients = (population.draw(rng, str(name)) for name in rng.choice(names, PATIENTS))
        return sum(bool(interview(smaller, *patient).assessment.alerts) for patient in patients) / PATIENTS

    caught, false_alarms = {}, []
    for system in sorted({condition.system for condition in kb.conditions}):
        hidden = [condition.id for condition in kb.conditions if condition.system == system]
        kept = {name: record for name, record in kb.hypotheses.items() if name not in hidden}
        smaller = KnowledgeBase.compile(Source(kb.model, kb.guidance, kb.findings, kept, kb.protocols))
        caught[system] = alerted(smaller, hidden)
        false_alarms.append(alerted(smaller, [condition.id for condition in smaller.conditions]))
    return {
        "caught": float(np.mean(list(caught.values()))),
        "false_alarms": float(np.mean(false_alarms)),
        "patients_each": PATIENTS * len(caught),
        "caught_by_system": caught,
    }
