"""Simulated patients with two conditions at once, who open with one symptom of each."""

from pathlib import Path

import numpy as np

from engine.kb import load
from engine.schema import Condition
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population

PATIENTS = 500


def run(data: Path) -> dict[str, float]:
    kb, rng = load(), np.random.default_rng(0)
    population, conditions = Population(kb, Noise()), kb.conditions
    ages = population.incidence / population.incidence.sum(axis=0)

    def can_coincide(first: Condition, second: Condition) -> bool:
        overlap = np.minimum(ages[:, kb.column[first.id]], ages[:, kb.column[second.id]]).sum()
        return bool(overlap > 0.2 and abs(first.female - second.female) < 1)

    found: list[int] = []
    while len(found) < PATIENTS:
        pair = [conditions[place] for place in rng.choice(len(conditions), 2, replace=False)]
        if can_coincide(*pair):
            names = [condition.id for condition in pair]
            differential = interview(kb, *population.draw(rng, *names)).assessment.differential
            found.append(sum(candidate.record.id in names for candidate in differential[:5]))
    return {"both_in_top5": found.count(2) / PATIENTS, "neither": found.count(0) / PATIENTS, "patients": PATIENTS}
