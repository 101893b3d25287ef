"""Patients drawn from the knowledge base, who differ from it and leave things out."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.case import YES, Answer, Case
from engine.densities import DURATION
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.schema import Hypothesis, Sex

_AGES = np.concatenate([[0.02, 0.1, 0.25, 0.5, 0.75], np.arange(1, 95)])
_AGE_WEIGHTS = np.gradient(_AGES) * np.interp(_AGES, [60, 95], [1, 0.15])


@dataclass(frozen=True)
class Noise:
    """`omitted` is the share of true findings left out. `perturbed` is the spread of each frequency's log odds."""

    omitted: float = 0.2
    perturbed: float = 0.5


class Population:
    def __init__(self, kb: KnowledgeBase, noise: Noise) -> None:
        self.kb = kb.as_written()
        self.noise = noise
        self.incidence = np.array([self.kb.network.priors.incidence(age, None) for age in _AGES])

    def draw(self, rng: np.random.Generator, *names: str) -> tuple[Case, tuple[Answer, ...]]:
        """The opening and the story of one patient who has all the named conditions."""
        kb = self.kb
        records = [kb.hypotheses[name] for name in names]
        columns = [kb.column[name] for name in names]
        age = float(rng.choice(_AGES, p=_normalised(_AGE_WEIGHTS * (self.incidence[:, columns] + 1e-9).prod(axis=1))))
        female, male = np.prod([(record.female + 1e-9, 1 - record.female + 1e-9) for record in records], axis=0)
        sex: Sex = "female" if rng.random() < female / (female + male) else "male"
        present = self._findings(rng, Case(age, sex), columns)
        openers = list(dict.fromkeys(self._opener(rng, record, present) for record in records))
        kept = {step for record in records for name in record.requires for step in kb.lineage(name)}
        told: set[str] = set()
        for name in present:
            finding = kb.findings[name]
            said = name in kept or rng.random() >= self.noise.omitted
            if said and (kb.headline(name) == name or finding.parent in told or finding.parent in openers):
                told.add(name)
        story = [Answer(name) for name in present if name in told and kb.findings[name].kind != "group"]
        opening = tuple(Answer(name, YES, opening=True) for name in openers)
        return Case(age, sex, opening), (*opening, *story, *self._course(rng, columns[0]))

    def _findings(self, rng: np.random.Generator, case: Case, columns: list[int]) -> list[str]:
        kb, network = self.kb, self.kb.network
        rows = np.arange(len(network.parent))
        rates = network.by_hypothesis(rows, network.columns_for(Facts.of(kb, case))[columns]).max(axis=1)
        odds = rates / (1 - rates) * np.exp(rng.normal(0, self.noise.perturbed, len(rows)))
        drawn = (rng.random(len(rows)) < odds / (1 + odds)) & kb.audience.applicable(case.age, case.sex)
        # Across a thousand findings the background rates would add a dozen illnesses; people mention few of them.
        drawn &= (rates != network.background) | (network.parent >= 0) | (rng.random(len(rows)) < 0.25)
        present: dict[str, None] = {}
        for row in np.flatnonzero(drawn):
            finding = kb.findings[network.finding_ids[row]]
            if not (finding.valued or finding.covers) and (finding.parent is None or finding.parent in present):
                present[finding.id] = None
        return list(present)

    def _opener(self, rng: np.random.Generator, record: Hypothesis, present: list[str]) -> str:
        symptoms = [name for name in record.opens if self.kb.findings[name].kind == "symptom"] or record.opens
        return str(rng.choice([name for name in symptoms if name in present] or symptoms[:1]))

    def _course(self, rng: np.random.Generator, column: int) -> list[Answer]:
        courses, answers = self.kb.network.courses, []
        for name, table in courses.tables.items():
            finding = self.kb.findings[name]
            if rng.random() < self.noise.omitted:
                continue
            if name == DURATION:
                days = np.exp(rng.logistic(courses.centre[column], courses.spread[column]))
                answers.append(Answer(name, float(min(days, finding.limits[1]))))
            else:
                answers.append(Answer(name, str(rng.choice(list(finding.options), p=table[:, column]))))
        return answers


def _normalised(weights: Floats) -> Floats:
    return weights / float(weights.sum())
