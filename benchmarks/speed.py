"""A whole assessment, beside the two dense matrix-vector products that choosing a question needs at the least.

Times are processor times, so that other work on the machine counts for little.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import agrum, scale
from engine.assess import assess
from engine.case import NO, YES, Answer, Case
from engine.facts import Facts
from engine.inference import infer
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase, load
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population

_PATIENTS, _LONG, _TIMES, _RIVALLED = 100, 60, 10, 10


def run(_data: Path) -> dict[str, Any]:
    kb, rng = load(), np.random.default_rng(0)
    population = Population(kb, Noise())
    names = rng.choice([condition.id for condition in kb.conditions], _PATIENTS)
    courses = [list(_steps(kb, *population.draw(rng, str(name)))) for name in names]
    cases = [case for course in courses for case in course]
    sized = {"short": [course[0] for course in courses], "sixty_answers": [_long(kb, c[-1], rng) for c in courses]}
    belief, (chances, entropies) = rng.random(len(kb.records)), rng.random((2, len(kb.records), len(kb.findings)))
    floor = statistics.median(_ms(lambda: (belief @ chances, belief @ entropies)) for _ in range(500))
    steps = [_ms(partial(assess, kb, case)) for case in cases]
    step = statistics.median(steps)
    result: dict[str, Any] = {
        "step_over_floor": step / floor,
        "step_ms": step,
        "p95_ms": float(np.quantile(steps, 0.95)),
        "floor_ms": floor,
    }
    for name, some in sized.items():
        step = statistics.median(_ms(partial(assess, kb, case)) for case in some)
        result[name] = {"step_over_floor": step / floor, "step_ms": step}
    for name, figures in zip(sized, _beside_pyagrum(kb, *sized.values()), strict=True):
        result[name] |= figures
    once, many = (scale.measured(times, cases[::8]) for times in (1, _TIMES))
    return result | {
        "ten_times": {key: {"1x": once[key], "10x": many[key], "growth": many[key] / once[key]} for key in once}
    }


def _steps(kb: KnowledgeBase, case: Case, story: tuple[Answer, ...]) -> Iterator[Case]:
    for turn in interview(kb, case, story).turns:
        yield case
        case = replace(case, answers=case.answers + turn.answers)
    yield case


def _long(kb: KnowledgeBase, case: Case, rng: np.random.Generator) -> Case:
    """Filled out with denials. All are volunteered, so that the interview's length does not spare the next question."""
    answers = [replace(answer, opening=answer.opening or answer.value != YES) for answer in case.answers[:_LONG]]
    unasked = unasked_findings(kb, case, Facts.of(kb, case)) & kb.audience.stands_alone
    names = [name for name, open_ in zip(kb.findings, unasked, strict=True) if open_ and not kb.findings[name].valued]
    denials = (Answer(str(name), NO, opening=True) for name in rng.choice(names, _LONG - len(answers), replace=False))
    return replace(case, answers=(*answers, *denials))


def _beside_pyagrum(kb: KnowledgeBase, *groups: list[Case]) -> Iterator[dict[str, float]]:
    """The posterior alone, on what a plain Bayesian network can hold: yes/no answers, one cause and one prior."""
    plain = {"tempering": 1, "pair_penalty": 0, "opening_minor": 1, "opening_unexplained": 1}
    kb = replace(kb, model=kb.model.model_copy(update={"inference": kb.model.inference.model_copy(update=plain)}))
    kb = replace(kb, network=replace(kb.network, variants={}))
    log_prior = kb.network.priors.log_prior(None, None)
    rates = kb.network.by_hypothesis(np.arange(len(kb.findings)), np.arange(len(kb.records)))
    network = agrum.network_of(kb, np.exp(log_prior).tolist(), dict(zip(kb.findings, rates, strict=True)))

    def ours(case: Case) -> Any:
        return infer(kb, Facts.of(kb, case), log_prior)

    for cases in groups:
        times, differences = [], []
        for case in cases[:_RIVALLED]:
            case = replace(case, answers=tuple(a for a in case.answers if not kb.findings[a.finding_id].valued))
            posterior = ours(case)
            names, present = posterior.evidence.names, posterior.evidence.yes_count
            answered = enumerate(names[: len(names) - len(posterior.evidence.hidden)])
            theirs = partial(agrum.posterior, network, {name: YES if at < present else NO for at, name in answered})
            differences.append(float(abs(theirs() - posterior.marginal).max()))
            times.append((_ms(partial(ours, case)), _ms(theirs)))
        own, rival = map(statistics.median, zip(*times, strict=True))
        yield {"posterior_ms": own, "pyagrum_posterior_ms": rival, "largest_difference": max(differences)}


def _ms(call: Callable[[], object]) -> float:
    began = time.process_time()
    call()
    return (time.process_time() - began) * 1000
