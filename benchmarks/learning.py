"""Local learning on the 920 real patients of the UCI Heart Disease data (Janosi, Steinbrunn, Pfisterer, Detrano).

Each hospital's own statistics become a knowledge base, which is carried to each other hospital. There it learns from
half of the patients, and is tested on the rest.
"""

import csv
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from engine.case import NO, YES, Answer, Case
from engine.kb import KnowledgeBase, load
from engine.learning.apply import applied, as_table
from engine.learning.counts import Example
from engine.learning.overlay import Overlay
from engine.learning.scores import log_loss, outcome
from engine.learning.update import learn
from engine.schema import Condition, Finding, Hypothesis
from engine.source import Source

SPLITS = 20
DISEASE, HEALTHY = "coronary_disease", "no_coronary_disease"
# Everyone has it, which gives the engine a complaint to assess and favours neither side.
REFERRED = "referred"
# All 13 columns. Each finding is a detail of the one before it, so a column's classes never count twice.
COLUMNS: dict[str, dict[str, Callable[[float], bool]]] = {
    "age": {"age_50": lambda x: x >= 50, "age_60": lambda x: x >= 60},
    "sex": {"male": lambda x: x == 1},
    "cp": {"chest_pain": lambda x: x <= 3, "angina": lambda x: x <= 2, "typical_angina": lambda x: x == 1},
    "trestbps": {"systolic_140": lambda x: x >= 140},
    "chol": {"cholesterol_240": lambda x: x >= 240},
    "fbs": {"fasting_sugar_raised": lambda x: x == 1},
    "restecg": {"ecg_abnormal": lambda x: x >= 1, "ecg_hypertrophy": lambda x: x == 2},
    "thalach": {"peak_pulse_under_150": lambda x: x < 150, "peak_pulse_under_120": lambda x: x < 120},
    "exang": {"exercise_angina": lambda x: x == 1},
    "oldpeak": {"st_depression_1": lambda x: x >= 1, "st_depression_2": lambda x: x >= 2},
    "slope": {"st_not_rising": lambda x: x >= 2, "st_falling": lambda x: x == 3},
    "ca": {"one_vessel": lambda x: x >= 1, "two_vessels": lambda x: x >= 2},
    "thal": {"thallium_defect": lambda x: x >= 6, "thallium_reversible": lambda x: x == 7},
}
_ZERO_IS_MISSING = ("chol", "trestbps")


def run(data: Path) -> dict[str, Any]:
    hospitals = defaultdict(list)
    with (data / "heart" / "four-hospitals.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            case = Case(answers=(Answer(REFERRED), *_answers(row)))
            measured = frozenset(answer.finding for answer in case.answers)
            hospitals[row["hospital"]].append(Example(case, DISEASE if float(row["num"]) else HEALTHY, measured))
    # The shipped exponent flattens a prior, which softens a wrong prevalence before anything is learned.
    flattened = _compare(hospitals, load().model.inference.prior_exponent)
    del flattened["pairs"]
    return _compare(hospitals, 1) | {"with_flattened_priors": flattened}


def _compare(hospitals: dict[str, list[Example]], prior_exponent: float) -> dict[str, Any]:
    models = {name: hospital_model(patients, prior_exponent) for name, patients in hospitals.items()}
    keys = ("log_loss_before", "log_loss_prevalence_only", "log_loss_after")
    losses = {
        (start, site): np.mean([_losses(models[start], hospitals[site], seed) for seed in range(SPLITS)], axis=0)
        for start, site in permutations(hospitals, 2)
    }
    before, prevalence, after = means = np.mean(list(losses.values()), axis=0).tolist()
    return {
        **dict(zip(keys, means, strict=True)),
        "fall": 1 - after / before,
        "fall_prevalence_only": 1 - prevalence / before,
        "pairs": [
            {"start": start, "site": site, **dict(zip(keys, pair.round(3).tolist(), strict=True))}
            for (start, site), pair in losses.items()
        ],
    }


def _losses(start: KnowledgeBase, patients: Sequence[Example], seed: int) -> list[float]:
    shuffled = [patients[place] for place in np.random.default_rng(seed).permutation(len(patients))]
    taught, tested = shuffled[: len(patients) // 2], shuffled[len(patients) // 2 :]
    overlay = learn(start, taught)
    versions = start, applied(start, _priors_only(overlay)), applied(start, overlay)
    return [log_loss([outcome(kb, patient) for patient in tested]) for kb in versions]


def _priors_only(overlay: Overlay) -> Overlay:
    lessons = {name: lesson.model_copy(update={"findings": {}}) for name, lesson in overlay.conditions.items()}
    return overlay.model_copy(update={"conditions": lessons})


def _answers(row: dict[str, str]) -> Iterator[Answer]:
    for column, tests in COLUMNS.items():
        if row[column] and (float(row[column]) or column not in _ZERO_IS_MISSING):
            for name, holds in tests.items():
                yield Answer(name, YES if holds(float(row[column])) else NO)
                if not holds(float(row[column])):
                    break


def hospital_model(patients: Sequence[Example], prior_exponent: float) -> KnowledgeBase:
    """The prevalence and frequencies among all of one hospital's patients, with Laplace's smoothing.

    These are measurements, so the engine is told of no omissions; and nobody both has and lacks the disease.
    """
    parents: dict[str, str | None] = {REFERRED: None}
    for tests in COLUMNS.values():
        parents |= zip(tests, [None, *tests], strict=False)
    findings = {
        name: Finding(id=name, file="", name=name, kind="test", parent=parent, rate=1e-6)
        for name, parent in parents.items()
    }
    conditions: dict[str, Hypothesis] = {
        name: _condition(name, [patient.case for patient in patients if patient.condition == name])
        for name in (DISEASE, HEALTHY)
    }
    shipped = load()
    inference = shipped.model.inference.model_copy(update={"prior_exponent": prior_exponent, "pair_penalty": 0})
    model = shipped.model.model_copy(update={"inference": inference})
    return KnowledgeBase.compile(Source(model, shipped.guidance, findings, conditions)).as_written()


def _condition(name: str, cases: Sequence[Case]) -> Condition:
    said = defaultdict(list)
    for answer in (answer for case in cases for answer in case.answers):
        said[answer.finding].append(answer.value == YES)
    frequencies = {finding: fmean([*said[finding], True, False]) for tests in COLUMNS.values() for finding in tests}
    return Condition.model_validate(
        {
            **dict.fromkeys(("id", "file", "name", "lay", "about", "icd10"), name),
            **dict.fromkeys(("opens", "requires"), (REFERRED,)),
            **dict.fromkeys(("advice", "watch"), ("",)),
            "incidence": {0: len(cases) + 1},
            "findings": as_table(frequencies),
            "duration": ["1d", "1y"],
            "urgency": "soon",
            "lasts": "ongoing",
        }
    )
