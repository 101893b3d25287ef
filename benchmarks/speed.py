"""A whole assessment, beside the two dense matrix-vector products that choosing a question needs at the least."""

import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from engine.assess import assess
from engine.kb import load
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population


def run(data: Path) -> dict[str, float]:
    kb, rng = load(), np.random.default_rng(0)
    population = Population(kb, Noise())
    cases = []
    for name in rng.choice([condition.id for condition in kb.conditions], 100):
        case, story = population.draw(rng, str(name))
        for turn in interview(kb, case, story).turns:
            cases.append(case)
            case = replace(case, answers=case.answers + turn.answers)
        cases.append(case)
    belief, (chances, entropies) = rng.random(len(kb.records)), rng.random((2, len(kb.records), len(kb.findings)))
    floor = statistics.median(_ms(lambda: (belief @ chances, belief @ entropies)) for _ in range(500))
    steps = [_ms(partial(assess, kb, case)) for case in cases]
    step = statistics.median(steps)
    return {
        "step_over_floor": step / floor,
        "step_ms": step,
        "p95_ms": float(np.quantile(steps, 0.95)),
        "floor_ms": floor,
    }


def _ms(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return (time.perf_counter() - began) * 1000
